package picture

import (
	"image"
	"image/draw"
	"strings"

	"triban/save/internal/picture/internal/ink"
)

// Cover is the front of a book: its title over a map, and its years beneath.
func Cover(title, subtitle string, land *Drawing) *image.RGBA {
	const width, height, margin, mapTop, mapRoom = 1200, 1800, 90, 640, 880
	page := ink.Rect(0, 0, width, height)
	d := &Drawing{Width: width, Height: height}
	d.Add(ink.Filled(page.Path(), blood.Mix(black, 55)), ink.Stroked(page.Grown(-36).Path(), gold, 5), ink.Stroked(page.Grown(-50).Path(), gold, 2))
	set, lines := titleLines(title, width-2*margin-40)
	for i, line := range lines {
		fitted, line := set.Fit(line, width-2*margin, set.Size/2)
		d.Add(fitted.Write(line, ink.Pt(width/2, 350+(float64(i)-float64(len(lines)-1)/2)*set.Size*1.25), paper))
	}
	small, subtitle := ink.Type{Size: 56, Face: ink.Italic}.Fit(subtitle, width-2*margin, 24)
	d.Add(small.Write(subtitle, ink.Pt(width/2, 1630), gold))
	cover, drawn := d.Image(width), land.Image(min(width-2*margin, mapRoom*land.Width/land.Height))
	at := image.Pt((width-drawn.Rect.Dx())/2, mapTop+(mapRoom-drawn.Rect.Dy())/2)
	draw.Draw(cover, drawn.Rect.Add(at), drawn, image.Point{}, draw.Over)
	return cover
}

// titleLines breaks a title into lines, in the largest type at which they fill no more than the head of a cover.
func titleLines(title string, width float64) (set ink.Type, lines []string) {
	const largest, smallest, room = 116, 44, 460
	for set = (ink.Type{Size: largest, Face: ink.Bold}); ; set.Size -= 8 {
		lines = nil
		for _, word := range strings.Fields(title) {
			if last := len(lines) - 1; last >= 0 && set.Measure(lines[last]+" "+word) <= width {
				lines[last] += " " + word
			} else {
				lines = append(lines, word)
			}
		}
		if most := int(room / (set.Size * 1.25)); len(lines) <= most || set.Size <= smallest {
			return set, lines[:min(len(lines), most)]
		}
	}
}
