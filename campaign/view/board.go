package view

import (
	"fmt"
	"strings"

	"triban/data"
)

// A Length on a board is in hundredths of an inch. It prints as inches: "7.25".
type Length int

// An Angle is in hundredths of a degree, clockwise. A facing of 0 looks along
// +y, and of 90 degrees along +x. It prints as degrees.
type Angle int

// The units of length and angle.
const (
	Inch   Length = 100
	Degree Angle  = 100
)

// String gives "7.25".
func (l Length) String() string { return hundredths(int(l)) }

// String gives "22.5".
func (a Angle) String() string { return hundredths(int(a)) }

func hundredths(n int) string {
	if n < 0 {
		return "-" + hundredths(-n)
	}
	return strings.TrimSuffix(strings.TrimRight(fmt.Sprintf("%d.%02d", n/100, n%100), "0"), ".")
}

// A Point is x, then y. x runs right, and y away from the attacker.
type Point [2]Length

// A Pose is where the centre of a base is, and which way it faces.
type Pose struct {
	At     Point `json:"at"`
	Facing Angle `json:"facing,omitzero"`
}

// A Board is a battle as it stands, for drawing.
type Board struct {
	Width Length `json:"width"`
	Depth Length `json:"depth"`
	// Grid is the pattern of cells. An open table has none.
	Grid Grid `json:"grid,omitzero"`

	Objective Objective `json:"objective,omitzero"`
	// Aim says in a sentence how the battle is won.
	Aim      string    `json:"aim,omitzero"`
	Weather  Weather   `json:"weather,omitzero"`
	Features []Feature `json:"features,omitzero"`
	Zones    []Zone    `json:"zones,omitzero"`

	// Round is 0 during deployment. Rounds is how many are sure to be played.
	Round  int   `json:"round,omitzero"`
	Rounds int   `json:"rounds"`
	Phase  Phase `json:"phase"`
	// Active is the side whose turn it is, and Current the piece that the prompt is about.
	Active  int     `json:"active,omitzero"`
	Current PieceID `json:"current,omitzero"`
	// Margin is the lead in score that wins. Winner is set once the battle is over.
	Margin int    `json:"margin,omitzero"`
	Winner Winner `json:"winner,omitzero"`

	Sides []BoardSide `json:"sides"`
	// Pieces holds every piece, on the board or off it. Piece n is at index n-1.
	Pieces []Piece `json:"pieces"`
	// Raid is empty but on a SquareGrid, where pieces join Pieces as they are hired, and Rounds is 0 for no limit.
	Raid RaidBoard `json:"raid,omitzero"`
}

// Piece gives the piece of that id, or nil.
func (b *Board) Piece(id PieceID) *Piece {
	if id < 1 || int(id) > len(b.Pieces) {
		return nil
	}
	return &b.Pieces[id-1]
}

// Grid is a board's pattern of cells.
type Grid string

// The grids.
const (
	OpenTable  Grid = ""
	HexGrid    Grid = "hex"
	SquareGrid Grid = "square"
)

// Weather is the weather of a battle (field.weather).
type Weather string

// The kinds of weather.
const (
	Fair Weather = "fair"
	Rain Weather = "rain"
	Wind Weather = "wind"
	Mist Weather = "mist"
)

// Phase is a part of a battle.
type Phase string

// The phases of a field battle.
const (
	DeployPhase   Phase = "deployment"
	VanguardPhase Phase = "vanguard"
	MovePhase     Phase = "movement"
	ShootPhase    Phase = "shooting"
	MeleePhase    Phase = "melee"
	OverPhase     Phase = "over"
)

// A Feature is one piece of terrain.
type Feature struct {
	Kind data.TerrainKind `json:"kind"`
	// Name says what it is: wood, marsh, river, field, scrub, dunes, rocks, crag,
	// houses, barn, tents, hedge, wall, hill, road or ford. A battle file may give another, or none.
	Name    string  `json:"name,omitzero"`
	Height  int     `json:"height,omitzero"`
	Outline []Point `json:"outline"`
	// Rampart marks a length of town wall, and Breached one that has been thrown down.
	Rampart  bool `json:"rampart,omitzero"`
	Breached bool `json:"breached,omitzero"`
}

// A Zone is marked ground: where a side deploys, or a prize that is fought for.
type Zone struct {
	Name    string  `json:"name"`
	Outline []Point `json:"outline"`
	// Prize is its worth in points; a deployment zone has none.
	Prize int `json:"prize,omitzero"`
	// Side deploys in it, or holds it now.
	Side int `json:"side"`
}

// A BoardSide is one side as the board shows it.
type BoardSide struct {
	Name string `json:"name"`
	// Points is what it brought. Score is what it has routed, and the prizes it holds.
	Points int `json:"points"`
	Score  int `json:"score,omitzero"`
	// Camp is empty but in a lore battle. Hand is filled only for the person who must decide.
	Camp Camp       `json:"camp,omitzero"`
	Hand []HandCard `json:"hand,omitzero"`
	// Band is empty but in a raid, where Score counts gold and settlements.
	Band Band `json:"band,omitzero"`
}

// PieceID numbers the pieces of one board from 1. 0 is none.
type PieceID int

// A Piece is a unit on a board.
type Piece struct {
	ID   PieceID `json:"id"`
	Side int     `json:"side,omitzero"`
	Name string  `json:"name"`
	// Unit or Character is what it stands for in the set-up.
	Unit      UnitID       `json:"unit,omitzero"`
	Character CharacterID  `json:"character,omitzero"`
	Profile   data.Profile `json:"profile,omitzero"`
	Width     Length       `json:"width"`
	Depth     Length       `json:"depth"`

	Presence Presence `json:"presence,omitzero"`
	// Pose means nothing until it is deployed. A routed piece keeps its last.
	Pose       Pose `json:"pose,omitzero"`
	Damage     int  `json:"damage,omitzero"`
	Wavering   bool `json:"wavering,omitzero"`
	Disordered bool `json:"disordered,omitzero"`
	// Charging is the enemy that it has charged and not yet fought.
	Charging PieceID `json:"charging,omitzero"`
	// Waiting is true while it has still to act in this phase.
	Waiting bool `json:"waiting,omitzero"`
	// Handed is true if the general commands it.
	Handed bool `json:"handed,omitzero"`

	// The rest is of a lore battle. Figures is a unit's full strength, of which it has lost Damage.
	Kind    PieceKind       `json:"kind,omitzero"`
	Colour  data.LoreColour `json:"colour,omitzero"`
	Arm     data.LoreArm    `json:"arm,omitzero"`
	Figures int             `json:"figures,omitzero"`
	// Chief marks a commander or a faction's leader. Fate is set once a person has left the field.
	Chief bool `json:"chief,omitzero"`
	Fate  Fate `json:"fate,omitzero"`

	// These are of a raid, as are Kind, Chief and Fate. Warrior has its dials, and must not be changed.
	Warrior *data.Warrior `json:"warrior,omitzero"`
	People  string        `json:"people,omitzero"`
	Stance  Stance        `json:"stance,omitzero"`
}

// Nerve gives the totals that a field unit's throw for nerve is set against.
func (p *Piece) Nerve() string {
	if p.Profile.Waver == 0 {
		return fmt.Sprintf("routs at %d", p.Profile.Rout)
	}
	return fmt.Sprintf("wavers at %d, routs at %d", p.Profile.Waver, p.Profile.Rout)
}

// Presence says whether a piece is on the board.
type Presence string

// The places a piece can be.
const (
	Undeployed Presence = ""
	OnBoard    Presence = "on"
	Removed    Presence = "removed"
)

// Arc is one of the four parts of the ground round a unit (field.arcs).
type Arc string

// The arcs, as the unit would call them.
const (
	Front Arc = "front"
	Right Arc = "right"
	Rear  Arc = "rear"
	Left  Arc = "left"
)
