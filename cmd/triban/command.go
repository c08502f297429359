package main

import (
	"triban/campaign/view"
	"triban/tui"
)

// command puts a battle file on screen, with the chosen sides in the player's hands.
func (s *session) command(path string, plan fightPlan, generals []view.General) error {
	attacker, defender := generals[0], generals[1]
	seats, known := map[string][2]view.General{
		"": {"", defender}, "attacker": {"", defender}, "defender": {attacker, ""}, "both": {}, "none": {attacker, defender},
	}[plan.side]
	switch {
	case !plan.play:
		return misuse("--side is for a battle on screen. Add --play, or leave it out.")
	case !known:
		return misusef("%q is not a side: give attacker, defender, both or none.", plan.side)
	case s.json:
		return misuse("--play and --json do not go together. Give one of them.")
	}
	return tui.Fight(path, plan.seed, seats)
}
