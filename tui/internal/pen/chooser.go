package pen

import (
	"strings"

	"triban/campaign/view"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// choose opens a dialog of choices that typing narrows: to those whose name has the words, and then those whose note has.
func choose(app *ui.App, title string, choices []view.Choice, answer func(id string)) {
	finder := ui.NewFinder(app, title, "Type to narrow the list")
	finder.Find = func(typed string) []ui.Item {
		var named, noted []ui.Item
		for _, choice := range choices {
			item := ui.Item{Line: text.Line{text.Plain(choice.Label), text.Dim("  " + choice.Note)}, Clip: true, Choose: app.Closing(func() { answer(choice.ID) })}
			if choice.Barred != "" {
				item.Line, item.Choose = text.Line{text.Dim(choice.Label + "  × " + choice.Barred)}, nil
			}
			if text.HasAll(choice.Label, typed) || strings.EqualFold(choice.ID, strings.TrimSpace(typed)) {
				named = append(named, item)
			} else if text.HasAll(choice.Label+" "+choice.Note, typed) {
				noted = append(noted, item)
			}
		}
		return append(named, noted...)
	}
	finder.Seek("")
	app.Open(finder)
}
