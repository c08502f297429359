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
	grounds := c.countGround()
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

func (c *Chart) countGround() []Ground {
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
	best := make([]int, len(c.Areas))
	for at, p := range c.Pixels {
		if p.Area == NoArea {
			continue
		}
		room, reach := 1+4*depth[at], depth[at]/grid.Step/2
		room += min(depth[at-reach], depth[at+reach])
		if room > best[p.Area] {
			best[p.Area], c.Areas[p.Area].Seat = room, at
		}
	}
}

func (c *Chart) onEdge(at int) bool {
	alike := 0
	for next := range c.Beside(at) {
		if c.AreaAt(next) == c.AreaAt(at) {
			alike++
		}
	}
	return alike < 4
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
		c.Areas[i].Value = MinValue + band
	}
}
