package rules

import (
	"triban/campaign/internal/field/internal/geom"
	"triban/campaign/view"
)

// A Kind is a kind of order.
type Kind uint8

const (
	Halt Kind = iota
	Deploy
	Face
	Advance
	Double
	Back
	Sidestep
	Charge
	Shoot
	Batter
	Pursue
	Retire
)

// Kinds is how many there are.
const Kinds = Retire + 1

// String gives the id of the order's option.
func (k Kind) String() string {
	return [Kinds]string{
		view.Halt, view.Deploy, view.Face, view.Advance, view.Double, view.Back, view.Sidestep,
		view.Charge, view.Shoot, view.Batter, view.Pursue, view.Retire,
	}[k]
}

// An Order is one decision for one unit.
type Order struct {
	Kind   Kind
	Unit   view.PieceID
	Target view.PieceID
	// Wall is a feature, counted from 1.
	Wall int
	// Pose is where to deploy, or has the way to face.
	Pose geom.Pose
	Legs [3]Leg
}

// A Leg of a move is a pivot and then a straight run.
type Leg struct {
	Turn geom.Angle
	Run  geom.Length
}

// A Bar is why something may not be done, to follow "The unit cannot:". It is empty if it may.
type Bar string

// Offered gives the kinds of order that this phase takes.
func (b *Battle) Offered() []Kind {
	switch b.Phase {
	case view.DeployPhase:
		return []Kind{Deploy, Halt}
	case view.VanguardPhase:
		return []Kind{Halt, Face, Advance, Double, Back, Sidestep}
	case view.MovePhase:
		return []Kind{Halt, Face, Advance, Double, Back, Sidestep, Charge}
	case view.ShootPhase:
		return []Kind{Halt, Shoot, Batter}
	case view.MeleePhase:
		return []Kind{Halt, Face, Pursue, Retire}
	}
	return nil
}

// Ready says why a unit can take no order now.
func (b *Battle) Ready(u *Unit) Bar {
	switch {
	case u.Presence == view.Removed:
		return "it has left the field"
	case u.Side != b.Active:
		return "it is the other side's"
	case !u.Waiting:
		return "it has nothing more to do in this phase"
	}
	return ""
}

// Check says why an order of a kind that is offered, to a unit that is ready, may not be given.
func (b *Battle) Check(o Order) Bar {
	u := b.Unit(o.Unit)
	var bar Bar
	switch o.Kind {
	case Halt:
		bar = b.mayHalt(u)
	case Deploy:
		bar = b.mayDeploy(u, o.Pose)
	case Face, Advance, Double, Back, Sidestep:
		_, bar = b.trace(u, &o)
	case Charge:
		_, bar = b.Charge(u, b.Unit(o.Target))
	case Shoot:
		_, bar = b.Shot(u, b.Unit(o.Target), nil)
	case Batter:
		_, bar = b.Bombardment(u, o.Wall, nil)
	}
	return bar
}

// Give carries out an order that Check allows, and plays on to the next decision.
func (b *Battle) Give(o Order) {
	u := b.Unit(o.Unit)
	u.Waiting = false
	switch {
	case b.Phase == view.MeleePhase:
		b.regroup(u, &o)
	case o.Kind == Halt:
	case o.Kind == Deploy:
		b.Deploy(u, o.Pose)
	case o.Kind == Charge:
		b.charge(u, b.Unit(o.Target))
	case o.Kind == Shoot:
		b.shoot(u, b.Unit(o.Target))
	case o.Kind == Batter:
		b.batter(u, o.Wall)
	default:
		u.Moved = o.Kind
		b.recordMove(u, o.End(u), view.Blow{Rule: view.OrdersRule, Outcome: o.Kind.String()})
	}
	b.proceed()
}
