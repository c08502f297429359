package fray

import (
	"triban/campaign/view"
	"triban/tui/internal/livery"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// Examine puts a piece in the panel.
func (b *Battle) Examine(id view.PieceID) {
	if b.Studied, b.Study = id, nil; id == 0 || !b.Live() {
		return
	}
	if study, ok := b.Fight.Study(id); ok {
		b.Study = &study
	}
}

// examineNext moves the panel through the pieces on the board.
func (b *Battle) examineNext(step int, wanted func(*view.Piece) bool) {
	if id := b.Next(b.Studied, step, func(p *view.Piece) bool { return b.stands(p) && wanted(p) }); id != 0 {
		b.Examine(id)
		b.stage.LookAt(b.Board.Piece(id))
	}
}

func (b *Battle) stands(p *view.Piece) bool {
	if b.raid() {
		return p.Stance.At != 0
	}
	return p.Presence == view.OnBoard
}

// Next gives the first wanted piece after or before another, or 0. From 0 it gives the first or the last.
func (b *Battle) Next(from view.PieceID, step int, wanted func(*view.Piece) bool) view.PieceID {
	at := max(int(from)-1, -max(step, 0))
	for range b.Board.Pieces {
		if at = ui.Turn(at, step, len(b.Board.Pieces)); wanted(&b.Board.Pieces[at]) {
			return b.Board.Pieces[at].ID
		}
	}
	return 0
}

// After gives the item a step on from a place in a ring. From -1 it gives the first or the last.
func After[T any](ring []T, at, step int) T {
	return ring[ui.Turn(max(at, -max(step, 0)), step, len(ring))]
}

// Badge is a piece's tag in its side's colour, and Swatch a side's sign.
func (b *Battle) Badge(id view.PieceID) text.Span { return livery.Badge(&b.Board, id) }
func (b *Battle) Swatch(side int) text.Span       { return livery.Swatch(b.Board.Grid, side) }
