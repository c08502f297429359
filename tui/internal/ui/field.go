package ui

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/charmbracelet/bubbles/cursor"
	"github.com/charmbracelet/bubbles/textinput"
	tea "github.com/charmbracelet/bubbletea"

	"triban/tui/internal/canvas"
	"triban/tui/internal/text"
)

// A Field is one line of text that the player edits.
type Field struct {
	// Blank is shown while the field is empty.
	Blank string
	input textinput.Model
}

// NewField makes a field that holds a value.
func NewField(value string) *Field {
	const longest = 4096
	f := &Field{input: textinput.New()}
	f.input.CharLimit = longest
	f.input.Cursor.SetMode(cursor.CursorStatic)
	f.input.Focus()
	f.Set(value)
	return f
}

// Value is the text as typed.
func (f *Field) Value() string { return f.input.Value() }

// Set replaces the text.
func (f *Field) Set(value string) {
	f.input.SetValue(value)
	f.input.CursorEnd()
}

// Type edits the text, and reports whether the key was one for editing.
func (f *Field) Type(msg tea.KeyMsg) bool {
	switch msg.Type {
	case tea.KeyEnter, tea.KeyEsc, tea.KeyTab, tea.KeyShiftTab, tea.KeyUp, tea.KeyDown,
		tea.KeyPgUp, tea.KeyPgDown, tea.KeyF1, tea.KeyCtrlR:
		return false
	}
	f.input, _ = f.input.Update(msg)
	return true
}

// Draw shows the text, and while it has the keys, the part round the caret.
func (f *Field) Draw(in Frame, focused bool) {
	runes := []rune(f.Value())
	if len(runes) == 0 {
		in.Print(0, 0, text.Dim(f.Blank))
	}
	if !focused {
		in.Print(0, 0, text.Plain(f.Value()))
		return
	}
	caret := f.input.Position()
	from := max(caret-in.W, 0)
	for from < caret && text.Width(string(runes[from:caret])) > in.W-2 {
		from++
	}
	in.Write(0, 0, string(runes[from:]), in.Theme.Style(text.StrongTone))
	in.Part(text.Width(string(runes[from:caret])), 0, 1, 1).Restyle(func(s canvas.Style) canvas.Style {
		return canvas.Style{Attr: s.Attr&canvas.Reverse ^ canvas.Reverse}
	})
}

// ExpandPath reads a path as a shell would have: in quotes, or starting with ~.
func ExpandPath(typed string) string {
	path := strings.TrimSpace(typed)
	if n := len(path); n > 1 && path[0] == path[n-1] && strings.ContainsAny(path[:1], `"'`) {
		path = path[1 : n-1]
	}
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(filepath.ToSlash(path), "~/") {
		return filepath.Join(home, path[2:])
	}
	return path
}

// query is a dialog that asks for a line of text.
type query struct {
	*Field
	app             *App
	title, question string
	answer          func(string)
}

// Ask opens a dialog for a line of text, which starts as value.
func (a *App) Ask(title, question, value string, answer func(string)) {
	a.Open(&query{NewField(value), a, title, question, answer})
}

func (q *query) Draw(f Frame) {
	width := min(f.W-8, 72)
	rows := text.Line{text.Plain(q.question)}.Wrap(width, 0)
	in := f.Window(q.title, width+4, len(rows)+4).Inset(2, 1)
	in.Paragraphs(0, rows...)
	in.Print(0, in.H-1, text.Accent("›"))
	q.Field.Draw(in.Part(2, in.H-1, in.W-2, 1), true)
}

func (q *query) Keys() []Key {
	accept := func() {
		q.app.Back()
		q.answer(q.Value())
	}
	return []Key{{Press: "enter", Label: "accept", Help: "Accept what is typed", Do: accept}, q.app.BackKey()}
}
