package canvas

// A Colour is the terminal's own (the zero value), one of its sixteen, or RGB.
type Colour uint32

const (
	basicFlag Colour = 1 << 24
	rgbFlag   Colour = 1 << 25
)

// RGB makes a colour from 0xRRGGBB.
func RGB(hex uint32) Colour { return rgbFlag | Colour(hex&0xffffff) }

// Basic is one of the terminal's sixteen colours.
func Basic(n int) Colour { return basicFlag | Colour(n&15) }

func (c Colour) parts() (r, g, b int) { return int(c >> 16 & 255), int(c >> 8 & 255), int(c & 255) }

// Mix moves c a percentage of the way to another colour. Only RGB colours mix.
func (c Colour) Mix(to Colour, percent int) Colour {
	if c&to&rgbFlag == 0 {
		return c
	}
	r, g, b := c.parts()
	tr, tg, tb := to.parts()
	part := func(from, to int) uint32 { return uint32(from + (to-from)*percent/100) }
	return RGB(part(r, tr)<<16 | part(g, tg)<<8 | part(b, tb))
}

// Shade lightens c by a percentage, or darkens it by a negative one.
func (c Colour) Shade(percent int) Colour {
	if percent < 0 {
		return c.Mix(RGB(0), -percent)
	}
	return c.Mix(RGB(0xffffff), percent)
}

// Ink is a colour for text that reads well on c.
func (c Colour) Ink() Colour {
	const darkBasics = 1<<0 | 1<<1 | 1<<4 | 1<<5 | 1<<8
	r, g, b := c.parts()
	switch {
	case c == 0:
		return 0
	case c&basicFlag != 0 && darkBasics>>(c&15)&1 != 0:
		return Basic(15)
	case c&basicFlag != 0:
		return Basic(0)
	case 299*r+587*g+114*b < 118_000:
		return RGB(0xf6f1e4)
	}
	return RGB(0x17130e)
}

// Attr is a set of text attributes.
type Attr uint8

// The attributes.
const (
	Bold Attr = 1 << iota
	Faint
	Reverse
	Underline
)

// A Style is how a cell looks.
type Style struct {
	Fg, Bg Colour
	Attr   Attr
}

// Solid is text on a colour, or reversed where there is none.
func Solid(colour Colour) Style {
	if colour == 0 {
		return Style{Attr: Reverse | Bold}
	}
	return Style{Fg: colour.Ink(), Bg: colour, Attr: Bold}
}
