package rules

import (
	"triban/campaign/internal/field/internal/geom"
	"triban/campaign/view"
)

// Melee gives the dice of a charge that has gone home (field.melee).
func (b *Battle) Melee(u, t *Unit, contact *Contact, n *Notes) Attack {
	onFront := contact.Arc == geom.Front
	a := b.aimedAt(u, t, u.Melee, onFront, b.Ground.Walled(t, contact.From), n)
	a.Dice *= b.multiplier(u, t, contact.Arc)
	a.toHit(n, contact.Hindered, "hindered", -b.Rules.HinderedPenalty)
	a.toHit(n, t.Ensnare && onFront, "ensnare", -b.Rules.Ensnare)
	a.toWound(n, true, "crushing", u.Crushing)
	blunted := contact.Hindered || u.Disordered || t.Phalanx && onFront
	a.toWound(n, !blunted, "thunderous", u.Thunderous)
	return a
}

func (b *Battle) multiplier(u, t *Unit, arc geom.Arc) int {
	switch {
	case t.Engine:
		return b.Rules.RearDice
	case arc == geom.Front || u.Individual || t.Individual:
		return 1
	case arc == geom.Rear:
		return b.Rules.RearDice
	}
	return b.Rules.FlankDice
}

// nextMelee gives the next unit to be struck: those that inspire others come first.
func (b *Battle) nextMelee() *Unit {
	var next *Unit
	for _, u := range b.live[b.Active] {
		if t := b.Unit(u.Contact.Target); t != nil && (next == nil || t.Inspiring && !next.Inspiring) {
			next = t
		}
	}
	return next
}

// melee lets all who charged t strike. They then fall back, or wait to regroup.
func (b *Battle) melee(t *Unit) {
	var chargers []*Unit
	brutal := false
	for _, u := range b.live[b.Active] {
		if u.Contact.Target != t.ID {
			continue
		}
		var notes Notes
		attack := b.Melee(u, t, &u.Contact, &notes)
		if b.strike(u, t, attack, &notes, view.Blow{Rule: view.MeleeRule, Outcome: u.Contact.Arc.String()}) > 0 {
			t.Disordered = true
		}
		chargers, brutal = append(chargers, u), brutal || u.Brutal
		u.Contact, u.Fought = Contact{}, t.ID
	}
	b.testNerve(t, brutal)
	for _, u := range chargers {
		if u.Waiting = t.Presence == view.Removed; !u.Waiting {
			b.fallBack(u)
		}
	}
}

// fallBack leaves a unit that has no room to be separated when the phase ends.
func (b *Battle) fallBack(u *Unit) {
	base := u.Rect
	base.At = base.World(geom.Pt(0, -Berth))
	if b.Ground.Table.Holds(base.Box()) && !b.occupied(&base, u, nil) && b.Ground.Under(&base, Blocked) == 0 {
		b.recordMove(u, geom.Pose{At: base.At, Facing: u.Pose.Facing}, view.Blow{Rule: view.SpacingRule, Outcome: "fell-back"})
	}
}

// regroup moves a unit whose enemy has routed.
func (b *Battle) regroup(u *Unit, o *Order) {
	blow := view.Blow{Rule: view.RegroupRule, Outcome: o.Kind.String()}
	switch o.Kind {
	case Face:
		b.recordMove(u, o.End(u), blow)
	case Pursue, Retire:
		sides, kind := b.Rules.RegroupForward, Advance
		if o.Kind == Retire {
			sides, kind = b.Rules.RegroupBack, Back
		}
		d := b.throw(view.RegroupRule, u.ID, 0)
		die := d.Die(sides)
		blow.Throws = []view.Throw{{For: "inches", Dice: []int{die}}}
		b.recordMove(u, b.furthest(u, kind, geom.Inches(die)), blow)
	}
}

// furthest gives where a regroup stops. It passes through nobody.
func (b *Battle) furthest(u *Unit, kind Kind, run geom.Length) geom.Pose {
	for ; run > 0; run -= geom.Inch / 4 {
		end, swept := u.Rect, u.Rect.Swept(kind.step(run))
		end.At = end.World(kind.step(run))
		if b.Fits(u, &end) == "" && !b.occupied(&swept, u, nil) && b.Ground.Under(&swept, Blocked) == 0 {
			return geom.Pose{At: end.At, Facing: u.Pose.Facing}
		}
	}
	return u.Pose
}
