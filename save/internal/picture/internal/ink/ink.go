// Package ink holds a drawing as plain marks, and puts it out as SVG or as pixels.
package ink

import (
	"fmt"
	"math"
)

// A Drawing is marks on a page, the lowest first. Y runs down.
type Drawing struct {
	Width, Height int
	// Alt describes it to someone who cannot see it.
	Alt   string
	Marks []*Mark
	// Fine keeps tenths of a unit in SVG. Otherwise points are rounded to whole units.
	Fine bool
}

// Add puts marks on top.
func (d *Drawing) Add(marks ...*Mark) { d.Marks = append(d.Marks, marks...) }

// A Mark is a path, a text or a group. It must not be changed once it has been put out.
type Mark struct {
	Path  Path
	Text  *Text
	Group []*Mark
	Style
	// Inside keeps only the half of a stroke that lies within its own path.
	Inside bool

	// The rest is for SVG alone. Handle is a data attribute's name and value, for a script; Tip shows on hovering.
	Handle [2]string
	Tip    string
	Hidden bool
}

// A Style is how a mark is inked. A text's stroke is a halo, and lies under its fill.
type Style struct {
	Fill, Stroke Colour
	Width        float64
	// Dash is the length of a dash and of a gap.
	Dash [2]float64
}

// Filled, Stroked and Outlined make the commonest marks.
func Filled(p Path, fill Colour) *Mark { return &Mark{Path: p, Style: Style{Fill: fill}} }

func Stroked(p Path, stroke Colour, width float64) *Mark { return Outlined(p, 0, stroke, width) }

func Outlined(p Path, fill, stroke Colour, width float64) *Mark {
	return &Mark{Path: p, Style: Style{Fill: fill, Stroke: stroke, Width: width}}
}

// Dashed breaks a mark's stroke, and gives the mark back.
func (m *Mark) Dashed(dash, gap float64) *Mark {
	m.Dash = [2]float64{dash, gap}
	return m
}

// A Colour is 0xAARRGGBB. The zero value is no ink at all.
type Colour uint32

// Opaque is added to 0xRRGGBB to make a solid colour.
const Opaque Colour = 0xff << 24

// White is solid white.
const White = Opaque | 0xffffff

// Faint gives the colour at a percentage of full strength.
func (c Colour) Faint(percent int) Colour { return c&^Opaque | Colour(percent*255/100)<<24 }

// Mix goes a percentage of the way to another colour.
func (c Colour) Mix(other Colour, percent int) Colour {
	var mixed Colour
	for shift := 0; shift < 32; shift += 8 {
		mixed |= Colour((int(c>>shift&0xff)*(100-percent)+int(other>>shift&0xff)*percent)/100) << shift
	}
	return mixed
}

// String gives "#rrggbb".
func (c Colour) String() string { return fmt.Sprintf("#%06x", uint32(c&^Opaque)) }

// A Point is a place on the page, or a step across it.
type Point struct{ X, Y float64 }

func Pt(x, y float64) Point { return Point{x, y} }

func (p Point) Add(q Point) Point     { return Point{p.X + q.X, p.Y + q.Y} }
func (p Point) Sub(q Point) Point     { return Point{p.X - q.X, p.Y - q.Y} }
func (p Point) Mul(k float64) Point   { return Point{p.X * k, p.Y * k} }
func (p Point) Dot(q Point) float64   { return p.X*q.X + p.Y*q.Y }
func (p Point) Cross(q Point) float64 { return p.X*q.Y - p.Y*q.X }
func (p Point) Len() float64          { return math.Sqrt(p.Dot(p)) }

// Towards goes a fraction of the way to q.
func (p Point) Towards(q Point, fraction float64) Point { return p.Add(q.Sub(p).Mul(fraction)) }

// Turn turns a step clockwise on the page, by radians.
func (p Point) Turn(angle float64) Point {
	sin, cos := math.Sincos(angle)
	return Point{p.X*cos - p.Y*sin, p.X*sin + p.Y*cos}
}

// A Line joins points. Its ends and corners are round, so a line of one point is a dot.
type Line struct {
	Points []Point
	Closed bool
}

// Open and Ring make a line from x, y, x, y and so on.
func Open(xy ...float64) Line {
	points := make([]Point, len(xy)/2)
	for i := range points {
		points[i] = Point{xy[2*i], xy[2*i+1]}
	}
	return Line{Points: points}
}

func Ring(xy ...float64) Line { return Line{Points: Open(xy...).Points, Closed: true} }

// A Path is lines inked together. A ring that runs against the one round it is a hole.
type Path []Line

// Placed gives a copy, scaled and then moved.
func (p Path) Placed(at Point, scale float64) Path {
	return p.Through(func(q Point) Point { return at.Add(q.Mul(scale)) })
}

// Through gives a copy with every point moved.
func (p Path) Through(move func(Point) Point) Path {
	moved := make(Path, len(p))
	for i, line := range p {
		moved[i] = Line{make([]Point, len(line.Points)), line.Closed}
		for j, point := range line.Points {
			moved[i].Points[j] = move(point)
		}
	}
	return moved
}

// Bounds is the least box that holds the path.
func (p Path) Bounds() Box {
	b := Box{Point{math.Inf(1), math.Inf(1)}, Point{math.Inf(-1), math.Inf(-1)}}
	for _, line := range p {
		for _, q := range line.Points {
			b = b.Union(Box{q, q})
		}
	}
	return b
}

// A Box is an upright rectangle.
type Box struct{ Min, Max Point }

// Around gives the box of a size whose middle is at a point.
func Around(middle Point, width, height float64) Box {
	half := Point{width / 2, height / 2}
	return Box{middle.Sub(half), middle.Add(half)}
}

func Rect(x, y, width, height float64) Box { return Box{Point{x, y}, Point{x + width, y + height}} }

func (b Box) Size() Point   { return b.Max.Sub(b.Min) }
func (b Box) Middle() Point { return b.Min.Towards(b.Max, 0.5) }

func (b Box) Grown(by float64) Box { return Box{b.Min.Sub(Point{by, by}), b.Max.Add(Point{by, by})} }

func (b Box) Union(o Box) Box {
	return Box{Point{min(b.Min.X, o.Min.X), min(b.Min.Y, o.Min.Y)}, Point{max(b.Max.X, o.Max.X), max(b.Max.Y, o.Max.Y)}}
}

func (b Box) Meets(o Box) bool {
	return b.Min.X < o.Max.X && o.Min.X < b.Max.X && b.Min.Y < o.Max.Y && o.Min.Y < b.Max.Y
}

func (b Box) Holds(o Box) bool { return b.Union(o) == b }

func (b Box) Path() Path {
	return Path{Ring(b.Min.X, b.Min.Y, b.Max.X, b.Min.Y, b.Max.X, b.Max.Y, b.Min.X, b.Max.Y)}
}
