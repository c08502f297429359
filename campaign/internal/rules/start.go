package rules

import (
	"slices"

	"triban/campaign/internal/dice"
	"triban/campaign/internal/state"
	"triban/campaign/view"
	"triban/data"
)

// Start sets up a new state's world as an opening has it. With no realms in that, every Triban is on its own (realm.start).
func Start(s *state.State, source dice.Source, o data.Opening) (*Engine, view.Change) {
	e := newEngine(s, source)
	e.Stack, e.Dated = []state.Step{{Kind: restStep}}, o.Dated
	if o.Realms == nil {
		o.Realms = e.loneOpening()
	}
	for i := range o.Realms {
		e.openRealm(&o.Realms[i])
	}
	for _, id := range tribanIDs(o.Cities) {
		e.Triban(id).City = true
	}
	for _, id := range tribanIDs(o.Walls) {
		e.Triban(id).Walls = true
	}
	e.startTrade(tribanIDs(o.Centres))
	for i, r := range e.Realms {
		e.openRank(r, &o.Realms[i])
		e.openCourt(r, o.Realms[i].Characters)
	}
	e.openBonds(&o)
	settled := slices.Clone(e.Relations)
	e.makeContacts()
	if e.Rules.Diplomacy.Feuds {
		e.startFeuds(settled)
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

// startTrade makes the centres that are given, or else spreads some over the map, on rich land and by water (trade.start).
func (e *Engine) startTrade(given []view.TribanID) {
	const fewest, farEnough = 2, 5
	d := e.throw("trade.start")
	distance := slices.Repeat([]int{farEnough}, len(e.Tribans))
	var centres []view.TribanID
	found := func(t *state.Triban) {
		t.Centre, centres = true, append(centres, t.ID)
		e.log(public, view.Event{Rule: "trade.start", Realm: t.Realm, Triban: t.ID})
		for id, steps := range e.Around(t.ID, farEnough, nil) {
			distance[id-1] = min(distance[id-1], steps)
		}
	}
	wanted := max(len(e.Tribans)/e.Rules.Trade.CentreEvery, fewest)
	for _, id := range given {
		if wanted = fewest; !e.Triban(id).Centre {
			found(e.Triban(id))
		}
	}
	for len(centres) < wanted {
		found(e.bestForTrade(d, distance))
	}
	for _, id := range centres {
		e.openRoutes(id, 0)
	}
}

// bestForTrade takes each Triban's distance from the nearest centre.
func (e *Engine) bestForTrade(d *dice.Dice, distance []int) (best *state.Triban) {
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
	return best
}

// startFeuds pairs neighbours of like value, those with fewest neighbours first (diplomacy.feud). It leaves some relations as they are.
func (e *Engine) startFeuds(settled []*state.Relation) {
	realms := slices.Clone(e.Realms)
	dice.Shuffle(e.throw("diplomacy.feud"), realms)
	slices.SortStableFunc(realms, func(a, b *state.Realm) int { return len(e.Ties(a.ID)) - len(e.Ties(b.ID)) })
	for gap := 1; gap <= e.Rules.Diplomacy.FeudGap; gap++ {
		for _, r := range realms {
			var rival *state.Realm
			least := gap + 1
			for _, id := range e.Bordering(r.ID) {
				other := e.Realm(id)
				difference := (max(e.Worth(r.ID), e.Worth(id)) - min(e.Worth(r.ID), e.Worth(id))) / min(r.Size(), other.Size())
				if difference < least && len(e.Enemies(id)) == 0 && !slices.Contains(settled, e.Relation(r.ID, id)) {
					rival, least = other, difference
				}
			}
			if rival != nil && len(e.Enemies(r.ID)) == 0 {
				e.openWar(view.Event{Rule: "diplomacy.feud", Realm: r.ID, Other: rival.ID})
			}
		}
	}
}
