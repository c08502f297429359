package field

import (
	"math"
	"strconv"
	"strings"

	"triban/campaign/internal/battle"
	"triban/campaign/internal/field/internal/general"
	"triban/campaign/internal/field/internal/geom"
	"triban/campaign/internal/field/internal/rules"
	"triban/campaign/view"
)

// The names of arguments.
const (
	unitArg   = "unit"
	targetArg = "target"
	wallArg   = "wall"
	xArg      = "x"
	yArg      = "y"
	facingArg = "facing"
)

// legArgs names the pivot and the run of each leg of a move.
var legArgs = [3]struct{ turn, run string }{{"pivot", "inches"}, {"turn", "then"}, {"turn2", "then2"}}

// arguments reads an action's arguments, and keeps the first fault.
type arguments struct {
	given  map[string]string
	battle *rules.Battle
	err    error
}

func (a *arguments) has(name string) bool {
	_, given := a.given[name]
	return given
}

func (a *arguments) fault(name, want string) {
	if a.err == nil {
		a.err = battle.Refuse("%s=%q will not do: give %s.", name, a.given[name], want)
	}
}

// hundredths reads a decimal number, 0 if it is not given.
func (a *arguments) hundredths(name string, most int, want string) int64 {
	if !a.has(name) {
		return 0
	}
	n, err := strconv.ParseFloat(strings.TrimSpace(a.given[name]), 64)
	if err != nil || math.IsNaN(n) || math.Abs(n) > float64(most) {
		a.fault(name, want)
		return 0
	}
	return int64(math.Round(n * 100))
}

func (a *arguments) length(name string) geom.Length {
	return a.hundredths(name, 200, "inches up to 200, such as 4.5") * geom.Step
}

func (a *arguments) angle(name string) geom.Angle {
	return geom.Angle(a.hundredths(name, 360, "degrees clockwise from -360 to 360, such as -45"))
}

func (a *arguments) number(name string, most int, want string) int {
	n, err := strconv.Atoi(strings.TrimSpace(a.given[name]))
	if err != nil || n < 1 || n > most {
		a.fault(name, want)
		return 1
	}
	return n
}

func (a *arguments) piece(name string) *rules.Unit {
	count := len(a.battle.Units)
	return a.battle.Unit(view.PieceID(a.number(name, count, "a unit's number, from 1 to "+strconv.Itoa(count))))
}

func (a *arguments) pose(facing geom.Angle) geom.Pose {
	if a.has(facingArg) {
		facing = a.angle(facingArg).Normal()
	}
	return geom.Pose{At: geom.Pt(a.length(xArg), a.length(yArg)), Facing: facing}
}

// orderOf reads an option that gives a unit an order.
func (f *fight) orderOf(option string, u *rules.Unit, args *arguments) rules.Order {
	switch option {
	case view.Accept:
		if !args.has(unitArg) {
			return f.Proposal(view.BestGeneral)
		}
		return f.staff.Decide(view.BestGeneral, u).Order
	case view.MoveTo:
		pose := args.pose(0)
		return general.Steer(f.Battle, u, general.Goal{At: pose.At, Facing: pose.Facing, Faced: args.has(facingArg)})
	}
	order := rules.Order{Unit: u.ID}
	for order.Kind.String() != option {
		order.Kind++
	}
	switch order.Kind {
	case rules.Deploy, rules.Face:
		order.Pose = args.pose(f.Battle.DeployFacing(u.Side))
	case rules.Charge, rules.Shoot:
		order.Target = args.piece(targetArg).ID
	case rules.Batter:
		order.Wall = args.number(wallArg, len(f.Battle.Ground.Features), "the number of a length of wall")
	case rules.Advance, rules.Double, rules.Back, rules.Sidestep:
		order.Legs = args.legs(u, order.Kind)
	}
	return order
}

// legs goes as far as the order allows if no distance is given.
func (a *arguments) legs(u *rules.Unit, kind rules.Kind) (legs [3]rules.Leg) {
	measured := false
	for i, names := range legArgs {
		legs[i] = rules.Leg{Turn: a.angle(names.turn).Signed(), Run: a.length(names.run)}
		measured = measured || a.has(names.run)
	}
	if !measured {
		legs[0].Run, _ = u.Allowance(kind)
	}
	return legs
}

// ActionOf is the inverse of orderOf.
func (*fight) ActionOf(o rules.Order) view.Action {
	args := map[string]string{unitArg: strconv.Itoa(int(o.Unit))}
	switch o.Kind {
	case rules.Deploy:
		args[xArg], args[yArg], args[facingArg] = inches(o.Pose.At.X), inches(o.Pose.At.Y), degrees(o.Pose.Facing)
	case rules.Face:
		args[facingArg] = degrees(o.Pose.Facing)
	case rules.Charge, rules.Shoot:
		args[targetArg] = strconv.Itoa(int(o.Target))
	case rules.Batter:
		args[wallArg] = strconv.Itoa(o.Wall)
	case rules.Advance, rules.Double, rules.Back, rules.Sidestep:
		for i, leg := range o.Legs {
			if leg.Turn != 0 {
				args[legArgs[i].turn] = degrees(leg.Turn)
			}
			if leg.Run != 0 || i == 0 {
				args[legArgs[i].run] = inches(leg.Run)
			}
		}
	}
	return view.Action{Option: o.Kind.String(), Args: args}
}

func inches(l geom.Length) string { return rules.ShowLength(l).String() }
func degrees(a geom.Angle) string { return view.Angle(a).String() }
