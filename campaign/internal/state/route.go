package state

import (
	"slices"

	"triban/campaign/view"
)

// A Route is a path of trade, from one end to the other (trade.routes).
type Route struct {
	Path []view.TribanID `json:"path"`
	// Owner is the realm whose merchants opened it. A route between centres has none.
	Owner view.RealmID `json:"owner,omitzero"`
	// Link is true when it runs to an imperial capital (empire.trade-link).
	Link bool `json:"link,omitzero"`
}

func (r *Route) From() view.TribanID { return r.Path[0] }
func (r *Route) To() view.TribanID   { return r.Path[len(r.Path)-1] }

// joins reports whether its ends are these two, either way round.
func (r *Route) joins(a, b view.TribanID) bool {
	return r.From() == a && r.To() == b || r.From() == b && r.To() == a
}

// RoutesAt gives the routes that a Triban lies on. The list must not be changed.
func (s *State) RoutesAt(id view.TribanID) []*Route {
	if s.routesAt == nil {
		s.routesAt = make([][]*Route, len(s.Tribans))
		for _, route := range s.Routes {
			for _, on := range route.Path {
				s.routesAt[on-1] = append(s.routesAt[on-1], route)
			}
		}
	}
	return s.routesAt[id-1]
}

// RoutesOf gives the routes that a realm is on, each once.
func (s *State) RoutesOf(id view.RealmID) []*Route {
	var routes []*Route
	for _, t := range s.Realm(id).Tribans() {
		for _, route := range s.RoutesAt(t) {
			if !slices.Contains(routes, route) {
				routes = append(routes, route)
			}
		}
	}
	return routes
}

// Joined reports whether a route runs from one Triban to another.
func (s *State) Joined(a, b view.TribanID) bool {
	return slices.ContainsFunc(s.RoutesAt(a), func(r *Route) bool { return r.joins(a, b) })
}

func (s *State) AddRoute(route *Route) {
	s.Routes, s.routesAt = append(s.Routes, route), nil
}

func (s *State) RemoveRoute(route *Route) {
	s.Routes, s.routesAt = Without(s.Routes, route), nil
}

// Shut says why nothing passes on a route, or gives "". It learns of each Triban from look.
func (s *State) Shut(route *Route, look func(view.TribanID) *Triban) string {
	for i, id := range route.Path {
		t := look(id)
		if t.Siege != nil {
			return s.TribanName(id) + " is besieged"
		}
		if s.Desolate(t) {
			return s.TribanName(id) + " is desolate"
		}
		for _, earlier := range route.Path[:i] {
			if s.AtWar(s.Owner(earlier), t.Realm) {
				return s.RealmName(s.Owner(earlier)) + " and " + s.RealmName(t.Realm) + " are at war"
			}
		}
	}
	return ""
}
