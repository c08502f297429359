package realtable

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// report is the screen on which the player's account is written.
type report struct {
	form *form
	area *ui.Area
	// due is true while a saving is on its way.
	due bool
}

const (
	longestReport = 512 << 10
	saveAfter     = 20 * time.Second
)

func (f *form) openReport() {
	r := &report{form: f, area: ui.NewArea(f.b.Draft.Report)}
	r.area.Blank, r.area.Changed = "Type or paste what happened. It is kept with the battle.", r.changed
	f.b.s.App.Push(r)
}

func (r *report) Type(msg tea.KeyMsg) bool {
	typed := len(string(msg.Runes))
	if msg.Type == tea.KeyEnter || msg.Type == tea.KeyCtrlJ || msg.Type == tea.KeyTab {
		typed = 1
	}
	if len(r.form.b.Draft.Report)+typed > longestReport {
		r.form.b.s.App.Say("That was left out: a report may be at most 512 KB long.")
		return true
	}
	return r.area.Type(msg)
}

func (r *report) changed() {
	r.form.b.Draft.Report = r.area.Value()
	r.form.edits++
	if !r.due {
		r.due = true
		r.form.b.s.App.After(saveAfter, func() {
			if r.due = false; r.form.b.s.App.Top() == ui.Screen(r) {
				r.form.Leave()
			}
		})
	}
}

func (r *report) Draw(f ui.Frame) {
	const readable = 90
	_, page := f.TitleBar(text.Line{text.Strong(r.form.b.Title + ": your report")}).Above(1)
	r.area.Draw(page.Inset(2, 0).Column(readable))
}

func (r *report) Keys() []ui.Key {
	app := r.form.b.s.App
	return []ui.Key{{Press: "esc", Label: "keep it and go back", Help: "Keep the report, and go back to the form", Do: app.Back}}
}

func (r *report) Leave() {
	r.form.Leave()
	r.form.fill()
}
