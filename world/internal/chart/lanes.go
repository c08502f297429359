package chart

import (
	"cmp"
	"maps"
	"slices"

	"triban/world/internal/grid"
)

// crossing is the shortest way between two areas that face each other.
type crossing struct{ a, b, length int }

// mostLanes is how many lanes an area may have, unless more are needed to reach an island.
const mostLanes = 2

// layLanes joins the separate lands by their shortest crossings, and then adds
// other short ones, so that an island is seldom a dead end. pitch is the width
// of a typical area.
func (c *Chart) layLanes(pitch int) {
	lands := c.lands()
	joined := slices.Clone(lands)
	var spare []crossing
	for _, x := range c.crossings() {
		switch {
		case joined.join(x.a, x.b):
			c.lane(x)
		case lands.find(x.a) != lands.find(x.b) && x.length <= pitch*grid.Step:
			spare = append(spare, x)
		}
	}
	for _, x := range spare {
		if len(c.Areas[x.a].Lanes) < mostLanes && len(c.Areas[x.b].Lanes) < mostLanes {
			c.lane(x)
		}
	}
}

func (c *Chart) lane(x crossing) {
	insert(&c.Areas[x.a].Lanes, x.b)
	insert(&c.Areas[x.b].Lanes, x.a)
}

// crossings lists the pairs of areas whose waters meet, nearest first. As the
// waters fill the chart, the pairs are enough to join every area.
func (c *Chart) crossings() []crossing {
	owner, far := c.Waters()
	shortest := map[[2]int]crossing{}
	for at, a := range owner {
		for next := range c.Beside(at) {
			if b := owner[next]; a < b {
				length := far[at] + far[next]
				if old, met := shortest[[2]int{a, b}]; !met || length < old.length {
					shortest[[2]int{a, b}] = crossing{a, b, length}
				}
			}
		}
	}
	return slices.SortedFunc(maps.Values(shortest), func(x, y crossing) int {
		return cmp.Or(x.length-y.length, x.a-y.a, x.b-y.b)
	})
}

// Waters tells which area is nearest to each pixel, and how far off it is.
func (c *Chart) Waters() (owner, far []int) {
	var shores []grid.Source
	tolls := slices.Repeat([]int{1}, c.Len())
	for at, p := range c.Pixels {
		if p.Area == NoArea {
			continue
		}
		tolls[at] = grid.Wall
		if c.onEdge(at) {
			shores = append(shores, grid.Source{At: at, Owner: int(p.Area)})
		}
	}
	owner, far = c.Spread(shores, tolls)
	for at, p := range c.Pixels {
		if p.Area != NoArea {
			owner[at], far[at] = int(p.Area), 0
		}
	}
	return owner, far
}

// groups is a disjoint-set forest of areas.
type groups []int

// lands groups the areas that can reach each other on foot.
func (c *Chart) lands() groups {
	lands := make(groups, len(c.Areas))
	for i := range lands {
		lands[i] = i
	}
	for i, area := range c.Areas {
		for _, other := range area.Borders {
			lands.join(i, other)
		}
	}
	return lands
}

func (g groups) find(i int) int {
	for g[i] != i {
		g[i] = g[g[i]]
		i = g[i]
	}
	return i
}

// join reports whether the two were apart.
func (g groups) join(a, b int) bool {
	a, b = g.find(a), g.find(b)
	g[a] = b
	return a != b
}
