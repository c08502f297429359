package rules

import (
	"slices"

	"triban/campaign/view"
)

// checkFormation holds the figures of an order's With to raid.actions.
func (b *Battle) checkFormation(leader *Figure, o Order) Bar {
	mates, moving := o.With.List(), o.Kind == view.MoveTo
	if len(mates) == 0 {
		return ""
	}
	if !moving && o.Kind != view.Strike && o.Kind != view.Shoot {
		return "a formation can only move, attack or shoot"
	}
	if len(mates) >= b.Rules.Formation {
		return "that is more than a formation may have"
	}
	if bar := b.fitsFormation(leader, moving); bar != "" {
		return bar
	}
	people := leader.People
	for i, id := range mates {
		f := b.Figure(id)
		switch {
		case id == leader.Piece || slices.Contains(mates[:i], id):
			return "a figure is named twice"
		case b.Ready(f) != "":
			return "one of the formation cannot act"
		case b.fitsFormation(f, moving) != "":
			return b.fitsFormation(f, moving)
		case people != "" && f.People != "" && f.People != people:
			return "a formation is of one faction"
		case !moving && b.Aim(Order{Kind: o.Kind, Piece: id, Target: o.Target, On: o.On}).Bar != "":
			return "one of the formation cannot make that attack"
		}
		people = max(people, f.People)
	}
	if !b.linked(leader, o.With) {
		return "the figures of a formation must touch"
	}
	return ""
}

func (b *Battle) fitsFormation(f *Figure, moving bool) Bar {
	switch {
	case f.Kind == view.CatapultPiece && !moving:
		return "the catapult joins no attack formation"
	case !f.Standing() || !f.IsWarrior() && f.Kind != view.CatapultPiece:
		return "only warriors on their own feet make a formation"
	case moving && (b.Holder(f) != nil || b.Mired(f)):
		return "a figure that must throw to move goes alone"
	}
	return ""
}

// A huddle is the squares of some of a formation.
type huddle []view.Square

func (h huddle) touches(s view.Square) bool {
	return slices.ContainsFunc(h, func(own view.Square) bool { return own.Apart(s) <= 1 })
}

// linked reports whether every mate touches the leader, or one who does, and so on.
func (b *Battle) linked(leader *Figure, mates Mates) bool {
	group, loose := append(make(huddle, 0, mostInFormation), leader.At), mates.List()
	for len(loose) > 0 {
		at := slices.IndexFunc(loose, func(id view.PieceID) bool { return group.touches(b.Figure(id).At) })
		if at < 0 {
			return false
		}
		group = append(group, b.Figure(loose[at]).At)
		loose[at], loose = loose[0], loose[1:]
	}
	return true
}

// Muster gives as many as could join the leader of a move, a close attack or a shot.
func (b *Battle) Muster(o Order) Mates {
	o.With = Mates{}
	leader := b.Figure(o.Piece)
	for n := range b.Rules.Formation - 1 {
		for _, f := range b.present {
			if f.Side != leader.Side || f.At.Apart(leader.At) > n+1 {
				continue
			}
			if o.With[n] = f.Piece; b.checkFormation(leader, o) == "" {
				break
			}
			o.With[n] = 0
		}
		if o.With[n] == 0 {
			break
		}
	}
	return o.With
}

// Pace is the speed of a move: that of the slowest in it.
func (b *Battle) Pace(o Order) int {
	pace := b.Speed(b.Figure(o.Piece))
	for _, id := range o.With.List() {
		pace = min(pace, b.Speed(b.Figure(id)))
	}
	return pace
}

// follow brings the mates after a leader who has left a square. Each keeps touch if it can, and then its place.
func (b *Battle) follow(leader *Figure, left view.Square, o Order, pace int, move func(*Figure, Order)) {
	const lostTouch = 1 << 16
	group := append(make(huddle, 0, mostInFormation), o.To)
	for _, id := range o.With.List() {
		f := b.Figure(id)
		best, least := f.At, 2*lostTouch
		for _, s := range b.Reach(f, pace).Stops {
			miss := outOfPlace(s, o.To, f.At, left)
			if !group.touches(s) {
				miss += lostTouch
			}
			if miss < least && !b.Marked(s, Vortex) {
				best, least = s, miss
			}
		}
		group = append(group, best)
		move(f, Order{To: best, Facing: leader.Facing, Faces: o.Faces})
	}
}

// outOfPlace is the square of how far a mate would be from where it stood to its leader before.
func outOfPlace(mate, leader, mateWas, leaderWas view.Square) int {
	offset := func(s, from view.Square) (int, int) {
		x, y := s.Place()
		u, v := from.Place()
		return x - u, y - v
	}
	x, y := offset(mate, leader)
	u, v := offset(mateWas, leaderWas)
	return (x-u)*(x-u) + (y-v)*(y-v)
}
