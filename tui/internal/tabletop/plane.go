package tabletop

import (
	"math"

	"triban/campaign/view"
)

// The geometry here is for drawing and pointing only. The rules have their own, which is exact.

// Distance is the length between two points.
func Distance(a, b view.Point) view.Length {
	return view.Length(math.Round(math.Hypot(float64(b[0]-a[0]), float64(b[1]-a[1]))))
}

// Bearing is the facing that looks from one point to another.
func Bearing(from, to view.Point) view.Angle {
	return view.Angle(math.Atan2(float64(to[0]-from[0]), float64(to[1]-from[1])) / radian)
}

const radian = math.Pi / float64(180*view.Degree)

// Signed gives an angle as a turn of up to 180° either way.
func Signed(a view.Angle) view.Angle {
	const whole = 360 * view.Degree
	return ((a+whole/2)%whole+whole)%whole - whole/2
}

// Offset is the point so far to the right of a pose, and so far ahead.
func Offset(pose view.Pose, right, ahead view.Length) view.Point {
	sin, cos := math.Sincos(float64(pose.Facing) * radian)
	r, a := float64(right), float64(ahead)
	return view.Point{pose.At[0] + view.Length(math.Round(r*cos+a*sin)), pose.At[1] + view.Length(math.Round(a*cos-r*sin))}
}

// Relative is the inverse of Offset.
func Relative(pose view.Pose, p view.Point) (right, ahead view.Length) {
	sin, cos := math.Sincos(float64(pose.Facing) * radian)
	dx, dy := float64(p[0]-pose.At[0]), float64(p[1]-pose.At[1])
	return view.Length(math.Round(dx*cos - dy*sin)), view.Length(math.Round(dx*sin + dy*cos))
}

// Corners are those of a piece's base.
func Corners(piece *view.Piece) []view.Point { return base(piece.Pose, piece.Width, piece.Depth) }

// base gives the corners of a rectangle, from the front left and clockwise.
func base(pose view.Pose, width, depth view.Length) []view.Point {
	w, d := width/2, depth/2
	return []view.Point{Offset(pose, -w, d), Offset(pose, w, d), Offset(pose, w, -d), Offset(pose, -w, -d)}
}

// inside reports whether an outline holds a point.
func inside(outline []view.Point, p view.Point) bool {
	in := false
	for i, a := range outline {
		b := outline[(i+1)%len(outline)]
		if (a[1] > p[1]) != (b[1] > p[1]) && p[0] < a[0]+(p[1]-a[1])*(b[0]-a[0])/(b[1]-a[1]) {
			in = !in
		}
	}
	return in
}

// Covers reports whether a piece standing in a pose would be within some slack of a point.
func Covers(piece *view.Piece, pose view.Pose, p view.Point, slack view.Length) bool {
	return inside(base(pose, piece.Width+2*slack, piece.Depth+2*slack), p)
}

// Within moves a piece's pose the least way that puts its base inside the box round an outline.
func Within(outline []view.Point, piece *view.Piece, pose view.Pose) view.Point {
	if len(outline) == 0 {
		return pose.At
	}
	low, high := bounds(outline)
	_, half := bounds(base(view.Pose{Facing: pose.Facing}, piece.Width, piece.Depth))
	// The board gives bases and zones rounded, and the rules have them exact.
	const rounding = 2
	half = view.Point{half[0] + rounding, half[1] + rounding}
	at := pose.At
	for axis := range at {
		at[axis] = min(max(at[axis], low[axis]+half[axis]), high[axis]-half[axis])
	}
	return at
}

func bounds(points []view.Point) (low, high view.Point) {
	low, high = points[0], points[0]
	for _, p := range points {
		low, high = view.Point{min(low[0], p[0]), min(low[1], p[1])}, view.Point{max(high[0], p[0]), max(high[1], p[1])}
	}
	return low, high
}

func middle(outline []view.Point) (mean view.Point) {
	for _, p := range outline {
		mean[0], mean[1] = mean[0]+p[0], mean[1]+p[1]
	}
	n := view.Length(max(len(outline), 1))
	return view.Point{mean[0] / n, mean[1] / n}
}
