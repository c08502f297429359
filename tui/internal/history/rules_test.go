package history_test

import (
	"testing"

	"triban/campaign/view"
	"triban/tui/internal/canvas"
	"triban/tui/internal/history"
	"triban/tui/internal/ui"
	"triban/tui/internal/uitest"
)

func TestTheRulebookShowsMarkdownAsProseAndIsSearched(t *testing.T) {
	app := ui.NewApp(ui.NewTheme(canvas.TrueColour, false))
	history.ShowRules(app, []view.Rule{
		{ID: "a.first", Section: "One", Title: "Marching", Text: "An **army**\nmoves `twice`.\n\n- by land\n- by sea"},
		{ID: "a.second", Section: "One", Title: "Sieges", Text: "| Throw | Walls |\n|---|---|\n| 6 | fall |"},
	})
	p := uitest.New(t, app, 80, 24)
	p.Sees("An army moves twice.", "• by sea")
	p.Press("/")
	p.Type("WALLS")
	p.Press("enter")
	p.Sees("Throw · Walls", "• 6 · fall")
	p.Misses("Marching")
}
