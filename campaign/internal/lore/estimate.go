package lore

import (
	"sync"

	"triban/campaign/internal/battle"
	"triban/campaign/internal/lore/internal/rules"
	"triban/campaign/view"
	"triban/data"
)

// These are fitted so that battle.Chance foretells battles between the best generals, and a test holds them to that.
// Weight of armour hardly shows: a unit is a flag to the enemy, whatever it is.
const (
	unitWorth     = 36
	bowWorth      = 47
	crossbowWorth = 57
	creatureWorth = 72
	nobleWorth    = 25
	cardWorth     = 20
	levelWorth    = 18
	// oddWorth is for an odd unit, which costs the enemy a whole flag more.
	oddWorth = 28
)

var usualNumbers = sync.OnceValue(func() *data.LoreRules { return new(data.DefaultScenario().Rules.Lore) })

// Estimate implements battle.Resolver.
func (Resolver) Estimate(setup view.Setup) (attacker, defender int) {
	return strength(&setup.Sides[0]), strength(&setup.Sides[1])
}

// Chance implements battle.Resolver. A lore battle is hardly ever drawn, unless nobody comes.
func (r Resolver) Chance(setup view.Setup) (win, draw int) {
	attacker, defender := r.Estimate(setup)
	if win, draw = battle.Chance(attacker, defender); attacker+defender == 0 {
		return win, draw
	}
	return win + draw/2, 0
}

func strength(side *view.Side) int {
	if len(side.Units) == 0 {
		return 0
	}
	total := len(side.Units)%2*oddWorth + len(side.Nobles)*nobleWorth +
		rules.HandSize(side.Nobles, usualNumbers())*cardWorth + rules.Levels(side.Nobles, usualNumbers())*levelWorth
	for i := range side.Units {
		switch profile := &side.Units[i].Profile; {
		case profile.Type == data.Monster:
			total += creatureWorth
		case profile.Has(data.Crossbows):
			total += crossbowWorth
		case profile.Has(data.Bows):
			total += bowWorth
		default:
			total += unitWorth
		}
	}
	return total
}
