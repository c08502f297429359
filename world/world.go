// Package world is the map: areas, their borders and terrain, and the picture
// of the ground they lie on. It knows nothing of realms or turns.
//
// A [Map] comes from a seed by [Generate], from a file by [Import.Load], or from
// a scenario's plan by [Draw]. Each takes the peoples who may live there, such as [data.Peoples].
//
// Later releases will add fields to the structs, and values to the lists of constants. Name the
// fields in a literal, and give each switch a default.
package world

import "triban/world/internal/chart"

// The number of areas that Generate accepts. An imported map may have as few as two.
const (
	MinAreas = 6
	MaxAreas = 1000
)

// Terrain is a kind of ground.
type Terrain string

// The seven kinds of ground.
const (
	Plain    Terrain = "plain"
	Wood     Terrain = "wood"
	Forest   Terrain = "forest"
	Hills    Terrain = "hills"
	Marsh    Terrain = "marsh"
	Mountain Terrain = "mountain"
	Desert   Terrain = "desert"
)

// Level says which divisions of an imported map become areas.
type Level string

// The divisions of an Azgaar map.
const (
	ByState    Level = "state"
	ByProvince Level = "province"
)

// Point is a pixel of the map. Y runs down.
type Point struct{ X, Y int }

// Area is the land of one Triban. Its JSON goes into a campaign's digest, so a new field must be omitzero.
type Area struct {
	Name       string // unique within its map
	People     string // the key of a data.People
	Terrain    Terrain
	Value      int   // 4 to 8
	Neighbours []int // by land or sea: indexes into Map.Areas, ascending and symmetric
	SeaLanes   []int // those of Neighbours that are reached only by sea
	Seat       Point // well inside the area: where its label and markers go
	Coastal    bool
	River      bool
	// Realm, if set, names the realm that an imported map starts it in, and Centre makes it a centre of trade.
	Realm  string `json:",omitzero"`
	Centre bool   `json:",omitzero"`
}

// Ground is what lies at one pixel.
type Ground struct {
	Area    int // an index into Map.Areas, or -1 for water and nobody's land
	Water   bool
	Terrain Terrain // the pixel's own, which may differ from its area's; empty on water
	Height  int     // 0 to 100, land from 20
	River   bool
}

// Map is a world. Every area can be reached from every other.
type Map struct {
	Name          string
	Width, Height int // in square pixels
	Areas         []Area
	// Remarks tell what was assumed or passed over in reading a file, for whoever asked to be shown. They are not stored.
	Remarks []string
	// Paints has each area's colour, as 0xRRGGBB, on a map just read from a picture, whose names are only coined. It is not stored.
	Paints []uint32
	// PlayedAs gives the key of each people as a spreadsheet just read calls it. It is not stored.
	PlayedAs map[string]string

	pixels []chart.Pixel
}

// At tells what lies at a pixel. Outside the map is sea.
func (m *Map) At(x, y int) Ground {
	at := y*m.Width + x
	if x < 0 || y < 0 || x >= m.Width || y >= m.Height || at >= len(m.pixels) {
		return Ground{Area: chart.NoArea, Water: true}
	}
	p := m.pixels[at]
	return Ground{
		Area:    int(p.Area),
		Water:   p.Terrain == chart.Water,
		Terrain: Terrain(p.Terrain.String()),
		Height:  int(p.Height),
		River:   p.River,
	}
}
