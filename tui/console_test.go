package tui

import (
	"testing"

	tea "github.com/charmbracelet/bubbletea"
)

func TestTheKeysOfAWindowsConsoleAreThoseOfATerminal(t *testing.T) {
	for typed, want := range map[rune]string{'[': "[", 'ł': "ł", 'b': "alt+b", 0: ""} {
		got := ""
		if key, ok := consoleKey(nil, tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{typed}, Alt: true}).(tea.KeyMsg); ok {
			got = key.String()
		}
		if got != want {
			t.Errorf("Alt with %q is %q, not %q", typed, got, want)
		}
	}
}
