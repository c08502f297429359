package view

import "slices"

// BoardAfter gives the board after the first n blows of the battle.
func (r BattleRecord) BoardAfter(n int) Board {
	board := r.Replay.Start
	board.Features, board.Zones = slices.Clone(board.Features), slices.Clone(board.Zones)
	board.Sides, board.Pieces = slices.Clone(board.Sides), slices.Clone(board.Pieces)
	for i, unit := range r.Setup.Muster() {
		if i < len(board.Pieces) {
			board.Pieces[i].Profile = unit.Profile
		}
	}
	for _, blow := range r.Replay.Blows[:min(max(n, 0), len(r.Replay.Blows))] {
		board.Show(blow)
	}
	return board
}

// Show changes the board as a blow did.
func (b *Board) Show(blow Blow) {
	if blow.Turn != nil {
		b.open(*blow.Turn)
	}
	for side := range min(len(blow.Score), len(b.Sides)) {
		b.Sides[side].Score = blow.Score[side]
	}
	b.Current = blow.Piece
	if b.Grid == SquareGrid {
		b.showRaid(blow)
		return
	}
	if b.Grid == HexGrid {
		b.showLore(blow)
	}
	if piece := b.Piece(blow.Piece); piece != nil {
		piece.show(blow)
	}
	if target := b.Piece(blow.Target); target != nil && blow.Damage > 0 {
		target.Damage += blow.Damage
		target.Disordered = target.Disordered || blow.Rule == MeleeRule
	}
	b.showGround(blow)
}

// open begins a phase. Wavering and disorder end with a side's turn.
func (b *Board) open(turn BattleTurn) {
	if b.Round > 0 && (turn.Round != b.Round || turn.Side != b.Active) {
		for i := range b.Pieces {
			if piece := &b.Pieces[i]; piece.Side == b.Active {
				piece.Wavering, piece.Disordered = false, false
			}
		}
	}
	b.Round, b.Active, b.Phase = turn.Round, turn.Side, turn.Phase
	if b.Grid != SquareGrid {
		b.Rounds = max(b.Rounds, b.Round)
	}
}

func (b *Board) showGround(blow Blow) {
	switch {
	case blow.Rule == VictoryRule:
		b.Phase, b.Winner = OverPhase, Winner(blow.Outcome)
	case blow.Outcome == "breached" && blow.Feature >= 1 && blow.Feature <= len(b.Features):
		b.Features[blow.Feature-1].Breached = true
	case blow.Rule == PrizeRule:
		for i := range b.Zones {
			if b.Zones[i].Prize > 0 {
				b.Zones[i].Side = slices.Index([]Winner{AttackerWon, DefenderWon}, Winner(blow.Outcome))
			}
		}
	}
}

func (p *Piece) show(blow Blow) {
	if blow.To != nil {
		p.Pose, p.Presence = *blow.To, OnBoard
	}
	p.Damage += min(blow.Damage, 0)
	switch blow.Rule {
	case ChargeRule:
		p.Charging = blow.Target
	case MeleeRule:
		p.Charging = 0
	case NerveRule, HeadstrongRule:
		p.Wavering = blow.Outcome == "wavering"
		if blow.Outcome == "routed" {
			p.Presence, p.Disordered = Removed, false
		}
	}
}

// showLore comes before the piece itself moves, so that its riders can be found.
func (b *Board) showLore(blow Blow) {
	for _, camp := range blow.Camps {
		if camp.Side >= 0 && camp.Side < len(b.Sides) {
			b.Sides[camp.Side].Camp = camp
		}
	}
	if blow.Rule == LoreVictoryRule && blow.Piece == 0 {
		b.Phase, b.Winner = OverPhase, Winner(blow.Outcome)
	}
	piece := b.Piece(blow.Piece)
	if piece == nil {
		return
	}
	if blow.To != nil {
		for _, rider := range b.Riders(piece.ID) {
			b.Piece(rider).Pose = *blow.To
		}
	}
	if blow.Gone {
		piece.Presence = Removed
	}
	if blow.Fate != "" {
		piece.Fate = blow.Fate
	}
}

func (b *Board) showRaid(blow Blow) {
	if winner := Winner(blow.Outcome); blow.Rule == RaidStakesRule && (winner == Drawn || winner.Side() >= 0) {
		b.Phase, b.Winner = OverPhase, winner
	}
	if blow.Raid == nil {
		return
	}
	b.Pieces = append(slices.Clip(b.Pieces), blow.Raid.Enters...)
	for _, stance := range blow.Raid.Stances {
		if piece := b.Piece(stance.Piece); piece != nil {
			piece.Stand(stance)
		}
	}
	if piece := b.Piece(blow.Piece); piece != nil && blow.Fate != "" {
		piece.Fate = blow.Fate
	}
	for _, band := range blow.Raid.Bands {
		if band.Side >= 0 && band.Side < len(b.Sides) {
			b.Sides[band.Side].Band = band
		}
	}
	for _, s := range blow.Raid.Settlements {
		b.Raid.Settlements = withNumbered(b.Raid.Settlements, s.Number, s)
	}
	for _, r := range blow.Raid.Rarities {
		b.Raid.Rarities = withNumbered(b.Raid.Rarities, r.Number, r)
	}
}

// withNumbered puts an item in a copy of a list, since boards share their lists.
func withNumbered[Item any](list []Item, number int, item Item) []Item {
	if number < 1 || number > len(list)+1 {
		return list
	}
	return slices.Concat(list[:number-1], []Item{item}, list[min(number, len(list)):])
}
