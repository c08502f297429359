// Package grid is integer geometry on a rectangle of pixels. A pixel is known
// by its index, counted along the rows.
package grid

import (
	"iter"
	"math/bits"
)

// Grid is the size of a rectangle of pixels.
type Grid struct{ W, H int }

func (g Grid) Len() int               { return g.W * g.H }
func (g Grid) Index(x, y int) int     { return y*g.W + x }
func (g Grid) XY(at int) (x, y int)   { y = int(uint32(at) / uint32(g.W)); return at - y*g.W, y }
func (g Grid) Contains(x, y int) bool { return x >= 0 && y >= 0 && x < g.W && y < g.H }

// Field returns a number for each pixel.
func (g Grid) Field(value func(x, y int) int) []int {
	field := make([]int, 0, g.Len())
	for y := range g.H {
		for x := range g.W {
			field = append(field, value(x, y))
		}
	}
	return field
}

// The four steps to a side, then the four to a corner.
var steps = [8]struct{ dx, dy int }{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}

// Beside yields the pixels that share a side with one.
func (g Grid) Beside(at int) iter.Seq[int] { return g.near(at, 4) }

// Around yields the pixels that share a side or a corner with one.
func (g Grid) Around(at int) iter.Seq[int] { return g.near(at, 8) }

func (g Grid) near(at, ways int) iter.Seq[int] {
	return func(yield func(int) bool) {
		x, y := g.XY(at)
		for _, s := range steps[:ways] {
			if g.Contains(x+s.dx, y+s.dy) && !yield(at+s.dy*g.W+s.dx) {
				return
			}
		}
	}
}

// Pairs yields each two pixels that share a side, once.
func (g Grid) Pairs() iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for y := range g.H {
			for x := range g.W {
				at := g.Index(x, y)
				if x > 0 && !yield(at-1, at) || y > 0 && !yield(at-g.W, at) {
					return
				}
			}
		}
	}
}

// Patches groups the pixels into runs of one kind that are joined by their
// sides. Pixels of a negative kind are left out.
func (g Grid) Patches(kind func(at int) int) [][]int {
	var patches [][]int
	seen := make([]bool, g.Len())
	found := make([]int, 0, g.Len())
	for first := range seen {
		if seen[first] || kind(first) < 0 {
			continue
		}
		own, start := kind(first), len(found)
		seen[first], found = true, append(found, first)
		for i := start; i < len(found); i++ {
			for next := range g.Beside(found[i]) {
				if !seen[next] && kind(next) == own {
					seen[next], found = true, append(found, next)
				}
			}
		}
		patches = append(patches, found[start:len(found):len(found)])
	}
	return patches
}

func (g Grid) SquareDistance(a, b int) int {
	ax, ay := g.XY(a)
	bx, by := g.XY(b)
	return (ax-bx)*(ax-bx) + (ay-by)*(ay-by)
}

// Sqrt is the square root, rounded down.
func Sqrt(n int) int {
	if n <= 0 {
		return 0
	}
	root := 1 << ((bits.Len(uint(n)) + 1) / 2)
	for {
		next := (root + n/root) / 2
		if next >= root {
			return root
		}
		root = next
	}
}

func Abs(n int) int { return max(n, -n) }
