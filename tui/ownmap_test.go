package tui

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"triban/campaign"
	"triban/campaign/view"
	"triban/save"
	"triban/tui/internal/canvas"
)

func atHome(t *testing.T) table {
	t.Setenv("TRIBAN_HOME", t.TempDir())
	return sitAt(t, "", canvas.TrueColour, 80, 24)
}

// begun reads the campaign that the form has just made.
func begun(t *testing.T, p table) *view.World {
	t.Helper()
	recent, err := save.Recent()
	must(t, err)
	p.path = recent[0].Path
	return p.world()
}

// pasteFile writes a file, and pastes its path in place of the row's text.
func pasteFile(t *testing.T, p table, name string, content []byte) {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	must(t, os.WriteFile(path, content, 0o600))
	p.Press("ctrl+u")
	pasteIn(p, path)
}

func pasteIn(p table, words string) {
	p.Send(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(words), Paste: true})
	p.Settle()
}

func TestANewcomerIsOfferedTheFirstCrown(t *testing.T) {
	p := atHome(t)
	p.Press("enter", "enter")
	w := begun(t, p)
	if realm, _ := w.Realm(w.Players[0]); realm.Name != "Aldmere" || len(w.Tribans) != 8 || w.Goal != view.GoalScenario || w.Difficulty != view.Easy {
		t.Errorf("ruling %s among %d Tribans, for %s, on %s", realm.Name, len(w.Tribans), w.Goal, w.Difficulty)
	}
	p.carryOn()
	p.Press("q")
	p.Sees("Continue The First Crown")
	p.Misses("Start here")
}

func TestTheFormTakesAScenarioAndASpreadsheet(t *testing.T) {
	p := atHome(t)
	p.Press("n", "up", "left", "down")
	pasteFile(t, p, "own.toml", []byte("name = 'Feud'\n[victory]\ncards = 30\nyears = 7"))
	p.Press("down", "down", "down", "down", "down")
	pasteFile(t, p, "map.csv", []byte("Name,Neighbours,Terrain\nVend,Ormm,\nOrme,,mrash"))
	p.Sees(`map.csv, line 2: Vend lists "Ormm"`, "map.csv, line 3: ")
	pasteFile(t, p, "map.csv", []byte("Name,Neighbours,Notes\nVend,Orme\nOrme"))
	p.Sees(`the column "Notes"`)
	p.Press("down", "right", "enter")
	if w := begun(t, p); w.Name != "Feud" || len(w.Tribans) != 4 || len(w.Realms) != 2 || w.Goal != view.GoalScenario || w.Years != 7 {
		t.Errorf("%s has %d Tribans in %d realms, for %s, over %d years", w.Name, len(w.Tribans), len(w.Realms), w.Goal, w.Years)
	}
}

func TestAPaintedMapsAreasAreNamedOnScreen(t *testing.T) {
	stripes := image.NewRGBA(image.Rect(0, 0, 4, 3))
	for i := range 12 {
		stripes.Set(i%4, i/4, color.RGBA{200, uint8(i % 4 * 60), 0, 255})
	}
	var file bytes.Buffer
	must(t, png.Encode(&file, stripes))
	p := atHome(t)
	p.Press("n", "down", "down", "down", "down", "down")
	pasteFile(t, p, "isle.png", file.Bytes())
	p.Press("enter")
	p.Sees("Name your areas", "1 of 4")
	for _, paint := range []string{"2;200;60;0", "2;200;180;0"} {
		if !strings.Contains(p.App.View(), paint) {
			t.Errorf("no area is in the colour %s that it was painted", paint)
		}
	}
	coined := begun(t, p).Tribans[1].Name
	p.Type("Ur")
	p.Press("enter", "enter")
	pasteIn(p, "Kish\nLagash\n")
	p.Sees("Orders")
	for i, want := range []string{"Ur", coined, "Kish", "Lagash"} {
		if got := begun(t, p).Tribans[i].Name; got != want {
			t.Errorf("area %d is called %s, want %s", i+1, got, want)
		}
	}
}

func TestHouseRulesAreSetBeforeTheCampaignBegins(t *testing.T) {
	p := atHome(t)
	p.Press("enter", "up", "right", "/")
	p.Type("play.raids")
	p.Press("enter", "enter", "esc")
	p.Sees("1 change")
	p.Press("enter")
	recent, err := save.Recent()
	must(t, err)
	c, err := save.Open(recent[0].Path)
	must(t, err)
	defer c.Close()
	must(t, c.Read(func(g *campaign.Game, _ campaign.History) error {
		if !slices.ContainsFunc(g.HouseRules(), func(r view.HouseRule) bool { return r.Key == "play.raids" && r.Value == "false" }) {
			t.Error("raids are still on")
		}
		return nil
	}))
}

func TestTheFormTakesArmies(t *testing.T) {
	p := atHome(t)
	p.Press("n", "up", "up", "up")
	pasteFile(t, p, "romans.csv", []byte("Name,Role,How many\nHastati,blaeds,4\nVelites,slingres,2"))
	p.Sees("Armies", "romans.csv, line 2: ", "romans.csv, line 3: ")
	pasteFile(t, p, "romans.csv", []byte("Name,Role,How many\nHastati,blades,4"))
	p.Press("home")
	pasteIn(p, "all=")
	p.Press("enter")
	if w := begun(t, p); !strings.Contains(fmt.Sprint(w.Tribans), "Hastati") {
		t.Error("no Triban has raised Hastati")
	}
}
