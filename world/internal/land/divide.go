package land

import (
	"cmp"
	"slices"

	"triban/world/internal/chart"
	"triban/world/internal/grid"
)

const (
	openToll   = 8 // for a pixel of easy ground
	openRounds = 4 // of growth that ignores obstacles, to space the hearths
	rounds     = 9
)

// divide grows the areas from their hearths. Rivers and crests slow them, so
// that is where they tend to meet. After each round a hearth moves to the
// middle of its area, and starts later if it got more than its share.
func (l *land) divide() {
	luck := l.luck("areas")
	hearths := l.placeHearths(luck)
	open, rough := l.tolls(luck)
	var lots [][]int
	for round := range rounds {
		tolls := rough
		if round < openRounds {
			tolls = open
		}
		lots = l.grow(hearths, tolls, lots)
		for i, lot := range lots {
			l.rebalance(&hearths[i], lot)
		}
	}
	l.numberAreas(lots)
	l.mendScraps()
}

func (l *land) tolls(luck *luck) (open, rough []int) {
	open, rough = slices.Repeat([]int{grid.Wall}, l.Len()), slices.Repeat([]int{grid.Wall}, l.Len())
	whim := l.noise(luck, l.pitch/2, 3, 70)
	for _, at := range l.dry {
		open[at] = openToll
		rough[at] = max(2, openToll+whim[at]*openToll*3/2/one) + max(0, l.height(at)-mountainFoot+8)*2/3
		if l.Pixels[at].River {
			rough[at] += l.pitch * openToll * 2 / 5
		}
	}
	return open, rough
}

// grow returns the pixels that each hearth wins. It reuses the room of the last round's.
func (l *land) grow(hearths []hearth, tolls []int, last [][]int) [][]int {
	sources, lots := make([]grid.Source, len(hearths)), make([][]int, len(hearths))
	for i, h := range hearths {
		sources[i] = h.Source
		sources[i].Delay += l.mostDelay()
		if last != nil {
			lots[i] = last[i][:0]
		}
	}
	owner, _ := l.Spread(sources, tolls)
	for _, at := range l.dry {
		if i := owner[at]; i != grid.Nobody {
			lots[i] = append(lots[i], at)
		}
	}
	return lots
}

// mostDelay is too short for one hearth to overrun another.
func (l *land) mostDelay() int { return l.pitch * openToll * grid.Step * 2 / 5 }

func (l *land) rebalance(h *hearth, lot []int) {
	h.At = l.middle(slices.DeleteFunc(slices.Clone(lot), func(at int) bool { return l.Pixels[at].River && at != h.At }))
	h.Delay += l.mostDelay() * (len(lot) - h.share) / h.share / 2
	h.Delay = min(max(h.Delay, -l.mostDelay()), l.mostDelay())
}

// numberAreas paints the areas on the chart, numbered from north to south.
func (l *land) numberAreas(lots [][]int) {
	slices.SortFunc(lots, func(a, b []int) int { return cmp.Compare(a[len(a)/2], b[len(b)/2]) })
	for i, lot := range lots {
		for _, at := range lot {
			l.Pixels[at].Area = int16(i)
		}
	}
}

// mendScraps leaves each area in one piece on its own island, and gives each islet whole to the nearest area.
func (l *land) mendScraps() {
	pieces := l.Patches(l.AreaAt)
	slices.SortStableFunc(pieces, func(a, b []int) int { return len(b) - len(a) })
	kept := make([]bool, len(l.Areas))
	var claimed []int
	for _, piece := range pieces {
		if area := l.AreaAt(piece[0]); !kept[area] {
			kept[area], claimed = true, append(claimed, piece...)
		} else {
			l.paint(piece, chart.NoArea)
		}
	}
	for i := 0; i < len(claimed); i++ {
		for next := range l.Beside(claimed[i]) {
			if l.unclaimed(next) {
				l.Pixels[next].Area, claimed = l.Pixels[claimed[i]].Area, append(claimed, next)
			}
		}
	}
	l.annexIslets()
}

func (l *land) annexIslets() {
	nearest, far := l.Waters()
	islets := l.Patches(func(at int) int {
		if l.unclaimed(at) {
			return 0
		}
		return grid.Nobody
	})
	for _, islet := range islets {
		landing := slices.MinFunc(islet, func(a, b int) int { return far[a] - far[b] })
		l.paint(islet, nearest[landing])
	}
}

func (l *land) unclaimed(at int) bool { return !l.IsWater(at) && l.AreaAt(at) == chart.NoArea }

func (l *land) paint(pixels []int, area int) {
	for _, at := range pixels {
		l.Pixels[at].Area = int16(area)
	}
}
