package raid

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"triban/campaign/internal/battle"
	"triban/campaign/internal/raid/internal/general"
	"triban/campaign/internal/raid/internal/rules"
	"triban/campaign/view"
	"triban/data"
)

// A fight is a raid, with who commands what.
type fight struct {
	ID     view.BattleID `json:"id,omitzero"`
	Battle *rules.Battle `json:"battle"`
	Seats  []battle.Seat `json:"seats"`
	// Points is what each side brought, and Towns the settlements as they were at first.
	Points   []int             `json:"points"`
	Towns    []view.Settlement `json:"towns"`
	Selected view.PieceID      `json:"selected,omitzero"`

	battle.Helm `json:"-"`
	staff       *general.Staff
}

func open(setup *view.Setup, start rules.Start) *fight {
	f := &fight{ID: setup.ID, Battle: rules.New(start), Towns: start.Board.Settlements}
	for i, band := range start.Bands {
		f.Seats, f.Points = append(f.Seats, battle.SeatOf(setup, i)), append(f.Points, band.Gold)
	}
	for _, figure := range f.Battle.Figures {
		if figure.IsWarrior() {
			f.Points[figure.Side] += figure.Points
		}
	}
	f.prepare()
	return f
}

func (f *fight) prepare() { f.Helm, f.staff = battle.Steer(f), general.NewStaff(f.Battle) }

func (f *fight) Marshal() ([]byte, error) { return json.Marshal(f) }

// Numbers are those by which it is fought.
func (f *fight) Numbers() data.RaidRules { return f.Battle.Rules }

func (f *fight) Blows() []view.Blow { return f.Battle.Blows }

func (f *fight) Deciding() (int, bool) {
	question, side := f.Battle.Asks()
	return side, question != rules.AskNothing
}

// turn is what a seat lends to its general: a whole turn, whatever its phase.
func (f *fight) turn() view.BattleTurn {
	return view.BattleTurn{Round: f.Battle.Round, Side: f.Battle.Active, Phase: view.ActionPhase}
}

func (f *fight) decide(who view.General) general.Decision {
	return f.staff.Decide(who, f.Battle.Figure(f.Selected))
}

func (f *fight) Proposal(who view.General) view.Advice {
	decision := f.decide(who)
	return view.Advice{Action: f.actionOf(decision.Order), Label: f.label(decision.Order), Why: decision.Why}
}

func (f *fight) Follow(who view.General) { f.give(f.decide(who).Order) }

func (f *fight) StandIn(side int) bool {
	left := f.Seats[side].Left(f.turn())
	if left {
		f.give(f.staff.Decide(view.BestGeneral, nil).Order)
	}
	return left
}

func (f *fight) give(order rules.Order) {
	f.Selected = 0
	f.Battle.Give(order)
}

// current gives the figure that the prompt is about, or nil.
func (f *fight) current() *rules.Figure {
	b := f.Battle
	switch question, _ := b.Asks(); question {
	case rules.AskMarket:
		return b.Sellers()[0]
	case rules.AskVortex, rules.AskCounter, rules.AskDrive:
		return b.Figure(cmp.Or(b.Thrown, b.Counter.Piece, f.Selected, b.Drive.Chariot))
	case rules.AskTurn:
		if id := cmp.Or(f.Selected, f.decide(view.BestGeneral).Piece); id != 0 {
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

// bareBoard gives the board as it was before anyone came.
func (f *fight) bareBoard() view.Board {
	b := f.Battle
	board := view.Board{
		Width: view.Length(len(b.Ground[0])) * view.Inch, Depth: view.Length(len(b.Ground)) * view.Inch, Grid: view.SquareGrid,
		Objective: view.Plunder, Rounds: b.Rounds, Phase: view.DeployPhase, Aim: "Bring down or take the enemy's captain, or hold every settlement.",
		Raid: view.RaidBoard{Options: slices.Clone(b.Options), Underground: b.Underground, Ground: slices.Clone(b.Ground), Settlements: slices.Clone(f.Towns)},
	}
	if b.Rounds > 0 {
		board.Aim += fmt.Sprintf(" After round %d the most gold wins, with %d for each settlement.", b.Rounds, b.Rules.Settlement)
	}
	for i, seat := range f.Seats {
		board.Sides = append(board.Sides, view.BoardSide{Name: seat.Name, Points: f.Points[i], Band: view.Band{Side: i, People: b.Sides[i].People}})
	}
	return board
}

// Board shows no hand, so that anyone may see it.
func (f *fight) Board() view.Board {
	b, board := f.Battle, f.bareBoard()
	board.Round, board.Phase, board.Active, board.Winner = b.Round, b.Phase, b.Active, b.Winner
	board.Raid.Settlements, board.Raid.Rarities = slices.Clone(b.Settlements), slices.Clone(b.Rarities)
	if figure := f.current(); figure != nil {
		board.Current = figure.Piece
	}
	for i := range board.Sides {
		board.Sides[i].Score, board.Sides[i].Band = b.Score(i), b.Sides[i].Band
	}
	for _, figure := range b.Figures {
		piece := figure.Shown()
		piece.Waiting = b.Ready(figure) == ""
		board.Pieces = append(board.Pieces, piece)
	}
	return board
}

func (f *fight) Replay() view.Replay {
	return view.Replay{Start: f.bareBoard(), Blows: slices.Clone(f.Battle.Blows)}
}
