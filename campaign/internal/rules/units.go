package rules

import (
	"slices"

	"triban/campaign/internal/orders"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

func (e *Engine) newUnit(home view.TribanID, slot int, service view.Service) state.Unit {
	e.Last.Unit++
	return state.Unit{ID: e.Last.Unit, Home: home, Slot: slot, Service: service}
}

// kept gives a Triban's own units, wherever in its realm or its realm's armies they are (army.units).
func (e *Engine) kept(t *state.Triban) []state.Unit {
	own := func(u state.Unit) bool { return u.Home == t.ID && u.Service == "" }
	r := e.Realm(t.Realm)
	var units []state.Unit
	for _, id := range r.Tribans() {
		units = append(units, state.Filter(e.Triban(id).Units, own)...)
	}
	for _, c := range r.Characters {
		if army := e.ArmyOf(c); army != nil {
			units = append(units, state.Filter(army.Units, own)...)
		}
	}
	return units
}

func (e *Engine) vacancies(t *state.Triban) int { return t.Value - len(e.kept(t)) }

// raise adds to a Triban the first unit of its muster that it lacks.
func (e *Engine) raise(t *state.Triban) state.Unit {
	kept, slot := e.kept(t), 0
	for slices.ContainsFunc(kept, func(u state.Unit) bool { return u.Slot == slot }) {
		slot++
	}
	t.Units = append(t.Units, e.newUnit(t.ID, slot, ""))
	return t.Units[len(t.Units)-1]
}

func (e *Engine) hire(t *state.Triban, units int) {
	hired := len(state.Filter(t.Units, func(u state.Unit) bool { return u.Service == view.Mercenary }))
	for i := range units {
		t.Units = append(t.Units, e.newUnit(t.ID, hired+i, view.Mercenary))
	}
}

// callUp moves units from their garrisons to a character's army, which is made if there is none.
func (e *Engine) callUp(r *state.Realm, c *state.Character, at view.TribanID, draws []orders.Draw) *state.Army {
	army := e.ArmyOf(c)
	if army == nil && len(draws) > 0 {
		army, c.Camp = &state.Army{Realm: r.ID, Leader: c.ID}, at
		e.Triban(at).Armies = append(e.Triban(at).Armies, army)
	}
	for _, draw := range draws {
		from := e.Triban(draw.From)
		from.Units = state.Filter(from.Units, func(u state.Unit) bool { return u.ID != draw.Unit.ID })
		army.Units = append(army.Units, draw.Unit)
	}
	return army
}

// leader is nil for a horde.
func (e *Engine) leader(army *state.Army) *state.Character {
	if army.Horde != nil {
		return nil
	}
	return e.Realm(army.Realm).Character(army.Leader)
}

// decamp takes an army out of a Triban. A siege ends with its last besieger.
func (e *Engine) decamp(t *state.Triban, army *state.Army) {
	t.RemoveArmy(army)
	if c := e.leader(army); c != nil {
		c.Camp = 0
	}
	if t.Siege != nil && !slices.ContainsFunc(t.Armies, func(a *state.Army) bool { return a.Realm == t.Siege.By }) {
		e.log(local, view.Event{Rule: "war.siege", Outcome: "lifted", Realm: t.Siege.By, Other: t.Realm, Triban: t.ID, Cause: t.Siege.Cause})
		openGates(t)
	}
}

func openGates(t *state.Triban) {
	t.Siege = nil
	for _, army := range t.Armies {
		army.Sheltering = false
	}
}

func (e *Engine) moveArmy(from *state.Triban, army *state.Army, to view.TribanID) {
	e.decamp(from, army)
	army.From, army.Sheltering, e.leader(army).Camp = from.ID, false, to
	e.Triban(to).Armies = append(e.Triban(to).Armies, army)
}

// disband sends an army's units home. Those whose home is lost or besieged go to
// the capital until winter, and an army that shelters joins the garrison.
func (e *Engine) disband(t *state.Triban, army *state.Army) {
	sheltering := army.Sheltering
	e.decamp(t, army)
	if army.Horde != nil {
		return
	}
	for _, u := range army.Units {
		to := e.Triban(u.Home)
		switch {
		case sheltering:
			to = t
		case to.Realm != army.Realm || to.Siege != nil:
			to = e.Triban(e.Realm(army.Realm).Capital())
		}
		to.Units = append(to.Units, u)
	}
}

// goHome brings every unit back to its own Triban for the winter. Mercenaries
// leave, and so do units whose home is lost or no longer keeps so many.
func (e *Engine) goHome() {
	homing := make([][]state.Unit, len(e.Tribans))
	for i := range e.Tribans {
		t := &e.Tribans[i]
		for _, army := range slices.Clone(t.Armies) {
			if army.Horde == nil {
				e.disband(t, army)
			}
		}
	}
	for i := range e.Tribans {
		t := &e.Tribans[i]
		for _, u := range t.Units {
			if u.Service == "" && e.Owner(u.Home) == t.Realm {
				homing[u.Home-1] = append(homing[u.Home-1], u)
			}
		}
	}
	for i, units := range homing {
		slices.SortStableFunc(units, func(a, b state.Unit) int { return a.Slot - b.Slot })
		e.Tribans[i].Units = units[:min(len(units), e.Tribans[i].Value)]
	}
}

// replace makes good some of a Triban's losses, unless it is blighted.
func (e *Engine) replace(t *state.Triban) {
	if t.Blight > 0 || len(t.Units) >= t.Value {
		return
	}
	count := min(e.vacancies(t), e.Rules.Army.Replacements)
	for range count {
		e.raise(t)
	}
	if count > 0 {
		e.log(secret, view.Event{Rule: "army.units", Outcome: "replaced", Realm: t.Realm, Triban: t.ID, Count: &count})
	}
}
