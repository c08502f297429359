package campaign_test

import (
	"testing"

	"triban/campaign"
	"triban/campaign/internal/battle"
	"triban/campaign/internal/field"
	"triban/campaign/internal/sample"
	"triban/campaign/view"
	"triban/data"
)

// atABattle plays an umpire's game to its first battle, of four units a side.
func atABattle(t *testing.T, seed uint64) *evening {
	t.Helper()
	e := &evening{Game: newGame(t, campaign.Options{Seed: seed, Tribans: 6, Umpire: true, Set: []string{"army.side=4"}}), t: t}
	for e.Prompt().Kind != view.AskBattle {
		e.do(view.PlayOut, "until", "battle")
	}
	return e
}

func (e *evening) odds(times int) view.BattleOdds {
	e.t.Helper()
	rehearsal, ok := e.Rehearsal(e.Prompt().Battle)
	if !ok {
		e.t.Fatal("no battle is pending")
	}
	odds, err := rehearsal.Odds(e.t.Context(), times)
	if err != nil {
		e.t.Fatal(err)
	}
	return odds
}

func TestOddsAddUpAndUseNoneOfTheCampaignsDice(t *testing.T) {
	looked, blind := atABattle(t, 1), atABattle(t, 1)
	for _, times := range []int{1, 3, 7, 13} {
		odds := looked.odds(times)
		if odds.Attacker+odds.Draw+odds.Defender != 100 || min(odds.Attacker, odds.Draw, odds.Defender) < 0 || odds != looked.odds(times) {
			t.Errorf("%d battles give %+v, and then %+v", times, odds, looked.odds(times))
		}
	}
	playTo(t, looked.Game, 3)
	playTo(t, blind.Game, 3)
	if looked.Digest() != blind.Digest() {
		t.Error("looking at the odds changed what happened")
	}
}

func TestFullOddsAgreeWithRealResolutions(t *testing.T) {
	// Two samples of 150 differ with a standard error of under 6 points.
	const times, slack = 150, 15
	numbers := data.DefaultScenario().Rules
	for seed := range sample.Of[uint64](1, 3) {
		e := atABattle(t, seed)
		encounter, _ := e.Encounter(e.Prompt().Battle)
		setup, wins := encounter.Setup, map[view.Winner]int{}
		for setup.Seed = range times {
			fight, err := field.Resolver{}.Start(setup, &numbers)
			if err != nil {
				t.Fatal(err)
			}
			wins[battle.Finish(fight, view.BestGeneral, view.BestGeneral).Winner]++
		}
		odds := e.odds(times)
		for winner, shown := range map[view.Winner]int{view.AttackerWon: odds.Attacker, view.Drawn: odds.Draw, view.DefenderWon: odds.Defender} {
			if got := 100 * wins[winner] / times; got < shown-slack || got > shown+slack {
				t.Errorf("seed %d: %s was shown at %d%%, and came %d%% of the time", seed, winner, shown, got)
			}
		}
	}
}

func TestAWatchedDeploymentIsOnePhase(t *testing.T) {
	e := atABattle(t, 1)
	e.do(view.Watch)
	e.do(view.Next)
	if fight, _ := e.Fight(); fight.Board().Phase == view.DeployPhase {
		t.Error("the armies are still deploying")
	}
}
