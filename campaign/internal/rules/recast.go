package rules

import (
	"slices"

	"triban/campaign/internal/field"
	"triban/campaign/internal/lore"
	"triban/campaign/internal/orders"
	"triban/campaign/internal/state"
	"triban/campaign/view"
	"triban/data"
)

// recast gives a battle to the rules that the house has chosen for its kind.
func (e *Engine) recast(encounter *state.Encounter) {
	setup, chosen := &encounter.Setup, e.Rules.Resolver
	crowded := slices.ContainsFunc(setup.Sides, func(s view.Side) bool { return len(s.Units) > e.Rules.Army.Side })
	switch {
	case encounter.Crown != 0:
		if view.Resolver(chosen.Crown) == view.FieldResolver && !crowded {
			e.noblesAfield(encounter)
		}
	case encounter.Raid():
		if orders.OnSquares(e) {
			e.onSquares(encounter)
		}
	case setup.Objective != view.Storm && view.Resolver(chosen.War) == view.LoreResolver:
		lore.Recast(setup, e.Numbers())
	}
}

// noblesAfield makes a field battle of a crown war's. Only each side's leader is at risk in it.
func (e *Engine) noblesAfield(encounter *state.Encounter) {
	army := &e.Setting().People("", encounter.Triban).Army
	encounter.Setup.Resolver = view.FieldResolver
	for i := range encounter.Setup.Sides {
		side, points := &encounter.Setup.Sides[i], e.Rules.Character.Reliable
		for j := range side.Units {
			side.Units[j].Profile = likest(army, &side.Units[j].Profile)
		}
		noble := side.Nobles[slices.IndexFunc(side.Nobles, func(n view.Noble) bool { return n.ID == encounter.Forces[i].Leader })]
		hero := view.Unit{ID: e.newUnit(encounter.Triban, 0, "").ID, Name: noble.Name, Profile: field.Hero(army.Hero, points, true)}
		side.Commander = &view.Commander{ID: noble.ID, Name: noble.Name, Type: view.Warrior, Points: points, Hero: hero}
	}
}

// likest gives the troops of a list that are most like some of a lore battle: of their type, shooting if they do, and nearest in points.
func likest(army *data.Army, troops *data.Profile) data.Profile {
	const unlike = 1000
	distance := func(p data.Profile) int {
		d := max(p.Points-troops.Points, troops.Points-p.Points)
		for _, differs := range []bool{p.Type != troops.Type, p.Fantastic != troops.Fantastic, (p.Ranged > 0) != (len(troops.Special) > 0)} {
			if differs {
				d += unlike
			}
		}
		return d
	}
	return slices.MinFunc(append([]data.Profile{army.Militia}, army.Muster...), func(a, b data.Profile) int { return distance(a) - distance(b) })
}
