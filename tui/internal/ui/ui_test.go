package ui_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"triban/tui/internal/canvas"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
	"triban/tui/internal/uitest"
)

func sit(t *testing.T, items ...ui.Item) (*uitest.Player, *ui.Page) {
	app := ui.NewApp(ui.NewTheme(canvas.TrueColour, false))
	page := ui.NewPage(app, "A page", items...)
	app.Push(page)
	return uitest.New(t, app, 80, 24), page
}

func numbered(n int, chosen *int) []ui.Item {
	items := make([]ui.Item, n)
	for i := range items {
		items[i] = ui.Choice(fmt.Sprintf("item %d.", i), "", func() { *chosen = i })
	}
	return items
}

func TestAListIsWorkedByKeysAndMouse(t *testing.T) {
	chosen := -1
	p, _ := sit(t, numbered(100, &chosen)...)
	p.Press("end", "up", "enter")
	if p.Sees("item 99."); chosen != 98 {
		t.Errorf("the keys chose %d", chosen)
	}
	p.Click("item 90.")
	if chosen != 98 {
		t.Error("one click chose an item")
	}
	if p.Click("item 90."); chosen != 90 {
		t.Errorf("the second click chose %d", chosen)
	}
}

func TestLongReadingIsScrolledThroughAndNotSkipped(t *testing.T) {
	long := ui.Words(text.Plain(strings.Repeat("word ", 400) + "MIDDLE " + strings.Repeat("word ", 400)))
	p, _ := sit(t, ui.Choice("first", "", func() {}), long, ui.Choice("last", "", func() {}))
	seen := false
	for range 60 {
		p.Press("down")
		seen = seen || p.Shows("MIDDLE")
	}
	if p.Sees("▌last"); !seen {
		t.Error("the middle of the reading was never shown")
	}
}

func TestHelpComesFromTheKeysAndCanUseThem(t *testing.T) {
	p, page := sit(t)
	used := false
	page.Extra = []ui.Key{{Press: "x", Help: "Mark the spot", Do: func() { used = true }}}
	p.Press("?")
	if p.Choose("Mark the spot"); !used {
		t.Error("the key was not used")
	}
}

func TestTypedTextSurvivesAnySize(t *testing.T) {
	p, _ := sit(t)
	got := ""
	p.App.Ask("Name", "What is it called?", "", func(s string) { got = s })
	p.Type("q? 東京")
	p.Resize(0, 0)
	p.Resize(20, 5)
	p.Sees("too")
	p.Press("esc")
	p.Resize(250, 70)
	p.Send(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(" & Blake"), Paste: true})
	if p.Press("enter"); got != "q? 東京 & Blake" {
		t.Errorf("got %q", got)
	}
}

func TestClosingTheLastScreenQuits(t *testing.T) {
	for _, key := range []string{"q", "ctrl+c"} {
		p, _ := sit(t)
		if p.Press(key); !p.Quit {
			t.Errorf("%s did not quit", key)
		}
	}
}

func TestTabCompletesAPath(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "my maps")
	if err := os.Mkdir(folder, 0o700); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"Ælle north.csv", "Ælle south.CSV", "Ælle.doc", "zed.csv"} {
		if err := os.WriteFile(filepath.Join(folder, name), nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	p, _ := sit(t)
	var got string
	p.App.AskPath("Armies", "Which?", "zed.csv; dale="+strings.TrimSuffix(folder, "aps"), ui.SheetEndings, func(typed string) { got = typed })
	p.Press("a", "tab")
	p.Sees("zed.csv  Ælle north.csv  Ælle south.CSV")
	p.Press("æ", "tab", "s", "tab")
	p.Misses("completes")
	if p.Press("tab", "enter"); got != "zed.csv; dale="+filepath.Join(folder, "Ælle south.CSV") {
		t.Errorf("it was completed to %q", got)
	}
}

type formScreen struct{ *ui.Form }

func (s formScreen) Draw(f ui.Frame) { s.Form.Draw(f, 0) }

func TestALongFormKeepsItsChosenRowInSight(t *testing.T) {
	p, _ := sit(t)
	last := ui.Setting{Labels: []string{"foot", "horse"}}
	p.App.Push(formScreen{&ui.Form{Rows: func() []ui.Row { return append(make([]ui.Row, 40), last.Row("Arm", "")) }}})
	p.Press("up", "left")
	p.Sees("Arm ‹ horse ›")
	p.Click("horse")
	p.Sees("Arm ‹ foot ›")
}
