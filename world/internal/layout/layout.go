// Package layout finds positions for places of which only the borders are
// known, so that borders are about a Unit long and cross only if they must.
package layout

import (
	"cmp"
	"slices"
)

// A Graph has the neighbours of each place, both ways.
type Graph [][]int

type edge struct{ a, b int }

func (g Graph) edges() []edge {
	var all []edge
	for a, around := range g {
		for _, b := range around {
			if a < b {
				all = append(all, edge{a, b})
			}
		}
	}
	return all
}

func (g Graph) clone() Graph {
	copied := make(Graph, len(g))
	for i := range g {
		copied[i] = slices.Clone(g[i])
	}
	return copied
}

func (g Graph) link(a, b int) { g[a], g[b] = append(g[a], b), append(g[b], a) }

func (g Graph) cut(a, b int) {
	g[a] = slices.DeleteFunc(g[a], func(n int) bool { return n == b })
	g[b] = slices.DeleteFunc(g[b], func(n int) bool { return n == a })
}

// reach lists the places that can be reached from one, nearest first, and the steps to each.
func (g Graph) reach(from int) (found []int, hops []int64) {
	found, hops = []int{from}, make([]int64, len(g))
	for i := 0; i < len(found); i++ {
		for _, next := range g[found[i]] {
			if hops[next] == 0 && next != from {
				hops[next], found = hops[found[i]]+1, append(found, next)
			}
		}
	}
	return found, hops
}

// lands groups the places that are joined, the largest group first.
func (g Graph) lands() [][]int {
	var lands [][]int
	seen := make([]bool, len(g))
	for i := range g {
		if !seen[i] {
			land, _ := g.reach(i)
			for _, member := range land {
				seen[member] = true
			}
			lands = append(lands, slices.Sorted(slices.Values(land)))
		}
	}
	slices.SortStableFunc(lands, func(a, b []int) int { return len(b) - len(a) })
	return lands
}

// within gives the graph of one land, numbered afresh.
func (g Graph) within(land []int) Graph {
	own := make(Graph, len(land))
	for i, member := range land {
		for _, next := range g[member] {
			n, _ := slices.BinarySearch(land, next)
			own[i] = append(own[i], n)
		}
	}
	return own
}

// Arrange lays out each land, and sets the smaller ones round the largest, near the other ends of their sea lanes.
func Arrange(borders, lanes Graph) []Point {
	h := harbour{at: make([]Point, len(borders)), moored: make([]bool, len(borders)), lanes: lanes}
	for _, land := range borders.lands() {
		h.moor(land, lieFlat(arrangeLand(borders.within(land))))
	}
	return h.at
}

// arrangeLand prefers the layout with the truest distances. If its borders
// cross, it starts again from one in which none does, and relaxes that.
func arrangeLand(g Graph) []Point {
	if len(g) == 1 {
		return []Point{{}}
	}
	d := newDrawing(g)
	d.spread()
	free := d.uncrossed()
	if lost := len(g.edges()) - len(free.edges()); lost > 0 {
		if flat := embed(g); flat.dropped <= lost {
			d.at, free = flat.stretch(), flat.kept
		}
	}
	d.relax(free)
	return d.at
}

// lieFlat turns a land so that it is longest from west to east, with its first place to the west, and its middle at the origin.
func lieFlat(points []Point) []Point {
	const turns = 32
	var best []Point
	var least int64
	for turn := range turns {
		way := onCircle(turn, turns, Unit)
		turned := make([]Point, len(points))
		for i, p := range points {
			turned[i] = Point{p.dot(way) / Unit, way.cross(p) / Unit}
		}
		low, high := Bounds(turned)
		for i := range turned {
			turned[i] = turned[i].Minus(low.Plus(high).Times(1, 2))
		}
		if size := frameFor(high.Minus(low)) + int64(cmp.Compare(turned[0].X, 0))*Unit/16; best == nil || size < least {
			best, least = turned, size
		}
	}
	return firstToTheNorth(best)
}

// firstToTheNorth mirrors a land if its earlier places lie south of its later ones, since people list a map from the top.
func firstToTheNorth(points []Point) []Point {
	var drift int64
	for i, p := range points {
		drift += int64(2*i+1-len(points)) * p.Y
	}
	if drift < 0 {
		for i := range points {
			points[i].Y = -points[i].Y
		}
	}
	return points
}

// frameFor measures the screen that a box needs, which is wider than it is high.
func frameFor(box Point) int64 { return max(box.X*5, box.Y*8) / 5 }
