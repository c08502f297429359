package tables

import (
	"triban/campaign"
	"triban/campaign/view"
)

// A battle is its forces and its outcome, without the replay.
type battle struct {
	ID        view.BattleID  `json:"id"`
	Turn      int            `json:"turn"`
	Event     view.EventID   `json:"event"`
	Triban    view.TribanID  `json:"triban,omitzero"`
	Place     string         `json:"place"`
	Resolver  view.Resolver  `json:"resolver"`
	Objective view.Objective `json:"objective"`
	Winner    view.Winner    `json:"winner"`
	Sides     []side         `json:"sides"`
	Moments   []string       `json:"moments,omitzero"`
	Report    string         `json:"report,omitzero"`
}

type side struct {
	Name    string         `json:"name"`
	Realm   view.RealmID   `json:"realm,omitzero"`
	Faction view.FactionID `json:"faction,omitzero"`
	Points  int            `json:"points"`
	Leaders []leader       `json:"leaders,omitzero"`
	Units   []unit         `json:"units,omitzero"`
}

type leader struct {
	ID   view.CharacterID `json:"id"`
	Name string           `json:"name"`
	Fate view.Fate        `json:"fate"`
}

type unit struct {
	ID     view.UnitID    `json:"id"`
	Name   string         `json:"name"`
	Troops string         `json:"troops"`
	Points int            `json:"points"`
	State  view.UnitState `json:"state"`
}

// battles gives those whose results are among some lines.
func (h *History) battles(lines []view.Line) (battles []battle, err error) {
	for i := range lines {
		if lines[i].Battle == 0 || lines[i].Resolver == "" {
			continue
		}
		record, known, err := h.Annals.Battle(lines[i].Battle)
		if err != nil {
			return nil, err
		}
		if known && record.Event == lines[i].ID {
			battles = append(battles, battleOf(record, lines[i].Resolver))
		}
	}
	return battles, nil
}

func battleOf(r view.BattleRecord, resolver view.Resolver) battle {
	b := battle{ID: r.Setup.ID, Turn: r.Turn, Event: r.Event, Triban: r.Triban, Place: r.Setup.Place, Resolver: resolver,
		Objective: r.Setup.Objective, Winner: r.Result.Winner, Report: r.Result.Report}
	for i := range r.Setup.Sides {
		b.Sides = append(b.Sides, sideOf(&r.Setup.Sides[i], &r.Result))
	}
	if len(r.Replay.Blows) > 0 {
		for _, moment := range campaign.Moments(r) {
			b.Moments = append(b.Moments, moment.Text)
		}
	}
	return b
}

func sideOf(s *view.Side, result *view.Result) side {
	out := side{Name: s.Name, Realm: s.Realm, Faction: s.Faction, Points: s.Points()}
	if s.Commander != nil {
		out.Leaders = append(out.Leaders, leader{s.Commander.ID, s.Commander.Name, fateOf(s.Commander.ID, result)})
	}
	for i := range s.Nobles {
		out.Leaders = append(out.Leaders, leader{s.Nobles[i].ID, s.Nobles[i].Name, fateOf(s.Nobles[i].ID, result)})
	}
	for i := range s.Units {
		u := &s.Units[i]
		out.Units = append(out.Units, unit{u.ID, u.Name, u.Profile.Name, u.Profile.Points, stateOf(u.ID, result)})
	}
	return out
}

func fateOf(id view.CharacterID, result *view.Result) view.Fate {
	for _, c := range result.Characters {
		if c.ID == id {
			return c.Fate
		}
	}
	return view.Unhurt
}

func stateOf(id view.UnitID, result *view.Result) view.UnitState {
	for _, u := range result.Units {
		if u.ID == id {
			return u.State
		}
	}
	return view.Fresh
}
