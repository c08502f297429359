package grid

import (
	"iter"
	"slices"
)

// Fine is how many units of a Point make a pixel.
const Fine = 16

// Point is a position on the grid, finer than a pixel.
type Point struct{ X, Y int }

func (g Grid) PixelAt(p Point) int { return g.Index(p.X/Fine, p.Y/Fine) }

// Bounds returns the opposite corners of the box round some points.
func Bounds(points []Point) (low, high Point) {
	low, high = points[0], points[0]
	for _, p := range points {
		low, high = Point{min(low.X, p.X), min(low.Y, p.Y)}, Point{max(high.X, p.X), max(high.Y, p.Y)}
	}
	return low, high
}

// Inside yields the pixels whose centres are in a polygon on the grid. Polygons
// that share an edge leave no gap and do not overlap.
func (g Grid) Inside(polygon []Point) iter.Seq[int] {
	return func(yield func(int) bool) {
		low, high := Bounds(polygon)
		var cuts []int
		for y := low.Y / Fine; y <= high.Y/Fine; y++ {
			cuts = cutRow(cuts[:0], polygon, y*Fine+Fine/2)
			for i := 0; i+1 < len(cuts); i += 2 {
				for x := cuts[i]; x < cuts[i+1]; x++ {
					if !yield(g.Index(x, y)) {
						return
					}
				}
			}
		}
	}
}

// cutRow appends, in order, the columns at which the polygon's edges cross a level.
func cutRow(cuts []int, polygon []Point, level int) []int {
	for i, a := range polygon {
		b := polygon[(i+1)%len(polygon)]
		if a.Y > b.Y {
			a, b = b, a
		}
		if a.Y <= level && level < b.Y {
			cuts = append(cuts, (a.X+(b.X-a.X)*(level-a.Y)/(b.Y-a.Y)+Fine/2)/Fine)
		}
	}
	slices.Sort(cuts)
	return cuts
}

// Line yields an unbroken line of pixels between two points on the grid.
func (g Grid) Line(from, to Point) iter.Seq[int] {
	return func(yield func(int) bool) {
		x, y := from.X/Fine, from.Y/Fine
		dx, dy := to.X/Fine-x, to.Y/Fine-y
		length := max(1, Abs(dx), Abs(dy))
		for i := range length + 1 {
			if !yield(g.Index((x*length+dx*i+length/2)/length, (y*length+dy*i+length/2)/length)) {
				return
			}
		}
	}
}

// Disc yields the pixels of the grid that are within a radius of one.
func (g Grid) Disc(at, radius int) iter.Seq[int] {
	return func(yield func(int) bool) {
		x, y := g.XY(at)
		for dy := -radius; dy <= radius; dy++ {
			for dx := -radius; dx <= radius; dx++ {
				if dx*dx+dy*dy <= radius*(radius+1) && g.Contains(x+dx, y+dy) && !yield(g.Index(x+dx, y+dy)) {
					return
				}
			}
		}
	}
}
