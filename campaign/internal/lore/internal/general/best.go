package general

import (
	"slices"

	"triban/campaign/internal/lore/internal/rules"
	"triban/campaign/view"
)

// best weighs each move by the blow that it gives and the blows that it invites.
func (m *mind) best() Decision {
	if decision, casts := m.cast(); casts {
		return decision
	}
	switch m.question {
	case rules.AskCommand:
		return m.command()
	case rules.AskOrder:
		return m.order()
	case rules.AskAttack:
		return m.attack()
	case rules.AskGround:
		return m.ground()
	case rules.AskFlight:
		return m.flee()
	case rules.AskDraw:
		return m.draw()
	case rules.AskKeep:
		card, _ := most(m.Offer, m.promise)
		return Decision{rules.Order{Kind: view.Keep, Spell: card}, "It gives more for its price."}
	case rules.AskDiscard:
		card, _ := most(m.own().Spells, func(s rules.Spell) int { return -m.promise(s) })
		return Decision{rules.Order{Kind: view.Discard, Spell: card}, "It gives least for its price."}
	}
	return Decision{m.Legal(nil)[0], "A class with no member makes its cards dear."}
}

// plan gives the gains of the pieces that a card would order, the greatest first.
func (m *mind) plan(c rules.Command, gain func(*rules.Piece) int) []int {
	pieces := m.Orderable(c)
	slices.SortStableFunc(pieces, func(a, b *rules.Piece) int { return gain(b) - gain(a) })
	w := m.Warrant(c)
	var gains []int
	for _, p := range pieces {
		if gain(p) > 0 && w.Covers(p) {
			w.Spend(p)
			gains = append(gains, gain(p))
		}
	}
	return gains
}

func (m *mind) command() Decision {
	prospects := make([]*prospect, len(m.Pieces))
	card, _ := most(m.own().Commands, func(c rules.Command) int {
		total := 0
		for _, gain := range m.plan(c, func(p *rules.Piece) int {
			if prospects[p.ID-1] == nil {
				prospects[p.ID-1] = new(m.prospect(p))
			}
			if prospects[p.ID-1].target != nil {
				return prospects[p.ID-1].gain + m.CommandCard(c).Dice*figureWorth/3
			}
			return prospects[p.ID-1].gain
		}) {
			total += gain
		}
		return total
	})
	return Decision{rules.Order{Kind: view.PlayCommand, Command: card}, "Of the cards in hand, it moves the units that have most to do."}
}

func (m *mind) order() Decision {
	var piece *rules.Piece
	var best prospect
	for _, p := range m.waiting() {
		if next := m.prospect(p); next.gain > best.gain || p == m.only {
			piece, best = p, next
		}
	}
	if piece == nil {
		return Decision{rules.Order{Kind: view.EndPhase}, "The rest are best where they are."}
	}
	return Decision{rules.Order{Kind: view.OrderPiece, Piece: piece.ID, To: best.step.Hex}, m.reason(piece, best)}
}

func (m *mind) reason(p *rules.Piece, best prospect) string {
	switch to := best.step.Hex; {
	case p.Kind == view.NoblePiece:
		return "It is the best place for him within a ride."
	case m.Nobles(1-p.Side, to) > 0:
		return "There is a noble to be taken."
	case best.target != nil:
		return "It has its best attack from there."
	case m.gap(to) < m.gap(p.At):
		return "It brings the unit nearer the enemy."
	case m.danger(p, to) < m.danger(p, p.At):
		return "The unit is safer there."
	}
	return "It keeps the line together."
}

// attack shoots before it closes, so that a melee may finish what arrows began.
func (m *mind) attack() Decision {
	waiting := m.waiting()
	u, _ := most(waiting, func(u *rules.Piece) int {
		t, profit := m.quarry(u, u.Here())
		if t != nil && rules.Distance(u.At, t.At) > 1 {
			return profit + figureWorth/2
		}
		return profit
	})
	if t, _ := m.quarry(u, u.Here()); t != nil {
		return Decision{rules.Order{Kind: view.Strike, Piece: u.ID, Target: t.ID}, "It promises most, after allowing for any blow in return."}
	}
	return Decision{rules.Order{Kind: view.Halt, Piece: u.ID}, "The blow in return would cost more than the attack gained."}
}

func (m *mind) ground() Decision {
	u := m.Piece(m.Victor)
	gain, why := m.stance(u, m.Vacated)-m.stance(u, u.At), "The unit is better placed there."
	if m.Pursues(u, m.Vacated) {
		pursuer := *u
		pursuer.Range = 1
		if t, profit := m.quarry(&pursuer, rules.Step{Hex: m.Vacated}); t != nil {
			gain, why = gain+profit, "The horse can strike again."
		}
	}
	if m.Nobles(1-u.Side, m.Vacated) > 0 {
		why = "There is a noble to be taken."
	}
	if gain > 0 {
		return Decision{rules.Order{Kind: view.TakeGround}, why}
	}
	return Decision{rules.Order{Kind: view.Halt}, "The unit is safer where it is."}
}

func (m *mind) flee() Decision {
	noble := m.Piece(m.Fleeing[0])
	step, _ := most(m.Refuges(noble)[1:], func(s rules.Step) int { return m.haven(noble, s.Hex) })
	return Decision{rules.Order{Kind: view.FallBack, To: step.Hex}, "It is the safest place within his reach."}
}
