package rules

import (
	"fmt"
	"slices"

	"triban/campaign/internal/sight"
	"triban/campaign/internal/state"
	"triban/campaign/internal/words"
	"triban/campaign/view"
)

// A showing turns what a sight shows into the public view. It reads the world only through that sight.
type showing struct {
	*sight.Sight
	engine *Engine
}

// View is the world as the player knows it (fog.reports). With all, the fog is lifted.
func (e *Engine) View(all bool) view.World {
	s := showing{sight.OfPlayer(e.State, all), e}
	w := view.World{Name: e.Player.Campaign, Seed: e.Seed, Turn: e.Turn, Date: e.Date(), Over: e.Ending != "", Digest: e.Digest(),
		Calendar: e.Setting().Calendar(), Words: e.Words(), Players: e.Players(), Fog: !all && e.Rules.Fog.Enabled && !e.Umpired(),
		Goal: e.Goal, GoalText: e.goalText(), Years: e.Years, Difficulty: e.Difficulty, Habits: e.Player.Habits,
		Routes: []view.Route{}, Armies: []view.Army{}, Relations: []view.Relation{}, Federations: []view.Federation{}}
	if w.Over {
		w.Ending = ending{e}.prompt().Question
	}
	for i := range e.Tribans {
		t := s.Triban(e.Tribans[i].ID)
		w.Tribans = append(w.Tribans, s.triban(t))
		for _, army := range t.Armies {
			w.Armies = append(w.Armies, s.army(t, army))
		}
	}
	for _, r := range e.Realms {
		w.Realms = append(w.Realms, s.realm(s.Realm(r.ID)))
		if e.Follows(r.ID) {
			w.Followed = append(w.Followed, r.ID)
		}
	}
	for _, encounter := range e.Pending() {
		w.Pending = append(w.Pending, encounter.Setup.ID)
	}
	s.bonds(&w)
	w.CrownWars = e.showCrownWars(all)
	if e.Exile != nil {
		w.Exile = &view.Exile{Heir: s.character(e.Exile.Heir), Realm: e.Exile.Name, Homeland: slices.Clone(e.Exile.Homeland)}
	}
	return w
}

func (s showing) bonds(w *view.World) {
	for _, route := range s.engine.Routes {
		via := append([]view.TribanID{}, route.Path[1:len(route.Path)-1]...)
		w.Routes = append(w.Routes, view.Route{From: route.From(), To: route.To(), Via: via, Shut: s.Shut(route, s.Triban)})
	}
	for _, r := range s.engine.Relations {
		shown := view.Relation{A: r.A, B: r.B, Score: r.Score, Word: state.ScoreWord(r.Score), War: r.Score == state.War, Since: r.Since, Married: r.Married}
		if s.Truce(r.A, r.B) {
			shown.TruceUntil = r.TruceUntil
		}
		w.Relations = append(w.Relations, shown)
	}
	for _, f := range s.engine.Federations {
		w.Federations = append(w.Federations, view.Federation{ID: f.ID, Name: f.Name, Leader: f.Leader, Members: slices.Clone(f.Members), Since: f.Since})
	}
}

func (s showing) triban(t *state.Triban) view.Triban {
	area := s.Area(t.ID)
	shown := view.Triban{ID: t.ID, Name: area.Name, Realm: t.Realm, Neighbours: state.TribanIDs(area.Neighbours), SeaLanes: state.TribanIDs(area.SeaLanes),
		City: t.City, Centre: t.Centre, People: s.Setting().People("", t.ID).Name, Terrain: string(area.Terrain), Value: t.Value, Walled: s.Walled(t.ID),
		Seen: s.Sees(t.ID), Garrison: s.Garrison(t.ID), Units: s.units(t.Units), Unrest: t.Unrest, Blight: t.Blight}
	if !shown.Seen {
		shown.Reported = t.Report.Turn
	}
	if t.Siege != nil {
		shown.Siege = &view.Siege{By: t.Siege.By, Left: t.Siege.Left}
	}
	if s.Own(t.Realm) {
		shown.Outlook = state.Outlook(s, s.Realm(t.Realm), t)
		if !state.Cowed(s, t) {
			shown.RevoltChance = state.RevoltChance(s, t.Unrest+state.Sum(shown.Outlook))
		}
	}
	return shown
}

func (s showing) units(units []state.Unit) []view.Unit {
	var shown []view.Unit
	for _, u := range units {
		shown = append(shown, s.ShowUnit(u))
	}
	return shown
}

func (s showing) army(t *state.Triban, army *state.Army) view.Army {
	shown := view.Army{Realm: army.Realm, Leader: army.Leader, At: t.ID, Units: s.units(army.Units), Sheltering: army.Sheltering}
	if army.Horde != nil {
		shown.Name = words.Capital(army.Horde.Name)
	} else {
		shown.Name = s.engine.leader(army).Name + "'s army"
	}
	return shown
}

func (e *Engine) showCrownWars(all bool) []view.CrownWar {
	var wars []view.CrownWar
	for _, r := range e.Divided() {
		w := e.war(r)
		shown := w.Show()
		for i, f := range w.Factions {
			if shown.Factions[i].Seat = e.FactionSeat(f.ID); all || e.InCounsel(f.ID) {
				plotting{e, w, f}.show(&shown.Factions[i])
			}
		}
		wars = append(wars, shown)
	}
	return wars
}

func (e *Engine) goalName(goal view.Goal) string {
	return map[view.Goal]string{
		view.GoalCrown:  "Found a kingdom",
		view.GoalEmpire: "Found an empire",
		view.GoalShare:  fmt.Sprintf("Hold %d%% of the map", e.Rules.Time.GoalShare),
		view.GoalBank:   "Bank " + words.Count(e.Rules.Time.GoalBank, "card"),
	}[goal]
}

func (e *Engine) goalText() string {
	if e.Goal == view.GoalScenario {
		return e.victoryText()
	}
	text := e.goalName(e.Goal)
	best, need := 0, 0
	for _, id := range e.Players() {
		if have, of := e.progress(e.Realm(id)); have >= best {
			best, need = have, of
		}
	}
	if need > 0 && (e.Goal == view.GoalShare || e.Goal == view.GoalBank) {
		text += fmt.Sprintf(" (%d of %d)", best, need)
	}
	return text
}

// ShowEncounter tells of a battle of this turn's wave that the player can see, or is asked about.
func (e *Engine) ShowEncounter(id view.BattleID) (view.Encounter, bool) {
	encounter := e.Encounter(id)
	if encounter == nil || !e.inSight(encounter) {
		return view.Encounter{}, false
	}
	_, chance := e.prospects(encounter, attacker)
	return view.Encounter{Setup: encounter.Setup, Why: e.Why(encounter), Stakes: e.Stakes(encounter), Chance: chance, Commanded: encounter.Commanded}, true
}
