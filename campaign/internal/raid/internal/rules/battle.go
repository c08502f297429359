// Package rules is a raid as plain data, and the rules that change it. Check says whether an
// order may be given, and Give gives it. The queries allocate nothing once they have run.
package rules

import (
	"slices"

	"triban/campaign/internal/dice"
	"triban/campaign/view"
	"triban/data"
)

// A Battle is a raid. It is not safe for concurrent use, even to ask it questions.
type Battle struct {
	Rules data.RaidRules `json:"rules"`
	Seed  dice.Seed      `json:"seed"`
	// Rounds is 0 for no limit.
	Rounds int `json:"rounds,omitzero"`
	view.RaidBoard
	// Types has every kind of figure in play, and Cards every card.
	Types    []Type          `json:"types"`
	Cards    []data.RaidCard `json:"cards"`
	Conquest Deck            `json:"conquest"`
	Rare     Deck            `json:"rare"`

	Sides []Side `json:"sides"`
	// Figures has piece n at index n-1, whether or not it is still on the ground.
	Figures []*Figure `json:"figures"`

	Round  int        `json:"round,omitzero"`
	First  int        `json:"first,omitzero"`
	Active int        `json:"active,omitzero"`
	Phase  view.Phase `json:"phase"`
	// Blood is the last round in which a figure fell or was taken.
	Blood int `json:"blood,omitzero"`
	// CatapultLost is true once the vortex has had it.
	CatapultLost bool `json:"catapult_lost,omitzero"`

	// Drive, Counter and Thrown are empty but in the middle of an action.
	Drive   Activation   `json:"drive,omitzero"`
	Counter Counter      `json:"counter,omitzero"`
	Thrown  view.PieceID `json:"thrown,omitzero"`

	Winner view.Winner `json:"winner,omitzero"`
	Blows  []view.Blow `json:"blows"`

	// Dice is the Seed, unless a test has scripted it.
	Dice dice.Source `json:"-"`

	cells   SquareMap[cell]
	present []*Figure
	shown   shown
	// changes counts the changes to the ground and what stands on it, so that a search can be kept.
	changes int
	reach   Reach
	routes  *Routes
	tracks  map[view.Square]*SquareMap[uint8]
}

// A Side is one band. Only its own general may look at its Hand.
type Side struct {
	view.Band
	Hand    []Card       `json:"hand,omitzero"`
	Captain view.PieceID `json:"captain"`
	// Home is the number of the settlement at which it started.
	Home int `json:"home"`
	// Mustered is true once it has its first warriors.
	Mustered bool `json:"mustered,omitzero"`
}

// A Type is a kind of figure. A warrior's People is its faction.
type Type struct {
	data.Warrior
	Kind   view.PieceKind `json:"kind"`
	People string         `json:"people,omitzero"`
	Chief  bool           `json:"chief,omitzero"`
}

// A TypeID counts the Types from 1.
type TypeID int

// Type gives nil for none.
func (b *Battle) Type(id TypeID) *Type {
	if id < 1 || int(id) > len(b.Types) {
		return nil
	}
	return &b.Types[id-1]
}

// Has reports whether an option is in play.
func (b *Battle) Has(option data.RaidOption) bool { return slices.Contains(b.Options, option) }

// Own is the side whose turn it is.
func (b *Battle) Own() *Side { return &b.Sides[b.Active] }

// Figure gives nil for none.
func (b *Battle) Figure(id view.PieceID) *Figure {
	if id < 1 || int(id) > len(b.Figures) {
		return nil
	}
	return b.Figures[id-1]
}

// Present lists the figures that have not gone, captives and passengers among them. It must not be changed.
func (b *Battle) Present() []*Figure { return b.present }

// Settlement gives nil for none.
func (b *Battle) Settlement(number int) *view.Settlement {
	if number < 1 || number > len(b.Settlements) {
		return nil
	}
	return &b.Settlements[number-1]
}

// Prepare works out what is not stored.
func (b *Battle) Prepare() {
	b.Dice, b.present = b.Seed, nil
	b.survey()
	for _, f := range b.Figures {
		if f.Type = b.Type(f.Is); f.At != 0 {
			b.present = append(b.present, f)
			b.cover(f, f.Piece)
		}
	}
	b.shown = shown{}
	b.describe(new(view.Blow))
}

// throw gives the dice of a rule for this turn and these subjects.
func (b *Battle) throw(rule view.RuleID, piece view.PieceID, detail int) dice.Dice {
	return b.Dice.For(b.Round, string(rule), b.Active, int(piece), detail)
}

// d6 throws one die, and gives its record.
func (b *Battle) d6(rule view.RuleID, piece view.PieceID, detail, need int) (int, []view.Throw) {
	d := b.throw(rule, piece, detail)
	roll := d.D6()
	return roll, []view.Throw{{Dice: view.Pips{roll}, Need: need, Got: roll}}
}
