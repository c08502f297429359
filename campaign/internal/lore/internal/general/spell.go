package general

import (
	"triban/campaign/internal/lore/internal/rules"
	"triban/campaign/view"
	"triban/data"
)

// loreWorth is what one lore is worth, against figureWorth.
const loreWorth = 12

// cast gives the lore card that is worth most above its price, if any is.
func (m *mind) cast() (decision Decision, casts bool) {
	if m.only != nil || m.question != rules.AskCommand && m.question != rules.AskAttack {
		return decision, false
	}
	top := 0
	for _, s := range m.own().Spells {
		if m.Castable(s) != "" {
			continue
		}
		cost, power := m.Terms(m.side, s)
		order, worth := rules.Order{Kind: view.Cast, Spell: s}, 0
		if m.Aimed(s) {
			var t *rules.Piece
			t, worth = most(m.Marks(s), func(t *rules.Piece) int { return m.touch(m.LoreCard(s).Effect, power, t) })
			order.Target = t.ID
		} else {
			worth = m.sway(m.LoreCard(s), power)
		}
		if worth -= cost * loreWorth; worth > top {
			decision, top = Decision{order, "It is worth its lore now."}, worth
		}
	}
	return decision, top > 0
}

// touch is the worth of a card on one unit.
func (m *mind) touch(effect data.LoreEffect, power int, t *rules.Piece) int {
	switch effect {
	case data.HealEffect:
		return min(power, t.Damage) * figureWorth
	case data.ScareEffect:
		lost := power - len(m.Retreat(t, t.At, power))
		if t.Arm == data.CreatureArm {
			return lost * figureWorth / 2
		}
		return min(lost, t.Left())*figureWorth + min(lost/t.Left(), 1)*flagWorth + (power-lost)*hexWorth
	}
	return m.toll(power, 2, t)
}

// sway is the worth of a card that is cast on no one unit.
func (m *mind) sway(card *data.LoreCard, power int) int {
	// engaged counts, up to the three that a card might order, a side's units that are so near their enemy.
	engaged := func(side int, reach func(*rules.Piece) int) (n int) {
		for _, u := range m.Army(side) {
			if u.Is(card.Troops) && m.Nearest(1-side, u.At) <= reach(u) {
				n++
			}
		}
		return min(n, 3)
	}
	striking := func(u *rules.Piece) int { return max(u.Move+1, u.Range) }
	switch beforeOrders := m.question == rules.AskCommand; {
	case card.Effect == data.DrainEffect:
		return min(power, m.Sides[1-m.side].Lore) * loreWorth
	case card.Effect == data.FuryEffect && !beforeOrders:
		return power * m.attackers(card.Troops) * figureWorth * 2 / 5
	case card.Effect == data.WardEffect:
		return power * engaged(1-m.side, striking) * figureWorth / 4
	case card.Effect == data.CourageEffect:
		return engaged(m.side, func(*rules.Piece) int { return 1 }) * figureWorth / 4
	case card.Effect == data.HamperEffect:
		return (engaged(1-m.side, striking) - engaged(1-m.side, func(u *rules.Piece) int { return max(u.Move+1-power, u.Range) })) * figureWorth / 2
	case card.Effect == data.HasteEffect && beforeOrders:
		return (engaged(m.side, func(u *rules.Piece) int { return striking(u) + power }) - engaged(m.side, striking)) * figureWorth / 3
	case card.Effect == data.CommandEffect && beforeOrders:
		return min(power, engaged(m.side, striking)-1) * figureWorth / 2
	}
	return 0
}

func (m *mind) attackers(troops data.LoreTroops) (n int) {
	for _, u := range m.Waiting() {
		if u.Is(troops) {
			n++
		}
	}
	return n
}

// usual is what each point of an effect's power is worth in a common turn.
var usual = map[data.LoreEffect]int{
	data.SmiteEffect: 45, data.HealEffect: 90, data.FuryEffect: 80, data.WardEffect: 55, data.CommandEffect: 40,
	data.ScareEffect: 30, data.CourageEffect: 30, data.HasteEffect: 25, data.HamperEffect: 25, data.DrainEffect: loreWorth,
}

// promise is what a card is likely to be worth above its price.
func (m *mind) promise(s rules.Spell) int {
	cost, power := m.Terms(m.side, s)
	worth := usual[m.LoreCard(s).Effect] * power
	if m.LoreCard(s).Troops != "" {
		worth = worth * 2 / 3
	}
	return worth - cost*loreWorth
}

// draw saves up for a good card, and otherwise looks for one.
func (m *mind) draw() Decision {
	own := m.own()
	for _, s := range own.Spells {
		if cost, _ := m.Terms(m.side, s); cost > own.Lore && m.promise(s) > 2*loreWorth {
			return Decision{rules.Order{Kind: view.TakeLore}, "There is a good card in hand that cannot yet be paid for."}
		}
	}
	if own.Lore < 5 {
		return Decision{rules.Order{Kind: view.TakeCard}, "Both cards and lore are wanted."}
	}
	return Decision{rules.Order{Kind: view.TakeTwo}, "There is lore enough, and a better card is wanted."}
}
