// Package raidfield is the screen on which a raid is commanded, watched or seen again.
package raidfield

import (
	"cmp"
	"slices"

	"triban/campaign/view"
	"triban/tui/internal/fray"
	"triban/tui/internal/livery"
	"triban/tui/internal/squares"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// A mode is what the player is doing: giving an order, following the blows, or reading the result.
type mode interface {
	keys() []ui.Key
	// mark draws on the board, and gives the piece to pick out.
	mark(*squares.Picture) view.PieceID
	// strip gives the words below the board, and panel the blocks beside it, each with the most needed first.
	strip() []text.Line
	panel(width int) []fray.Block
	point(at view.Square, drag bool)
}

type screen struct {
	fray.Battle
	// cast is the latest, which has every piece that a blow can name.
	cast view.Board
	mode mode
	// firing shows the studied piece's lines of fire in place of its reach.
	firing bool

	camera squares.Camera
	lens   squares.Lens
	// zoomed is true once the player has set the zoom, and sights are the squares that the view follows.
	zoomed bool
	sights []view.Square
	// logged is true if the foot has room for the latest blows.
	logged bool
}

// Open shows a raid in progress.
func Open(app *ui.App, source fray.Source, now fray.Position) {
	s := &screen{}
	s.Open(app, s, source, now)
	if s.cast = s.Board; s.Watching() {
		s.Follow(len(s.Lines), len(s.Lines)).Play()
	} else {
		s.Decide()
	}
}

// Replay shows a finished raid again, from after so many blows.
func Replay(app *ui.App, record view.BattleRecord, blows int) {
	s := &screen{cast: record.BoardAfter(len(record.Replay.Blows))}
	s.Replay(app, s, record, blows)
}

// Attend takes up each new position, with any pieces that it brings.
func (s *screen) Attend() {
	was, seen := s.Fight, len(s.Lines)
	if s.Battle.Attend(); s.Fight != was || len(s.Lines) != seen {
		s.cast = s.Fight.Board()
	}
}

func (s *screen) TurnToEnd()               { s.mode = ending{s} }
func (s *screen) Heeded() bool             { return true }
func (s *screen) LookAt(piece *view.Piece) { s.keepInSight(piece.Stance.At) }

// Showing plays the blows of another side's turn, and sums up a throw of the dice.
func (s *screen) Showing(seen int, _ *view.Board) fray.Showing {
	switch {
	case fray.OpensTurn(&s.Record, seen) || s.TurnStart(len(s.Lines)) > seen:
		return fray.Played
	case slices.ContainsFunc(s.Lines[seen:], func(l view.BattleLine) bool { return len(l.Rolls) > 0 }):
		return fray.Summed
	}
	return fray.Unshown
}

// studyOrBlank is the study of the piece in the panel, or a blank one.
func (s *screen) studyOrBlank() *view.Study { return cmp.Or(s.Study, &view.Study{}) }

func swatch(side int) text.Span { return livery.Swatch(view.SquareGrid, side) }

// known is the raid's part of a study, which is blank if there is none.
func known(study *view.Study) *view.RaidStudy {
	if study == nil || study.Raid == nil {
		return &view.RaidStudy{}
	}
	return study.Raid
}

// standing lists the wanted pieces that are on the board.
func (s *screen) standing(wanted func(*view.Piece) bool) []view.PieceID {
	var ids []view.PieceID
	for i := range s.Board.Pieces {
		if piece := &s.Board.Pieces[i]; piece.Stance.At != 0 && wanted(piece) {
			ids = append(ids, piece.ID)
		}
	}
	return ids
}

// place is where a piece is, or 0.
func (s *screen) place(id view.PieceID) view.Square {
	if piece := s.Board.Piece(id); piece != nil {
		return piece.Stance.At
	}
	return 0
}

// figureAt is the piece on a square, or 0.
func (s *screen) figureAt(square view.Square) view.PieceID {
	if piece := squares.FigureAt(&s.Board, square); piece != nil {
		return piece.ID
	}
	return 0
}

// keepInSight keeps some squares in sight, and the last of them above all.
func (s *screen) keepInSight(wanted ...view.Square) { s.sights = wanted }

func (s *screen) Explain() string {
	return "Each side in turn gains gold, draws a card, buys, and takes its actions. " + s.Board.Aim +
		" Click a figure of yours to take it, and then a square or an enemy; a second click gives the order."
}
