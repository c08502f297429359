package general

import (
	"slices"

	"triban/campaign/internal/dice"
	"triban/campaign/internal/raid/internal/rules"
	"triban/campaign/view"
)

// random draws among the kinds of order that are open, and then among the orders of that kind.
func (s *Staff) random() rules.Order {
	b := s.b
	d := b.Seed.For(b.Round, "general.random", len(b.Blows))
	orders := slices.DeleteFunc(s.candidates(&d), func(o rules.Order) bool { return b.Check(o) != "" })
	var kinds []string
	for _, o := range orders {
		if !slices.Contains(kinds, o.Kind) {
			kinds = append(kinds, o.Kind)
		}
	}
	kind := dice.One(&d, kinds)
	return dice.One(&d, slices.DeleteFunc(orders, func(o rules.Order) bool { return o.Kind != kind }))
}

// candidates are orders that may or may not be allowed, with one at least that is.
func (s *Staff) candidates(d *dice.Dice) []rules.Order {
	b, orders := s.b, []rules.Order{{Kind: view.Halt}}
	switch question, _ := b.Asks(); question {
	case rules.AskVortex:
		return []rules.Order{{Kind: view.PutDown, To: b.Landing(view.SquareOn(1+d.Pick(len(b.Ground[0])), 1+d.Pick(len(b.Ground))))}}
	case rules.AskCounter:
		for on := range view.RearSection + 1 {
			orders = append(orders, rules.Order{Kind: view.CounterAttack, On: on})
		}
	case rules.AskMarket:
		for _, f := range b.Sellers() {
			orders = append(orders, rules.Order{Kind: view.SellCaptive, Piece: f.Piece})
		}
	case rules.AskMuster, rules.AskTurn:
		orders = b.Purchases(orders)
		for _, card := range b.Own().Hand {
			orders = append(orders, rules.Order{Kind: view.PlayCommand, Card: card})
		}
	}
	ready := s.ready()
	if len(ready) > 0 {
		orders = s.anyAction(dice.One(d, ready), d, orders)
	}
	if len(ready) == 0 || d.Pick(4) == 0 || !slices.ContainsFunc(orders, func(o rules.Order) bool { return b.Check(o) == "" }) {
		orders = append(orders, rules.Order{Kind: view.EndPhase})
	}
	return orders
}

func (s *Staff) anyAction(f *rules.Figure, d *dice.Dice, orders []rules.Order) []rules.Order {
	b, move := s.b, rules.Order{Kind: view.MoveTo, Piece: f.Piece}
	orders = b.Deeds(f, orders)
	if last := &orders[len(orders)-1]; last.Acts() && d.Pick(2) == 0 {
		last.With = b.Muster(*last)
	}
	switch {
	case f.Aboard != 0:
		for _, to := range b.Footholds(f) {
			orders = append(orders, rules.Order{Kind: view.SetDown, Piece: f.Piece, To: to})
		}
		return orders
	case f.IsChariot():
		move.To = dice.One(d, b.Routes(f).Berths).At
		return append(orders, move, rules.Order{Kind: view.StepChariot, Piece: f.Piece, Way: dice.One(d, rules.Ways[:])})
	case d.Pick(4) == 0:
		move.With = b.Muster(move)
	case d.Pick(8) == 0:
		return append(orders, rules.Order{Kind: view.Face, Piece: f.Piece, Facing: view.Bearing(d.Pick(8)), Faces: true})
	}
	move.To = dice.One(d, b.Reach(f, b.Pace(move)).Stops)
	return append(orders, move)
}
