package ui

import (
	"slices"
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

	tea "github.com/charmbracelet/bubbletea"

	"triban/tui/internal/canvas"
	"triban/tui/internal/text"
)

// An Area is text of many lines that the player edits. It keeps every character that
// it is given, where Bubbles' text area would change tabs and drop the lines of a long paste.
type Area struct {
	// Blank is shown while it is empty. Changed is told of each edit.
	Blank   string
	Changed func()

	runes []rune
	caret int
	// starts has where each row begins, when wrapped to width.
	starts             []int
	width, height, top int
	// past holds the edits that can be taken back, the latest last.
	past []edit
}

// An edit put some characters in the place of others.
type edit struct {
	at, added int
	removed   []rune
}

// NewArea makes an area that holds a value, with the caret at its end.
func NewArea(value string) *Area {
	runes := []rune(value)
	return &Area{runes: runes, caret: len(runes), starts: []int{0}, Changed: func() {}}
}

// Value is the text as typed.
func (a *Area) Value() string { return string(a.runes) }

// Set replaces the text, as one edit.
func (a *Area) Set(value string) { a.replace(0, len(a.runes), value) }

// Type edits the text, and reports whether the key was one for editing.
func (a *Area) Type(msg tea.KeyMsg) bool {
	name := msg.String()
	if msg.Type == tea.KeyRunes && !msg.Alt || msg.Type == tea.KeySpace {
		name = "text"
	}
	switch name {
	case "text":
		a.replace(a.caret, a.caret, strings.NewReplacer("\r\n", "\n", "\r", "\n", "\x00", "").Replace(string(msg.Runes)))
	case "enter", "ctrl+j":
		a.replace(a.caret, a.caret, "\n")
	case "tab":
		a.replace(a.caret, a.caret, "\t")
	case "backspace", "ctrl+h":
		a.replace(max(a.caret-1, 0), a.caret, "")
	case "delete", "ctrl+d":
		a.replace(a.caret, min(a.caret+1, len(a.runes)), "")
	case "ctrl+w", "alt+backspace":
		a.replace(a.wordBefore(), a.caret, "")
	case "ctrl+u":
		a.replace(a.starts[a.row()], a.caret, "")
	case "ctrl+k":
		a.replace(a.caret, min(max(a.end(a.row()), a.caret+1), len(a.runes)), "")
	case "ctrl+z":
		a.undo()
	default:
		to, moves := a.motion(name)
		a.caret = min(max(to, 0), len(a.runes))
		return moves
	}
	return true
}

// replace makes an edit. The letters of a word, as they are typed, make one.
func (a *Area) replace(from, to int, with string) {
	added := []rune(with)
	if from == to && with == "" {
		return
	}
	if n := len(a.past); n > 0 && from == to && len(added) == 1 && unicode.IsLetter(added[0]) &&
		len(a.past[n-1].removed) == 0 && a.past[n-1].at+a.past[n-1].added == from {
		a.past[n-1].added++
	} else {
		a.past = append(a.past, edit{from, len(added), slices.Clone(a.runes[from:to])})
	}
	a.splice(from, to, added)
}

func (a *Area) undo() {
	if n := len(a.past); n > 0 {
		last := a.past[n-1]
		a.past = a.past[:n-1]
		a.splice(last.at, last.at+last.added, last.removed)
	}
}

func (a *Area) splice(from, to int, with []rune) {
	a.runes, a.caret = slices.Replace(a.runes, from, to, with...), from+len(with)
	a.wrap()
	a.Changed()
}

// motion gives where a key takes the caret, if it is one that moves it.
func (a *Area) motion(key string) (to int, moves bool) {
	row := a.row()
	if by, vertical := map[string]int{"up": -1, "down": 1, "pgup": -a.height, "pgdown": a.height}[key]; vertical {
		return a.at(row+by, a.column()), true
	}
	switch key {
	case "left":
		return a.caret - 1, true
	case "right":
		return a.caret + 1, true
	case "ctrl+left", "alt+left", "alt+b":
		return a.wordBefore(), true
	case "ctrl+right", "alt+right", "alt+f":
		return a.wordAfter(), true
	case "home", "ctrl+a":
		return a.starts[row], true
	case "end", "ctrl+e":
		return a.end(row), true
	case "ctrl+home":
		return 0, true
	case "ctrl+end":
		return len(a.runes), true
	}
	return a.caret, false
}

func (a *Area) wordBefore() int {
	at := max(a.caret-1, 0)
	for at > 0 && (unicode.IsSpace(a.runes[at]) || !unicode.IsSpace(a.runes[at-1])) {
		at--
	}
	return at
}

func (a *Area) wordAfter() int {
	at := a.caret + 1
	for at < len(a.runes) && (unicode.IsSpace(a.runes[at-1]) || !unicode.IsSpace(a.runes[at])) {
		at++
	}
	return at
}

// row is the one that holds the caret, and column its cell in that row.
func (a *Area) row() int    { return sort.SearchInts(a.starts, a.caret+1) - 1 }
func (a *Area) column() int { return text.Width(string(a.runes[a.starts[a.row()]:a.caret])) }

// end is the last place on a row that the caret can be.
func (a *Area) end(row int) int {
	if row == len(a.starts)-1 {
		return len(a.runes)
	}
	return a.starts[row+1] - 1
}

// at is the place in the text that is nearest to a cell.
func (a *Area) at(row, column int) int {
	row = min(max(row, 0), len(a.starts)-1)
	place := a.starts[row]
	for ; place < a.end(row) && column > 0; place++ {
		column -= cells(a.runes[place])
	}
	return place
}

func cells(r rune) int {
	if r < utf8.RuneSelf {
		return 1
	}
	return text.Width(string(r))
}

// wrap breaks rows after a space, or inside a word that is too long. Until it is first drawn the area has no width.
func (a *Area) wrap() {
	a.starts = append(a.starts[:0], 0)
	used, wordStart, wordWidth := 0, 0, 0
	for i, r := range a.runes {
		width := cells(r)
		if a.width > 0 && used+width > a.width && r != ' ' && r != '\n' {
			if wordStart <= a.starts[len(a.starts)-1] {
				wordStart, wordWidth = i, 0
			}
			a.starts, used = append(a.starts, wordStart), wordWidth
		}
		if used, wordWidth = used+width, wordWidth+width; r == ' ' || r == '\n' {
			wordStart, wordWidth = i+1, 0
		}
		if r == '\n' {
			a.starts, used = append(a.starts, i+1), 0
		}
	}
}

// Draw shows the part of the text round the caret, which a click or the wheel moves.
func (a *Area) Draw(f Frame) {
	if width := max(f.W-1, 2); a.width != width {
		a.width = width
		a.wrap()
	}
	row := a.row()
	a.height, a.top = f.H, max(min(a.top, row, len(a.starts)-f.H), row-f.H+1, 0)
	if len(a.runes) == 0 {
		f.Paragraphs(0, text.Line{text.Dim(a.Blank)})
	}
	for y := range min(f.H, len(a.starts)-a.top) {
		shown := a.runes[a.starts[a.top+y]:min(a.end(a.top+y)+1, len(a.runes))]
		f.Write(0, y, strings.TrimSuffix(string(shown), "\n"), canvas.Style{})
	}
	f.Part(min(a.column(), f.W-1), row-a.top, 1, 1).Restyle(func(canvas.Style) canvas.Style { return canvas.Style{Attr: canvas.Reverse} })
	f.OnMouse(func(m Mouse) {
		if by, wheel := map[Gesture]int{WheelUp: -3, WheelDown: 3}[m.Gesture]; wheel {
			a.caret = a.at(a.row()+by, a.column())
		} else {
			a.caret = a.at(a.top+m.Y, m.X)
		}
	})
}
