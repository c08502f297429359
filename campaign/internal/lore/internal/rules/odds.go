package rules

import (
	"triban/campaign/view"
	"triban/data"
)

// Odds gives the exact chances that an attack destroys a unit, or else drives it back, and the figures that it can expect to lose.
func (b *Battle) Odds(a Attack, t *Piece) view.Odds {
	_, ignores := b.Bold(t, t.At)
	room := len(b.Retreat(t, t.At, a.Dice))
	var destroyed, driven, lost int64
	// Each throw is split again into as many ways as there are to throw all its dice a second time.
	again := power(6, a.Dice)
	dies := func(hits int) int64 {
		switch {
		case t.Arm == data.CreatureArm:
			return again - power(5, hits)*power(6, a.Dice-hits)
		case hits >= t.Left():
			return again
		}
		return 0
	}
	a.each(func(hits, flags int, ways int64) {
		flags = max(flags-ignores, 0)
		hits += max(flags-room, 0)
		destroyed += ways * dies(hits)
		if min(flags, room) > 0 {
			driven += ways * (again - dies(hits))
		}
		if t.Arm == data.CreatureArm {
			lost += ways * dies(hits)
		} else {
			lost += ways * again * int64(min(hits, t.Left()))
		}
	})
	share := func(n int64) float64 { return float64(n) / float64(again*again) }
	return view.Odds{Rout: share(destroyed), Waver: share(driven), Steady: share(again*again - destroyed - driven), MeanDamage: share(lost)}
}

// each visits every count of hits and flags, with the ways in which the dice can fall to give it.
func (a Attack) each(visit func(hits, flags int, ways int64)) {
	hitting := 1
	if a.Lore {
		hitting++
	}
	for hits := range a.Dice + 1 {
		for swords := range a.Dice - hits + 1 {
			for flags := range a.Dice - hits - swords + 1 {
				ways := choose(a.Dice, hits) * choose(a.Dice-hits, swords) * choose(a.Dice-hits-swords, flags) *
					power(hitting, hits) * power(4-hitting, a.Dice-hits-swords-flags)
				if a.Swords {
					visit(hits+max(swords-a.Parried, 0), flags, ways)
				} else {
					visit(hits, flags, ways)
				}
			}
		}
	}
}

func power(base, exponent int) int64 {
	n := int64(1)
	for range exponent {
		n *= int64(base)
	}
	return n
}

func choose(n, k int) int64 {
	ways := int64(1)
	for i := range k {
		ways = ways * int64(n-i) / int64(i+1)
	}
	return ways
}

// mostDice is more than any house rule and card together can give.
const mostDice = 10

var tails = func() (tails [mostDice + 1][4][mostDice + 2]int) {
	for dice := range tails {
		for faces := range tails[dice] {
			var ways int64
			for hits := dice; hits >= 0; hits-- {
				ways += choose(dice, hits) * power(faces, hits) * power(6-faces, dice-hits)
				tails[dice][faces][hits] = int(1000 * ways / power(6, dice))
			}
		}
	}
	return tails
}()

// Chance is the thousandths of throws in which at least so many dice show one of so many faces, three at most.
func Chance(dice, faces, least int) int {
	return tails[min(dice, mostDice)][faces][min(least, mostDice+1)]
}
