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
	camera  tabletop.Camera
	lens    tabletop.Lens
	mode    mode
	tape    *tape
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
	s := &screen{}
	s.Open(app, s, source, now)
	blows := len(s.Lines)
	last := s.LastDeed(blows)
	s.camera.Turned = s.Commanding() && decider(&s.Board) == 1
	switch {
	case s.Watching():
		s.Follow(blows, blows).Play()
	case s.hexed() && last < s.Deployed():
		s.Decide()
	case s.Commanding() && last >= 0 && s.Lines[last].Side != s.Board.Active+1 && s.Lines[last].Rule != view.DeployRule:
		from := s.TurnStart(blows)
		s.Follow(from, from).Play()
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
	s := &screen{}
	s.Replay(app, s, record, blows)
}

func (s *screen) TurnToOrders() {
	if s.tape = nil; s.hexed() {
		s.playWith(s.Board.Current)
	} else {
		s.command(s.Board.Current)
	}
}

func (s *screen) TurnToEnd()               { s.mode, s.tape = ending{s}, nil }
func (s *screen) Heeded() bool             { return s.tape == nil }
func (s *screen) LookAt(piece *view.Piece) { s.bringIntoSight(piece.Pose.At) }

// Showing sums up a lore battle's single attack, and plays whatever is more than the order given.
func (s *screen) Showing(seen int, before *view.Board) fray.Showing {
	switch {
	case s.hexed() && s.Commanding() && oneThrow(s.Lines[seen:]):
		return fray.Summed
	case s.hexed() && s.stirring(seen, decider(before)), !s.hexed() && eventful(s.Lines[seen:]):
		return fray.Played
	}
	return fray.Unshown
}

func eventful(lines []view.BattleLine) bool {
	deeds := slices.DeleteFunc(slices.Clone(lines), func(line view.BattleLine) bool {
		return line.Unit == "" || line.Rule == view.DeployRule || line.Rule == view.SpacingRule
	})
	return len(deeds) > 1 || len(deeds) == 1 && lines[0].Side != deeds[0].Side
}

func (s *screen) bringIntoSight(at view.Point) {
	if s.camera.Zoom == 0 || !s.lens.Shows(at) {
		s.camera.Centre = at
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
		return "Each side in turn plays a command card, moves the units that it orders, battles with them, and draws. " + s.Board.Aim +
			" Click a card, a unit, a hex or an enemy to choose it; a second click gives the answer."
	}
	return "Each side in turn moves, shoots, and fights the charges that it made. " + s.Board.Aim +
		" Click a unit to study it, the ground to send yours there, or an enemy to attack it; a second click gives the order."
}
