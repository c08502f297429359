package rules

import (
	"slices"

	"triban/campaign/internal/dice"
	"triban/campaign/view"
	"triban/data"
)

// A Card counts the battle's Cards from 1.
type Card int

// Card gives nil for none.
func (b *Battle) Card(c Card) *data.RaidCard {
	if c < 1 || int(c) > len(b.Cards) {
		return nil
	}
	return &b.Cards[c-1]
}

// A Deck is drawn from the end of its Pile, which no general may look at.
type Deck struct {
	Pile     []Card `json:"pile,omitempty"`
	Discards []Card `json:"discards,omitempty"`
}

// stock adds cards to the battle, and their copies to a deck that has yet to be shuffled.
func (b *Battle) stock(deck *Deck, cards ...data.RaidCard) {
	for _, card := range cards {
		b.Cards = append(b.Cards, card)
		for range card.Copies {
			deck.Discards = append(deck.Discards, Card(len(b.Cards)))
		}
	}
}

// draw gives 0 if every card is in a hand.
func (b *Battle) draw(deck *Deck, rule view.RuleID) Card {
	if len(deck.Pile) == 0 {
		d := b.throw(rule, 0, 0)
		deck.Pile, deck.Discards = deck.Discards, nil
		dice.Shuffle(&d, deck.Pile)
	}
	if len(deck.Pile) == 0 {
		return 0
	}
	c := deck.Pile[len(deck.Pile)-1]
	deck.Pile = deck.Pile[:len(deck.Pile)-1]
	return c
}

// drawConquest draws the card of a turn, which is either kept or obeyed.
func (b *Battle) drawConquest() {
	c, own := b.draw(&b.Conquest, view.ConquestRule), b.Own()
	if c == 0 {
		return
	}
	if suit := b.Card(c).Suit; suit != data.HiringSuit && suit != data.TrickSuit {
		b.Conquest.Discards = append(b.Conquest.Discards, c)
		b.obey(c, view.Blow{Rule: view.ConquestRule, Outcome: "obeyed", Drew: true})
		return
	}
	own.Hand, own.Cards = append(own.Hand, c), own.Cards+1
	b.record(view.Blow{Rule: view.ConquestRule, Outcome: "drawn", Side: b.Active, Drew: true})
	if own.Cards > b.Rules.Hand {
		oldest := own.Hand[0]
		b.discard(oldest)
		b.record(view.Blow{Rule: view.ConquestRule, Outcome: "discarded", Side: b.Active, Card: b.Card(oldest).Name})
	}
}

func (b *Battle) discard(c Card) {
	own := b.Own()
	at := slices.Index(own.Hand, c)
	if own.Hand, own.Cards = slices.Delete(own.Hand, at, at+1), own.Cards-1; own.Cards == 0 {
		own.Hand = nil
	}
	b.Conquest.Discards = append(b.Conquest.Discards, c)
}

// Playable says why the side whose turn it is cannot play a card now.
func (b *Battle) Playable(c Card) Bar {
	if question, _ := b.Asks(); question != AskTurn {
		return "a card is played in its holder's turn, between actions"
	}
	if !slices.Contains(b.Own().Hand, c) {
		return "that card is not in your hand"
	}
	switch card := b.Card(c); {
	case (card.Effect == data.CheapHire || card.Effect == data.CheapWalls) && b.Phase != view.BuyPhase:
		return tooLate
	case card.Effect == data.FreeWarrior && b.recruit(card.Amount).Hire == 0:
		return "no such warrior could appear in any settlement of yours"
	case card.Effect == data.HealWarrior && b.worst(hurts) == nil:
		return "none of your warriors is hurt"
	case card.Effect == data.RestFigures && b.worst(tokens) == nil:
		return "none of your figures that has yet to act has a token"
	}
	return ""
}

// Wasted reports whether a card cheapens a hiring or walls, and the side could have none even so.
func (b *Battle) Wasted(c Card) bool {
	card := b.Card(c)
	if card.Effect != data.CheapHire && card.Effect != data.CheapWalls {
		return false
	}
	boon := b.boon(card.Effect)
	*boon += card.Amount
	purchases := b.Purchases(nil)
	*boon -= card.Amount
	return !slices.ContainsFunc(purchases, func(o Order) bool {
		if card.Effect == data.CheapWalls {
			return o.Kind == view.RaiseWalls
		}
		return o.Kind == view.HireFigure && b.Type(o.Hire).Kind != view.CatapultPiece
	})
}

func (b *Battle) play(c Card) {
	b.discard(c)
	b.obey(c, view.Blow{Rule: view.ConquestRule, Outcome: "played"})
}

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

func (b *Battle) drawRare() {
	if c := b.draw(&b.Rare, view.RareDrawRule); c != 0 {
		b.Rare.Discards = append(b.Rare.Discards, c)
		b.obey(c, view.Blow{Rule: view.RareDrawRule, Outcome: "obeyed", Drew: true})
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
