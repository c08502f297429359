package rules

import (
	"slices"

	"triban/campaign/view"
	"triban/data"
)

// A Figure is a warrior, a chariot, the catapult or the beast.
type Figure struct {
	view.Stance
	*Type `json:"-"`
	Is    TypeID `json:"is"`
	// Side is view.NoSide for the beast.
	Side int `json:"side"`
	// Acted is true once it has had its action in this turn.
	Acted     bool             `json:"acted,omitzero"`
	Character view.CharacterID `json:"character,omitzero"`
	Fate      view.Fate        `json:"fate,omitzero"`
}

// Standing reports whether it has squares of its own.
func (f *Figure) Standing() bool { return f.At != 0 && !f.Carried() }

// IsWarrior is true of captains too.
func (f *Figure) IsWarrior() bool { return f.Kind == view.WarriorPiece }

// IsChariot reports whether it has four sections.
func (f *Figure) IsChariot() bool { return f.Kind == view.ChariotPiece }

// Opposes reports whether it is an enemy of a side. The beast is nobody's.
func (f *Figure) Opposes(side int) bool { return f.Side != side && f.Side != view.NoSide }

// Shows gives what a section's dial shows, which is nothing if it is dead.
func (f *Figure) Shows(s view.ChariotSection) data.Click {
	click, _ := f.Dials[s].At(f.Clicks[s])
	return click
}

// Click is what a warrior's dial shows, or a chariot's front.
func (f *Figure) Click() data.Click { return f.Shows(view.FrontSection) }

// Left is the clicks that would kill a section.
func (f *Figure) Left(s view.ChariotSection) int { return len(f.Dials[s]) - f.Clicks[s] }

// Sections is 4 for a chariot, and otherwise 1.
func (f *Figure) Sections() view.ChariotSection { return view.ChariotSection(len(f.Dials)) }

// Skulls counts those that show on all its dials.
func (f *Figure) Skulls() int {
	skulls := 0
	for s, dial := range f.Dials {
		if click, alive := dial.At(f.Clicks[s]); !alive {
			skulls += 3
		} else if click.Has(data.OneSkull) {
			skulls++
		}
	}
	return skulls
}

// A Body is a few squares, held without allocation.
type Body struct {
	squares [6]view.Square
	n       int
}

// Squares lists them.
func (b *Body) Squares() []view.Square { return b.squares[:b.n] }

func bodyAt(at view.Square) Body { return Body{[6]view.Square{at}, 1} }

// Body gives the squares of a figure that is standing.
func (f *Figure) Body() Body {
	if f.IsChariot() {
		return Body{view.ChariotSquares(f.At, f.Facing), 6}
	}
	return bodyAt(f.At)
}

// Part gives the squares of one section.
func (f *Figure) Part(s view.ChariotSection) Body {
	if !f.IsChariot() {
		return bodyAt(f.At)
	}
	all := view.ChariotSquares(f.At, f.Facing)
	switch s {
	case view.FrontSection:
		return Body{[6]view.Square{all[0], all[1]}, 2}
	case view.RearSection:
		return Body{[6]view.Square{all[4], all[5]}, 2}
	}
	return bodyAt(all[1+s])
}

// Touches reports whether a square of one is next to a square of the other.
func (b Body) Touches(other Body) bool {
	for _, s := range b.Squares() {
		for _, t := range other.Squares() {
			if s.Apart(t) <= 1 {
				return true
			}
		}
	}
	return false
}

// Shown gives the figure as a board shows it.
func (f *Figure) Shown() view.Piece {
	piece := view.Piece{
		ID: f.Piece, Side: f.Side, Name: f.Name, Character: f.Character, Width: view.Inch, Depth: view.Inch,
		Kind: f.Kind, Chief: f.Chief, Fate: f.Fate, Warrior: &f.Warrior, People: f.People,
	}
	for _, dial := range f.Dials {
		piece.Figures += len(dial)
	}
	if f.IsChariot() {
		piece.Width, piece.Depth = 2*view.Inch, 3*view.Inch
	}
	piece.Stand(f.Stance)
	return piece
}

// enter puts a new figure on the ground.
func (b *Battle) enter(is TypeID, side int, at view.Square, facing view.Bearing) *Figure {
	f := &Figure{Stance: view.Stance{Piece: view.PieceID(len(b.Figures) + 1)}, Type: b.Type(is), Is: is, Side: side}
	b.Figures, b.present = append(b.Figures, f), append(b.present, f)
	b.put(f, at, facing)
	return f
}

func (b *Battle) cover(f *Figure, with view.PieceID) {
	if b.changes++; f.Standing() {
		body := f.Body()
		for _, s := range body.Squares() {
			b.cells[s].piece = int16(with)
		}
	}
}

// put stands a figure on a square, with all that it carries.
func (b *Battle) put(f *Figure, at view.Square, facing view.Bearing) {
	b.cover(f, 0)
	f.At, f.Facing, f.Captor, f.Aboard = at, facing, 0, 0
	b.cover(f, f.Piece)
	if rider := b.Rider(f); rider != nil {
		rider.At = at
	}
	if load := b.Load(f); load != nil {
		load.At = at
	}
}

func (b *Battle) face(f *Figure, facing view.Bearing) {
	f.Facing = facing
	b.changes++
}

// remove leaves lists of those present as they were, since a rule may be going through one.
func (b *Battle) remove(f *Figure) {
	b.cover(f, 0)
	f.At, f.Captor, f.Aboard, f.Tokens = 0, 0, 0, 0
	b.present = slices.DeleteFunc(slices.Clone(b.present), func(other *Figure) bool { return other == f })
}

// Rider gives a warrior's captive or a chariot's passenger, or nil.
func (b *Battle) Rider(f *Figure) *Figure {
	for _, other := range b.present {
		if other.Captor == f.Piece || other.Aboard == f.Piece {
			return other
		}
	}
	return nil
}

// Find gives the beast or the catapult, or nil.
func (b *Battle) Find(kind view.PieceKind) *Figure {
	for _, f := range b.present {
		if f.Kind == kind {
			return f
		}
	}
	return nil
}

// Strength counts a side's figures, but for those held captive.
func (b *Battle) Strength(side int) int {
	n := 0
	for _, f := range b.present {
		if f.Side == side && f.Captor == 0 {
			n++
		}
	}
	return n
}
