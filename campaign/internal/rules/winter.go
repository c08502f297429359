package rules

import (
	"slices"

	"triban/campaign/internal/dice"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// winter closes the year (time.turn). What follows the revolts is done by thaw.
func (e *Engine) winter(state.Step) {
	cause := e.log(public, view.Event{Rule: "time.turn", Outcome: "winter"})
	e.goHome()
	for i := range e.Tribans {
		t := &e.Tribans[i]
		e.simmer(t)
		e.replace(t)
		e.heal(t, cause)
		if state.RevoltChance(e, t.Unrest) > 0 && !state.Cowed(e, t) {
			e.then(state.Step{Kind: revoltStep, Triban: t.ID})
		}
	}
	e.then(state.Step{Kind: thawStep})
}

func (e *Engine) thaw(state.Step) {
	for _, relation := range e.Relations {
		if relation.Score == state.War && relation.Since < e.Now() {
			e.drift(relation)
		}
	}
	e.seekLinks()
	for _, r := range e.Realms {
		r.Counsel.Fortune = 0
		for _, c := range slices.Clone(r.Characters) {
			e.forget(c)
			if c.Captor != 0 {
				e.then(state.Step{Kind: captiveStep, Realm: c.Captor, Other: r.ID, Character: c.ID})
			}
			if r.War == nil {
				e.age(r, c)
			}
		}
	}
	e.loseContacts()
	e.report()
}

// trample blights a Triban, once in a turn (land.blight).
func (e *Engine) trample(t *state.Triban, by int, cause view.EventID) {
	if t.Trampled == e.Now() {
		return
	}
	t.Trampled = e.Now()
	e.addBlight(t, by)
	e.log(secret, view.Event{Rule: "land.blight", Outcome: "trampled", Realm: t.Realm, Triban: t.ID, Count: new(t.Blight), Cause: cause})
}

// addBlight lets blight rise a little past desolation, so that it lasts.
func (e *Engine) addBlight(t *state.Triban, by int) {
	t.Blight = min(max(t.Blight+by, 0), e.Rules.Land.Desolate+2)
}

func (e *Engine) addValue(t *state.Triban, by int) {
	rules := e.Rules.Land
	t.Value = min(max(t.Value+by, min(t.Value, rules.LeastValue)), max(t.Value, rules.MostValue))
}

func (e *Engine) heal(t *state.Triban, cause view.EventID) {
	event := view.Event{Rule: "land.blight", Realm: t.Realm, Triban: t.ID, Cause: cause}
	if e.Desolate(t) {
		e.addValue(t, -e.Rules.Land.Withering)
		event.Outcome, event.Count = "desolate", new(t.Value)
		e.log(local, event)
	}
	if t.Blight > 0 {
		e.addBlight(t, -e.Rules.Land.Healing)
		event.Outcome, event.Count = "healed", new(t.Blight)
		e.log(secret, event)
	}
}

// addUnrest leaves a capital at 0.
func (e *Engine) addUnrest(t *state.Triban, by int) {
	if !e.Realm(t.Realm).Seated(t.ID) {
		t.Unrest = min(max(t.Unrest+by, 0), e.Rules.Unrest.Most)
	}
}

// simmer makes the winter's change to a Triban's unrest (unrest.grows).
func (e *Engine) simmer(t *state.Triban) {
	before, outlook := t.Unrest, state.Outlook(e, e.Realm(t.Realm), t)
	e.addUnrest(t, state.Sum(outlook))
	event := view.Event{Rule: "unrest.grows", Outcome: "rose", Realm: t.Realm, Triban: t.ID, Modifiers: outlook, Count: new(t.Unrest)}
	if t.Unrest < before {
		event.Outcome = "fell"
	}
	if t.Unrest != before {
		e.log(secret, event)
	}
}

// revolt throws for a restless Triban. A subject kingdom's capital takes its kingdom with it (unrest.revolt).
func (e *Engine) revolt(step state.Step) {
	t := e.Triban(step.Triban)
	r, bonus := e.Realm(t.Realm), e.Rules.Unrest.RevoltBonus
	if state.RevoltChance(e, t.Unrest) == 0 {
		return
	}
	rolls := e.throw("unrest.revolt", int(t.ID)).Roll(2)
	event := view.Event{Rule: "unrest.revolt", Outcome: "quiet", Realm: r.ID, Triban: t.ID, Rolls: rolls, Need: t.Unrest - bonus, Cause: t.Grievance}
	if dice.Sum(rolls)+bonus >= t.Unrest {
		e.log(secret, event)
		return
	}
	event.Outcome, event.Other = "revolt", r.ID
	rebel, cause := e.secede(t, event)
	rebel.Rebel = true
	for range min(e.vacancies(t), e.Rules.Unrest.Rising) {
		e.raise(t)
	}
	if !e.Safe(r.ID) {
		e.openWar(view.Event{Rule: "diplomacy.war", Outcome: "rebellion", Realm: rebel.ID, Other: r.ID, Cause: cause})
	}
}

// secede makes a new realm of a Triban that is not its ruler's seat, and logs the event as that realm's.
func (e *Engine) secede(t *state.Triban, event view.Event) (*state.Realm, view.EventID) {
	r := e.Realm(t.Realm)
	before, land := r.Rank(), r.LandOf(t.ID)
	if land.Capital == t.ID {
		e.detach(r, land, event.Cause)
	} else {
		e.evacuate(t)
		land.Tribans = state.Without(land.Tribans, t.ID)
		land = e.loneLand(t.ID)
	}
	freed, cause := e.setFree(land, event)
	e.mend(r, before, cause)
	return freed, cause
}

// report notes what the world hears of every garrison and bank: roughly, and once a year (fog.reports).
func (e *Engine) report() {
	const unitsTo, cardsTo = 2, 5
	for i := range e.Tribans {
		t := &e.Tribans[i]
		t.Report = state.Report{Turn: e.Turn, Units: (len(t.Units) + 1) / unitsTo * unitsTo}
		if len(e.Stack) > 1 {
			t.Report.Turn = e.Now()
		}
	}
	for _, r := range e.Realms {
		r.Reputed = (r.Cards + cardsTo/2) / cardsTo * cardsTo
	}
}
