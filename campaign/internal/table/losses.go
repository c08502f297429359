package table

import (
	"fmt"
	"slices"

	"triban/campaign/internal/words"
	"triban/campaign/view"
)

// Verdict says who won.
func Verdict(setup view.Setup, winner view.Winner) string {
	switch winner {
	case view.AttackerWon:
		return "Victory for " + inSentence(setup.Sides[0].Name) + "."
	case view.DefenderWon:
		return "Victory for " + setup.Sides[1].Name + "."
	}
	return "A draw, so the attack has failed."
}

// Losses says what a side has lost for good, and which of its routed units rally.
// Gone has an entry for every unit that outlasts a battle, which is true if it did not.
func Losses(side view.Side, result view.Result, gone map[view.UnitID]bool) string {
	var lost, rallied []string
	fled := 0
	for _, unit := range side.Units {
		at := slices.IndexFunc(result.Units, func(line view.UnitResult) bool { return line.ID == unit.ID })
		isGone, lasting := gone[unit.ID]
		switch state := result.Units[at].State; {
		case isGone:
			lost = append(lost, unit.Name)
		case lasting && state == view.Routed:
			rallied = append(rallied, unit.Name)
		case state == view.Routed || state == view.Destroyed:
			fled++
		}
	}
	if side.Realm == 0 {
		return fmt.Sprintf("%s: %s broken.", side.Name, words.Count(fled, "unit"))
	}
	said := side.Name + " loses no unit for good."
	if len(lost) > 0 {
		said = fmt.Sprintf("%s loses %s: %s.", side.Name, words.Count(len(lost), "unit"), words.List(lost))
	}
	if len(rallied) > 0 {
		said += " Routed, but rallied: " + words.List(rallied) + "."
	}
	if fled > 0 {
		said += fmt.Sprintf(" Broken, but raised only for the day: %s.", words.Count(fled, "unit"))
	}
	return said + befell(side, result)
}

// befell tells of each of a side's leaders who was harmed.
func befell(side view.Side, result view.Result) (said string) {
	for _, line := range result.Characters {
		for _, p := range people(side) {
			if p.id == line.ID && line.Fate != view.Unhurt {
				said += fmt.Sprintf(" %s is %s.", p.name, line.Fate)
			}
		}
	}
	return said
}

// Casualties says what a lore battle's result has cost a side, before the pursuit.
func Casualties(side view.Side, result view.Result, won bool) string {
	broken := 0
	for _, line := range result.Units {
		if (line.State == view.Routed || line.State == view.Destroyed) && slices.ContainsFunc(side.Units, func(u view.Unit) bool { return u.ID == line.ID }) {
			broken++
		}
	}
	said := fmt.Sprintf("%s: %s broken, and none lost for good.", side.Name, words.Count(broken, "unit"))
	for _, fate := range []view.Fate{view.Killed, view.Captured} {
		var names []string
		for _, p := range people(side) {
			if slices.Contains(result.Characters, view.CharacterResult{ID: p.id, Fate: fate}) {
				names = append(names, p.name)
			}
		}
		if lead := words.Capital(string(fate)); names != nil {
			if won && fate == view.Captured {
				lead += ", but set free by the victory"
			}
			said += " " + lead + ": " + words.List(names) + "."
		}
	}
	return said
}

// Spoils says what each side of a raid ended with.
func Spoils(setup view.Setup, side int, result view.Result) string {
	s := setup.Sides[side]
	said := s.Name + " loses no unit."
	if r := result.Raid; r != nil {
		said = fmt.Sprintf("%s ends with %d gold and %s.", s.Name, r.Gold[side], words.Count(r.Settlements[side], "settlement"))
	}
	return said + befell(s, result)
}
