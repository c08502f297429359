package rules

import (
	"triban/campaign/internal/field/internal/geom"
	"triban/campaign/view"
)

const (
	// Berth is the space kept from enemies, and elbow that kept from friends (field.spacing).
	Berth = geom.Inch
	elbow = geom.Millimetre
	// slack forgives the rounding of a turned base.
	slack geom.Length = 10
)

// Fits says why a unit may not stand on that ground outside combat.
func (b *Battle) Fits(u *Unit, r *geom.Rect) Bar {
	box := r.Box()
	if !b.Ground.Table.Grown(slack).Holds(box) {
		return "it would be off the table"
	}
	near := box.Grown(Berth)
	for _, friend := range b.live[u.Side] {
		if friend.Box.Meets(near) && friend != u && r.Closer(elbow-slack, &friend.Rect) {
			return "it would touch a friend"
		}
	}
	if b.nearEnemy(u, r) {
		return `it would be within 1" of an enemy`
	}
	if b.Ground.Under(r, Blocked) != 0 {
		return "it would stand in blocking terrain"
	}
	return ""
}

func (b *Battle) nearEnemy(u *Unit, r *geom.Rect) bool {
	near := r.Box().Grown(Berth)
	for _, enemy := range b.Enemies(u) {
		if enemy.Box.Meets(near) && r.Closer(Berth-slack, &enemy.Rect) {
			return true
		}
	}
	return false
}

// roomNear gives the nearest place to a pose, inside bounds, where a unit fits. It
// looks behind first.
func (b *Battle) roomNear(u *Unit, pose geom.Pose, bounds geom.Box) (geom.Pose, bool) {
	r := u.BaseAt(pose)
	half := r.Box().Max.Sub(r.At)
	centres := geom.Box{Min: bounds.Min.Add(half), Max: bounds.Max.Sub(half)}.Grown(-geom.Step)
	if centres.Min.X > centres.Max.X || centres.Min.Y > centres.Max.Y {
		return pose, false
	}
	start, furthest := centres.Nearest(pose.At), bounds.Max.Sub(bounds.Min).Len()
	for radius := geom.Length(0); radius <= furthest; radius += max(geom.Inch/4, radius/6) {
		for _, turn := range [...]geom.Angle{180, 150, 210, 90, 270, 120, 240, 60, 300, 30, 330, 0} {
			at := centres.Nearest(start.Add((pose.Facing + turn*geom.Degree).Dir().Times(radius)))
			r.At = geom.Pt(geom.Snap(at.X), geom.Snap(at.Y))
			if b.Fits(u, &r) == "" {
				return geom.Pose{At: r.At, Facing: pose.Facing}, true
			}
			if radius == 0 {
				break
			}
		}
	}
	return pose, false
}

// separate shuffles a side's units until each keeps its distance.
func (b *Battle) separate(side int) {
	for _, u := range b.live[side] {
		if u.Fought == 0 && b.Round > 0 || b.Fits(u, &u.Rect) == "" {
			continue
		}
		if pose, ok := b.roomNear(u, u.Pose, b.Ground.Table); ok {
			b.recordMove(u, pose, view.Blow{Rule: view.SpacingRule, Outcome: "shuffled"})
		}
	}
}

// occupied reports whether ground overlaps a unit other than u, its target, and
// the friends that have charged that target.
func (b *Battle) occupied(r *geom.Rect, u, target *Unit) bool {
	box := r.Box()
	for _, army := range b.live {
		for _, o := range army {
			spared := o == u || target != nil && (o == target || o.Contact.Target == target.ID)
			if !spared && o.Box.Meets(box) && r.Gap(&o.Rect) < -slack {
				return true
			}
		}
	}
	return false
}
