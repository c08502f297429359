package lore

import (
	"fmt"
	"slices"

	"triban/campaign/internal/lore/internal/rules"
	"triban/campaign/internal/words"
	"triban/campaign/view"
	"triban/data"
)

// features are what a field battle would call each kind of hex.
var features = [...]view.Feature{
	rules.Wood:  {Kind: data.Difficult, Height: 3},
	rules.Hill:  {Kind: data.Hill, Height: 1},
	rules.River: {Kind: data.Blocking},
	rules.Ford:  {Kind: data.Difficult},
}

// BareBoard gives the board as it was before deployment, without profiles.
func (f *fight) BareBoard() view.Board {
	b, first, last := f.Battle, view.Hex(1).Centre(), view.Hexes.Centre()
	board := view.Board{
		Width: first[0] + last[0], Depth: first[1] + last[1], Grid: view.HexGrid,
		Objective: view.Pitched, Rounds: b.Rules.Turns, Phase: view.DeployPhase,
		Aim: fmt.Sprintf("%s needs %s to win, and %s %d. Each unit destroyed is a flag, and so is each noble killed.",
			f.Seats[0].Name, words.Count(b.Sides[0].FlagsToWin, "flag"), f.Seats[1].Name, b.Sides[1].FlagsToWin),
	}
	for h, terrain := range b.Ground {
		if terrain != rules.Open {
			feature := features[terrain]
			feature.Name, feature.Outline = terrain.String(), view.Hex(h).Outline()
			board.Features = append(board.Features, feature)
		}
	}
	for side, seat := range f.Seats {
		camp := view.Camp{Side: side, FlagsToWin: b.Sides[side].FlagsToWin, Commands: b.Sides[side].HandSize}
		board.Sides = append(board.Sides, view.BoardSide{Name: seat.Name, Camp: camp})
	}
	for i, p := range b.Pieces {
		board.Sides[p.Side].Points += f.Roll[i].Profile.Points
		board.Pieces = append(board.Pieces, f.barePiece(p))
	}
	return board
}

func (f *fight) barePiece(p *rules.Piece) view.Piece {
	entry := &f.Roll[p.ID-1]
	piece := view.Piece{
		ID: p.ID, Side: p.Side, Name: entry.Name, Unit: entry.Unit, Character: entry.Character,
		Width: view.HexWidth * 3 / 4, Depth: view.HexWidth / 2,
		Kind: p.Kind, Colour: p.Colour, Arm: p.Arm, Figures: p.Figures, Chief: p.Chief,
	}
	if p.Kind != view.UnitPiece {
		piece.Width, piece.Depth = view.Inch, view.Inch
	}
	return piece
}

// Board shows neither hand, so that anyone may see it.
func (f *fight) Board() view.Board {
	b, board := f.Battle, f.BareBoard()
	board.Round, board.Phase, board.Active, board.Winner = b.Round, b.Phase, b.Active, b.Winner
	if p := f.current(); p != nil {
		board.Current = p.ID
	}
	for side := range board.Sides {
		board.Sides[side].Score, board.Sides[side].Camp = b.Sides[side].Flags, b.Camp(side)
	}
	for i, p := range b.Pieces {
		piece := &board.Pieces[i]
		piece.Profile, piece.Presence, piece.Damage, piece.Fate = f.Roll[i].Profile, p.Presence, p.Damage, p.Fate
		piece.Profile.Special = slices.Clone(piece.Profile.Special)
		piece.Waiting = b.Phase == view.CouncilPhase && p.Gifts.Towns && p.Gifts.Member == ""
		if p.At != 0 {
			piece.Pose = rules.Pose(p.Side, p.At)
		}
	}
	for _, p := range b.Waiting() {
		board.Pieces[p.ID-1].Waiting = true
	}
	return board
}
