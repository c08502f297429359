package geom

// A Sight is all the straight lines from a leader point to the part of a base
// that is in the viewer's front arc, less those that have been blocked. It keeps
// them as spans of direction, so nothing is sampled (field.sight). The zero
// Sight is ready for Aim, and can be used again.
type Sight struct {
	eye Point
	// touching is true if the eye is on the target itself.
	touching bool
	open     []span
	spare    []span
	whole    int64
}

// A span is the directions anticlockwise from lo to hi. They all reach the
// target through one edge, from a to b. All four are measured from the eye.
type span struct{ lo, hi, a, b Point }

// share is how much of the target's apparent width the span is.
func (s span) share() int64 {
	on := func(direction Point) Point { return between(s.a, s.b, s.a.Cross(direction), s.b.Cross(direction)) }
	if s.lo == s.a && s.hi == s.b {
		return s.a.Cross(s.b)
	}
	return on(s.lo).Cross(on(s.hi))
}

// Aim starts afresh, and reports whether any of the target is in the viewer's front arc.
func (s *Sight) Aim(viewer, target *Rect) bool {
	s.eye, s.open, s.whole = viewer.Leader(), s.open[:0], 0
	const hair = 4
	off := target.Outside(target.Local(s.eye))
	if s.touching = off.X <= hair && off.Y <= hair; s.touching {
		return true
	}
	var room [2][8]Point
	part := s.inArc(viewer, target, &room)
	for i, b := range part {
		// The corners run clockwise, so the edges that face the eye run anticlockwise from it.
		if a := part[(i+len(part)-1)%len(part)]; a.Cross(b) > 0 {
			s.open = append(s.open, span{a, b, a, b})
			s.whole += a.Cross(b)
		}
	}
	return len(s.open) > 0
}

// inArc gives the part of the target in the viewer's front arc, measured from the eye.
func (s *Sight) inArc(viewer, target *Rect, room *[2][8]Point) []Point {
	corners := target.Corners()
	for i := range corners {
		corners[i] = corners[i].Sub(s.eye)
	}
	ahead := Point{viewer.Ahead.x, viewer.Ahead.y}
	right := Point{ahead.Y, -ahead.X}
	back := Point{}.Sub(ahead)
	part := clip(room[0][:0], corners[:], halfPlane{back, 0})
	part = clip(room[1][:0], part, halfPlane{back.Add(right), viewer.W * one})
	return clip(room[0][:0], part, halfPlane{back.Sub(right), viewer.W * one})
}

// Clear reports whether any line is left.
func (s *Sight) Clear() bool { return s.touching || len(s.open) > 0 }

// Seen gives how much of the target's apparent width is left, in millionths.
func (s *Sight) Seen() int {
	if s.touching {
		return Whole
	}
	var left int64
	for _, open := range s.open {
		left += open.share()
	}
	return int(left / max(s.whole/Whole, 1))
}

// Block removes the lines that cross an outline before they reach the target.
func (s *Sight) Block(outline Polygon) {
	if outline.Contains(s.eye) {
		s.open = s.open[:0]
		return
	}
	from := outline[len(outline)-1].Sub(s.eye)
	for _, corner := range outline {
		to := corner.Sub(s.eye)
		switch turn := from.Cross(to); {
		case turn > 0:
			s.hide(from, to)
		case turn < 0:
			s.hide(to, from)
		}
		from = to
	}
}

// hide removes the lines that cross the edge that runs anticlockwise from u to v.
func (s *Sight) hide(u, v Point) {
	left := s.spare[:0]
	for _, open := range s.open {
		left = open.less(u, v, left)
	}
	s.open, s.spare = left, s.open
}

// less appends what is left of the span when the edge uv is in the way.
func (s span) less(u, v Point, left []span) []span {
	// Only the part of the edge on the eye's side of the target can hide it.
	edge := s.b.Sub(s.a)
	nearU, nearV := edge.Cross(u.Sub(s.a)), edge.Cross(v.Sub(s.a))
	switch {
	case nearU <= 0 && nearV <= 0:
		return append(left, s)
	case nearU < 0:
		return s.lessNear(between(u, v, nearU, nearV), v, left)
	case nearV < 0:
		return s.lessNear(u, between(u, v, nearU, nearV), left)
	}
	return s.lessNear(u, v, left)
}

// lessNear is less for an edge that is wholly nearer than the target.
func (s span) lessNear(u, v Point, left []span) []span {
	switch {
	case u.Cross(v) <= 0:
		return append(left, s)
	case s.lo.Cross(u) > 0 && u.Cross(s.hi) > 0:
		left = append(left, span{s.lo, u, s.a, s.b})
	case u.Cross(s.lo) < 0 || s.lo.Cross(v) <= 0:
		return append(left, s)
	}
	if s.lo.Cross(v) > 0 && v.Cross(s.hi) > 0 {
		left = append(left, span{v, s.hi, s.a, s.b})
	}
	return left
}
