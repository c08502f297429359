package geom

// A Polygon is an outline, convex or not, in either order.
type Polygon []Point

// Contains reports whether p is inside it, and not on its edge.
func (poly Polygon) Contains(p Point) bool {
	inside, from := false, poly[len(poly)-1].Sub(p)
	for _, corner := range poly {
		to := corner.Sub(p)
		turn := from.Cross(to)
		if turn == 0 && from.Dot(to) <= 0 {
			return false
		}
		if (from.Y > 0) != (to.Y > 0) && (turn > 0) == (to.Y > 0) {
			inside = !inside
		}
		from = to
	}
	return inside
}

// Touches reports whether any of the rectangle is inside it. Edge to edge is not.
func (poly Polygon) Touches(r *Rect) bool {
	from := r.Local(poly[len(poly)-1])
	for _, corner := range poly {
		to := r.Local(corner)
		if cuts(from, to, r.W, r.D) {
			return true
		}
		from = to
	}
	return poly.Contains(r.At)
}

// cuts reports whether the segment pq enters the open rectangle about the origin.
func cuts(p, q Point, w, d Length) bool {
	if min(p.X, q.X) >= w || max(p.X, q.X) <= -w || min(p.Y, q.Y) >= d || max(p.Y, q.Y) <= -d {
		return false
	}
	along := q.Sub(p)
	return Abs(p.Cross(along)) < w*Abs(along.Y)+d*Abs(along.X)
}

// Covers gives how much of the rectangle is inside it, in millionths.
func (poly Polygon) Covers(r *Rect) int {
	var room [2][32]Point
	part, spare := room[0][:0], room[1][:0]
	for _, corner := range poly {
		part = append(part, r.Local(corner))
	}
	for _, side := range [4]halfPlane{{Point{1, 0}, r.W}, {Point{-1, 0}, r.W}, {Point{0, 1}, r.D}, {Point{0, -1}, r.D}} {
		part, spare = clip(spare[:0], part, side), part
	}
	return int(Polygon(part).Area() * Whole / (4 * r.W * r.D))
}

// Whole is all of something that is measured in millionths.
const Whole = 1_000_000

func (poly Polygon) Area() int64 {
	var twice int64
	for i, corner := range poly {
		twice += corner.Cross(poly[(i+1)%len(poly)])
	}
	return Abs(twice) / 2
}

// A halfPlane holds the points whose dot product with out is at most limit.
type halfPlane struct {
	out   Point
	limit int64
}

// clip appends the part of a polygon that is in a half-plane.
func clip(kept, poly []Point, half halfPlane) []Point {
	if len(poly) == 0 {
		return kept
	}
	from := poly[len(poly)-1]
	before := half.limit - from.Dot(half.out)
	for _, to := range poly {
		after := half.limit - to.Dot(half.out)
		if before > 0 && after < 0 || before < 0 && after > 0 {
			kept = append(kept, between(from, to, before, after))
		}
		if after >= 0 {
			kept = append(kept, to)
		}
		from, before = to, after
	}
	return kept
}

// Tangled reports whether two of its edges cross.
func (poly Polygon) Tangled() bool {
	parts := func(a, b, p, q Point) bool {
		left, right := b.Sub(a).Cross(p.Sub(a)), b.Sub(a).Cross(q.Sub(a))
		return min(left, right) < 0 && max(left, right) > 0
	}
	for i, a := range poly {
		b := poly[(i+1)%len(poly)]
		for j := range i {
			if p, q := poly[j], poly[j+1]; parts(a, b, p, q) && parts(p, q, a, b) {
				return true
			}
		}
	}
	return false
}
