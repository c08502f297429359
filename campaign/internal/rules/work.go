package rules

import (
	"fmt"

	"triban/campaign/internal/orders"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// A task is one character's order, being carried out.
type task struct {
	e     *Engine
	realm *state.Realm
	who   *state.Character
	order *state.Order
	// event is what all of its events have in common.
	event view.Event
}

func (e *Engine) task(r *state.Realm, c *state.Character) task {
	spec, _ := orders.SpecOf(c.Order.Kind)
	event := view.Event{Rule: spec.Rule, Order: spec.Kind, Realm: r.ID, Other: c.Order.Realm, Triban: c.Order.Triban, Character: c.ID, Reason: c.Order.Reason}
	if c.Order.Triban != 0 && e.Owner(c.Order.Triban) != r.ID {
		event.Other = e.Owner(c.Order.Triban)
	}
	if c.Order.Reason != nil {
		event.Cause = c.Order.Reason.Cause
	}
	return task{e, r, c, c.Order, event}
}

func (t task) report(to audience, outcome string) view.EventID {
	t.event.Outcome = outcome
	return t.e.log(to, t.event)
}

func (t task) counted(n int) task {
	t.event.Count = &n
	return t
}

// lapses ends an order that can no longer be carried out, and reports whether it did.
func (t task) lapses() bool {
	s := t.e.sight(t.realm)
	bar := orders.Barred(s, t.who, t.order)
	if bar == "" && orders.Price(s, t.order) > t.realm.Cards {
		bar = "the cards are not there"
	}
	if bar != "" {
		t.lapse(bar)
	}
	return bar != ""
}

func (t task) lapse(why string) {
	t.event.Rule, t.event.Detail, t.event.Reason = "time.order", why, nil
	t.report(secret, "lapsed")
	t.who.Order = nil
}

// work carries out an order of politics or works.
func (e *Engine) work(step state.Step) {
	r := e.Realm(step.Realm)
	c := r.Character(step.Character)
	if c == nil || c.Order == nil {
		return
	}
	t := e.task(r, c)
	spec, _ := orders.SpecOf(c.Order.Kind)
	if spec.Type == view.Warrior || t.lapses() {
		return
	}
	if !spec.Throws {
		t.succeed()
		return
	}
	t.giveGifts()
	roll := e.throw(spec.Rule, int(c.ID)).D6()
	t.event.Rolls = []int{roll}
	t.event.Need, t.event.Modifiers = orders.Need(e, c, c.Order)
	t.order.Gifts = 0
	switch {
	case roll >= t.event.Need:
		if t.succeed(); roll == 6 {
			e.addPoints(r, c, 1, e.Last.Event)
		}
	case roll == 1:
		e.addPoints(r, c, -1, t.complicate())
	default:
		t.order.Progress++
		t.report(secret, "failed")
	}
}

// giveGifts pays for as many of an order's gifts as the bank can spare.
func (t task) giveGifts() {
	s := t.e.sight(t.realm)
	for t.order.Gifts > 0 && orders.Cost(s, t.order) > t.realm.Cards {
		t.order.Gifts--
	}
	if price := orders.GiftPrice(s, t.order); price > 0 {
		t.realm.Cards -= price
		t.event.Rule, t.event.Order = "trade.spend", ""
		t.counted(price).report(secret, "gifts")
	}
}

func (t task) succeed() {
	t.who.Order = nil
	switch t.order.Kind {
	case view.Govern:
		t.govern()
	case view.Trade:
		t.trade()
	case view.Hire, view.BuildWalls, view.BuildTrain, view.BuildValue, view.BuildRelief:
		t.build()
	case view.Court:
		t.counted(t.e.move(t.realm.ID, t.order.Realm, -t.e.Rules.Diplomacy.Envoy)).report(parties, "done")
	case view.Provoke:
		t.counted(t.e.move(t.realm.ID, t.order.Realm, t.e.Rules.Diplomacy.Envoy)).report(parties, "done")
	case view.Incite:
		place := t.e.Triban(t.order.Triban)
		t.e.addUnrest(place, t.e.Rules.Unrest.Incite)
		place.Grievance = t.counted(place.Unrest).report(secret, "done")
	default:
		t.e.then(state.Step{Kind: treatyStep, Realm: t.order.Realm, Other: t.realm.ID, Order: t.order.Kind, Character: t.who.ID, Cause: t.report(parties, "heard")})
	}
}

// complicate is what a throw of 1 does. The order stands, and makes no progress.
func (t task) complicate() view.EventID {
	switch t.order.Kind {
	case view.Govern:
		place := t.e.Triban(t.order.Triban)
		t.e.addUnrest(place, t.e.Rules.Order.Complication)
		place.Tithes = max(place.Tithes-1, 0)
	case view.Trade, view.BuildWalls, view.BuildValue:
		t.order.Progress = 0
	case view.Provoke:
		cause := t.report(parties, "complication")
		t.e.remember(t.e.Realm(t.order.Realm), state.Incited, t.realm.ID, cause)
		return cause
	case view.Incite:
		cause := t.report(parties, "complication")
		t.e.remember(t.e.Realm(t.event.Other), state.Incited, t.realm.ID, cause)
		t.e.shift(t.event.Other, t.realm.ID, t.e.Rules.Order.Complication, cause)
		return cause
	default:
		cause := t.report(parties, "complication")
		t.e.shift(t.order.Realm, t.realm.ID, t.e.Rules.Order.Complication, cause)
		return cause
	}
	return t.report(secret, "complication")
}

// govern mends what there is to mend. The order stands until a troubled Triban is content.
func (t task) govern() {
	place := t.e.Triban(t.order.Triban)
	t.who.Order, t.order.Progress = t.order, 0
	switch {
	case place.Unrest > 0 || place.Blight > 0:
		t.e.addUnrest(place, -t.e.Rules.Unrest.Govern)
		place.Blight = max(place.Blight-t.e.Rules.Land.Govern, 0)
		t.counted(place.Unrest).report(secret, "done")
		if place.Unrest == 0 && place.Blight == 0 {
			t.who.Order = nil
		}
	case t.e.vacancies(place) > 0:
		raised := t.e.raise(place)
		t.event.Rule, t.event.Unit, t.event.Detail = "army.units", raised.ID, t.e.UnitName(raised)
		t.report(secret, "raised")
	case place.Tithes+1 < t.e.Rules.Trade.Tithes:
		place.Tithes++
		t.event.Detail = fmt.Sprintf("%d of %d", place.Tithes, t.e.Rules.Trade.Tithes)
		t.report(secret, "tithe")
	default:
		place.Tithes = 0
		t.realm.Cards++
		t.counted(1).report(secret, "card")
	}
}

// build spends cards (trade.spend).
func (t task) build() {
	price := orders.Price(t.e.sight(t.realm), t.order)
	t.realm.Cards -= price
	t = t.counted(price)
	if t.order.Kind == view.BuildTrain {
		t.realm.Counsel.Trains++
		t.report(secret, "done")
		return
	}
	place := t.e.Triban(t.order.Triban)
	switch t.order.Kind {
	case view.Hire:
		t.e.hire(place, max(t.order.Units, 1))
	case view.BuildWalls:
		place.Walls = true
	case view.BuildValue:
		place.Value++
	case view.BuildRelief:
		place.Blight = max(place.Blight-t.e.Rules.Trade.ReliefBlight, 0)
	}
	t.report(local, "done")
}
