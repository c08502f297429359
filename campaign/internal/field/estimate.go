package field

import (
	"cmp"

	"triban/campaign/internal/field/internal/geom"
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

// strength is 0 for a commander alone, who does not fight.
func strength(side *view.Side) int {
	if len(side.Units) == 0 {
		return 0
	}
	return side.Points()
}

// Chance gives the attacker's chances in percent, from the strengths that Estimate gave.
func Chance(attacker, defender int) (win, draw int) {
	switch {
	case attacker <= 0 && defender <= 0:
		return 0, 100
	case defender <= 0:
		return 100, 0
	case attacker <= 0:
		return 0, 0
	}
	// The lead is set against the whole to the power of three quarters: it tells more in a large battle.
	const steepness, drawish = 2100, 210
	whole := int64(attacker + defender)
	lead := steepness * int64(attacker-defender) * geom.Sqrt(geom.Sqrt(whole<<40)) / (whole << 10)
	win = logistic(int(lead) - drawish)
	return win, 100 - win - logistic(-int(lead)-drawish)
}

// logistic takes thousandths, and gives a percentage.
func logistic(z int) int {
	if z < 0 {
		return 100 - logistic(-z)
	}
	const step = 500
	curve := [...]int{500, 622, 731, 818, 881, 924, 953, 971, 982, 989, 993, 996}
	at := z / step
	if at >= len(curve)-1 {
		return 100
	}
	return (curve[at] + (curve[at+1]-curve[at])*(z%step)/step + 5) / 10
}
