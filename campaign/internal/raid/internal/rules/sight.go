package rules

import (
	"iter"
	"slices"

	"triban/campaign/view"
)

// A Line is what lies between two squares.
type Line int

// The lines, from best to worst.
const (
	Clear Line = iota
	Hindered
	Blocked
	TooFar
)

func (b *Battle) lineOf(f *Figure, kind string, from, to view.Square) Line {
	switch {
	case kind == view.Shoot:
		return b.LineOfFire(f, from, to)
	case from.Apart(to) > 1:
		return TooFar
	case b.sealed(from, to):
		return Blocked
	}
	return Clear
}

// sealed reports whether two squares touch only at a corner where two walls meet.
func (b *Battle) sealed(from, to view.Square) bool {
	x, y := from.Place()
	u, v := to.Place()
	return x != u && y != v && b.cells[view.SquareOn(x, v)].going == view.WallGoing && b.cells[view.SquareOn(u, y)].going == view.WallGoing
}

// LineOfFire is a figure's line from one square to another. It crosses the same squares either way.
func (b *Battle) LineOfFire(f *Figure, from, to view.Square) Line {
	switch {
	case Span(from, to) > f.Range*f.Range:
		return TooFar
	case f.Kind == view.CatapultPiece:
		return Clear
	case b.Marked(from, Mist) || b.Marked(to, Mist):
		return Blocked
	}
	line, last := Clear, min(from, to)
	if b.cells[to].going == view.HinderingGoing {
		line = Hindered
	}
	for s := range crossed(from, to) {
		if b.sealed(last, s) {
			return Blocked
		}
		if last = s; s != max(from, to) {
			line = max(line, b.screen(f, s))
		}
	}
	return line
}

// crossed gives the squares of a line from its lower end, which it leaves out, to its higher.
func crossed(from, to view.Square) iter.Seq[view.Square] {
	return func(yield func(view.Square) bool) {
		steps := from.Apart(to)
		x, y := min(from, to).Place()
		u, v := max(from, to).Place()
		for i := 1; i <= steps; i++ {
			if !yield(view.SquareOn((2*(x*steps+(u-x)*i)+steps)/(2*steps), (2*(y*steps+(v-y)*i)+steps)/(2*steps))) {
				return
			}
		}
	}
}

// Obstacles gives the squares that block a shot, and those that hinder it.
func (b *Battle) Obstacles(o Order) (blocks, hinders []view.Square) {
	f, aim := b.Figure(o.Piece), b.Aim(o)
	if aim.Bar != "" {
		aim.From = b.stand(f, o).squares[0]
		aim.To = b.Figure(o.Target).nearestTo(aim.From)
	}
	if f.Kind == view.CatapultPiece {
		return nil, nil
	}
	for _, s := range slices.AppendSeq([]view.Square{min(aim.From, aim.To)}, crossed(aim.From, aim.To)) {
		switch end := s == aim.From || s == aim.To; {
		case b.Marked(s, Mist) || !end && b.screen(f, s) == Blocked:
			blocks = append(blocks, s)
		case !end && b.screen(f, s) == Hindered || s == aim.To && b.cells[s].going == view.HinderingGoing:
			hinders = append(hinders, s)
		}
	}
	return blocks, hinders
}

// screen is what one square does to a figure's line of fire. A passenger shoots over its own chariot.
func (b *Battle) screen(f *Figure, s view.Square) Line {
	c, other := &b.cells[s], b.FigureAt(s)
	if other != nil && (other.Piece == f.Aboard || other == f && !f.IsChariot()) {
		other = nil
	}
	switch {
	case c.going == view.WallGoing || c.marks&Mist != 0 || other != nil && other.Kind != view.CatapultPiece:
		return Blocked
	case c.going == view.HinderingGoing || other != nil:
		return Hindered
	}
	return Clear
}

// Fire lists the squares to which a figure has a line of fire.
func (b *Battle) Fire(f *Figure) []view.Square {
	var stands []view.Square
	for by := range f.Sections() {
		if f.Range > 0 && f.Left(by) > 0 && (!f.IsChariot() || by != view.FrontSection) {
			stand := b.stand(f, Order{Kind: view.Shoot, By: by})
			stands = append(stands, stand.Squares()...)
		}
	}
	var fire []view.Square
	around(f.At, f.Range+2, func(to view.Square) {
		if there := b.FigureAt(to); b.cells[to].going == view.WallGoing || there != nil && (there == f || there.Piece == f.Aboard) {
			return
		}
		for _, from := range stands {
			if b.LineOfFire(f, from, to) <= Hindered {
				fire = append(fire, to)
				return
			}
		}
	})
	return fire
}
