package layout

// Unit is the length of a border in a layout: the distance between two neighbours.
const Unit = 1 << 16

type Point struct{ X, Y int64 }

func (p Point) Plus(q Point) Point  { return Point{p.X + q.X, p.Y + q.Y} }
func (p Point) Minus(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Times scales by a fraction.
func (p Point) Times(over, under int64) Point { return Point{p.X * over / under, p.Y * over / under} }

func (p Point) dot(q Point) int64   { return p.X*q.X + p.Y*q.Y }
func (p Point) cross(q Point) int64 { return p.X*q.Y - p.Y*q.X }

// length is right to one part in a thousand, and at least 1.
func (p Point) length() int64 {
	x, y := max(p.X, -p.X), max(p.Y, -p.Y)
	guess := max(x, y, (x+y)*3/4, (7*max(x, y)+4*min(x, y))/8, 1)
	return max(1, (guess+p.dot(p)/guess)/2)
}

func (p Point) withLength(length int64) Point { return p.Times(length, p.length()) }

// Bounds gives the opposite corners of the box round some points.
func Bounds(points []Point) (low, high Point) {
	low, high = points[0], points[0]
	for _, p := range points {
		low, high = Point{min(low.X, p.X), min(low.Y, p.Y)}, Point{max(high.X, p.X), max(high.Y, p.Y)}
	}
	return low, high
}

// onCircle gives the ith of n points that go once round the origin.
func onCircle(i, n int, radius int64) Point {
	// A parabola in each quarter is near enough to a sine for the points to be evenly spread.
	part := int64(i) * 4 * Unit / int64(n)
	sine := func(t int64) int64 { return t * (2*Unit - t) / Unit }
	p := Point{sine(Unit - part%Unit), sine(part % Unit)}
	for range part / Unit {
		p = Point{-p.Y, p.X}
	}
	// Length's own error would dent the circle, so it is refined once more.
	length := p.length()
	return p.Times(radius, (length+p.dot(p)/length)/2)
}

// crosses reports whether two lines cut each other between their ends.
func crosses(a, b, c, d Point) bool {
	apart := func(from, to, p, q Point) bool {
		along := to.Minus(from)
		return along.cross(p.Minus(from)) > 0 != (along.cross(q.Minus(from)) > 0)
	}
	return apart(a, b, c, d) && apart(c, d, a, b)
}

// offLine gives the shortest step from a line to a point.
func offLine(p, from, to Point) Point {
	along := to.Minus(from)
	length := along.length()
	return p.Minus(from.Plus(along.Times(min(max(p.Minus(from).dot(along)/length, 0), length), length)))
}

// jitter is a fixed step of up to so much each way, different for each n.
func jitter(n int, most int64) Point {
	z := uint64(n+1) * 0x9E3779B97F4A7C15
	z = (z ^ z>>29) * 0xBF58476D1CE4E5B9
	return Point{int64(z>>48) - Unit/2, int64(z>>32&0xffff) - Unit/2}.Times(2*most, Unit)
}
