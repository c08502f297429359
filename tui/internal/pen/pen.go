// Package pen is the umpire's pen on screen: edits, names, house rules and throwing again.
package pen

import (
	"strings"

	"triban/campaign"
	"triban/campaign/view"
	"triban/save"
	"triban/tui/internal/session"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// Open offers the edits. Each starts from the Triban that is pointed at.
func Open(s *session.Session, at view.TribanID) {
	session.Look(s, func(g *campaign.Game, _ *campaign.Annals) ([]view.Option, error) { return g.Pen(), nil }, func(edits []view.Option) {
		menu := ui.NewMenu(s.App, "The umpire's pen")
		row := func(label string, do func()) {
			menu.Add(ui.Item{Line: text.Line{text.Plain(label)}, Clip: true, Choose: do})
		}
		row("Rename something", func() { OpenNames(s, at) })
		row("Throw a die again, or enter a real one", func() { openThrows(s) })
		row("House rules", func() { OpenHouseRules(s) })
		for _, edit := range edits {
			switch {
			case edit.ID == view.EditRule:
			case edit.Barred != "":
				menu.Add(ui.Item{Line: text.Line{text.Dim(edit.Label)}, Right: text.Line{text.Dim("×")}, Clip: true,
					Choose: func() { s.App.Say(edit.Label + " is not open now: " + edit.Barred + ".") }})
			default:
				row(edit.Label, func() { openForm(s, edit, at) })
			}
		}
		s.App.Open(menu)
	})
}

// write makes an edit, and says what came of it.
func write(s *session.Session, work func(*save.Campaign) (view.Change, error), done func()) {
	var change view.Change
	s.Change(func(file *save.Campaign) (_ view.Change, err error) {
		change, err = work(file)
		return change, err
	}, func() {
		done()
		var told []string
		for _, line := range s.News {
			if len(change.Events) > 0 && line.ID >= change.Events[0].ID && line.Rule == view.PenRule {
				told = append(told, line.Text)
			}
		}
		s.App.Say(strings.Join(append(told[max(len(told)-2, 0):], "Undo takes it back."), " "))
	})
}

func apply(action view.Action) func(*save.Campaign) (view.Change, error) {
	return func(file *save.Campaign) (view.Change, error) { return file.Apply(action) }
}
