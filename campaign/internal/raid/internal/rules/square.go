package rules

import (
	"triban/campaign/view"
	"triban/data"
)

// Squares is one more than the highest square, the border included.
const Squares = view.SquareRow * (view.MostSquares + 2)

// A SquareMap has a value for every square of the ground, and of the border round it.
type SquareMap[T any] [Squares]T

// Marks are the rare pieces that lie on a square.
type Marks uint8

// The marks.
const (
	Quicksand Marks = 1 << iota
	Mist
	Vortex
	Market
)

var marksOf = map[data.RarePiece]Marks{data.Quicksand: Quicksand, data.MistBank: Mist, data.Vortex: Vortex, data.SlaveMarket: Market}

type cell struct {
	going view.Going
	// toll is the speed points that entering costs, or 0 if it cannot be entered.
	toll  uint8
	town  uint8
	marks Marks
	piece int16
}

// survey fills the cells from the ground, the settlements and the rare pieces, and leaves the figures be.
func (b *Battle) survey() {
	for s := range b.cells {
		b.cells[s] = cell{piece: b.cells[s].piece}
		b.lay(view.Square(s), b.Going(view.Square(s)))
	}
	for _, town := range b.Settlements {
		around(town.At, 1, func(s view.Square) { b.cells[s].town = uint8(town.Number) })
	}
	for _, r := range b.Rarities {
		around(r.At, r.Spread, func(s view.Square) {
			if b.cells[s].marks |= marksOf[r.Kind]; r.Kind == data.Quicksand && b.cells[s].toll > 0 {
				b.lay(s, view.ShallowGoing)
			}
		})
	}
	b.changes++
	b.tracks = nil
}

func (b *Battle) lay(s view.Square, going view.Going) {
	c := &b.cells[s]
	switch c.going = going; going {
	case view.ClearGoing:
		c.toll = 1
	case view.HinderingGoing:
		c.toll = uint8(1 + b.Rules.Hindering)
	case view.ShallowGoing:
		c.toll = uint8(1 + b.Rules.Water)
	}
}

// around visits the squares within so many of a centre.
func around(centre view.Square, spread int, visit func(view.Square)) {
	x, y := centre.Place()
	for v := y - spread; v <= y+spread; v++ {
		for u := x - spread; u <= x+spread; u++ {
			if s := view.SquareOn(u, v); s != 0 {
				visit(s)
			}
		}
	}
}

// nearest gives the nearest square to a centre that will do, or 0.
func nearest(centre view.Square, will func(view.Square) bool) view.Square {
	for spread := range view.MostSquares {
		var best view.Square
		around(centre, spread, func(s view.Square) {
			if s.Apart(centre) == spread && (best == 0 || Span(s, centre) < Span(best, centre)) && will(s) {
				best = s
			}
		})
		if best != 0 {
			return best
		}
	}
	return 0
}

// Span is the square of the inches between two squares' centres.
func Span(from, to view.Square) int {
	x, y := from.Place()
	u, v := to.Place()
	return (x-u)*(x-u) + (y-v)*(y-v)
}

// toward gives the bearing that is nearest to the line from one square to another.
func toward(from, to view.Square) view.Bearing {
	x, y := from.Place()
	u, v := to.Place()
	// 12 to 5 is near enough the slope that parts a straight bearing from a diagonal.
	lean := func(along, across int) int {
		if 12*max(along, -along) <= 5*max(across, -across) {
			return 1
		}
		return 1 + min(max(along, -1), 1)
	}
	return [3][3]view.Bearing{{5, 4, 3}, {6, 0, 2}, {7, 0, 1}}[lean(v-y, u-x)][lean(u-x, v-y)]
}

// Middle is the square at the centre of the ground.
func (b *Battle) Middle() view.Square { return middleOf(&b.RaidBoard) }

func middleOf(board *view.RaidBoard) view.Square {
	return view.SquareOn((len(board.Ground[0])+1)/2, (len(board.Ground)+1)/2)
}

// Marked reports whether any of these rare pieces lies on a square.
func (b *Battle) Marked(s view.Square, marks Marks) bool { return b.cells[s].marks&marks != 0 }

// FigureAt gives nil for an empty square.
func (b *Battle) FigureAt(s view.Square) *Figure { return b.Figure(view.PieceID(b.cells[s].piece)) }

// SettlementAt gives nil outside every settlement.
func (b *Battle) SettlementAt(s view.Square) *view.Settlement {
	return b.Settlement(int(b.cells[s].town))
}

// room reports whether a figure may be put on a square other than by moving.
func (b *Battle) room(s view.Square) bool {
	c := &b.cells[s]
	return c.toll > 0 && c.piece == 0 && c.marks&Vortex == 0
}

// Front gives the squares that an enemy must throw to leave. The catapult and the beast have none.
func (f *Figure) Front() Body {
	switch {
	case f.IsWarrior():
		return Body{[6]view.Square{f.At.Next(f.Facing.Turned(-1)), f.At.Next(f.Facing), f.At.Next(f.Facing.Turned(1))}, 3}
	case f.IsChariot() && f.Left(view.FrontSection) > 0:
		nose := view.ChariotSquares(f.At, f.Facing)
		return Body{[6]view.Square{nose[0].Next(f.Facing.Turned(-1)), nose[0].Next(f.Facing), nose[1].Next(f.Facing), nose[1].Next(f.Facing.Turned(1))}, 4}
	}
	return Body{}
}

// faces reports whether any square of another figure is in its front.
func (b *Battle) faces(f, other *Figure) bool {
	front := f.Front()
	for _, s := range front.Squares() {
		if b.cells[s].piece == int16(other.Piece) {
			return true
		}
	}
	return false
}

// Holder gives an enemy whose front the figure must throw to leave, or nil.
func (b *Battle) Holder(f *Figure) *Figure {
	if f.Kind == view.BeastPiece || f.IsWarrior() && f.Click().Has(data.Flying) {
		return nil
	}
	for _, enemy := range b.present {
		if enemy.Opposes(f.Side) && enemy.Standing() && enemy.At.Apart(f.At) <= 4 && b.faces(enemy, f) {
			return enemy
		}
	}
	return nil
}

// Engaged reports whether an enemy of a side touches any of some squares.
func (b *Battle) Engaged(side int, body Body) bool {
	for _, s := range body.Squares() {
		for way := range view.Bearing(8) {
			if f := b.FigureAt(s.Next(way)); f != nil && f.Opposes(side) {
				return true
			}
		}
	}
	return false
}

// Mired reports whether a figure would begin a move touching quicksand (rare.quicksand).
func (b *Battle) Mired(f *Figure) bool {
	if len(b.Rarities) == 0 || !f.IsWarrior() && f.Kind != view.CatapultPiece {
		return false
	}
	mired := false
	around(f.At, 1, func(s view.Square) { mired = mired || b.Marked(s, Quicksand) })
	return mired
}
