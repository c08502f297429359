package story

import (
	"slices"
	"strconv"

	"triban/campaign/internal/chronicle/internal/phrase"
	"triban/campaign/internal/state"
	"triban/campaign/internal/words"
	"triban/campaign/view"
)

func (g *Register) placeHeading(at *view.Triban) view.Heading {
	ref := refOf(at.ID)
	return view.Heading{Ref: ref, Kind: view.TribanPage, Title: at.Name, From: 1, Weight: view.Minor + weightBy(len(g.fightsOf[ref]), 5),
		Summary: g.text(joined("a Triban of the "+g.Setting.People("", at.ID).Name, "held by "+g.Names.Realm(at.Realm)))}
}

func (g *Register) placePage(at *view.Triban) *article {
	a := g.newArticle(g.placeHeading(at))
	a.fact("Held by", g.Names.Realm(at.Realm))
	a.fact("People", g.Setting.People("", at.ID).Name)
	a.fact("Land", joined(a.wording(&view.Event{}, cast{}, "terrain."+at.Terrain), "value "+strconv.Itoa(at.Value),
		provided(at.City, "a city"), provided(at.Walled, "walled"), provided(at.Centre, "a trade centre")))
	a.fact("Neighbours", words.List(listOf(at.Neighbours, g.Names.Triban)))
	if at.Siege != nil {
		a.fact("Besieged by", g.Names.Realm(at.Siege.By))
	}
	a.fact("Garrison", words.List(listOf(at.Units, func(u view.Unit) string { return phrase.Link(u.ID, u.Name) })))
	var holders []view.Fact
	for i, held := range g.place(at.ID).tenures {
		until, e := 0, held.from
		if next := g.place(at.ID).tenures[i+1:]; len(next) > 0 {
			until = next[0].from.Turn
		}
		how := a.wording(e, a.castOf(e), "page.tenure."+e.Outcome, "page.tenure."+string(e.Rule))
		holders = append(holders, g.line(g.years(e.Turn, until), joined(held.realm.name, how)))
	}
	a.section("Holders", nil, holders)
	a.section("Battles", nil, listOf(g.fightsOf[a.Ref], g.battleLine))
	a.section("Events", nil, g.timeline(state.Filter(g.concerning[a.Ref], func(e *view.Event) bool { return e.Rule != "character.death" || fatal(e) })))
	return a
}

// members gives all who have been of a federation, the first first.
func (g *Register) members(id view.FederationID) (members []view.RealmID) {
	for _, e := range g.leagues[id] {
		if e.Rule == "federation.formed" {
			members = append(members, e.Realm, e.Other)
		} else if is(e, "federation.terms", "joined") && !slices.Contains(members, e.Realm) {
			members = append(members, e.Realm)
		}
	}
	return members
}

func (g *Register) leagueHeading(id view.FederationID) view.Heading {
	events := g.leagues[id]
	h := view.Heading{Ref: refOf(id), Kind: view.FederationPage, Title: phrase.Plain(g.Names.Federation(id)), From: events[0].Turn, Weight: view.Minor + weightBy(len(events), 5)}
	if at := slices.IndexFunc(events, func(e *view.Event) bool { return e.Outcome == "dissolved" }); at >= 0 {
		h.To = events[at].Turn
	}
	h.Summary = g.text(joined(few(listOf(g.members(id), g.Names.Realm)), g.years(h.From, h.To)))
	return h
}

func (g *Register) leaguePage(id view.FederationID) *article {
	a := g.newArticle(g.leagueHeading(id))
	a.fact("Formed", g.Calendar.Date(a.Heading.From))
	a.fact("Dissolved", provided(a.To != 0, g.Calendar.Date(a.To)))
	past := g.members(id)
	for _, now := range g.now.Federations {
		if now.ID == id {
			a.fact("Leader", g.Names.Realm(now.Leader))
			a.fact("Members", words.List(listOf(now.Members, g.Names.Realm)))
			past = state.Filter(past, func(member view.RealmID) bool { return !slices.Contains(now.Members, member) })
		}
	}
	a.fact("Past members", words.List(listOf(past, g.Names.Realm)))
	var wars []*war
	for _, member := range g.members(id) {
		for _, w := range g.warsOf[refOf(member)] {
			if !slices.Contains(wars, w) && slices.ContainsFunc(w.turns, func(e *view.Event) bool { return e.Federation == id }) {
				wars = append(wars, w)
			}
		}
	}
	a.section("Wars", nil, listOf(wars, g.warLine))
	a.section("Events", nil, g.timeline(g.leagues[id]))
	return a
}
