// Package geom is plane geometry in whole micrometres, so that every machine
// measures a table alike.
package geom

import "math"

// A Length is in micrometres, in which both inches and millimetres are whole.
type Length = int64

const (
	Millimetre Length = 1000
	Inch       Length = 25400
	// Step is a hundredth of an inch, the finest move that can be ordered.
	Step = Inch / 100
)

// Inches converts a whole number of inches.
func Inches(n int) Length { return Length(n) * Inch }

// Snap rounds a length towards zero, to a whole number of steps.
func Snap(l Length) Length { return l / Step * Step }

func Abs[N ~int | ~int64](n N) N { return max(n, -n) }

// Clamp keeps n between low and high.
func Clamp[N ~int | ~int64](n, low, high N) N { return min(max(n, low), high) }

// Sqrt gives the square root, rounded down. The processor's root is only a first guess.
func Sqrt(n int64) int64 {
	root := int64(math.Sqrt(float64(n)))
	for root*root > n {
		root--
	}
	for (root+1)*(root+1) <= n {
		root++
	}
	return root
}

// A Point is a place or a displacement.
type Point struct {
	X Length `json:"x"`
	Y Length `json:"y"`
}

// Pt is short for a Point.
func Pt(x, y Length) Point { return Point{x, y} }

func (p Point) Add(q Point) Point   { return Point{p.X + q.X, p.Y + q.Y} }
func (p Point) Sub(q Point) Point   { return Point{p.X - q.X, p.Y - q.Y} }
func (p Point) Dot(q Point) int64   { return p.X*q.X + p.Y*q.Y }
func (p Point) Cross(q Point) int64 { return p.X*q.Y - p.Y*q.X }
func (p Point) Len() Length         { return Sqrt(p.Dot(p)) }

// Within reports whether q is no further than reach.
func (p Point) Within(reach Length, q Point) bool {
	d := q.Sub(p)
	return d.Dot(d) <= reach*reach
}

// between gives the point on pq where a measure that is fp at p and fq at q is 0.
// It is the same whichever end comes first.
func between(p, q Point, fp, fq int64) Point {
	if fp < fq {
		p, q, fp, fq = q, p, fq, fp
	}
	span := fp - fq
	for span >= 1<<38 {
		fp, span = fp>>4, span>>4
	}
	return Point{p.X + (q.X-p.X)*fp/span, p.Y + (q.Y-p.Y)*fp/span}
}
