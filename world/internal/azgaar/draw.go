package azgaar

import (
	"slices"

	"triban/world/internal/chart"
	"triban/world/internal/grid"
)

// draw paints the chart. Every area gets a pixel, however small it is.
func (r *reading) draw() error {
	f := r.frame()
	r.Chart = chart.New(f.Grid, len(r.divisions))
	if err := r.drawCells(f); err != nil {
		return err
	}
	r.drawSpecks(f)
	r.drawRivers(f)
	r.softenHeights()
	return nil
}

// mostOverlap bounds the work of drawing, in times the whole frame.
const mostOverlap = 40

func (r *reading) drawCells(f frame) error {
	var outline []grid.Point
	budget := int64(mostOverlap * f.Len())
	for i, c := range r.Pack.Cells {
		if !c.isLand() {
			continue
		}
		outline = outline[:0]
		for _, corner := range c.Corners {
			outline = append(outline, f.place(r.Pack.Vertices[corner].At))
		}
		low, high := grid.Bounds(outline)
		if budget -= int64((high.Y-low.Y)/grid.Fine+1) * int64((high.X-low.X)/grid.Fine+len(outline)); budget < 0 {
			return damaged("its cells lie on top of each other")
		}
		pixel := r.pixel(i)
		for at := range f.Inside(outline) {
			r.Pixels[at] = pixel
		}
	}
	return nil
}

func (r *reading) pixel(cell int) chart.Pixel {
	c := r.Pack.Cells[cell]
	return chart.Pixel{Area: int16(r.areaOf[cell]), Terrain: r.terrain(c), Height: uint8(min(c.Height, chart.Summit))}
}

// drawSpecks gives an area that fell between the pixels the first one that can be spared.
func (r *reading) drawSpecks(f frame) {
	sizes := make([]int, len(r.Areas))
	for _, p := range r.Pixels {
		if p.Area != chart.NoArea {
			sizes[p.Area]++
		}
	}
	for cell, area := range r.areaOf {
		if area == chart.NoArea || sizes[area] > 0 {
			continue
		}
		at := f.PixelAt(f.place(r.Pack.Cells[cell].At))
		for r.AreaAt(at) != chart.NoArea && sizes[r.AreaAt(at)] == 1 {
			at = (at + 1) % f.Len()
		}
		if loser := r.AreaAt(at); loser != chart.NoArea {
			sizes[loser]--
		}
		r.Pixels[at], sizes[area] = r.pixel(cell), 1
	}
}

// leastFlux leaves out the brooks, which would hatch the whole map.
const leastFlux = 100

func (r *reading) drawRivers(f frame) {
	budget := f.Len()
	for _, river := range r.Pack.Rivers {
		for i := 1; i < len(river.Cells) && budget > 0; i++ {
			from := r.Pack.Cells.at(river.Cells[i-1])
			if from.Flux < leastFlux || !slices.Contains(from.Neighbours[:min(len(from.Neighbours), 32)], river.Cells[i]) {
				continue
			}
			for at := range f.Line(f.place(from.At), f.place(r.Pack.Cells[river.Cells[i]].At)) {
				r.Pixels[at].River = !r.IsWater(at)
				budget--
			}
		}
	}
}

// softenHeights turns the steps between cells into slopes, and shelves the sea.
func (r *reading) softenHeights() {
	for range 4 {
		before := slices.Clone(r.Pixels)
		for at := range r.Pixels {
			if r.IsWater(at) {
				continue
			}
			sum, count := int(before[at].Height), 1
			for next := range r.Around(at) {
				sum, count = sum+max(chart.Shore, int(before[next].Height)), count+1
			}
			r.Pixels[at].Height = uint8((sum + count/2) / count)
		}
	}
	r.Sound(max(r.W, r.H) / 50)
}
