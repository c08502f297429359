package story

import (
	"slices"

	"triban/campaign/internal/chronicle/internal/phrase"
	"triban/campaign/view"
)

// An annal is the year being written.
type annal struct {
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
	// ids are those of all the passages so far. It is nil outside the years, where a passage is given its id.
	ids map[string]bool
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
	if fame > t.annal.fame {
		if heading := t.wording(e, c, keys...); heading != "" {
			t.annal.Heading, t.annal.Event, t.annal.fame = t.text(heading), e.ID, fame
		}
	}
}

// finishAnnal puts the year together: its threads, then its lists, then its reckoning.
func (t *teller) finishAnnal() view.Year {
	t.annal.stage = afterwards
	t.tellLists()
	t.tellDice()
	t.christenYearsWars()
	t.annal.Passages = t.finish(t.annal.inOrder(), (t.year-1)*view.TurnsInYear+1)
	t.openChapter()
	return t.annal.Year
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

// passage writes a paragraph that belongs to no year.
func (t *teller) passage(id string, write func(*thread, *view.Event)) []view.Passage {
	th := newThread(id)
	write(th, &view.Event{})
	for i := range th.passages {
		th.passages[i].ID = id
	}
	return t.finish(th.passages, 0)
}
