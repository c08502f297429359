package main

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"triban/campaign/view"
	"triban/tui"
)

// fightOnScreen opens a battle file on screen, with the player in the seats that --side names.
func (s *session) fightOnScreen(path string, plan fightPlan, generals []view.General) error {
	seats, known := seat(plan.side, generals)
	switch {
	case !plan.play:
		return misuse("--side is for a battle on screen. Add --play, or leave it out.")
	case !known && len(generals) > 2:
		return misusef("%q is not a side: give numbers from 1 to %d, such as 1,3; or all, or none.", plan.side, len(generals))
	case !known:
		return misusef("%q is not a side: give attacker, defender, both or none.", plan.side)
	case s.json:
		return misuse("--play and --json do not go together. Give one of them.")
	}
	return tui.Fight(path, plan.seed, seats)
}

// seat gives each side its general, or "" if the player has named it.
func seat(named string, generals []view.General) (seats []view.General, known bool) {
	seats, sides := slices.Clone(generals), len(generals)
	switch named {
	case "none":
		return seats, true
	case "both", "all":
		return make([]view.General, sides), named == "all" || sides == 2
	}
	for word := range strings.SplitSeq(cmp.Or(named, "1"), ",") {
		number, _ := strconv.Atoi(strings.TrimSpace(word))
		if number = cmp.Or(number, map[string]int{"attacker": 1, "defender": 2}[word]); number < 1 || number > sides {
			return nil, false
		}
		seats[number-1] = ""
	}
	return seats, true
}
