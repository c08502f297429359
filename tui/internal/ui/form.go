package ui

import (
	tea "github.com/charmbracelet/bubbletea"

	"triban/tui/internal/text"
)

// A Row of a form holds a Field, or else a Value that the left and right keys Turn.
type Row struct {
	Label, Help string
	Field       *Field
	Value       string
	Turn        func(by int)
}

// A Setting is one choice among a few.
type Setting struct {
	Labels []string
	At     int
}

// Value is the label of the choice.
func (s *Setting) Value() string { return s.Labels[s.At] }

// Turn takes a later choice, or an earlier.
func (s *Setting) Turn(by int) { s.At = Turn(s.At, by, len(s.Labels)) }

// Row puts the setting on a form.
func (s *Setting) Row(label, help string) Row {
	return Row{Label: label, Help: help, Value: s.Value(), Turn: s.Turn}
}

// Dial shows a value that the left and right keys turn.
func Dial(value string) text.Line {
	return text.Line{text.Accent("‹ "), text.Strong(value), text.Accent(" ›")}
}

// A Form is rows of settings, one of which has the keys.
type Form struct {
	// Rows gives them as they now stand. Changed, if set, is told of each change.
	Rows    func() []Row
	Changed func()
	At      int
}

// Row is the one that has the keys.
func (f *Form) Row() Row {
	rows := f.Rows()
	f.At = min(f.At, len(rows)-1)
	return rows[f.At]
}

// Type gives a key to the row, if it holds text.
func (f *Form) Type(msg tea.KeyMsg) bool {
	field := f.Row().Field
	if field == nil || !field.Type(msg) {
		return false
	}
	f.tell()
	return true
}

func (f *Form) turn(by int) {
	if turn := f.Row().Turn; turn != nil {
		turn(by)
		f.tell()
	}
}

func (f *Form) tell() {
	if f.Changed != nil {
		f.Changed()
	}
}

// Help is that of the row with the keys or, while a path is being typed, the files that it could be.
func (f *Form) Help() text.Line {
	row := f.Row()
	if row.Field != nil && row.Field.Offers() != nil {
		return row.Field.Offers()
	}
	return text.Line{text.Plain(row.Help)}
}

// Keys go from row to row, and change one.
func (f *Form) Keys() []Key {
	move := func(by int) func() { return func() { f.At = Turn(f.At, by, len(f.Rows())) } }
	keys := []Key{
		{Press: "down tab", Label: "next", Help: "The next row; ↑ is the one before", Do: move(1)},
		{Press: "up shift+tab", Do: move(-1)},
		{Press: "home", Do: func() { f.At = 0 }},
		{Press: "end", Do: func() { f.At = len(f.Rows()) - 1 }},
	}
	if f.Row().Turn == nil {
		return keys
	}
	return append(keys,
		Key{Press: "right space", Label: "change", Help: "Change this row; ← goes back", Do: func() { f.turn(1) }},
		Key{Press: "left", Do: func() { f.turn(-1) }})
}

// Draw shows the rows with a gap above each, keeping the chosen one in sight, and returns the room below them.
func (f *Form) Draw(in Frame, gap int) Frame {
	rows, margin := f.Rows(), 0
	for _, row := range rows {
		margin = max(margin, text.Width(row.Label)+2)
	}
	first := max(f.At+1-in.H/(1+gap), 0)
	for i := first; i < len(rows); i++ {
		f.drawRow(in.Row(gap+(i-first)*(1+gap)), i, rows[i], margin)
	}
	_, below := in.Above(gap + (len(rows)-first)*(1+gap))
	return below
}

func (f *Form) drawRow(in Frame, index int, row Row, margin int) {
	focused, value := index == f.At, in.Part(margin, 0, in.W-margin, 1)
	if in.Print(1, 0, text.Dim(row.Label)); focused {
		in.Part(0, 0, margin, 1).MarkChosen()
	}
	switch {
	case row.Field != nil:
		row.Field.Draw(value.Part(2, 0, value.W-2, 1), focused)
	case focused:
		value.Print(0, 0, Dial(text.Cut(row.Value, value.W-4))...)
	default:
		value.Print(2, 0, text.Plain(row.Value))
	}
	in.OnClick(func() {
		if f.At = index; focused {
			f.turn(1)
		}
	})
}
