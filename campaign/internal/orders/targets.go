package orders

import (
	"slices"

	"triban/campaign/internal/sight"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// marchHorizon is how many steps beyond its land and armies a realm may send an army.
const marchHorizon = 2

// Targets lists the orders of a kind that make sense to offer, barred or not.
func Targets(s *sight.Sight, c *state.Character, spec *Spec) []state.Order {
	var targets []state.Order
	switch spec.Aim {
	case AtNothing:
		targets = append(targets, state.Order{Kind: spec.Kind})
	case AtRealm:
		for _, other := range Contacts(s) {
			targets = append(targets, state.Order{Kind: spec.Kind, Realm: other})
		}
	case AtTriban:
		for _, id := range places(s, c, spec.Kind) {
			targets = append(targets, state.Order{Kind: spec.Kind, Triban: id})
		}
	}
	return targets
}

// Contacts are the realms with which one has a relation, its neighbours first.
func Contacts(s *sight.Sight) []view.RealmID {
	contacts := s.Bordering(s.Me.ID)
	for _, relation := range s.Ties(s.Me.ID) {
		if other := relation.Other(s.Me.ID); !slices.Contains(contacts, other) {
			contacts = append(contacts, other)
		}
	}
	return contacts
}

func places(s *sight.Sight, c *state.Character, kind view.OrderKind) []view.TribanID {
	switch kind {
	case view.March:
		starts := s.Me.Tribans()
		if c.Camp != 0 {
			starts = append(starts, c.Camp)
		}
		near := Frontier(s)
		far := state.Filter(within(s, starts, marchHorizon), func(id view.TribanID) bool {
			return s.Owner(id) != s.Me.ID && !slices.Contains(near, id)
		})
		return slices.Concat(near, far, s.Me.Tribans())
	case view.Raid, view.Incite:
		return Frontier(s)
	case view.Assault:
		return state.Without([]view.TribanID{c.Camp}, 0)
	case view.Trade:
		return Markets(s)
	}
	return s.Me.Tribans()
}

// Frontier is the foreign Tribans next to a realm, in the order of their ids.
func Frontier(s *sight.Sight) []view.TribanID {
	var frontier []view.TribanID
	for _, id := range s.Me.Tribans() {
		for _, n := range s.Neighbours(id) {
			if s.Owner(n) != s.Me.ID {
				frontier = append(frontier, n)
			}
		}
	}
	slices.Sort(frontier)
	return slices.Compact(frontier)
}

func within(s *sight.Sight, starts []view.TribanID, steps int) []view.TribanID {
	var found []view.TribanID
	for _, start := range starts {
		for id := range s.Around(start, steps, nil) {
			found = append(found, id)
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}

// Markets are the centres that a realm's merchants can reach from its capital, nearest first.
func Markets(s *sight.Sight) []view.TribanID {
	var markets []view.TribanID
	for id, steps := range s.Around(s.Me.Capital(), s.Numbers().Trade.Reach, nil) {
		if steps > 0 && s.Triban(id).Centre {
			markets = append(markets, id)
		}
	}
	return markets
}

// Displaced is the route that a realm's merchants must give up to open another,
// a shut one first, or nil if they can keep one more.
func Displaced(s *sight.Sight) *state.Route {
	own := state.Filter(s.RoutesOf(s.Me.ID), func(route *state.Route) bool { return route.Owner == s.Me.ID && !route.Link })
	if len(own) < s.Numbers().Trade.OwnRoutes*len(s.Me.Lands) {
		return nil
	}
	shut := slices.IndexFunc(own, func(route *state.Route) bool { return s.Shut(route, s.Triban) != "" })
	return own[max(shut, 0)]
}
