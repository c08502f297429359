package rules

import "triban/campaign/view"

// Odds gives the exact odds of attacks on one target. It is shaken if it will
// throw even without new damage. The odds are for show: nothing in play reads them.
func Odds(nerve Nerve, shaken bool, attacks ...Attack) view.Odds {
	var odds view.Odds
	spread := []float64{1}
	for _, attack := range attacks {
		spread = attack.spread(spread)
		odds.MeanDamage += float64(attack.Mean()) / Point
	}
	for damage, likelihood := range spread {
		rout, waver, steady := 0, 0, certain
		if damage > 0 || shaken {
			rout, waver = nerve.With(damage).chances()
			steady -= rout + waver
		}
		odds.Rout += likelihood * float64(rout) / certain
		odds.Waver += likelihood * float64(waver) / certain
		odds.Steady += likelihood * float64(steady) / certain
	}
	return odds
}

// certain is the unit of chances: every fall of two throws of two dice.
const certain = 36 * 36

// With gives the nerve after more damage.
func (n Nerve) With(damage int) Nerve {
	n.Added += damage
	return n
}

// chances gives the chances of a rout and of wavering.
func (n Nerve) chances() (rout, waver int) {
	for fall := range 36 {
		switch n.outcome(fall/6+1, fall%6+1) {
		case Routed:
			rout++
		case Wavering:
			waver++
		}
	}
	if n.Inspired {
		return rout * rout, waver * (36 + rout)
	}
	return 36 * rout, 36 * waver
}

// spread adds the attack to the likelihoods of each amount of damage.
func (a Attack) spread(before []float64) []float64 {
	a = a.Thrown()
	hit, wound := float64(chance(a.Hit, a.Elite))/36, float64(chance(a.Wound, a.Vicious))/36
	die := []float64{hit}
	for range a.Blast {
		die = convolve(die, []float64{1 - wound, wound})
	}
	die[0] += 1 - hit
	for range a.Dice {
		before = convolve(before, die)
	}
	return before
}

func convolve(p, q []float64) []float64 {
	sum := make([]float64, len(p)+len(q)-1)
	for i, a := range p {
		for j, b := range q {
			sum[i+j] += a * b
		}
	}
	return sum
}
