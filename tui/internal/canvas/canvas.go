// Package canvas is a grid of terminal cells. Nothing drawn on it can overflow
// its edge, split a wide character or send the terminal a command.
package canvas

import (
	"image"

	"triban/tui/internal/text"
)

// A cell with no glyph is the right half of a wide one.
type cell struct {
	glyph string
	Style
}

const upperHalf, lowerHalf = "▀", "▄"

// A Canvas is a window on a grid. Its coordinates start at its own corner.
type Canvas struct {
	W, H   int
	origin image.Point
	stride int
	cells  []cell
}

// New makes a blank canvas.
func New(w, h int) Canvas {
	w, h = max(w, 0), max(h, 0)
	c := Canvas{W: w, H: h, stride: w, cells: make([]cell, w*h)}
	for i := range c.cells {
		c.cells[i].glyph = " "
	}
	return c
}

// Part is a window on some of the canvas, cut to fit inside it.
func (c Canvas) Part(x, y, w, h int) Canvas {
	r := image.Rect(x, y, x+max(w, 0), y+max(h, 0)).Intersect(image.Rect(0, 0, c.W, c.H))
	c.W, c.H, c.origin = r.Dx(), r.Dy(), c.origin.Add(r.Min)
	return c
}

// Bounds is where the window lies on the whole grid.
func (c Canvas) Bounds() image.Rectangle { return image.Rect(0, 0, c.W, c.H).Add(c.origin) }

func (c Canvas) index(x, y int) (int, bool) {
	return (c.origin.Y+y)*c.stride + c.origin.X + x, x >= 0 && y >= 0 && x < c.W && y < c.H
}

// put writes one cell, and blanks what is left of a wide glyph that it cuts.
func (c Canvas) put(i int, next cell) {
	if c.cells[i].glyph == "" {
		c.cells[i-1].glyph = " "
	}
	if i+1 < len(c.cells) && c.cells[i+1].glyph == "" {
		c.cells[i+1].glyph = " "
	}
	c.cells[i] = next
}

// Ground is the colour behind a cell: for two pixels, their mean.
func (c Canvas) Ground(x, y int) Colour {
	i, ok := c.index(x, y)
	if !ok {
		return 0
	}
	at := c.cells[i]
	if at.glyph == upperHalf && at.Bg != 0 {
		return at.Bg.Mix(at.Fg, 50)
	}
	return at.Bg
}

// Write draws s from a cell, and returns the column after it. A style with no
// background keeps the one that is there.
func (c Canvas) Write(x, y int, s string, style Style) int {
	for glyph, width := range text.Glyphs(s) {
		if x+width > c.W {
			break
		}
		if i, ok := c.index(x, y); ok {
			look := style
			if look.Bg == 0 {
				look.Bg = c.Ground(x, y)
			}
			c.put(i, cell{glyph, look})
			if width == 2 {
				c.put(i+1, cell{"", look})
			}
		}
		x += width
	}
	return x
}

// Fill covers the canvas with a narrow glyph.
func (c Canvas) Fill(glyph string, style Style) {
	for y := range c.H {
		for x := range c.W {
			i, _ := c.index(x, y)
			c.put(i, cell{glyph, style})
		}
	}
}

// Restyle changes the look of every cell, and keeps the glyphs.
func (c Canvas) Restyle(change func(Style) Style) {
	for y := range c.H {
		for x := range c.W {
			i, _ := c.index(x, y)
			c.cells[i].Style = change(c.cells[i].Style)
		}
	}
}

// Paint covers the canvas with square pixels, W across and 2H down. A pixel of
// the zero colour is left empty. On a terminal with no colour, any other is ink.
func (c Canvas) Paint(pixel func(x, y int) Colour) {
	for y := range c.H {
		for x := range c.W {
			i, _ := c.index(x, y)
			c.put(i, halves(pixel(x, 2*y), pixel(x, 2*y+1)))
		}
	}
}

func halves(top, bottom Colour) cell {
	switch top {
	case bottom:
		if top == 0 {
			return cell{glyph: " "}
		}
	case 0:
		return cell{lowerHalf, Style{Fg: bottom}}
	}
	return cell{upperHalf, Style{Fg: top, Bg: bottom}}
}

// Braille is the glyph of some dots. Dot gives each of the eight that a cell has, two across and four down.
func Braille(dots rune) string { return string('⠀' + dots) }
func Dot(x, y int) rune {
	return [4][2]rune{{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}}[y&3][x&1]
}
