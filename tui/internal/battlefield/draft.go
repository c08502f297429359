package battlefield

import (
	"strconv"

	"triban/campaign/view"
	"triban/tui/internal/fray"
	"triban/tui/internal/tabletop"
)

// A draft is an order of the player's own, before it is given.
type draft struct {
	option string
	// goal is where a piece deploys, is steered to or faces. faced says whether a steered one minds its facing.
	goal  view.Pose
	faced bool
	// legs are the parts of a measured move, and leg the one that the keys change.
	legs [3]leg
	leg  int
	// reach is the farthest that a measured move may go.
	reach view.Length
	// target is a piece, or for Batter a wall.
	target int
}

// A leg is a pivot and then a run.
type leg struct {
	turn view.Angle
	run  view.Length
}

func (d *draft) placed() bool { return d.option == view.Deploy || d.option == view.MoveTo }

func (d *draft) measured() bool {
	return d.option == view.Advance || d.option == view.Double || d.option == view.Back || d.option == view.Sidestep
}

func (d *draft) aimed() bool {
	return d.option == view.Charge || d.option == view.Shoot || d.option == view.Batter
}

func forUnit(option string, unit view.PieceID) view.Action {
	return fray.Answer(option, "unit", fray.Number(unit))
}

func (d *draft) action(unit view.PieceID) view.Action {
	action := forUnit(d.option, unit)
	args := action.Args
	if d.option == view.Face || d.placed() && d.faced {
		args["facing"] = tabletop.Signed(d.goal.Facing).String()
	}
	switch {
	case d.placed():
		args["x"], args["y"] = d.goal.At[0].String(), d.goal.At[1].String()
	case d.option == view.Batter:
		args["wall"] = strconv.Itoa(d.target)
	case d.aimed():
		args["target"] = strconv.Itoa(d.target)
	case d.measured():
		for i, names := range [...][2]string{{"pivot", "inches"}, {"turn", "then"}, {"turn2", "then2"}} {
			if turn := d.legs[i].turn; turn != 0 {
				args[names[0]] = turn.String()
			}
			if run := d.legs[i].run; run != 0 || i == 0 {
				args[names[1]] = run.String()
			}
		}
	}
	return action
}

// stretch lengthens the leg in hand, as far as the others leave it room.
func (d *draft) stretch(by view.Length) {
	room := d.reach
	for i, other := range d.legs {
		if i != d.leg {
			room -= max(other.run, -other.run)
		}
	}
	least := view.Length(0)
	if d.option == view.Sidestep {
		least = -room
	}
	d.legs[d.leg].run = min(max(d.legs[d.leg].run+by, least), room)
}

// turn pivots the leg in hand, or else the facing at the goal.
func (d *draft) turn(by view.Angle) {
	if d.measured() {
		d.legs[d.leg].turn = tabletop.Signed(d.legs[d.leg].turn + by)
		return
	}
	d.goal.Facing, d.faced = tabletop.Signed(d.goal.Facing+by), true
}

// toward makes the order end as near to a point as its kind allows.
func (d *draft) toward(from view.Pose, at view.Point) {
	bearing := tabletop.Bearing(from.At, at) / view.Degree * view.Degree
	right, ahead := tabletop.Relative(from, at)
	d.legs, d.leg = [3]leg{}, 0
	switch d.option {
	case view.Face:
		d.goal.Facing = bearing
	case view.Advance:
		d.turn(bearing - from.Facing)
		d.stretch(tenths(tabletop.Distance(from.At, at)))
	case view.Double:
		d.stretch(tenths(ahead))
	case view.Back:
		d.stretch(tenths(-ahead))
	case view.Sidestep:
		d.stretch(tenths(right))
	default:
		d.goal.At = at
	}
}

// tenths rounds a length to a tenth of an inch.
func tenths(l view.Length) view.Length {
	if l < 0 {
		return -tenths(-l)
	}
	return (l + 5) / 10 * 10
}

func inches(l view.Length) string { return tenths(l).String() + `"` }
