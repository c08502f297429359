package field

import "triban/campaign/view"

// Estimate implements battle.Resolver.
func (Resolver) Estimate(setup view.Setup) (attacker, defender int) {
	attacker, defender = setup.Sides[0].Points(), setup.Sides[1].Points()
	switch setup.Objective {
	case view.Storm:
		defender = defender * 150 / 100
	case view.Ford, view.Pass, view.Ambush:
		defender = defender * 115 / 100
	}
	return attacker, defender
}

// Chance gives the attacker's chances in percent, from the strengths that Estimate gave.
func Chance(attacker, defender int) (win, draw int) {
	if attacker+defender == 0 {
		return 0, 100
	}
	lead := 200 * (attacker - defender) / (attacker + defender)
	draw = max(0, 22-max(lead, -lead)/3)
	return (100 - draw) * min(max(50+lead*3/2, 0), 100) / 100, draw
}
