package rules

import (
	"triban/campaign/internal/orders"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// marches musters and moves one realm's armies (army.march).
func (e *Engine) marches(step state.Step) {
	r := e.Realm(step.Realm)
	for _, c := range r.Characters {
		if c.Order != nil && orders.Martial(c.Order.Kind) {
			if t := e.task(r, c); !t.lapses() {
				t.march()
			}
		}
		if c.Camp != 0 && !e.Consents(e.Owner(c.Camp), r.ID) {
			e.forage(r, c)
		}
	}
}

func (t task) march() {
	if owner := t.e.Owner(t.order.Triban); owner != t.realm.ID && !t.e.AtWar(t.realm.ID, owner) {
		t.lapse("the realms are at peace")
		return
	}
	army := t.e.ArmyOf(t.who)
	switch t.order.Kind {
	case view.Assault:
		return
	case view.March:
		if army = t.muster(); army == nil {
			t.lapse("no units are free to march")
			return
		}
	}
	if army == nil {
		return
	}
	camp := t.e.Triban(t.who.Camp)
	switch {
	case t.order.Kind == view.March && army.Sheltering:
		army.Sheltering = false
	case !army.Sheltering && !orders.Opposed(t.e, t.realm.ID, camp):
		t.advance(army)
	case !army.Sheltering && camp.ID != t.order.Triban:
		t.event.Triban, t.event.Second = camp.ID, t.order.Triban
		t.report(secret, "held")
	}
	if t.order.Kind == view.March && t.who.Camp == t.order.Triban && orders.Free(t.e.sight(t.realm), t.who.Camp) {
		t.who.Order = nil
	}
}

func (t task) muster() *state.Army {
	host := orders.Gather(t.e.sight(t.realm), t.who, t.order, nil)
	army := t.e.callUp(t.realm, t.who, host.At, host.Draws)
	if len(host.Draws) > 0 {
		t.event.Second, t.event.Triban = t.order.Triban, host.At
		if relation := t.e.Relation(t.realm.ID, t.event.Other); relation != nil {
			t.event.Cause = relation.Cause
		}
		army.Cause = t.counted(len(army.Units)).report(secret, "mustered")
	}
	return army
}

func (t task) advance(army *state.Army) {
	path := t.e.MarchPath(t.realm.ID, t.who.Camp, t.order.Triban)
	path = path[:orders.Leg(t.e, t.realm.ID, path, t.e.Triban)+1]
	if len(path) == 1 || t.e.BySea(path[0], path[1]) && !t.sail(army, path[1]) {
		return
	}
	to := path[len(path)-1]
	t.e.moveArmy(t.e.Triban(path[0]), army, to)
	army.From = path[len(path)-2]
	t.event.Triban, t.event.Second, t.event.Other, t.event.Cause = to, path[0], t.e.Owner(to), army.Cause
	outcome := "moved"
	if t.e.AtWar(t.realm.ID, t.e.Owner(to)) {
		outcome = "invaded"
	}
	army.Cause = t.counted(len(army.Units)).report(local, outcome)
}

// sail throws for a storm, which drowns a unit and drives the rest back. It reports whether they land.
func (t task) sail(army *state.Army, to view.TribanID) bool {
	d := t.e.throw("army.march", int(t.who.ID))
	roll := d.D6()
	t.event.Triban, t.event.Second, t.event.Rolls, t.event.Need = to, t.who.Camp, []int{roll}, t.e.Rules.Army.Storm+1
	if roll >= t.event.Need {
		t.report(secret, "sailed")
		return true
	}
	t.event.Unit, t.event.Detail = t.e.loseUnit(t.who, d.Pick(len(army.Units)))
	t.report(local, "storm")
	return false
}

// forage throws for the losses of an army in land that does not welcome it.
func (e *Engine) forage(r *state.Realm, c *state.Character) {
	d := e.throw("army.march", int(c.ID), int(c.Camp))
	event := view.Event{Rule: "army.march", Outcome: "foraged", Realm: r.ID, Character: c.ID, Triban: c.Camp,
		Rolls: []int{d.D6()}, Need: e.Rules.Army.Attrition + 1}
	if e.Hard(c.Camp) {
		event.Need += e.Rules.Army.HardCountry
		event.Modifiers = []view.Modifier{{Name: "hard country", Value: -e.Rules.Army.HardCountry}}
	}
	if event.Rolls[0] < event.Need {
		event.Outcome = "attrition"
		event.Unit, event.Detail = e.loseUnit(c, d.Pick(len(e.ArmyOf(c).Units)))
	}
	e.log(secret, event)
}

// loseUnit strikes one unit from a character's army, and gives its id and name.
func (e *Engine) loseUnit(c *state.Character, at int) (view.UnitID, string) {
	army := e.ArmyOf(c)
	lost := army.Units[at]
	if army.Units = state.Filter(army.Units, func(u state.Unit) bool { return u.ID != lost.ID }); len(army.Units) == 0 {
		e.decamp(e.Triban(c.Camp), army)
	}
	return lost.ID, e.UnitName(lost)
}
