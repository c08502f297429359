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

// How much a recap has room for.
const (
	recapWars   = 6
	recapEvents = 8
	recapRealms = 3
)

// Recap says where things stand, for a player who comes back to a prompt.
func (g *Register) Recap(prompt view.Prompt, encounter func(view.BattleID) (view.Encounter, bool)) (view.Page, error) {
	return g.recap(prompt, encounter, listOf(g.warsInHand(), g.warSoFar))
}

func (g *Register) recap(prompt view.Prompt, encounter func(view.BattleID) (view.Encounter, bool), wars []view.Fact) (view.Page, error) {
	now := g.now.Turn + 1
	a := g.newArticle(view.Heading{Title: "Where things stand", Summary: g.text(g.Calendar.Date(now)), From: now, Weight: view.Great})
	for _, id := range g.now.Players {
		a.fact("You rule", g.realmLine(g.realm(id)))
	}
	if exile := g.now.Exile; exile != nil {
		a.fact("In hiding", joined(g.Names.Character(exile.Heir.ID), "the heir of "+exile.Realm))
	}
	if g.now.GoalText != "" {
		a.Facts = append(a.Facts, g.finishedLine("Goal", phrase.Literal(g.now.GoalText)))
	}
	a.section("Waiting", nil, g.waiting(prompt, encounter))
	a.section("Wars", nil, wars)
	a.section("Orders in hand", nil, g.ordersInHand())
	a.section("Lately", nil, g.timeline(g.lately()))
	greatest := state.Filter(g.standing(), func(r *realm) bool { return r.rank != view.Lone })
	slices.SortFunc(greatest, func(a, b *realm) int { return cmp.Or(b.size-a.size, int(a.id-b.id)) })
	a.section("The greatest realms", nil, listOf(greatest[:min(len(greatest), recapRealms)], func(r *realm) view.Fact { return g.line("", g.realmLine(r)) }))
	return a.Page, g.err
}

func (g *Register) realmLine(r *realm) string {
	ruler := ""
	if r.reign() != nil {
		ruler = "under " + r.reign().style()
	}
	return joined(names.Title(r.name, r.rank), provided(r.size > 1, words.Count(r.size, "Triban")), ruler)
}

// waiting lists the decision, the battles not yet fought, and the player's sieges and risks of revolt.
func (g *Register) waiting(prompt view.Prompt, encounter func(view.BattleID) (view.Encounter, bool)) []view.Fact {
	list := []view.Fact{{Label: "Now", Text: prompt.Question}}
	for _, id := range g.now.Pending {
		if pending, ok := encounter(id); ok {
			list = append(list, view.Fact{Label: "Battle", Text: pending.Why + " " + pending.Stakes})
		}
	}
	for i := range g.now.Tribans {
		at := &g.now.Tribans[i]
		if siege := at.Siege; siege != nil && (g.Side == nil || g.ours(at.Realm, siege.By)) {
			list = append(list, g.line("Siege", g.Names.Realm(siege.By)+" besieges "+g.Names.Triban(at.ID)+", which can hold out for "+words.Count(siege.Left, "turn")+"."))
		}
		if at.RevoltChance > 0 && slices.Contains(g.now.Players, at.Realm) {
			list = append(list, g.line("Unrest", g.Names.Triban(at.ID)+" may rise this winter: "+strconv.Itoa(at.RevoltChance)+"%."))
		}
	}
	return list
}

// warsInHand gives all the player's wars, and then the hardest fought of the rest.
func (g *Register) warsInHand() []*war {
	var own, others []*war
	for _, w := range g.waged {
		switch {
		case w.end != nil:
		case g.ours(slices.Concat(w.sides[0], w.sides[1])...) || g.ours(w.outbreak.Realm):
			own = append(own, w)
		default:
			others = append(others, w)
		}
	}
	slices.SortStableFunc(others, func(a, b *war) int { return len(b.fights) + len(b.takings) - len(a.fights) - len(a.takings) })
	return ownFirst(own, others)
}

// ownFirst fills up the player's wars with others, as far as a recap has room.
func ownFirst[War any](own, others []War) []War {
	return append(own, others[:min(len(others), max(recapWars-len(own), 0))]...)
}

func (g *Register) warSoFar(w *war) view.Fact {
	text := g.warName(w) + ": " + g.opponents(w) + "."
	if n := len(w.fights); n > 0 {
		text += " The last fight was " + definite(w.fights[n-1].name) + ", in " + g.Calendar.Year(yearOf(w.fights[n-1].result)) + ": " + g.verdict(w.fights[n-1]) + "."
	}
	return g.line(g.years(w.outbreak.Turn, 0), text)
}

func (g *Register) ordersInHand() (list []view.Fact) {
	for _, id := range g.now.Players {
		r, ok := g.now.Realm(id)
		if !ok {
			continue
		}
		for i := range r.Characters {
			if c := &r.Characters[i]; c.Order != nil {
				list = append(list, g.line("", g.Names.Character(c.ID)+" "+c.Order.Text+"."))
			} else if c.Absent != "" {
				list = append(list, g.line("", g.Names.Character(c.ID)+" is "+c.Absent+"."))
			}
		}
	}
	return list
}

// lately gives the last things that mattered: to the player's realms, to an exile's cause, or to the whole world.
func (g *Register) lately() (events []*view.Event) {
	matters := g.matters
	if g.now.Exile != nil {
		matters = g.mattersInExile()
	}
	for i := len(g.Events) - 1; i >= 0 && len(events) < recapEvents; i-- {
		if e := &g.Events[i]; matters(e) {
			events = append(events, e)
		}
	}
	slices.Reverse(events)
	return events
}

func (g *Register) matters(e *view.Event) bool {
	return g.Weight(e) == view.Great || g.notable(e) && (g.Side == nil || g.ours(e.Realm, e.Other))
}

func (g *Register) notable(e *view.Event) bool {
	return g.Weight(e) >= view.Notable && e.Rule != "army.march" && e.Rule != "battle.offer"
}

// mattersInExile gives a test for events, the latest first. It passes the fall, the heir's last plots,
// what has befallen the homeland, and the last blows to those who hold it.
func (g *Register) mattersInExile() func(*view.Event) bool {
	exile, plots, blows := g.now.Exile, 2, 2
	holders := listOf(exile.Homeland, func(id view.TribanID) view.RealmID { return g.now.Tribans[id-1].Realm })
	return func(e *view.Event) bool {
		switch {
		case e.Character == exile.Heir.ID && e.Order == view.Incite:
			plots--
			return plots >= 0
		case g.notable(e) && (g.ours(e.Realm, e.Other) || slices.Contains(exile.Homeland, e.Triban)):
			return true
		case g.Weight(e) == view.Great && (slices.Contains(holders, e.Realm) || slices.Contains(holders, e.Other)):
			blows--
			return blows >= 0
		}
		return false
	}
}
