package lore

import (
	"cmp"

	"triban/campaign/internal/battle"
	"triban/campaign/internal/lore/internal/general"
	"triban/campaign/internal/lore/internal/rules"
	"triban/campaign/view"
	"triban/data"
)

// A fight is a battle, with the names in it and who commands what.
type fight struct {
	battle.Helm[rules.Order]
	Battle *rules.Battle `json:"battle"`
	// Roll has an entry for each piece of the battle.
	Roll []entry `json:"roll"`
}

type entry struct {
	Name      string           `json:"name"`
	Unit      view.UnitID      `json:"unit,omitzero"`
	Character view.CharacterID `json:"character,omitzero"`
	Profile   data.Profile     `json:"profile,omitzero"`
}

func open(setup *view.Setup, numbers data.LoreRules) *fight {
	f := &fight{Helm: battle.NewHelm[rules.Order](setup), Battle: rules.New(setup, numbers, rules.Lay(setup.Terrain, setup.GroundSeed))}
	f.Steer(f)
	for _, unit := range setup.Muster() {
		f.Roll = append(f.Roll, entry{Name: cmp.Or(unit.Name, unit.Profile.Name), Unit: unit.ID, Profile: unit.Profile})
	}
	for _, side := range setup.Sides {
		for _, noble := range side.Nobles {
			f.Roll = append(f.Roll, entry{Name: noble.Name, Character: noble.ID})
			for _, heir := range noble.Heirs {
				f.Roll = append(f.Roll, entry{Name: heir.Name, Character: heir.ID})
			}
		}
	}
	f.Battle.Open()
	return f
}

// sound prepares a stored fight, if it can be played.
func (f *fight) sound() bool {
	b := f.Battle
	if b == nil || len(f.Seats) != len(b.Sides) || len(f.Roll) != len(b.Pieces) || !b.Sound() {
		return false
	}
	b.Prepare()
	f.Steer(f)
	return b.Waits() && (f.Selected == 0 || b.Ready(b.Piece(f.Selected)) == "")
}

func (f *fight) Deciding() (int, bool) {
	question, side := f.Battle.Asks()
	return side, question != rules.AskNothing
}

func (f *fight) Turn() view.BattleTurn {
	return view.BattleTurn{Round: f.Battle.Round, Side: f.Battle.Active, Phase: f.Battle.Phase}
}

func (f *fight) Decide(who view.General, piece view.PieceID) (rules.Order, string) {
	decision := general.Decide(who, f.Battle, f.Battle.Piece(piece))
	return decision.Order, decision.Why
}

// current gives the piece that the prompt is about, or nil.
func (f *fight) current() *rules.Piece {
	b := f.Battle
	switch question, _ := b.Asks(); question {
	case rules.AskMember:
		return b.Patron()
	case rules.AskGround:
		return b.Piece(b.Victor)
	case rules.AskFlight:
		return b.Piece(b.Fleeing[0])
	case rules.AskOrder, rules.AskAttack:
		return cmp.Or(b.Piece(f.Proposal(view.BestGeneral).Piece), b.Waiting()[0])
	}
	return nil
}

func (f *fight) Blows() []view.Blow { return f.Battle.Blows }

func (f *fight) Obey(order rules.Order) { f.Battle.Give(order) }

func (f *fight) Result() view.Result {
	result := view.Result{Winner: f.Battle.Winner, Units: []view.UnitResult{}}
	for i, p := range f.Battle.Pieces {
		if p.Kind == view.UnitPiece {
			result.Units = append(result.Units, view.UnitResult{ID: f.Roll[i].Unit, State: p.State()})
		} else {
			result.Characters = append(result.Characters, view.CharacterResult{ID: f.Roll[i].Character, Fate: cmp.Or(p.Fate, view.Unhurt)})
		}
	}
	return result
}
