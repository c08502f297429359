package ui

import "triban/tui/internal/text"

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

// AskPath is Ask for the path of a file, which tab completes among those with some endings.
func (a *App) AskPath(title, question, value string, endings []string, answer func(string)) {
	field := NewPathField("", endings...)
	field.Set(value)
	a.Open(&query{field, a, title, question, answer})
}

func (q *query) Draw(f Frame) {
	width := min(f.W-8, 72)
	rows := text.Line{text.Plain(q.question)}.Wrap(width, 0)
	below := 0
	if q.paths {
		below = 2
	}
	in := f.Window(q.title, width+4, len(rows)+4+below).Inset(2, 1)
	in.Paragraphs(0, rows...)
	q.DrawPrompt(in.Row(in.H - 1 - below))
	in.Print(0, in.H-1, q.Offers()...)
}

func (q *query) Keys() []Key {
	accept := func() {
		q.app.Back()
		q.answer(q.Value())
	}
	return []Key{{Press: "enter", Label: "accept", Help: "Accept what is typed", Do: accept}, q.app.BackKey()}
}
