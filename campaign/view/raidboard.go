package view

import (
	"triban/data"
)

// NoSide is the side of the beast, and the holder of an empty or disputed settlement.
const NoSide = -1

// A RaidBoard is the ground of a raid, and what stands on it besides the pieces.
type RaidBoard struct {
	Options     []data.RaidOption `json:"options,omitzero"`
	Underground bool              `json:"underground,omitzero"`
	// Ground has a Going for each square, row 1 first.
	Ground      []string     `json:"ground"`
	Settlements []Settlement `json:"settlements"`
	Rarities    []Rarity     `json:"rarities,omitzero"`
}

// Going gives the ground of a square. Off the ground it is a wall.
func (r *RaidBoard) Going(s Square) Going {
	x, y := s.Place()
	if y < 1 || y > len(r.Ground) || x < 1 || x > len(r.Ground[y-1]) {
		return WallGoing
	}
	return Going(r.Ground[y-1][x-1])
}

// A Settlement is three squares by three, about its centre At.
type Settlement struct {
	// Number counts from 1, as an action's at= takes it.
	Number int    `json:"number"`
	Name   string `json:"name"`
	At     Square `json:"at"`
	// People is the faction that can be hired there. A mine has none.
	People string `json:"people,omitzero"`
	Mine   bool   `json:"mine,omitzero"`
	// Walls is 0 for a town, 1 for a fort and 2 for a castle.
	Walls int `json:"walls,omitzero"`
	// Holder is the one side that has warriors in it, or NoSide.
	Holder int `json:"holder"`
}

// Covers reports whether a square is part of it.
func (s *Settlement) Covers(square Square) bool { return s.At.Apart(square) <= 1 }

// Kind is "mine", "town", "fort" or "castle".
func (s *Settlement) Kind() string {
	if s.Mine && s.Walls == 0 {
		return "mine"
	}
	return [...]string{"town", "fort", "castle"}[min(max(s.Walls, 0), 2)]
}

// A Rarity is a rare piece, which spreads so many squares each way from At.
type Rarity struct {
	Number int            `json:"number"`
	Kind   data.RarePiece `json:"kind"`
	// At is 0 once it has gone. A basket or a chest is where its Bearer is.
	At     Square  `json:"at,omitzero"`
	Spread int     `json:"spread,omitzero"`
	Bearer PieceID `json:"bearer,omitzero"`
}

// Covers reports whether a square is part of it.
func (r *Rarity) Covers(square Square) bool { return r.At != 0 && r.At.Apart(square) <= r.Spread }

// A Band is what everyone knows of one side of a raid.
type Band struct {
	Side   int    `json:"side,omitzero"`
	People string `json:"people,omitzero"`
	Gold   int    `json:"gold,omitzero"`
	// Cards counts its hand, and Actions those that it has left in this turn.
	Cards   int `json:"cards,omitzero"`
	Actions int `json:"actions,omitzero"`
	// Out is true once it has lost its captain.
	Out   bool  `json:"out,omitzero"`
	Boons Boons `json:"boons,omitzero"`
}

// Boons are what its cards give a side, until its next turn begins.
type Boons struct {
	Speed   int `json:"speed,omitzero"`
	Attack  int `json:"attack,omitzero"`
	Defence int `json:"defence,omitzero"`
	Damage  int `json:"damage,omitzero"`
	// Hire and Build come off the next price of each kind.
	Hire  int `json:"hire,omitzero"`
	Build int `json:"build,omitzero"`
	// Wild is true while it has the free action of Beast Gone Wild.
	Wild bool `json:"wild,omitzero"`
}

// The kinds of piece in a raid. A captain is a warrior who is Chief.
const (
	WarriorPiece  PieceKind = "warrior"
	BeastPiece    PieceKind = "beast"
	CatapultPiece PieceKind = "catapult"
	ChariotPiece  PieceKind = "chariot"
)

// A Stance is all that can change about a piece in a raid.
type Stance struct {
	Piece PieceID `json:"piece"`
	// At is 0 once it has gone. A chariot's is its left section's. A captive or a passenger is where its carrier is.
	At     Square  `json:"at,omitzero"`
	Facing Bearing `json:"facing,omitzero"`
	// Clicks has the damage on each of its dials.
	Clicks [4]int `json:"clicks,omitzero"`
	Tokens int    `json:"tokens,omitzero"`
	// Captor holds it captive, and Aboard is the chariot that it rides in.
	Captor PieceID `json:"captor,omitzero"`
	Aboard PieceID `json:"aboard,omitzero"`
}

// Carried reports whether it is a captive or a passenger, and so has no square of its own.
func (s *Stance) Carried() bool { return s.Captor != 0 || s.Aboard != 0 }

// Squares gives those that a piece of a raid covers: none, one, or a chariot's six in the order of ChariotSquares.
func (p *Piece) Squares() []Square {
	switch {
	case p.Stance.At == 0 || p.Stance.Carried():
		return nil
	case p.Kind == ChariotPiece:
		return new(ChariotSquares(p.Stance.At, p.Stance.Facing))[:]
	}
	return []Square{p.Stance.At}
}

// Stand gives a piece of a raid a stance, and the pose, presence and damage that go with it.
func (p *Piece) Stand(s Stance) {
	p.Stance, p.Presence, p.Pose, p.Damage = s, Removed, Pose{}, s.Clicks[0]+s.Clicks[1]+s.Clicks[2]+s.Clicks[3]
	if s.At == 0 {
		return
	}
	p.Presence, p.Pose = OnBoard, Pose{s.At.Centre(), Angle(s.Facing) * 45 * Degree}
	if p.Kind == ChariotPiece {
		right := s.At.Next(s.Facing.Turned(2)).Centre()
		p.Pose.At = Point{(p.Pose.At[0] + right[0]) / 2, (p.Pose.At[1] + right[1]) / 2}
	}
}

// A RaidBlow is what a blow adds in a raid: its particulars, and all that it changed.
type RaidBlow struct {
	// By is the section of a chariot that acted, and On the one that was acted on.
	By ChariotSection `json:"by,omitzero"`
	On ChariotSection `json:"on,omitzero"`
	// Shot is true of an attack at range.
	Shot bool `json:"shot,omitzero"`
	// Effect is that of its card.
	Effect data.RaidEffect `json:"effect,omitzero"`
	// Settlement is the number of the one that it concerns.
	Settlement int `json:"settlement,omitzero"`

	Enters      []Piece      `json:"enters,omitzero"`
	Stances     []Stance     `json:"stances,omitzero"`
	Bands       []Band       `json:"bands,omitzero"`
	Settlements []Settlement `json:"settlements,omitzero"`
	Rarities    []Rarity     `json:"rarities,omitzero"`
}
