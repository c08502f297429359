package battlefield

import (
	"slices"

	"triban/campaign/view"
	"triban/tui/internal/tabletop"
)

// steering gives the draft for a key or a click to change. With none, it starts one from where the order shown ends.
func (o *order) steering() *draft {
	if d := o.draft; d != nil && (d.placed() || d.measured() || d.option == view.Face) {
		return d
	}
	for _, option := range []string{view.Deploy, view.MoveTo, view.Face} {
		if o.offers(option) {
			return &draft{option: option, goal: o.end(), faced: option == view.Deploy}
		}
	}
	return nil
}

func (o *order) steer(change func(*draft)) {
	d := o.steering()
	if d == nil {
		return
	}
	change(d)
	if d.option == view.Deploy {
		d.goal.At = tabletop.Within(o.zone(), o.piece(), d.goal)
	}
	o.Examine(o.actor)
	o.redraft(d)
	if d.placed() {
		o.bringIntoSight(d.goal.At)
	}
}

// zone is where the actor may deploy.
func (o *order) zone() []view.Point {
	for _, zone := range o.Board.Zones {
		if zone.Prize == 0 && zone.Side == o.piece().Side {
			return zone.Outline
		}
	}
	return nil
}

// arrow does what an arrow key means for the order in hand.
func (o *order) arrow(right, up int) {
	const notch = 15 * view.Degree
	if d := o.draft; d != nil && d.aimed() {
		o.aim(d.option, right-up)
		return
	}
	if o.steering() == nil {
		o.aim(o.attack(), right-up)
		return
	}
	across, along := view.Length(right)*o.stride(), view.Length(up)*o.stride()
	o.steer(func(d *draft) {
		switch {
		case d.placed():
			d.goal.At = o.lens.Nudge(d.goal.At, across, along)
		case d.option == view.Sidestep:
			d.stretch(across)
		case d.option == view.Back && up != 0:
			d.stretch(-along)
		case up != 0:
			d.stretch(along)
		default:
			d.turn(view.Angle(right) * notch)
		}
	})
}

// stride is how far an arrow key moves: less, the closer the view.
func (s *screen) stride() view.Length {
	return [tabletop.Closest + 1]view.Length{100, 100, 50, 25, 10}[s.camera.Zoom]
}

func (o *order) point(m pointer) {
	piece := o.Board.Piece(m.piece)
	switch {
	case m.turn != 0 && o.draft != nil && o.steering() == o.draft:
		o.steer(func(d *draft) { d.turn(view.Angle(m.turn) * 15 * view.Degree) })
	case m.turn != 0:
		o.zoomAt(m.at, -m.turn)
	case !m.drag && piece != nil && piece.ID != o.actor:
		o.pick(piece)
	case !m.drag && o.confirms(m):
		o.give()
	case !m.drag && piece != nil && o.Studied != o.actor:
		o.Examine(o.actor)
	default:
		o.steer(func(d *draft) { d.toward(o.piece().Pose, m.at) })
	}
}

// confirms reports whether a click is on the end of the order shown, or where the last one was.
func (o *order) confirms(m pointer) bool {
	if m.again && o.draft != nil {
		return true
	}
	return m.piece == 0 && o.draft == nil && o.moves() && tabletop.Covers(o.piece(), o.end(), m.at, 0)
}

// pick turns to a waiting friend, attacks an enemy that is open to it, and studies any other piece.
func (o *order) pick(piece *view.Piece) {
	switch {
	case o.waits(piece):
		o.command(piece.ID)
		return
	case o.preview.Target == piece.ID && o.Studied == piece.ID:
		o.give()
	case slices.Contains(o.targets(o.attack()), int(piece.ID)):
		o.redraft(&draft{option: o.attack(), target: int(piece.ID)})
	}
	o.Examine(piece.ID)
}
