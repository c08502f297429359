package rules

import "triban/campaign/view"

func (b *Battle) blowThrough(attacker, c *Figure, clicks, which int) {
	passenger := b.Rider(c)
	if passenger == nil {
		return
	}
	roll, throws := b.d6(view.BlowThroughRule, attacker.Piece, which, b.Rules.BlowThrough)
	blow := view.Blow{Rule: view.BlowThroughRule, Outcome: "stopped", Piece: attacker.Piece, Target: passenger.Piece, Throws: throws}
	if roll >= b.Rules.BlowThrough {
		blow.Outcome, blow.Damage = "passenger", wound(passenger, view.FrontSection, clicks)
	}
	b.record(blow)
	b.reckon(passenger)
}

// beside reports whether a square touches the rear or a side of a chariot, and not only its front.
func (b *Battle) beside(c *Figure, s view.Square) bool {
	for part := view.LeftSection; part <= view.RearSection; part++ {
		body := c.Part(part)
		for _, own := range body.Squares() {
			if own.Apart(s) == 1 && !b.sealed(own, s) {
				return true
			}
		}
	}
	return false
}

func (b *Battle) checkBoard(f, c *Figure) Bar {
	switch {
	case !f.IsWarrior() || !c.IsChariot() || c.Side != f.Side:
		return "only a warrior boards, and only a chariot of its own side"
	case !b.beside(c, f.At):
		return "it must touch the chariot's rear or side"
	case b.Rider(c) != nil:
		return "the chariot has a passenger"
	case b.Rider(f) != nil || b.Load(f) != nil:
		return "it cannot board with a captive or a load"
	case b.Holder(f) != nil:
		return "it cannot board from an enemy's front"
	}
	return ""
}

func (b *Battle) board(f, c *Figure) {
	b.cover(f, 0)
	f.At, f.Aboard = c.At, c.Piece
	b.record(view.Blow{Rule: view.PassengerRule, Outcome: "boarded", Piece: f.Piece, Target: c.Piece})
}

func (b *Battle) checkSetDown(f *Figure, to view.Square) Bar {
	switch {
	case f.Aboard == 0:
		return "it is no passenger"
	case !b.room(to) || !b.beside(b.Figure(f.Aboard), to):
		return "it is set down on a free square that touches the chariot's rear or side"
	}
	return ""
}

// Footholds lists the squares on which a passenger could be set down.
func (b *Battle) Footholds(f *Figure) []view.Square {
	var squares []view.Square
	around(f.At, 2, func(s view.Square) {
		if b.checkSetDown(f, s) == "" {
			squares = append(squares, s)
		}
	})
	return squares
}

func (b *Battle) setDown(f *Figure, to view.Square) {
	chariot := f.Aboard
	b.put(f, to, b.facingAfter(f, Order{To: to}))
	b.record(view.Blow{Rule: view.PassengerRule, Outcome: "set-down", Piece: f.Piece, Target: chariot})
	b.arrive(f)
}
