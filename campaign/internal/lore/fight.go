package lore

import (
	"cmp"
	"encoding/json"

	"triban/campaign/internal/battle"
	"triban/campaign/internal/lore/internal/general"
	"triban/campaign/internal/lore/internal/rules"
	"triban/campaign/view"
	"triban/data"
)

// A fight is a battle, with the names in it and who commands what.
type fight struct {
	ID     view.BattleID  `json:"id,omitzero"`
	Battle *rules.Battle  `json:"battle"`
	Seats  [2]battle.Seat `json:"seats"`
	// Roll has an entry for each piece of the battle.
	Roll     []entry      `json:"roll"`
	Selected view.PieceID `json:"selected,omitzero"`

	battle.Helm `json:"-"`
}

type entry struct {
	Name      string           `json:"name"`
	Unit      view.UnitID      `json:"unit,omitzero"`
	Character view.CharacterID `json:"character,omitzero"`
	Profile   data.Profile     `json:"profile,omitzero"`
}

func open(setup *view.Setup, numbers data.LoreRules) *fight {
	f := &fight{ID: setup.ID, Battle: rules.New(setup, numbers, rules.Lay(setup.Terrain, setup.GroundSeed))}
	f.Helm = battle.Steer(f)
	for _, unit := range setup.Muster() {
		f.Roll = append(f.Roll, entry{Name: cmp.Or(unit.Name, unit.Profile.Name), Unit: unit.ID, Profile: unit.Profile})
	}
	for i, side := range setup.Sides {
		f.Seats[i] = battle.SeatOf(setup, i)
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

func (f *fight) Marshal() ([]byte, error) { return json.Marshal(f) }

func (f *fight) Deciding() (int, bool) {
	question, side := f.Battle.Asks()
	return side, question != rules.AskNothing
}

func (f *fight) turn() view.BattleTurn {
	return view.BattleTurn{Round: f.Battle.Round, Side: f.Battle.Active, Phase: f.Battle.Phase}
}

func (f *fight) decide(who view.General) general.Decision {
	return general.Decide(who, f.Battle, f.Battle.Piece(f.Selected))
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
		return cmp.Or(b.Piece(f.decide(view.BestGeneral).Piece), b.Waiting()[0])
	}
	return nil
}

func (f *fight) Blows() []view.Blow { return f.Battle.Blows }

func (f *fight) Proposal(who view.General) view.Advice {
	decision := f.decide(who)
	return view.Advice{Action: f.actionOf(decision.Order), Label: f.label(decision.Order), Why: decision.Why}
}

func (f *fight) Follow(who view.General) { f.give(f.decide(who).Order) }

func (f *fight) give(order rules.Order) {
	f.Selected = 0
	f.Battle.Give(order)
}

func (f *fight) StandIn(side int) bool {
	left := f.Seats[side].Left(f.turn())
	if left {
		f.give(general.Decide(view.BestGeneral, f.Battle, nil).Order)
	}
	return left
}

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
