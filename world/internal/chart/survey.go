package chart

import (
	"slices"

	"triban/world/internal/grid"
)

// Ground counts the pixels of an area, or of several.
type Ground struct {
	Size, Coast, River int
	Of                 [Terrains]int
}

// Survey finds each area's terrain, coast, river, seat and sea lanes, and
// returns its ground. Every area must have a pixel, and its borders.
func (c *Chart) Survey() []Ground {
	grounds := c.CountGround()
	land := 0
	for i, g := range grounds {
		area := &c.Areas[i]
		area.Terrain = g.terrain()
		area.Coastal = g.Coast > 0
		area.River = g.River*4 >= max(1, grid.Sqrt(g.Size))
		land += g.Size
	}
	c.placeSeats()
	c.layLanes(grid.Sqrt(land / len(c.Areas)))
	return grounds
}

// CountGround counts the pixels of each area.
func (c *Chart) CountGround() []Ground {
	grounds := make([]Ground, len(c.Areas))
	for at, p := range c.Pixels {
		if p.Area == NoArea {
			continue
		}
		g := &grounds[p.Area]
		g.Size++
		g.Of[p.Terrain]++
		for next := range c.Beside(at) {
			if c.IsWater(next) {
				g.Coast++
			}
			// A river that is a border waters both its banks.
			if c.Pixels[next].River && !p.River {
				g.River++
			}
		}
	}
	return grounds
}

// prominence lets striking ground name an area without covering most of it.
var prominence = [Terrains]int{Plain: 10, Wood: 12, Forest: 13, Hills: 14, Marsh: 24, Mountain: 17, Desert: 13}

func (g Ground) terrain() Terrain {
	best := Plain
	for t := Plain; t < Terrains; t++ {
		if g.Of[t]*prominence[t] > g.Of[best]*prominence[best] {
			best = t
		}
	}
	return best
}

// placeSeats puts each seat where its area has most room, with a wider berth
// east and west, since that is how labels run.
func (c *Chart) placeSeats() {
	depth := c.Distance(c.onEdge)
	for i, heartland := range c.heartlands() {
		most := -1
		for _, at := range heartland {
			reach := depth[at] / grid.Step / 2
			if room := 4*depth[at] + min(depth[at-reach], depth[at+reach]); room > most {
				most, c.Areas[i].Seat = room, at
			}
		}
	}
}

// heartlands returns the chief piece of each area: the largest, with a
// preference for one that has a border over an island.
func (c *Chart) heartlands() [][]int {
	chief, weights := make([][]int, len(c.Areas)), make([]int, len(c.Areas))
	for _, piece := range c.Patches(c.AreaAt) {
		area, weight := c.AreaAt(piece[0]), len(piece)
		if slices.ContainsFunc(piece, c.onBorder) {
			weight *= 4
		}
		if weight > weights[area] {
			chief[area], weights[area] = piece, weight
		}
	}
	return chief
}

func (c *Chart) onBorder(at int) bool {
	for next := range c.Beside(at) {
		if other := c.AreaAt(next); other != NoArea && other != c.AreaAt(at) {
			return true
		}
	}
	return false
}

func (c *Chart) onEdge(at int) bool {
	x, y := c.XY(at)
	if x == 0 || y == 0 || x == c.W-1 || y == c.H-1 {
		return true
	}
	p, own := c.Pixels, c.Pixels[at].Area
	return p[at-1].Area != own || p[at+1].Area != own || p[at-c.W].Area != own || p[at+c.W].Area != own
}

// valueBands are the shares in a hundred of areas that are worth 4, up to 5, up to 6 and up to 7.
var valueBands = []int{15, 37, 63, 85}

// Appraise gives each area a value by the rank of its wealth. Equals are valued alike.
func (c *Chart) Appraise(wealth []int64) {
	sorted := slices.Sorted(slices.Values(wealth))
	for i, own := range wealth {
		poorer, _ := slices.BinarySearch(sorted, own)
		noRicher, _ := slices.BinarySearch(sorted, own+1)
		band, _ := slices.BinarySearch(valueBands, (poorer+noRicher)*50/len(wealth))
		c.Areas[i].Value = minValue + band
	}
}
