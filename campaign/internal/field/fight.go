package field

import (
	"cmp"
	"slices"

	"triban/campaign/internal/battle"
	"triban/campaign/internal/field/internal/general"
	"triban/campaign/internal/field/internal/rules"
	"triban/campaign/view"
	"triban/data"
)

// A fight is a battle, with the names in it and who commands what.
type fight struct {
	battle.Helm[rules.Order]
	Battle *rules.Battle `json:"battle"`
	// Roll has an entry for each unit of the battle.
	Roll []entry `json:"roll"`

	staff *general.Staff
}

type entry struct {
	Name      string           `json:"name"`
	Unit      view.UnitID      `json:"unit,omitzero"`
	Character view.CharacterID `json:"character,omitzero"`
	Handed    bool             `json:"handed,omitzero"`
}

func muster(setup view.Setup, numbers data.FieldRules, ground rules.Ground) *fight {
	f := &fight{Helm: battle.NewHelm[rules.Order](&setup), Battle: rules.New(setup, numbers, ground)}
	f.prepare()
	for _, side := range setup.Sides {
		for _, unit := range side.Units {
			f.Roll = append(f.Roll, entry{Name: cmp.Or(unit.Name, unit.Profile.Name), Unit: unit.ID})
		}
		if c := side.Commander; c != nil {
			f.Roll = append(f.Roll, entry{Name: cmp.Or(c.Name, c.Hero.Name), Character: c.ID})
		}
	}
	return f
}

func (f *fight) prepare() {
	f.Steer(f)
	f.staff = general.NewStaff(f.Battle)
}

// sound prepares a stored fight, if it can be played.
func (f *fight) sound() bool {
	b := f.Battle
	if b == nil || len(f.Seats) != len(b.Sides) || len(f.Roll) != len(b.Units) || !b.Sound() {
		return false
	}
	b.Prepare()
	f.prepare()
	return f.Selected == 0 || b.Unit(f.Selected) != nil && f.isOwn(b.Unit(f.Selected))
}

func (f *fight) Deciding() (int, bool) { return f.Battle.Active, f.Battle.Phase != view.OverPhase }

func (f *fight) Turn() view.BattleTurn {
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

// Delegated is also true once only the units that the general has been given are left.
func (f *fight) Delegated() bool {
	return f.Helm.Delegated() || !slices.ContainsFunc(f.Battle.Units, f.isOwn)
}

// Decide has the units that the general has been given act after the rest.
func (f *fight) Decide(who view.General, unit view.PieceID) (rules.Order, string) {
	decision := f.staff.Decide(who, f.Battle.Unit(unit))
	if f.Roll[decision.Unit-1].Handed && !f.Delegated() {
		decision = f.staff.Decide(who, f.own()[0])
	}
	return decision.Order, decision.Why
}

func (f *fight) Blows() []view.Blow { return f.Battle.Blows }

func (f *fight) Obey(order rules.Order) { f.Battle.Give(order) }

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
