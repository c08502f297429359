package tui

import (
	"os"
	"slices"
	"strings"
	"testing"

	"triban/campaign"
	"triban/campaign/view"
	"triban/save"
	"triban/tui/internal/canvas"
)

func ordered(court []view.Character) (n int) {
	for _, c := range court {
		if c.Order != nil {
			n++
		}
	}
	return n
}

func TestANewCampaignIsTheOnePreviewed(t *testing.T) {
	t.Setenv("TRIBAN_HOME", t.TempDir())
	p := sitAt(t, "", canvas.TrueColour, 80, 24)
	p.Press("n", "down", "down")
	p.Type(`The "Long" War: 1/2?`)
	p.Resize(20, 5)
	p.Resize(80, 24)
	p.Press("down", "ctrl+u", "x", "enter")
	p.Sees("whole number")
	p.Press("esc", "ctrl+u", "4", "2", "down", "left", "left", "up", "up", "up", "up", "right")
	previewed := p.Screen()
	p.Press("enter")

	recent, err := save.Recent()
	must(t, err)
	p.path = recent[0].Path
	w := p.world()
	realm, _ := w.Realm(w.Players[0])
	if w.Name != `The "Long" War: 1/2?` || w.Seed != 42 || len(w.Tribans) != 12 || !strings.Contains(previewed, "‹ "+realm.Name) {
		t.Errorf("got %q, seed %d, %d Tribans, ruling %s, from:\n%s", w.Name, w.Seed, len(w.Tribans), realm.Name, previewed)
	}
	p.carryOn()
	p.Press("q")
	p.Sees(`Continue The "Long" War: 1/2?`)
	p.Press("enter")
	p.Sees(realm.Name, "Orders")
}

func TestAnOrderIsGivenSavedAndUndone(t *testing.T) {
	p := sit(t, small("r1"), 0)
	p.Press("2")
	p.Choose("Defend")
	p.Press("enter")
	order := p.court()[1].Order
	if order == nil || order.Kind != view.Defend {
		t.Fatalf("the order saved is %+v", order)
	}
	p.Sees(order.Text)
	if p.Press("u"); ordered(p.court()) != 0 {
		t.Error("the order was not undone")
	}
}

func TestATargetIsPickedOnTheMap(t *testing.T) {
	p := sit(t, small("r1"), 0)
	p.Resize(160, 50)
	w, prompt := p.saved()
	march, _ := prompt.Option(p.court()[0].ID.String() + ".march")
	var target view.TribanID
	for _, choice := range march.Args[0].Choices {
		if choice.Barred == "" && choice.ID != "t1" {
			must(t, target.UnmarshalText([]byte(choice.ID)))
		}
	}
	p.Press("enter")
	p.Choose(march.Label)
	for i := 0; i < 2 && !p.onMap(); i++ {
		p.ClickWithin(110, 40, w.Tribans[target-1].Name)
	}
	if order := p.court()[0].Order; order == nil || order.Triban != target {
		t.Errorf("the order is %+v, not a march on %s:\n%s", order, target, p.Screen())
	}
}

func TestAQuietTurnTakesThreeKeys(t *testing.T) {
	p := sit(t, small("r1"), 0)
	p.Press("a", "enter", "n")
	if p.carryOn(); p.world().Turn != 1 {
		t.Errorf("the turn is %d", p.world().Turn)
	}
	p.Sees("Summer, year 1")
}

func TestIdleCharactersAreNamedBeforeTheTurnEnds(t *testing.T) {
	p := sit(t, small("r1"), 0)
	before, court := p.world().Digest, p.court()
	p.Press("h", "u", "n")
	p.Sees("without an order: " + court[0].Name)
	if p.Choose("Go back"); p.world().Digest != before {
		t.Error("going back changed the campaign")
	}
	p.Press("h", "n")
	p.Sees("without an order: " + court[1].Name)
}

func TestADieChoosesAmongThePlans(t *testing.T) {
	p := sit(t, small("r1"), 0)
	p.Press("p")
	p.Sees("Three plans", "on 1 or 2")
	if p.Press("d"); ordered(p.court()) == 0 {
		t.Error("no plan was drafted")
	}
	p.Sees("The die")
}

func TestWarIsDeclared(t *testing.T) {
	p := sit(t, small("r1"), 0)
	p.Press("w", "enter")
	realm, _ := p.world().Realm(1)
	if len(realm.Declaring) != 1 {
		t.Fatalf("declaring %v:\n%s", realm.Declaring, p.Screen())
	}
	p.Sees("Declaring: ")
}

func TestSeatsChangeAndTheUmpirePlaysAndPauses(t *testing.T) {
	p := sit(t, small("r1"), 0)
	p.Press("s")
	p.Choose("Every realm")
	p.Choose("The computer rules")
	p.Hold = true
	p.Press("space")
	for p.world().Turn < 2 && p.Step() {
		continue
	}
	p.Press("space")
	p.Hold = false
	if p.Settle(); p.world().Turn != 2 {
		t.Errorf("paused at turn %d", p.world().Turn)
	}
	p.carryOn()
	p.Press("s", "home", "down", "enter", "enter")
	if w, prompt := p.saved(); len(w.Players) != 1 || prompt.Kind != view.AskOrders {
		t.Errorf("the player has %v, at a prompt of kind %s", w.Players, prompt.Kind)
	}
}

func TestPlayingOnStopsAtABattleWhichSurvivesAQuit(t *testing.T) {
	p := sit(t, small("r1"), 0)
	for i := 0; !p.Shows("Armies meet"); i++ {
		if i > 100 {
			t.Fatalf("no battle came:\n%s", p.Screen())
		}
		if p.onMap() {
			p.Press("g")
		} else {
			p.Press("enter")
		}
	}
	p.Press("ctrl+c")
	p = sitAt(t, p.path, canvas.TrueColour, 80, 24)
	p.Sees("Armies meet", "attacks", "defends", "in 100")
	p.Press("esc")
	p.Sees("A decision waits")
	p.Press("enter", "enter")
	p.Sees("At the end", "scores")
	p.Press("left")
	p.Misses("At the end")
}

func TestKeysTypedWhileATurnIsPlayedDoNoHarm(t *testing.T) {
	p := sit(t, small(), 0)
	p.Hold = true
	p.Press("n", "n", "n", "u", "s", "l")
	p.Sees("playing…", "Terrain")
	if p.Settle(); p.world().Turn != 1 {
		t.Errorf("%d turns were played", p.world().Turn)
	}
}

func TestAKeyTypedBehindAnOrderIsNotLost(t *testing.T) {
	p := sit(t, small("r1"), 0)
	p.Hold = true
	p.Press("h", "tab", "h")
	p.Settle()
	if court := p.court(); !court[0].Handed || !court[1].Handed {
		t.Errorf("handed over: %v and %v", court[0].Handed, court[1].Handed)
	}
}

func TestTheReckoningHasItsDiceAndEachEventItsRule(t *testing.T) {
	p := sit(t, campaign.Options{Seed: 7, Tribans: 16, Umpire: true}, view.TurnsToReckoning-1)
	p.Press("n")
	p.Sees("five-year reckoning · year 5", "throws for")
	p.Press("R")
	p.Sees("time.five-years")
	p.Press("esc", "esc", "e")
	p.Choose("invades")
	p.Sees("army.march")
}

func TestTheChronicleIsExportedAndReplacesAFileOnlyWhenToldTo(t *testing.T) {
	p := sit(t, small(), 4)
	path := save.ExportPath(p.path, save.HTML)
	must(t, os.WriteFile(path, []byte("mine"), 0o600))
	read := func() string { b, _ := os.ReadFile(path); return string(b) }
	if p.Press("c", "x", "enter"); read() != "mine" {
		t.Fatal("the file was replaced unasked")
	}
	if p.Choose("Replace it"); !strings.Contains(read(), "Year 1") {
		t.Errorf("the file holds %q", read())
	}
}

func TestAnyTurnCanBeGoneBackTo(t *testing.T) {
	p := sit(t, small(), 5)
	if p.Press("b", "home", "right", "right", "enter", "enter"); p.world().Turn != 2 {
		t.Errorf("the turn is %d", p.world().Turn)
	}
	p.Sees("Autumn, year 1")
}

func TestTakingASeatStopsTheTurnsRunning(t *testing.T) {
	p := sit(t, small(), 0)
	p.Hold = true
	p.Press("space", "s")
	p.Hold = false
	p.Settle()
	if p.Press("enter", "enter"); p.world().Turn != 1 || len(p.world().Players) != 1 {
		t.Errorf("turn %d, with the realms %v:\n%s", p.world().Turn, p.world().Players, p.Screen())
	}
}

func TestAdviceLeavesThePlayersOwnOrderAlone(t *testing.T) {
	p := sit(t, small("r1"), 0)
	p.Press("1")
	p.Choose("Provoke")
	p.Press("enter", "a", "enter")
	if court := p.court(); ordered(court) != len(court) || court[0].Order.Kind != view.Provoke {
		t.Errorf("%d have orders, and the first's is %+v", ordered(court), court[0].Order)
	}
}

func TestAFallenRealmsHeirPlaysOn(t *testing.T) {
	p := sit(t, small("r1"), 0)
	p.Press("H")
	for range 300 {
		switch {
		case p.Shows("In exile") && p.onMap():
			turn := p.world().Turn
			if p.Press("enter", "enter", "enter"); p.world().Exile.Heir.Order == nil {
				t.Fatalf("the heir took no order:\n%s", p.Screen())
			}
			p.Press("n")
			if p.carryOn(); p.world().Turn != turn+1 {
				t.Errorf("the exile went from turn %d to %d", turn, p.world().Turn)
			}
			return
		case p.onMap():
			p.Press("w", "enter", "esc", "n")
		case p.Shows("leave them idle"):
			p.Choose("leave them idle")
		default:
			p.Press("enter")
		}
	}
	t.Fatal("a realm that made war on everyone and gave no orders never fell")
}

func TestTheEndOfACampaign(t *testing.T) {
	o := small()
	o.Years = 1
	p := sit(t, o, 2)
	p.Press("n")
	p.Sees("The end of Trial")
	p.Choose("Read the chronicle")
	p.Sees("Year 1")
}

func TestHintsComeOnceAndCanBeTurnedOff(t *testing.T) {
	p := sit(t, small("r1"), 0)
	p.Sees("Hint Each character")
	p.Press("h", "tab", "h", "tab", "h")
	p.Sees("Hint Orders are drafts")
	p.Press("H", "ctrl+c")
	if prefs, _ := save.LoadPreferences(); !prefs.HintsOff || !slices.Contains(prefs.HintsSeen, "orders") {
		t.Errorf("the preferences are %+v", prefs)
	}
	sitAt(t, p.path, canvas.TrueColour, 80, 24).Misses("Hint")
}
