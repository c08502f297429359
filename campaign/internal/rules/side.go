package rules

import (
	"triban/campaign/internal/dice"
	"triban/campaign/internal/state"
	"triban/campaign/internal/words"
	"triban/campaign/view"
	"triban/data"
)

// A side is one army of a meeting, being gathered.
type side struct {
	realm  view.RealmID
	leader *state.Character
	horde  *data.NewsHorde
	parts  []state.Part
	units  []view.Unit
	// purse is the gold that it brings to a raid.
	purse int
}

// enlist adds as many units as a side has room for (army.size).
func (w *wave) enlist(s *side, part state.Part, units []state.Unit) {
	for _, u := range units {
		if w.engaged[u.ID] || len(s.units) >= w.e.Rules.Army.Side {
			continue
		}
		shown := w.e.ShowUnit(u)
		if part.Realm != s.realm {
			shown.Service = view.Allied
		}
		w.engaged[u.ID], part.Units, s.units = true, append(part.Units, u.ID), append(s.units, shown)
	}
	s.parts = append(s.parts, part)
}

// armies makes a side of a realm's armies in a Triban. The leader of the largest commands.
func (w *wave) armies(t *state.Triban, realm view.RealmID) *side {
	s, most := &side{realm: realm}, 0
	for _, army := range t.Armies {
		if army.Realm != realm {
			continue
		}
		w.enlist(s, state.Part{Realm: realm, At: t.ID, Army: true, Leader: army.Leader}, army.Units)
		if len(army.Units) > most {
			s.leader, s.horde, most = w.e.leader(army), army.Horde, len(army.Units)
		}
	}
	return s
}

// holders makes a side of the holder's armies in a Triban and its garrison.
func (w *wave) holders(t *state.Triban) *side {
	s := w.armies(t, t.Realm)
	w.enlist(s, state.Part{Realm: t.Realm, At: t.ID}, t.Units)
	return s
}

// turnOut adds militia, who are made for the day, and gives how many there was room for (army.militia).
func (w *wave) turnOut(s *side, t *state.Triban, militia int) int {
	militia = max(min(militia, w.e.Rules.Army.Side-len(s.units)), 0)
	for i := range militia {
		s.units = append(s.units, w.e.ShowUnit(w.e.newUnit(t.ID, i, view.Militia)))
	}
	return militia
}

// newEncounter starts a battle's set-up, as yet with no sides.
func (e *Engine) newEncounter(at view.TribanID, resolver view.Resolver, objective view.Objective, d *dice.Dice, cause view.EventID) *state.Encounter {
	e.Last.Battle++
	area := e.Area(at)
	return &state.Encounter{Triban: at, Cause: cause, Setup: view.Setup{ID: e.Last.Battle, Resolver: resolver, Seed: d.Uint64(), GroundSeed: d.Uint64(),
		Place: area.Name, Terrain: string(area.Terrain), Season: e.Date().Season, Objective: objective}}
}

// freeze turns a meeting into all that a resolver is told.
func (w *wave) freeze(m *meeting) *state.Encounter {
	encounter := w.e.newEncounter(m.place.ID, view.FieldResolver, m.objective, w.e.throw("battle.result", int(m.place.ID), int(m.sides[0].realm)), m.cause)
	encounter.Led = m.led
	for i, s := range m.sides {
		encounter.Forces[i] = state.Force{Realm: s.realm, Parts: s.parts}
		shown := view.Side{Realm: s.realm, Units: s.units, Purse: s.purse}
		if s.horde != nil {
			shown.Name, shown.People = words.Capital(s.horde.Name), s.horde.People
		} else {
			shown.Name, shown.People = w.e.RealmName(s.realm), w.e.Area(w.e.Realm(s.realm).Capital()).People
		}
		if c := s.leader; c != nil {
			encounter.Forces[i].Leader = c.ID
			hero := view.Unit{ID: w.e.newUnit(c.Home, 0, "").ID, Name: c.Name, Profile: w.e.Hero(c)}
			shown.Commander = &view.Commander{ID: c.ID, Name: c.Name, Type: c.Type, Points: c.Points, Traits: c.Traits, Hero: hero}
		}
		encounter.Setup.Sides = append(encounter.Setup.Sides, shown)
	}
	return encounter
}
