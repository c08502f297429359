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

func (b *Battle) drawRare() {
	if c := b.draw(&b.Rare, view.RareDrawRule); c != 0 {
		b.Rare.Discards = append(b.Rare.Discards, c)
		b.obey(c, view.Blow{Rule: view.RareDrawRule, Outcome: "obeyed", Drew: true})
	}
}
