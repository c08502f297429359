package tui

import (
	"fmt"
	"html"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"triban/campaign"
	"triban/campaign/view"
	"triban/save"
	"triban/tui/internal/canvas"
)

// sitWhen follows the advice in one world after another until something holds, and sits down there.
func sitWhen(t *testing.T, holds func(*campaign.Game) bool) table {
	t.Helper()
	for seed := range uint64(30) {
		o := small("r1")
		o.Seed = seed + 1
		g, _, err := campaign.New(o)
		must(t, err)
		for steps := 0; steps < 60 && len(g.View(false).Players) > 0; steps++ {
			if holds(g) {
				return sitAt(t, delegated(t, o, steps), canvas.TrueColour, 80, 24)
			}
			_, err = g.Apply(view.Action{Option: view.Delegate})
			must(t, err)
		}
	}
	t.Fatal("it never came about")
	return table{}
}

func delegated(t *testing.T, o campaign.Options, steps int) string {
	path := create(t, o, 0)
	file, err := save.Open(path)
	must(t, err)
	for range steps {
		_, err = file.Apply(view.Action{Option: view.Delegate})
		must(t, err)
	}
	must(t, file.Close())
	return path
}

// row is the first row of the screen that holds some words.
func (p table) row(words string) string {
	p.t.Helper()
	p.Sees(words)
	rows := strings.Split(p.Screen(), "\n")
	return rows[slices.IndexFunc(rows, func(row string) bool { return strings.Contains(row, words) })]
}

func TestAQuestionOpensOnTheAdvisedAnswer(t *testing.T) {
	p := sitWhen(t, func(g *campaign.Game) bool {
		prompt := g.Prompt()
		return prompt.Kind == view.AskChoice && g.Advice()[0].Action.Option != prompt.Options[0].ID
	})
	if row := p.row("▌"); !strings.Contains(row, "advised") {
		t.Errorf("the cursor is on %q", row)
	}
}

func TestANewKingIsToldSoBeforeHeIsAskedAnything(t *testing.T) {
	p := sitWhen(t, func(g *campaign.Game) bool { return g.Prompt().Rule == "kingdom.successor" })
	if row := p.row("│  ★ "); !strings.Contains(row, "joins") {
		t.Errorf("the question is headed %q", row)
	}
	for i := 0; i < 9 && !p.Shows("News of"); i++ {
		p.Press("enter")
	}
	p.Sees("Long live the Kingdom of")
}

func TestLandThatMayRevoltIsNamedBesideTheOrders(t *testing.T) {
	var worst view.Triban
	p := sitWhen(t, func(g *campaign.Game) bool {
		worst = slices.MaxFunc(g.View(false).Tribans, func(a, b view.Triban) int { return a.RevoltChance - b.RevoltChance })
		return g.Prompt().Kind == view.AskOrders && worst.RevoltChance > 0 && worst.Realm == 1
	})
	p.Sees(fmt.Sprintf("Revolt: %s %d%%", worst.Name, worst.RevoltChance))
}

func TestAdviceThatStartsAWarSaysSo(t *testing.T) {
	p := sitWhen(t, func(g *campaign.Game) bool {
		atWar := slices.ContainsFunc(g.View(false).Relations, func(r view.Relation) bool { return r.War && (r.A == 1 || r.B == 1) })
		return !atWar && slices.ContainsFunc(g.Advice(), func(a view.Advice) bool { return strings.HasSuffix(a.Action.Option, ".march") })
	})
	p.Press("a")
	p.Sees("(starts a war)")
	p.Press("enter")
	p.Sees("Declaring: ")
}

func TestTheNewsTellsWhatCameOfEachOrder(t *testing.T) {
	p := sit(t, campaign.Options{Seed: 7, Tribans: 24, Realms: []string{"r8"}}, 0)
	p.Resize(160, 50)
	p.Press("1")
	p.Choose("Court")
	envoy := p.court()[0].Name
	p.Press("enter", "a", "enter", "n")
	for i := 0; i < 9 && !p.Shows("News of"); i++ {
		p.Press("enter")
	}
	_, own, _ := strings.Cut(p.Screen(), "Your affairs")
	if own, _, _ = strings.Cut(own, "Elsewhere"); !strings.Contains(own, "· "+envoy) || !strings.Contains(own, "threw") {
		t.Errorf("the embassy of %s is not told:\n%s", envoy, p.Screen())
	}
}

func TestAMarchTakesAllUnlessItIsLimited(t *testing.T) {
	p := sit(t, small("r1"), 0)
	p.Press("1")
	p.Choose("March")
	p.Sees("‹ all ›")
	p.Press("left")
	p.Sees(fmt.Sprintf("‹ %d ›", p.world().Realms[0].Strength-1))
}

func TestSeveralRealmsAreCountedOff(t *testing.T) {
	p := sit(t, small("r2", "r1"), 0)
	p.Sees("Orders 1/2", "n next realm")
	p.Press("a", "enter", "n")
	p.Sees("Orders 2/2", "n end turn")
}

func TestTheUmpireTakesOverTheRealmUnderTheCursor(t *testing.T) {
	p := sit(t, small(), 0)
	wanted := p.world().Tribans[4]
	p.Press("/")
	p.Type(wanted.Name)
	p.Press("enter", "enter", "enter")
	if players := p.world().Players; !slices.Equal(players, []view.RealmID{wanted.Realm}) {
		t.Errorf("the player has %v, and not %s", players, wanted.Realm)
	}
}

func TestARewindCanBeThoughtBetterOf(t *testing.T) {
	p := sit(t, small(), 5)
	left := p.world().Digest
	p.Press("b", "o")
	p.Sees("no other branch")
	p.Press("esc", "home", "enter", "enter", "b", "o")
	p.Sees("you are here")
	if p.Choose("Branch 1"); p.world().Digest != left {
		t.Errorf("the campaign is at turn %d", p.world().Turn)
	}
	p.Sees("Autumn, year 2")
}

func TestTheChronicleHasTwoVoicesAndEachRealmsSide(t *testing.T) {
	p := sit(t, small(), 6)
	p.Resize(160, 50)
	body := func() string { _, body, _ := strings.Cut(p.Screen(), "\n"); return body }
	p.Press("c", "home")
	annals := body()
	p.Press("v")
	p.Sees("as a report")
	report, realm := body(), p.world().Realms[0]
	p.Press("s")
	p.Choose(realm.Title)
	if p.Sees("as a report", "side of "+realm.Name); report == annals || body() == report {
		t.Errorf("the telling did not change:\n%s", p.Screen())
	}
	p.Press("x", "enter", "enter")
	told, err := os.ReadFile(save.ExportPath(p.path, save.HTML, realm.Name, "report"))
	if must(t, err); !strings.Contains(html.UnescapeString(regexp.MustCompile(`<[^>]*>`).ReplaceAllString(string(told), "")), strings.TrimSpace(strings.Trim(strings.Split(body(), "\n")[1], " ▌"))[:40]) {
		t.Errorf("the export is not what is shown:\n%s\n%s", told, p.Screen())
	}
	p.Press("s")
	p.Choose("All that you know")
	if p.Press("v", "home"); body() != annals {
		t.Errorf("the first telling did not come back:\n%s", p.Screen())
	}
}

func TestAMissingMapIsNamedAsItWasTyped(t *testing.T) {
	t.Setenv("TRIBAN_HOME", t.TempDir())
	p := sitAt(t, "", canvas.TrueColour, 80, 24)
	p.Press("n", "down", "down", "down", "down", "down")
	p.Type("nosuch.json")
	p.Press("enter")
	p.Sees("nosuch.json: ")
	p.Misses("Nosuch")
}

func TestTheManualHasEveryKey(t *testing.T) {
	manual, err := os.ReadFile("../docs/playing.md")
	must(t, err)
	names := strings.NewReplacer("shift+left", "shift", "shift+right", "shift", "shift+up", "shift", "shift+down", "shift",
		"pgup", "pgup", "pgdown", "pgdn", "left", "←", "right", "→", "up", "↑", "down", "↓")
	check := func(p table, screens ...string) {
		for _, opening := range screens {
			p.Press(strings.Fields(opening)...)
			for _, key := range p.App.Top().Keys() {
				for _, press := range strings.Fields(key.Press) {
					if !strings.Contains(string(manual), "`"+names.Replace(press)+"`") && (press < "2" || press > "8") {
						t.Errorf("after %q, the key %s is not in the manual", opening, press)
					}
				}
			}
		}
	}
	check(sit(t, small("r1"), 0), "", "p", "esc 1", "down down enter", "esc esc r", "esc R", "esc c", "esc e", "enter", "esc esc b")
	check(sit(t, small(), view.TurnsToReckoning), "", "y", "esc W", "esc O", "i", "esc /", "esc esc b o")
	check(sitAt(t, "", canvas.TrueColour, 80, 24), "", "n")
}

func TestTheMapOpensWithEveryNeighbourInSight(t *testing.T) {
	for _, realm := range []string{"r1", "r8", "r15"} {
		p := sit(t, campaign.Options{Seed: 7, Tribans: 24, Realms: []string{realm}}, 0)
		var land strings.Builder
		for _, row := range strings.Split(p.Screen(), "\n")[1:19] {
			left, _, _ := strings.Cut(row, "│")
			land.WriteString(left)
		}
		w := p.world()
		own, _ := w.Realm(w.Players[0])
		for _, id := range w.Tribans[own.Capital-1].Neighbours {
			if name := w.Tribans[id-1].Name; !strings.Contains(land.String(), name) {
				t.Errorf("%s is not on the map:\n%s", name, p.Screen())
			}
		}
	}
}

func TestTheHintsLeaveAnotherWindowsBattleAlone(t *testing.T) {
	p := sit(t, small("r1"), 0)
	must(t, save.Preferences{Screens: map[string]string{"single-battle": "kept"}}.Store())
	p.Press("H")
	if prefs, err := save.LoadPreferences(); err != nil || !prefs.HintsOff || prefs.Screens["single-battle"] != "kept" {
		t.Errorf("the preferences are %+v, with %v", prefs, err)
	}
}
