package raid

import (
	"triban/campaign/internal/battle"
	"triban/campaign/view"
)

// Estimate implements battle.Resolver. A band grows by what it takes, so what it brings is only a part of its strength,
// and the first few gold, which hire the warriors who take settlements, count most. The numbers are fitted to raids between best generals.
func (Resolver) Estimate(setup view.Setup) (attacker, defender int) {
	// battle.Chance allows for draws, which raids seldom have: undrawn gives the attacker back his share of them.
	const prospects, want, gradeWorth, undrawn = 540, 580, 9, 20
	strength := func(side *view.Side) int {
		return prospects - want/(max(side.Purse, 2)+3) + side.Purse + gradeWorth*grade(side.Commander, usualRules())
	}
	return strength(&setup.Sides[0]) + undrawn, strength(&setup.Sides[1])
}

// Chance implements battle.Resolver. A raid is hardly ever drawn.
func (r Resolver) Chance(setup view.Setup) (win, draw int) {
	win, _ = battle.Chance(r.Estimate(setup))
	return win, 0
}
