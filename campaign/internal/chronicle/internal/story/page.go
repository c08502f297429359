package story

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"triban/campaign/internal/chronicle/internal/phrase"
	"triban/campaign/view"
)

// A page is the year being written.
type page struct {
	view.Year
	threads []*thread
	byKey   map[string]*thread
	// great are the realms followed this year.
	great []view.RealmID
	// fame is the weight of the event that the heading names.
	fame int
	// fate is the fall of the chronicle's own realm, and turned is true if its story has passed to another.
	fate   *view.Event
	turned bool
	// wars and accounts count the wars told, and the battles told in full.
	wars, accounts int
	lists          []*list
	// throws are those that the margin will give.
	throws list
	// stage is how far the year has gone, and sentences counts those written.
	stage     stage
	sentences int
	ids       []string
}

// A thread is one matter of a year, such as a war or a court, told in one passage or more.
type thread struct {
	kind string
	// war is the one that it tells, if any, and length counts its sentences.
	war      *war
	length   int
	passages []view.Passage
	// fresh is true when the next sentence starts a passage, and last when the thread closes its year.
	fresh, last bool
	// spans are its runs of passages, and overtaken is true when the next sentence starts one.
	spans     []span
	overtaken bool
	// lead is a clause with which the next sentence will open.
	lead string
	// sentence is the last that it added, and place is what that was about.
	sentence string
	// sentences counts those of its last passage.
	sentences int
	place     view.TribanID
	// season is the last that it named, and met are the people that it has.
	season string
	met    map[*person]bool
}

func newThread(kind string) *thread { return &thread{kind: kind, fresh: true, met: map[*person]bool{}} }

func threadKey(kind string, matter any) string { return fmt.Sprint(kind, " ", matter) }

// thread finds or starts the year's thread on a matter.
func (t *teller) thread(kind string, matter any) *thread {
	key := threadKey(kind, matter)
	if t.page.byKey[key] == nil {
		t.page.byKey[key] = newThread(kind)
		t.page.threads = append(t.page.threads, t.page.byKey[key])
	}
	t.page.keepOrder(t.page.byKey[key])
	return t.page.byKey[key]
}

// dealings is the thread of the season's treaties and works.
func (t *teller) dealings() *thread { return t.thread("dealings", t.season(&t.turn.events[0])) }

// join has an event, and all that it leads to in this turn, told in a thread.
func (t *teller) join(e *view.Event, th *thread) *thread {
	t.turn.threads[e.ID] = th
	return th
}

// pause starts a new passage, if the last has grown long.
func (th *thread) pause() {
	const long = 6
	if th.sentences >= long {
		th.fresh, th.place = true, 0
	}
}

// at reports whether the last sentence was about an event's place, which the next need not name.
func (th *thread) at(e *view.Event) bool { return th != nil && th.place == e.Triban }

// newID names a passage for its first event, which may begin another too.
func (pg *page) newID(kind string, event view.EventID) string {
	id := fmt.Sprintf("%s-%d", kind, event)
	for slices.Contains(pg.ids, id) {
		id += "b"
	}
	pg.ids = append(pg.ids, id)
	return id
}

func (pg *page) add(th *thread, id view.EventID, sentence string) {
	if th.spans == nil || th.overtaken {
		th.spans, th.overtaken = append(th.spans, span{first: pg.stage, from: len(th.passages)}), false
	}
	if th.fresh {
		th.passages, th.fresh, th.sentences = append(th.passages, view.Passage{ID: pg.newID(th.kind, id)}), false, 0
	} else {
		sentence = " " + sentence
	}
	pg.sentences++
	th.sentences++
	th.length++
	p, s := &th.passages[len(th.passages)-1], &th.spans[len(th.spans)-1]
	s.last, s.reached, s.to = pg.stage, pg.sentences, len(th.passages)
	if p.Text += sentence; id != 0 && !slices.Contains(p.Events, id) {
		p.Events = append(p.Events, id)
	}
}

// say tells an event in a thread, with the first key for which the voice has words. It reports whether it did.
func (t *teller) say(th *thread, e *view.Event, c cast, keys ...string) bool {
	if th == nil {
		return false
	}
	t.page.keepOrder(th)
	season, when, lead := t.season(e), "", th.lead
	if season != th.season && season != "" && lead == "" {
		when = t.when(e, season, th.season != "")
	}
	c["there"], c["when"] = th.at(e), when
	bare := c.facts(bareName)
	chosen := t.voice.Choose(int(e.ID), th.sentence, bare, keys...)
	if chosen == "" {
		return false
	}
	if th.lead = ""; th.kind != "elsewhere" && th.kind != "dice" {
		t.acquaint(th, e.Realm, e.Other)
	}
	plain, _ := phrase.Fill(chosen, bare)
	if when != "" && strings.Contains(plain, when) {
		th.season = season
	}
	if lead != "" {
		chosen, lead = phrase.RunOn(chosen), lead+", "
	}
	sentence := lead + t.introduce(th, chosen, c, plain)
	th.sentence, th.place = phrase.InWords(t.Words, e.Rule, phrase.Capital(phrase.SetOffTitles(sentence))), cmp.Or(e.Triban, th.place)
	t.page.add(th, e.ID, th.sentence)
	if fatal(e) || e.Rule == "conquest.characters" || subjection(e) {
		th.spans[len(th.spans)-1].final = true
	}
	return true
}

func bareName(p *person) string { return p.name }

// introduce fills a phrase with each person as he should be called at this point of a thread, which has then met him.
// Plain is the same phrase with bare names.
func (t *teller) introduce(th *thread, chosen string, c cast, plain string) string {
	var met []*person
	sentence, _ := phrase.Fill(chosen, c.facts(func(p *person) string {
		met = append(met, p)
		return t.styled(th, p, plain)
	}))
	for _, p := range met {
		if strings.Contains(sentence, p.name) {
			th.met[p], p.named = true, t.year
		}
	}
	return sentence
}

// styled gives a bare name to one already met in a thread, and no realm to one of the great who was named lately.
// Namesakes are always told apart.
func (t *teller) styled(th *thread, p *person, sentence string) string {
	for other := range th.met {
		if other != p && other.Name == p.Name && other.realm != p.realm {
			return p.introduced("")
		}
	}
	switch famous := p.epithet != "" || p.realm.ruler == p && p.realm.rank != view.Lone; {
	case th.met[p]:
		return p.name
	case famous && !p.partisan && !t.undated && p.named >= t.year-1 && p.named > 0:
		return p.inFull()
	}
	return p.introduced(sentence)
}

// season is empty for an event of an earlier year.
func (t *teller) season(e *view.Event) string {
	switch {
	case yearOf(e) != t.year || t.undated || e.Turn == 0:
		return ""
	case t.turn.winter:
		return "winter"
	}
	return string(view.DateOf(e.Turn).Season)
}

// when says in which season, by the scenario's name for it if it has one.
func (t *teller) when(e *view.Event, season string, later bool) string {
	if name := t.Calendar.Season(view.Season(season)); name != season {
		return t.words(e, cast{"season": name}, "when")
	}
	return t.words(e, cast{"later": later}, "when."+season)
}

// words fills a phrase that is no sentence: a name, a clause or a heading.
func (t *teller) words(e *view.Event, c cast, keys ...string) string {
	facts := c.facts(bareName)
	text, _ := phrase.Fill(t.voice.Choose(int(e.ID), "", facts, keys...), facts)
	return text
}

// numbered makes "Second War of Varn" of a name that has been used once.
func (t *teller) numbered(name string) string {
	name = phrase.Plain(name)
	if t.titles[name]++; t.titles[name] > 1 && name != "" {
		if owner, rest, ok := strings.Cut(name, "'s "); ok && !strings.Contains(owner, " ") {
			return owner + "'s " + phrase.Capital(phrase.Ordinal(t.titles[name])) + " " + rest
		}
		return phrase.Capital(phrase.Ordinal(t.titles[name])) + " " + name
	}
	return name
}

// How far an event deserves to name its year.
const (
	fameOfNews = iota + 1
	fameOfSuccession
	fameOfBattle
	fameOfRevolt
	fameOfConquest
	fameOfCrown
	fameOfSubjection
	fameOfEmpire
	fameOfFate
)

// headline names the year for an event, unless it has had a greater. What concerns the chronicle's side is greater than all else.
func (t *teller) headline(fame int, e *view.Event, c cast, keys ...string) {
	if t.ours(e.Realm, e.Other) && fame > fameOfNews {
		fame += fameOfFate
	}
	if fame > t.page.fame {
		if heading := t.words(e, c, keys...); heading != "" {
			t.page.Heading, t.page.Event, t.page.fame = t.text(heading), e.ID, fame
		}
	}
}

// finishPage puts the year together: its threads, then its lists, then its reckoning.
func (t *teller) finishPage() view.Year {
	t.page.stage = afterwards
	t.tellLists()
	t.tellDice()
	t.christenYearsWars()
	t.page.Passages = t.finish(t.page.inOrder(), (t.year-1)*view.TurnsInYear+1)
	t.openChapter()
	return t.page.Year
}

// finish turns the marked names of some passages into mentions, and dates each, no earlier than a turn.
func (t *teller) finish(passages []view.Passage, earliest int) []view.Passage {
	for i := range passages {
		p := &passages[i]
		p.Text, p.Mentions = phrase.Resolve(p.Text)
		if p.Turn = earliest; len(p.Events) > 0 {
			p.Turn = max(t.event(slices.Max(p.Events)).Turn, earliest)
		}
	}
	return passages
}

// cite notes that a thread's last passage has told an event too.
func (th *thread) cite(e *view.Event) {
	if n := len(th.passages); n > 0 && !slices.Contains(th.passages[n-1].Events, e.ID) {
		th.passages[n-1].Events = append(th.passages[n-1].Events, e.ID)
	}
}

// illustrate notes that a thread's last passage gives an account of a battle.
func (th *thread) illustrate(e *view.Event) {
	if n := len(th.passages); n > 0 && !slices.Contains(th.passages[n-1].Battles, e.Battle) {
		th.passages[n-1].Battles = append(th.passages[n-1].Battles, e.Battle)
	}
}
