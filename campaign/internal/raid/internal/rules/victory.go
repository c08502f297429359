package rules

import (
	"triban/campaign/view"
	"triban/data"
)

// MostSides is how many may take part in a raid.
const MostSides = 4

// LastRound is the round after which the raid is scored. With no limit, each figure that falls puts it off.
func (b *Battle) LastRound() int {
	if b.Rounds > 0 {
		return b.Rounds
	}
	return min(b.Blood+b.Rules.Lull, data.MostRaidRounds)
}

// Held counts a side's settlements.
func (b *Battle) Held(side int) int {
	held := 0
	for i := range b.Settlements {
		if b.Settlements[i].Holder == side {
			held++
		}
	}
	return held
}

// Score is a side's gold, and the worth of its settlements.
func (b *Battle) Score(side int) int { return b.Sides[side].Gold + b.Held(side)*b.Rules.Settlement }

func (b *Battle) scores() (scores [MostSides]int) {
	for side := range b.Sides {
		scores[side] = b.Score(side)
	}
	return scores
}

// leader gives the side still in that has the best score, or view.NoSide if it is shared.
func (b *Battle) leader() int {
	leader, most := view.NoSide, -1
	for side := range b.Sides {
		switch score := b.Score(side); {
		case b.Sides[side].Out:
		case score > most:
			leader, most = side, score
		case score == most:
			leader = view.NoSide
		}
	}
	return leader
}

// judge ends the raid if it has been won, and reports whether it is over. If it goes on, beaten bands leave.
func (b *Battle) judge() bool {
	if b.Phase == view.OverPhase {
		return true
	}
	left := 0
	for side := range b.Sides {
		if b.Sides[side].Out {
			continue
		}
		if left++; b.Held(side) == len(b.Settlements) {
			b.end(side)
			return true
		}
	}
	if left <= 1 {
		b.end(b.leader())
		return true
	}
	for side := range b.Sides {
		if b.Sides[side].Out && b.Strength(side) > 0 {
			b.scatter(side)
		}
	}
	return false
}

func (b *Battle) end(winner int) {
	b.Phase, b.Winner = view.OverPhase, view.WinnerOf(winner)
	b.Drive, b.Counter, b.Thrown = Activation{}, Counter{}, 0
	b.record(view.Blow{Rule: view.RaidStakesRule, Outcome: string(b.Winner), Side: max(winner, 0)})
}

// scatter takes a beaten band off the ground.
func (b *Battle) scatter(side int) {
	for _, f := range b.present {
		if f.Side != side || f.Captor != 0 || f.At == 0 {
			continue
		}
		where, rider := f.At, b.Rider(f)
		if b.remove(f); rider != nil && rider.Aboard != 0 {
			b.remove(rider)
			rider = nil
		}
		b.release(f, rider, where)
	}
	b.record(view.Blow{Rule: view.RaidStakesRule, Outcome: "out", Side: side})
	b.settle()
}

// throwForFate says what has become of a fallen captain (raid.stakes).
func (b *Battle) throwForFate(captain *Figure) {
	roll, throws := b.d6(view.RaidStakesRule, captain.Piece, 0, 0)
	fate := view.Unhurt
	switch {
	case roll <= b.Rules.Killed:
		fate = view.Killed
	case roll <= b.Rules.Taken:
		fate = view.Captured
	case roll <= b.Rules.Wounded:
		fate = view.Wounded
	}
	b.loseCaptain(captain, fate, throws)
}

func (b *Battle) loseCaptain(captain *Figure, fate view.Fate, throws []view.Throw) {
	captain.Fate, b.Sides[captain.Side].Out = fate, true
	b.record(view.Blow{Rule: view.RaidStakesRule, Outcome: string(fate), Piece: captain.Piece, Fate: fate, Throws: throws})
}
