package general

import (
	"triban/campaign/internal/field/internal/geom"
	"triban/campaign/internal/field/internal/rules"
)

// A move is an order under consideration. Until it is checked, its worth may be too high.
type move struct {
	rules.Order
	end geom.Pose
	prospect
	checked bool
}

func (m *mind) consider(o *outlook, order rules.Order) {
	if o.u.May(order.Kind) == "" {
		m.considerAt(o, order, order.End(o.u))
	}
}

func (m *mind) considerAt(o *outlook, order rules.Order, end geom.Pose) {
	if m.b.Ground.Table.Contains(end.At) {
		m.moves = append(m.moves, move{Order: order, end: end, prospect: m.judge(o, end, order.Kind)})
	}
}

// manoeuvre chooses a move that is no charge.
func (m *mind) manoeuvre(u *rules.Unit) Decision {
	o := m.standOrTurn(u)
	pivot := turnTo(u.Pose, o.goal)
	m.marches(o, rules.Advance, pivot)
	m.marches(o, rules.Double, pivot)
	half, _ := u.Allowance(rules.Back)
	m.consider(o, march(rules.Back, u, 0, half, 0))
	m.consider(o, march(rules.Sidestep, u, 0, half, 0))
	m.consider(o, march(rules.Sidestep, u, 0, -half, 0))
	return m.choose(o)
}

func (m *mind) regroup(u *rules.Unit) Decision {
	o := m.standOrTurn(u)
	forward, back := geom.Inches(m.b.Rules.RegroupForward+1)/2, geom.Inches(m.b.Rules.RegroupBack+1)/2
	m.considerAt(o, rules.Order{Kind: rules.Pursue, Unit: u.ID}, geom.Pose{At: u.Rect.World(geom.Pt(0, forward)), Facing: u.Pose.Facing})
	m.considerAt(o, rules.Order{Kind: rules.Retire, Unit: u.ID}, geom.Pose{At: u.Rect.World(geom.Pt(0, -back)), Facing: u.Pose.Facing})
	return m.choose(o)
}

// standOrTurn starts the list of moves with halting, and with facing the goal or any enemy on a flank.
func (m *mind) standOrTurn(u *rules.Unit) *outlook {
	o := m.look(u)
	m.aim(o)
	m.moves = m.moves[:0]
	m.consider(o, halt(u))
	pivot := turnTo(u.Pose, o.goal)
	if geom.Abs(pivot) > 5*geom.Degree {
		m.consider(o, face(u, u.Pose.Facing+pivot))
	}
	if toBody := turnTo(u.Pose, o.body); min(geom.Abs(toBody), geom.Abs(toBody-pivot)) > 10*geom.Degree {
		m.consider(o, face(u, u.Pose.Facing+toBody))
	}
	for i := range o.matches {
		mt := &o.matches[i]
		if u.Rect.ArcOf(mt.leader) != geom.Front && mt.leader.Within(max(mt.Reach(), u.Reach())+u.Rect.W, u.Rect.At) {
			turn := turnTo(u.Pose, mt.leader)
			m.consider(o, face(u, u.Pose.Facing+turn))
			m.consider(o, face(u, u.Pose.Facing+turn-geom.Clamp(turn, -35*geom.Degree, 35*geom.Degree)))
		}
	}
	return o
}

// marches considers going straight on, towards the goal, and to either side of it.
func (m *mind) marches(o *outlook, kind rules.Kind, toGoal geom.Angle) {
	u := o.u
	most, pivots := u.Allowance(kind)
	if u.May(kind) != "" {
		return
	}
	least := geom.Length(0)
	if kind == rules.Double {
		least = u.Pace()
	}
	runs := [...]geom.Length{most, (most + least) / 2, m.standOff(o)}
	for _, run := range runs {
		if run > least && run <= most {
			m.marchOn(o, kind, 0, run, pivots > 0)
			if pivots > 0 && geom.Abs(toGoal) > 5*geom.Degree {
				m.marchOn(o, kind, toGoal, run, pivots > 1 || u.Individual)
			}
		}
	}
	if pivots > 0 {
		for _, swerve := range [...]geom.Angle{-35, 35, -80, 80} {
			m.marchOn(o, kind, toGoal+swerve*geom.Degree, most, pivots > 1 || u.Individual)
		}
	}
	if u.Individual {
		m.marchOn(o, kind, turnTo(u.Pose, m.nearest(u).Rect.At)+geom.Half, most, true)
	}
}

// marchOn considers a pivot and a run. With a pivot to spare the unit ends by turning to its quarry.
func (m *mind) marchOn(o *outlook, kind rules.Kind, pivot geom.Angle, run geom.Length, spare bool) {
	u, limit := o.u, m.b.PivotLimit()
	if pivot = pivot.Signed(); !u.Individual {
		pivot = geom.Clamp(pivot, -limit, limit)
	}
	order := march(kind, u, pivot, run, 0)
	end := order.End(u)
	turn := geom.Clamp(turnTo(end, o.quarry.Rect.At), -limit, limit)
	turns := spare && geom.Abs(turn) > 5*geom.Degree
	if !turns || pivot == 0 && !u.Individual {
		m.considerAt(o, order, end)
	}
	if turns {
		order.Legs[1].Turn = turn
		m.considerAt(o, order, geom.Pose{At: end.At, Facing: end.Facing + turn})
	}
}

// standOff is how far the unit can go and keep just out of every enemy's reach.
func (m *mind) standOff(o *outlook) geom.Length {
	run := 2 * o.u.Pace()
	for i := range o.matches {
		if mt := &o.matches[i]; mt.menace > 0 && !mt.Individual {
			run = min(run, o.u.Rect.DistanceTo(mt.leader)-mt.Reach()-geom.Inch/3)
		}
	}
	return run
}

// choose checks the most promising move, until one that has been checked is still the best.
func (m *mind) choose(o *outlook) Decision {
	halted := m.moves[0].prospect
	for {
		at := 0
		for i := range m.moves {
			if m.moves[i].total() > m.moves[at].total() {
				at = i
			}
		}
		best := &m.moves[at]
		switch {
		case best.checked:
			return Decision{best.Order, m.reason(o, best, halted)}
		case m.b.Check(best.Order) != "":
			m.moves = append(m.moves[:at], m.moves[at+1:]...)
		default:
			best.checked = true
			m.checkFire(o, best)
		}
	}
}

// checkFire judges a move's shooting again, with true sight and cover.
func (m *mind) checkFire(o *outlook, mv *move) {
	if mv.fire == 0 {
		return
	}
	m.b.Suppose(o.u, mv.end, mv.Kind, func() {
		mv.fire = m.fire(o, &o.u.Rect, mv.Kind, func(mt *match) int {
			switch {
			case !m.b.Sees(o.u, mt.Unit):
				return 0
			case m.b.InCover(o.u, mt.Unit):
				return 60
			}
			return 100
		})
	})
}

// reason names the part of a move's worth that most improves on halting.
func (m *mind) reason(o *outlook, mv *move, halted prospect) string {
	if mv.Kind == rules.Halt {
		if mv.fire > 0 {
			return "It shoots best from where it stands."
		}
		return "No move would better its place."
	}
	safer, readier, clearer := halted.danger-mv.danger, mv.charge-halted.charge, mv.fire-halted.fire
	switch max(safer, readier, clearer, mv.ground-halted.ground) {
	case safer:
		return "It is safer there from the enemy's charges."
	case readier:
		return "From there it threatens a charge."
	case clearer:
		return "From there it has a better shot."
	}
	switch {
	case o.u.Inspiring:
		return "There it steadies the units that need it."
	case m.prize(o.u, mv.end.At) > m.prize(o.u, o.u.Pose.At):
		return "It makes for the objective."
	}
	return "It closes with the enemy."
}
