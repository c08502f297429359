package land

import (
	"triban/world/internal/chart"
	"triban/world/internal/grid"
)

// A brim is one side of the frame: its first pixel, the step along it and the step inwards.
type brim struct{ first, along, length, in, depth int }

func (b brim) pixel(n, in int) int { return b.first + n*b.along + in*b.in }

// raiseHinterland runs nobody's land out to each side along which many places
// stand in a row, since a map like that was cut from a larger one.
func (s *sketched) raiseHinterland() {
	const row = 6
	for _, b := range []brim{{0, 1, s.W, s.W, s.H}, {s.Len() - s.W, 1, s.W, -s.W, s.H}, {0, s.W, s.H, 1, s.W}, {s.W - 1, s.W, s.H, -1, s.W}} {
		near := 0
		for n := range b.length {
			for in := range min(s.pitch*8/5, b.depth) {
				if at := b.pixel(n, in); s.spine[at] != chart.NoArea && s.sites[s.spine[at]] == at {
					near++
				}
			}
		}
		if near >= row {
			s.fillBrim(b)
		}
	}
}

// fillBrim raises land from a side to the areas that are near it, and ends it in a ragged shore.
func (s *sketched) fillBrim(b brim) {
	deepest := min(s.pitch*5/2, b.depth)
	open := make([]int, b.length)
	for n := range open {
		for open[n] < deepest && s.AreaAt(b.pixel(n, open[n])) == chart.NoArea {
			open[n]++
		}
	}
	ragged := s.noise(s.luck("hinterland"), s.pitch*2/3, 3, 55)
	for n := range open {
		for in := range open[n] {
			at := b.pixel(n, in)
			if astray := min(max(n+ragged[at]*s.pitch*2/3/one, 0), b.length-1); open[astray] < deepest && (open[n] < deepest || in < open[astray]) {
				s.Pixels[at].Terrain = chart.Plain
			}
		}
	}
}

// crop leaves only a narrow sea round the areas.
func (s *sketched) crop() {
	var held []grid.Point
	for at := range s.Pixels {
		if x, y := s.XY(at); s.AreaAt(at) != chart.NoArea {
			held = append(held, grid.Point{X: x, Y: y})
		}
	}
	low, high := grid.Bounds(held)
	rim := margin + s.pitch/6
	left, top := max(0, low.X-rim), max(0, low.Y-rim)
	frame := grid.Grid{W: min(s.W, high.X+1+rim) - left, H: min(s.H, high.Y+1+rim) - top}
	pixels := make([]chart.Pixel, 0, frame.Len())
	for y := range frame.H {
		pixels = append(pixels, s.Pixels[s.Index(left, top+y):][:frame.W]...)
	}
	s.Grid, s.Pixels = frame, pixels
}
