package survey

import (
	"slices"

	"triban/campaign/internal/orders"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// A Way is one fixed manner of ruling a realm.
type Way struct {
	Name, Summary string
	// orders drafts a turn's orders.
	orders func(*hand)
	// answer is the option that it takes wherever that is open. Other questions go to the computer.
	answer string
}

const refuseHomage = "conquer"

// Ways are the computer's own, those that it must beat, and the dull ones that must not always win.
var Ways = []Way{
	{Name: "advice", Summary: "Takes the advice, and so rules as the computer does", orders: (*hand).takeAdvice},
	{Name: "idle", Summary: "Gives no orders", orders: func(*hand) {}},
	{Name: "random", Summary: "Gives any open order", orders: everyone(atRandom)},
	{Name: "sword", Summary: "Takes the first of the three plans", orders: planned("1")},
	{Name: "purse", Summary: "Takes the second", orders: planned("2")},
	{Name: "olive", Summary: "Takes the third", orders: planned("3")},
	{Name: "ruthless", Summary: "Takes the advice, but refuses homage", orders: (*hand).takeAdvice, answer: refuseHomage},
	{Name: "onslaught", Summary: "Marches on the weakest neighbour, whatever the treaties, and refuses homage", orders: onslaught, answer: refuseHomage},
	{Name: "vulture", Summary: "The same, but only at odds of 3 to 2", orders: vulture, answer: refuseHomage},
	{Name: "turtle", Summary: "Defends, walls and improves", orders: byType(guard, fortify, befriend)},
	{Name: "miser", Summary: "Defends, gathers tithes and spends nothing", orders: byType(guard, govern, befriend)},
	{Name: "plunder", Summary: "Raids with everyone", orders: everyone(plunder)},
	{Name: "bully", Summary: "Takes the advice, but its politicians demand submission or tribute", orders: bully},
}

// A policy gives the orders that a character would like, the first that is open being taken.
type policy func(*hand, *state.Character) []state.Order

func planned(plan string) func(*hand) {
	return func(h *hand) { h.do(view.TakePlan, "plan", plan) }
}

func everyone(p policy) func(*hand) { return byType(p, p, p) }

func byType(warrior, administrator, politician policy) func(*hand) {
	policies := map[view.CharacterType]policy{view.Warrior: warrior, view.Administrator: administrator, view.Politician: politician}
	return func(h *hand) {
		for _, c := range h.able() {
			h.give(c, policies[c.Type](h, c))
		}
	}
}

func atRandom(h *hand, c *state.Character) []state.Order {
	var kinds [][]state.Order
	for _, spec := range orders.Specs {
		if open := h.open(c, spec.Kind); len(open) > 0 {
			kinds = append(kinds, open)
		}
	}
	d := h.Whim(int(c.ID))
	kind := kinds[d.Pick(len(kinds))]
	return kind[d.Pick(len(kind)):]
}

func guard(h *hand, _ *state.Character) []state.Order {
	return []state.Order{{Kind: view.Defend, Triban: h.Me.Capital()}}
}

func govern(h *hand, c *state.Character) []state.Order {
	return most(h.open(c, view.Govern), func(o state.Order) int { return h.Triban(o.Triban).Unrest })
}

func fortify(h *hand, c *state.Character) []state.Order {
	return slices.Concat(h.open(c, view.BuildWalls), h.open(c, view.BuildValue), govern(h, c))
}

func befriend(h *hand, c *state.Character) []state.Order {
	strength := func(o state.Order) int { return h.Worth(o.Realm) * h.Score(h.Me.ID, o.Realm) }
	return slices.Concat(h.open(c, view.OfferPeace), h.open(c, view.OfferFederation), most(h.open(c, view.Court), strength))
}

func plunder(h *hand, c *state.Character) []state.Order {
	fresh := state.Filter(h.open(c, view.Raid), func(o state.Order) bool { return !h.ordered(c, o) })
	return most(fresh, func(o state.Order) int { return h.Realm(h.Owner(o.Triban)).Cards })
}

func onslaught(h *hand) { h.attack(0) }

func vulture(h *hand) { h.attack(150) }

// attack sends the ablest warrior against the weakest neighbour, if the odds are so good. The advice fills the other places.
func (h *hand) attack(leastOdds int) {
	warriors := state.Filter(h.able(), func(c *state.Character) bool { return c.Type == view.Warrior })
	if len(warriors) > 0 {
		c := slices.MaxFunc(warriors, func(a, b *state.Character) int { return a.Points - b.Points })
		odds := func(o state.Order) int { return orders.March(h.Sight, c, &o, nil).Led(h, c).Odds() }
		frontier := orders.Frontier(h.Sight)
		marches := state.Filter(h.open(c, view.March), func(o state.Order) bool {
			return slices.Contains(frontier, o.Triban) && odds(o) >= leastOdds
		})
		if c.Camp == 0 || h.Triban(c.Camp).Siege == nil {
			h.give(c, most(marches, odds))
		}
	}
	h.takeAdvice()
}

func bully(h *hand) {
	weakness := func(o state.Order) int { return -h.Worth(o.Realm) }
	for _, c := range h.able() {
		if c.Type == view.Politician {
			demands := slices.Concat(most(h.open(c, view.DemandSubmission), weakness), most(h.open(c, view.DemandTribute), weakness))
			h.give(c, state.Filter(demands, func(o state.Order) bool { return 2*h.Worth(o.Realm) <= h.Worth(h.Me.ID) }))
		}
	}
	h.takeAdvice()
}

// most gives the order of the highest merit, or none.
func most(among []state.Order, merit func(state.Order) int) []state.Order {
	if len(among) == 0 {
		return nil
	}
	return []state.Order{slices.MaxFunc(among, func(a, b state.Order) int { return merit(a) - merit(b) })}
}
