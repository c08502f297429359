package rules

import (
	"slices"

	"triban/campaign/internal/orders"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

func (e *Engine) logRoute(outcome string, route *state.Route, cause view.EventID) {
	e.log(public, view.Event{Rule: "trade.routes", Outcome: outcome, Realm: e.Owner(route.From()), Triban: route.From(), Second: route.To(), Cause: cause})
}

// openRoutes joins a centre to the nearest others (trade.routes).
func (e *Engine) openRoutes(centre view.TribanID, cause view.EventID) {
	met := 0
	for id := range e.Around(centre, state.Anywhere, nil) {
		if id == centre || !e.Triban(id).Centre {
			continue
		}
		if !e.Joined(centre, id) {
			route := &state.Route{Path: e.TradePath(centre, id)}
			e.AddRoute(route)
			e.logRoute("opened", route, cause)
		}
		if met++; met == e.Rules.Trade.CentreRoutes {
			return
		}
	}
}

// trade opens a route from the capital. Merchants who can keep no more give one up.
func (t task) trade() {
	old := orders.Displaced(t.e.sight(t.realm))
	t.e.AddRoute(&state.Route{Path: t.e.TradePath(t.realm.Capital(), t.order.Triban), Owner: t.realm.ID})
	t.event.Second = t.realm.Capital()
	if cause := t.report(public, "done"); old != nil {
		t.e.RemoveRoute(old)
		t.e.logRoute("closed", old, cause)
	}
}

// link alters one of a trader's routes to run to an imperial capital, or opens one if it has none.
// One that runs there already needs no altering.
func (e *Engine) link(r *state.Realm, capital view.TribanID, cause view.EventID) {
	from := r.Capital()
	for _, route := range e.RoutesAt(capital) {
		if route.To() == capital && e.Owner(route.From()) == r.ID || route.From() == capital && e.Owner(route.To()) == r.ID {
			return
		}
	}
	ends := state.Filter(e.RoutesOf(r.ID), func(route *state.Route) bool {
		return !route.Link && (e.Owner(route.From()) == r.ID || e.Owner(route.To()) == r.ID)
	})
	if len(ends) > 0 {
		// Its own merchants' route is altered before one that others share.
		old := ends[max(slices.IndexFunc(ends, func(route *state.Route) bool { return route.Owner == r.ID }), 0)]
		if from = old.From(); e.Owner(from) != r.ID {
			from = old.To()
		}
		e.RemoveRoute(old)
		e.logRoute("closed", old, cause)
	}
	route := &state.Route{Path: e.TradePath(from, capital), Owner: r.ID, Link: true}
	e.AddRoute(route)
	e.logRoute("opened", route, cause)
}

// moveRoutes makes the routes that ended at an old centre end at a new one.
func (e *Engine) moveRoutes(old, centre view.TribanID, cause view.EventID) {
	for _, route := range e.RoutesAt(old) {
		from, to, owner := route.From(), route.To(), route.Owner
		switch {
		case to == old && !route.Link:
			to = centre
		case from == old && !route.Link:
			from, owner = centre, 0
		default:
			continue
		}
		e.RemoveRoute(route)
		if from == to || e.Joined(from, to) {
			e.logRoute("closed", route, cause)
			continue
		}
		route = &state.Route{Path: e.TradePath(from, to), Owner: owner}
		e.AddRoute(route)
		e.logRoute("moved", route, cause)
	}
}

// abandonRoutes has merchants give up the routes of their own that a reckoning finds shut.
func (e *Engine) abandonRoutes(cause view.EventID) {
	for _, route := range e.Routes {
		if route.Owner != 0 && e.Shut(route, e.Triban) != "" {
			e.RemoveRoute(route)
			e.logRoute("closed", route, cause)
		}
	}
}

// closeRoutes ends every route that has lost its centre, its imperial capital or its merchants.
func (e *Engine) closeRoutes(cause view.EventID) {
	for _, route := range e.Routes {
		if route.Link && e.holder(route.To()).Imperial != route.To() {
			route.Link = false
		}
		if route.Owner != 0 && e.Owner(route.From()) != route.Owner {
			route.Owner = 0
		}
		if !route.Link && !e.Triban(route.To()).Centre || route.Owner == 0 && !e.Triban(route.From()).Centre {
			e.RemoveRoute(route)
			e.logRoute("closed", route, cause)
		}
	}
}
