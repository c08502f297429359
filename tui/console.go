package tui

import (
	"unicode"

	tea "github.com/charmbracelet/bubbletea"
)

// consoleKey makes a key from Windows' console what a terminal would have sent. The console
// reports Ctrl, Alt and dead keys by themselves, and calls whatever AltGr types, such as [ or ł, an Alt key.
func consoleKey(_ tea.Model, msg tea.Msg) tea.Msg {
	key, ok := msg.(tea.KeyMsg)
	if !ok || key.Type != tea.KeyRunes || len(key.Runes) != 1 {
		return msg
	}
	switch r := key.Runes[0]; {
	case r == 0:
		return nil
	case r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r):
		key.Alt = false
	}
	return key
}
