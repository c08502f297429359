package tabletop

import (
	"cmp"
	"image"

	"triban/campaign/view"
	"triban/tui/internal/canvas"
	"triban/tui/internal/livery"
	"triban/tui/internal/text"
)

const hexColumns = 13

// hexSizes are the cells that a hex may take. Each width is even, so that every other row can start half a hex in.
var hexSizes = [...]image.Point{{12, 6}, {10, 5}, {8, 4}, {6, 3}, {4, 2}, {4, 1}, {2, 1}}

// hexSize is the largest at which the whole board fits, or else the smallest.
func hexSize(cols, rows int) (size image.Point) {
	for _, size = range hexSizes {
		if size.X*hexColumns <= cols && size.Y*view.HexRows <= rows {
			break
		}
	}
	return size
}

// HexRoom gives the cells that a board of hexes takes, out of so many.
func HexRoom(cols, rows int) (w, h int) {
	size := hexSize(cols, rows)
	return size.X * hexColumns, size.Y * view.HexRows
}

// fitHexes gives each hex a whole number of cells. The board is always shown whole.
func (l Lens) fitHexes() Lens {
	first, above := view.HexOn(0, 0).Centre()[1], view.HexOn(1, 1).Centre()[1]
	w, h := HexRoom(l.cols, l.rows)
	l.hex = hexSize(l.cols, l.rows)
	l.across, l.down = float64(view.HexWidth)/float64(l.hex.X), float64(above-first)/float64(l.hex.Y)
	l.left, l.top = float64((w-l.cols)/2), float64(first)/l.down-float64(l.hex.Y)/2+float64((h-l.rows)/2)
	return l
}

// block is the cells of a hex, its points aside.
func (l Lens) block(h view.Hex) image.Rectangle {
	x, y := l.place(h.Centre())
	corner := image.Pt(nearest(x-float64(l.hex.X)/2), nearest(y-float64(l.hex.Y)/2))
	return image.Rectangle{corner, corner.Add(l.hex)}
}

// Beside is the next hex right or up, as the screen has them, or the same one at the edge. Going up and down keeps to a column.
func (l Lens) Beside(h view.Hex, right, up int) view.Hex {
	if l.turned {
		right, up = -right, -up
	}
	row, x := h.Place()
	lean := (1 - 2*(row%2)) * up * up
	for _, along := range []int{2*right + lean, 2*right - lean} {
		if next := view.HexOn(row+up, x+along); next != 0 {
			return next
		}
	}
	return h
}

// fillHex visits the pixels of a hex, which is a brick where it is too small to have points.
func (p *Picture) fillHex(h view.Hex, visit func(*cell, *pixel)) {
	if p.hex.Y > 2 {
		p.fill(h.Outline(), visit)
		return
	}
	p.eachCell(p.block(h), func(c *cell, _ image.Point) {
		for i := range c.pixels {
			visit(c, &c.pixels[i])
		}
	})
}

func (p *Picture) eachCell(block image.Rectangle, visit func(*cell, image.Point)) {
	for y := block.Min.Y; y < block.Max.Y; y++ {
		for x := block.Min.X; x < block.Max.X; x++ {
			if c := p.cell(x, y); c != nil {
				visit(c, image.Pt(x, y))
			}
		}
	}
}

var (
	meadow = cover{"·", 0x37492e, 0xc5d6a2, -1}
	ford   = cover{"~", 0x5f7372, 0xdfe3cf, 6}
)

// layHexes lays the ground, and the two lines that part the sections.
func (p *Picture) layHexes() {
	p.pins, p.held = map[view.Hex]pin{}, holders(p.board)
	looks := map[view.Hex]cover{}
	for i := range p.board.Features {
		looks[view.HexAt(middle(p.board.Features[i].Outline))] = coverOn(p.board, &p.board.Features[i])
	}
	for h := view.Hex(1); h <= view.Hexes; h++ {
		if look, covered := looks[h]; covered {
			p.layHex(h, look)
		} else {
			p.layHex(h, meadow)
		}
	}
	for _, x := range sectionLines {
		p.Line(view.Point{x, 0}, view.Point{x, p.board.Depth}, livery.FaintInk, Dashed)
	}
}

var sectionLines = [...]view.Length{4 * view.HexWidth, 9 * view.HexWidth}

// layHex uses three shades, so that no hex matches its neighbour. Without shades an open hex has a dot.
func (p *Picture) layHex(h view.Hex, look cover) {
	_, x := h.Place()
	shades := [...]int{0, 5, -12}
	if p.f.Theme.Light {
		shades = [...]int{0, 25, -7}
	}
	colour := p.paint(look.dark, look.light).Shade(shades[x%3])
	p.fillHex(h, func(_ *cell, px *pixel) { *px = pixel{colour: colour, layer: turf} })
	rich, face := p.f.Theme.Rich(), p.face(h)
	p.eachCell(face, func(c *cell, at image.Point) {
		at = at.Sub(face.Min)
		if look == meadow && !rich && at == face.Size().Sub(image.Pt(1, 1)).Div(2) || look != meadow && (!rich || (at.X+at.Y)%2 == 0) {
			c.sign, c.signInk = look.sign, p.f.Theme.Pick(look.dark, look.light, look.basic)
		}
	})
	// This sign stays in sight beside a counter.
	if c := p.cell(face.Max.X, face.Min.Y); c != nil && look != meadow && p.hex.X > 2 && p.held[h] != nil {
		c.sign, c.signInk = look.sign, p.f.Theme.Pick(look.dark, look.light, look.basic)
	}
}

// face is the part of a hex that a counter covers. It leaves a gutter on the right and, in a large hex, a row below.
func (p *Picture) face(h view.Hex) image.Rectangle {
	b := p.block(h)
	switch {
	case p.hex.X >= 8:
		return image.Rect(0, 0, 6, 3).Add(b.Min).Add(image.Pt((p.hex.X-6)/2, (p.hex.Y-3)/2))
	case p.hex.X == 6:
		return image.Rect(1, 0, 5, 2).Add(b.Min)
	}
	b.Max.X = b.Min.X + max(p.hex.X-1, 2)
	return b
}

// A pin is what is said of one hex.
type pin struct {
	sign, words string
	ink         livery.Ink
}

// Pin tints a hex, and marks it. The sign is one character, for the gutter beside a counter.
// The words show on an empty hex, and below a counter where there is room. A hex keeps its last pin.
func (p *Picture) Pin(h view.Hex, sign, words string, ink livery.Ink) {
	if h != 0 {
		p.pins[h] = pin{sign, words, ink}
	}
}

func (p *Picture) tintPins() {
	for h, pin := range p.pins {
		tint, percent := p.style(pin.ink, 0).Fg, 45
		if pin.ink == livery.PlainInk || pin.ink == livery.FaintInk {
			tint, percent = canvas.RGB(0xffffff), 20
		}
		if p.f.Theme.Light {
			percent = 55
		}
		p.fillHex(h, func(_ *cell, px *pixel) { px.colour = px.colour.Mix(tint, percent) })
		if face := p.face(h); pin.words != "" {
			face.Min.Y += (face.Dy() - 1) / 2
			face.Max.Y = face.Min.Y + 1
			p.eachCell(face, func(c *cell, _ image.Point) { c.sign = "" })
		}
	}
}

func (p *Picture) writePin(h view.Hex, pin pin, occupied bool) {
	face := p.face(h)
	write := func(x, y int, words string) {
		if c := p.cell(x, y); c != nil {
			style := p.style(pin.ink, 0)
			if ground := c.pixels[0].colour; p.f.Theme.Rich() {
				style = canvas.Style{Fg: ground.Ink(), Bg: ground}
			}
			p.f.Write(x, y, words, style)
		}
	}
	centred := face.Min.X + max(face.Dx()-text.Width(pin.words), 0)/2
	switch {
	case !occupied && p.hex.X == 2:
		write(face.Min.X, face.Min.Y, cmp.Or(pin.sign, "+"))
	case !occupied:
		write(centred, face.Min.Y+(face.Dy()-1)/2, pin.words)
	case p.hex.Y > 2:
		write(centred, face.Max.Y, pin.words)
	}
	if p.hex.X > 2 && (occupied || p.hex.Y > 1) {
		write(face.Max.X, face.Max.Y-1, pin.sign)
	}
}

// nameSections writes their names under the board, as the side at the bottom has them, if there is a row to spare.
func (p *Picture) nameSections() {
	w, h := HexRoom(p.cols, p.rows)
	y := (p.rows-h)/2 + h + min(p.hex.Y/3, 1)
	for i, name := range [...]string{"left", "centre", "right"} {
		p.f.Print((p.cols-w)/2+w*(4+9*i)/(2*hexColumns)-len(name)/2, y, text.Dim(name))
	}
}
