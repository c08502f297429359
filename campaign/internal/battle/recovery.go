package battle

import (
	"triban/campaign/view"
	"triban/data"
)

// Won is 1 for the side that won, -1 for the side that lost, and 0 after a draw.
func Won(winner view.Winner, side int) int {
	switch {
	case winner == view.Drawn:
		return 0
	case (winner == view.AttackerWon) == (side == 0):
		return 1
	}
	return -1
}

// Recovery is the score on which a side's routed unit comes back (battle.recovery).
func Recovery(rules *data.Rules, objective view.Objective, winner view.Winner, side int) int {
	need := [...]int{rules.Battle.RecoverLoser, rules.Battle.RecoverDraw, rules.Battle.RecoverWinner}[Won(winner, side)+1]
	if objective == view.Plunder {
		return max(need-rules.Raid.RallyBonus, 1)
	}
	return need
}
