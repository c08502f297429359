package land

import (
	"slices"

	"triban/world/internal/grid"
)

const (
	openToll    = 8 // for a pixel of easy ground
	openRounds  = 3 // of growth that ignores obstacles, to space the hearths
	roughRounds = 3
	spareRounds = 10 // while some area is still a runt
)

// divide grows the areas from their hearths. Rivers and crests slow them, so
// that is where they tend to meet. After each round a hearth moves to the
// middle of its area, and starts later if it got more than its share.
func (l *land) divide() {
	luck := l.luck("areas")
	hearths := l.placeHearths(luck)
	race := l.NewRace()
	race.SetTolls(l.openToll)
	for range openRounds {
		l.grow(race, hearths)
	}
	whim := l.noise(luck, l.pitch*2/3, 3, 70)
	race.SetTolls(func(at int) int { return l.roughToll(at, whim[at]) })
	for range roughRounds {
		l.grow(race, hearths)
	}
	l.numberAreas(l.evenOut(luck, race, hearths))
	l.mendScraps()
}

// evenOut plays on while there are runts, and returns the round whose smallest area was largest.
func (l *land) evenOut(luck *luck, race *grid.Race, hearths []hearth) []hearth {
	best := copyHearths(hearths)
	for spare := spareRounds; spare > 0 && l.moveRunts(luck, hearths); spare-- {
		if l.grow(race, hearths); smallestLot(hearths) > smallestLot(best) {
			best = copyHearths(hearths)
		}
	}
	return best
}

func (l *land) openToll(at int) int {
	if l.IsWater(at) {
		return grid.Wall
	}
	return openToll
}

func (l *land) roughToll(at, whim int) int {
	if l.IsWater(at) {
		return grid.Wall
	}
	toll := max(openToll/2, openToll+whim*openToll*2/one) + max(0, l.height(at)-mountainFoot+8)*2/3
	if l.Pixels[at].River {
		toll += l.pitch * openToll * 2 / 5
	}
	return toll
}

// grow plays one round.
func (l *land) grow(race *grid.Race, hearths []hearth) {
	sources := make([]grid.Source, len(hearths))
	for i, h := range hearths {
		sources[i] = grid.Source{At: h.at, Owner: i, Delay: h.delay + l.mostDelay()}
		hearths[i].lot = h.lot[:0]
	}
	race.Run(sources)
	for _, at := range l.dry {
		if i := race.Owner(at); i != grid.Nobody {
			hearths[i].lot = append(hearths[i].lot, at)
		}
	}
	for i := range hearths {
		h := &hearths[i]
		h.at = l.middle(h.lot)
		h.delay += l.mostDelay() * (len(h.lot) - h.share) / h.share / 2
		h.delay = min(max(h.delay, -l.mostDelay()), l.mostDelay())
	}
}

// mostDelay is too short for one hearth to overrun a well-spaced neighbour.
func (l *land) mostDelay() int { return l.pitch * openToll * grid.Step * 2 / 5 }

// moveRunts reports whether any area has under half its share. One that an
// early start has not helped is hemmed in, and splits the largest on its island.
func (l *land) moveRunts(luck *luck, hearths []hearth) (found bool) {
	split := make([]bool, len(hearths))
	for i := range hearths {
		runt := &hearths[i]
		if 2*len(runt.lot) >= runt.share {
			continue
		}
		found = true
		giant := i
		for j, h := range hearths {
			if h.island == runt.island && !split[j] && len(h.lot) > len(hearths[giant].lot) {
				giant = j
			}
		}
		hemmedIn := runt.delay < -l.mostDelay()*2/3
		if h := &hearths[giant]; hemmedIn && len(h.lot) > h.share {
			halves := l.spaceOut(luck, thin(h.lot, 80), 2)
			h.delay = max(min(h.delay, 0)-l.mostDelay()/3, -l.mostDelay())
			runt.at, runt.delay, h.at, split[giant] = halves[0], h.delay, halves[1], true
		}
	}
	return found
}

// numberAreas paints the areas on the chart, numbered from north to south.
func (l *land) numberAreas(hearths []hearth) {
	slices.SortFunc(hearths, func(a, b hearth) int { return a.at - b.at })
	for i, h := range hearths {
		l.paint(h.lot, i)
	}
}
