// Package dice derives every throw from the seed, the turn, the rule and its
// subject, so that no throw depends on how many came before it.
package dice

// A Source hands out dice. Play uses a Seed; tests use a Script.
type Source interface {
	// For gives the dice of one application of a rule. The same arguments give
	// the same dice.
	For(turn int, rule string, subject ...int) Dice
}

// Dice is a run of throws for one purpose.
type Dice struct {
	state  uint64
	script *[]int
	run    *run
}

// Seed is the source of real dice.
type Seed uint64

// For implements Source.
func (s Seed) For(turn int, rule string, subject ...int) Dice {
	const fnvPrime = 0x100000001b3
	state := mix(mix(uint64(s)+gamma) ^ uint64(turn))
	for i := range len(rule) {
		state = (state ^ uint64(rule[i])) * fnvPrime
	}
	for _, n := range subject {
		state = mix(state+gamma) ^ uint64(n)
	}
	return Dice{state: mix(state)}
}

// gamma and mix are the constants and finaliser of SplitMix64.
const gamma = 0x9e3779b97f4a7c15

func mix(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Uint64 gives a seed for something else. It is never scripted.
func (d *Dice) Uint64() uint64 {
	d.state += gamma
	return mix(d.state)
}

// Pick gives 0 to n-1, for choices that are no die on the table. It is never scripted.
func (d *Dice) Pick(n int) int {
	return int((d.Uint64() >> 32) * uint64(n) >> 32)
}

// Die throws one die of so many sides.
func (d *Dice) Die(sides int) int {
	if d.script != nil && len(*d.script) > 0 {
		roll := (*d.script)[0]
		*d.script = (*d.script)[1:]
		return roll
	}
	if d.run != nil {
		return d.run.die(sides, d.Pick(sides)+1)
	}
	return d.Pick(sides) + 1
}

// D6 throws one six-sided die.
func (d *Dice) D6() int { return d.Die(6) }

// Roll throws n six-sided dice.
func (d *Dice) Roll(n int) []int {
	rolls := make([]int, n)
	for i := range rolls {
		rolls[i] = d.D6()
	}
	return rolls
}

// Sum adds up dice.
func Sum(rolls []int) int {
	total := 0
	for _, roll := range rolls {
		total += roll
	}
	return total
}

// Shuffle puts items in a random order.
func Shuffle[T any](d *Dice, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := d.Pick(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}

// One picks one of items, which must not be empty.
func One[T any](d *Dice, items []T) T { return items[d.Pick(len(items))] }
