// Package general has the computer's generals for a lore battle. None looks at the
// enemy's hand or at the decks, and none remembers: the same battle gets the same answer.
package general

import (
	"triban/campaign/internal/dice"
	"triban/campaign/internal/lore/internal/rules"
	"triban/campaign/view"
)

// A Decision is an order, and the reason for it.
type Decision struct {
	rules.Order
	Why string
}

// Decide answers the question that the battle asks. If only is not nil, it is the piece to order or to attack with.
func Decide(who view.General, b *rules.Battle, only *rules.Piece) Decision {
	question, side := b.Asks()
	m := mind{Battle: b, question: question, side: side, only: only}
	switch who {
	case view.RandomGeneral:
		return m.random()
	case view.SimpleGeneral:
		return m.simple()
	}
	return m.best()
}

// A mind is a general at one decision.
type mind struct {
	*rules.Battle
	question rules.Question
	side     int
	only     *rules.Piece
	steps    []rules.Step
}

func (m *mind) own() *rules.Side { return &m.Sides[m.side] }

func (m *mind) waiting() []*rules.Piece {
	if m.only != nil {
		return []*rules.Piece{m.only}
	}
	return m.Waiting()
}

// random draws a piece, and then one of the orders that could be given.
func (m *mind) random() Decision {
	d := dice.Seed(m.Seed).For(m.Decisions, "lore.random")
	var p *rules.Piece
	if m.question == rules.AskOrder || m.question == rules.AskAttack {
		p = dice.One(&d, m.waiting())
	}
	return Decision{dice.One(&d, m.Legal(p)), "It is as good as any other."}
}

// simple orders as many units as he can, goes straight at the nearest enemy and hits the weakest. He casts nothing.
func (m *mind) simple() Decision {
	switch m.question {
	case rules.AskCommand:
		card, _ := most(m.own().Commands, func(c rules.Command) int { return len(m.plan(c, func(*rules.Piece) int { return 1 })) })
		return Decision{rules.Order{Kind: view.PlayCommand, Command: card}, "It orders the most units."}
	case rules.AskOrder:
		return m.simpleOrder()
	case rules.AskAttack:
		u := m.waiting()[0]
		t, _ := most(m.Targets(u, u.Here()), func(t *rules.Piece) int { return -t.Left() })
		return Decision{rules.Order{Kind: view.Strike, Piece: u.ID, Target: t.ID}, "It is the weakest enemy within reach."}
	case rules.AskFlight:
		return m.flee()
	}
	return Decision{m.Legal(nil)[0], "It is the first thing that comes to hand."}
}

func (m *mind) simpleOrder() Decision {
	u := m.waiting()[0]
	if u.Kind != view.UnitPiece {
		return Decision{rules.Order{Kind: view.EndPhase}, "Every unit has its order."}
	}
	move, _ := m.Pace(u)
	step, _ := most(m.Steps(nil, u), func(s rules.Step) int {
		if s.Hexes <= move && len(m.Targets(u, s)) > 0 {
			return 0
		}
		return -m.gap(s.Hex)
	})
	return Decision{rules.Order{Kind: view.OrderPiece, Piece: u.ID, To: step.Hex}, "It is the shortest way to the enemy."}
}

// gap is the walk from a hex to the nearest enemy unit.
func (m *mind) gap(h rules.Hex) int {
	gap := int(view.Hexes)
	for _, e := range m.Army(1 - m.side) {
		gap = min(gap, m.Walk(h, e.At))
	}
	return gap
}

// most gives the first of the items that score highest, which must not be none.
func most[T any](items []T, score func(T) int) (best T, top int) {
	for i, item := range items {
		if s := score(item); i == 0 || s > top {
			best, top = item, s
		}
	}
	return best, top
}
