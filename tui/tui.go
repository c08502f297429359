// Package tui is triban's screens. They show what a campaign lets the player
// know and answer its prompts, and hold no rules.
//
// Start with [Run]. Each function takes over the terminal, and returns when the player leaves.
package tui

import (
	"errors"
	"fmt"
	"os"
	"runtime"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/term"

	"triban/campaign/view"
	"triban/save"
	"triban/tui/internal/battlefield"
	"triban/tui/internal/desk"
	"triban/tui/internal/home"
	"triban/tui/internal/realtable"
	"triban/tui/internal/session"
	"triban/tui/internal/skirmish"
	"triban/tui/internal/ui"
)

// presenters are the screens for those prompts that are more than a plain question.
var presenters = desk.Presenters{view.AskBattle: desk.PresentBattle, view.AskMove: battlefield.Present, view.AskTable: realtable.Present}

// Run plays the campaign in a file until the player quits. With no path it opens the home screen.
func Run(path string) error { return run(func(app *ui.App) error { return open(app, path) }) }

// Fight plays the battle in a battle file, or takes it up where it was left. A side whose general is "" is the player's.
func Fight(path string, seed uint64, generals []view.General) error {
	return run(skirmish.OfFile(path, seed, generals).Open)
}

func run(open func(*ui.App) error) error {
	if !term.IsTerminal(os.Stdin.Fd()) || !term.IsTerminal(os.Stdout.Fd()) {
		return errors.New("the screens need a terminal; without one, use commands such as triban run, status, prompt and do")
	}
	var heard reply
	app := ui.NewApp(ui.NewTheme(depth(os.Environ()), light(os.Getenv, func() bool {
		if runtime.GOOS != "windows" { // an older console would print the question, and wait for a key
			heard = askBackground()
		}
		return !heard.light()
	})))
	if err := open(app); err != nil {
		return err
	}
	defer app.Quit()
	options := []tea.ProgramOption{tea.WithAltScreen(), tea.WithMouseCellMotion()}
	if runtime.GOOS == "windows" {
		options = append(options, tea.WithFilter(consoleKey))
	}
	program := tea.NewProgram(app, options...)
	if keys := heard.typed(); len(keys) > 0 {
		go func() {
			for _, key := range keys {
				program.Send(key)
			}
		}()
	}
	_, err := program.Run()
	if err != nil && !errors.Is(err, tea.ErrInterrupted) {
		return fmt.Errorf("the screens stopped, with everything saved: %w", err)
	}
	return nil
}

func open(app *ui.App, path string) error {
	play := func(s *session.Session) { desk.Open(s, presenters) }
	if path == "" {
		home.Open(app, play)
		return nil
	}
	s, err := session.New(app, func() (*save.Campaign, error) { return save.Open(path) })
	if err == nil {
		play(s)
	}
	return err
}
