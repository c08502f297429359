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

// realmHeading gives a fallen realm the highest title that it had.
func (g *Register) realmHeading(r *realm) view.Heading {
	rank := r.rank
	if r.end != nil {
		rank = r.highest
	}
	kind := map[view.Rank]string{view.Lone: "a lone Triban", view.Kingdom: "a kingdom", view.Empire: "an empire"}[rank]
	if rank == view.Lone && is(r.origin, "unrest.revolt") {
		kind = "a rebel Triban"
	}
	weight := view.Minor + view.Weight(slices.Index(ranks, r.highest))
	if g.ours(r.id) {
		weight = view.Great
	}
	return view.Heading{Ref: refOf(r.id), Kind: view.RealmPage, Title: g.text(names.Title(r.name, rank)),
		Summary: g.text(g.tenureOfRank(r, kind)), From: r.origin.Turn, To: turnOf(r.end), Weight: weight}
}

// tenureOfRank dates a standing realm from when it came to its rank, and a fallen one by its whole life.
func (g *Register) tenureOfRank(r *realm, kind string) string {
	switch {
	case r.end == nil:
		return joined(kind, g.years(cmp.Or(r.ranked, r.origin).Turn, 0))
	case r.ranked != nil && r.ranked.Turn > r.origin.Turn:
		return joined("a realm of "+g.years(r.origin.Turn, r.end.Turn), "at its height "+kind)
	}
	return joined(kind, g.years(r.origin.Turn, r.end.Turn))
}

func (g *Register) realmPage(r *realm) *article {
	a := g.newArticle(g.realmHeading(r))
	if now, ok := g.now.Realm(r.id); ok {
		g.realmFacts(a, now)
	}
	if r.peak > max(r.size, 1) {
		a.fact("At its height", joined(words.Count(r.peak, "Triban"), "in "+g.Calendar.Year(yearOf(r.peaked))))
	}
	a.section("History", a.prose("history", func(th *thread) { g.describeRealm(a, th, r) }), nil)
	for _, reign := range r.reigns {
		a.Reigns = append(a.Reigns, view.Reign{Ruler: reign.ruler.id, Name: g.text(reign.style()), House: reign.ruler.House,
			From: reign.from.Turn, To: turnOf(reign.to), End: phrase.Plain(phrase.InWords(g.Words, "", a.reignsEnd(reign)))})
	}
	a.section("Wars", nil, listOf(g.warsOf[a.Ref], g.warLine))
	a.section("Events", nil, g.timeline(state.Filter(g.concerning[a.Ref], func(e *view.Event) bool {
		return g.Weight(e) == view.Great || ofRule("war.conquest", "war.homage", "kingdom.city", "empire.capital", "federation.formed", "federation.terms")(e)
	})))
	a.section("People", nil, listOf(g.courts[r.id], func(id view.CharacterID) view.Fact {
		p := g.person(id)
		return g.line(g.years(p.Turn, g.lastTurn(p)), joined(p.style(), cmp.Or(p.part, string(p.Type))))
	}))
	return a
}

func (g *Register) realmFacts(a *article, now *view.Realm) {
	r := g.realm(now.ID)
	if r.reign() != nil {
		a.fact("Ruler", r.reign().style())
	}
	a.fact("Capital", g.Names.Triban(now.Capital))
	a.fact("Lives by", map[view.Base]string{view.Raider: "raiding", view.Trader: "trade"}[now.Base])
	for i, tribans := range now.Kingdoms {
		label := "Tribans"
		if len(now.Kingdoms) > 1 && i < len(now.KingdomNames) {
			label = names.Title(now.KingdomNames[i], view.Kingdom)
		}
		a.fact(label, words.List(listOf(tribans, g.Names.Triban)))
	}
	if now.TradeCards != nil {
		a.fact("Trade cards", strconv.Itoa(*now.TradeCards))
	}
	if now.Federation != nil {
		a.fact("Federation", g.Names.Federation(*now.Federation))
	}
	a.fact("At war with", words.List(listOf(g.enemies(now.ID), g.Names.Realm)))
}

func (g *Register) enemies(id view.RealmID) (enemies []view.RealmID) {
	for _, f := range g.open {
		if sides := pairOf(f.opened); sides[0] == id || sides[1] == id {
			enemies = append(enemies, sides[0]+sides[1]-id)
		}
	}
	return enemies
}

// describeRealm tells how a realm began, how high it rose, and how it ended.
func (g *Register) describeRealm(a *article, th *thread, r *realm) {
	own := cast{"self": r, "rulers": len(r.reigns), "wars": len(g.warsOf[a.Ref]), "peak": r.peak}
	if len(r.reigns) > 0 {
		own["first"] = r.reigns[0].ruler.name
	}
	tell := func(e *view.Event, stem string) {
		a.say(th, e, a.castOf(e).with(own), stem+"."+string(e.Rule)+"."+e.Outcome, stem+"."+string(e.Rule), stem)
	}
	tell(r.origin, "page.realm.began")
	told := map[view.RuleID]bool{}
	for _, e := range g.concerning[a.Ref] {
		if e.Realm == r.id && !told[e.Rule] && (ofRule("kingdom.formed", "empire.formed")(e) || is(e, "realm.rank", "merged")) {
			told[e.Rule] = true
			tell(e, "page.realm.rose")
		}
	}
	if r.peak > 2 && r.peaked != r.origin {
		tell(r.peaked, "page.realm.peak")
	}
	if r.end != nil {
		own["years"] = yearOf(r.end) - r.founded
		tell(r.end, "page.realm.ended")
	}
}

// reignsEnd is "fell at Tarn", or nothing while the reign lasts.
func (t *teller) reignsEnd(r *reign) string {
	switch e := r.to; e {
	case nil:
		return ""
	case r.ruler.death:
		return t.wording(e, t.castOf(e), "page.end."+e.Outcome, "page.end.died")
	case r.realm.end:
		return t.wording(e, t.castOf(e), "page.end."+string(e.Rule), "page.end.conquered")
	default:
		return t.wording(e, t.castOf(e), "page.end.deposed")
	}
}
