package story

import (
	"cmp"
	"slices"
	"strconv"

	"triban/campaign/internal/chronicle/internal/names"
	"triban/campaign/internal/chronicle/internal/phrase"
	"triban/campaign/internal/state"
	"triban/campaign/internal/words"
	"triban/campaign/view"
)

func (w *war) civil() bool { return w.outbreak.Rule == "crown.dispute" }

// opponents is "Varn and Tarn against Aldmere".
func (t *teller) opponents(w *war) string {
	if w.civil() {
		return "a crown war in " + t.Names.Realm(w.outbreak.Realm)
	}
	return few(listOf(w.sides[0], t.Names.Realm)) + " against " + few(listOf(w.sides[1], t.Names.Realm))
}

func (g *Register) warHeading(w *war) view.Heading {
	return view.Heading{Ref: w.ref(), Kind: view.WarPage, Title: g.text(g.warName(w)), Summary: g.text(joined(g.opponents(w), g.years(w.outbreak.Turn, w.ended))),
		From: w.outbreak.Turn, To: w.ended, Weight: max(weightBy(len(w.fights)+len(w.takings), 1, 4, 12), weightBy(len(w.name), 1, 1))}
}

func (g *Register) warLine(w *war) view.Fact {
	return g.line(g.years(w.outbreak.Turn, w.ended), g.warName(w)+": "+g.opponents(w))
}

func (g *Register) warPage(w *war) *article {
	a := g.newArticle(g.warHeading(w))
	a.fact("Began", g.Calendar.Date(w.outbreak.Turn))
	a.fact("Ended", provided(w.end != nil, g.Calendar.Date(w.ended)))
	if w.civil() {
		a.fact("For the crown of", g.Names.Realm(w.outbreak.Realm))
		raised := state.Filter(w.turns, func(e *view.Event) bool { return is(e, "crown.deck", "dealt") })
		a.fact("Factions", words.List(listOf(raised, func(e *view.Event) string { return phrase.Link(e.Character, names.Entry(g.Names, e.Faction).Name) })))
	} else {
		a.fact("On one side", words.List(listOf(w.sides[0], g.Names.Realm)))
		a.fact("On the other", words.List(listOf(w.sides[1], g.Names.Realm)))
	}
	a.fact(either(w.hidden, "Known battles", "Battles"), strconv.Itoa(len(w.fights)))
	a.section("Cause", a.prose("cause", func(th *thread) { a.describeCause(th, w) }), nil)
	a.section("Battles", nil, listOf(w.fights, g.battleLine))
	course := slices.Concat(w.turns, w.takings, g.toll(w))
	slices.SortFunc(course, func(a, b *view.Event) int { return int(a.ID - b.ID) })
	a.section("Course", nil, g.timeline(slices.Compact(course)))
	a.section(either(w.end != nil, "Outcome", "So far"), a.prose("outcome", func(th *thread) { a.describeOutcome(th, w) }), nil)
	return a
}

// toll gives the deaths in a war's battles, and the crowns that its conquests won and lost.
func (g *Register) toll(w *war) (events []*view.Event) {
	for _, f := range w.fights {
		events = append(events, state.Filter(g.aftermath(f.result), fatal)...)
	}
	for _, taking := range w.takings {
		events = append(events, state.Filter(g.aftermath(taking), func(e *view.Event) bool { return e.Turn == taking.Turn && g.Weight(e) == view.Great })...)
	}
	return events
}

func (t *teller) describeCause(th *thread, w *war) {
	e := w.outbreak
	t.year = yearOf(e)
	c := t.castOf(e).with(cast{"who": t.person(e.Character).name})
	if revolt := t.event(e.Cause); is(revolt, "unrest.revolt") {
		c.with(t.grievance(revolt))
	}
	t.say(th, e, c, "page.war."+string(e.Rule)+"."+e.Outcome, "page.war."+string(e.Rule), "page.war")
	if e.Reason != nil {
		t.say(th, e, t.motiveCast(e).with(cast{"ruler": c["who"]}), "motive."+string(e.Reason.Motive))
	}
}

func (t *teller) describeOutcome(th *thread, w *war) {
	if e := w.end; e != nil {
		c := t.castOf(e).with(cast{"who": t.person(e.Character).name, "year": t.Calendar.Year(view.DateOf(w.ended).Year), "years": view.DateOf(w.ended).Year - yearOf(w.outbreak)})
		t.say(th, e, c, "page.peace."+e.Outcome, "page.peace."+string(e.Rule), "page.peace")
	}
	if !w.civil() {
		t.say(th, cmp.Or(w.end, w.outbreak), t.spoils(w).with(cast{"over": w.end != nil, "bloodless": !w.hidden && len(w.fights) == 0}), "page.spoils.war")
	}
}
