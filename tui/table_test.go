package tui

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"triban/campaign"
	"triban/campaign/view"
	"triban/save"
	"triban/tui/internal/canvas"
	"triban/tui/internal/ui"
	"triban/tui/internal/uitest"
)

// A table is a player at a campaign, whose file the test can read behind the screens.
type table struct {
	*uitest.Player
	t    testing.TB
	path string
}

func small(realms ...string) campaign.Options {
	return campaign.Options{Name: "Trial", Seed: 7, Tribans: 8, Realms: realms, Umpire: len(realms) == 0}
}

// made holds the file of each campaign that has been created, since many tests begin alike.
var made = map[string][]byte{}

// create makes a campaign in a new home, and lets the computer play some turns of it.
func create(t testing.TB, o campaign.Options, turns int) string {
	t.Helper()
	t.Setenv("TRIBAN_HOME", t.TempDir())
	path := filepath.Join(t.TempDir(), "a ?#%41 ŵ.triban")
	key := fmt.Sprintf("%#v %d", o, turns)
	if content, ok := made[key]; ok {
		must(t, os.WriteFile(path, content, 0o600))
		return path
	}
	file, err := save.Create(path, o, false)
	must(t, err)
	for range turns {
		_, err = file.Apply(view.Action{Option: view.PlayOut})
		must(t, err)
	}
	must(t, file.Close())
	made[key], err = os.ReadFile(path)
	must(t, err)
	return path
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// sitAt opens a campaign, and goes on from where things stand.
func sitAt(t testing.TB, path string, depth canvas.Depth, width, height int) table {
	t.Helper()
	p := comeBack(t, path, depth, 80, 24)
	if p.Shows("Where things stand") && p.Shows("enter carry on") {
		p.Press("enter")
	}
	p.Resize(width, height)
	return p
}

func comeBack(t testing.TB, path string, depth canvas.Depth, width, height int) table {
	t.Helper()
	app := ui.NewApp(ui.NewTheme(depth, false))
	must(t, open(app, path))
	return table{uitest.New(t, app, width, height), t, path}
}

func sit(t testing.TB, o campaign.Options, turns int) table {
	t.Helper()
	return sitAt(t, create(t, o, turns), canvas.TrueColour, 80, 24)
}

// saved is what the file holds now.
func (p table) saved() (w view.World, prompt view.Prompt) {
	p.t.Helper()
	file, err := save.OpenToRead(p.path)
	must(p.t, err)
	defer file.Close()
	must(p.t, file.Read(func(g *campaign.Game, _ campaign.History) error {
		w, prompt = g.View(false), g.Prompt()
		return nil
	}))
	return w, prompt
}

func (p table) world() *view.World {
	p.t.Helper()
	w, _ := p.saved()
	return &w
}

func (p table) court() []view.Character {
	p.t.Helper()
	w := p.world()
	realm, _ := w.Realm(w.Players[0])
	return realm.Characters
}

// onMap reports whether the map has the keys, with nothing waiting.
func (p table) onMap() bool {
	return p.Shows("n end turn") || p.Shows("n next realm") || p.Shows("n one turn")
}

// carryOn takes the first answer to whatever comes up, until the map is back.
func (p table) carryOn() {
	p.t.Helper()
	for range 30 {
		if p.onMap() {
			return
		}
		p.Press("enter")
	}
	p.t.Fatalf("the map never came back:\n%s", p.Screen())
}
