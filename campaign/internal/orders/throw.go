package orders

import (
	"triban/campaign/internal/sight"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// Need is the score that an order's throw must reach, and what moved it. A 1 always fails.
func Need(p state.Public, c *state.Character, o *state.Order) (score int, modifiers []view.Modifier) {
	score = need(p, c, o, func(m view.Modifier) { modifiers = append(modifiers, m) })
	return score, modifiers
}

func need(p state.Public, c *state.Character, o *state.Order, note func(view.Modifier)) int {
	rules := &p.Numbers().Order
	score := rules.Need
	add := func(name string, value int) {
		if score -= value; value != 0 {
			note(view.Modifier{Name: name, Value: value})
		}
	}
	switch p.Grade(c) {
	case view.Reliable:
		add("Reliable", rules.Reliable)
	case view.Exceptional:
		add("Exceptional", rules.Exceptional)
	}
	if spec, _ := SpecOf(o.Kind); spec.Type != c.Type {
		add("another's work", -rules.OutsideType)
	}
	add("earlier tries", o.Progress*rules.Progress)
	add("gifts", o.Gifts)
	return min(max(score, 2), 6)
}

// Chance is the percent chance that an order's throw, if it takes one, succeeds.
func Chance(p state.Public, c *state.Character, o *state.Order) int {
	if spec, _ := SpecOf(o.Kind); !spec.Throws {
		return 100
	}
	return ((7-need(p, c, o, func(view.Modifier) {}))*100 + 3) / 6
}

// Price is what an order's work costs when it succeeds.
func Price(s *sight.Sight, o *state.Order) int {
	rules, price := s.Numbers().Trade, 0
	switch o.Kind {
	case view.Hire:
		price = rules.Mercenary * max(o.Units, 1)
	case view.BuildWalls:
		price = rules.Walls
	case view.BuildTrain:
		price = rules.Train
	case view.BuildValue:
		price = rules.Value
	case view.BuildRelief:
		price = rules.Relief
	case view.OfferTribute:
		return Tribute(s, s.Me.ID)
	}
	return s.Price(s.Me.ID, price)
}

// Tribute is what a realm pays as tribute.
func Tribute(p state.Public, payer view.RealmID) int {
	return p.Price(payer, p.Numbers().Diplomacy.Tribute)
}

// GiftPrice is what an order's gifts cost, whether or not it succeeds.
func GiftPrice(s *sight.Sight, o *state.Order) int {
	return o.Gifts * s.Price(s.Me.ID, s.Numbers().Trade.Gift)
}

// Cost is all the cards that an order may take.
func Cost(s *sight.Sight, o *state.Order) int { return Price(s, o) + GiftPrice(s, o) }

// Spare is the cards that the player's orders of this turn to a character's colleagues leave unspent. An older order takes its chance.
func Spare(s *sight.Sight, c *state.Character) int {
	spare := s.Me.Cards
	for _, other := range s.Me.Characters {
		if other != c && other.Order != nil && other.Order.Given == s.Now() && other.Order.Reason == nil {
			spare -= Cost(s, other.Order)
		}
	}
	return max(spare, 0)
}
