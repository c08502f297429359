package story

import (
	"cmp"
	"slices"

	"triban/campaign/internal/chronicle/internal/phrase"
	"triban/campaign/view"
)

// An Action is a battle's record, with its turning points in place of its replay.
type Action struct {
	setup   view.Setup
	result  view.Result
	moments []view.Moment
	// spells gives the lore card last cast before each moment, and scenes who was in each of a raid.
	spells []string
	scenes []scene
}

// ActionOf keeps what history needs of a record.
func ActionOf(record *view.BattleRecord, moments []view.Moment) *Action {
	a := &Action{setup: record.Setup, result: record.Result, moments: moments}
	// A decoder's lists have room to spare, which a long history's thousands of battles cannot afford.
	a.setup.Sides, a.result.Units, a.result.Characters = slices.Clone(a.setup.Sides), slices.Clone(a.result.Units), slices.Clone(a.result.Characters)
	for i := range a.setup.Sides {
		a.setup.Sides[i].Units = slices.Clone(a.setup.Sides[i].Units)
	}
	if record.Setup.Raid != nil && len(a.moments) > 0 {
		a.scenes = scenesOf(record, a.moments)
	}
	a.spells = make([]string, len(a.moments))
	for i, m := range a.moments {
		for _, blow := range record.Replay.Blows[:m.Blow] {
			if blow.Outcome == "cast" {
				a.spells[i] = blow.Card
			}
		}
	}
	return a
}

func (t *teller) actionOf(e *view.Event) *Action {
	action, err := t.Action(e.Battle)
	t.err = cmp.Or(t.err, err)
	return action
}

// factionOf is a noble's own faction in a battle, where he may lead the host of an ally.
func (a *Action) factionOf(id view.CharacterID, host view.FactionID) view.FactionID {
	for _, side := range a.setup.Sides {
		if at := slices.IndexFunc(side.Nobles, func(n view.Noble) bool { return n.ID == id }); at >= 0 {
			return side.Nobles[at].Faction
		}
	}
	return host
}

// veteran reports whether the unit of a moment were veterans.
func (a *Action) veteran(m view.Moment) bool {
	return slices.ContainsFunc(a.setup.Sides[m.Side].Units, func(u view.Unit) bool { return u.ID == m.UnitID && u.Veteran })
}

// lasting reports whether a unit outlasts its battle, and so has a page. Militia and nobles' retinues do not.
func lasting(side *view.Side, u *view.Unit) bool {
	return side.Faction == 0 && u.ID != 0 && u.Service != view.Militia
}

func unitLink(side *view.Side, u *view.Unit) string {
	if lasting(side, u) {
		return phrase.Link(u.ID, u.Name)
	}
	return u.Name
}

// piece is "the Varn Spears", or a commander's bare name, for what a battle's own record calls one of a side.
func (t *teller) piece(a *Action, of int, name string) (_ string, commander bool) {
	if name == "" || of < 0 || of >= len(a.setup.Sides) {
		return "", false
	}
	side := &a.setup.Sides[of]
	if side.Commander != nil && side.Commander.Name == name {
		return t.person(side.Commander.ID).name, true
	}
	called := func(u view.Unit) bool { return u.Name == name }
	if at := slices.IndexFunc(side.Units, called); at >= 0 && !slices.ContainsFunc(side.Units[at+1:], called) {
		name = unitLink(side, &side.Units[at])
	}
	return "the " + name, false
}

func (a *Action) stateOf(id view.UnitID) view.UnitState {
	if at := slices.IndexFunc(a.result.Units, func(line view.UnitResult) bool { return line.ID == id }); at >= 0 {
		return a.result.Units[at].State
	}
	return ""
}
