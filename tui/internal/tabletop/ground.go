package tabletop

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"triban/campaign/view"
	"triban/data"
	"triban/tui/internal/canvas"
	"triban/tui/internal/livery"
	"triban/tui/internal/squares"
	"triban/tui/internal/text"
)

// A cover is how one sort of terrain looks.
type cover struct {
	sign        string
	dark, light uint32
	basic       int
}

var covers = map[string]cover{
	"wood":   {"♣", 0x1c3820, 0x7fa76a, 2},
	"marsh":  {"\"", 0x33574f, 0x9cc2b0, 6},
	"river":  {"≈", 0x2c5578, 0x94bfe0, 6},
	"field":  {"/", 0x6b6634, 0xe0d48a, 3},
	"scrub":  {",", 0x4e5630, 0xb9bd80, 2},
	"dunes":  {"^", 0x7d7049, 0xead9a6, 3},
	"hill":   {"^", 0x5e6238, 0xd3c796, 3},
	"rocks":  {"#", 0x5e5d59, 0xa3a19a, -1},
	"crag":   {"#", 0x484644, 0x8c8984, -1},
	"houses": {"⌂", 0x664530, 0xbf9774, -1},
	"barn":   {"⌂", 0x73502f, 0xc99f6c, -1},
	"tents":  {"∆", 0x7e786a, 0xf0e9d6, -1},
	"hedge":  {"=", 0x14290f, 0x4f7d43, 2},
	"wall":   {"≡", 0x9a968c, 0x7b776e, -1},
	"road":   {"·", 0x5c5540, 0xdccfae, -1},
}

// standIns are the looks of terrain whose name is the player's own.
var standIns = map[data.TerrainKind]string{data.Blocking: "rocks", data.Difficult: "scrub", data.Obstacle: "wall", data.Hill: "hill"}

func coverOn(board *view.Board, feature *view.Feature) cover {
	if board.Grid == view.HexGrid && feature.Name == "ford" {
		return ford
	}
	if feature.Breached {
		return cover{":", 0x55534c, 0xc4c0b4, -1}
	}
	if c, ok := covers[feature.Name]; ok {
		return c
	}
	return covers[cmp.Or(standIns[feature.Kind], "road")]
}

// Legend gives the sign of each sort of terrain on a board.
func Legend(board view.Board) text.Line {
	if board.Grid == view.SquareGrid {
		return squares.Legend(&board)
	}
	var line text.Line
	for i := range board.Features {
		feature := &board.Features[i]
		if name := text.Dim(" " + featureName(feature) + "  "); !slices.Contains(line, name) {
			line = append(line, text.Plain(coverOn(&board, feature).sign), name)
		}
	}
	return line
}

func featureName(feature *view.Feature) string {
	if feature.Breached {
		return "breach"
	}
	return cmp.Or(feature.Name, string(feature.Kind))
}

// GroundAt names what lies at a point, such as "wood (difficult, height 4)".
func GroundAt(board *view.Board, p view.Point) string {
	var names []string
	for i := range board.Features {
		if feature := &board.Features[i]; inside(feature.Outline, p) {
			names = append(names, fmt.Sprintf("%s (%s, height %d)", featureName(feature), feature.Kind, feature.Height))
		}
	}
	for _, zone := range board.Zones {
		if zone.Prize > 0 && inside(zone.Outline, p) {
			names = append(names, fmt.Sprintf("%s (worth %d)", zone.Name, zone.Prize))
		}
	}
	return cmp.Or(strings.Join(names, ", "), "open ground")
}

// paint is a colour for an area, where there are enough to paint with.
func (p *Picture) paint(dark, light uint32) canvas.Colour { return p.f.Theme.Pick(dark, light, -1) }

func (p *Picture) layGround() {
	w, d := p.board.Width, p.board.Depth
	grass := pixel{colour: p.paint(0x37492e, 0xc5d6a2), layer: turf}
	p.fill([]view.Point{{0, 0}, {w, 0}, {w, d}, {0, d}}, func(_ *cell, px *pixel) { *px = grass })
	if inset := p.Across() / 4; !p.f.Theme.Rich() {
		p.Outline([]view.Point{{inset, inset}, {w - inset, inset}, {w - inset, d - inset}, {inset, d - inset}}, livery.FaintInk, Dotted)
	}
	for _, hills := range []bool{true, false} {
		for i := range p.board.Features {
			if feature := &p.board.Features[i]; (feature.Kind == data.Hill) == hills {
				p.layFeature(feature)
			}
		}
	}
	p.thinSigns()
	for _, zone := range p.board.Zones {
		p.layZone(zone)
	}
}

func (p *Picture) layFeature(feature *view.Feature) {
	look := coverOn(p.board, feature)
	lay := func(c *cell, px *pixel) {
		if px.layer == offBoard {
			return
		}
		*px = pixel{colour: p.paint(look.dark, look.light), layer: terrain}
		c.sign, c.signInk = look.sign, p.f.Theme.Pick(look.dark, look.light, look.basic)
	}
	p.fill(feature.Outline, lay)
	// An obstacle may be thinner than a pixel.
	for i, corner := range feature.Outline {
		if feature.Kind == data.Obstacle || feature.Rampart {
			p.trace(corner, feature.Outline[(i+1)%len(feature.Outline)], func(c *cell, x, y, _ int) { lay(c, &c.pixels[y/2*2+x]) })
		}
	}
}

// thinSigns leaves the texture in every other cell, where the colour says the same.
func (p *Picture) thinSigns() {
	for i := range p.cells {
		if p.f.Theme.Rich() && (i%p.cols+i/p.cols)%2 == 1 {
			p.cells[i].sign = ""
		}
	}
}

func (p *Picture) signStyle(c *cell, ground canvas.Colour) canvas.Style {
	if !p.f.Theme.Rich() {
		return canvas.Style{Fg: c.signInk, Attr: canvas.Faint}
	}
	return canvas.Style{Fg: ground.Mix(ground.Ink(), 33), Bg: ground}
}

func (p *Picture) layZone(zone view.Zone) {
	switch {
	case zone.Prize > 0:
		if p.Shade(zone.Outline, livery.ChosenInk, 20); !p.f.Theme.Rich() {
			p.Outline(zone.Outline, livery.ChosenInk, Dotted)
		}
		p.notes = append(p.notes, note{at: middle(zone.Outline), words: "⚑", style: p.style(livery.SideInk(zone.Side), 0)})
	case p.board.Phase == view.DeployPhase:
		if p.Shade(zone.Outline, livery.SideInk(zone.Side), 16); !p.f.Theme.Rich() {
			p.Outline(zone.Outline, livery.SideInk(zone.Side), Dotted)
		}
	}
}
