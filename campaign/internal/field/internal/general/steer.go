package general

import (
	"triban/campaign/internal/field/internal/geom"
	"triban/campaign/internal/field/internal/rules"
)

// A Goal is a point to reach, and if Faced a way to face there.
type Goal struct {
	At     geom.Point
	Facing geom.Angle
	Faced  bool
}

// miss is how far a pose is from the goal. Thirty degrees count as an inch.
func (g Goal) miss(pose geom.Pose) geom.Length {
	miss := g.At.Sub(pose.At).Len()
	if g.Faced {
		miss += geom.Length(geom.Abs((g.Facing - pose.Facing).Signed())) * geom.Inch / geom.Length(30*geom.Degree)
	}
	return miss
}

// Steer gives the legal move that ends nearest to a goal. Of two that end about
// as near, it takes the plainer.
func Steer(b *rules.Battle, u *rules.Unit, goal Goal) rules.Order {
	const better, cuts = geom.Inch / 8, 12
	best, least := halt(u), goal.miss(u.Pose)
	for _, whole := range waysTo(b, u, goal) {
		for kept := geom.Length(cuts); kept > 0 && u.May(whole.Kind) == ""; kept-- {
			order := whole
			for i := range order.Legs {
				order.Legs[i].Run = geom.Snap(order.Legs[i].Run * kept / cuts)
			}
			miss := goal.miss(order.End(u))
			if miss+better >= least {
				break
			}
			if b.Check(order) == "" {
				best, least = order, miss
				break
			}
		}
	}
	return best
}

// waysTo gives the moves that would come nearest on an empty table.
func waysTo(b *rules.Battle, u *rules.Unit, goal Goal) []rules.Order {
	limit, off := b.PivotLimit(), u.Rect.Local(goal.At)
	pivot, turn := turnTo(u.Pose, goal.At), geom.Angle(0)
	if !u.Individual {
		pivot = geom.Clamp(pivot, -limit, limit)
	}
	slant := (u.Pose.Facing + pivot).Dir().Along(goal.At.Sub(u.Pose.At))
	var ways []rules.Order
	if goal.Faced {
		turn = (goal.Facing - u.Pose.Facing).Signed()
		ways = append(ways, face(u, goal.Facing))
	}
	for _, kind := range [...]rules.Kind{rules.Advance, rules.Back, rules.Sidestep, rules.Double} {
		run, pivots := u.Allowance(kind)
		last := geom.Clamp(turn, -limit, limit) * geom.Angle(min(pivots, 1))
		switch kind {
		case rules.Back:
			ways = append(ways, march(kind, u, 0, geom.Clamp(-off.Y, 0, run), last))
		case rules.Sidestep:
			ways = append(ways, march(kind, u, 0, geom.Clamp(off.X, -run, run), last))
		default:
			ways = append(ways, march(kind, u, 0, geom.Clamp(off.Y, 0, run), last))
			if pivots > 0 {
				ways = append(ways, march(kind, u, pivot, geom.Clamp(slant, 0, run), 0), dogleg(kind, u, off, last))
			}
			if goal.Faced && (pivots > 1 || u.Individual) {
				ways = append(ways, march(kind, u, pivot, geom.Clamp(slant, 0, run), geom.Clamp((turn-pivot).Signed(), -limit, limit)))
			}
		}
	}
	return ways
}

// dogleg runs ahead, turns, and runs on to a local point.
func dogleg(kind rules.Kind, u *rules.Unit, to geom.Point, turn geom.Angle) rules.Order {
	run, _ := u.Allowance(kind)
	way := turn.Dir().Times(geom.Inch)
	second := to.Y
	if way.X != 0 {
		second = to.X * geom.Inch / way.X
	}
	second = geom.Clamp(second, 0, run)
	order := march(kind, u, 0, geom.Clamp(to.Y-second*way.Y/geom.Inch, 0, run-second), turn)
	order.Legs[1].Run = geom.Snap(second)
	return order
}
