// Package tui is triban's screens. They show what a campaign lets the player
// know and answer its prompts, and hold no rules.
package tui

import (
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/term"

	"triban/campaign/view"
	"triban/save"
	"triban/tui/internal/canvas"
	"triban/tui/internal/desk"
	"triban/tui/internal/home"
	"triban/tui/internal/session"
	"triban/tui/internal/ui"
)

// presenters are the screens for those prompts that are more than a plain question.
var presenters = desk.Presenters{view.AskBattle: desk.PresentBattle}

// Run plays the campaign in a file until the player quits. With no path it opens the home screen.
func Run(path string) error {
	if !term.IsTerminal(os.Stdin.Fd()) || !term.IsTerminal(os.Stdout.Fd()) {
		return errors.New("the screens need a terminal; without one, use commands such as triban run, status, prompt and do")
	}
	app := ui.NewApp(ui.NewTheme(depth(os.Environ()), light(os.Getenv, lipgloss.HasDarkBackground)))
	if err := open(app, path); err != nil {
		return err
	}
	defer app.Quit()
	_, err := tea.NewProgram(app, tea.WithAltScreen(), tea.WithMouseCellMotion()).Run()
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

func depth(environ []string) canvas.Depth {
	for _, variable := range environ {
		if value, ok := strings.CutPrefix(variable, "NO_COLOR="); ok && value != "" {
			return canvas.NoColour
		}
	}
	switch colorprofile.Env(environ) {
	case colorprofile.TrueColor:
		return canvas.TrueColour
	case colorprofile.ANSI256:
		return canvas.Colours256
	case colorprofile.ANSI:
		return canvas.Colours16
	}
	return canvas.NoColour
}

// light goes by the player's word, then COLORFGBG, and only then asks the terminal, which may be slow to answer.
func light(getenv func(string) string, askIfDark func() bool) bool {
	if theme := getenv("TRIBAN_THEME"); theme == "light" || theme == "dark" {
		return theme == "light"
	}
	colours := strings.Split(getenv("COLORFGBG"), ";")
	if background, err := strconv.Atoi(colours[len(colours)-1]); err == nil {
		return background == 7 || background > 8
	}
	return !askIfDark()
}
