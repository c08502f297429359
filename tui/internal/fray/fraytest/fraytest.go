// Package fraytest sits a test at the screen of a battle that is kept in memory.
package fraytest

import (
	"testing"

	"triban/campaign"
	"triban/campaign/view"
	"triban/tui/internal/canvas"
	"triban/tui/internal/fray"
	"triban/tui/internal/ui"
	"triban/tui/internal/uitest"
)

// A Seat is a player at a battle, and the source of its screen.
type Seat struct {
	*uitest.Player
	Fight *campaign.Fight
	// Actions are all that have been taken.
	Actions []view.Action

	t       testing.TB
	changed bool
}

// Sit begins a battle, with no screen yet.
func Sit(t testing.TB, battle *campaign.Battle, seed uint64, generals []view.General) *Seat {
	t.Helper()
	fight, err := battle.Play(seed, generals)
	if err != nil {
		t.Fatal(err)
	}
	return &Seat{t: t, Fight: fight}
}

// Show opens a screen on the battle as it stands, in a new terminal of 80×24, and gives it.
func (s *Seat) Show(open func(*ui.App, fray.Source, fray.Position), depth canvas.Depth) ui.Screen {
	app := ui.NewApp(ui.NewTheme(depth, false))
	s.changed = false
	open(app, s, s.position())
	screen := app.Top()
	s.Player = uitest.New(s.t, app, 80, 24)
	return screen
}

func (s *Seat) position() fray.Position {
	return fray.Position{Fight: s.Fight, Prompt: s.Fight.Prompt(), CanUndo: s.Fight.CanUndo()}
}

// Act fails the test if the battle refuses.
func (s *Seat) Act(action view.Action) {
	s.t.Helper()
	if _, err := s.Fight.Apply(action); err != nil {
		s.t.Fatal(err)
	}
	s.Actions, s.changed = append(s.Actions, action), true
}

// Undo fails the test if the battle refuses.
func (s *Seat) Undo() {
	if err := s.Fight.Undo(); err != nil {
		s.t.Fatal(err)
	}
	s.changed = true
}

// Attend implements fray.Source.
func (s *Seat) Attend(show func(fray.Position)) {
	if s.changed {
		s.changed = false
		show(s.position())
	}
}

// Busy implements fray.Source.
func (s *Seat) Busy() bool { return s.changed }

// Reports implements fray.Source.
func (s *Seat) Reports() bool { return false }

// Finish implements fray.Source.
func (s *Seat) Finish() { s.App.Back() }

// Close implements fray.Source.
func (s *Seat) Close() {}
