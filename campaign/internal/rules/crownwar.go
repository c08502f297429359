package rules

import (
	"slices"

	"triban/campaign/internal/crown"
	"triban/campaign/internal/dice"
	"triban/campaign/internal/lore"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// war gives a divided realm's crown war, ready to be played.
func (e *Engine) war(r *state.Realm) crown.War {
	return crown.War{Board: crown.Board{Public: e.State, CrownWar: r.War, Realm: r.ID}, Campaign: divided{e, r}}
}

// divided is the campaign as one realm's crown war calls on it.
type divided struct {
	engine *Engine
	realm  *state.Realm
}

func (d divided) Record(event view.Event, hidden bool) view.EventID {
	if hidden {
		return d.engine.log(factional, event)
	}
	return d.engine.log(public, event)
}

func (d divided) Throw(rule view.RuleID, subject ...int) *dice.Dice {
	return d.engine.throw(rule, subject...)
}

func (d divided) Ennoble(name string) view.CharacterID {
	e := d.engine
	e.Last.Character++
	e.introduce(view.Entry{ID: e.Last.Character.String(), Name: name, Realm: d.realm.ID, Type: view.Warrior, House: name})
	return e.Last.Character
}

// Bury leaves the realm a regent, to answer for it abroad.
func (d divided) Bury(id view.CharacterID) {
	e, r := d.engine, d.realm
	c := r.Character(id)
	if c == nil {
		return
	}
	if e.dismiss(r, c); len(r.Characters) == 0 {
		e.newCharacter(r, view.Administrator, view.Colleague, 0)
	}
	if r.Ruler() == nil {
		ablest(r.Characters).Role = view.Ruler
		seat(r)
	}
}

func (d divided) LayWaste(area view.TribanID, cause view.EventID) {
	if e := d.engine; e.Owner(area) == d.realm.ID {
		e.trample(e.Triban(area), e.Rules.Crown.Blight, cause)
	}
}

// inWar makes a step of a crown war, which lapses if the war has ended.
func inWar(run func(*Engine, crown.War, state.Step)) step {
	return step{needs: aRealm, run: func(e *Engine, s state.Step) {
		if r := e.Realm(s.Realm); r.War != nil {
			run(e, e.war(r), s)
		}
	}}
}

// askFaction makes a question of a crown war, which lapses if the war has ended.
func askFaction(ask func(*Engine, crown.War, state.Step) pause) step {
	return step{needs: aRealm, ask: func(e *Engine, s state.Step) pause {
		r := e.Realm(s.Realm)
		if r.War == nil || r.War.Faction(s.Faction) == nil {
			return nil
		}
		return ask(e, e.war(r), s)
	}}
}

// inOrder is the factions in this turn's random order (crown.turn).
func (e *Engine) inOrder(w crown.War) []*state.Faction {
	order := slices.Clone(w.Factions)
	dice.Shuffle(e.throw("crown.turn", int(w.Realm)), order)
	return order
}

// intrigue carries out the factions' drafts, before anyone moves.
func (e *Engine) intrigue(w crown.War, step state.Step) {
	w.Evict()
	for _, f := range e.inOrder(w) {
		drafts, reasons := f.Secrets.Drafts, f.Secrets.Reasons
		f.Secrets.Drafts, f.Secrets.Reasons, f.Fresh = state.Drafts{}, nil, nil
		for _, id := range drafts.Execute {
			if h := w.Heir(id); h != nil && w.Holder(h) == f.ID {
				w.Execute(h, reasons[view.Execute])
			}
		}
		if drafts.Part {
			w.Part(f)
		}
		if w.Faction(drafts.Ally) != nil {
			f.Asked = e.Now()
			e.then(state.Step{Kind: allianceStep, Realm: w.Realm, Faction: drafts.Ally, Rival: f.ID})
		}
		if rival := w.Noble(drafts.Summon); rival != nil && w.Parliament == 0 && w.BarredParliament(f.ID) == "" {
			w.Sitting = state.Sitting{Faction: f.ID, Cause: w.Summon(f, rival)}
		}
	}
	e.then(state.Step{Kind: verdictStep, Realm: step.Realm}, state.Step{Kind: rideStep, Realm: step.Realm})
}

func (e *Engine) ride(w crown.War, _ state.Step) {
	for _, f := range e.inOrder(w) {
		w.March(f)
	}
	e.decide(w, false)
}

// clashes sets up a crown war's lore battles. Those at long odds are decided at once.
func (e *Engine) clashes(r *state.Realm) []*state.Encounter {
	w := e.war(r)
	var encounters []*state.Encounter
	for _, clash := range w.Clashes(e.inOrder(w)) {
		cause, captives, decided := w.Meet(clash)
		if e.holdCaptives(w, captives, cause); decided {
			continue
		}
		d := e.throw("battle.result", int(clash.Area), int(r.ID), int(clash.Factions[attacker]))
		encounter := e.newEncounter(clash.Area, view.LoreResolver, view.Pitched, d, cause)
		encounter.Crown, encounter.Setup.Decks = r.ID, e.Setting().Scenario.Lore
		for i, host := range clash.Hosts {
			encounter.Forces[i] = state.Force{Faction: clash.Factions[i], Leader: w.Champion(clash, i).ID}
			encounter.Setup.Sides = append(encounter.Setup.Sides, e.loreSide(w, w.Faction(clash.Factions[i]), host))
		}
		encounters = append(encounters, encounter)
	}
	return encounters
}

func (e *Engine) loreSide(w crown.War, f *state.Faction, host []*state.Noble) view.Side {
	side := view.Side{Name: f.Name, Faction: f.ID}
	for _, n := range host {
		side.Nobles = append(side.Nobles, w.ShowNoble(n))
	}
	side.Units = lore.Muster(side.Nobles, e.Numbers(), func() view.UnitID {
		e.Last.Unit++
		return e.Last.Unit
	})
	return side
}

func (e *Engine) holdCaptives(w crown.War, captives []crown.Captive, cause view.EventID) {
	for _, captive := range captives {
		e.then(state.Step{Kind: doomStep, Realm: w.Realm, Faction: captive.By, Character: captive.Noble.ID, Cause: cause})
	}
}

func (e *Engine) loreAftermath(encounter *state.Encounter, cause view.EventID) {
	w := e.war(e.Realm(encounter.Crown))
	e.holdCaptives(w, w.Settle(encounter.Setup, *encounter.Result, cause), cause)
	e.then(state.Step{Kind: verdictStep, Realm: w.Realm})
}

// afterBattles queues the rest of a crown war's turn: sieges, parliament, coronation, the draw.
func (e *Engine) afterBattles(w crown.War, step state.Step) {
	order := e.inOrder(w)
	each := func(kind state.StepKind) {
		for _, f := range order {
			e.then(state.Step{Kind: kind, Realm: step.Realm, Faction: f.ID})
		}
	}
	each(siegeStep)
	if w.Parliament != 0 {
		e.then(state.Step{Kind: grantStep, Realm: step.Realm, Faction: w.Sitting.Faction, Count: len(w.Present()), Cause: w.Sitting.Cause})
	}
	each(coronationStep)
	e.then(state.Step{Kind: verdictStep, Realm: step.Realm})
	each(housesStep)
	e.then(state.Step{Kind: verdictStep, Realm: step.Realm}, state.Step{Kind: crownDrawStep, Realm: step.Realm})
}

func (e *Engine) besiegePlaces(w crown.War, step state.Step) {
	if f := w.Faction(step.Faction); f != nil {
		w.Evict()
		e.holdCaptives(w, w.Besiege(f), 0)
		e.then(state.Step{Kind: verdictStep, Realm: w.Realm})
	}
}

// verdict ends the war at once if it has been won (crown.victory).
func (e *Engine) verdict(w crown.War, _ state.Step) { e.decide(w, false) }

func (e *Engine) decide(w crown.War, final bool) bool {
	winner, cause := w.Decided(final)
	if winner != nil {
		e.closeCrownWar(e.Realm(w.Realm), winner, cause)
	}
	return winner != nil
}

// crownDraw closes a crown war's turn, and draws the events of the next.
func (e *Engine) crownDraw(w crown.War, _ state.Step) {
	w.Parliament, w.Sitting = 0, state.Sitting{}
	for _, f := range e.inOrder(w) {
		w.Draw(f, 0)
		if f.Torn++; len(w.Houses(f.ID)) < 2 {
			f.Torn = 0
		}
	}
	if e.decide(w, true) {
		return
	}
	w.DrawEvents(e.Now() + 1)
	w.Review()
	e.decide(w, false)
}
