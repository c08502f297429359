package canvas

import (
	"strconv"

	"github.com/charmbracelet/x/ansi"
)

// Depth is how many colours a terminal shows.
type Depth int

// The depths.
const (
	NoColour Depth = iota
	Colours16
	Colours256
	TrueColour
)

// Render gives the canvas as lines for a terminal, each exactly W cells wide.
func (c Canvas) Render(depth Depth) string {
	p := printer{depth: depth, out: make([]byte, 0, c.W*c.H*16)}
	for y := range c.H {
		if y > 0 {
			p.out = append(p.out, '\n')
		}
		start, _ := c.index(0, y)
		for _, at := range c.cells[start : start+c.W] {
			p.print(at)
		}
		p.change(Style{})
	}
	return string(p.out)
}

type printer struct {
	depth Depth
	out   []byte
	style Style
}

func (p *printer) print(at cell) {
	if at.glyph == "" {
		return
	}
	if p.depth == NoColour {
		if at.glyph == upperHalf && at.Bg != 0 {
			at.glyph = "█"
		}
		at.Fg, at.Bg = 0, 0
	} else if at.glyph == upperHalf && at.Fg == at.Bg {
		at.glyph, at.Fg = " ", p.style.Fg
	}
	p.change(at.Style)
	p.out = append(p.out, at.glyph...)
}

func (p *printer) change(to Style) {
	if to == p.style {
		return
	}
	p.out = append(p.out, "\x1b["...)
	if to.Attr != p.style.Attr || to == (Style{}) {
		p.style = Style{}
		p.codes(0)
		for bit, code := range [...]int{1, 2, 7, 4} {
			if to.Attr>>bit&1 != 0 {
				p.codes(code)
			}
		}
	}
	if to.Fg != p.style.Fg {
		p.colour(30, to.Fg)
	}
	if to.Bg != p.style.Bg {
		p.colour(40, to.Bg)
	}
	p.out[len(p.out)-1], p.style = 'm', to
}

// colour writes the codes for a colour. The base is 30 for ink and 40 for ground.
func (p *printer) colour(base int, c Colour) {
	switch {
	case c == 0:
		p.codes(base + 9)
	case c&basicFlag != 0:
		p.basic(base, int(c&15))
	case p.depth == TrueColour:
		r, g, b := c.parts()
		p.codes(base+8, 2, r, g, b)
	case p.depth == Colours256:
		p.codes(base+8, 5, nearest256(c))
	default:
		p.basic(base, int(ansi.Convert16(ansi.IndexedColor(nearest256(c)))))
	}
}

func (p *printer) basic(base, n int) { p.codes(base + n%8 + n/8*60) }

// nearest256 is the closer of the colour cube's and the grey ramp's best
// matches. Plain distance keeps dark greys grey, where ansi.Convert256 tints them.
func nearest256(c Colour) int {
	r, g, b := c.parts()
	step := func(v int) int { return max((v-35)/40, min(v/48, 1)) }
	level := func(v int) int { return min(step(v), 1)*55 + 40*step(v) }
	distance := func(tr, tg, tb int) int { return (r-tr)*(r-tr) + (g-tg)*(g-tg) + (b-tb)*(b-tb) }
	shade := min(max((r+g+b)/3-3, 0)/10, 23)
	if grey := 8 + 10*shade; distance(grey, grey, grey) < distance(level(r), level(g), level(b)) {
		return 232 + shade
	}
	return 16 + 36*step(r) + 6*step(g) + step(b)
}

func (p *printer) codes(codes ...int) {
	for _, code := range codes {
		p.out = append(strconv.AppendInt(p.out, int64(code), 10), ';')
	}
}
