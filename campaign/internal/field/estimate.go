package field

import (
	"cmp"

	"triban/campaign/internal/battle"
	"triban/campaign/view"
)

// The numbers here are fitted to battles between the best generals, and a test holds them to that.

// defenderWorth is what each objective makes of the defender's points, in percent.
var defenderWorth = map[view.Objective]int{
	view.Ford: 101, view.Plunder: 101, view.Pass: 103, view.Relief: 104, view.Breakthrough: 111, view.Storm: 124, view.Ambush: 129,
}

// Estimate implements battle.Resolver.
func (Resolver) Estimate(setup view.Setup) (attacker, defender int) {
	return strength(&setup.Sides[0]), strength(&setup.Sides[1]) * cmp.Or(defenderWorth[setup.Objective], 100) / 100
}

// Chance implements battle.Resolver.
func (r Resolver) Chance(setup view.Setup) (win, draw int) { return battle.Chance(r.Estimate(setup)) }

// strength is 0 for a commander alone, who does not fight.
func strength(side *view.Side) int {
	if len(side.Units) == 0 {
		return 0
	}
	return side.Points()
}
