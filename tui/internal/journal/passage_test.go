package journal

import (
	"path/filepath"
	"testing"

	"triban/campaign"
	"triban/campaign/view"
	"triban/save"
	"triban/tui/internal/canvas"
	"triban/tui/internal/session"
	"triban/tui/internal/ui"
	"triban/tui/internal/uitest"
)

func TestAPassageIsRewrittenHiddenAndRestored(t *testing.T) {
	t.Setenv("TRIBAN_HOME", t.TempDir())
	file, err := save.Create(filepath.Join(t.TempDir(), "saga.triban"), campaign.Options{Seed: 7, Tribans: 6, Umpire: true}, false)
	app := ui.NewApp(ui.NewTheme(canvas.TrueColour, false))
	s, err := session.New(app, func() (*save.Campaign, error) { return file, err })
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	var passage view.Passage
	var show func()
	page := ui.NewPage(app, "The chronicle")
	show = func() {
		chronicle, err := file.Chronicle(view.Telling{}, false)
		if err != nil {
			t.Fatal(err)
		}
		passage = chronicle.Opening[0]
		page.Extra = PassageKeys(s, passage, show)
	}
	show()
	app.Push(page)
	p, told := uitest.New(t, app, 80, 24), passage.Text

	if p.Press("w", "esc"); passage.Rewritten {
		t.Error("looking at it rewrote it")
	}
	if p.Press("w", "!", "esc", "h"); passage.Text != told+"!" || !passage.Hidden {
		t.Errorf("the passage is %+v", passage)
	}
	if p.Press("W"); passage.Text != told || passage.Hidden {
		t.Errorf("the restored passage is %+v", passage)
	}
}
