package land

import (
	"cmp"
	"slices"

	"triban/world/internal/grid"
)

// hearth is the pixel from which an area grows.
type hearth struct {
	at, delay int
	island    int
	share     int   // how many pixels it should have
	lot       []int // those that it won in the last round
}

func copyHearths(hearths []hearth) []hearth {
	copies := slices.Clone(hearths)
	for i := range copies {
		copies[i].lot = slices.Clone(copies[i].lot)
	}
	return copies
}

func smallestLot(hearths []hearth) int {
	return len(slices.MinFunc(hearths, func(a, b hearth) int { return len(a.lot) - len(b.lot) }).lot)
}

// placeHearths shares the areas among the islands by size, and spaces them
// evenly over each. An islet gets none.
func (l *land) placeHearths(luck *luck) []hearth {
	islands := l.Patches(func(at int) int { return min(0, l.inland[at]-1) })
	var hearths []hearth
	for i, count := range apportion(islands, len(l.Areas)) {
		if count == 0 {
			continue
		}
		for _, at := range l.spaceOut(luck, thin(islands[i], 40*count), count) {
			hearths = append(hearths, hearth{at: at, island: i, share: len(islands[i]) / count})
		}
	}
	return hearths
}

// apportion deals out areas by the Sainte-Laguë method, which gives one to an island of about half the usual size.
func apportion(islands [][]int, areas int) []int {
	counts := make([]int, len(islands))
	for range areas {
		best := 0
		for i := range islands {
			if len(islands[i])*(2*counts[best]+1) > len(islands[best])*(2*counts[i]+1) {
				best = i
			}
		}
		counts[best]++
	}
	return counts
}

// thin returns an even sample of at least so many pixels, or all of them.
func thin(pixels []int, least int) []int {
	stride := max(1, len(pixels)/least)
	sample := make([]int, 0, len(pixels)/stride+1)
	for i := 0; i < len(pixels); i += stride {
		sample = append(sample, pixels[i])
	}
	return sample
}

// spaceOut cuts the pixels across their length again and again, into equal lots, and returns the middle of each.
func (l *land) spaceOut(luck *luck, pixels []int, count int) []int {
	if count == 1 {
		return []int{l.middle(pixels)}
	}
	along := l.longestWay(luck, pixels)
	slices.SortFunc(pixels, func(a, b int) int { return cmp.Or(along(a)-along(b), a-b) })
	cut := len(pixels) * (count / 2) / count
	return append(l.spaceOut(luck, pixels[:cut], count/2), l.spaceOut(luck, pixels[cut:], count-count/2)...)
}

// longestWay returns a measure of position along a bearing on which the pixels stretch far.
func (l *land) longestWay(luck *luck, pixels []int) (along func(at int) int) {
	first, longest := luck.bearing(), -1
	for turn := range bearing(4) {
		dx, dy := (first + 2*turn).times(one)
		measure := func(at int) int { x, y := l.XY(at); return x*dx + y*dy }
		low, high := measure(pixels[0]), measure(pixels[0])
		for _, at := range pixels {
			low, high = min(low, measure(at)), max(high, measure(at))
		}
		if high-low > longest {
			longest, along = high-low, measure
		}
	}
	return along
}

// middle is that one of the pixels which is nearest their centre, and if possible no river.
func (l *land) middle(pixels []int) int {
	var cx, cy int
	for _, at := range pixels {
		x, y := l.XY(at)
		cx, cy = cx+x, cy+y
	}
	cx, cy = cx/len(pixels), cy/len(pixels)
	best, nearest := 0, grid.Wall
	for _, at := range pixels {
		x, y := l.XY(at)
		far := (x-cx)*(x-cx) + (y-cy)*(y-cy)
		if l.Pixels[at].River {
			far += 8
		}
		if far < nearest {
			best, nearest = at, far
		}
	}
	return best
}
