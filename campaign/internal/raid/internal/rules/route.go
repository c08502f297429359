package rules

import (
	"slices"

	"triban/campaign/view"
)

// Ways has the steps that move a chariot.
var Ways = [...]view.Way{view.ForwardWay, view.ForwardLeftWay, view.ForwardRightWay, view.LeftWay, view.RightWay}

// A Berth is where a chariot stands: the square of its left section, and its facing.
type Berth struct {
	At     view.Square
	Facing view.Bearing
}

// Berth is where the chariot is.
func (f *Figure) Berth() Berth { return Berth{f.At, f.Facing} }

// After gives the berth that a step leads to. In a turn the rear four squares stay (chariot.move).
func (p Berth) After(way view.Way) Berth {
	switch way {
	case view.ForwardWay:
		return Berth{p.At.Next(p.Facing), p.Facing}
	case view.ForwardLeftWay:
		return Berth{p.At.Next(p.Facing.Turned(-1)), p.Facing}
	case view.ForwardRightWay:
		return Berth{p.At.Next(p.Facing.Turned(1)), p.Facing}
	case view.LeftWay:
		return Berth{p.At.Next(p.Facing.Turned(4)), p.Facing.Turned(-2)}
	case view.RightWay:
		return Berth{p.At.Next(p.Facing.Turned(2)), p.Facing.Turned(2)}
	}
	return p
}

func (b *Battle) chariotSpeed(c *Figure) int {
	a := b.activation(c)
	if c.Left(view.FrontSection) == 0 || a.Stopped || a.Attacked[view.FrontSection] {
		return 0
	}
	return max(c.Click().Speed+b.Sides[c.Side].Boons.Speed-a.Spent, 0)
}

// StepCost is the speed points of a step from a berth, or 0 if something is in the way (chariot.terrain).
func (b *Battle) StepCost(c *Figure, from Berth, way view.Way) int {
	to := from.After(way)
	squares := view.ChariotSquares(to.At, to.Facing)
	cost, entered := 2, squares[:]
	switch {
	case way == view.ForwardWay:
		cost = 1
	case to.Facing != from.Facing:
		cost, entered = b.Rules.ChariotTurn, squares[:2]
	}
	worst := 0
	for _, s := range entered {
		cell := &b.cells[s]
		if cell.toll == 0 || cell.piece != 0 && cell.piece != int16(c.Piece) {
			return 0
		}
		worst = max(worst, int(cell.toll)-1)
	}
	return cost + worst
}

func (b *Battle) checkStep(c *Figure, way view.Way) Bar {
	switch a := b.activation(c); {
	case !c.IsChariot():
		return "only a chariot moves by steps"
	case way == view.StopWay && (!a.Moved || a.Stopped):
		return "it is not moving"
	case way == view.StopWay:
		return ""
	case !slices.Contains(Ways[:], way):
		return "that is no step"
	case c.Left(view.FrontSection) == 0:
		return "its front section is dead"
	case a.Stopped || a.Attacked[view.FrontSection]:
		return "it has stopped, or spent its front on an attack"
	}
	switch cost := b.StepCost(c, c.Berth(), way); {
	case cost == 0:
		return "a wall, deep water or a figure is in the way"
	case cost > b.chariotSpeed(c):
		return "it has too few speed points left"
	}
	return ""
}

// Tied reports whether a chariot must throw before its next step.
func (b *Battle) Tied(c *Figure) bool { return !b.activation(c).Free && b.Holder(c) != nil }

// step takes one step, and reports whether another may follow.
func (b *Battle) step(c *Figure, way view.Way) bool {
	if b.Tied(c) {
		roll, throws := b.d6(view.BreakawayRule, c.Piece, b.Drive.Spent, b.Rules.ChariotHeld+1)
		blow := view.Blow{Rule: view.BreakawayRule, Outcome: "free", Piece: c.Piece, Target: b.Holder(c).Piece, Throws: throws}
		if b.Drive.Free = roll > b.Rules.ChariotHeld; !b.Drive.Free {
			blow.Outcome, b.Drive.Spent = "held", b.Drive.Spent+b.Rules.ChariotDelay
		}
		if b.record(blow); !b.Drive.Free {
			return false
		}
	}
	cost, to := b.StepCost(c, c.Berth(), way), c.Berth().After(way)
	b.put(c, to.At, to.Facing)
	b.Drive.Spent, b.Drive.Moved, b.Drive.Free = b.Drive.Spent+cost, true, b.Drive.Free && b.Holder(c) != nil
	b.record(view.Blow{Rule: view.ChariotMoveRule, Outcome: string(way), Piece: c.Piece, Count: cost})
	if b.Whirled(to) {
		b.Drive.Stopped = true
		b.whirl(c)
	}
	return !b.Drive.Stopped
}

// Whirled reports whether either middle square of a berth is on the vortex.
func (b *Battle) Whirled(p Berth) bool {
	return b.Marked(p.At, Vortex) || b.Marked(p.At.Next(p.Facing.Turned(2)), Vortex)
}

// Routes are the berths that a chariot could reach. They hold until the battle's next such search or change.
type Routes struct {
	// Berths has its own first, and then the rest in no order.
	Berths []Berth

	// cost is one more than the speed points, and 0 where it cannot go.
	cost SquareMap[[4]uint8]
	came SquareMap[[4]uint8]
}

// Cost gives the speed points to get to a berth.
func (r *Routes) Cost(p Berth) (points int, ok bool) {
	cost := r.cost[p.At][p.Facing/2]
	return int(cost) - 1, cost > 0 && p.Facing%2 == 0
}

// Routes searches for where a chariot could go with the points that it has left.
func (b *Battle) Routes(c *Figure) *Routes {
	if b.routes == nil {
		b.routes = new(Routes)
	}
	r, limit := b.routes, min(b.chariotSpeed(c)+1, Far)
	for _, p := range r.Berths {
		r.cost[p.At] = [4]uint8{}
	}
	r.Berths, r.cost[c.At][c.Facing/2] = append(r.Berths[:0], c.Berth()), 1
	for cost := 1; cost < limit; cost++ {
		for i, p := range r.Berths {
			if int(r.cost[p.At][p.Facing/2]) == cost && (i == 0 || !b.Whirled(p)) {
				b.branch(c, p, cost, limit)
			}
		}
	}
	return r
}

func (b *Battle) branch(c *Figure, from Berth, cost, limit int) {
	r := b.routes
	for i, way := range Ways {
		total, to := cost+b.StepCost(c, from, way), from.After(way)
		known := &r.cost[to.At][to.Facing/2]
		if total == cost || total > limit || *known != 0 && int(*known) <= total {
			continue
		}
		if *known == 0 {
			r.Berths = append(r.Berths, to)
		}
		*known, r.came[to.At][to.Facing/2] = uint8(total), uint8(i)
	}
}

// End gives the berth that a move means: the cheapest on its square, unless it gives a facing.
func (r *Routes) End(o Order) (end Berth, ok bool) {
	least := Far
	for facing := view.Bearing(0); facing < 8; facing += 2 {
		p := Berth{o.To, facing}
		if cost, reached := r.Cost(p); reached && cost > 0 && cost < least && (!o.Faces || o.Facing == facing) {
			end, least = p, cost
		}
	}
	return end, least < Far
}

// Ways gives the steps of a move.
func (r *Routes) Ways(o Order) []view.Way {
	var ways []view.Way
	for p, ok := r.End(o); ok && p != r.Berths[0]; {
		way := Ways[r.came[p.At][p.Facing/2]]
		ways, p = append(ways, way), p.before(way)
	}
	slices.Reverse(ways)
	return ways
}

// before is the inverse of After.
func (p Berth) before(way view.Way) Berth {
	facing := p.Facing.Turned(-int(Berth{}.After(way).Facing))
	return Berth{p.At - Berth{0, facing}.After(way).At, facing}
}

func (b *Battle) checkRoute(c *Figure, o Order) Bar {
	if _, ok := b.Routes(c).End(o); !ok {
		return "no steps that it can afford bring its left section there"
	}
	return ""
}
