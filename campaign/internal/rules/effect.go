package rules

import (
	"fmt"
	"slices"

	"triban/campaign/internal/orders"
	"triban/campaign/internal/state"
	"triban/campaign/internal/words"
	"triban/campaign/view"
	"triban/data"
)

// effects lists what news does. One that is no number has the value 0.
func effects(effect data.NewsEffect) []view.Modifier {
	list := state.Filter([]view.Modifier{
		{Name: "cards", Value: effect.Cards}, {Name: "unrest there", Value: effect.Unrest}, {Name: "blight there", Value: effect.Blight},
		{Name: "value", Value: effect.Value}, {Name: "units", Value: effect.Units}, {Name: "mercenaries", Value: effect.Mercenaries},
		{Name: "walls", Value: effect.Walls}, {Name: "unrest everywhere", Value: effect.AllUnrest}, {Name: "blight everywhere", Value: effect.AllBlight},
		{Name: "siege trains", Value: effect.Trains}, {Name: "character's points", Value: effect.Points},
	}, func(m view.Modifier) bool { return m.Value != 0 })
	add := func(applies bool, format string, args ...any) {
		if applies {
			list = append(list, view.Modifier{Name: fmt.Sprintf(format, args...)})
		}
	}
	add(effect.Relation > 0, "the relation worsens by %d", effect.Relation)
	add(effect.Relation < 0, "the relation improves by %d", -effect.Relation)
	add(effect.Plague > 0, "each character dies on a %d", effect.Plague)
	add(effect.War, "war")
	add(effect.Dies, "a death")
	add(effect.Horde != nil, "an attack next turn")
	return list
}

// befall applies the effect of news to the place, person and neighbour of a step.
func (e *Engine) befall(step state.Step, effect data.NewsEffect, cause view.EventID) {
	r, t := e.Realm(step.Realm), e.Triban(step.Triban)
	r.Cards, r.Counsel.Trains = max(r.Cards+effect.Cards, 0), r.Counsel.Trains+effect.Trains
	e.befallPlace(t, effect, cause)
	for _, id := range r.Tribans() {
		e.addUnrest(e.Triban(id), effect.AllUnrest)
		e.addBlight(e.Triban(id), effect.AllBlight)
	}
	if effect.Relation != 0 && step.Other != 0 {
		e.shift(step.Other, r.ID, effect.Relation, cause)
	}
	if effect.War && step.Other != 0 && !e.AtWar(r.ID, step.Other) && e.Borders(r.ID, step.Other) && orders.BarredWar(e.sight(r), step.Other) == "" {
		e.declareWar(view.Event{Realm: r.ID, Other: step.Other, Character: r.Ruler().ID, Cause: cause})
	}
	if c := r.Character(step.Character); effect.Dies {
		e.die(r, c, view.Event{Outcome: "mishap", Realm: r.ID, Cause: cause})
	} else {
		e.addPoints(r, c, effect.Points, cause)
	}
	if effect.Plague > 0 {
		e.plague(r, effect.Plague, cause)
	}
}

func (e *Engine) befallPlace(t *state.Triban, effect data.NewsEffect, cause view.EventID) {
	e.addUnrest(t, effect.Unrest)
	e.addBlight(t, effect.Blight)
	e.addValue(t, effect.Value)
	e.hire(t, effect.Mercenaries)
	if effect.Unrest > 0 {
		t.Grievance = cause
	}
	if effect.Walls != 0 {
		t.Walls = effect.Walls > 0
	}
	for range min(effect.Units, e.vacancies(t)) {
		e.raise(t)
	}
	if effect.Units < 0 {
		t.Units = slices.Concat(t.Units[:max(len(t.Units)+effect.Units, 0)])
	}
	if effect.Horde != nil {
		e.unleash(t, effect.Horde, cause)
	}
}

func (e *Engine) plague(r *state.Realm, kills int, cause view.EventID) {
	for _, c := range slices.Clone(r.Characters) {
		event := view.Event{Rule: "character.death", Outcome: "spared", Realm: r.ID, Character: c.ID, Cause: cause,
			Rolls: []int{e.throw("character.death", int(c.ID), int(r.ID)).D6()}, Need: kills + 1}
		if event.Rolls[0] >= event.Need {
			e.log(secret, event)
			continue
		}
		event.Outcome = "plague"
		e.die(r, c, event)
	}
}

// unleash puts a horde in a Triban, where it will fight next turn.
func (e *Engine) unleash(t *state.Triban, horde *data.NewsHorde, cause view.EventID) {
	army := &state.Army{Horde: horde}
	for slot := range min(max(t.Value+horde.More, 1), e.Rules.Army.Side) {
		u := e.newUnit(t.ID, slot, "")
		u.People = horde.People
		army.Units = append(army.Units, u)
	}
	t.Armies = append(t.Armies, army)
	army.Cause = e.log(local, view.Event{Rule: "army.march", Outcome: "horde", Other: t.Realm, Triban: t.ID, Detail: words.Capital(horde.Name), Count: new(len(army.Units)), Cause: cause})
}

// ravage is what a horde does with a Triban left to it: it settles in an unwalled province, or plunders and goes.
func (e *Engine) ravage(t *state.Triban, cause view.EventID) {
	const leastLoot = 2
	army, r := t.ArmyLedBy(0), e.Realm(t.Realm)
	e.unshelter(t)
	if army == nil {
		return
	}
	e.decamp(t, army)
	event := view.Event{Rule: raidRule, Outcome: "sacked", Other: r.ID, Triban: t.ID, Detail: words.Capital(army.Horde.Name), Cause: cause}
	if army.Horde.Settles && !e.Walled(t.ID) && !r.Seated(t.ID) {
		event.Rule, event.Outcome = "realm.rank", "settled"
		e.secede(t, event)
		for range e.vacancies(t) {
			e.raise(t)
		}
		return
	}
	loot := 0
	if !e.Walled(t.ID) {
		loot = min(r.Cards, leastLoot+r.Cards/e.Rules.Raid.BankShare)
	}
	r.Cards, event.Count = r.Cards-loot, &loot
	e.addBlight(t, e.Rules.Land.Sack)
	e.log(local, event)
}
