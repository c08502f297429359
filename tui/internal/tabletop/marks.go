package tabletop

import (
	"slices"

	"triban/campaign/view"
	"triban/tui/internal/canvas"
	"triban/tui/internal/livery"
)

// A Stroke is the spacing of a line's dots.
type Stroke int

// The strokes.
const (
	Solid  Stroke = 1
	Dashed Stroke = 2
	Dotted Stroke = 4
)

func (p *Picture) style(ink livery.Ink, ground canvas.Colour) canvas.Style {
	style := canvas.Style{Fg: ink.On(p.f.Theme, p.board), Bg: ground}
	if ink == livery.FaintInk && !p.f.Theme.Rich() {
		style.Attr = canvas.Faint
	}
	return style
}

// Line draws from one point to another.
func (p *Picture) Line(from, to view.Point, ink livery.Ink, stroke Stroke) {
	p.trace(from, to, func(c *cell, x, y, step int) {
		if top, _ := c.extremes(); step%int(stroke) != 0 || top.layer == offBoard {
			return
		}
		if c.dotInk != ink {
			c.dots, c.dotInk = 0, ink
		}
		c.dots |= canvas.Dot(x, y)
	})
}

// Outline draws round a shape.
func (p *Picture) Outline(outline []view.Point, ink livery.Ink, stroke Stroke) {
	for i, corner := range outline {
		p.Line(corner, outline[(i+1)%len(outline)], ink, stroke)
	}
}

// Shade tints the ground inside an outline, where there are the colours for it.
func (p *Picture) Shade(outline []view.Point, ink livery.Ink, percent int) {
	tint := p.style(ink, 0).Fg
	p.fill(outline, func(_ *cell, px *pixel) { px.colour = px.colour.Mix(tint, percent) })
}

// Note writes a few characters as near to a point as there is room.
func (p *Picture) Note(at view.Point, words string, ink livery.Ink) {
	style := p.style(ink, p.paint(0x14170f, 0xfdfaf0))
	style.Attr |= canvas.Bold
	p.notes = append(p.notes, note{at: at, words: words, style: style, aside: true})
}

// Arcs shows the four arcs of a piece, and in its front arc the reach of its charge and its shot.
// Whichever this phase has is shaded. Pieces on a grid have none.
func (p *Picture) Arcs(study *view.Study) {
	const stub = 5 * view.Inch
	if p.board.Grid != view.OpenTable {
		return
	}
	facing := Bearing(study.Corners[3], study.Corners[0])
	for i, corner := range study.Corners {
		end := Offset(view.Pose{At: corner, Facing: Bearing(corner, study.ArcLines[i])}, 0, stub)
		p.Line(corner, end, livery.FaintInk, Dashed)
	}
	shaded := study.Charge
	if p.board.Phase == view.ShootPhase {
		shaded = study.Range
	}
	for _, reach := range slices.Compact([]view.Length{study.Range, study.Charge}) {
		rim := rim(study, facing, reach)
		if len(rim) == 0 {
			continue
		}
		fan := slices.Concat(study.Corners[:1], rim, study.Corners[1:2])
		if reach == shaded && p.f.Theme.Rich() {
			p.Shade(fan, livery.PlainInk, 13)
			continue
		}
		for i := range fan[1:] {
			p.Line(fan[i], fan[i+1], livery.FaintInk, Dotted)
		}
	}
}

// rim gives the points at a reach from the leader point, across the front arc from left to right.
func rim(study *view.Study, facing view.Angle, reach view.Length) []view.Point {
	var points []view.Point
	leader, half := view.Pose{At: study.Leader, Facing: facing}, Distance(study.Leader, study.Corners[0])
	for turn := -90 * view.Degree; turn <= 90*view.Degree && reach > 0; turn += 3 * view.Degree {
		point := Offset(view.Pose{At: study.Leader, Facing: facing + turn}, 0, reach)
		if right, ahead := Relative(leader, point); max(right, -right) <= half+ahead+view.Inch/10 {
			points = append(points, point)
		}
	}
	return points
}
