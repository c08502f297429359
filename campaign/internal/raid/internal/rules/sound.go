package rules

import (
	"slices"

	"triban/campaign/view"
	"triban/data"
)

// Sound reports whether a stored raid can be prepared and played on.
func (b *Battle) Sound() bool {
	all := data.DefaultScenario().Rules
	all.Raid = b.Rules
	phases := []view.Phase{view.DeployPhase, view.MarketPhase, view.BuyPhase, view.ActionPhase, view.OverPhase}
	return all.Check() == nil && slices.Contains(phases, b.Phase) && len(b.Sides) >= 2 && len(b.Sides) <= MostSides &&
		b.isSide(b.Active) && b.isSide(b.First) && len(b.Blows) > 0 &&
		b.soundGround() && b.soundTypes() && b.soundFigures() && b.soundSides() && b.soundQuestion()
}

func (b *Battle) isSide(side int) bool { return side >= 0 && side < len(b.Sides) }

func (b *Battle) passable(s view.Square) bool {
	going := b.Going(s)
	return going == view.ClearGoing || going == view.HinderingGoing || going == view.ShallowGoing
}

func (b *Battle) soundGround() bool {
	if len(b.Ground) < 3 || len(b.Ground) > view.MostSquares || len(b.Ground[0]) > view.MostSquares || len(b.Settlements) < len(b.Sides) ||
		slices.ContainsFunc(b.Ground, func(row string) bool { return len(row) != len(b.Ground[0]) }) {
		return false
	}
	for i, town := range b.Settlements {
		if town.Number != i+1 || !b.passable(town.At) || town.Walls < 0 || town.Walls > 2 || town.Holder != view.NoSide && !b.isSide(town.Holder) {
			return false
		}
	}
	for i, r := range b.Rarities {
		bearer := b.Figure(r.Bearer)
		if r.Number != i+1 || r.Spread > view.MostSquares || r.Bearer != 0 && (bearer == nil || !bearer.Standing() || bearer.At != r.At) {
			return false
		}
	}
	return true
}

func (b *Battle) soundTypes() bool {
	for i := range b.Types {
		t, dials := &b.Types[i], 1
		if t.Kind == view.ChariotPiece {
			dials = 4
		}
		if len(t.Dials) != dials || slices.ContainsFunc(t.Dials, func(d data.Dial) bool { return len(d) == 0 }) {
			return false
		}
	}
	return true
}

func (b *Battle) soundFigures() bool {
	for i, f := range b.Figures {
		if f == nil || int(f.Piece) != i+1 || b.Type(f.Is) == nil {
			return false
		}
		f.Type = b.Type(f.Is)
	}
	var taken SquareMap[bool]
	for _, f := range b.Figures {
		if !b.soundFigure(f) {
			return false
		}
		for i, body := 0, f.Body(); f.Standing() && i < body.n; i++ {
			s := body.squares[i]
			if !b.passable(s) || taken[s] {
				return false
			}
			taken[s] = true
		}
	}
	return true
}

func (b *Battle) soundFigure(f *Figure) bool {
	for s := range f.Sections() {
		if f.Clicks[s] < 0 || f.Left(s) < 0 {
			return false
		}
	}
	carrier := b.Figure(max(f.Captor, f.Aboard))
	switch {
	case f.Kind == view.BeastPiece != (f.Side == view.NoSide), f.Side != view.NoSide && !b.isSide(f.Side), f.Facing&^7 != 0, f.Tokens < 0 || f.Tokens > 2:
		return false
	case f.At == 0:
		return !f.Carried()
	case f.IsChariot():
		return f.Facing%2 == 0 && f.Skulls() < b.Rules.Skulls && !f.Carried()
	case f.Carried() && (carrier == nil || !carrier.Standing() || carrier.At != f.At || carrier.IsChariot() != (f.Aboard != 0)):
		return false
	}
	return f.Left(view.FrontSection) > 0
}

// soundSides wants every card in one place.
func (b *Battle) soundSides() bool {
	cards, in := slices.Concat(b.Conquest.Pile, b.Conquest.Discards, b.Rare.Pile, b.Rare.Discards), 0
	for i := range b.Sides {
		side := &b.Sides[i]
		if side.Side != i || side.Gold < 0 || side.Actions < 0 || side.Cards != len(side.Hand) || b.Figure(side.Captain) == nil || b.Settlement(side.Home) == nil {
			return false
		}
		if cards = append(cards, side.Hand...); !side.Out {
			in++
		}
	}
	copies := make([]int, len(b.Cards))
	for _, c := range cards {
		if b.Card(c) == nil {
			return false
		}
		copies[c-1]++
	}
	return (in > 1 || b.Phase == view.OverPhase) && slices.EqualFunc(copies, b.Cards, func(n int, card data.RaidCard) bool { return n == card.Copies })
}

func (b *Battle) soundQuestion() bool {
	standing := func(id view.PieceID) bool { return b.Figure(id) != nil && b.Figure(id).Standing() }
	chariot := func(id view.PieceID) bool { return standing(id) && b.Figure(id).IsChariot() }
	return (b.Thrown == 0 || standing(b.Thrown)) && (b.Drive.Chariot == 0 || chariot(b.Drive.Chariot)) &&
		(b.Counter.Piece == 0 || chariot(b.Counter.Piece) && b.Drive.Chariot != 0 && b.Counter.Section&^3 == 0)
}

// Waits reports whether the question of a prepared raid has an answer.
func (b *Battle) Waits() bool {
	switch question, _ := b.Asks(); question {
	case AskMarket:
		return len(b.Sellers()) > 0
	case AskVortex:
		return b.Landing(b.Middle()) != 0
	}
	return true
}
