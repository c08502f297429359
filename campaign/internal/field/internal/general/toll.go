package general

import (
	"sync"

	"triban/campaign/internal/field/internal/rules"
)

// sure is a chance of 1. A worth is in thousandths of an army point.
const sure = 1000

const (
	// grain is the step of mean damage in the table of chances.
	grain    = rules.Point / 8
	mostMean = 24 * rules.Point / grain
	mostNeed = 40
)

// A chanceTable has, for each mean damage, the chance that some is done and that
// it and a nerve throw come to each total. A third of the dice are taken to wound.
type chanceTable [mostMean + 1]struct {
	none    int16
	atLeast [mostNeed + 1]int16
}

var chances = sync.OnceValue(func() *chanceTable {
	const whole = 1 << 24
	table := new(chanceTable)
	for step := range table {
		dice := step*grain*3/rules.Point + 1
		wound := whole * step * grain / rules.Point / dice
		spread := make([]int, dice+1)
		spread[0] = whole
		for range dice {
			for damage := dice; damage > 0; damage-- {
				spread[damage] += (spread[damage-1] - spread[damage]) * wound / whole
			}
			spread[0] -= spread[0] * wound / whole
		}
		table[step].none = int16(spread[0] * sure / whole)
		for need := range table[step].atLeast {
			sum := 0
			for damage := 1; damage <= dice; damage++ {
				sum += spread[damage] * throwsAtLeast(need-damage)
			}
			table[step].atLeast[need] = int16(sum / whole)
		}
	}
	return table
})

// throwsAtLeast gives the chance of a total on two dice. Double 1 never counts.
func throwsAtLeast(total int) int {
	falls := [...]int{35, 35, 35, 35, 33, 30, 26, 21, 15, 10, 6, 3, 1, 0}
	return falls[min(max(total, 0), len(falls)-1)] * sure / 36
}

// A toll is the likely result of an attack on a unit.
type toll struct {
	rout, waver int
	worth       int
}

// stopped is the chance that the unit does not strike back.
func (t toll) stopped() int { return t.rout + t.waver }

// toll reckons what an attack of some mean damage would cost a unit.
func (m *mind) toll(t *rules.Unit, mean int) toll {
	row := &m.chances[min((mean+grain/2)/grain, mostMean)]
	reaches := func(nerve int) int {
		chance := int(row.atLeast[min(max(nerve-t.Damage, 0), mostNeed)])
		if t.Shaken {
			chance += int(row.none) * throwsAtLeast(nerve-t.Damage) / sure
		}
		return chance
	}
	var out toll
	if out.rout = reaches(t.Rout); t.Waver > 0 {
		out.waver = reaches(t.Waver) - out.rout
	}
	if m.inspired[t.ID-1] {
		out.waver += out.waver * out.rout / sure
		out.rout = out.rout * out.rout / sure
	}
	wear := min(mean*sure/(rules.Point*max(t.Rout-4, 2)), sure) * (sure - out.rout) / sure
	lasting := (out.waver*m.Waver + wear*m.Wear) / 100 * m.ownTurns / 100
	out.worth = m.price(t) * (out.rout + lasting)
	return out
}

// price is what losing a unit costs.
func (m *mind) price(u *rules.Unit) int {
	if u.Commander {
		return u.Points * m.Leader / 100
	}
	return u.Points
}
