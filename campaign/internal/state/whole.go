package state

import (
	"errors"
	"slices"

	"triban/campaign/view"
)

// Check reports what does not hold together. Between turns it checks all of "Keeping it whole" too.
func (s *State) Check() error {
	if err := s.checkReferences(); err != nil {
		return err
	}
	a := &audit{State: s}
	a.unitsAreInOnePlace()
	if len(s.Stack) == 1 {
		for _, r := range s.Realms {
			a.wholeRealm(r)
			if r.War == nil {
				a.wholeCourt(r)
			} else {
				a.wholeWar(r.War)
			}
		}
		for i := range s.Tribans {
			a.wholeTriban(&s.Tribans[i])
		}
		a.wholeBonds()
	}
	return errors.Join(a.faults...)
}

func (a *audit) unitsAreInOnePlace() {
	placed, engaged := map[view.UnitID]bool{}, map[view.UnitID]bool{}
	once := func(met map[view.UnitID]bool, id view.UnitID) {
		a.need(!met[id] && id <= a.Last.Unit, "%v is in two places", id)
		met[id] = true
	}
	for i := range a.Tribans {
		units := slices.Clone(a.Tribans[i].Units)
		for _, army := range a.Tribans[i].Armies {
			units = append(units, army.Units...)
		}
		for _, u := range units {
			once(placed, u.ID)
		}
	}
	for _, e := range a.Wave {
		for _, side := range e.Setup.Sides {
			a.need(e.Crown != 0 || len(side.Units) <= a.Rules.Army.Side, "%v has a side of %d units", e.Setup.ID, len(side.Units))
			for _, u := range side.Units {
				once(engaged, u.ID)
			}
		}
	}
}

func (a *audit) wholeRealm(r *Realm) {
	empire := r.Rank() == view.Empire
	a.need(r.Cards >= 0, "%v has %d cards", r.ID, r.Cards)
	a.need((r.Founder == "") == (r.Rank() == view.Lone), "%v, a %s, keeps the base %q", r.ID, r.Rank(), r.Founder)
	a.need(empire == (r.Imperial != 0), "%v, a %s, has the imperial capital %v", r.ID, r.Rank(), r.Imperial)
	a.need(!empire || a.Triban(r.Capital()).City, "the imperial capital of %v is no city", r.ID)
	a.need(a.Triban(r.Capital()).Unrest == 0, "the capital of %v has unrest", r.ID)
	for _, land := range r.Lands {
		a.need(!empire || len(land.Tribans) > 1, "%s, in %v, is a kingdom of one Triban", land.Name, r.ID)
	}
}

func (a *audit) wholeCourt(r *Realm) {
	roles := map[view.Role]int{}
	for _, c := range r.Characters {
		roles[c.Role]++
		a.need(c.Captor == 0 || a.Stands(c.Captor), "%v is held by a fallen realm", c.ID)
		a.need(a.Able(c) || c.Order == nil && c.Camp == 0, "%v is absent, and has an order", c.ID)
	}
	successors := 1
	if r.Rank() == view.Lone {
		successors = 0
	}
	a.need(len(r.Characters) == r.Places(), "%v has %d characters, not %d", r.ID, len(r.Characters), r.Places())
	a.need(roles[view.Ruler] == 1 && roles[view.Successor] == successors, "%v has %d rulers and %d successors", r.ID, roles[view.Ruler], roles[view.Successor])
}

func (a *audit) wholeTriban(t *Triban) {
	a.need(t.Unrest >= 0 && t.Unrest <= a.Rules.Unrest.Most && t.Blight >= 0, "%v has unrest %d and blight %d", t.ID, t.Unrest, t.Blight)
	a.need(t.Yield == nil, "%v is half conquered", t.ID)
	for _, army := range t.Armies {
		a.need(len(army.Units) > 0 && len(army.Units) <= max(a.Rules.Army.Size, a.Rules.Army.Side), "an army in %v has %d units", t.ID, len(army.Units))
		a.need(army.Horde != nil || a.TurnsLeft() < view.TurnsInYear, "an army wintered in %v", t.ID)
	}
	if t.Siege != nil {
		held := slices.ContainsFunc(a.Invaders(t), func(army *Army) bool { return army.Realm == t.Siege.By })
		a.need(held, "nobody keeps up the siege of %v", t.ID)
	}
}

func (a *audit) wholeBonds() {
	a.need(len(a.Wave) == 0, "a battle is left over")
	for i := range a.Tribans {
		t := &a.Tribans[i]
		for _, n := range a.Neighbours(t.ID) {
			a.need(a.Owner(n) == t.Realm || a.Relation(a.Owner(n), t.Realm) != nil, "%v and %v are neighbours with no relation", t.Realm, a.Owner(n))
		}
	}
	for _, r := range a.Relations {
		a.need(r.Score < War || !a.Sworn(r.A, r.B) && !a.Safe(r.A) && !a.Safe(r.B), "%v and %v are at war, and may not be", r.A, r.B)
	}
	for _, f := range a.Federations {
		a.need(len(f.Members) > 1, "%v has one member", f.ID)
	}
	for _, route := range a.Routes {
		a.need(route.Link || a.Triban(route.To()).Centre, "the route to %v runs to no centre", route.To())
		for i, id := range route.Path[1:] {
			a.need(slices.Contains(a.Neighbours(id), route.Path[i]), "the route to %v has a gap", route.To())
		}
	}
}
