// Package chart is a map in the making. The generator and each reader paint
// its pixels and say what they know of its areas; Survey works out the rest.
package chart

import (
	"slices"

	"triban/world/internal/grid"
)

const (
	MaxAreas           = 1000
	maxPixels          = 4 << 20
	minValue, maxValue = 4, 8
	// Shore is the lowest height of land, and Summit the highest.
	Shore, Summit = 20, 100
	// NoArea is the area of water and of nobody's land.
	NoArea = grid.Nobody
)

// Terrain is a kind of ground. The numbers are part of the stored form.
type Terrain uint8

const (
	Water Terrain = iota
	Plain
	Wood
	Forest
	Hills
	Marsh
	Mountain
	Desert
	Terrains // how many there are
)

var terrainNames = [Terrains]string{"", "plain", "wood", "forest", "hills", "marsh", "mountain", "desert"}

func (t Terrain) String() string { return terrainNames[t] }

// TerrainNamed returns Water for an unknown name.
func TerrainNamed(name string) Terrain {
	return Terrain(max(0, slices.Index(terrainNames[:], name)))
}

type Pixel struct {
	Area    int16
	Terrain Terrain
	Height  uint8
	River   bool
}

// Area is one Triban's land. The keys are part of the stored form.
type Area struct {
	Name    string  `json:"name"`
	People  string  `json:"people"`
	Terrain Terrain `json:"terrain"`
	Value   int     `json:"value"`
	Borders []int   `json:"borders"` // neighbours by land, ascending
	Lanes   []int   `json:"lanes"`   // neighbours by sea alone, ascending
	Seat    int     `json:"seat"`    // a pixel
	Coastal bool    `json:"coastal"`
	River   bool    `json:"river"`
	Realm   string  `json:"realm,omitzero"`
	Centre  bool    `json:"centre,omitzero"`
}

// Neighbours lists those by land and by sea, ascending.
func (a Area) Neighbours() []int {
	all := slices.Concat(a.Borders, a.Lanes)
	slices.Sort(all)
	return all
}

type Chart struct {
	grid.Grid
	Name   string
	Pixels []Pixel
	Areas  []Area
	// Remarks tell the player what a reader assumed or passed over. They are not stored.
	Remarks []string
	// Paints has each area's colour in the picture that it was read from, if it was. It is not stored.
	Paints []uint32
}

// New returns a chart of open sea.
func New(g grid.Grid, areas int) *Chart {
	c := &Chart{Grid: g, Pixels: make([]Pixel, g.Len()), Areas: make([]Area, areas)}
	for at := range c.Pixels {
		c.Pixels[at].Area = NoArea
	}
	return c
}

func (c *Chart) AreaAt(at int) int   { return int(c.Pixels[at].Area) }
func (c *Chart) IsWater(at int) bool { return c.Pixels[at].Terrain == Water }

// Sound deepens the water away from the shore, to the bottom at so many pixels.
func (c *Chart) Sound(shelf int) {
	for at, far := range c.Distance(func(at int) bool { return !c.IsWater(at) }) {
		if c.IsWater(at) {
			c.Pixels[at].Height = uint8(max(0, Shore-1-far*Shore/(shelf*grid.Step)))
		}
	}
}

// Border makes two areas neighbours by land, both ways.
func (c *Chart) Border(a, b int) {
	if a != b && a != NoArea && b != NoArea {
		insert(&c.Areas[a].Borders, b)
		insert(&c.Areas[b].Borders, a)
	}
}

// TraceBorders makes neighbours of all areas whose pixels touch.
func (c *Chart) TraceBorders() {
	for at, next := range c.Pairs() {
		if a, b := c.AreaAt(at), c.AreaAt(next); a != b {
			c.Border(a, b)
		}
	}
}

func insert(sorted *[]int, n int) {
	if i, found := slices.BinarySearch(*sorted, n); !found {
		*sorted = slices.Insert(*sorted, i, n)
	}
}

// Hops counts the borders and lanes between one area and each other; -1 is out of reach.
func (c *Chart) Hops(from int) []int {
	hops := slices.Repeat([]int{-1}, len(c.Areas))
	hops[from] = 0
	for queue := []int{from}; len(queue) > 0; queue = queue[1:] {
		for _, next := range c.Areas[queue[0]].Neighbours() {
			if hops[next] < 0 {
				hops[next], queue = hops[queue[0]]+1, append(queue, next)
			}
		}
	}
	return hops
}
