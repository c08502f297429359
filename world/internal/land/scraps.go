package land

import (
	"slices"

	"triban/world/internal/chart"
	"triban/world/internal/grid"
)

// mendScraps leaves each area in one piece on its own island, and gives each islet whole to the nearest area.
func (l *land) mendScraps() {
	pieces := l.Patches(l.AreaAt)
	slices.SortStableFunc(pieces, func(a, b []int) int { return len(b) - len(a) })
	kept := make([]bool, len(l.Areas))
	claimed := make([]int, 0, len(l.dry))
	for _, piece := range pieces {
		if area := l.AreaAt(piece[0]); !kept[area] {
			kept[area], claimed = true, append(claimed, piece...)
		} else {
			l.paint(piece, chart.NoArea)
		}
	}
	l.encroach(claimed, l.unclaimed)
	l.annexIslets(l.unclaimed)
}

// encroach spreads the areas of the claimed pixels over all vacant land that they touch.
func (l *land) encroach(claimed []int, vacant func(at int) bool) {
	for i := 0; i < len(claimed); i++ {
		for next := range l.Beside(claimed[i]) {
			if vacant(next) {
				l.Pixels[next].Area, claimed = l.Pixels[claimed[i]].Area, append(claimed, next)
			}
		}
	}
}

func (l *land) annexIslets(vacant func(at int) bool) {
	islets := l.Patches(func(at int) int {
		if vacant(at) {
			return 0
		}
		return grid.Nobody
	})
	if len(islets) == 0 {
		return
	}
	waters := l.Waters()
	for _, islet := range islets {
		landing := slices.MinFunc(islet, func(a, b int) int { return waters.Cost(a) - waters.Cost(b) })
		l.paint(islet, waters.Owner(landing))
	}
}

func (l *land) unclaimed(at int) bool { return !l.IsWater(at) && l.AreaAt(at) == chart.NoArea }

func (l *land) paint(pixels []int, area int) {
	for _, at := range pixels {
		l.Pixels[at].Area = int16(area)
	}
}
