package rules

import (
	"triban/campaign/view"
	"triban/data"
)

// Terms gives what a lore card costs a side, and its power (lore.cards).
func (b *Battle) Terms(side int, s Spell) (cost, power int) {
	card := b.LoreCard(s)
	if level := Level(b.Sides[side].Council, card.Class); level > 0 {
		return card.Cost, card.Power[min(level, len(card.Power))-1]
	}
	return card.Cost + b.Rules.OutOfCharacter, card.Power[0]
}

// boon is the power of a side's lasting card, if it has that effect and suits the unit.
func (b *Battle) boon(side int, effect data.LoreEffect, u *Piece) int {
	s := &b.Sides[side]
	if s.Cast == 0 {
		return 0
	}
	if card := b.LoreCard(s.Cast); card.Effect != effect || u != nil && !u.Is(card.Troops) {
		return 0
	}
	return s.Power
}

// Aimed reports whether a lore card is cast on one unit.
func (b *Battle) Aimed(s Spell) bool {
	effect := b.LoreCard(s).Effect
	return effect == data.SmiteEffect || effect == data.ScareEffect || effect == data.HealEffect
}

// Marks lists the units on which the active side could cast a card.
func (b *Battle) Marks(s Spell) []*Piece {
	card, side := b.LoreCard(s), 1-b.Active
	if card.Effect == data.HealEffect {
		side = b.Active
	}
	var marks []*Piece
	for _, t := range b.Army(side) {
		if b.Aimed(s) && t.Is(card.Troops) && (side != b.Active || t.Damage > 0) && (card.Reach == 0 || b.Nearest(b.Active, t.At) <= card.Reach) {
			marks = append(marks, t)
		}
	}
	return marks
}

// Nearest is the distance from a hex to a side's nearest unit.
func (b *Battle) Nearest(side int, h Hex) int {
	nearest := int(view.Hexes)
	for _, u := range b.Army(side) {
		nearest = min(nearest, Distance(u.At, h))
	}
	return nearest
}

// Castable says why the active side cannot cast a card that it holds.
func (b *Battle) Castable(s Spell) Bar {
	cost, _ := b.Terms(b.Active, s)
	switch effect, side := b.LoreCard(s).Effect, &b.Sides[b.Active]; {
	case side.Cast != 0:
		return "only one lore card may be cast in a turn"
	case cost > side.Lore:
		return "there is not enough lore"
	case b.Phase == view.BattlePhase && (effect == data.HasteEffect || effect == data.CommandEffect):
		return "the orders have all been given"
	case b.Aimed(s) && len(b.Marks(s)) == 0:
		return "there is no unit to cast it on"
	}
	return ""
}

func (b *Battle) cast(s Spell, t *Piece) {
	side, enemy := &b.Sides[b.Active], &b.Sides[1-b.Active]
	cost, power := b.Terms(b.Active, s)
	b.Spells.discard(&side.Spells, s)
	side.Lore, side.Cast, side.Power = side.Lore-cost, s, power
	blow := view.Blow{Rule: view.LoreCardsRule, Outcome: "cast", Side: b.Active, Card: b.LoreCard(s).Name, Count: power}
	if b.LoreCard(s).Effect == data.DrainEffect {
		taken := min(power, enemy.Lore)
		side.Lore, enemy.Lore = side.Lore+taken, enemy.Lore-taken
	}
	if t == nil {
		b.log(blow)
		return
	}
	blow.Target = t.ID
	b.log(blow)
	b.touch(t, b.LoreCard(s).Effect, power)
}

// touch works a card on one unit.
func (b *Battle) touch(t *Piece, effect data.LoreEffect, power int) {
	before := t.Damage
	switch effect {
	case data.HealEffect:
		t.Damage = max(t.Damage-power, 0)
		b.log(view.Blow{Rule: view.LoreCardsRule, Outcome: "healed", Piece: t.ID, Damage: t.Damage - before})
	case data.ScareEffect:
		b.drive(t, power)
	default:
		throw, faces := b.throw(view.LoreCardsRule, power)
		throw.Got = faces[faceOf(t.Colour)] + faces[LoreFace]
		b.log(view.Blow{Rule: view.LoreCardsRule, Outcome: "smitten", Side: b.Active, Target: t.ID, Throws: []view.Throw{throw}, Damage: t.hurt(throw.Got)})
		b.throwAgain(t, throw.Got)
	}
	b.count(t, before)
}

// take ends a turn with lore, a card or a choice of two, and draws a command card.
func (b *Battle) take(kind string) {
	side := &b.Sides[b.Active]
	blow := view.Blow{Rule: view.LoreCardsRule, Side: b.Active, Drew: true}
	switch kind {
	case view.TakeLore:
		blow.Outcome, blow.Count = "lore", b.Rules.Income
	case view.TakeCard:
		blow.Outcome, blow.Count = "card", b.Rules.Income-1
		side.Spells = append(side.Spells, b.Spells.draw(b))
	default:
		blow.Outcome, b.Offer = "two-cards", []Spell{b.Spells.draw(b), b.Spells.draw(b)}
		side.Spells = append(side.Spells, b.Offer...)
	}
	side.Lore, side.Commands, b.Drawn = side.Lore+blow.Count, append(side.Commands, b.Commands.draw(b)), true
	b.log(blow)
}

// discard is face down. Before the draw only the loss of a member can call for it.
func (b *Battle) discard(side int, s Spell) {
	rule := view.CouncilLossRule
	if b.Drawn {
		rule = view.LoreCardsRule
	}
	b.Spells.discard(&b.Sides[side].Spells, s)
	b.log(view.Blow{Rule: rule, Outcome: "discarded", Side: side})
}
