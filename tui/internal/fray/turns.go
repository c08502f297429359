package fray

import "triban/campaign/view"

func (b *Battle) raid() bool { return b.Record.Replay.Start.Grid == view.SquareGrid }

// OpensTurn reports whether a blow of a battle is the first of a side's turn.
func OpensTurn(record *view.BattleRecord, index int) bool {
	switch blow := &record.Replay.Blows[index]; record.Replay.Start.Grid {
	case view.SquareGrid:
		return blow.Rule == view.RaidTurnRule && blow.Outcome == "begun"
	case view.HexGrid:
		return blow.Turn != nil && blow.Turn.Phase == view.CommandPhase
	default:
		return blow.Turn != nil && blow.Turn.Phase == view.MovePhase
	}
}

// TurnFrom gives the blows that have been struck at the end of the side's turn after, or before, so many.
func TurnFrom(record *view.BattleRecord, shown, step int) int {
	all := len(record.Replay.Blows)
	at := min(max(shown+step, 0), all)
	for at > 0 && at < all && !OpensTurn(record, at) {
		at += step
	}
	return at
}

// Deployed is the number of blows that setting up took.
func (b *Battle) Deployed() int {
	n := 0
	for n < len(b.Lines) && !OpensTurn(&b.Record, n) {
		n++
	}
	return n
}

// LastDeed is the last of the first n blows that was a piece's, or -1.
func (b *Battle) LastDeed(n int) int {
	for n--; n >= 0 && b.Lines[n].Unit == ""; {
		n--
	}
	return n
}

// TurnStart is where the side's turn began that holds the last deed of the first n blows or, in a raid, the last blow.
func (b *Battle) TurnStart(n int) int {
	if !b.raid() {
		n = b.LastDeed(n) + 1
	}
	return TurnFrom(&b.Record, n, -1)
}
