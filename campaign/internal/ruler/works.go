package ruler

import (
	"slices"

	"triban/campaign/internal/orders"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// works are the administrator's ideas. Mercenaries are thought of once a fight is decided on.
func (c *council) works() []idea {
	var ideas []idea
	for _, id := range c.Me.Tribans() {
		t := c.Triban(id)
		ideas = append(ideas, c.government(t))
		ideas = append(ideas, c.buildings(t)...)
	}
	return slices.Concat(ideas, c.routes(), c.siegeTrain())
}

func (c *council) government(t *state.Triban) idea {
	worth, motive := 6+t.Tithes, tithes
	coming := t.Unrest + state.Sum(state.Outlook(c, c.Me, t))
	switch {
	case t.Unrest > 0:
		rises := state.RevoltChance(c, coming)
		if worth, motive = 5+2*max(coming, 0)+rises*(2+bonus(c.vital(t.ID), 3))+3*t.Blight, grumbling; rises > 0 {
			motive = unrest
		}
	case t.Blight > 0:
		worth, motive = 9+3*t.Blight, blight
	case len(t.Units) < t.Value && c.Date().Season == view.Spring:
		worth, motive = 12, thinRanks
	}
	return idea{state.Order{Kind: view.Govern, Triban: t.ID}, min(worth, 120), view.Reason{Motive: motive, Triban: t.ID}}
}

func (c *council) buildings(t *state.Triban) []idea {
	var ideas []idea
	propose := func(kind view.OrderKind, worth int, motive view.Motive) {
		order := state.Order{Kind: kind, Triban: t.ID}
		// A realm at war keeps a little back for mercenaries and ransoms.
		if left := c.Me.Cards - orders.Price(c.Sight, &order); left >= bonus(len(c.enemies) > 0 && kind == view.BuildValue, 2) {
			worth += min(20*left/c.plenty(), 40)
			ideas = append(ideas, idea{order, worth, view.Reason{Motive: motive, Triban: t.ID}})
		}
	}
	if t.Blight > 1 {
		propose(view.BuildRelief, 5*t.Blight+3*max(t.Value-len(t.Units), 0), blight)
	}
	if danger, from := c.danger(t.ID); from != 0 && danger > atPeace && t.Unrest < 3 && c.Worth(from)*3 > c.Worth(c.Me.ID)*2 {
		propose(view.BuildWalls, 4+danger/5+bonus(c.vital(t.ID), 6), openBorder)
	}
	propose(view.BuildValue, 24-t.Value-2*t.Unrest+bonus(c.vital(t.ID), 2), idleCards)
	return ideas
}

// routes are for traders with too few open, and for raiders only if their ruler is set on wealth.
func (c *council) routes() []idea {
	open := state.Filter(c.RoutesOf(c.Me.ID), func(route *state.Route) bool { return c.Shut(route, c.Triban) == "" })
	old := orders.Displaced(c.Sight)
	wanted := bonus(c.Base(c.Me.ID) == view.Trader, c.Me.Size()) + bonus(c.ruler.Ambition == view.ToProsper, 1)
	if len(open) >= wanted || slices.Contains(open, old) {
		return nil
	}
	for _, id := range orders.Markets(c.Sight) {
		order := state.Order{Kind: view.Trade, Triban: id}
		if orders.Barred(c.Sight, c.ruler, &order) != "" {
			continue
		}
		if route := (&state.Route{Path: c.TradePath(c.Me.Capital(), id)}); c.Shut(route, c.Triban) == "" {
			return []idea{{order, 12 + bonus(c.Me.Counsel.Aim.Kind == state.Prosper, 8), view.Reason{Motive: market, Triban: id}}}
		}
	}
	return nil
}

func (c *council) siegeTrain() []idea {
	aim := c.Me.Counsel.Aim
	walled := func(id view.TribanID) bool { return c.Owner(id) == aim.Realm && c.Walled(id) }
	if aim.Kind != state.Conquer || c.Me.Counsel.Trains > 0 || !slices.ContainsFunc(c.frontier, walled) {
		return nil
	}
	return []idea{{state.Order{Kind: view.BuildTrain}, 26, view.Reason{Motive: enemyWalls, Realm: aim.Realm}}}
}
