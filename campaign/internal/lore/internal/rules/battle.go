// Package rules is the lore battle itself: the board, the cards, the dice and the nobles.
package rules

import (
	"slices"

	"triban/campaign/internal/dice"
	"triban/campaign/view"
	"triban/data"
)

// A Battle is the whole state of a lore battle.
type Battle struct {
	Rules  data.LoreRules `json:"rules"`
	Seed   uint64         `json:"seed"`
	Ground Ground         `json:"ground"`
	// Pieces has each side's units, and then each side's nobles and heirs.
	Pieces []*Piece `json:"pieces"`
	Sides  [2]Side  `json:"sides"`

	// Decks, if set, are a scenario's own cards.
	Decks    *data.LoreDecks `json:"decks,omitzero"`
	Commands Deck[Command]   `json:"commands"`
	Spells   Deck[Spell]     `json:"spells"`

	// First has the first turn of each round, and Active has this one.
	Round  int         `json:"round"`
	First  int         `json:"first"`
	Active int         `json:"active"`
	Phase  view.Phase  `json:"phase"`
	Winner view.Winner `json:"winner,omitzero"`
	// Given counts this turn's orders, by where each piece stood.
	Given [noLane + 1]int `json:"given"`

	// Victor may take the ground at Vacated. Then each noble of Fleeing may fall back.
	Victor  view.PieceID   `json:"victor,omitzero"`
	Vacated Hex            `json:"vacated,omitzero"`
	Fleeing []view.PieceID `json:"fleeing,omitzero"`
	// Offer is the two lore cards of which one is to be kept, and Drawn is true once the turn's lore is taken.
	Offer []Spell `json:"offer,omitzero"`
	Drawn bool    `json:"drawn,omitzero"`

	// Throws and Decisions count what has been done, so that no two use the same dice.
	Throws    int         `json:"throws"`
	Decisions int         `json:"decisions"`
	Blows     []view.Blow `json:"blows"`

	Dice dice.Source `json:"-"`

	armies, courts [2][]*Piece
	unitAt         HexMap[*Piece]
	nobles         [2]HexMap[int8]
	river          bool
	walks          HexMap[*HexMap[uint8]]
	shown          [2]view.Camp
}

// A Side is one army's cards, lore and flags.
type Side struct {
	HandSize   int          `json:"hand_size"`
	FlagsToWin int          `json:"flags_to_win"`
	Flags      int          `json:"flags"`
	Council    view.Council `json:"council"`
	Lore       int          `json:"lore"`
	Commands   []Command    `json:"commands"`
	Spells     []Spell      `json:"spells"`
	// Played is its latest command card. Cast is the lore card of its latest turn, at the Power that it had.
	Played Command `json:"played,omitzero"`
	Cast   Spell   `json:"cast,omitzero"`
	Power  int     `json:"power,omitzero"`
}

// New makes a battle that has yet to be opened. Every profile must name one of the troops of the data.
func New(setup *view.Setup, numbers data.LoreRules, ground Ground) *Battle {
	b := &Battle{Rules: numbers, Decks: setup.Decks, Seed: setup.Seed, Ground: ground, Phase: view.CouncilPhase}
	for side := range b.Sides {
		for _, unit := range setup.Sides[side].Units {
			troop, _ := data.Lore().Troop(unit.Profile.Name)
			b.add(Piece{Side: side, Colour: troop.Colour, Arm: troop.Arm, Values: ValuesOf(troop, &numbers)})
		}
	}
	units := b.Pieces
	for side := range b.Sides {
		b.enrol(side, &setup.Sides[side], units)
		units = units[len(setup.Sides[side].Units):]
		b.Sides[side].HandSize = HandSize(setup.Sides[side].Nobles, &numbers)
		b.Sides[side].FlagsToWin = (len(setup.Sides[1-side].Units)*numbers.FlagPercent + 99) / 100
	}
	b.Prepare()
	return b
}

func (b *Battle) add(p Piece) view.PieceID {
	p.ID = view.PieceID(len(b.Pieces) + 1)
	b.Pieces = append(b.Pieces, &p)
	return p.ID
}

// enrol adds a side's nobles, each followed by his heirs.
func (b *Battle) enrol(side int, army *view.Side, units []*Piece) {
	commander := Commander(army.Nobles)
	for i := range army.Nobles {
		noble := &army.Nobles[i]
		id := b.add(Piece{Side: side, Kind: view.NoblePiece, Chief: noble.Leader || i == commander, Gifts: giftsOf(noble, &b.Rules)})
		for range noble.Heirs {
			b.add(Piece{Side: side, Kind: view.HeirPiece, Lord: id})
		}
		for j := range army.Units {
			if army.Units[j].Lord == noble.ID {
				units[j].Lord = id
			}
		}
	}
}

// Prepare works out what is not stored.
func (b *Battle) Prepare() {
	b.Dice, b.river = dice.Seed(b.Seed), slices.Contains(b.Ground[:], River)
	for _, p := range b.Pieces {
		if b.mark(p, 1); p.Kind != view.UnitPiece {
			b.courts[p.Side] = append(b.courts[p.Side], p)
		} else if p.On() {
			b.armies[p.Side] = append(b.armies[p.Side], p)
		}
	}
	b.shown = [2]view.Camp{b.Camp(Attacker), b.Camp(Defender)}
}

// Open deploys the armies, and goes on to the first decision.
func (b *Battle) Open() {
	for side := range b.Sides {
		b.deploy(side)
	}
	b.summon()
	b.settle()
}

// Camp is what everyone knows of a side.
func (b *Battle) Camp(side int) view.Camp {
	s := &b.Sides[side]
	return view.Camp{
		Side: side, FlagsToWin: s.FlagsToWin, Council: s.Council, Commands: s.HandSize, LoreCards: len(s.Spells), Lore: s.Lore,
		Played: b.CommandCard(s.Played).Name, Spell: b.LoreCard(s.Cast).Name,
	}
}

// log keeps a blow, with each camp that has changed since the last.
func (b *Battle) log(blow view.Blow) {
	for side := range b.Sides {
		if camp := b.Camp(side); camp != b.shown[side] {
			b.shown[side], blow.Camps = camp, append(blow.Camps, camp)
		}
	}
	b.Blows = append(b.Blows, blow)
}

// A Face is a side of a lore die, in the order of its pips in a view.Throw.
type Face = int

// The faces.
const (
	GreenFace Face = iota + 1
	BlueFace
	RedFace
	SwordFace
	FlagFace
	LoreFace
)

func faceOf(colour data.LoreColour) Face {
	return GreenFace + max(slices.Index([]data.LoreColour{data.Green, data.Blue, data.Red}, colour), 0)
}

func (b *Battle) dice(rule view.RuleID) dice.Dice {
	b.Throws++
	return b.Dice.For(b.Round, string(rule), b.Throws)
}

// throw rolls lore dice for a rule, and counts each face.
func (b *Battle) throw(rule view.RuleID, n int) (throw view.Throw, faces [LoreFace + 1]int) {
	d := b.dice(rule)
	throw = view.Throw{Dice: d.Roll(n), Lore: true}
	for _, face := range throw.Dice {
		faces[face]++
	}
	return throw, faces
}
