package ui

import (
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
	// paths is true if it holds the path of a file with one of some endings, and ahead is how that could go on.
	paths   bool
	endings []string
	ahead   completion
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

// BlankField makes an empty field, with words to show until it is typed in.
func BlankField(blank string) *Field {
	f := NewField("")
	f.Blank = blank
	return f
}

// Value is the text as typed.
func (f *Field) Value() string { return f.input.Value() }

// Set replaces the text.
func (f *Field) Set(value string) {
	f.input.SetValue(value)
	f.input.CursorEnd()
	f.ahead = completion{}
}

// Type edits the text, and reports whether the key was one for editing.
func (f *Field) Type(msg tea.KeyMsg) bool {
	switch msg.Type {
	case tea.KeyTab:
		if f.ahead.names == nil {
			return false
		}
		f.Set(strings.TrimSuffix(f.Value(), f.ahead.part) + string(f.ahead.next()))
	case tea.KeyEnter, tea.KeyEsc, tea.KeyShiftTab, tea.KeyUp, tea.KeyDown, tea.KeyPgUp, tea.KeyPgDown, tea.KeyF1, tea.KeyCtrlR:
		return false
	default:
		f.input, _ = f.input.Update(msg)
	}
	if f.paths {
		f.ahead = completionOf(f.Value(), f.endings)
	}
	return true
}

// DrawPrompt shows the field behind a sign that it has the keys.
func (f *Field) DrawPrompt(in Frame) {
	in.Print(0, 0, text.Accent("›"))
	f.Draw(in.Part(2, 0, in.W-2, 1), true)
}

// Draw shows the text, and while it has the keys, the part round the caret.
func (f *Field) Draw(in Frame, focused bool) {
	runes := []rune(f.Value())
	if len(runes) == 0 {
		in.Print(0, 0, text.Dim(f.Blank))
	}
	if !focused {
		in.Print(0, 0, text.Plain(f.brief(in.W)))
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

// brief is the text, but of a path that is too long only the file's name.
func (f *Field) brief(width int) string {
	if f.paths && text.Width(f.Value()) > width {
		return "…" + string(filepath.Separator) + filepath.Base(f.Value())
	}
	return f.Value()
}
