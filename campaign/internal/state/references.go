package state

import (
	"errors"
	"fmt"
	"slices"

	"triban/campaign/view"
)

// MostSlots is far more units than any Triban keeps.
const MostSlots = 64

// An audit collects what is wrong with a state.
type audit struct {
	*State
	faults []error
}

func (a *audit) need(holds bool, format string, args ...any) bool {
	if !holds {
		a.faults = append(a.faults, fmt.Errorf(format, args...))
	}
	return holds
}

func (a *audit) onMap(ids ...view.TribanID) bool {
	for _, id := range ids {
		if !a.need(id >= 1 && int(id) <= len(a.Tribans), "%v is not on the map", id) {
			return false
		}
	}
	return true
}

func (a *audit) onMapOrNone(ids ...view.TribanID) {
	a.onMap(Without(ids, 0)...)
}

// checkReferences holds at every prompt: whatever the state names is there.
func (s *State) checkReferences() error {
	a := &audit{State: s}
	whole := a.need(len(s.Tribans) == len(s.setting.Map.Areas), "it has %d Tribans, and its map %d", len(s.Tribans), len(s.setting.Map.Areas)) &&
		a.need(s.Turn >= 0 && len(s.Stack) > 0 && len(s.Realms) > 0, "it has no turn to play") &&
		a.need(!slices.Contains(s.Realms, nil) && !slices.Contains(s.Relations, nil) && !slices.Contains(s.Routes, nil) &&
			!slices.Contains(s.Federations, nil) && !slices.Contains(s.Wave, nil), "a list has a gap")
	if whole {
		a.faults = append(a.faults, s.Rules.Check())
		for _, check := range []func(){a.realms, a.tribans, a.bonds, a.crownWars, a.pending, a.amendments} {
			if check(); errors.Join(a.faults...) != nil {
				break
			}
		}
	}
	return errors.Join(a.faults...)
}

func (a *audit) realms() {
	held := 0
	for i, r := range a.Realms {
		a.need(r.ID > 0 && (i == 0 || a.Realms[i-1].ID < r.ID), "%v is out of order", r.ID)
		if !a.court(r) {
			continue
		}
		for _, land := range r.Lands {
			held += len(land.Tribans)
			a.need(slices.IsSorted(land.Tribans) && slices.Contains(land.Tribans, land.Capital), "%s does not hold its capital", land.Name)
			for _, id := range land.Tribans {
				a.need(a.onMap(id) && a.Owner(id) == r.ID, "%v and %v disagree on who holds it", r.ID, id)
			}
		}
		a.need(r.Ruler() != nil || a.CrownOnly(), "%v has no ruler", r.ID)
		a.need(r.Imperial == 0 || r.LandOf(r.Imperial) != nil, "%v does not hold its imperial capital", r.ID)
	}
	a.need(held == len(a.Tribans), "realms hold %d of %d Tribans", held, len(a.Tribans))
}

func (a *audit) court(r *Realm) bool {
	if !a.need(len(r.Lands) > 0 && !slices.Contains(r.Lands, nil) && !slices.Contains(r.Characters, nil), "%v has no land or no court", r.ID) {
		return false
	}
	for _, c := range r.Characters {
		a.character(c)
	}
	return true
}

func (a *audit) character(c *Character) {
	a.onMap(c.Home)
	a.need(len(c.Traits) == 2, "%v has %d traits", c.ID, len(c.Traits))
	a.onMapOrNone(c.Camp)
	if c.Order != nil {
		a.onMapOrNone(c.Order.Triban)
	}
}

func (a *audit) tribans() {
	for i := range a.Tribans {
		t := &a.Tribans[i]
		if !a.need(int(t.ID) == i+1 && a.Stands(t.Realm) && a.Realm(t.Realm).LandOf(t.ID) != nil && !slices.Contains(t.Armies, nil), "Triban %d has no holder", i+1) {
			return
		}
		a.need(t.Value > 0 && t.Value <= MostSlots, "%v has a value of %d", t.ID, t.Value)
		a.units(t.Units)
		for _, army := range t.Armies {
			a.units(army.Units)
			a.onMapOrNone(army.From)
			if army.Horde == nil && a.need(a.Stands(army.Realm), "an army in %v has no realm", t.ID) {
				leader := a.Realm(army.Realm).Character(army.Leader)
				a.need(leader != nil && leader.Camp == t.ID, "an army in %v has no leader", t.ID)
			}
		}
	}
	for _, r := range a.Realms {
		for _, c := range r.Characters {
			a.need(c.Camp == 0 || a.ArmyOf(c) != nil, "%v has no army in %v", c.ID, c.Camp)
		}
	}
}

func (a *audit) units(units []Unit) {
	for _, u := range units {
		a.need(a.onMap(u.Home) && u.Slot >= 0 && u.Slot < MostSlots, "%v is of no muster", u.ID)
	}
}

func (a *audit) bonds() {
	a.need(slices.IsSortedFunc(a.Relations, byPair), "the relations are out of order")
	for _, r := range a.Relations {
		a.need(r.A < r.B && a.Stands(r.A) && a.Stands(r.B) && r.Score >= 0 && r.Score <= War, "%v and %v have no such relation", r.A, r.B)
	}
	for _, route := range a.Routes {
		a.need(len(route.Path) > 1 && a.onMap(route.Path...), "a route has no ends")
	}
	for _, f := range a.Federations {
		a.need(slices.Contains(f.Members, f.Leader), "%v has no leader", f.ID)
		for _, id := range f.Members {
			a.need(a.Stands(id) && a.Realm(id).Federation == f.ID, "%v is not of %v", id, f.ID)
		}
	}
	for _, r := range a.Realms {
		f := a.Federation(r.Federation)
		a.need(r.Federation == 0 || f != nil && slices.Contains(f.Members, r.ID), "%v is not of %v", r.ID, r.Federation)
	}
	for id := range a.Player.Seats {
		a.need(a.Stands(id), "the player's realm %v has fallen", id)
	}
	if a.Exile != nil && a.need(a.Exile.Heir != nil && len(a.Exile.Homeland) > 0, "the exile has no home") {
		a.character(a.Exile.Heir)
		a.onMap(a.Exile.Homeland...)
	}
}

func (a *audit) pending() {
	for _, dated := range a.Dated {
		a.onMapOrNone(view.TribanID(dated.Triban))
	}
	for _, victory := range a.Victories {
		for _, id := range victory.Hold {
			a.onMap(view.TribanID(id))
		}
	}
	for _, step := range a.Stack {
		a.onMapOrNone(step.Triban)
		if step.Fallen != nil && a.court(step.Fallen) {
			a.onMap(step.Fallen.Tribans()...)
		}
	}
	for _, e := range a.Wave {
		a.need(a.onMap(e.Triban) && len(e.Setup.Sides) == len(e.Forces), "%v has no two sides", e.Setup.ID)
		for _, force := range e.Forces {
			for _, part := range force.Parts {
				a.onMap(part.At)
			}
		}
	}
}
