package ui

import (
	"strings"

	"triban/tui/internal/text"
)

// Turn gives the place some steps on from another, in a ring of n.
func Turn(at, by, n int) int { return ((at+by)%n + n) % n }

// Tabs are the named pages of one screen.
type Tabs struct {
	Names []string
	At    int
	// Turned, if set, is told when another page is wanted. Empty, if set, dims the name of a page with nothing on it.
	Turned func()
	Empty  func(tab int) bool
}

// TurnTo goes to a page, counting round from either end.
func (t *Tabs) TurnTo(tab int) {
	if t.At = Turn(tab, 0, len(t.Names)); t.Turned != nil {
		t.Turned()
	}
}

// Draw names the pages in a row, and returns the column after them. It leaves out the first, if it must to show the chosen one.
func (t *Tabs) Draw(f Frame) int {
	x, from := 0, 0
	for from < t.At && text.Width(strings.Join(t.Names[from:t.At+1], "  "))+2 > f.W {
		from++
	}
	for i := from; i < len(t.Names); i++ {
		name := text.Plain(" " + t.Names[i] + " ")
		if i == t.At {
			name = text.Heading("[" + t.Names[i] + "]")
		} else if t.Empty != nil && t.Empty(i) {
			name.Tone = text.DimTone
		}
		tab := f.Part(x, 0, text.Width(name.Text), 1)
		tab.Print(0, 0, name)
		tab.OnClick(func() { t.TurnTo(i) })
		x += tab.W
	}
	return x
}

// Keys turn the pages.
func (t *Tabs) Keys(label, help string) []Key {
	return []Key{
		{Press: "tab right", Label: label, Help: help, Do: func() { t.TurnTo(t.At + 1) }},
		{Press: "shift+tab left", Do: func() { t.TurnTo(t.At - 1) }},
	}
}
