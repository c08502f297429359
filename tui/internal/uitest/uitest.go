// Package uitest works the screens through their keys and mouse, with no
// terminal and no waiting, and checks every frame that they draw.
package uitest

import (
	"strings"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// A Player sits at the screens.
type Player struct {
	App *ui.App
	// Hold leaves the work that keys start undone, until Step or Settle.
	Hold bool
	// Quit is true once the program has asked to end.
	Quit bool

	t             testing.TB
	width, height int
	pending       []tea.Cmd
	clock         time.Time
}

// New sits a player at an app that already has a screen.
func New(t testing.TB, app *ui.App, width, height int) *Player {
	p := &Player{App: app, t: t}
	app.Sleep, app.Now = func(time.Duration) {}, func() time.Time { return p.clock }
	t.Cleanup(app.Quit)
	p.queue(app.Init())
	p.Resize(width, height)
	return p
}

func (p *Player) queue(cmd tea.Cmd) {
	if cmd != nil {
		p.pending = append(p.pending, cmd)
	}
}

// Send delivers a message at once after the last, and draws the screen.
func (p *Player) Send(msg tea.Msg) {
	p.t.Helper()
	_, cmd := p.App.Update(msg)
	if p.queue(cmd); !p.Hold {
		p.Settle()
	}
	p.Screen()
}

// Step finishes the oldest piece of work, and reports whether there was one.
func (p *Player) Step() bool {
	if len(p.pending) == 0 {
		return false
	}
	msg := p.pending[0]()
	p.pending = p.pending[1:]
	switch msg := msg.(type) {
	case tea.BatchMsg:
		p.pending = append(p.pending, msg...)
	case tea.QuitMsg:
		p.Quit = true
	default:
		_, cmd := p.App.Update(msg)
		p.queue(cmd)
	}
	return true
}

// Detach leaves the oldest piece of work to run beside the keys. Its result comes on the channel, and never reaches the screen.
func (p *Player) Detach() <-chan tea.Msg {
	work, result := p.pending[0], make(chan tea.Msg, 1)
	p.pending = p.pending[1:]
	go func() { result <- work() }()
	return result
}

// Settle finishes all the work, but gives up on turns that run without end.
func (p *Player) Settle() {
	const patience = 60
	for i := 0; i < patience && p.Step(); {
		i++
	}
}

// Run finishes work that was taken from the app before the player sat down.
func (p *Player) Run(cmd tea.Cmd) {
	p.queue(cmd)
	p.Settle()
}

// Resize changes the size of the terminal.
func (p *Player) Resize(width, height int) {
	p.t.Helper()
	p.width, p.height = width, height
	p.Send(tea.WindowSizeMsg{Width: width, Height: height})
}

// Press presses keys by their names, a second apart.
func (p *Player) Press(names ...string) {
	p.t.Helper()
	for _, name := range names {
		p.clock = p.clock.Add(time.Second)
		p.Send(Key(name))
	}
}

// Type presses a key for each character.
func (p *Player) Type(words string) {
	p.t.Helper()
	p.Press(strings.Split(words, "")...)
}

// Key is the message that a terminal sends for a key.
func Key(name string) tea.KeyMsg {
	if name == "space" || name == " " {
		return tea.KeyMsg{Type: tea.KeySpace, Runes: []rune{' '}}
	}
	for key := tea.KeyF20; key <= tea.KeyBackspace && len(name) > 1; key++ {
		if key.String() == name {
			return tea.KeyMsg{Type: key}
		}
	}
	return tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(name)}
}

// Click clicks on the first place where some words are shown.
func (p *Player) Click(words string) {
	p.t.Helper()
	p.ClickWithin(p.width, p.height, words)
}

// ClickWithin is Click, looking only at a corner of the screen from its top left.
func (p *Player) ClickWithin(width, height int, words string) {
	p.t.Helper()
	for y, line := range strings.Split(p.Screen(), "\n")[:height] {
		if before, _, found := strings.Cut(line, words); found && text.Width(before) < width {
			p.Send(tea.MouseMsg{X: text.Width(before) + text.Width(words)/2, Y: y, Button: tea.MouseButtonLeft})
			return
		}
	}
	p.t.Fatalf("%q is not there to click:\n%s", words, p.Screen())
}

// Choose moves a list's cursor down to some words, and presses enter.
func (p *Player) Choose(words string) {
	p.t.Helper()
	p.Press("home")
	for range 60 {
		for line := range strings.Lines(p.Screen()) {
			if _, chosen, _ := strings.Cut(line, "▌"); strings.Contains(chosen, words) {
				p.Press("enter")
				return
			}
		}
		p.Press("down")
	}
	p.t.Fatalf("%q cannot be chosen on:\n%s", words, p.Screen())
}

// Screen is what is shown, without its colours. It fails the test unless the
// lines fill the terminal exactly, and hold no escape but those for colour.
func (p *Player) Screen() string {
	p.t.Helper()
	view := p.App.View()
	if view == "" {
		return ""
	}
	screen := withoutColours(view)
	lines := strings.Split(screen, "\n")
	if len(lines) != p.height {
		p.t.Fatalf("%d lines on a terminal of %d:\n%s", len(lines), p.height, screen)
	}
	for y, line := range lines {
		if strings.ContainsFunc(line, func(r rune) bool { return r < ' ' || r >= 0x7f && r < 0xa0 }) || ansi.StringWidth(line) != p.width {
			p.t.Fatalf("line %d is not %d plain cells: %q\n%s", y, p.width, line, screen)
		}
	}
	return screen
}

func withoutColours(view string) string {
	var plain strings.Builder
	for i, part := range strings.Split(view, "\x1b[") {
		if rest, ok := strings.CutPrefix(strings.TrimLeft(part, "0123456789;"), "m"); i > 0 && ok {
			part = rest
		} else if i > 0 {
			plain.WriteString("\x1b[")
		}
		plain.WriteString(part)
	}
	return plain.String()
}

// Shows reports whether some words are on the screen.
func (p *Player) Shows(words string) bool {
	p.t.Helper()
	return strings.Contains(p.Screen(), words)
}

// Sees fails the test unless all the words are on the screen.
func (p *Player) Sees(words ...string) {
	p.t.Helper()
	for _, w := range words {
		if !p.Shows(w) {
			p.t.Fatalf("%q is not on the screen:\n%s", w, p.Screen())
		}
	}
}

// Misses fails the test if the words are on the screen.
func (p *Player) Misses(words string) {
	p.t.Helper()
	if p.Shows(words) {
		p.t.Fatalf("%q is on the screen:\n%s", words, p.Screen())
	}
}
