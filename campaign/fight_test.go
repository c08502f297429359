package campaign_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"triban/campaign"
	"triban/campaign/view"
)

var exampleBattles = []string{"../docs/battles/hedge.toml", "../docs/battles/ford.toml"}

func mustLoadBattle(t *testing.T, path string) *campaign.Battle {
	t.Helper()
	battle, err := campaign.LoadBattle(path)
	if err != nil {
		t.Fatal(err)
	}
	return battle
}

func battleFile(t *testing.T, text string) string {
	path := filepath.Join(t.TempDir(), "battle.toml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// regimentAt gives twelve lines of a battle file.
func regimentAt(name string, side int, x, y float64, facing int) string {
	return fmt.Sprintf("[[unit]]\nname = %q\nside = %d\ntype = \"infantry\"\nsize = \"regiment\"\nspeed = 5\ndefence = 4\nattacks = 12\n"+
		"nerve = \"14/16\"\npoints = 100\nat = [%g, %g]\nfacing = %d\n", name, side, x, y, facing)
}

func TestAttackOdds(t *testing.T) {
	// Two dice wound a quarter of the time each. On top of 4, one wound routs on 11 and two on 10.
	got, err := campaign.AttackOdds(view.Attack{Attacks: 2, Hit: 4, Defence: 4, Nerve: "14/16", Damage: 4})
	rout, waver := (6.0*3+6)/(16*36), (6.0*7+9)/(16*36)
	want := view.Odds{Rout: rout, Waver: waver, Steady: 1 - rout - waver, MeanDamage: 0.5}
	if !cmp.Equal(got, want, cmp.Comparer(func(a, b float64) bool { return math.Abs(a-b) < 1e-12 })) || err != nil {
		t.Errorf("got %+v, %v; want %+v", got, err, want)
	}
	for _, attack := range []view.Attack{{Attacks: -1, Hit: 4, Defence: 4, Nerve: "14/16"}, {Hit: 4, Defence: 4, Nerve: "14"}} {
		if _, err := campaign.AttackOdds(attack); err == nil {
			t.Errorf("%+v has odds", attack)
		}
	}
}

func TestInspectingABattle(t *testing.T) {
	inspection := mustLoadBattle(t, battleFile(t, regimentAt("A", 1, 30, 10, 0)+regimentAt("B", 2, 30, 20, 270))).Inspect(1)
	want := []view.Pair{
		{From: "A", To: "B", Distance: 6.4567, Sees: true, Arc: view.Left},
		{From: "B", To: "A", Distance: 6.4567, Sees: false, Arc: view.Front},
	}
	if diff := cmp.Diff(want, inspection.Pairs); diff != "" {
		t.Error(diff)
	}
}

func TestWhatCannotStandOnATableIsRefused(t *testing.T) {
	for want, text := range map[string]string{
		"line 23: B overlaps A, of line 11":   regimentAt("A", 1, 30, 10, 0) + regimentAt("B", 2, 31, 11, 0),
		"line 15: the outline crosses itself": regimentAt("A", 1, 30, 10, 0) + "[[terrain]]\nkind = \"hill\"\noutline = [[0, 0], [9, 9], [9, 0], [0, 5]]",
	} {
		if _, err := campaign.LoadBattle(battleFile(t, text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestRepeatBeginsWithTheBattleThatFightGives(t *testing.T) {
	for seed := range uint64(6) {
		battle := mustLoadBattle(t, exampleBattles[seed%2])
		lines, err := battle.Fight(seed, nil)
		once, _ := battle.Repeat(t.Context(), seed, 1, nil, nil)
		last := lines[len(lines)-1]
		counts := map[string]int{"attacker": once.Attacker, "defender": once.Defender, "draw": once.Draw}
		if err != nil || last.Rule != "battle.result" || counts[last.Outcome] != 1 {
			t.Errorf("seed %d: %v; it ends with %+v, and Repeat gives %+v", seed, err, last, once)
		}
	}
}

func TestRepeatCountsEveryBattleUntilItIsStopped(t *testing.T) {
	battle, calls := mustLoadBattle(t, exampleBattles[0]), 0
	first, _ := battle.Repeat(t.Context(), 1, 50, nil, func(int, int) { calls++ })
	again, _ := battle.Repeat(t.Context(), 1, 50, nil, nil)
	if first != again || first.Attacker+first.Defender+first.Draw != 50 || calls != 50 {
		t.Errorf("got %+v and then %+v, with %d reports", first, again, calls)
	}
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	if _, err := battle.Repeat(ctx, 1, 1<<30, nil, func(int, int) { stop() }); !errors.Is(err, context.Canceled) {
		t.Errorf("stopping gave %v", err)
	}
}

func TestAPersonWhoAcceptsEveryProposalFightsAsTheBestGeneral(t *testing.T) {
	battle := mustLoadBattle(t, exampleBattles[0])
	fight, err := battle.Play(4, []view.General{"", view.SimpleGeneral})
	for undone := 0; err == nil && !fight.Over(); {
		before := fight.Board()
		lines, _ := fight.Apply(view.Action{Option: view.Accept})
		if thrown := len(lines) > 0 && len(lines[0].Rolls) > 0; thrown && fight.CanUndo() {
			t.Fatalf("%s can be undone", lines[0].Text)
		}
		if undone++; fight.CanUndo() && undone%2 == 0 {
			if err = fight.Undo(); !cmp.Equal(before, fight.Board()) {
				t.Fatal("undo did not restore the board")
			}
		}
	}
	want, _ := battle.Fight(4, []view.General{view.BestGeneral, view.SimpleGeneral})
	if diff := cmp.Diff(want, fight.Lines()); err != nil || diff != "" {
		t.Error(err, diff)
	}
}

func FuzzBattleFile(f *testing.F) {
	for _, path := range exampleBattles {
		text, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(text))
	}
	f.Add("table = [12, 12]\n" + regimentAt("A", 1, 0, 0, 33) + regimentAt("B", 2, 4, 4, 0))
	f.Fuzz(func(t *testing.T, text string) {
		battle, err := campaign.LoadBattle(battleFile(t, text))
		if err != nil {
			if !strings.Contains(err.Error(), "battle.toml") || strings.ContainsRune(err.Error(), '\x1b') {
				t.Fatalf("the error does not name the file, or holds an escape: %q", err)
			}
			return
		}
		battle.Inspect(1)
		if lines, err := battle.Fight(1, nil); err != nil || lines[len(lines)-1].Rule != "battle.result" {
			t.Fatal("a file that loads cannot be fought:", err)
		}
	})
}
