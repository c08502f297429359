package rules

import (
	"slices"

	"triban/campaign/internal/state"
	"triban/campaign/view"
)

func (e *Engine) loneLand(id view.TribanID) *state.Land {
	return &state.Land{Name: e.TribanName(id), Capital: id, Tribans: []view.TribanID{id}}
}

// newRealm makes a realm of some land, as yet with no characters.
func (e *Engine) newRealm(land *state.Land) *state.Realm {
	e.Last.Realm++
	land.Name = e.freeName(land.Name)
	r := &state.Realm{ID: e.Last.Realm, Name: land.Name, Lands: []*state.Land{land}, Colour: int(e.Last.Realm) * 5 % view.Colours}
	r.Counsel.Fought = e.Now()
	e.Realms = append(e.Realms, r)
	for _, id := range land.Tribans {
		t := e.Triban(id)
		e.handOver(t, r)
		t.Unrest, t.Taken, t.Grievance = 0, 0, 0
		t.Units = state.Filter(t.Units, func(u state.Unit) bool { return slices.Contains(land.Tribans, u.Home) })
	}
	e.introduce(view.Entry{ID: r.ID.String(), Name: r.Name})
	return r
}

// freeName tells a new realm apart from a standing one of the same name.
func (e *Engine) freeName(name string) string {
	if e.Turn == 0 && int(e.Last.Realm) <= len(e.Tribans) {
		return name
	}
	for _, prefix := range []string{"", "Free ", "New "} {
		if !slices.ContainsFunc(e.Realms, func(r *state.Realm) bool { return r.Name == prefix+name }) {
			return prefix + name
		}
	}
	return name + " " + e.Last.Realm.String()
}

// setFree makes a realm of land that has broken away, and logs the event as that realm's.
func (e *Engine) setFree(land *state.Land, event view.Event) (*state.Realm, view.EventID) {
	r := e.newRealm(land)
	event.Realm, event.Triban, event.Count = r.ID, land.Capital, new(len(land.Tribans))
	cause := e.log(public, event)
	if r.Rank() == view.Kingdom {
		r.Founder = e.TribanBase(land.Capital)
		e.crown(r, nil, cause)
	}
	e.restore(r, cause)
	e.firstCourt(r)
	return r, cause
}

// fall removes a realm from the world. Its land is the caller's to give away.
func (e *Engine) fall(r *state.Realm, cause view.EventID) {
	for _, c := range r.Characters {
		if c.Camp != 0 {
			e.decamp(e.Triban(c.Camp), e.ArmyOf(c))
		}
		c.Order, e.Player.Handed = nil, state.Without(e.Player.Handed, c.ID)
	}
	for _, other := range e.Realms {
		for _, c := range other.Characters {
			if c.Captor == r.ID {
				e.release(other, c, cause)
			}
		}
	}
	for _, enemy := range e.Enemies(r.ID) {
		e.Realm(enemy).Counsel.Fought = e.Now()
	}
	if r.War != nil {
		e.log(public, view.Event{Rule: "crown.dispute", Outcome: "conquered", Realm: r.ID, Cause: cause})
		e.forgetCrownWar(r)
	}
	e.unfederate(r, cause)
	e.Player.Followed = state.Without(e.Player.Followed, r.ID)
	if e.Played(r.ID) {
		if e.SetSeat(r.ID, view.ByComputer); len(e.Player.Seats) == 0 {
			e.banish(r, cause)
		}
	}
	e.RemoveRealm(r)
}

// mend keeps a realm whole after it has lost land. Before is the rank that it had.
func (e *Engine) mend(r *state.Realm, before view.Rank, cause view.EventID) {
	if r.LandOf(r.Imperial) == nil {
		r.Imperial = 0
	}
	for _, land := range r.Lands {
		e.mendLand(r, land, cause)
	}
	event := view.Event{Realm: r.ID, Triban: r.Lands[0].Capital, Cause: cause}
	if r.Rank() != view.Empire {
		if r.Imperial = 0; before == view.Empire {
			event.Rule, event.Outcome = "empire.falls", "shrunk"
			e.log(public, event)
		}
	}
	if r.Rank() == view.Lone {
		r.Founder, event.Rule, event.Outcome = "", "kingdom.falls", ""
		e.log(public, event)
	}
	seat := e.Triban(r.Lands[0].Capital)
	seat.Unrest, seat.Taken = 0, 0
	e.then(state.Step{Kind: imperialStep, Realm: r.ID, Cause: cause}, state.Step{Kind: courtStep, Realm: r.ID, Cause: cause})
}

// mendLand merges an empire's kingdom of one Triban into the largest other, and replaces a lost capital.
func (e *Engine) mendLand(r *state.Realm, land *state.Land, cause view.EventID) {
	event := view.Event{Rule: "realm.rank", Realm: r.ID, Detail: land.Name, Cause: cause}
	switch {
	case len(land.Tribans) == 1 && len(r.Lands) > 1:
		r.Lands = state.Without(r.Lands, land)
		slices.MaxFunc(r.Lands, func(a, b *state.Land) int { return len(a.Tribans) - len(b.Tribans) }).Add(land.Tribans...)
		event.Outcome, event.Triban = "absorbed", land.Tribans[0]
	case !slices.Contains(land.Tribans, land.Capital):
		land.Capital = slices.MaxFunc(land.Tribans, func(a, b view.TribanID) int { return e.Triban(a).Value - e.Triban(b).Value })
		event.Outcome, event.Triban = "capital", land.Capital
	default:
		return
	}
	e.log(public, event)
}

// recolour gives the smaller of two realms in contact another colour, when they have the same one. A chosen colour stays.
func (e *Engine) recolour() {
	for _, relation := range e.Relations {
		a, b := e.Realm(relation.A), e.Realm(relation.B)
		if a.Colour != b.Colour || a.Painted && b.Painted {
			continue
		}
		if b.Painted || !a.Painted && a.Size() < b.Size() {
			b = a
		}
		e.repaint(b)
	}
	e.shareOutColours()
}

// shareOutColours gives each colour that no realm has to one that shares its own. The player's keep theirs, and then the greatest.
func (e *Engine) shareOutColours() {
	var wearers [view.Colours]int
	players := e.Players()
	claim := func(r *state.Realm) int {
		if slices.Contains(players, r.ID) {
			return len(e.Tribans) + r.Size()
		}
		return r.Size()
	}
	for _, r := range e.Realms {
		wearers[r.Colour]++
	}
	for spare := range view.Colours {
		if wearers[spare] > 0 {
			continue
		}
		var least *state.Realm
		for _, r := range e.Realms {
			if wearers[r.Colour] > 1 && !r.Painted && (least == nil || claim(r) <= claim(least)) {
				least = r
			}
		}
		if least == nil {
			return
		}
		wearers[least.Colour]--
		least.Colour = spare
	}
}

// repaint gives a realm a colour that none of those in contact with it has, if there is one.
func (e *Engine) repaint(r *state.Realm) {
	var near [view.Colours]int
	for _, tie := range e.Ties(r.ID) {
		near[e.Realm(tie.Other(r.ID)).Colour]++
	}
	for step := range view.Colours {
		if colour := (r.Colour + step*5) % view.Colours; near[colour] == 0 {
			r.Colour = colour
			return
		}
	}
}
