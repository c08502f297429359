package raid

import (
	"cmp"
	"slices"

	"triban/campaign/internal/battle"
	"triban/campaign/internal/raid/internal/general"
	"triban/campaign/internal/raid/internal/rules"
	"triban/campaign/view"
	"triban/data"
)

// A fight is a raid, with who commands what.
type fight struct {
	battle.Helm[rules.Order]
	Battle *rules.Battle `json:"battle"`
	// Points is what each side brought, and Towns the settlements as they were at first.
	Points []int             `json:"points"`
	Towns  []view.Settlement `json:"towns"`

	staff *general.Staff
}

func open(setup *view.Setup, start rules.Start) *fight {
	f := &fight{Helm: battle.NewHelm[rules.Order](setup), Battle: rules.New(start), Towns: start.Board.Settlements}
	for _, band := range start.Bands {
		f.Points = append(f.Points, band.Gold)
	}
	for _, figure := range f.Battle.Figures {
		if figure.IsWarrior() {
			f.Points[figure.Side] += figure.Points
		}
	}
	f.prepare()
	return f
}

func (f *fight) prepare() {
	f.Steer(f)
	f.staff = general.NewStaff(f.Battle)
}

// sound prepares a stored fight, if it can be played.
func (f *fight) sound() bool {
	b := f.Battle
	if b == nil || !b.Sound() || len(f.Seats) != len(b.Sides) || len(f.Points) != len(b.Sides) {
		return false
	}
	b.Prepare()
	f.prepare()
	return b.Waits() && (f.Selected == 0 || b.Ready(b.Figure(f.Selected)) == "")
}

// Numbers are those by which it is fought.
func (f *fight) Numbers() data.RaidRules { return f.Battle.Rules }

func (f *fight) Blows() []view.Blow { return f.Battle.Blows }

func (f *fight) Deciding() (int, bool) {
	question, side := f.Battle.Asks()
	return side, question != rules.AskNothing
}

// Turn is what a seat lends to its general: a whole turn, whatever its phase.
func (f *fight) Turn() view.BattleTurn {
	return view.BattleTurn{Round: f.Battle.Round, Side: f.Battle.Active, Phase: view.ActionPhase}
}

func (f *fight) Decide(who view.General, figure view.PieceID) (rules.Order, string) {
	decision := f.staff.Decide(who, f.Battle.Figure(figure))
	return decision.Order, decision.Why
}

func (f *fight) Obey(order rules.Order) { f.Battle.Give(order) }

// current gives the figure that the prompt is about, or nil.
func (f *fight) current() *rules.Figure {
	b := f.Battle
	switch question, _ := b.Asks(); question {
	case rules.AskMarket:
		return b.Sellers()[0]
	case rules.AskVortex, rules.AskCounter, rules.AskDrive:
		return b.Figure(cmp.Or(b.Thrown, b.Counter.Piece, f.Selected, b.Drive.Chariot))
	case rules.AskTurn:
		if id := cmp.Or(f.Selected, f.Proposal(view.BestGeneral).Piece); id != 0 {
			return b.Figure(id)
		}
		if ready := f.ready(); len(ready) > 0 {
			return ready[0]
		}
	}
	return nil
}

// ready lists the figures that could be given an order.
func (f *fight) ready() []*rules.Figure {
	return slices.DeleteFunc(slices.Clone(f.Battle.Present()), func(figure *rules.Figure) bool { return f.Battle.Ready(figure) != "" })
}

func (f *fight) Result() view.Result {
	b := f.Battle
	result := view.Result{Winner: b.Winner, Units: []view.UnitResult{}, Raid: new(view.RaidResult)}
	for i := range b.Sides {
		result.Raid.Gold, result.Raid.Settlements = append(result.Raid.Gold, b.Sides[i].Gold), append(result.Raid.Settlements, b.Held(i))
		if captain := b.Figure(b.Sides[i].Captain); captain.Character != 0 {
			result.Characters = append(result.Characters, view.CharacterResult{ID: captain.Character, Fate: cmp.Or(captain.Fate, view.Unhurt)})
		}
	}
	return result
}
