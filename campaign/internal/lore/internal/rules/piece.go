package rules

import (
	"slices"

	"triban/campaign/view"
	"triban/data"
)

// A Piece is a unit, a noble or an heir.
type Piece struct {
	ID       view.PieceID   `json:"id"`
	Side     int            `json:"side,omitzero"`
	Kind     view.PieceKind `json:"kind,omitzero"`
	Presence view.Presence  `json:"presence,omitzero"`
	// At is its hex, or the last that it stood in.
	At Hex `json:"at,omitzero"`
	// Lord is the noble who brought a unit, or who escorts an heir.
	Lord view.PieceID `json:"lord,omitzero"`

	Colour data.LoreColour `json:"colour,omitzero"`
	Arm    data.LoreArm    `json:"arm,omitzero"`
	Values
	Damage int `json:"damage,omitzero"`

	// Chief is true of the commander and of a faction's leader (noble.bold).
	Chief bool      `json:"chief,omitzero"`
	Gifts Gifts     `json:"gifts,omitzero"`
	Fate  view.Fate `json:"fate,omitzero"`

	Turn Doings `json:"turn,omitzero"`
}

// Doings are what a piece has done in this turn.
type Doings struct {
	Ordered bool `json:"ordered,omitzero"`
	Moved   int  `json:"moved,omitzero"`
	// Ready is true while it may still attack, and Pursuing once it has earned its second blow.
	Ready    bool `json:"ready,omitzero"`
	Pursuing bool `json:"pursuing,omitzero"`
}

// On reports whether it is on the board.
func (p *Piece) On() bool { return p.Presence == view.OnBoard }

// Left is the figures that a unit still has.
func (p *Piece) Left() int { return p.Figures - p.Damage }

// Foot reports whether a unit is foot, with or without missiles.
func (p *Piece) Foot() bool { return p.Arm != data.HorseArm && p.Arm != data.CreatureArm }

// Is reports whether a card that names some troops means this unit.
func (p *Piece) Is(troops data.LoreTroops) bool {
	switch troops {
	case "":
		return true
	case "foot":
		return p.Foot()
	case "horse":
		return p.Arm == data.HorseArm
	case "missiles":
		return p.Range > 1
	}
	return p.Colour == data.LoreColour(troops)
}

// Pose is where a piece of a side stands in a hex.
func Pose(side int, h Hex) view.Pose {
	return view.Pose{At: h.Centre(), Facing: view.Angle(side) * 180 * view.Degree}
}

// Piece gives the piece of that id, or nil.
func (b *Battle) Piece(id view.PieceID) *Piece {
	if id < 1 || int(id) > len(b.Pieces) {
		return nil
	}
	return b.Pieces[id-1]
}

// Army gives a side's units on the board. The list must not be changed.
func (b *Battle) Army(side int) []*Piece { return b.armies[side] }

// UnitAt gives the unit in a hex, or nil.
func (b *Battle) UnitAt(h Hex) *Piece { return b.unitAt[h] }

// Nobles counts a side's nobles in a hex.
func (b *Battle) Nobles(side int, h Hex) int { return int(b.nobles[side][h]) }

// People gives a side's nobles and heirs in a hex.
func (b *Battle) People(side int, h Hex) []*Piece {
	var people []*Piece
	for _, p := range b.court(side) {
		if p.At == h && p.On() {
			people = append(people, p)
		}
	}
	return people
}

// court gives all the nobles and heirs of a side, wherever they are.
func (b *Battle) court(side int) []*Piece { return b.courts[side] }

// mark enters a piece on the maps of who is where, or with -1 takes it off them.
func (b *Battle) mark(p *Piece, n int8) {
	switch {
	case !p.On() || p.Kind == view.HeirPiece:
	case p.Kind == view.NoblePiece:
		b.nobles[p.Side][p.At] += n
	case n > 0:
		b.unitAt[p.At] = p
	default:
		b.unitAt[p.At] = nil
	}
}

// put sets one piece in a hex, and gives its pose there.
func (b *Battle) put(p *Piece, h Hex) *view.Pose {
	if b.mark(p, -1); !p.On() && p.Kind == view.UnitPiece {
		at, _ := slices.BinarySearchFunc(b.armies[p.Side], p.ID, func(u *Piece, id view.PieceID) int { return int(u.ID - id) })
		b.armies[p.Side] = slices.Insert(b.armies[p.Side], at, p)
	}
	p.At, p.Presence = h, view.OnBoard
	b.mark(p, 1)
	return new(Pose(p.Side, h))
}

// carry moves a unit with all who are attached to it.
func (b *Battle) carry(u *Piece, h Hex) *view.Pose {
	for _, p := range b.People(u.Side, u.At) {
		b.put(p, h)
		p.Turn.Moved++
	}
	return b.put(u, h)
}

func (b *Battle) remove(p *Piece) {
	b.mark(p, -1)
	p.Presence, p.Turn = view.Removed, Doings{}
	b.armies[p.Side] = slices.DeleteFunc(slices.Clone(b.armies[p.Side]), func(u *Piece) bool { return u == p })
}

// Suppose looks at the battle as if a piece had moved so many hexes, and then puts it back.
func (b *Battle) Suppose(p *Piece, step Step, look func()) {
	movers, from, turn := []*Piece{p}, p.At, p.Turn
	if p.Kind == view.UnitPiece {
		movers = append(movers, b.People(p.Side, from)...)
	}
	for _, mover := range movers {
		b.put(mover, step.Hex)
	}
	p.Turn = Doings{Ordered: true, Moved: step.Hexes}
	look()
	for _, mover := range movers {
		b.put(mover, from)
	}
	p.Turn = turn
}
