package ruler

import (
	"slices"

	"triban/campaign/internal/orders"
	"triban/campaign/internal/sight"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// A Choice is an order for a character, with its reason.
type Choice struct {
	Character *state.Character
	Order     state.Order
}

// An idea is an order that somebody might give. A worth of 10 is routine, and 100 urgent.
type idea struct {
	order  state.Order
	worth  int
	reason view.Reason
}

// A plan hands out ideas to characters, the best match first.
type plan struct {
	*council
	cards   int
	claimed orders.Claims
	// given are all the turn's orders so far, and kept those of them that are not of the plan's making.
	given, kept []state.Order
	ideas       []idea
	// forecasts are those of armies not yet mustered. They hold until more units are claimed.
	forecasts map[view.TribanID]orders.Forecast
	sways     map[temperament]int
	// victims are the realms' Tribans that it would march on, and forays its ideas for raids. Each holds until it is set to nil.
	victims []view.TribanID
	forays  []idea
	// marches are those decided on, by target.
	marches map[view.TribanID]*march
}

// Orders gives orders to the able characters that free allows, around those of the others.
// A character with nothing worth doing gets none.
func Orders(s *sight.Sight, stance Stance, free func(*state.Character) bool) []Choice {
	p := &plan{council: convene(s, stance), cards: s.Me.Cards, claimed: orders.Claims{},
		forecasts: map[view.TribanID]orders.Forecast{}, sways: map[temperament]int{}, marches: map[view.TribanID]*march{}}
	p.ideas = slices.DeleteFunc(slices.Concat(p.works(), p.politics()), func(i idea) bool { return i.worth <= 0 })
	var idle []*state.Character
	for _, who := range s.Me.Characters {
		switch {
		case s.Able(who) && free(who):
			idle = append(idle, who)
		case who.Order != nil:
			p.commit(who, *who.Order)
		}
	}
	p.kept = slices.Clone(p.given)
	var choices []Choice
	for len(idle) > 0 {
		choice, ok := p.best(idle)
		if !ok {
			break
		}
		p.size(&choice)
		p.commit(choice.Character, choice.Order)
		choices, idle = append(choices, choice), state.Without(idle, choice.Character)
	}
	slices.SortFunc(choices, func(a, b Choice) int {
		return slices.Index(s.Me.Characters, a.Character) - slices.Index(s.Me.Characters, b.Character)
	})
	return choices
}

func (p *plan) best(idle []*state.Character) (Choice, bool) {
	var best Choice
	most := 0
	guards, raids := p.guards(), p.raids()
	for _, who := range idle {
		for _, ideas := range [][]idea{p.ideas, guards, raids, p.campaigns(who)} {
			for i := range ideas {
				if value := p.appraise(who, &ideas[i], most); value > most && p.open(who, &ideas[i].order) {
					best, most = Choice{who, p.fit(who, &ideas[i])}, value
				}
			}
		}
	}
	return best, most > 0
}

// appraise gives an idea's value in one character's hands, or 0 if that is sure not to pass a rival's.
func (p *plan) appraise(who *state.Character, idea *idea, rival int) int {
	order := idea.order
	value := idea.worth * p.swayOn(who, order.Kind)
	// All that follows cannot double it.
	if 2*value <= rival {
		return 0
	}
	if order.Same(who.Order) {
		order.Progress = who.Order.Progress
		value += value / 5
	}
	switch spec, _ := orders.SpecOf(order.Kind); {
	case spec.Throws:
		// A failed throw makes progress, so poor odds only slow the work.
		value = value * (orders.Chance(p.Public, who, &order) + 30) / 80
	case spec.Type != who.Type:
		value = value * 3 / 4
	}
	whim := p.Whim(int(who.ID), int(order.Triban), int(order.Realm), len(order.Kind))
	return value + value*whim.Pick(16)/100
}

type temperament struct {
	who  view.CharacterID
	kind view.OrderKind
}

func (p *plan) swayOn(who *state.Character, kind view.OrderKind) int {
	percent, ok := p.sways[temperament{who.ID, kind}]
	if !ok {
		percent, _ = p.sway(who, kind)
		p.sways[temperament{who.ID, kind}] = percent
	}
	return percent
}

// fit makes an idea into a character's order.
func (p *plan) fit(who *state.Character, idea *idea) state.Order {
	order, reason := idea.order, idea.reason
	if order.Same(who.Order) {
		order.Progress = who.Order.Progress
	}
	if _, tipping := p.sway(who, order.Kind); tipping != "" && reason.Trait == "" {
		reason.Trait, reason.Character = tipping, who.ID
	}
	order.Reason, order.Given = &reason, p.Now()
	return order
}

func (p *plan) open(who *state.Character, order *state.Order) bool {
	return orders.Cost(p.Sight, order) <= p.cards &&
		!slices.ContainsFunc(p.given, func(given state.Order) bool { return p.clash(&given, order) }) &&
		orders.Barred(p.Sight, who, order) == ""
}

// clash reports whether one order makes another pointless.
func (p *plan) clash(a, b *state.Order) bool {
	if a.Kind == view.Trade && b.Kind == view.Trade || a.Same(b) && a.Kind != view.Govern || a.Realm != 0 && a.Realm == b.Realm {
		return true
	}
	attacks := func(o, envoy *state.Order) bool {
		friendly := envoy.Realm != 0 && envoy.Kind != view.Provoke
		return friendly && (o.Kind == view.March || o.Kind == view.Raid) && p.Owner(o.Triban) == envoy.Realm
	}
	martial := func(o *state.Order) bool {
		return o.Kind == view.Raid || o.Kind == view.March || o.Kind == view.Assault
	}
	return attacks(a, b) || attacks(b, a) || martial(a) && martial(b) && a.Triban == b.Triban
}

func (p *plan) commit(who *state.Character, order state.Order) {
	p.given = append(p.given, order)
	p.cards -= orders.Cost(p.Sight, &order)
	switch order.Kind {
	case view.March:
		host := orders.Gather(p.Sight, who, &order, p.claimed)
		if owner := p.Owner(order.Triban); owner != p.Me.ID && !slices.Contains(p.enemies, owner) {
			p.enemies = append(p.enemies, owner)
			clear(p.dangers)
			p.victims, p.forays = nil, nil
		}
		if p.Owner(host.At) == p.Me.ID {
			p.hire(host.At, p.wanting(host.At, order.Triban, p.Numbers().Army.Size-host.Size()), order.Triban)
		}
	case view.Govern:
		// A second governor is worth half as much as the first.
		for i := range p.ideas {
			if p.ideas[i].order.Same(&order) {
				p.ideas[i].worth = (p.ideas[i].worth + 1) / 2
			}
		}
	case view.Defend:
		if danger, _ := p.danger(order.Triban); danger >= atWar {
			p.hire(order.Triban, p.Numbers().Army.Size, order.Triban)
		}
	}
	before := len(p.claimed)
	if orders.Claim(p.Sight, who, &order, p.claimed); len(p.claimed) > before {
		clear(p.forecasts)
		p.forays = nil
	}
}
