package rules

import (
	"slices"

	"triban/campaign/view"
	"triban/data"
)

// Gifts are what one noble brings to the War Council.
type Gifts struct {
	Cleric      int  `json:"cleric,omitzero"`
	Bristol     bool `json:"bristol,omitzero"`
	Carisbrooke bool `json:"carisbrooke,omitzero"`
	// Towns is true if he has enough of them, and Member is then his faction's choice.
	Towns  bool           `json:"towns,omitzero"`
	Member data.LoreClass `json:"member,omitzero"`
}

// giftsOf does not count Carisbrooke, a castle, among the towns.
func giftsOf(noble *view.Noble, numbers *data.LoreRules) Gifts {
	var gifts Gifts
	towns := 0
	for _, card := range noble.Cards {
		switch {
		case card.Kind == data.ClergyCard && card.Mark == data.Archbishop:
			gifts.Cleric = 2
		case card.Kind == data.ClergyCard:
			gifts.Cleric = max(gifts.Cleric, 1)
		case card.Mark == data.WizardsGift:
			gifts.Bristol = !numbers.NoMagic
		case card.Mark == data.WarriorsGift:
			gifts.Carisbrooke = true
		case card.Kind == data.TownCard:
			towns++
		}
	}
	gifts.Towns = towns >= numbers.Towns
	return gifts
}

// A gift is one member, and the rule that gives him.
type gift struct {
	rule  view.RuleID
	class data.LoreClass
	level int
}

func (g Gifts) list() []gift {
	var gifts []gift
	if g.Cleric > 0 {
		gifts = append(gifts, gift{view.ClericRule, data.ClericClass, g.Cleric})
	}
	if g.Bristol {
		gifts = append(gifts, gift{view.BristolRule, data.WizardClass, 2})
	}
	if g.Carisbrooke {
		gifts = append(gifts, gift{view.CarisbrookeRule, data.WarriorClass, 2})
	}
	if g.Member != "" {
		gifts = append(gifts, gift{view.TownsRule, g.Member, 1})
	}
	return gifts
}

// seat puts a noble's members on a council. Levels never add up.
func (g Gifts) seat(council *view.Council) {
	for _, gift := range g.list() {
		level := chair(council, gift.class)
		*level = max(*level, gift.level)
	}
}

func chair(council *view.Council, class data.LoreClass) *int {
	switch class {
	case data.ClericClass:
		return &council.Cleric
	case data.RogueClass:
		return &council.Rogue
	case data.WarriorClass:
		return &council.Warrior
	}
	return &council.Wizard
}

// Level is that of a class's member, or 0.
func Level(council view.Council, class data.LoreClass) int { return *chair(&council, class) }

// Best is the highest level on a council.
func Best(c view.Council) int { return max(c.Cleric, c.Rogue, c.Warrior, c.Wizard) }

// Limit is the most lore cards that a side may hold.
func (s *Side) Limit() int { return Best(s.Council) + 1 }

// convene works a council out from the nobles on the field.
func (b *Battle) convene(side int) {
	var council view.Council
	for _, p := range b.court(side) {
		if p.On() {
			p.Gifts.seat(&council)
		}
	}
	b.Sides[side].Council = council
}

// summon seats every member about whom there is no choice to make.
func (b *Battle) summon() {
	for side := range b.Sides {
		b.convene(side)
		for _, p := range b.court(side) {
			for _, g := range p.Gifts.list() {
				b.log(view.Blow{Rule: g.rule, Outcome: string(g.class), Piece: p.ID, Count: g.level})
			}
		}
	}
}

// Vacancies lists the members that towns could still give a side, those of empty seats first.
func (b *Battle) Vacancies(side int) []data.LoreClass {
	classes := slices.DeleteFunc([]data.LoreClass{data.WarriorClass, data.WizardClass, data.RogueClass}, func(class data.LoreClass) bool {
		return class == data.WizardClass && b.Rules.NoMagic ||
			slices.ContainsFunc(b.court(side), func(p *Piece) bool { return p.On() && p.Gifts.Member == class })
	})
	council := b.Sides[side].Council
	slices.SortStableFunc(classes, func(x, y data.LoreClass) int { return Level(council, x) - Level(council, y) })
	return classes
}

// Patron gives a noble whose towns have yet to give their member, or nil.
func (b *Battle) Patron() *Piece {
	for side := range b.Sides {
		for _, p := range b.court(side) {
			if p.On() && p.Gifts.Towns && p.Gifts.Member == "" && len(b.Vacancies(side)) > 0 {
				return p
			}
		}
	}
	return nil
}

func (b *Battle) seatMember(patron *Piece, class data.LoreClass) {
	patron.Gifts.Member = class
	b.convene(patron.Side)
	b.log(view.Blow{Rule: view.TownsRule, Outcome: string(class), Piece: patron.ID, Count: 1})
}

// mourn takes a lost noble's members off the council (council.loss). One whose towns found no seat may now have his.
func (b *Battle) mourn(noble *Piece) {
	if len(noble.Gifts.list()) == 0 {
		return
	}
	b.convene(noble.Side)
	b.log(view.Blow{Rule: view.CouncilLossRule, Outcome: "left", Piece: noble.ID})
	if patron := b.Patron(); patron != nil {
		b.seatMember(patron, b.Vacancies(patron.Side)[0])
	}
}

// Levels adds up the best council that some nobles could seat.
func Levels(nobles []view.Noble, numbers *data.LoreRules) int {
	var c view.Council
	patrons := 0
	for i := range nobles {
		gifts := giftsOf(&nobles[i], numbers)
		if gifts.seat(&c); gifts.Towns {
			patrons++
		}
	}
	return c.Cleric + c.Warrior + c.Wizard + min(patrons, 3-min(c.Warrior, 1)-min(c.Wizard, 1))
}
