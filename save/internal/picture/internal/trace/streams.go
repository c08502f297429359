package trace

import (
	"slices"

	"triban/save/internal/picture/internal/ink"
)

// The regions of a grid of streams.
const (
	Dry = iota
	Running
	Still
)

// A Stream runs from its source to the sea, or to a longer one.
type Stream []ink.Point

// Streams follows running water down to still water, the longest stream first.
func (g *Grid) Streams(slack float64) []Stream {
	const shortest = 5
	below, climb := g.climb()
	depth := map[corner]int{}
	for _, c := range climb {
		depth[c] = depth[below[c]] + 1
	}
	slices.SortStableFunc(climb, func(a, b corner) int { return depth[b] - depth[a] })
	var streams []Stream
	drawn := map[corner]ink.Point{}
	for _, source := range climb {
		course := g.follow(source, below, drawn)
		if len(course) < shortest {
			continue
		}
		points := make([]ink.Point, len(course))
		for i, c := range course {
			points[i] = ink.Pt(float64(c.x)+0.5, float64(c.y)+0.5)
		}
		if mouth, joins := drawn[course[len(course)-1]]; joins {
			points[len(points)-1] = mouth
		}
		points = g.smooth(points, false)
		for i, c := range course {
			drawn[c] = points[2*i]
		}
		streams = append(streams, simplify(points, slack))
	}
	return streams
}

// follow goes downstream until it is beside a stream that is drawn, so that a wide river is one line.
func (g *Grid) follow(c corner, below map[corner]corner, drawn map[corner]ink.Point) (course []corner) {
	for flows := true; flows; c, flows = below[c] {
		course = append(course, c)
		for _, near := range around(c) {
			if _, met := drawn[near]; met && g.At(near.x, near.y) == Running {
				return append(course, near)
			}
		}
	}
	return course
}

// climb goes up each river from one mouth, and gives the pixel below each.
func (g *Grid) climb() (below map[corner]corner, order []corner) {
	below = map[corner]corner{}
	reached := map[corner]bool{}
	for _, needsMouth := range []bool{true, false} {
		for at, region := range g.Regions {
			c := corner{at % g.Width, at / g.Width}
			if region != Running || reached[c] {
				continue
			}
			near := around(c)
			if sea := slices.IndexFunc(near[:], func(n corner) bool { return g.At(n.x, n.y) == Still }); sea >= 0 {
				below[c] = near[sea]
			} else if needsMouth {
				continue
			}
			reached[c], order = true, append(order, c)
			for next := len(order) - 1; next < len(order); next++ {
				for _, n := range around(order[next]) {
					if g.At(n.x, n.y) == Running && !reached[n] {
						reached[n], below[n], order = true, order[next], append(order, n)
					}
				}
			}
		}
	}
	return below, order
}

func around(c corner) [8]corner {
	x, y := c.x, c.y
	return [8]corner{{x + 1, y}, {x, y + 1}, {x - 1, y}, {x, y - 1}, {x + 1, y + 1}, {x - 1, y + 1}, {x - 1, y - 1}, {x + 1, y - 1}}
}
