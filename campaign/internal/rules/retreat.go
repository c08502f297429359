package rules

import (
	"slices"

	"triban/campaign/internal/orders"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// armiesOf gives those of a force's armies that are still where it fought.
func (e *Engine) armiesOf(force state.Force) []*state.Army {
	var armies []*state.Army
	for _, part := range force.Parts {
		if army := e.Triban(part.At).ArmyLedBy(part.Leader); part.Army && army != nil {
			armies = append(armies, army)
		}
	}
	return armies
}

// leaveField makes one side give up the ground, after a defeat or in place of a
// battle. Holders go behind their walls if they have any and shelter is true.
func (e *Engine) leaveField(encounter *state.Encounter, side int, shelter bool, cause view.EventID) {
	t, force := e.Triban(encounter.Triban), encounter.Forces[side]
	stormed := encounter.Setup.Objective == view.Storm
	holders := force.Realm == t.Realm
	walled := holders && shelter && e.Walled(t.ID) && !stormed
	for _, army := range e.armiesOf(force) {
		if c := e.leader(army); c != nil && c.Order != nil && c.Order.Kind != view.Defend {
			c.Order = nil
		}
		switch {
		case stormed && holders:
		case walled && (side == defender || army.Sheltering || army.From == 0):
			army.Sheltering = true
		default:
			e.retreat(t, army)
		}
	}
	manned := func(army *state.Army) bool { return len(army.Units) > 0 }
	switch {
	case !holders || side != defender:
	case slices.ContainsFunc(e.armiesOf(encounter.Forces[attacker]), manned):
		e.yield(encounter, walled, cause)
	default:
		e.unshelter(t)
	}
}

// yield leaves a Triban to its invader.
func (e *Engine) yield(encounter *state.Encounter, walled bool, cause view.EventID) {
	t, stormed := e.Triban(encounter.Triban), encounter.Setup.Objective == view.Storm
	if refuge := e.refuge(t, t.Realm); refuge != 0 && !walled && !stormed {
		e.Triban(refuge).Units, t.Units = append(e.Triban(refuge).Units, t.Units...), nil
	}
	t.Yield = &state.Yield{To: encounter.Forces[attacker].Realm, Stormed: stormed, Cause: cause}
}

// retreat takes an army back the way it came, or to a refuge, or else home.
func (e *Engine) retreat(t *state.Triban, army *state.Army) {
	to := army.From
	if army.Horde == nil && (to == 0 || !slices.Contains(e.Neighbours(t.ID), to) || !e.quiet(to, army.Realm)) {
		to = e.refuge(t, army.Realm)
	}
	if army.Horde != nil || to == 0 || len(army.Units) == 0 {
		army.Sheltering = false
		e.disband(t, army)
		return
	}
	e.moveArmy(t, army, to)
}

// quiet reports whether a realm's troops can fall back to a Triban without meeting an enemy.
func (e *Engine) quiet(id view.TribanID, realm view.RealmID) bool {
	t := e.Triban(id)
	return !e.AtWar(realm, t.Realm) && t.Yield == nil && !orders.Opposed(e, realm, t)
}

// refuge is a realm's quiet Triban next to another, its capital for choice, or 0.
func (e *Engine) refuge(t *state.Triban, realm view.RealmID) view.TribanID {
	var refuge view.TribanID
	for _, n := range e.Neighbours(t.ID) {
		if e.Owner(n) == realm && e.quiet(n, realm) && (refuge == 0 || n == e.Realm(realm).Capital()) {
			refuge = n
		}
	}
	return refuge
}
