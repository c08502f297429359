package paint

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"

	"triban/world/internal/grid"
)

const (
	mostPixels = 25_000_000
	// workingPixels is about the most that are looked at. A larger picture is sampled.
	workingPixels = 2_000_000
)

// A colour is 0xRRGGBB, or transparent.
type colour int32

const transparent colour = 1 << 24

func (c colour) channels() (r, g, b int) {
	return int(c >> 16 & 0xff), int(c >> 8 & 0xff), int(c & 0xff)
}

// from is the greatest difference in any channel.
func (c colour) from(other colour) int {
	if c == other || c == transparent || other == transparent {
		return 255 * min(1, grid.Abs(int(c-other)))
	}
	r, g, b := c.channels()
	x, y, z := other.channels()
	return max(grid.Abs(r-x), grid.Abs(g-y), grid.Abs(b-z))
}

func (c colour) isBlack() bool { return c.from(0) < 64 }
func (c colour) isWhite() bool { return c.from(0xffffff) < 20 }

func (c colour) isBlue() bool {
	r, g, b := c.channels()
	return b > r+24 && b+8 >= g && g+24 >= r
}

func (c colour) String() string {
	if c == transparent {
		return "transparent"
	}
	return fmt.Sprintf("#%06x", int32(c))
}

type picture struct {
	grid.Grid
	colours []colour
}

// decode measures a PNG before it unpacks it.
func decode(content []byte) (picture, error) {
	size, err := png.DecodeConfig(bytes.NewReader(content))
	if err != nil {
		return picture{}, damaged(err)
	}
	if int64(size.Width)*int64(size.Height) > mostPixels {
		return picture{}, fmt.Errorf("the picture is %d by %d pixels, and the limit is 25 million: scale it down to about 2,000 across", size.Width, size.Height)
	}
	source, err := png.Decode(bytes.NewReader(content))
	if err != nil {
		return picture{}, damaged(err)
	}
	return sample(source), nil
}

func damaged(err error) error {
	if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, png.FormatError("not enough pixel data")) {
		return errors.New("the picture is cut short: save it again as a PNG")
	}
	return fmt.Errorf("the picture is damaged (%w): save it again as a PNG", err)
}

func sample(source image.Image) picture {
	size := source.Bounds().Size()
	stride := 1 + grid.Sqrt(size.X*size.Y/workingPixels)
	p := picture{Grid: grid.Grid{W: (size.X + stride - 1) / stride, H: (size.Y + stride - 1) / stride}}
	p.colours = make([]colour, 0, p.Len())
	exact, _ := source.(image.RGBA64Image) // all that png gives
	for y := range p.H {
		for x := range p.W {
			p.colours = append(p.colours, colourOf(exact.RGBA64At(x*stride, y*stride)))
		}
	}
	return p
}

// colourOf takes thin paint at full strength, and the thinnest as none.
func colourOf(c color.RGBA64) colour {
	if c.A < 0x4000 {
		return transparent
	}
	full := func(channel uint16) colour { return colour(min(0xffff, uint32(channel)*0xffff/uint32(c.A)) >> 8) }
	return full(c.R)<<16 | full(c.G)<<8 | full(c.B)
}
