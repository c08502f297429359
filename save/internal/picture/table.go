package picture

import (
	"cmp"
	"fmt"
	"slices"

	"triban/campaign/view"
	"triban/save/internal/picture/internal/ink"
)

const (
	plateWidth, plateMargin, plateHead = 960, 14.0, 50.0
	tallestTable                       = 740.0

	cloth = ink.Opaque | 0xe4e6c3
	ochre = ink.Opaque | 0x8a6400
)

// A lens shows a board north up, with the attacker at the foot.
type lens struct {
	box   ink.Box
	scale float64
}

func (l lens) at(p view.Point) ink.Point {
	return ink.Pt(l.box.Min.X+float64(p[0])*l.scale, l.box.Max.Y-float64(p[1])*l.scale)
}

func (l lens) ring(outline []view.Point) ink.Path {
	if len(outline) == 0 {
		return nil
	}
	ring := ink.Line{Closed: true}
	for _, p := range outline {
		ring.Points = append(ring.Points, l.at(p))
	}
	return ink.Path{ring}
}

// A table draws one board.
type table struct {
	*view.Board
	lens
	place string
	tags  map[view.PieceID]string
}

func newTable(b *view.Board, setup view.Setup) *table {
	width, depth := float64(max(b.Width, 1)), float64(max(b.Depth, 1))
	scale := min((plateWidth-2*plateMargin)/width, tallestTable/depth)
	return &table{Board: b, tags: tagsOf(b), lens: lens{ink.Rect((plateWidth-width*scale)/2, plateHead, width*scale, depth*scale), scale}, place: setup.Place}
}

func (t *table) plate(s stage) Plate {
	key, foot := t.key(s)
	d := &Drawing{Width: plateWidth, Height: int(foot), Alt: s.title + ". " + s.caption}
	d.Add(ink.Filled(ink.Rect(0, 0, plateWidth, foot).Path(), paper), ink.Filled(t.box.Path(), cloth))
	d.Add(t.ground()...)
	d.Add(t.zones(s.opening && !t.peopled())...)
	d.Add(ink.Stroked(t.box.Path(), black, 2))
	if track := s.tracks[s.focus]; track != nil {
		d.Add(spotlight(t.at(track.last().At), 58)...)
	}
	d.Add(t.arrows(s)...)
	d.Add(t.fallen(s)...)
	d.Add(t.counters()...)
	style, place := ink.Type{Size: 22, Face: ink.Italic, Anchor: ink.End}.Fit(t.place, 460, 14)
	d.Add(ink.Type{Size: 24, Face: ink.Bold, Anchor: ink.Start}.Write(s.title, ink.Pt(plateMargin, 26), black),
		style.Write(place, ink.Pt(plateWidth-plateMargin, 27), sepia))
	d.Add(key...)
	return Plate{s.title, s.caption, d}
}

func (t *table) peopled() bool {
	return slices.ContainsFunc(t.Pieces, func(p view.Piece) bool { return p.Presence != view.Undeployed })
}

func spotlight(at ink.Point, radius float64) []*ink.Mark {
	ring := star(10, radius, radius).Placed(at, 1)
	return []*ink.Mark{ink.Outlined(ring, gold.Faint(35), ochre, 2.5)}
}

func (t *table) ground() []*ink.Mark {
	switch t.Grid {
	case view.SquareGrid:
		return t.squares()
	case view.HexGrid:
		return append(t.terrain(t.Features), t.hexes()...)
	}
	return append(t.shallows(), t.terrain(t.Features)...)
}

// shallows carry a river across its ford, which to the rules is only a gap in it.
func (t *table) shallows() []*ink.Mark {
	var banks [][]ink.Point
	for _, f := range t.Features {
		if f.Name == "river" && len(f.Outline) > 2 {
			banks = append(banks, t.ring(f.Outline)[0].Points)
		}
	}
	if t.Objective != view.Ford || len(banks) != 2 {
		return nil
	}
	var gap ink.Line
	for i, bank := range banks {
		other := ink.Path{{Points: banks[1-i]}}.Bounds().Middle()
		end := slices.SortedFunc(slices.Values(bank), func(p, q ink.Point) int { return cmp.Compare(p.Sub(other).Len(), q.Sub(other).Len()) })[:2]
		if (end[0].Y < end[1].Y) == (i == 1) {
			slices.Reverse(end)
		}
		gap.Points, gap.Closed = append(gap.Points, end...), true
	}
	return cover{fill: covers["ford"].fill, edge: 0xa9cfec}.over(ink.Path{gap})
}

// SectionLines are where the two lines of a lore board run.
func SectionLines() [2]view.Length {
	return [2]view.Length{view.HexOn(1, 7).Centre()[0], view.HexOn(1, 17).Centre()[0]}
}

// hexes draws each side of a hex once: a zigzag under every row, and its uprights.
func (t *table) hexes() []*ink.Mark {
	var grid, sections ink.Path
	for row := range view.HexRows {
		var below, above ink.Line
		for x := row % 2; view.HexOn(row, x) != 0; x += 2 {
			corners := t.ring(view.HexOn(row, x).Outline())[0].Points
			if x < 2 {
				below.Points, above.Points = []ink.Point{corners[4], corners[5]}, []ink.Point{corners[4]}
			}
			below.Points, above.Points = append(below.Points, corners[0], corners[1]), append(above.Points, corners[3], corners[2])
			grid = append(grid, ink.Line{Points: corners[1:3]})
		}
		if row%2 == 0 {
			grid = append(grid, below, above)
		} else {
			grid = append(grid, ink.Line{Points: below.Points[:2]})
		}
	}
	for _, x := range SectionLines() {
		sections = append(sections, ink.Line{Points: []ink.Point{t.at(view.Point{x, 0}), t.at(view.Point{x, t.Depth})}})
	}
	return []*ink.Mark{ink.Stroked(grid, sepia.Faint(35), 1), ink.Stroked(sections, sepia.Faint(70), 1.5).Dashed(8, 8)}
}

// zones marks the prizes, and if asked where the sides deploy.
func (t *table) zones(deployment bool) (marks []*ink.Mark) {
	for _, zone := range t.Zones {
		ring, colour, name := t.ring(zone.Outline), ochre, zone.Name
		if zone.Prize == 0 {
			if !deployment || zone.Side < 0 || zone.Side >= len(t.Sides) {
				continue
			}
			colour, name = sideColour(zone.Side), t.Sides[zone.Side].Name
		}
		b := ring.Bounds()
		style, name := ink.Type{Size: 15, Face: ink.Italic, Anchor: ink.Start}.Fit(name, t.box.Max.X-b.Min.X-12, 11)
		marks = append(marks, ink.Outlined(ring, colour.Faint(9), colour, 2).Dashed(4, 6), style.Write(name, b.Min.Add(ink.Pt(7, 13)), colour).Haloed(cloth, 3))
	}
	return marks
}

// ruler is a scale bar that ends at a point.
func (t *table) ruler(end ink.Point) []*ink.Mark {
	inches := 6
	for float64(view.Length(inches)*view.Inch)*t.scale > 110 && inches > 1 {
		inches /= 2
	}
	left := end.X - float64(view.Length(inches)*view.Inch)*t.scale
	return []*ink.Mark{
		ink.Stroked(ink.Path{ink.Open(left, end.Y-5, left, end.Y+3, end.X, end.Y+3, end.X, end.Y-5)}, sepia, 1.5),
		keyType(ink.End).Write(fmt.Sprintf("%d in", inches), ink.Pt(left-6, end.Y), sepia),
	}
}
