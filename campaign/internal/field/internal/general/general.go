// Package general is the computer's play of a field battle. Each decision
// follows from the state of the battle alone, so a general can take over, or
// only advise, at any prompt.
package general

import (
	"triban/campaign/internal/field/internal/geom"
	"triban/campaign/internal/field/internal/rules"
	"triban/campaign/view"
)

// A Decision is an order, with the reason for it.
type Decision struct {
	rules.Order
	Why string
}

// A Staff decides for either side of one battle.
type Staff struct {
	battle *rules.Battle
	minds  [2]*mind
}

func NewStaff(b *rules.Battle) *Staff { return &Staff{battle: b} }

// Decide gives a legal order for u, or if u is nil for the unit that the general would take next.
func (s *Staff) Decide(who view.General, u *rules.Unit) Decision {
	b := s.battle
	if who != view.RandomGeneral && who != view.SimpleGeneral {
		return s.mind(b.Active).decide(u)
	}
	if u == nil {
		u = b.Waiting(b.Active)
	}
	if who == view.RandomGeneral {
		return Decision{atRandom(b, u), "A die chose it."}
	}
	return simply(b, u)
}

func (s *Staff) mind(side int) *mind {
	if s.minds[side] == nil {
		s.minds[side] = newMind(s.battle, side, doctrine)
	}
	return s.minds[side]
}

func halt(u *rules.Unit) rules.Order { return rules.Order{Kind: rules.Halt, Unit: u.ID} }

func face(u *rules.Unit, facing geom.Angle) rules.Order {
	return rules.Order{Kind: rules.Face, Unit: u.ID, Pose: geom.Pose{Facing: facing.Normal()}}
}

func attack(kind rules.Kind, u, t *rules.Unit) rules.Order {
	return rules.Order{Kind: kind, Unit: u.ID, Target: t.ID}
}

// march gives a pivot, a run and a second pivot.
func march(kind rules.Kind, u *rules.Unit, pivot geom.Angle, run geom.Length, turn geom.Angle) rules.Order {
	return rules.Order{Kind: kind, Unit: u.ID, Legs: [3]rules.Leg{{Turn: pivot, Run: geom.Snap(run)}, {Turn: turn}}}
}

// turnTo gives the pivot that would face a point.
func turnTo(from geom.Pose, to geom.Point) geom.Angle {
	return (geom.Bearing(to.Sub(from.At)) - from.Facing).Signed()
}
