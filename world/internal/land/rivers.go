package land

import (
	"slices"

	"triban/world/internal/grid"
)

// runRivers sends the rain downhill, and draws the streams that carry most.
func (l *land) runRivers() {
	downstream, fromSea := l.drain()
	flow := make([]int, l.Len())
	for _, at := range slices.Backward(fromSea) {
		flow[at] += min(max(4+l.damp[at]/200, 1), 7) + l.height(at)/20
		flow[downstream[at]] += flow[at]
	}
	brook := min(l.pitch*l.pitch/2+l.Len()/400, l.Len()/75)
	// A stream is drawn only if it grows into a river before it meets the sea.
	for _, at := range fromSea {
		below := downstream[at]
		l.Pixels[at].River = l.IsWater(below) && flow[at] >= 3*brook || l.Pixels[below].River && flow[at] >= brook
	}
	for _, at := range slices.Backward(fromSea) {
		if below := &l.Pixels[downstream[at]]; l.Pixels[at].River {
			below.Height = min(below.Height, l.Pixels[at].Height)
		}
	}
}

// drain climbs from the sea, always by the lowest way, so that even a hollow
// has an outlet. It returns where each pixel's water goes, and the order of the climb.
func (l *land) drain() (downstream, fromSea []int) {
	meander := l.noise(l.luck("rivers"), 8, 4, 70)
	downstream, fromSea = make([]int, l.Len()), make([]int, 0, len(l.dry))
	reached := make([]bool, l.Len())
	queue := grid.NewQueue(l.Len())
	for at := range reached {
		if reached[at] = l.IsWater(at); reached[at] || l.inland[at] >= 2*grid.Step {
			continue
		}
		for next := range l.Around(at) {
			if l.IsWater(next) {
				queue.Push(next, 0)
			}
		}
	}
	for at, _, ok := queue.Pop(); ok; at, _, ok = queue.Pop() {
		for next := range l.Around(at) {
			if !reached[next] {
				reached[next], downstream[next], fromSea = true, at, append(fromSea, next)
				queue.Push(next, max(1, (l.relief[next]+meander[next]/8+one/8)/2))
			}
		}
	}
	return downstream, fromSea
}
