package skirmish

import (
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"triban/campaign/view"
	"triban/data"
	"triban/tui/internal/canvas"
	"triban/tui/internal/ui"
	"triban/tui/internal/uitest"
)

func sitAtForm(t *testing.T) *uitest.Player {
	t.Helper()
	t.Setenv("TRIBAN_HOME", t.TempDir())
	app := ui.NewApp(ui.NewTheme(canvas.TrueColour, false))
	OpenForm(app, false)
	return uitest.New(t, app, 80, 24)
}

func sitAt(t *testing.T, bout Bout) *uitest.Player {
	t.Helper()
	app := ui.NewApp(ui.NewTheme(canvas.TrueColour, false))
	if err := bout.Open(app); err != nil {
		t.Fatal(err)
	}
	return uitest.New(t, app, 80, 24)
}

func TestTheBattleBegunIsTheOneOnTheForm(t *testing.T) {
	p := sitAtForm(t)
	p.Press("right", "down", "right", "down", "left", "down", "down", "right", "down", "left", "down", "right", "down", "right", "enter", "enter")
	bout := Unfinished()
	if bout == nil {
		t.Fatalf("nothing was kept of:\n%s", p.Screen())
	}
	want := Terms{Peoples: [2]string{peoples()[1], peoples()[1]}, Units: [2]int{5, 7}, Terrain: "desert", Objective: view.Ford,
		Seed: bout.Terms.Seed, Generals: []view.General{view.SimpleGeneral, ""}}
	if !reflect.DeepEqual(bout.Terms, want) {
		t.Errorf("got %+v, want %+v", bout.Terms, want)
	}
}

func TestEveryValueOnTheFormMakesABattle(t *testing.T) {
	p := sitAtForm(t)
	f := p.App.Top().(*form)
	for range len(f.Rows()) - 1 {
		for range sizes {
			if p.Press("right"); f.fault != nil {
				t.Fatalf("%+v: %v", f.terms, f.fault)
			}
		}
		p.Press("down")
	}
}

func TestAFileThatIsNoBattleIsExplained(t *testing.T) {
	p := sitAtForm(t)
	p.Press("end", "enter")
	p.Type("none.toml")
	p.Press("enter", "enter")
	p.Sees("The battle cannot begin", "none.toml")
}

func TestQuittingLosesNothingUntilTheEnd(t *testing.T) {
	t.Setenv("TRIBAN_HOME", t.TempDir())
	const path = "../../../docs/battles/ford.toml"
	seats := []view.General{"", view.BestGeneral}
	p := sitAt(t, OfFile(path, 3, seats))
	p.Press("enter", "enter", "u", "left")
	// The last order is still on its way to the disk when the player quits.
	p.Hold = true
	p.Press("enter")
	left := p.Screen()
	p.Press("ctrl+c")

	if other := OfFile(path, 4, seats); len(other.Actions) > 0 {
		t.Error("a battle with another seed took up these orders")
	}
	if p = sitAt(t, OfFile(path, 3, seats)); p.Screen() != left {
		t.Errorf("left at:\n%s\ncame back to:\n%s", left, p.Screen())
	}
	p.Press("G")
	if p.Choose("the rest of the battle"); Unfinished() != nil {
		t.Error("a battle that is over is still kept")
	}
}

func TestABattleThatCannotBeKeptSaysSoOnce(t *testing.T) {
	p := sitAtForm(t)
	home := filepath.Join(t.TempDir(), "a file")
	if err := os.WriteFile(home, nil, 0o666); err != nil {
		t.Fatal(err)
	}
	t.Setenv("TRIBAN_HOME", home)
	p.Press("enter", "enter")
	p.Sees("not being saved")
	p.Press("esc", "enter")
	p.Misses("not being saved")
}

func TestTheRaidBegunIsTheOneOnTheForm(t *testing.T) {
	t.Setenv("TRIBAN_HOME", t.TempDir())
	app := ui.NewApp(ui.NewTheme(canvas.TrueColour, false))
	OpenRaidForm(app, false)
	p := uitest.New(t, app, 80, 24)
	p.Press("right", "down", "right", "down", "left", "down", "down", "down", "down", "left", "down", "down", "right")
	p.Press("end", "up", "left", "up", "left", "enter", "enter")
	bout := Unfinished()
	if bout == nil {
		t.Fatalf("nothing was kept of:\n%s", p.Screen())
	}
	all := data.RaidOptions()
	want := Terms{Terrain: "mountain", Seed: bout.Terms.Seed, Generals: []view.General{view.RandomGeneral, view.BestGeneral, ""}, Raid: &RaidTerms{
		Peoples:   []string{raiders()[1], raiders()[1], raiders()[2%len(raiders())]},
		RaidSetup: view.RaidSetup{Options: append(all[:1], all[2:]...), Rounds: 12, Underground: true},
	}}
	if !reflect.DeepEqual(bout.Terms, want) {
		t.Errorf("got %+v %+v, want %+v %+v", bout.Terms, bout.Terms.Raid, want, want.Raid)
	}
	if left, again := p.Screen(), sitAt(t, *bout).Screen(); again != left {
		t.Errorf("left at:\n%s\ncame back to:\n%s", left, again)
	}
}
