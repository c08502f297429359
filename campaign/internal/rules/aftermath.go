package rules

import (
	"slices"
	"strings"

	"triban/campaign/internal/battle"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// aftermath applies a result. It reads only what a result form can say (battle.result).
func (e *Engine) aftermath(step state.Step) {
	encounter := e.Encounter(step.Battle)
	if encounter == nil || encounter.Result == nil {
		return
	}
	e.Wave = state.Without(e.Wave, encounter)
	cause := e.record(encounter)
	if encounter.Crown != 0 {
		e.loreAftermath(encounter, cause)
		return
	}
	for side := range encounter.Forces {
		e.countLosses(encounter, side, cause)
	}
	beaten := attacker
	if encounter.Result.Winner == view.AttackerWon {
		beaten = defender
	}
	if encounter.Raid() {
		e.plunder(encounter, cause)
	} else {
		e.leaveField(encounter, beaten, true, cause)
		for side, force := range encounter.Forces {
			if r := e.Realm(force.Realm); r != nil {
				r.Counsel.Fortune += battle.Won(encounter.Result.Winner, side)
			}
		}
	}
	for side := range encounter.Forces {
		e.meetFate(encounter, side, cause)
	}
	e.dropEmptyArmies(e.Triban(encounter.Triban))
}

func (e *Engine) record(encounter *state.Encounter) view.EventID {
	setup, result := encounter.Setup, *encounter.Result
	event := view.Event{Rule: "battle.result", Outcome: string(result.Winner), Battle: setup.ID, Triban: encounter.Triban,
		Realm: encounter.Forces[attacker].Realm, Other: encounter.Forces[defender].Realm,
		Character: encounter.Forces[attacker].Leader, Subject: encounter.Forces[defender].Leader,
		Resolver: setup.Resolver, Points: []int{setup.Sides[attacker].Points(), setup.Sides[defender].Points()},
		Detail: hordeName(encounter), Cause: encounter.Cause}
	if encounter.Crown != 0 {
		event.Realm, event.Faction, event.Rival = encounter.Crown, encounter.Forces[attacker].Faction, encounter.Forces[defender].Faction
	}
	switch setup.Objective {
	case view.Plunder:
		event.Order = view.Raid
	case view.Storm:
		event.Order = view.Assault
	}
	record := view.BattleRecord{Turn: e.Now(), Triban: encounter.Triban, Setup: setup, Result: result}
	if encounter.Replay != nil {
		record.Replay = *encounter.Replay
	} else {
		event.Resolver = view.TableResolver
	}
	if encounter.Replay == nil || encounter.Manner == state.OnScreen {
		// The player was there, whatever the realm could see.
		event.Known = e.Players()
	}
	heard := local
	if encounter.Crown != 0 {
		heard = public
	}
	record.Event = e.log(heard, event)
	e.change.Battles = append(e.change.Battles, record)
	return record.Event
}

// ranks gives the list in which a part's units are, or nil if they have gone.
func (e *Engine) ranks(part state.Part) *[]state.Unit {
	t := e.Triban(part.At)
	if !part.Army {
		return &t.Units
	}
	if army := t.ArmyLedBy(part.Leader); army != nil {
		return &army.Units
	}
	return nil
}

// countLosses strikes off a side's destroyed units, throws for the routed (battle.recovery), and seasons the rest.
func (e *Engine) countLosses(encounter *state.Encounter, side int, cause view.EventID) {
	force := encounter.Forces[side]
	if force.Realm == 0 {
		return
	}
	event := view.Event{Rule: "battle.recovery", Realm: force.Realm, Triban: encounter.Triban, Battle: encounter.Setup.ID, Cause: cause,
		Need: battle.Recovery(&e.Rules, encounter.Setup.Objective, encounter.Result.Winner, side)}
	if encounter.Raid() {
		event.Modifiers = []view.Modifier{{Name: "only a raid", Value: e.Rules.Raid.RallyBonus}}
	}
	lost := 0
	for _, part := range force.Parts {
		if units := e.ranks(part); units != nil {
			before := len(*units)
			*units = e.survivors(encounter, side, part, *units, &event)
			lost += before - len(*units)
		}
	}
	if event.Count = &lost; lost > 0 || len(event.Rolls) > 0 {
		e.log(local, event)
	}
}

func (e *Engine) survivors(encounter *state.Encounter, side int, part state.Part, units []state.Unit, recovery *view.Event) []state.Unit {
	var kept []state.Unit
	for _, u := range units {
		at := slices.IndexFunc(encounter.Result.Units, func(line view.UnitResult) bool { return line.ID == u.ID })
		if at < 0 || !slices.Contains(part.Units, u.ID) {
			kept = append(kept, u)
			continue
		}
		switch ended := encounter.Result.Units[at].State; ended {
		case view.Destroyed:
		case view.Routed:
			roll := e.throw("battle.recovery", int(u.ID)).D6()
			if recovery.Rolls = append(recovery.Rolls, roll); roll >= recovery.Need {
				kept = append(kept, u)
			}
		default:
			kept = append(kept, e.season(u, part.Realm, encounter, ended == view.Battered && battle.Won(encounter.Result.Winner, side) > 0, recovery.Cause))
		}
	}
	return kept
}

// season counts a battle for a unit that came through it. One that was battered in a victory gains an honour.
func (e *Engine) season(u state.Unit, realm view.RealmID, encounter *state.Encounter, honoured bool, cause view.EventID) state.Unit {
	const mostHonours = 4
	if encounter.Raid() || u.Service != "" {
		return u
	}
	event := view.Event{Rule: "army.units", Realm: realm, Triban: encounter.Triban, Battle: encounter.Setup.ID, Unit: u.ID, Detail: e.UnitName(u), Cause: cause}
	if u.Battles++; u.Battles == e.Rules.Army.Veteran {
		event.Outcome = "veteran"
		e.log(secret, event)
	}
	if honoured {
		u.Honours = append(slices.Clone(u.Honours), encounter.Setup.Place+" "+strings.TrimPrefix(e.Setting().Calendar().YearOf(e.Now()), "year "))
		u.Honours, event.Outcome = u.Honours[max(len(u.Honours)-mostHonours, 0):], "honour"
		e.log(local, event)
	}
	return u
}

func (e *Engine) dropEmptyArmies(t *state.Triban) {
	for _, army := range slices.Clone(t.Armies) {
		if len(army.Units) == 0 {
			e.decamp(t, army)
		}
	}
}

// meetFate applies what the battle did to a side's commander.
func (e *Engine) meetFate(encounter *state.Encounter, side int, cause view.EventID) {
	r, enemy := e.Realm(encounter.Forces[side].Realm), encounter.Forces[1-side].Realm
	if r == nil || r.Character(encounter.Forces[side].Leader) == nil {
		return
	}
	c, fate := r.Character(encounter.Forces[side].Leader), view.Unhurt
	for _, line := range encounter.Result.Characters {
		if line.ID == c.ID {
			fate = line.Fate
		}
	}
	event := view.Event{Rule: "character.death", Realm: r.ID, Other: enemy, Character: c.ID, Triban: encounter.Triban, Battle: encounter.Setup.ID, Cause: cause}
	switch {
	case fate == view.Killed:
		event.Outcome = "battle"
		e.mourn(r, c, state.KinSlain, enemy, e.die(r, c, event))
		return
	case fate == view.Captured && enemy != 0:
		event.Outcome, c.Captor = "captured", enemy
		e.then(state.Step{Kind: captiveStep, Realm: enemy, Other: r.ID, Character: c.ID, Cause: e.log(local, event)})
		e.relieve(c)
	case fate != view.Unhurt:
		event.Outcome, c.WoundedUntil = "wounded", e.Now()+e.Rules.Character.WoundTurns
		e.log(local, event)
		e.relieve(c)
	}
	e.addPoints(r, c, battle.Won(encounter.Result.Winner, side), cause)
}
