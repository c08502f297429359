package rules

import (
	"slices"

	"triban/campaign/internal/dice"
	"triban/campaign/view"
	"triban/data"
)

// obey gives a card its effect, for the side whose turn it is, and records it with the blow.
func (b *Battle) obey(c Card, blow view.Blow) {
	card, d := b.Card(c), b.throw(blow.Rule, 0, int(c))
	blow.Side, blow.Card, blow.Raid = b.Active, card.Name, &view.RaidBlow{Effect: card.Effect}
	b.changes++
	switch boon := b.boon(card.Effect); {
	case boon != nil:
		*boon, blow.Count = *boon+card.Amount, card.Amount
	case card.Effect == data.WildBeast:
		blow.Rule, blow.Outcome = view.BeastWildRule, "absent"
		if b.Find(view.BeastPiece) != nil {
			blow.Outcome, b.Own().Boons.Wild = "roused", true
		}
	case card.Effect == data.PlacePiece:
		if !b.bringOn(card, &d) {
			blow.Outcome = "unplaced"
		}
	default:
		blow.Count = b.pay(card)
		b.touch(card, &blow, &d)
	}
	b.record(blow)
	if t := b.Figure(blow.Target); t != nil {
		b.reckon(t)
	}
	if card.Effect == data.DrawRare {
		b.drawRare()
	}
}

// boon gives the number that an effect adds to, or nil.
func (b *Battle) boon(effect data.RaidEffect) *int {
	own := b.Own()
	switch effect {
	case data.GainGold:
		return &own.Gold
	case data.CheapHire:
		return &own.Boons.Hire
	case data.CheapWalls:
		return &own.Boons.Build
	case data.MoreAttack:
		return &own.Boons.Attack
	case data.MoreDamage:
		return &own.Boons.Damage
	case data.MoreDefence:
		return &own.Boons.Defence
	case data.MoreSpeed:
		return &own.Boons.Speed
	case data.MoreActions:
		return &own.Actions
	}
	return nil
}

// pay does what a card does to gold, and gives the sum.
func (b *Battle) pay(card *data.RaidCard) (sum int) {
	own := b.Own()
	switch card.Effect {
	case data.LoseGold:
		sum = min(card.Amount, own.Gold)
		own.Gold -= sum
	case data.TaxGold:
		sum = card.Amount * b.Held(b.Active)
		own.Gold += sum
	case data.StealGold:
		richest := new(Side)
		for i := 1; i < len(b.Sides); i++ {
			if rival := &b.Sides[(b.Active+i)%len(b.Sides)]; !rival.Out && rival.Gold > richest.Gold {
				richest = rival
			}
		}
		sum = min(card.Amount, richest.Gold)
		own.Gold, richest.Gold = own.Gold+sum, richest.Gold-sum
	}
	return sum
}

// touch does what a card does to figures.
func (b *Battle) touch(card *data.RaidCard, blow *view.Blow, d *dice.Dice) {
	switch card.Effect {
	case data.FreeWarrior:
		if o := b.recruit(card.Amount); o.Hire != 0 {
			blow.Target = b.lodge(o.Hire, b.Settlement(o.At)).Piece
		}
	case data.HealWarrior:
		if f := b.worst(hurts); f != nil {
			blow.Target, blow.Count = f.Piece, heal(f, card.Amount)
		}
	case data.RestFigures:
		for ; blow.Count < card.Amount && b.worst(tokens) != nil; blow.Count++ {
			b.worst(tokens).Tokens = 0
		}
	case data.HarmEnemy, data.HarmOwn:
		victims := slices.DeleteFunc(slices.Clone(b.present), func(f *Figure) bool {
			return !f.IsWarrior() || f.Chief || !f.Standing() || (f.Side == b.Active) != (card.Effect == data.HarmOwn)
		})
		if len(victims) > 0 {
			f := dice.One(d, victims)
			blow.Target, blow.Damage = f.Piece, wound(f, view.FrontSection, card.Amount)
		}
	}
}

// recruit gives the dearest warrior of so many points that could appear, at the settlement nearest the middle.
func (b *Battle) recruit(points int) (best Order) {
	if b.Strength(b.Active) >= b.Rules.Figures {
		return best
	}
	most := -Squares
	for i := range b.Types {
		t := &b.Types[i]
		if t.Kind != view.WarriorPiece || t.Chief || t.Points > points {
			continue
		}
		for j := range b.Settlements {
			town := &b.Settlements[j]
			if worth := t.Points*Squares - Span(town.At, b.Middle()); worth > most && b.checkBillet(t, town) == "" {
				best, most = Order{Hire: TypeID(i + 1), At: town.Number}, worth
			}
		}
	}
	return best
}

// worst gives the side's figure that has most of something, or nil if none has any.
func (b *Battle) worst(measure func(*Figure) int) (worst *Figure) {
	most := 0
	for _, f := range b.present {
		if f.Side == b.Active && f.Captor == 0 && measure(f) > most {
			worst, most = f, measure(f)
		}
	}
	return worst
}

func hurts(f *Figure) int {
	if !f.IsWarrior() {
		return 0
	}
	return f.Clicks[0]
}

func tokens(f *Figure) int {
	if f.Acted {
		return 0
	}
	return f.Tokens
}
