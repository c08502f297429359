package chart

import (
	"cmp"
	"maps"
	"slices"

	"triban/world/internal/grid"
)

// crossing is the shortest way between two areas that face each other.
type crossing struct{ a, b, length int }

// longWayRound is the most steps between two shores that do not call for another lane.
const longWayRound = 4

// layLanes joins the separate lands by their shortest crossings. Unless the
// chart came with lanes of its own, it then adds other short ones that save a
// long way round, or open a dead end. pitch is the width of a typical area.
func (c *Chart) layLanes(pitch int) {
	lands := c.lands()
	joined := slices.Clone(lands)
	given := false
	for i, area := range c.Areas {
		for _, other := range area.Lanes {
			joined.join(i, other)
			given = true
		}
	}
	reach := max(pitch, c.W/12) * grid.Step
	var spare []crossing
	for _, x := range c.crossings() {
		switch {
		case joined.join(x.a, x.b):
			c.Lane(x.a, x.b)
		case !given && lands.find(x.a) != lands.find(x.b) && x.length <= reach:
			spare = append(spare, x)
		}
	}
	for _, x := range spare {
		if c.isDeadEnd(x.a) || c.isDeadEnd(x.b) || c.Hops(x.a)[x.b] > longWayRound {
			c.Lane(x.a, x.b)
		}
	}
}

func (c *Chart) isDeadEnd(area int) bool { return len(c.Areas[area].Neighbours()) < 2 }

// Lane makes two areas neighbours by sea, both ways.
func (c *Chart) Lane(a, b int) {
	insert(&c.Areas[a].Lanes, b)
	insert(&c.Areas[b].Lanes, a)
}

// crossings lists the pairs of areas whose waters meet, nearest first. As the
// waters fill the chart, the pairs are enough to join every area.
func (c *Chart) crossings() []crossing {
	waters := c.Waters()
	shortest := map[[2]int]crossing{}
	for at, next := range c.Pairs() {
		a, b := waters.Owner(at), waters.Owner(next)
		if a == b || a == NoArea || b == NoArea {
			continue
		}
		x := crossing{min(a, b), max(a, b), waters.Cost(at) + waters.Cost(next)}
		if old, met := shortest[[2]int{x.a, x.b}]; !met || x.length < old.length {
			shortest[[2]int{x.a, x.b}] = x
		}
	}
	return slices.SortedFunc(maps.Values(shortest), func(x, y crossing) int {
		return cmp.Or(x.length-y.length, x.a-y.a, x.b-y.b)
	})
}

// Waters finds which area is nearest to each pixel of water or of nobody's
// land, and how far off it is. The edge of an area is its own.
func (c *Chart) Waters() *grid.Race {
	var shores []grid.Source
	race := c.NewRace()
	race.SetTolls(func(at int) int {
		if c.AreaAt(at) == NoArea {
			return 1
		}
		if c.onEdge(at) {
			shores = append(shores, grid.Source{At: at, Owner: c.AreaAt(at)})
		}
		return grid.Wall
	})
	race.Run(shores)
	return race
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
