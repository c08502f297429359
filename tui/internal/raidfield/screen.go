// Package raidfield is the screen on which a raid is commanded, watched or seen again.
package raidfield

import (
	"slices"

	"triban/campaign/view"
	"triban/tui/internal/fray"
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
	panel(width int) []block
	point(at view.Square, drag bool)
}

type screen struct {
	fray.Battle
	// board is the one shown, which is not the latest while blows are being followed.
	board view.Board
	// cast is the latest, which has every piece that a blow can name.
	cast view.Board
	mode mode
	// studied is the piece in the panel. Only a raid as it now stands gives it a study.
	studied view.PieceID
	study   view.Study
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
	s := &screen{Battle: fray.Battle{App: app, Source: source}}
	s.take(now)
	app.Push(s)
	if s.Watching() {
		s.follow(len(s.Lines), len(s.Lines)).Play()
	} else {
		s.Decide()
	}
}

// Replay shows a finished raid again, from after so many blows.
func Replay(app *ui.App, record view.BattleRecord, blows int) {
	s := &screen{Battle: fray.Past(app, record), cast: record.BoardAfter(len(record.Replay.Blows))}
	app.Push(s)
	if blows >= len(s.Lines) || blows == 0 {
		blows = s.Deployed()
	}
	s.follow(0, blows).Play()
}

func (s *screen) take(now fray.Position) {
	s.Take(now)
	s.board = now.Fight.Board()
	s.cast = s.board
}

func (s *screen) Attend() {
	if s.Source != nil {
		s.Source.Attend(s.show)
	}
}

// show moves on to a new position, by way of the blows that led to it if there is more to them than the order given.
func (s *screen) show(now fray.Position) {
	seen, watched := len(s.Lines), s.Watching()
	old, following := s.mode.(*reel)
	s.take(now)
	switch news := s.Lines[min(seen, len(s.Lines)):]; {
	case watched && following && !s.Commanding() && len(s.Lines) >= seen:
		old.Extend()
	case slices.ContainsFunc(news, opensTurn):
		s.follow(seen, seen).Play()
	case slices.ContainsFunc(news, func(l view.BattleLine) bool { return len(l.Rolls) > 0 }):
		s.follow(seen, len(s.Lines)+1)
	default:
		s.Decide()
	}
}

// Decide turns to the raid as it now stands.
func (s *screen) Decide() {
	s.board = s.Fight.Board()
	switch {
	case s.Commanding():
		s.command()
	case s.Watching() || s.Reported():
		s.follow(len(s.Lines), len(s.Lines))
	default:
		s.mode = ending{s}
		s.examine(0)
	}
}

// examine puts a piece in the panel.
func (s *screen) examine(id view.PieceID) {
	s.studied, s.study = id, view.Study{}
	if r, following := s.mode.(*reel); id != 0 && s.Fight != nil && (!following || r.Ended()) {
		s.study, _ = s.Fight.Study(id)
	}
}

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
	for i := range s.board.Pieces {
		if piece := &s.board.Pieces[i]; piece.Stance.At != 0 && wanted(piece) {
			ids = append(ids, piece.ID)
		}
	}
	return ids
}

// examineNext moves the panel through the pieces on the board.
func (s *screen) examineNext(step int, wanted func(*view.Piece) bool) {
	if ids := s.standing(wanted); len(ids) > 0 {
		s.examine(fray.After(ids, slices.Index(ids, s.studied), step))
		s.lookAt(s.place(s.studied))
	}
}

// place is where a piece is, or 0.
func (s *screen) place(id view.PieceID) view.Square {
	if piece := s.board.Piece(id); piece != nil {
		return piece.Stance.At
	}
	return 0
}

// figureAt is the piece on a square, or 0.
func (s *screen) figureAt(square view.Square) view.PieceID {
	if piece := squares.FigureAt(&s.board, square); piece != nil {
		return piece.ID
	}
	return 0
}

// lookAt keeps some squares in sight, and the last of them above all.
func (s *screen) lookAt(wanted ...view.Square) { s.sights = wanted }

func (s *screen) badge(id view.PieceID) text.Span { return squares.Badge(&s.board, id) }

func (s *screen) Explain() string {
	return "Each side in turn gains gold, draws a card, buys, and takes its actions. " + s.board.Aim +
		" Click a figure of yours to take it, and then a square or an enemy; a second click gives the order."
}
