package raid

import (
	"fmt"
	"slices"

	"triban/campaign/internal/battle"
	"triban/campaign/view"
)

// BareBoard gives the board as it was before anyone came.
func (f *fight) BareBoard() view.Board {
	b := f.Battle
	board := view.Board{
		Width: view.Length(len(b.Ground[0])) * view.Inch, Depth: view.Length(len(b.Ground)) * view.Inch, Grid: view.SquareGrid,
		Objective: view.Plunder, Rounds: b.Rounds, Phase: view.DeployPhase, Aim: "Bring down or take the enemy's captain, or hold every settlement.",
		Raid: view.RaidBoard{Options: slices.Clone(b.Options), Underground: b.Underground, Ground: slices.Clone(b.Ground), Settlements: slices.Clone(f.Towns)},
	}
	if b.Rounds > 0 {
		board.Aim += fmt.Sprintf(" After round %d the most gold wins, with %d for each settlement.", b.Rounds, b.Rules.Settlement)
	}
	for i, seat := range f.Seats {
		board.Sides = append(board.Sides, view.BoardSide{Name: seat.Name, Points: f.Points[i], Band: view.Band{Side: i, People: b.Sides[i].People}})
	}
	return board
}

// Board shows no hand, so that anyone may see it.
func (f *fight) Board() view.Board {
	b, board := f.Battle, f.BareBoard()
	board.Round, board.Phase, board.Active, board.Winner = b.Round, b.Phase, b.Active, b.Winner
	board.Raid.Settlements, board.Raid.Rarities = slices.Clone(b.Settlements), slices.Clone(b.Rarities)
	if figure := f.current(); figure != nil {
		board.Current = figure.Piece
	}
	for i := range board.Sides {
		board.Sides[i].Score, board.Sides[i].Band = b.Score(i), b.Sides[i].Band
	}
	for _, figure := range b.Figures {
		piece := figure.Shown()
		piece.Waiting = b.Ready(figure) == ""
		board.Pieces = append(board.Pieces, piece)
	}
	return board
}

// Hand gives the cards of the side that must decide.
func (f *fight) Hand() []view.HandCard {
	b := f.Battle
	_, side := b.Asks()
	var hand []view.HandCard
	for _, c := range slices.Sorted(slices.Values(b.Sides[side].Hand)) {
		card := b.Card(c)
		hand = append(hand, view.HandCard{ID: f.cardID(c), Name: card.Name, Text: CardText(card), Flavour: card.Flavour, Barred: battle.Sentence(b.Playable(c))})
	}
	return hand
}
