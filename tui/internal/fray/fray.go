// Package fray is what the screens of every kind of battle share: where the battle comes from,
// the following of its blows, the piece that is studied, and the common keys and panels.
package fray

import (
	"triban/campaign"
	"triban/campaign/view"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// A Stage is the screen of one kind of battle. It is in one of three modes: orders, blows or the end.
type Stage interface {
	ui.Screen
	TurnToOrders()
	TurnToEnd()
	// TurnToBlows gives what puts up the board as it stood after the blows that the reel has shown.
	TurnToBlows(*Reel) (show func())
	// Heeded is false while something else on the screen has the player's attention.
	Heeded() bool
	// Showing says what the blows after so many deserve. The board was another before them.
	Showing(seen int, before *view.Board) Showing
	// Tell gives a blow in words, and its dice.
	Tell(blow int) (words, dice text.Line)
	// LookAt brings a piece into sight.
	LookAt(*view.Piece)
}

// A Showing is how new blows are put to the player.
type Showing int

// The showings: not at all, as a summary, or one by one.
const (
	Unshown Showing = iota
	Summed
	Played
)

// A Battle is one on screen.
type Battle struct {
	App *ui.App
	// Source and Position are empty for a past battle.
	Source Source
	Position
	Record view.BattleRecord
	Lines  []view.BattleLine
	// Board is the one shown, which is not the latest while blows are being followed.
	Board view.Board
	// Studied is the piece in the panel. Only a battle as it now stands gives it a Study.
	Studied view.PieceID
	Study   *view.Study

	stage Stage
	// reel is nil unless blows are being followed.
	reel *Reel
	pace int
}

// Open puts a battle in progress on a stage. It has no mode until Decide or Follow gives it one.
func (b *Battle) Open(app *ui.App, stage Stage, source Source, now Position) {
	b.App, b.stage, b.Source = app, stage, source
	b.take(now)
	app.Push(stage)
}

// Replay plays a finished battle on a stage, from after so many blows. With none or all it starts once the sides are set up.
func (b *Battle) Replay(app *ui.App, stage Stage, record view.BattleRecord, blows int) {
	b.App, b.stage, b.Record, b.Lines = app, stage, record, campaign.BattleLines(record)
	app.Push(stage)
	if blows == 0 || blows >= len(b.Lines) {
		blows = b.Deployed()
	}
	b.Follow(0, blows).Play()
}

func (b *Battle) take(now Position) {
	b.Position, b.Record, b.Board = now, now.Fight.Record(), now.Fight.Board()
	b.Lines = campaign.BattleLines(b.Record)
}

// Attend takes up each new position.
func (b *Battle) Attend() {
	if b.Source != nil {
		b.Source.Attend(b.moveOn)
	}
}

// moveOn goes to a new position, by way of the blows that led to it if there is more to them than the order given.
func (b *Battle) moveOn(now Position) {
	seen, watched, before := len(b.Lines), b.Watching(), b.Board
	b.take(now)
	if watched && b.reel != nil && !b.Commanding() && len(b.Lines) >= seen {
		b.reel.extend()
		return
	}
	showing := Unshown
	if seen < len(b.Lines) {
		showing = b.stage.Showing(seen, &before)
	}
	switch showing {
	case Played:
		b.Follow(seen, seen).Play()
	case Summed:
		b.Follow(seen, len(b.Lines)+1)
	default:
		b.Decide()
	}
}

// Decide turns to the battle as it now stands.
func (b *Battle) Decide() {
	b.Board, b.reel = b.Fight.Board(), nil
	switch {
	case b.Commanding():
		b.stage.TurnToOrders()
	case b.Watching() || b.Reported():
		b.Follow(len(b.Lines), len(b.Lines))
	default:
		b.stage.TurnToEnd()
		b.Examine(0)
	}
}

// Follow turns to the blows, with so many shown and the news starting from one of them.
func (b *Battle) Follow(from, shown int) *Reel {
	b.reel, b.Studied = &Reel{battle: b, From: from}, 0
	b.reel.show = b.stage.TurnToBlows(b.reel)
	b.reel.seek(shown)
	return b.reel
}

// Review shows the board just after a blow.
func (b *Battle) Review(blow int) { b.Follow(b.TurnStart(blow+1), blow+1) }

// Seen is how many blows the board has had.
func (b *Battle) Seen() int {
	if b.reel != nil {
		return b.reel.Shown
	}
	return len(b.Lines)
}

// Live reports whether the board is that of a battle in progress, as it now stands.
func (b *Battle) Live() bool { return b.Fight != nil && b.Seen() == len(b.Lines) }
