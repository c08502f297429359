package ink

import (
	"cmp"
	"image"
	"image/color"
	"image/gif"
	"io"
	"slices"
)

// A Reel is drawings of one size, to be shown in turn.
type Reel struct {
	Count int
	Draw  func(n int) *Drawing
	// Delay is in hundredths of a second.
	Delay func(n int) int
	// Samples have between them all the colours that the reel needs.
	Samples []*Drawing
}

// GIF writes a reel. One palette serves throughout, with no dithering, so nothing
// flickers; and each frame has only the pixels that changed.
func (r Reel) GIF(w io.Writer, width int) error {
	var painter painter
	inks := newPalette(&painter, r.Samples, width)
	film := gif.GIF{Config: image.Config{ColorModel: inks.colours, Width: painter.page.Dx(), Height: painter.page.Dy()}}
	shown := image.NewPaletted(painter.page, inks.colours)
	for n := range r.Count {
		film.Image = append(film.Image, inks.change(shown, painter.paint(r.Draw(n), width)))
		film.Delay, film.Disposal = append(film.Delay, r.Delay(n)), append(film.Disposal, gif.DisposalNone)
	}
	return gif.EncodeAll(w, &film)
}

// A palette's first colour is clear. A shade is a colour cut to six bits of each primary.
type palette struct {
	colours color.Palette
	nearest [1 << 18]uint8 // by shade; 0 until it is asked for
}

func shadeOf(pixel []uint8) int { return int(pixel[0]>>2)<<12 | int(pixel[1]>>2)<<6 | int(pixel[2]>>2) }

func colourOf(shade int) color.RGBA {
	return color.RGBA{uint8(shade>>12<<2 | 2), uint8(shade>>6<<2 | 2), uint8(shade<<2 | 2), 0xff}
}

// newPalette takes the commonest shade, and then always the one that is worst served: far from any so far, and much used.
func newPalette(painter *painter, samples []*Drawing, width int) *palette {
	type use struct{ shade, count, distance int }
	counts := make([]int, 1<<18)
	for _, sample := range samples {
		for pixels := painter.paint(sample, width).Pix; len(pixels) > 0; pixels = pixels[4:] {
			counts[shadeOf(pixels)]++
		}
	}
	var uses []use
	for shade, count := range counts {
		if count > 0 {
			uses = append(uses, use{shade, count, 1 << 20})
		}
	}
	p := &palette{colours: color.Palette{color.RGBA{}}}
	for len(p.colours) < 256 {
		worst := slices.MaxFunc(uses, func(a, b use) int {
			return cmp.Compare(int64(a.count)*int64(a.distance), int64(b.count)*int64(b.distance))
		})
		chosen := colourOf(worst.shade)
		p.colours = append(p.colours, chosen)
		for i := range uses {
			c := colourOf(uses[i].shade)
			red, green, blue := int(c.R)-int(chosen.R), int(c.G)-int(chosen.G), int(c.B)-int(chosen.B)
			uses[i].distance = min(uses[i].distance, red*red+green*green+blue*blue)
		}
	}
	return p
}

// change brings what is shown up to a new page, and gives the patch that does so.
func (p *palette) change(shown *image.Paletted, page *image.RGBA) *image.Paletted {
	patch := image.NewPaletted(shown.Rect, p.colours)
	var changed image.Rectangle
	for i, old := range shown.Pix {
		shade := shadeOf(page.Pix[4*i:])
		if p.nearest[shade] == 0 {
			p.nearest[shade] = uint8(1 + p.colours[1:].Index(colourOf(shade)))
		}
		if index := p.nearest[shade]; index != old {
			x, y := i%shown.Stride, i/shown.Stride
			shown.Pix[i], patch.Pix[i], changed = index, index, changed.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	if changed.Empty() {
		changed = image.Rect(0, 0, 1, 1)
	}
	return patch.SubImage(changed).(*image.Paletted)
}
