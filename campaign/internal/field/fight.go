package field

import (
	"cmp"
	"encoding/json"
	"slices"

	"triban/campaign/internal/battle"
	"triban/campaign/internal/field/internal/general"
	"triban/campaign/internal/field/internal/rules"
	"triban/campaign/view"
	"triban/data"
)

// A fight is a battle, with the names in it and who commands what.
type fight struct {
	ID     view.BattleID  `json:"id,omitzero"`
	Battle *rules.Battle  `json:"battle"`
	Seats  [2]battle.Seat `json:"seats"`
	// Roll has an entry for each unit of the battle.
	Roll     []entry      `json:"roll"`
	Selected view.PieceID `json:"selected,omitzero"`

	battle.Helm `json:"-"`
	staff       *general.Staff
}

type entry struct {
	Name      string           `json:"name"`
	Unit      view.UnitID      `json:"unit,omitzero"`
	Character view.CharacterID `json:"character,omitzero"`
	Handed    bool             `json:"handed,omitzero"`
}

func muster(setup view.Setup, numbers data.FieldRules, ground rules.Ground) *fight {
	f := &fight{ID: setup.ID, Battle: rules.New(setup, numbers, ground)}
	f.Helm, f.staff = battle.Steer(f), general.NewStaff(f.Battle)
	for i, side := range setup.Sides {
		f.Seats[i] = battle.SeatOf(&setup, i)
		for _, unit := range side.Units {
			f.Roll = append(f.Roll, entry{Name: cmp.Or(unit.Name, unit.Profile.Name), Unit: unit.ID})
		}
		if c := side.Commander; c != nil {
			f.Roll = append(f.Roll, entry{Name: cmp.Or(c.Name, c.Hero.Name), Character: c.ID})
		}
	}
	return f
}

func (f *fight) Marshal() ([]byte, error) { return json.Marshal(f) }

func (f *fight) Deciding() (int, bool) { return f.Battle.Active, f.Battle.Phase != view.OverPhase }

func (f *fight) turn() view.BattleTurn {
	return view.BattleTurn{Round: f.Battle.Round, Side: f.Battle.Active, Phase: f.Battle.Phase}
}

// own gives the units that wait for an order from the deciding side's seat.
func (f *fight) own() []*rules.Unit {
	var own []*rules.Unit
	for _, u := range f.Battle.Units {
		if f.isOwn(u) {
			own = append(own, u)
		}
	}
	return own
}

func (f *fight) isOwn(u *rules.Unit) bool {
	return u.Waiting && u.Side == f.Battle.Active && !f.Roll[u.ID-1].Handed
}

// decide gives a general's order for the selected unit, or else for the one he would take next.
func (f *fight) decide(who view.General) general.Decision {
	decision := f.staff.Decide(who, f.Battle.Unit(f.Selected))
	if f.Roll[decision.Unit-1].Handed {
		return f.staff.Decide(who, f.own()[0])
	}
	return decision
}

func (f *fight) Blows() []view.Blow { return f.Battle.Blows }

func (f *fight) Proposal(who view.General) view.Advice {
	decision := f.decide(who)
	return view.Advice{Action: actionOf(decision.Order), Label: f.label(decision.Order), Why: decision.Why}
}

func (f *fight) Follow(who view.General) { f.give(f.decide(who).Order) }

func (f *fight) give(order rules.Order) {
	f.Selected = 0
	f.Battle.Give(order)
}

// StandIn has the units that the general has been given act after the rest.
func (f *fight) StandIn(side int) bool {
	if !f.Seats[side].Left(f.turn()) && slices.ContainsFunc(f.Battle.Units, f.isOwn) {
		return false
	}
	f.give(f.staff.Decide(view.BestGeneral, nil).Order)
	return true
}

func (f *fight) Result() view.Result {
	result := view.Result{Winner: f.Battle.Winner, Units: []view.UnitResult{}}
	for i, u := range f.Battle.Units {
		if u.Commander {
			result.Characters = append(result.Characters, view.CharacterResult{ID: f.Roll[i].Character, Fate: f.Battle.Sides[u.Side].Fate})
		} else {
			result.Units = append(result.Units, view.UnitResult{ID: f.Roll[i].Unit, State: f.Battle.State(u)})
		}
	}
	return result
}
