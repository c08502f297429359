package ui

import (
	"image"
	"slices"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"
)

// A Key is something that the player can do.
type Key struct {
	// Press is Bubble Tea's names for the keys, with spaces between, and
	// "space" for the space bar. The first is the one shown.
	Press string
	// Label puts it in the key row, and Help in the help.
	Label, Help string
	Do          func()
}

var keySigns = strings.NewReplacer("left", "←", "right", "→", "pgup", "pgup", "pgdown", "pgdn", "up", "↑", "down", "↓")

func (k Key) name() string {
	first, _, _ := strings.Cut(k.Press, " ")
	return keySigns.Replace(first)
}

// BackKey closes the top screen or dialog.
func (a *App) BackKey() Key { return Key{Press: "esc q", Label: "back", Help: "Go back", Do: a.Back} }

// pasteTail is how long keys still count as part of a paste that the terminal did not mark.
const pasteTail = 40 * time.Millisecond

func (a *App) routeKey(msg tea.KeyMsg) {
	if msg.Type == tea.KeyCtrlC {
		a.Quit()
		return
	}
	if a.tooSmall() && a.width > 0 {
		return
	}
	a.notice = ""
	if typist, ok := a.Top().(Typist); ok && typist.Type(msg) {
		return
	}
	if a.pasted(msg) {
		a.Say("Pasted text is not taken as keys.")
		return
	}
	name := msg.String()
	if name == " " {
		name = "space"
	}
	for _, key := range a.keys() {
		if slices.Contains(strings.Fields(key.Press), name) {
			key.Do()
			return
		}
	}
}

// pasted reports whether a key is part of a paste. Where the terminal does not
// mark one, it arrives as runs of letters with single keys close behind.
func (a *App) pasted(msg tea.KeyMsg) bool {
	if msg.Paste {
		return true
	}
	if now := a.Now(); len(msg.Runes) > 1 || now.Sub(a.pastedAt) < pasteTail {
		a.pastedAt = now
		return true
	}
	return false
}

// keys are those of the top screen, and the help. Where ? may be text, the key row names f1.
func (a *App) keys() []Key {
	switch top := a.Top(); top.(type) {
	case help:
		return top.Keys()
	case Typist:
		return append(top.Keys(), Key{Press: "f1 ?", Label: "help", Do: a.openHelp})
	default:
		return append(top.Keys(), Key{Press: "? f1", Label: "help", Do: a.openHelp})
	}
}

// ArrowKeys are the four arrows, held with a modifier such as "shift+" or none.
func ArrowKeys(modifier, help string, do func(right, up int)) []Key {
	return []Key{
		{Press: modifier + "up", Help: help, Do: func() { do(0, 1) }},
		{Press: modifier + "down", Do: func() { do(0, -1) }},
		{Press: modifier + "left", Do: func() { do(-1, 0) }},
		{Press: modifier + "right", Do: func() { do(1, 0) }},
	}
}

func (a *App) routeMouse(msg tea.MouseMsg) {
	gesture, ok := gestureOf(msg)
	if !ok {
		return
	}
	a.notice = ""
	at := image.Pt(msg.X, msg.Y)
	for _, s := range slices.Backward(a.spots) {
		if at.In(s.area) {
			s.answer(Mouse{gesture, at.X - s.area.Min.X, at.Y - s.area.Min.Y})
			return
		}
	}
}

func gestureOf(msg tea.MouseMsg) (Gesture, bool) {
	switch {
	case msg.Button == tea.MouseButtonWheelUp:
		return WheelUp, true
	case msg.Button == tea.MouseButtonWheelDown:
		return WheelDown, true
	case msg.Action == tea.MouseActionMotion:
		return Drag, msg.Button == tea.MouseButtonLeft
	}
	return Click, msg.Button == tea.MouseButtonLeft && msg.Action == tea.MouseActionPress
}
