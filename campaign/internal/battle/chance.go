package battle

import "math"

// Chance gives the attacker's chances in percent, from the strengths that any Resolver's Estimate gave.
// It allows for as many draws as field battles have.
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
	lead := steepness * int64(attacker-defender) * root(root(whole<<40)) / (whole << 10)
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

// root is the square root, rounded down. It mends the float's guess, so it is the same on any processor.
func root(n int64) int64 {
	r := int64(math.Sqrt(float64(n))) + 1
	for r*r > n {
		r--
	}
	return r
}
