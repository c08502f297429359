package rules

import (
	"cmp"
	"slices"

	"triban/campaign/internal/field/internal/geom"
	"triban/campaign/view"
)

// An Onset is a charge that can be made.
type Onset struct {
	Contact
	Counter bool
	// Pivot is where the charger turns on its way, and Place where it ends.
	Pivot, Place geom.Pose
	// slide is how far from the middle of the target's side the chargers stand.
	slide geom.Length
}

// Counters reports whether u's charge on t would be a counter-charge.
func Counters(u, t *Unit) bool { return t.Fought == u.ID }

// mayCharge says why a charge is barred, as far as can be told without looking at the ground.
func mayCharge(u, t *Unit) Bar {
	switch {
	case t.Presence != view.OnBoard || t.Side == u.Side:
		return "the target is no enemy on the table"
	case u.Engine:
		return "a war engine does not charge"
	case u.Reach() == 0:
		return "it has no Melee score, or no Speed"
	case u.Wavering && (!u.Fury || !Counters(u, t)):
		return u.May(Charge)
	}
	return ""
}

// Charge works out u's charge on t, or why it cannot be made (field.charge).
func (b *Battle) Charge(u, t *Unit) (Onset, Bar) {
	onset := Onset{Contact: Contact{Target: t.ID, From: u.Pose.At}, Counter: Counters(u, t), Pivot: u.Pose}
	if bar := mayCharge(u, t); bar != "" {
		return onset, bar
	}
	if onset.Counter {
		return onset, b.lineUp(u, t, &onset)
	}
	stance := u.Rect
	if u.Individual {
		stance.Ahead = geom.Bearing(t.Rect.Nearest(stance.At).Sub(stance.At)).Dir()
	}
	if t.Rect.DistanceTo(stance.Leader()) > u.Reach() {
		return onset, "the target is beyond twice its Speed"
	}
	if !b.seesFrom(u, &stance, t) {
		return onset, "it cannot see the target"
	}
	onset.Arc = t.Rect.ArcOf(stance.Leader())
	if bar := b.lineUp(u, t, &onset); bar != "" {
		return onset, bar
	}
	if !u.Fly && !b.findWay(u, t, &onset) {
		return onset, "it has no clear path to the target"
	}
	placed := u.BaseAt(onset.Place)
	onset.Hindered = onset.Hindered || b.Ground.Under(&placed, u.Hindrances()) != 0
	return onset, ""
}

// A rank is the units that share one side of a target, from its left to its right.
type rank struct {
	// side is the target, turned so that the side attacked is its front.
	side    geom.Rect
	facing  geom.Angle
	members []*Unit
	// half is half of their width together.
	half geom.Length
}

func (b *Battle) rankOn(u, t *Unit, arc geom.Arc, members []*Unit) rank {
	r := rank{side: t.Rect.Turned(arc), facing: t.Pose.Facing + geom.Angle(arc)*geom.Quarter + geom.Half, half: -elbow / 2}
	for _, o := range b.live[u.Side] {
		if o == u || o.Contact.Target == t.ID && o.Contact.Arc == arc {
			members = append(members, o)
			r.half += o.Rect.W + elbow/2
		}
	}
	// A unit whose deployment is only supposed is not yet among the living.
	if !slices.Contains(members, u) {
		members = append(members, u)
		r.half += u.Rect.W + elbow/2
	}
	side := r.side
	cameFrom := func(o *Unit) geom.Length {
		if o == u {
			return side.Local(u.Pose.At).X
		}
		return side.Local(o.Contact.From).X
	}
	slices.SortStableFunc(members, func(m, n *Unit) int { return cmp.Compare(cameFrom(m), cameFrom(n)) })
	r.members = members
	return r
}

// place gives where the nth member stands.
func (r *rank) place(n int, slide geom.Length) geom.Pose {
	x := slide - r.half
	for _, before := range r.members[:n] {
		x += 2*before.Rect.W + elbow
	}
	member := r.members[n].Rect
	return geom.Pose{At: r.side.World(geom.Pt(x+member.W, r.side.D+member.D)), Facing: r.facing}
}

// lineUp finds room on the target's side, as near its middle as may be. Those
// who share the side must each keep some contact.
func (b *Battle) lineUp(u, t *Unit, onset *Onset) Bar {
	const grip, tries = 5 * geom.Millimetre, 8
	var room [4]*Unit
	r := b.rankOn(u, t, onset.Arc, room[:0])
	least := r.half - 2*r.members[0].Rect.W - r.side.W + grip
	most := r.side.W - grip + 2*r.members[len(r.members)-1].Rect.W - r.half
	middle := geom.Clamp(0, least, most)
	for try := geom.Length(1); least <= most && try < 2*tries+2; try++ {
		onset.slide = middle + ([2]geom.Length{most, least}[try%2]-middle)*(try/2)/tries
		if b.rankFits(&r, t, onset.slide) {
			onset.Place = r.place(slices.Index(r.members, u), onset.slide)
			return ""
		}
	}
	return "there is no room for it on that side of the target"
}

func (b *Battle) rankFits(r *rank, t *Unit, slide geom.Length) bool {
	for n, member := range r.members {
		base := member.BaseAt(r.place(n, slide))
		if !b.Ground.Table.Grown(slack).Holds(base.Box()) || b.Ground.Under(&base, Blocked) != 0 || b.occupied(&base, member, t) {
			return false
		}
		for _, o := range b.live[member.Side] {
			if o.Contact.Target == t.ID && !slices.Contains(r.members, o) && base.Gap(&o.Rect) < -slack {
				return false
			}
		}
	}
	return true
}

// findWay looks for a run, one pivot and a second run that bring u to t. It
// prefers a way that does not hinder.
func (b *Battle) findWay(u, t *Unit, onset *Onset) bool {
	side := t.Rect.Turned(onset.Arc)
	wide := side.W + u.Rect.W*3/4
	aims := [...]geom.Point{
		side.World(geom.Pt(0, side.D)), t.Rect.Nearest(u.Rect.At),
		side.World(geom.Pt(-wide, side.D)), side.World(geom.Pt(wide, side.D)),
	}
	found, third := false, t.Rect.DistanceTo(u.Rect.Leader())/3
	mired := b.Ground.Under(&u.Rect, u.Hindrances()) != 0
	for _, lead := range [...]geom.Length{0, third, 2 * third} {
		free, slowed := b.lane(u, t, u.Rect, lead)
		if !free {
			break
		}
		at := u.Rect.World(geom.Pt(0, lead))
		for _, facing := range headings(at, u.Pose.Facing, &aims) {
			pivot := geom.Pose{At: at, Facing: facing}
			open, hindered := b.runIn(u, t, pivot)
			if hindered = hindered || slowed || mired; open && (!found || !hindered) {
				found, onset.Pivot, onset.Hindered = true, pivot, hindered
			}
			if found && (!onset.Hindered || mired) {
				return true
			}
		}
	}
	return found
}

func headings(from geom.Point, straight geom.Angle, aims *[4]geom.Point) [5]geom.Angle {
	all := [5]geom.Angle{straight}
	for i, aim := range aims {
		all[i+1] = geom.Bearing(aim.Sub(from))
	}
	return all
}

// runIn tries the last, straight run of a charge.
func (b *Battle) runIn(u, t *Unit, from geom.Pose) (open, hindered bool) {
	if !u.Nimble && geom.Abs((from.Facing-u.Pose.Facing).Signed()) > b.PivotLimit() {
		return false, false
	}
	base := u.BaseAt(from)
	run, meets := base.Run(&t.Rect)
	if !meets {
		return false, false
	}
	return b.lane(u, t, base, run)
}

// lane looks at the ground before a base.
func (b *Battle) lane(u, t *Unit, base geom.Rect, run geom.Length) (open, hindered bool) {
	if run <= 2*slack {
		return true, false
	}
	base.At, base.D = base.World(geom.Pt(0, base.D+run/2)), run/2
	going := b.Ground.Under(&base, Blocked|u.Hindrances())
	return going&Blocked == 0 && !b.occupied(&base, u, t), going != 0
}

func (b *Battle) charge(u, t *Unit) {
	onset, _ := b.Charge(u, t)
	r := b.rankOn(u, t, onset.Arc, nil)
	for n, member := range r.members {
		if member != u {
			b.recordMove(member, r.place(n, onset.slide), view.Blow{Rule: view.SpacingRule, Outcome: "shuffled"})
		}
	}
	outcome := onset.Arc.String()
	if onset.Counter {
		outcome = "counter"
	}
	u.Moved, u.Contact = Charge, onset.Contact
	b.recordMove(u, onset.Place, view.Blow{Rule: view.ChargeRule, Outcome: outcome, Target: t.ID})
}

// engaged reports whether a unit has been charged in this turn, and not yet been struck.
func (b *Battle) engaged(t *Unit) bool {
	return slices.ContainsFunc(b.Enemies(t), func(u *Unit) bool { return u.Contact.Target == t.ID })
}
