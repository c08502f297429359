package rules

import (
	"slices"

	"triban/campaign/internal/orders"
	"triban/campaign/internal/state"
	"triban/campaign/view"
	"triban/world"
)

// A wave is the turn's battles, being set up. No unit or character is in two.
type wave struct {
	e         *Engine
	engaged   orders.Claims
	leading   map[view.CharacterID]bool
	contested map[view.TribanID]bool
	meetings  []*meeting
}

// A meeting is two sides in one Triban.
type meeting struct {
	place     *state.Triban
	objective view.Objective
	sides     [2]*side
	cause     view.EventID
	led       bool
}

// engage freezes the set-ups of the turn's battles, and queues their fighting.
func (e *Engine) engage(state.Step) {
	w := &wave{e: e, engaged: orders.Claims{}, leading: map[view.CharacterID]bool{}, contested: map[view.TribanID]bool{}}
	for i := range e.Tribans {
		t := &e.Tribans[i]
		if len(e.Invaders(t)) > 0 {
			e.trample(t, e.Rules.Land.Trampling, 0)
		}
		w.contested[t.ID] = len(e.Invaders(t)) > 0 || w.clash(t) != nil
	}
	for i := range e.Tribans {
		if t := &e.Tribans[i]; w.contested[t.ID] {
			w.meet(t)
		}
	}
	for _, m := range w.meetings {
		w.reinforce(m)
	}
	w.raids()
	slices.SortStableFunc(w.meetings, func(a, b *meeting) int { return int(a.place.ID - b.place.ID) })
	for _, m := range w.meetings {
		e.Wave = append(e.Wave, w.freeze(m))
	}
	for _, r := range e.Divided() {
		e.Wave = append(e.Wave, e.clashes(r)...)
	}
	for _, encounter := range e.Wave {
		e.recast(encounter)
	}
	slices.SortStableFunc(e.Wave, func(a, b *state.Encounter) int { return int(a.Triban - b.Triban) })
	e.queueWave()
}

func (e *Engine) queueWave() {
	each := func(kind state.StepKind) {
		for _, encounter := range e.Wave {
			e.then(state.Step{Kind: kind, Battle: encounter.Setup.ID})
		}
	}
	each(offerStep)
	each(battleStep)
	e.then(state.Step{Kind: fightStep})
	each(aftermathStep)
}

// clash finds two enemy armies in a third realm's Triban, the later arrival first.
func (w *wave) clash(t *state.Triban) []*state.Army {
	for i, late := range t.Armies {
		for _, early := range t.Armies[:i] {
			if w.e.Hostile(late.Realm, early.Realm) {
				return []*state.Army{late, early}
			}
		}
	}
	return nil
}

// meet sets up the one battle that a Triban can have in a turn, if there is to be one.
func (w *wave) meet(t *state.Triban) {
	invaders := w.e.Invaders(t)
	switch {
	case t.Siege != nil:
		w.beforeWalls(t)
	case len(invaders) > 0:
		attacker := w.armies(t, invaders[0].Realm)
		guard := w.intercept(t, invaders[0])
		defender := w.holders(t)
		if defender.leader == nil {
			defender.leader = guard
		}
		w.add(t, w.objective(t, attacker, defender), attacker, defender, invaders[0].Cause)
	default:
		pair := w.clash(t)
		w.add(t, view.Pitched, w.armies(t, pair[0].Realm), w.armies(t, pair[1].Realm), pair[0].Cause)
	}
}

func (w *wave) beforeWalls(t *state.Triban) {
	for _, army := range t.Armies {
		if army.Sheltering || !w.e.Hostile(army.Realm, t.Siege.By) {
			continue
		}
		if army.Realm == t.Realm {
			w.add(t, view.Relief, w.holders(t), w.armies(t, t.Siege.By), army.Cause)
		} else {
			w.add(t, view.Pitched, w.armies(t, army.Realm), w.armies(t, t.Siege.By), army.Cause)
		}
		return
	}
	for _, army := range t.Armies {
		if c := w.e.leader(army); army.Realm == t.Siege.By && c.Order != nil && c.Order.Kind == view.Assault {
			cause := w.e.task(w.e.Realm(army.Realm), c).report(local, "assault")
			w.add(t, view.Storm, w.armies(t, army.Realm), w.holders(t), cause)
			return
		}
	}
}

func (w *wave) add(t *state.Triban, objective view.Objective, attacker, defender *side, cause view.EventID) *meeting {
	m := &meeting{place: t, objective: objective, sides: [2]*side{attacker, defender}, cause: cause}
	for _, s := range m.sides {
		if s.leader != nil {
			w.leading[s.leader.ID] = true
		}
	}
	w.meetings = append(w.meetings, m)
	return m
}

// objective lets the ground, now and then, make something other than a pitched battle of an invasion.
func (w *wave) objective(t *state.Triban, attacker, defender *side) view.Objective {
	area, chance := w.e.Area(t.ID), w.e.throw("field.victory", int(t.ID)).Pick(3) == 0
	switch c := attacker.leader; {
	case c != nil && c.Order != nil && c.Order.Triban != t.ID:
		return view.Breakthrough
	case !chance:
	case area.Terrain == world.Mountain || area.Terrain == world.Hills:
		return view.Pass
	case defender.leader != nil && (area.Terrain == world.Forest || area.Terrain == world.Marsh || area.Terrain == world.Wood):
		return view.Ambush
	case area.River:
		return view.Ford
	}
	return view.Pitched
}

// guard finds a character who defends a Triban or one next to it, and is free to fight there.
func (w *wave) guard(t *state.Triban) *state.Character {
	var nearest *state.Character
	for _, c := range w.e.Realm(t.Realm).Characters {
		if c.Order == nil || c.Order.Kind != view.Defend || w.leading[c.ID] {
			continue
		}
		post := c.Order.Triban
		if c.Camp != 0 {
			post = c.Camp
		}
		if post == t.ID {
			return c
		}
		if nearest == nil && !w.contested[post] && slices.Contains(w.e.Neighbours(t.ID), post) {
			nearest = c
		}
	}
	return nearest
}

// intercept brings a guard to an invaded Triban, with units from the post and the Tribans next to it.
func (w *wave) intercept(t *state.Triban, invader *state.Army) *state.Character {
	c := w.guard(t)
	if c == nil {
		return nil
	}
	r := w.e.Realm(t.Realm)
	task := w.e.task(r, c)
	if c.Camp != 0 && c.Camp != t.ID {
		w.e.moveArmy(w.e.Triban(c.Camp), w.e.ArmyOf(c), t.ID)
	}
	room := w.e.Rules.Army.Size - len(t.Units)
	for _, army := range t.Armies {
		if army.Realm == r.ID {
			room -= len(army.Units)
		}
	}
	brought := 0
	for id := range w.e.Around(c.Order.Triban, 1, nil) {
		if w.e.Owner(id) == r.ID && !w.contested[id] {
			draws := orders.Muster(w.e.sight(r), id, 0, room-brought, w.engaged)
			w.e.callUp(r, c, t.ID, draws)
			brought += len(draws)
		}
	}
	task.event.Triban, task.event.Other, task.event.Cause = t.ID, invader.Realm, invader.Cause
	task.counted(brought).report(local, "intercepted")
	return c
}

// reinforce adds allies and militia to a meeting.
func (w *wave) reinforce(m *meeting) {
	if m.objective != view.Storm {
		for i, s := range m.sides {
			w.callAllies(m, s, m.sides[1-i].realm)
		}
	}
	if defender := m.sides[1]; defender.realm == m.place.Realm {
		if count := w.turnOut(defender, m.place, w.e.MilitiaCount(m.place.ID)); count > 0 {
			w.e.log(secret, view.Event{Rule: "army.militia", Realm: defender.realm, Triban: m.place.ID, Count: &count, Cause: m.cause})
		}
	}
}

// callAllies throws for each ally near enough to send a contingent (diplomacy.help).
func (w *wave) callAllies(m *meeting, s *side, enemy view.RealmID) {
	if s.realm == 0 {
		return
	}
	var asked []view.RealmID
	for id := range w.e.Around(m.place.ID, w.e.Rules.Diplomacy.HelpReach, nil) {
		ally := w.e.holder(id)
		if ally.ID == s.realm || w.contested[id] || slices.Contains(asked, ally.ID) {
			continue
		}
		quarters := orders.HelpQuarters(w.e, ally.ID, s.realm, enemy)
		room := min(w.e.Rules.Diplomacy.Contingent, w.e.Rules.Army.Side-len(s.units))
		draws := orders.Muster(w.e.sight(ally), id, 0, room, w.engaged)
		if quarters == 0 || len(draws) == 0 {
			continue
		}
		asked = append(asked, ally.ID)
		roll := w.e.throw("diplomacy.help", int(ally.ID), int(m.place.ID)).Die(4)
		event := view.Event{Rule: "diplomacy.help", Outcome: "withheld", Realm: ally.ID, Other: s.realm, Triban: m.place.ID, Rolls: []int{roll}, Need: 5 - quarters, Cause: m.cause}
		if roll < event.Need {
			w.e.log(parties, event)
			continue
		}
		event.Outcome, event.Count = "sent", new(len(draws))
		w.enlist(s, state.Part{Realm: ally.ID, At: id}, orders.Units(draws))
		w.e.remember(w.e.Realm(s.realm), state.Succoured, ally.ID, w.e.log(local, event))
	}
}
