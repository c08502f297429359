package rules

import (
	"fmt"
	"slices"
	"strings"

	"triban/campaign/internal/orders"
	"triban/campaign/internal/state"
	"triban/campaign/internal/words"
	"triban/campaign/view"
)

func (s showing) realm(r *state.Realm) view.Realm {
	shown := view.Realm{ID: r.ID, Name: r.Name, Title: r.Title(), Rank: r.Rank(), Base: s.Base(r.ID), Capital: r.Capital(), Kingdoms: [][]view.TribanID{},
		Size: r.Size(), Strength: s.strength(r), Wealth: wealth(r.Cards), Characters: []view.Character{}, Seat: s.engine.Seat(r.ID), Colour: r.Colour, CrownWar: r.War != nil}
	if r.Rank() != view.Lone {
		for _, land := range r.Lands {
			shown.Kingdoms = append(shown.Kingdoms, slices.Clone(land.Tribans))
			shown.KingdomNames, shown.KingdomCapitals = append(shown.KingdomNames, land.Name), append(shown.KingdomCapitals, land.Capital)
		}
	}
	if s.SeesBank(r.ID) {
		shown.TradeCards = new(r.Cards)
	}
	if r.Federation != 0 {
		shown.Federation = new(r.Federation)
	}
	if s.Safe(r.ID) {
		shown.SafeUntil = r.SafeUntil
	}
	for _, c := range r.Characters {
		shown.Characters = append(shown.Characters, s.character(c))
	}
	if s.Own(r.ID) {
		s.counsel(r, &shown)
	}
	return shown
}

// strength counts a realm's units at home, and in those of its armies that are seen there.
func (s showing) strength(r *state.Realm) int {
	units := 0
	for _, id := range r.Tribans() {
		units += s.Garrison(id)
	}
	for _, c := range s.engine.Realm(r.ID).Characters {
		if c.Camp != 0 && s.Sees(c.Camp) {
			units += len(s.engine.ArmyOf(c).Units)
		}
	}
	return units
}

func wealth(cards int) string {
	switch {
	case cards < 3:
		return "poor"
	case cards < 8:
		return "modest"
	case cards < 23:
		return "rich"
	}
	return "very rich"
}

var aims = map[state.AimKind]string{
	state.Conquer: "To conquer %", state.Survive: "To survive the war with %", state.Befriend: "To win the friendship of %",
	state.Pacify: "To quiet its own land", state.Plunder: "To live by plunder", state.Prosper: "To grow rich",
}

func (s showing) counsel(r *state.Realm, shown *view.Realm) {
	if aim := r.Counsel.Aim; aim.Kind != "" && (aim.Realm == 0 || s.Stands(aim.Realm)) {
		shown.Aim = strings.Replace(aims[aim.Kind], "%", s.RealmName(aim.Realm), 1) + ". " + words.Why(&aim.Reason, s.engine)
	}
	shown.SiegeTrains, shown.Income = r.Counsel.Trains, state.Income(s, r, s.Triban)
	if len(s.engine.Stack) == 1 {
		shown.Declaring = s.engine.declares(r)
	}
	for i, c := range r.Characters {
		if c.Order != nil && c.Order.Kind == view.March {
			from := orders.Gather(s.engine.sight(r), c, c.Order, nil).At
			shown.Characters[i].Order.Path = s.MarchPath(r.ID, from, c.Order.Triban)
		}
	}
}

var memories = map[state.Deed]string{
	state.Raided: "%s raided us", state.Betrayed: "%s broke faith", state.Robbed: "%s took our land", state.Humbled: "%s made us pay",
	state.Outraged: "%s spurned a beaten people's homage",
	state.Incited:  "%s plotted against us", state.KinSlain: "%s slew one of ours in battle", state.Murdered: "%s killed a captive",
	state.Spared: "%s freed a captive", state.Succoured: "%s sent help",
}

func (s showing) character(c *state.Character) view.Character {
	shown := view.Character{ID: c.ID, Name: c.Name, Type: c.Type, Points: c.Points, Role: c.Role, Grade: s.Grade(c), Female: c.Female,
		Age: s.Age(c), House: c.House, Traits: slices.Clone(c.Traits), Absent: orders.Absent(s, c), Handed: slices.Contains(s.engine.Player.Handed, c.ID)}
	if c.Role == view.Ruler {
		shown.Ambition = c.Ambition
	}
	if o := c.Order; o != nil {
		shown.Order = &view.Order{Kind: o.Kind, Triban: o.Triban, Realm: o.Realm, Text: orders.Text(s, o), Why: words.Why(o.Reason, s.engine)}
	}
	for _, m := range c.Memories {
		if s.Stands(m.Realm) {
			shown.Memories = append(shown.Memories, fmt.Sprintf(memories[m.Deed]+" in %s", s.RealmName(m.Realm), s.Setting().Calendar().YearOf(m.Turn)))
		}
	}
	return shown
}
