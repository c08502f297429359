package rules

import (
	"slices"

	"triban/campaign/internal/dice"
	"triban/campaign/view"
	"triban/data"
)

// A Start is all that a raid begins with.
type Start struct {
	Rules  data.RaidRules
	Seed   uint64
	Rounds int
	Board  view.RaidBoard
	// Box has the factions that are in play, and no others.
	Box   *data.RaidBox
	Bands []Band
}

// A Band is a side as it comes to a raid.
type Band struct {
	People    string
	Captain   data.Warrior
	Character view.CharacterID
	Gold      int
	// Home is the number of its settlement.
	Home int
	// Warriors are those that it is given, by name. If that is nil, it hires its own.
	Warriors []string
}

// New sets up a raid, and plays it to the first question.
func New(start Start) *Battle {
	b := &Battle{Rules: start.Rules, Seed: dice.Seed(start.Seed), Rounds: start.Rounds, RaidBoard: start.Board, Phase: view.DeployPhase}
	b.Settlements = slices.Clone(b.Settlements)
	for side, band := range start.Bands {
		b.Sides = append(b.Sides, Side{Band: view.Band{Side: side, People: band.People}, Home: band.Home, Mustered: band.Warriors != nil})
		b.Types = append(b.Types, Type{Warrior: band.Captain, Kind: view.WarriorPiece, People: band.People, Chief: true})
	}
	b.unbox(start.Box)
	b.Prepare()
	for side, band := range start.Bands {
		b.Active = side
		b.muster(band)
	}
	b.Active = 0
	b.loose()
	b.playOn()
	return b
}

// unbox takes the figures and the cards that the options call for.
func (b *Battle) unbox(box *data.RaidBox) {
	r := &b.Rules
	for _, faction := range box.Factions {
		for _, warrior := range faction.Warriors {
			b.Types = append(b.Types, Type{Warrior: warrior, Kind: view.WarriorPiece, People: faction.People})
		}
	}
	b.stock(&b.Conquest, box.Conquest...)
	if b.Has(data.ChariotsOption) {
		for _, chariot := range box.Chariots {
			b.Types = append(b.Types, Type{Warrior: chariot, Kind: view.ChariotPiece})
		}
	}
	if b.Has(data.CatapultOption) {
		dials := []data.Dial{{{Speed: r.CatapultSpeed, Attack: r.CatapultAttack}}}
		b.Types = append(b.Types, Type{Warrior: data.Warrior{Name: "Catapult", Points: r.Catapult, Range: r.CatapultRange, Dials: dials}, Kind: view.CatapultPiece})
	}
	if b.Has(data.RareCardsOption) {
		b.stock(&b.Conquest, data.RaidCard{Name: "Rare Card!", Suit: data.ChanceSuit, Copies: r.RareCards, Effect: data.DrawRare})
		b.stock(&b.Rare, box.Rare...)
	}
	if b.Has(data.BeastOption) {
		dials := []data.Dial{{{Speed: r.BeastSpeed, Attack: r.WildAttack, Damage: r.WildDamage}}}
		b.Types = append(b.Types, Type{Warrior: data.Warrior{Name: "Beast", Dials: dials}, Kind: view.BeastPiece})
		b.stock(&b.Conquest, data.RaidCard{Name: "Beast Gone Wild", Suit: data.ChanceSuit, Copies: 1, Effect: data.WildBeast})
	}
}

func (b *Battle) muster(band Band) {
	own, home := b.Own(), b.Settlement(band.Home)
	captain := b.enter(TypeID(b.Active+1), b.Active, home.At, toward(home.At, b.Middle()))
	own.Gold, own.Captain, captain.Character, home.Holder = band.Gold, captain.Piece, band.Character, b.Active
	arrived := func(f *Figure) {
		b.record(view.Blow{Rule: view.RaidBuyRule, Outcome: "mustered", Piece: f.Piece, Raid: &view.RaidBlow{Settlement: home.Number}})
	}
	arrived(captain)
	for _, name := range band.Warriors {
		at := slices.IndexFunc(b.Types, func(t Type) bool { return !t.Chief && t.People == band.People && t.Name == name })
		arrived(b.lodge(TypeID(at+1), home))
	}
}

// loose puts the beast on, if it is in play and the ground has a place for it (beast.place).
func (b *Battle) loose() {
	at := slices.IndexFunc(b.Types, func(t Type) bool { return t.Kind == view.BeastPiece })
	if at < 0 {
		return
	}
	if lair := Lair(&b.RaidBoard, b.Rules.BeastGap); lair != 0 {
		b.note(view.BeastPlaceRule, "placed", b.enter(TypeID(at+1), view.NoSide, lair, 0))
	}
}

// Lair gives the clear square nearest the middle with so many inches of ground between it and every settlement, or 0.
func Lair(board *view.RaidBoard, gap int) view.Square {
	return nearest(middleOf(board), func(s view.Square) bool {
		x, y := s.Place()
		return board.Going(s) == view.ClearGoing && !slices.ContainsFunc(board.Settlements, func(town view.Settlement) bool {
			u, v := town.At.Place()
			across, along := max(x-u, u-x, 2)-2, max(y-v, v-y, 2)-2
			return town.Covers(s) || across*across+along*along < gap*gap
		})
	})
}
