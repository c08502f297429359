package tui

import (
	"fmt"
	"slices"
	"testing"

	"triban/campaign"
	"triban/campaign/view"
	"triban/save"
	"triban/tui/internal/canvas"
	"triban/tui/internal/desk"
)

// The tests meet many battles, and need no close odds of them.
func init() { desk.Rehearsals = 6 }

// atBattle sits an umpire at the first battle of a world.
func atBattle(t *testing.T, tribans int) table {
	t.Helper()
	o := small()
	o.Tribans, o.Set = tribans, []string{"play.crown_wars=false"}
	path := create(t, o, 0)
	file, err := save.Open(path)
	must(t, err)
	for ended := true; ended; {
		change, err := file.Apply(view.Action{Option: view.PlayOut, Args: map[string]string{"until": "battle"}})
		must(t, err)
		ended = change.TurnEnded
	}
	must(t, file.Close())
	return sitAt(t, path, canvas.TrueColour, 80, 24)
}

func (p table) reading(read func(*campaign.Game)) {
	p.t.Helper()
	file, err := save.OpenToRead(p.path)
	must(p.t, err)
	defer file.Close()
	must(p.t, file.Read(func(g *campaign.Game, _ campaign.History) error {
		read(g)
		return nil
	}))
}

func (p table) board() (board view.Board) {
	p.t.Helper()
	p.reading(func(g *campaign.Game) {
		fight, ok := g.Fight()
		if !ok {
			p.t.Fatalf("no battle is on screen:\n%s", p.Screen())
		}
		board = fight.Board()
	})
	return board
}

func TestTheRulersGuessShowsUntilTheOddsAreFound(t *testing.T) {
	p := atBattle(t, 8)
	digest := p.world().Digest
	p.Hold = true
	p.Press("esc", "enter")
	p.Sees("Armies meet", "The rulers' guess")
	p.Settle()
	p.reading(func(g *campaign.Game) {
		rehearsal, _ := g.Rehearsal(g.Prompt().Battle)
		odds, err := rehearsal.Odds(t.Context(), desk.Rehearsals)
		must(t, err)
		p.Sees(fmt.Sprintf("▲ wins %d in 100", odds.Attacker), fmt.Sprintf("▼ wins %d in 100", odds.Defender),
			fmt.Sprintf("draws %d", odds.Draw), fmt.Sprintf("loses %.1f units", odds.Losses[1].Units))
	})
	if p.world().Digest != digest {
		t.Error("looking at the odds changed the campaign")
	}
}

func TestNoKeyWaitsForTheOdds(t *testing.T) {
	p := atBattle(t, 8)
	defer func(few int) { desk.Rehearsals = few }(desk.Rehearsals)
	desk.Rehearsals = 20_000 // half a minute of fighting
	p.Hold = true
	p.Press("esc", "enter")
	p.Step() // finds the ground
	search := p.Detach()
	p.Hold = false
	p.Press("?", "esc")
	if p.Sees("The rulers' guess"); len(search) > 0 {
		t.Fatal("the search ended before the keys were answered")
	}
	p.Press("c", "down", "enter")
	p.Sees("Deployment")
	<-search
}

func TestABattleIsCommandedAcrossAQuitAndSeenAgain(t *testing.T) {
	p := atBattle(t, 8)
	p.Press("c", "down", "enter")
	p.Sees("Deployment")
	if p.board().Active != 1 {
		t.Error("the player was not given the defender")
	}
	p.Press("u")
	p.Sees("Armies meet")
	p.Press("c", "enter", "enter", "enter")
	left := p.Screen()
	p.Press("enter", "u", "0")
	if p.Screen() != left {
		t.Errorf("undo went from:\n%s\nto:\n%s", left, p.Screen())
	}
	p.Press("q")
	p.Misses("Deployment")
	p.Press("ctrl+c")
	if p = sitAt(t, p.path, canvas.TrueColour, 80, 24); p.Screen() != left {
		t.Errorf("left at:\n%s\ncame back to:\n%s", left, p.Screen())
	}
	for i := 0; i < 200 && !p.Shows("leave the field"); i++ {
		if p.Press("p"); !p.Shows("leave the field") {
			p.Press("enter")
		}
	}
	p.Misses("Turning points")
	p.Press("enter")
	p.Sees("At the end")
	p.Press("x")
	p.Sees("Exported", "Its pictures are in")
	p.Press("enter", "r", "home", "down", "down")
	p.Sees("Round 1 of", "skip")
	p.Press("esc")
	p.Sees("At the end")
	p.Press("n", "!", "esc")
	if notes := p.notes(); len(notes) != 1 || notes[0].Subject[0] != 'b' || !p.Shows("At the end") {
		t.Errorf("a note from the report is %+v", notes)
	}
}

func TestAWatchedBattlePausesAndIsTakenOver(t *testing.T) {
	p := atBattle(t, 8)
	p.Press("w")
	p.Sees("space pause")
	p.Press("space")
	paused := p.board()
	if p.Settle(); !slices.EqualFunc(p.board().Pieces, paused.Pieces, func(a, b view.Piece) bool { return a.Pose == b.Pose }) {
		t.Error("a paused battle went on")
	}
	p.Press("end", "enter")
	if now := p.board(); now.Round == paused.Round && now.Phase == paused.Phase && now.Active == paused.Active {
		t.Error("enter did not play a phase")
	}
	p.Press("c")
	p.Choose("Both sides")
	p.Sees("proposed")
}

func TestAnUmpireTurnsToAnotherBattle(t *testing.T) {
	p := atBattle(t, 24)
	_, first := p.saved()
	p.Press("p", "enter")
	if _, second := p.saved(); second.Battle == first.Battle || second.Kind != view.AskBattle {
		t.Errorf("the prompt went from %s to %s", first.Battle, second.Battle)
	}
	p.Sees("Armies meet")
}

func TestHabitsAreSaved(t *testing.T) {
	p := sit(t, small("r1"), 0)
	raids := p.world().Habits.Raids
	p.Press("B", "left", "down", "right", "right", "down", "enter", "down", "down", "enter")
	if w := p.world(); w.Habits != (view.Habits{Small: 10, Lopsided: 150, Raids: !raids}) || len(w.Followed) != 1 {
		t.Errorf("the habits are %+v, following %v", w.Habits, w.Followed)
	}
	p.Sees("under 10 units a side", "1.5 to 1 or more")
}

func TestTonightsBattleIsFoundOrTheSearchStopped(t *testing.T) {
	p := sit(t, small("r1"), 0)
	p.Press("T")
	p.Sees("the computer rules")
	p.Hold = true
	p.Press("enter")
	p.Sees("Finding tonight's battle", "0 of 10 years")
	p.Press("esc")
	if p.Settle(); p.world().Turn > 1 || p.Shows("Finding") {
		t.Errorf("the search went on to turn %d", p.world().Turn)
	}

	p = sit(t, small(), 0)
	p.Press("T")
	p.Sees("Armies meet")
}

func TestTheSearchGivesUpAndSaysWhy(t *testing.T) {
	o := small()
	o.Tribans, o.Set = 6, []string{"play.crown_wars=false"}
	path := create(t, o, 0)
	file, err := save.Open(path)
	must(t, err)
	habits, _ := table{t: t, path: path}.prompt().Option(view.SetHabits)
	_, err = file.Apply(view.Action{Option: view.SetHabits, Args: map[string]string{"small": fmt.Sprint(habits.Args[0].Max)}})
	must(t, err)
	must(t, file.Close())
	p := sitAt(t, path, canvas.TrueColour, 80, 24)
	p.Press("T")
	p.Settle()
	p.Sees("No battle found", "in 10 years")
}

func (p table) prompt() view.Prompt {
	_, prompt := p.saved()
	return prompt
}

func TestASingleBattleIsTakenUpFromTheHomeScreen(t *testing.T) {
	t.Setenv("TRIBAN_HOME", t.TempDir())
	p := sitAt(t, "", canvas.TrueColour, 80, 24)
	p.Misses("Go on with")
	p.Choose("Single battle")
	p.Press("enter", "enter")
	left := p.Screen()
	p.Press("q")
	if p.Choose("Go on with your single battle"); p.Screen() != left {
		t.Errorf("left at:\n%s\ncame back to:\n%s", left, p.Screen())
	}
}
