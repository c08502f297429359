package view

import (
	"bytes"
	"encoding/json"

	"triban/data"
)

// The options of a lore battle, beside Accept, Select, Halt, EndPhase, HandPhase and
// HandBattle. One that takes unit=PIECE goes without it to the board's current piece.
const (
	// SeatMember takes class: the member that the current noble brings to the council.
	SeatMember = "member"
	// PlayCommand takes card. Cast takes card, and target=PIECE if the card has Targets.
	PlayCommand = "play"
	Cast        = "cast"
	// OrderPiece takes unit, and to=HEX unless it is to stand. A noble takes his heirs with him unless heirs=leave.
	OrderPiece = "order"
	// Strike takes unit and target=PIECE, in melee or at range.
	Strike = "attack"
	// TakeGround follows a won melee, and FallBack takes to=HEX for a noble. Halt declines either.
	TakeGround = "take-ground"
	FallBack   = "fall-back"
	// A turn ends with TakeLore, TakeCard or TakeTwo. Keep and Discard take card.
	TakeLore = "take-lore"
	TakeCard = "take-card"
	TakeTwo  = "take-two"
	Keep     = "keep"
	Discard  = "discard"
)

// The phases of a lore battle. MovePhase comes between CommandPhase and BattlePhase.
const (
	CouncilPhase Phase = "council"
	CommandPhase Phase = "command"
	BattlePhase  Phase = "battle"
	DrawPhase    Phase = "draw"
)

// The rules that the blows of a lore battle carry, with their outcomes.
const (
	HexBoardRule    RuleID = "lore.board"     // first, played, night; or a phase opens
	ArmiesRule      RuleID = "lore.armies"    // deployed
	UnitsRule       RuleID = "lore.units"     // moved, destroyed
	LoreDiceRule    RuleID = "lore.dice"      // melee, shot, driven-back, trapped, took-ground
	BoldRule        RuleID = "lore.bold"      // stood, battled-back
	CreaturesRule   RuleID = "lore.creatures" // slain, unhurt
	LoreCardsRule   RuleID = "lore.cards"     // dealt, cast, smitten, healed, lore, card, two-cards, discarded
	LoreVictoryRule RuleID = "lore.victory"   // flag; attacker, defender, draw

	ClericRule      RuleID = "council.cleric" // these four have the class as their outcome
	TownsRule       RuleID = "council.towns"
	BristolRule     RuleID = "council.bristol"
	CarisbrookeRule RuleID = "council.carisbrooke"
	CouncilLossRule RuleID = "council.loss" // left, discarded

	LoreHitsRule    RuleID = "noble.lore-hits"
	NobleBoldRule   RuleID = "noble.bold"
	RiskRule        RuleID = "noble.risk"      // killed, unhurt
	UnitLostRule    RuleID = "noble.unit-lost" // killed, unhurt
	CaptureRule     RuleID = "noble.capture"   // escaped, captured
	FlightRule      RuleID = "noble.flight"    // fell-back, fled
	NobleOrdersRule RuleID = "noble.orders"    // moved
	EscortRule      RuleID = "heir.escort"     // followed, captured, surrendered
	RescueRule      RuleID = "noble.rescue"    // saved
)

// loreFaces names the faces of a lore die, from 1 to 6.
var loreFaces = [...]string{"green", "blue", "red", "sword", "flag", "lore"}

// Faces names every lore die of the blow, as thrown.
func (b Blow) Faces() []string {
	var faces []string
	for _, throw := range b.Throws {
		for _, pip := range throw.Dice {
			if throw.Lore && pip >= 1 && pip <= 6 {
				faces = append(faces, loreFaces[pip-1])
			}
		}
	}
	return faces
}

// Final reports whether the blow threw a die or turned up a card, so that undo must stop at it.
func (b Blow) Final() bool { return len(b.Rolls()) > 0 || b.Drew }

// MarshalJSON gives the rolls of lore dice as the names of their faces.
func (l BattleLine) MarshalJSON() ([]byte, error) {
	type plain BattleLine
	var line any = plain(l)
	if len(l.Faces) > 0 {
		line = struct {
			plain
			Rolls []string `json:"rolls"`
		}{plain(l), l.Faces}
	}
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(line)
	return text.Bytes(), err
}

// PieceKind tells a unit from a person.
type PieceKind string

// The kinds of piece. A noble or an heir is attached to the friendly unit in his hex.
const (
	UnitPiece  PieceKind = ""
	NoblePiece PieceKind = "noble"
	HeirPiece  PieceKind = "heir"
)

// A Council has the level of each member of a War Council, 0 for an empty seat.
type Council struct {
	Cleric  int `json:"cleric"`
	Rogue   int `json:"rogue"`
	Warrior int `json:"warrior"`
	Wizard  int `json:"wizard"`
}

// A Camp is what everyone knows of one side of a lore battle. Its flags are its Score.
type Camp struct {
	Side       int     `json:"side,omitzero"`
	FlagsToWin int     `json:"flags_to_win"`
	Council    Council `json:"council,omitzero"`
	// Commands and LoreCards count the cards in its hand, and Lore is its stockpile.
	Commands  int `json:"commands"`
	LoreCards int `json:"lore_cards,omitzero"`
	Lore      int `json:"lore,omitzero"`
	// Played is its latest command card, and Spell the lore card that it has cast since its turn last began.
	Played string `json:"played,omitzero"`
	Spell  string `json:"spell,omitzero"`
}

// A HandCard is a card as its holder sees it.
type HandCard struct {
	// ID is what an action's card= takes.
	ID   string `json:"id"`
	Name string `json:"name"`
	Text string `json:"text"`
	// Barred is why it cannot be played now.
	Barred string `json:"barred,omitzero"`
	// Targets are the pieces that a command card could order, or that a lore card could be cast on.
	Targets []PieceID `json:"targets,omitzero"`
	// The rest are a lore card's, and are empty for a command card.
	Class   data.LoreClass `json:"class,omitzero"`
	Cost    int            `json:"cost,omitzero"`
	Flavour string         `json:"flavour,omitzero"`
}

// A Step is a hex that a piece could move to.
type Step struct {
	Hex   Hex `json:"hex"`
	Hexes int `json:"hexes"`
	// Targets are the enemies that it could then attack.
	Targets []PieceID `json:"targets,omitzero"`
}

// A SideSheet is one side of a lore battle before it is fought. Its JSON is what `triban fight --inspect` prints.
type SideSheet struct {
	Name       string  `json:"-"`
	Units      int     `json:"units"`
	FlagsToWin int     `json:"flags_to_win"`
	Council    Council `json:"council"`
	Commander  string  `json:"-"`
	// Commands is its hand of command cards. It starts with Lore lore and as many lore cards.
	Commands int `json:"-"`
	Lore     int `json:"-"`
}

// The turning points of a lore battle, beside BrokeMoment, VolleyMoment and FellMoment.
const (
	SpellMoment  MomentKind = "spell"  // a lore card destroyed Enemy
	RescueMoment MomentKind = "rescue" // the victory freed Character
)

// Hex gives the hex of a piece of a lore battle, or 0 if it is not on the board.
func (p *Piece) Hex() Hex {
	if p.Presence != OnBoard {
		return 0
	}
	return HexAt(p.Pose.At)
}

// Riders gives the nobles and heirs who are attached to a unit.
func (b *Board) Riders(unit PieceID) []PieceID {
	u := b.Piece(unit)
	if u == nil || u.Kind != UnitPiece || u.Presence != OnBoard {
		return nil
	}
	var riders []PieceID
	for i := range b.Pieces {
		if p := &b.Pieces[i]; p.Kind != UnitPiece && p.Side == u.Side && p.Presence == OnBoard && p.Pose.At == u.Pose.At {
			riders = append(riders, p.ID)
		}
	}
	return riders
}
