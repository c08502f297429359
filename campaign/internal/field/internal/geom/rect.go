package geom

// A Pose is a centre and a facing.
type Pose struct {
	At     Point `json:"at"`
	Facing Angle `json:"facing"`
}

// A Rect is a base, or the ground that one sweeps.
type Rect struct {
	At    Point
	Ahead Dir
	// W and D are half its width and half its depth.
	W, D Length
}

// NewRect takes half the width and half the depth.
func NewRect(pose Pose, w, d Length) Rect { return Rect{pose.At, pose.Facing.Dir(), w, d} }

// Local gives p as the rectangle sees it: x to its right and y ahead of its centre.
func (r *Rect) Local(p Point) Point {
	d := p.Sub(r.At)
	return Point{r.Ahead.Right().Along(d), r.Ahead.Along(d)}
}

// World is the inverse of Local.
func (r *Rect) World(p Point) Point {
	a := r.Ahead
	return Point{r.At.X + unfix(a.y*p.X+a.x*p.Y), r.At.Y + unfix(a.y*p.Y-a.x*p.X)}
}

// Leader is the middle of the front edge (field.leader-point).
func (r *Rect) Leader() Point { return r.At.Add(r.Ahead.Times(r.D)) }

// Corners run front left, front right, rear right, rear left.
func (r *Rect) Corners() [4]Point {
	ahead, right := r.Ahead.Times(r.D), r.Ahead.Right().Times(r.W)
	front, rear := r.At.Add(ahead), r.At.Sub(ahead)
	return [4]Point{front.Sub(right), front.Add(right), rear.Add(right), rear.Sub(right)}
}

// Box gives its bounds.
func (r *Rect) Box() Box {
	x, y := Abs(r.Ahead.x), Abs(r.Ahead.y)
	reach := Point{unfix(y*r.W + x*r.D), unfix(x*r.W + y*r.D)}
	return Box{r.At.Sub(reach), r.At.Add(reach)}
}

// Swept gives the ground covered in moving by so much to the right and ahead.
// One of the two must be 0.
func (r Rect) Swept(by Point) Rect {
	return Rect{r.World(Point{by.X / 2, by.Y / 2}), r.Ahead, r.W + Abs(by.X)/2, r.D + Abs(by.Y)/2}
}

// Grown gives it larger by a margin on every side.
func (r Rect) Grown(margin Length) Rect { return Rect{r.At, r.Ahead, r.W + margin, r.D + margin} }

// Outside gives how far a local point lies beyond the sides, and beyond the front or rear.
func (r *Rect) Outside(local Point) Point {
	return Point{max(Abs(local.X)-r.W, 0), max(Abs(local.Y)-r.D, 0)}
}

// DistanceTo gives the distance from its nearest point to p.
func (r *Rect) DistanceTo(p Point) Length { return r.Outside(r.Local(p)).Len() }

// Nearest gives its nearest point to p.
func (r *Rect) Nearest(p Point) Point {
	local := r.Local(p)
	return r.World(Point{Clamp(local.X, -r.W, r.W), Clamp(local.Y, -r.D, r.D)})
}

// Gap gives the widest space between two rectangles along any of their axes. It
// is never more than their distance, and is less than 0 only if they overlap.
func (r *Rect) Gap(o *Rect) Length {
	cos := Abs(unfix(r.Ahead.x*o.Ahead.x + r.Ahead.y*o.Ahead.y))
	sin := Abs(unfix(r.Ahead.x*o.Ahead.y - r.Ahead.y*o.Ahead.x))
	mine, theirs := r.Local(o.At), o.Local(r.At)
	return max(
		Abs(mine.X)-r.W-unfix(o.W*cos+o.D*sin), Abs(mine.Y)-r.D-unfix(o.W*sin+o.D*cos),
		Abs(theirs.X)-o.W-unfix(r.W*cos+r.D*sin), Abs(theirs.Y)-o.D-unfix(r.W*sin+r.D*cos),
	)
}

// Distance is between the nearest points of two rectangles (field.distance).
func (r *Rect) Distance(o *Rect) Length {
	if r.Gap(o) <= 0 {
		return 0
	}
	return Sqrt(min(r.nearestCorner(o), o.nearestCorner(r)))
}

// nearestCorner gives the square of the distance to the nearest of o's corners.
func (r *Rect) nearestCorner(o *Rect) int64 {
	least := int64(1 << 62)
	for _, corner := range o.Corners() {
		d := r.Outside(r.Local(corner))
		least = min(least, d.Dot(d))
	}
	return least
}

// Closer reports whether the distance between them is less than limit.
func (r *Rect) Closer(limit Length, o *Rect) bool {
	return r.Gap(o) < limit && r.Distance(o) < limit
}

// Crossed reports whether the line from p to q passes through it.
func (r *Rect) Crossed(p, q Point) bool { return cuts(r.Local(p), r.Local(q), r.W, r.D) }

// Run gives how far it can go straight ahead before it touches o, or false if it never would.
func (r *Rect) Run(o *Rect) (Length, bool) {
	var room [2][8]Point
	corners := o.Corners()
	for i := range corners {
		corners[i] = r.Local(corners[i])
	}
	inLane := clip(room[0][:0], corners[:], halfPlane{Point{1, 0}, r.W})
	inLane = clip(room[1][:0], inLane, halfPlane{Point{-1, 0}, r.W})
	if len(inLane) == 0 {
		return 0, false
	}
	bounds := BoxOf(inLane)
	return max(bounds.Min.Y-r.D, 0), bounds.Max.Y > r.D
}

// An Arc is one of the four parts of the ground round a base, or the side of the base in it.
type Arc int

const (
	Front Arc = iota
	Right
	Rear
	Left
)

func (a Arc) String() string { return [...]string{"front", "right", "rear", "left"}[a] }

// ArcOf gives the arc that holds p (field.arcs). A point on a line is in the front or rear.
func (r *Rect) ArcOf(p Point) Arc { return r.ArcOfLocal(r.Local(p)) }

// ArcOfLocal is ArcOf for a local point.
func (r *Rect) ArcOfLocal(p Point) Arc {
	aside := Abs(p.X)-r.W > Abs(p.Y)-r.D
	switch {
	case aside && p.X > 0:
		return Right
	case aside:
		return Left
	case p.Y >= 0:
		return Front
	}
	return Rear
}

// Turned gives the same rectangle, with one of its sides for a front.
func (r Rect) Turned(side Arc) Rect {
	for range side {
		r = Rect{r.At, r.Ahead.Right(), r.D, r.W}
	}
	return r
}

// A Box is a rectangle square to the table.
type Box struct {
	Min Point `json:"min"`
	Max Point `json:"max"`
}

// BoxOf gives the bounds of one or more points.
func BoxOf(points []Point) Box {
	box := Box{points[0], points[0]}
	for _, p := range points[1:] {
		box = box.Join(Box{p, p})
	}
	return box
}

func (b Box) Join(o Box) Box {
	return Box{Point{min(b.Min.X, o.Min.X), min(b.Min.Y, o.Min.Y)}, Point{max(b.Max.X, o.Max.X), max(b.Max.Y, o.Max.Y)}}
}

func (b Box) Meets(o Box) bool {
	return b.Min.X <= o.Max.X && o.Min.X <= b.Max.X && b.Min.Y <= o.Max.Y && o.Min.Y <= b.Max.Y
}

func (b Box) Holds(o Box) bool {
	return b.Min.X <= o.Min.X && o.Max.X <= b.Max.X && b.Min.Y <= o.Min.Y && o.Max.Y <= b.Max.Y
}

func (b Box) Contains(p Point) bool { return b.Holds(Box{p, p}) }

func (b Box) Grown(margin Length) Box {
	return Box{b.Min.Sub(Point{margin, margin}), b.Max.Add(Point{margin, margin})}
}

func (b Box) Centre() Point { return Point{(b.Min.X + b.Max.X) / 2, (b.Min.Y + b.Max.Y) / 2} }

// Nearest gives its nearest point to p.
func (b Box) Nearest(p Point) Point {
	return Point{Clamp(p.X, b.Min.X, b.Max.X), Clamp(p.Y, b.Min.Y, b.Max.Y)}
}

func (b Box) Outline() Polygon {
	return Polygon{b.Min, {b.Max.X, b.Min.Y}, b.Max, {b.Min.X, b.Max.Y}}
}
