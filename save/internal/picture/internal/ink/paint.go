package ink

import (
	"image"
	"image/draw"
	"image/png"
	"io"
	"math"

	"golang.org/x/image/vector"
)

// Image paints the drawing so many pixels wide, or with 0 at its own size.
func (d *Drawing) Image(width int) *image.RGBA { return new(painter).paint(d, width) }

// PNG writes what Image gives.
func (d *Drawing) PNG(w io.Writer, width int) error { return png.Encode(w, d.Image(width)) }

// A painter turns drawings of one size into pixels. It remembers the marks of the last, so that the next costs only what is new.
type painter struct {
	scale        float64
	page         image.Rectangle
	raster       vector.Rasterizer
	fresh, stale map[*Mark][]stencil
}

// A stencil is runs of pixels, each covered to some degree by one colour.
type stencil struct {
	colour Colour
	runs   []run
}

type run struct {
	at     int32 // counts pixels from the top left
	length uint16
	cover  uint8
}

// paint gives a new image, so many pixels wide, or with 0 at the drawing's own size.
func (p *painter) paint(d *Drawing, width int) *image.RGBA {
	if width <= 0 {
		width = d.Width
	}
	p.scale = float64(width) / float64(d.Width)
	p.page = image.Rect(0, 0, width, max(int(float64(d.Height)*p.scale), 1))
	p.fresh, p.stale = map[*Mark][]stencil{}, p.fresh
	page := image.NewRGBA(p.page)
	for i := range page.Pix {
		page.Pix[i] = 0xff
	}
	each(d.Marks, func(m *Mark) {
		stencils, known := p.stale[m]
		if !known && !m.Hidden {
			stencils = p.cut(m)
		}
		p.fresh[m] = stencils
		for _, s := range stencils {
			s.print(page.Pix)
		}
	})
	return page
}

func (p *painter) cut(m *Mark) (stencils []stencil) {
	path := m.Path
	if m.Text != nil {
		path = m.Text.outline()
	}
	if path = path.Placed(Point{}, p.scale); len(path) == 0 {
		return nil
	}
	b := path.Bounds().Grown(m.Width*p.scale/2 + 1)
	area := image.Rect(int(math.Floor(b.Min.X)), int(math.Floor(b.Min.Y)), int(b.Max.X)+1, int(b.Max.Y)+1).Intersect(p.page)
	if area.Empty() {
		return nil
	}
	if m.Fill != 0 {
		stencils = append(stencils, p.stencil(m.Fill, area, p.cover(path, area)))
	}
	if m.Stroke == 0 {
		return stencils
	}
	cover := p.cover(stroke(path, m.Width*p.scale, [2]float64{m.Dash[0] * p.scale, m.Dash[1] * p.scale}), area)
	if m.Inside {
		for i, within := range p.cover(path, area) {
			cover[i] = min(cover[i], within)
		}
	}
	if m.Text != nil {
		return append([]stencil{p.stencil(m.Stroke, area, cover)}, stencils...)
	}
	return append(stencils, p.stencil(m.Stroke, area, cover))
}

// cover tells how much of each pixel of an area lies within a shape.
func (p *painter) cover(shape Path, area image.Rectangle) []uint8 {
	p.raster.Reset(area.Dx(), area.Dy())
	p.raster.DrawOp = draw.Src
	left, top := float64(area.Min.X), float64(area.Min.Y)
	for _, ring := range shape {
		p.raster.MoveTo(float32(ring.Points[0].X-left), float32(ring.Points[0].Y-top))
		for _, point := range ring.Points[1:] {
			p.raster.LineTo(float32(point.X-left), float32(point.Y-top))
		}
		p.raster.ClosePath()
	}
	mask := image.NewAlpha(p.raster.Bounds())
	p.raster.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	return mask.Pix
}

func (p *painter) stencil(colour Colour, area image.Rectangle, cover []uint8) stencil {
	const trace = 3 // less than this is the rasteriser's rounding
	s := stencil{colour: colour}
	for y := range area.Dy() {
		row := cover[y*area.Dx() : (y+1)*area.Dx()]
		for x := 0; x < len(row); {
			end := x + 1
			for end < len(row) && row[end] == row[x] {
				end++
			}
			if degree := row[x]; degree >= trace {
				if degree > 0xff-trace {
					degree = 0xff
				}
				s.runs = append(s.runs, run{int32((area.Min.Y+y)*p.page.Dx() + area.Min.X + x), uint16(end - x), degree})
			}
			x = end
		}
	}
	return s
}

func (s stencil) print(page []uint8) {
	red, green, blue := uint32(s.colour>>16&0xff), uint32(s.colour>>8&0xff), uint32(s.colour&0xff)
	for _, r := range s.runs {
		strength := (uint32(s.colour>>24)*uint32(r.cover) + 127) / 255
		strength += strength >> 7
		keep := 256 - strength
		for row := page[r.at*4:][:int(r.length)*4]; len(row) >= 4; row = row[4:] {
			row[0] = uint8((uint32(row[0])*keep + red*strength) >> 8)
			row[1] = uint8((uint32(row[1])*keep + green*strength) >> 8)
			row[2] = uint8((uint32(row[2])*keep + blue*strength) >> 8)
		}
	}
}
