// Package ui is the frame that every screen stands in: a root model that only
// routes, the theme, and the widgets that screens share.
//
// A screen is a value with Draw and Keys. Its handlers change it directly, and
// move about through the App. Anything slow goes through Work.
package ui

import (
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"
)

// A Screen fills the terminal, but for the row of keys. A dialog is a Screen
// that draws a Window over the one beneath it.
type Screen interface {
	Draw(Frame)
	// Keys are those that work now. The key row and the help are made from them.
	Keys() []Key
}

// A Typist is a screen that takes text. It sees each key and paste first, and
// reports whether it used it.
type Typist interface {
	Type(tea.KeyMsg) bool
}

// A Leaver is a screen with something to release when it goes.
type Leaver interface {
	Leave()
}

// An Attender is a screen that may have something to bring up. While it has the
// keys it is asked after every message.
type Attender interface {
	Attend()
}

// App is the root model. Use it only from handlers, never from the work that
// Work runs.
type App struct {
	Theme *Theme
	// Sleep waits out the delay of After, and Now tells a paste from typing.
	Sleep func(time.Duration)
	Now   func() time.Time

	width, height    int
	screens, dialogs []Screen
	spots            []spot
	commands         []tea.Cmd
	notice           string
	pastedAt         time.Time
}

// NewApp makes a root with no screen yet.
func NewApp(theme *Theme) *App { return &App{Theme: theme, Sleep: time.Sleep, Now: time.Now} }

// Push shows a screen, and closes any dialogs.
func (a *App) Push(s Screen) { a.screens, a.dialogs = append(a.screens, s), nil }

// Open shows a dialog.
func (a *App) Open(dialog Screen) { a.dialogs = append(a.dialogs, dialog) }

// Top is the screen or dialog that has the keys; nil once the last has gone.
func (a *App) Top() Screen {
	for _, stack := range [][]Screen{a.dialogs, a.screens} {
		if len(stack) > 0 {
			return stack[len(stack)-1]
		}
	}
	return nil
}

// Back closes whatever is on top. Closing the last screen ends the program.
func (a *App) Back() {
	if leaver, ok := a.Top().(Leaver); ok {
		leaver.Leave()
	}
	if n := len(a.dialogs); n > 0 {
		a.dialogs = a.dialogs[:n-1]
	} else if n := len(a.screens); n > 0 {
		a.screens = a.screens[:n-1]
	}
	if a.Top() == nil {
		a.commands = append(a.commands, tea.Quit)
	}
}

// Closing makes a handler that first closes whatever is on top.
func (a *App) Closing(do func()) func() {
	return func() {
		a.Back()
		do()
	}
}

// GiveWay closes what is on top from its own Attend, and sends a message so that what lies beneath attends too.
func (a *App) GiveWay() {
	a.Back()
	a.After(0, func() {})
}

// BackTo closes everything above a screen, if it is still open.
func (a *App) BackTo(s Screen) {
	for slices.Contains(a.screens, s) && a.Top() != s {
		a.Back()
	}
}

// Quit closes every screen.
func (a *App) Quit() {
	for a.Top() != nil {
		a.Back()
	}
}

// Say shows a short notice until the next key.
func (a *App) Say(notice string) { a.notice = notice }

// finished is the end of some work, to be run on the program's own goroutine.
type finished func()

// Work runs work away from the keys, and then hands its result to done.
func Work[T any](a *App, work func() (T, error), done func(T, error)) {
	a.commands = append(a.commands, func() tea.Msg {
		result, err := work()
		return finished(func() { done(result, err) })
	})
}

// After calls do when a delay has passed.
func (a *App) After(delay time.Duration, do func()) {
	a.commands = append(a.commands, func() tea.Msg {
		a.Sleep(delay)
		return finished(do)
	})
}

// Init starts the work that the first screen asked for.
func (a *App) Init() tea.Cmd { return a.takeCommands() }

// Update routes a message.
func (a *App) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if a.Top() == nil {
		return a, tea.Quit
	}
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		a.width, a.height = msg.Width, msg.Height
	case tea.KeyMsg:
		a.routeKey(msg)
	case tea.MouseMsg:
		a.routeMouse(msg)
	case finished:
		msg()
	}
	if attender, ok := a.Top().(Attender); ok {
		attender.Attend()
	}
	return a, a.takeCommands()
}

func (a *App) takeCommands() tea.Cmd {
	commands := a.commands
	a.commands = nil
	return tea.Batch(commands...)
}
