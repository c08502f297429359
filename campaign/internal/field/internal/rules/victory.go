package rules

import (
	"slices"

	"triban/campaign/view"
)

// beaten reports whether a side has no troops left. A commander does not fight on alone.
func (b *Battle) beaten(side int) bool {
	return !slices.ContainsFunc(b.Units, func(u *Unit) bool {
		return u.Side == side && !u.Commander && u.Presence != view.Removed
	})
}

func (b *Battle) shareOfLarger(percent int) int {
	return (max(b.Sides[Attacker].Points, b.Sides[Defender].Points)*percent + 99) / 100
}

// Margin is the lead in score that wins.
func (b *Battle) Margin() int { return max(b.shareOfLarger(b.Rules.VictoryPercent), 1) }

// PrizeWorth is what the objective adds to its holder's score.
func (b *Battle) PrizeWorth() int {
	if b.Ground.Prize == nil {
		return 0
	}
	return b.shareOfLarger(b.Rules.PrizePercent)
}

// Scores gives what each side has routed and holds.
func (b *Battle) Scores() []int {
	scores := make([]int, 2)
	scores[b.Holder] = b.PrizeWorth()
	for _, u := range b.Units {
		if u.Presence == view.Removed {
			scores[1-u.Side] += u.Points
		}
	}
	return scores
}

// Standing gives the points that a side has on the table.
func (b *Battle) Standing(side int) int {
	points := 0
	for _, u := range b.live[side] {
		points += u.Points
	}
	return points
}

// atPrize gives the points that a side has in the prize.
func (b *Battle) atPrize(side int) int {
	points := 0
	for _, u := range b.live[side] {
		if u.Holds() && b.Ground.Prize.Box.Contains(u.Pose.At) {
			points += u.Points
		}
	}
	return points
}

// judgePrize sees who holds the objective as a turn ends (field.prize).
func (b *Battle) judgePrize() {
	prize := b.Ground.Prize
	if prize == nil {
		return
	}
	holder, there := Defender, b.atPrize(Attacker)
	if prize.Quota > 0 && there*100 >= prize.Quota*b.Sides[Attacker].Points || prize.Quota == 0 && there > b.atPrize(Defender) {
		holder = Attacker
	}
	if holder != b.Holder {
		b.Holder = holder
		b.record(view.Blow{Rule: view.PrizeRule, Outcome: string(view.WinnerOf(holder)), Score: b.Scores()})
	}
}

// finish applies field.victory.
func (b *Battle) finish() {
	b.Phase, b.Winner = view.OverPhase, b.judge()
	b.record(view.Blow{Rule: view.VictoryRule, Outcome: string(b.Winner), Score: b.Scores()})
}

func (b *Battle) judge() view.Winner {
	if b.beaten(Attacker) && b.beaten(Defender) {
		return view.Drawn
	}
	for side := range b.Sides {
		if b.beaten(side) {
			return view.WinnerOf(1 - side)
		}
	}
	for side := range b.Sides {
		if b.Standing(side) > 0 && b.Standing(side) >= b.Rules.Overwhelm*b.Standing(1-side) {
			return view.WinnerOf(side)
		}
	}
	scores := b.Scores()
	for side := range b.Sides {
		if scores[side]-scores[1-side] >= b.Margin() {
			return view.WinnerOf(side)
		}
	}
	return view.Drawn
}

// State gives how a unit ends the battle.
func (b *Battle) State(u *Unit) view.UnitState {
	switch {
	case u.Destroyed:
		return view.Destroyed
	case u.Presence == view.Removed:
		return view.Routed
	case u.Damage*100 >= u.Rout*b.Rules.BatteredPercent:
		return view.Battered
	}
	return view.Fresh
}
