// Package battlefield is the screen on which a battle is commanded, watched or
// seen again. It knows a battle by its board, its prompt and its blows,
// and hands a raid on to raidfield.
package battlefield

import (
	"slices"

	"triban/campaign/view"
	"triban/tui/internal/fray"
	"triban/tui/internal/raidfield"
	"triban/tui/internal/tabletop"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// A mode is what the player is doing: giving an order, following the blows, measuring, or reading the result.
type mode interface {
	keys() []ui.Key
	// mark draws on the board, and gives the piece to pick out.
	mark(*tabletop.Picture) view.PieceID
	// strip gives the words below the board, the most needed first.
	strip() []text.Line
	point(pointer)
}

type screen struct {
	fray.Battle
	// board is the one shown, which is not the latest while blows are being followed.
	board  view.Board
	camera tabletop.Camera
	lens   tabletop.Lens
	mode   mode
	tape   *tape
	// studied is the piece in the panel. Only a battle as it now stands gives it a study.
	studied view.PieceID
	study   *view.Study
	touched touch
	// framed is what the camera was last set for, and steady is true once the player has set it.
	framed framing
	steady bool
}

// Open shows a battle in progress, starting with whatever the enemy has just done.
func Open(app *ui.App, source fray.Source, now fray.Position) {
	if now.Fight.Board().Grid == view.SquareGrid {
		raidfield.Open(app, source, now)
		return
	}
	s := &screen{Battle: fray.Battle{App: app, Source: source}}
	s.take(now)
	app.Push(s)
	blows := len(s.Lines)
	last := s.lastDeed(blows)
	s.camera.Turned = s.Commanding() && s.decider() == 1
	switch {
	case s.Watching():
		s.follow(blows, blows).Play()
	case s.hexed() && last < s.Deployed():
		s.Decide()
	case s.Commanding() && last >= 0 && s.Lines[last].Side != s.board.Active+1 && s.Lines[last].Rule != view.DeployRule:
		from := s.turnStart(blows)
		s.follow(from, from).Play()
	default:
		s.Decide()
	}
}

// Replay shows a finished battle again, from after so many blows.
func Replay(app *ui.App, record view.BattleRecord, blows int) {
	if record.Replay.Start.Grid == view.SquareGrid {
		raidfield.Replay(app, record, blows)
		return
	}
	s := &screen{Battle: fray.Past(app, record)}
	app.Push(s)
	if blows >= len(s.Lines) {
		blows = s.Deployed()
	}
	s.follow(0, blows).Play()
}

func (s *screen) take(now fray.Position) {
	s.Take(now)
	s.board = now.Fight.Board()
}

// show moves on to a new position, by way of the blows that led to it if there is more to them than the order given.
func (s *screen) show(now fray.Position) {
	seen, watched, side := len(s.Lines), s.Watching(), s.decider()
	old, following := s.mode.(*reel)
	s.take(now)
	s.tape = nil
	switch {
	case watched && following && !s.Commanding() && len(s.Lines) >= seen:
		old.Extend()
	case s.hexed() && s.Commanding() && seen < len(s.Lines) && oneThrow(s.Lines[seen:]):
		s.follow(seen, len(s.Lines)+1)
	case seen < len(s.Lines) && (s.hexed() && s.stirring(seen, side) || !s.hexed() && eventful(s.Lines[seen:])):
		s.follow(seen, seen).Play()
	default:
		s.Decide()
	}
}

func eventful(lines []view.BattleLine) bool {
	deeds := slices.DeleteFunc(slices.Clone(lines), func(line view.BattleLine) bool {
		return line.Unit == "" || line.Rule == view.DeployRule || line.Rule == view.SpacingRule
	})
	return len(deeds) > 1 || len(deeds) == 1 && lines[0].Side != deeds[0].Side
}

// Decide turns to the battle as it now stands.
func (s *screen) Decide() {
	s.board = s.Fight.Board()
	switch {
	case s.Commanding() && s.hexed():
		s.playWith(s.board.Current)
	case s.Commanding():
		s.command(s.board.Current)
	case s.Watching() || s.Reported():
		s.follow(len(s.Lines), len(s.Lines))
	default:
		s.mode = ending{s}
		s.examine(0)
	}
}

// examine puts a piece in the panel.
func (s *screen) examine(id view.PieceID) {
	s.studied, s.study = id, nil
	if r, following := s.mode.(*reel); id == 0 || s.Fight == nil || following && !r.Ended() {
		return
	}
	if study, ok := s.Fight.Study(id); ok {
		s.study = &study
	}
}

// examineNext moves the panel through the pieces on the board.
func (s *screen) examineNext(step int, wanted func(*view.Piece) bool) {
	if id := s.next(s.studied, step, func(p *view.Piece) bool { return p.Presence == view.OnBoard && wanted(p) }); id != 0 {
		s.examine(id)
		s.bringIntoSight(s.board.Piece(id).Pose.At)
	}
}

// next gives the first wanted piece after or before another, or 0.
func (s *screen) next(from view.PieceID, step int, wanted func(*view.Piece) bool) view.PieceID {
	n := len(s.board.Pieces)
	for i := 1; i <= n; i++ {
		if piece := &s.board.Pieces[((int(from)-1+i*step)%n+n)%n]; wanted(piece) {
			return piece.ID
		}
	}
	return 0
}

func (s *screen) bringIntoSight(at view.Point) {
	if s.camera.Zoom == 0 || !s.lens.Shows(at) {
		s.camera.Centre = at
	}
}

func (s *screen) Attend() {
	if s.Source != nil {
		s.Source.Attend(s.show)
	}
}

// doing is the mode that has the keys.
func (s *screen) doing() mode {
	if s.tape != nil {
		return s.tape
	}
	return s.mode
}

func (s *screen) Explain() string {
	if s.hexed() {
		return "Each side in turn plays a command card, moves the units that it orders, battles with them, and draws. " + s.board.Aim +
			" Click a card, a unit, a hex or an enemy to choose it; a second click gives the answer."
	}
	return "Each side in turn moves, shoots, and fights the charges that it made. " + s.board.Aim +
		" Click a unit to study it, the ground to send yours there, or an enemy to attack it; a second click gives the order."
}
