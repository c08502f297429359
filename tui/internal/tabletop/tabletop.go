// Package tabletop draws a battle's board to scale, with the attacker at the bottom.
package tabletop

import (
	"fmt"
	"math"

	"triban/campaign/view"
	"triban/data"
	"triban/tui/internal/canvas"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// Each side has a sign as well as a colour, which is one of the realms'.
var sideSigns = [...]string{"▲", "▼", "◀", "▶"}

// Swatch is a side's sign in its colour.
func Swatch(side int) text.Span {
	return text.Span{Text: sideSigns[side%len(sideSigns)] + " ", Tone: text.RealmTone + text.Tone(side)}
}

// Title names a battle for its place and kind.
func Title(setup view.Setup) string {
	switch setup.Objective {
	case view.Plunder:
		return "The raid on " + setup.Place
	case view.Storm:
		return "The storming of " + setup.Place
	}
	return "The battle of " + setup.Place
}

// Rows is how many rows a board takes when it is drawn that many cells wide.
func Rows(board view.Board, width int) int {
	return (width*int(board.Depth)/max(int(board.Width), 1) + 1) / 2
}

// Caption gives the round, the score and the aim.
func Caption(board view.Board) []text.Line {
	stage := fmt.Sprintf("Round %d", board.Round)
	switch {
	case board.Phase == view.OverPhase:
		stage = "At the end, after " + text.Count(board.Round, "round")
	case board.Round == 0:
		stage = "Deployment"
	}
	lines := []text.Line{{text.Heading(stage), text.Dim(" · " + text.Dotted(string(board.Weather), "× routed"))}}
	for i, side := range board.Sides {
		lines = append(lines, text.Line{Swatch(i), text.Plain(side.Name), text.Dim(fmt.Sprintf(" scores %d", side.Score))})
	}
	return append(lines, text.Line{text.Dim(board.Aim)})
}

type picture struct {
	f     ui.Frame
	board view.Board
	// scale is the length that one pixel covers.
	scale float64
}

// Draw shows the board as large as fits in the frame.
func Draw(f ui.Frame, board view.Board) {
	if f.W == 0 || f.H == 0 || board.Width <= 0 || board.Depth <= 0 {
		return
	}
	scale := max(float64(board.Width)/float64(f.W), float64(board.Depth)/float64(2*f.H))
	w, h := int(float64(board.Width)/scale+0.5), int(float64(board.Depth)/scale/2+0.5)
	p := picture{f.Part((f.W-w)/2, 0, w, h), board, scale}
	p.f.Paint(p.pixel)
	if !f.Theme.Rich() {
		p.hatch()
	}
	for _, presence := range []view.Presence{view.Removed, view.OnBoard} {
		for _, piece := range board.Pieces {
			if piece.Presence == presence {
				p.mark(piece)
			}
		}
	}
}

// spot is the point of the board in the middle of a pixel.
func (p picture) spot(x, y int) (float64, float64) {
	return (float64(x) + 0.5) * p.scale, float64(p.board.Depth) - (float64(y)+0.5)*p.scale
}

func (p picture) pixel(px, py int) canvas.Colour {
	x, y := p.spot(px, py)
	for i := range p.board.Pieces {
		piece := &p.board.Pieces[i]
		if on, front := p.covers(piece, x, y); on {
			return p.pieceColour(piece, front)
		}
	}
	if !p.f.Theme.Rich() {
		return 0
	}
	colour := p.f.Theme.Pick(0x3f5533, 0xb4c88e, 0)
	for i := range p.board.Features {
		if feature := &p.board.Features[i]; p.touches(feature, x, y) {
			colour = colour.Mix(featureColour(feature), 80)
		}
	}
	for _, zone := range p.board.Zones {
		if zone.Prize > 0 && inside(zone.Outline, x, y) {
			colour = colour.Mix(canvas.RGB(0xf0d060), 25)
		}
	}
	return colour
}

func (p picture) pieceColour(piece *view.Piece, front bool) canvas.Colour {
	colour := p.f.Theme.Realm(piece.Side)
	switch {
	case p.f.Theme.Depth == canvas.NoColour:
		return canvas.Basic(7)
	case front:
		return colour.Shade(30)
	}
	return colour.Shade(-15)
}

// covers reports whether a point is on a piece's base, and whether along its front.
func (p picture) covers(piece *view.Piece, x, y float64) (on, front bool) {
	dx, dy := x-float64(piece.Pose.At[0]), y-float64(piece.Pose.At[1])
	width, depth := max(float64(piece.Width), p.scale), max(float64(piece.Depth), p.scale)
	if piece.Presence != view.OnBoard || math.Abs(dx) > width+depth || math.Abs(dy) > width+depth {
		return false, false
	}
	sin, cos := math.Sincos(float64(piece.Pose.Facing) / float64(180*view.Degree) * math.Pi)
	ahead, aside := dx*sin+dy*cos, dx*cos-dy*sin
	return math.Abs(ahead) <= depth/2 && math.Abs(aside) <= width/2, ahead > depth/2-p.scale
}

// touches looks at more of a pixel for an obstacle, which may be thinner than one.
func (p picture) touches(feature *view.Feature, x, y float64) bool {
	if inside(feature.Outline, x, y) {
		return true
	}
	third := p.scale / 3
	return feature.Kind == data.Obstacle && (inside(feature.Outline, x-third, y-third) || inside(feature.Outline, x+third, y+third))
}

func inside(outline []view.Point, x, y float64) bool {
	in := false
	for i, a := range outline {
		b := outline[(i+1)%len(outline)]
		ax, ay, bx, by := float64(a[0]), float64(a[1]), float64(b[0]), float64(b[1])
		if (ay > y) != (by > y) && x < ax+(y-ay)*(bx-ax)/(by-ay) {
			in = !in
		}
	}
	return in
}

var featureColours = map[string]uint32{
	"wood": 0x1d3a22, "marsh": 0x4b7f73, "river": 0x3f76a6, "field": 0xa89c4e, "scrub": 0x6f7a3e, "dunes": 0xcdb87e,
	"rocks": 0x7e7d76, "crag": 0x5c5955, "houses": 0x7c5238, "barn": 0x8d5c34, "tents": 0xd8cfb8, "hedge": 0x1f3d1f,
	"wall": 0xb9b5aa, "hill": 0x94935a, "road": 0xa08e68,
}

func featureColour(feature *view.Feature) canvas.Colour {
	if colour, ok := featureColours[feature.Name]; ok && !feature.Breached {
		return canvas.RGB(colour)
	}
	return canvas.RGB(featureColours["rocks"])
}

// hatch shows the ground in signs, where there are too few colours to paint it.
func (p picture) hatch() {
	signs := map[data.TerrainKind]string{data.Blocking: "#", data.Difficult: ":", data.Obstacle: "=", data.Hill: "^"}
	for py := range p.f.H {
		for px := range p.f.W {
			x, y := p.spot(px, 2*py)
			for i := range p.board.Features {
				if feature := &p.board.Features[i]; p.touches(feature, x, y) && p.pixel(px, 2*py) == 0 && p.pixel(px, 2*py+1) == 0 {
					p.f.Print(px, py, text.Dim(signs[feature.Kind]))
				}
			}
		}
	}
}

// mark puts a cross where a piece was routed, and its side's sign on one that stands.
func (p picture) mark(piece view.Piece) {
	x, y := int(float64(piece.Pose.At[0])/p.scale), int(float64(p.board.Depth-piece.Pose.At[1])/p.scale)/2
	colour, sign := p.f.Theme.Realm(piece.Side), sideSigns[piece.Side%len(sideSigns)]
	if piece.Character != 0 {
		sign = "★"
	}
	switch {
	case piece.Presence == view.Removed:
		p.f.Write(x, y, "×", canvas.Style{Fg: colour, Attr: canvas.Bold})
	case p.f.Theme.Depth == canvas.NoColour:
		p.f.Write(x, y, sideSigns[piece.Side%len(sideSigns)], canvas.Style{Attr: canvas.Reverse})
	default:
		p.f.Write(x, y, sign, canvas.Style{Fg: colour.Ink(), Bg: colour.Shade(-15)})
	}
}
