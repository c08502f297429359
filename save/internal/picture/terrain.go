package picture

import (
	"math"
	"slices"

	"triban/campaign/view"
	"triban/data"
	"triban/save/internal/picture/internal/ink"
)

// A cover is the look of a kind of terrain. Its texture tells it apart on a page printed in black.
type cover struct {
	fill, edge ink.Colour
	texture    ink.Path
	// pen is the width of the texture's lines, and every how far apart it is sown.
	pen, every float64
}

var (
	dot    = ink.Path{ink.Open(0, 0)}
	ripple = ink.Path{ink.Open(-5, 0, 5, 0)}
	covers = map[string]cover{
		"wood":   {0xb2cf98, 0x5f8f4e, dot, 13, 22},
		"marsh":  {0xcbe0d4, 0x4d7f78, ink.Path{ink.Open(-6, 3, 6, 3), ink.Open(-3, -3, 0, 3, 3, -3)}, 1.3, 30},
		"scrub":  {0xd3d7a0, 0x77803f, dot, 4, 19},
		"field":  {0xeee0a4, 0xb0953f, ink.Path{ink.Open(0, -7, 0, 7)}, 1.5, 18},
		"hill":   {fill: 0xe0cb98, edge: 0xa07d3b},
		"dunes":  {0xefe0b0, 0xa07d3b, ink.Path{ink.Open(-7, 2, 0, -2, 7, 2)}, 1.3, 30},
		"river":  {0xa9cfec, 0x4f86b5, ripple, 1.2, 34},
		"ford":   {0xd8e9f2, 0x4f86b5, dot, 4, 14},
		"road":   {fill: 0xe9dfc8, edge: 0xb3a68b},
		"rocks":  {0xb9b5ad, 0x5d5953, dot, 6, 18},
		"crag":   {0xa19d97, 0x4a463e, ink.Path{ink.Open(-6, 4, 0, -5, 6, 4)}, 1.5, 22},
		"houses": {fill: 0xc48b73, edge: 0x5c3a2c},
		"barn":   {fill: 0xc9a06a, edge: 0x5c3a2c},
		"tents":  {0xf6eedb, 0x7d6c52, ink.Path{ink.Ring(-5, 4, 0, -5, 5, 4)}, 1.3, 18},
		"hedge":  {fill: 0x3f6b35, edge: 0x3f6b35},
		"wall":   {fill: 0x6f6b66, edge: 0x55514c},
		"breach": {0xd5d0c4, 0x6f6b66, dot, 4, 9},
	}
	// coverOfKind is for a feature that a player has named.
	coverOfKind = map[data.TerrainKind]string{data.Blocking: "rocks", data.Difficult: "scrub", data.Obstacle: "wall", data.Hill: "hill"}
)

func coverName(f *view.Feature) string {
	if f.Breached {
		return "breach"
	}
	if _, known := covers[f.Name]; known {
		return f.Name
	}
	if name, known := coverOfKind[f.Kind]; known {
		return name
	}
	return "road"
}

// Terrain gives a board's terrain as an SVG group, north up, with the board so wide from the origin.
func Terrain(b *view.Board, width float64) string {
	scale := width / float64(b.Width)
	marks := lens{ink.Rect(0, 0, width, float64(b.Depth)*scale), scale}.terrain(b.Features)
	return `<g fill="none" stroke-linecap="round" stroke-linejoin="round">` + ink.Fragment(marks, false) + "</g>"
}

// terrain draws each run of like features as one.
func (l lens) terrain(features []view.Feature) (marks []*ink.Mark) {
	for len(features) > 0 {
		name := coverName(&features[0])
		var rings ink.Path
		for ; len(features) > 0 && coverName(&features[0]) == name; features = features[1:] {
			rings = append(rings, clockwise(l.ring(features[0].Outline))...)
		}
		marks = append(marks, covers[name].over(rings)...)
		if name == "hill" {
			marks = append(marks, summits(rings))
		}
	}
	return marks
}

// clockwise turns a ring so that it makes no hole in another.
func clockwise(path ink.Path) ink.Path {
	for _, ring := range path {
		area, before := 0.0, ring.Points[len(ring.Points)-1]
		for _, p := range ring.Points {
			area, before = area+before.Cross(p), p
		}
		if area < 0 {
			slices.Reverse(ring.Points)
		}
	}
	return path
}

func (c cover) over(rings ink.Path) []*ink.Mark {
	marks := []*ink.Mark{ink.Outlined(rings, ink.Opaque|c.fill, ink.Opaque|c.edge, 1.5)}
	if c.texture == nil || len(rings) == 0 {
		return marks
	}
	var sown ink.Path
	b, reach := rings.Bounds(), c.texture.Bounds().Grown(c.pen/2)
	for row := 0; b.Min.Y+float64(row)*c.every*0.85 < b.Max.Y; row++ {
		for x := b.Min.X + c.every*(0.25+float64(row%2)/2); x < b.Max.X; x += c.every {
			at := ink.Pt(math.Round(x), math.Round(b.Min.Y+(float64(row)+0.5)*c.every*0.85))
			if encloses(rings, at.Add(reach.Min)) && encloses(rings, at.Add(reach.Max)) && encloses(rings, at) {
				sown = append(sown, c.texture.Placed(at, 1)...)
			}
		}
	}
	return append(marks, ink.Stroked(sown, (ink.Opaque|c.edge).Faint(70), c.pen))
}

func encloses(path ink.Path, p ink.Point) bool {
	winding := 0
	for _, ring := range path {
		a := ring.Points[len(ring.Points)-1]
		for _, b := range ring.Points {
			if down := b.Y > p.Y; down != (a.Y > p.Y) && down == (b.Sub(a).Cross(p.Sub(a)) > 0) {
				if winding--; down {
					winding += 2
				}
			}
			a = b
		}
	}
	return winding != 0
}

// summits are a second contour on each hill.
func summits(hills ink.Path) *ink.Mark {
	var tops ink.Path
	for i := range hills {
		middle := hills[i : i+1].Bounds().Middle()
		tops = append(tops, hills[i:i+1].Through(func(p ink.Point) ink.Point { return middle.Towards(p, 0.58) })...)
	}
	return ink.Outlined(tops, ink.Opaque|0xd6bb7f, ink.Opaque|covers["hill"].edge, 1)
}
