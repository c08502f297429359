package rules

import (
	"slices"

	"triban/campaign/internal/dice"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// Start sets up a new state's world: every Triban on its own (realm.start). Realm n is in Triban n.
func Start(s *state.State, source dice.Source) (*Engine, view.Change) {
	e := newEngine(s, source)
	e.Stack = []state.Step{{Kind: restStep}}
	for i := range e.Tribans {
		t := &e.Tribans[i]
		r := e.newRealm(e.loneLand(t.ID))
		r.Cards = e.Rules.Trade.StartCards
		for range t.Value {
			e.raise(t)
		}
	}
	e.startTrade()
	for _, r := range e.Realms {
		e.log(public, view.Event{Rule: "realm.start", Outcome: string(e.Base(r.ID)), Realm: r.ID, Triban: r.Capital()})
		e.firstCourt(r)
	}
	e.makeContacts()
	if e.Rules.Diplomacy.Feuds {
		e.startFeuds()
	}
	e.recolour()
	e.report()
	e.takeAim()
	return e, e.founding()
}

// founding takes the history of a world's making.
func (e *Engine) founding() view.Change {
	change := e.change
	e.change, change.Needs = view.Change{}, ""
	return change
}

// Enthrone makes a realm the player's at the start of a campaign.
func (e *Engine) Enthrone(id view.RealmID) {
	if e.Played(id) {
		return
	}
	e.SetSeat(id, view.ByPlayer)
	if r := e.Realm(id); e.Favour(id) > 0 {
		r.Cards += e.Rules.Time.EasyCards
	}
}

// Promising is a good realm for a first campaign: strong, and at feud with a neighbour no stronger.
func (e *Engine) Promising() view.RealmID {
	promise := func(r *state.Realm) int {
		promise := 2*e.Worth(r.ID) + min(len(e.Neighbours(r.Capital())), 3)
		for _, enemy := range e.Enemies(r.ID) {
			promise += 10 + 3*(e.Worth(r.ID)-e.Worth(enemy))
		}
		return promise
	}
	return slices.MaxFunc(e.Realms, func(a, b *state.Realm) int { return promise(a) - promise(b) }).ID
}

// startTrade spreads the centres over the map, on rich land and by water (trade.start).
func (e *Engine) startTrade() {
	const fewest, farEnough = 2, 5
	d := e.throw("trade.start")
	distance := slices.Repeat([]int{farEnough}, len(e.Tribans))
	var centres []view.TribanID
	for range max(len(e.Tribans)/e.Rules.Trade.CentreEvery, fewest) {
		var best *state.Triban
		most := 0
		for i := range e.Tribans {
			t, area := &e.Tribans[i], e.Area(view.TribanID(i+1))
			merit := 8*distance[i] + t.Value + d.Pick(5)
			if area.Coastal || area.River {
				merit += 3
			}
			if merit > most && !t.Centre {
				best, most = t, merit
			}
		}
		best.Centre, centres = true, append(centres, best.ID)
		e.log(public, view.Event{Rule: "trade.start", Realm: best.Realm, Triban: best.ID})
		for id, steps := range e.Around(best.ID, farEnough, nil) {
			distance[id-1] = min(distance[id-1], steps)
		}
	}
	for _, id := range centres {
		e.openRoutes(id, 0)
	}
}

// startFeuds pairs neighbours of like value, those with fewest neighbours first (diplomacy.feud).
func (e *Engine) startFeuds() {
	const widestGap = 2
	realms := slices.Clone(e.Realms)
	dice.Shuffle(e.throw("diplomacy.feud"), realms)
	slices.SortStableFunc(realms, func(a, b *state.Realm) int { return len(e.Ties(a.ID)) - len(e.Ties(b.ID)) })
	for gap := 1; gap <= widestGap; gap++ {
		for _, r := range realms {
			var rival *state.Realm
			least := gap + 1
			for _, n := range e.Neighbours(r.Capital()) {
				other := e.holder(n)
				difference := max(e.Worth(r.ID), e.Worth(other.ID)) - min(e.Worth(r.ID), e.Worth(other.ID))
				if difference < least && len(e.Enemies(other.ID)) == 0 {
					rival, least = other, difference
				}
			}
			if rival != nil && len(e.Enemies(r.ID)) == 0 {
				e.openWar(view.Event{Rule: "diplomacy.feud", Realm: r.ID, Other: rival.ID})
			}
		}
	}
}
