package rules

import (
	"triban/campaign/internal/field/internal/geom"
	"triban/campaign/view"
)

// May says why a unit may not take a kind of order, wherever it would lead (field.orders).
func (u *Unit) May(kind Kind) Bar {
	switch {
	case kind == Halt || kind == Face:
		return ""
	case u.Wavering && kind != Back:
		return "it is wavering, and may only halt, change facing or go back"
	case u.Speed == 0:
		return "it has no Speed"
	case kind == Double && u.Engine:
		return "a war engine does not go at the double"
	case kind == Double && u.Shambling:
		return "it is shambling"
	}
	return ""
}

// Allowance is how far an order lets a unit run, and how many pivots it gives.
// An individual's free pivot is not counted.
func (u *Unit) Allowance(kind Kind) (run geom.Length, pivots int) {
	if u.Nimble {
		pivots = 1
	}
	switch kind {
	case Advance:
		return u.Pace(), pivots + 1
	case Double:
		return 2 * u.Pace(), pivots
	}
	return u.Pace() / 2, pivots
}

// PivotLimit is the most that one pivot may be.
func (b *Battle) PivotLimit() geom.Angle { return geom.Angle(b.Rules.Pivot) * geom.Degree }

// step is a run as the unit sees it: to its right and ahead.
func (k Kind) step(run geom.Length) geom.Point {
	switch k {
	case Back:
		return geom.Pt(0, -run)
	case Sidestep:
		return geom.Pt(run, 0)
	}
	return geom.Pt(0, run)
}

// walk calls visit with the pose and the step of each leg that runs, and gives the last pose.
func (o *Order) walk(u *Unit, visit func(from geom.Pose, base *geom.Rect, step geom.Point)) geom.Pose {
	pose, base := u.Pose, u.Rect
	for _, leg := range o.Legs {
		if leg.Turn != 0 {
			pose.Facing = (pose.Facing + leg.Turn).Normal()
			base.Ahead = pose.Facing.Dir()
		}
		if step := o.Kind.step(leg.Run); leg.Run != 0 {
			visit(pose, &base, step)
			base.At = base.World(step)
			pose.At = base.At
		}
	}
	return pose
}

// End gives where an order that is no charge would leave a unit.
func (o *Order) End(u *Unit) geom.Pose {
	switch o.Kind {
	case Deploy:
		return o.Pose
	case Face:
		return geom.Pose{At: u.Pose.At, Facing: o.Pose.Facing}
	}
	return o.walk(u, func(geom.Pose, *geom.Rect, geom.Point) {})
}

// Path gives the poses that a unit passes through.
func (o *Order) Path(u *Unit) []geom.Pose {
	var path []geom.Pose
	if u.Presence == view.OnBoard {
		path = append(path, u.Pose)
	}
	o.walk(u, func(from geom.Pose, base *geom.Rect, step geom.Point) {
		path = append(path, from, geom.Pose{At: base.World(step), Facing: from.Facing})
	})
	return append(path, o.End(u))
}

// trace gives where a move would end, or why it may not be made.
func (b *Battle) trace(u *Unit, o *Order) (geom.Pose, Bar) {
	end := o.End(u)
	bar := u.May(o.Kind)
	if bar == "" && o.Kind != Face {
		bar = b.withinAllowance(u, o)
	}
	base := u.BaseAt(end)
	if bar == "" {
		bar = b.Fits(u, &base)
	}
	if bar != "" || o.Kind == Face {
		return end, bar
	}
	if u.Fly {
		return end, b.goingBar(u, o.Kind, &base)
	}
	o.walk(u, func(_ geom.Pose, from *geom.Rect, step geom.Point) {
		if swept := from.Swept(step); bar == "" {
			bar = b.wayBar(u, o.Kind, &swept)
		}
	})
	return end, bar
}

func (b *Battle) withinAllowance(u *Unit, o *Order) Bar {
	run, pivots := u.Allowance(o.Kind)
	for i, leg := range o.Legs {
		if leg.Run < 0 && o.Kind != Sidestep {
			return "a distance cannot be less than 0"
		}
		run -= geom.Abs(leg.Run)
		if leg.Turn == 0 || i == 0 && u.Individual {
			continue
		}
		if pivots--; pivots < 0 {
			return "that is more pivots than the order allows"
		}
		if geom.Abs(leg.Turn) > b.PivotLimit() {
			return "that is too sharp a pivot"
		}
	}
	if run < 0 {
		return "that is further than its Speed allows"
	}
	return ""
}

// wayBar says why a unit may not pass over ground. It may pass through friends.
func (b *Battle) wayBar(u *Unit, kind Kind, swept *geom.Rect) Bar {
	if b.nearEnemy(u, swept) {
		return `it would pass within 1" of an enemy`
	}
	return b.goingBar(u, kind, swept)
}

// goingBar applies field.terrain.
func (b *Battle) goingBar(u *Unit, kind Kind, swept *geom.Rect) Bar {
	asked := Blocked
	if kind == Double {
		asked |= u.Hindrances()
	}
	switch going := b.Ground.Under(swept, asked); {
	case going&Blocked != 0:
		return "blocking terrain is in the way"
	case going&Rough != 0:
		return "difficult terrain cannot be entered at the double"
	case going&Fenced != 0:
		return "an obstacle cannot be crossed at the double"
	}
	return ""
}

// Hindrances are what stop a unit's double and hinder its charge.
func (u *Unit) Hindrances() Going {
	if u.Pathfinder {
		return Fenced
	}
	return Rough | Fenced
}
