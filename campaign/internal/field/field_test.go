package field

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"triban/campaign/internal/battle"
	"triban/campaign/internal/battle/battletest"
	"triban/campaign/internal/sample"
	"triban/campaign/internal/words"
	"triban/campaign/view"
	"triban/data"
)

var armies = data.Armies()

// army gives so many units of the nth list, counting round.
func army(n, units int) view.Side {
	list := armies[n%len(armies)]
	return Side(list, words.Capital(list.People), units)
}

// meeting gives a set-up whose terrain follows from its seed.
func meeting(seed int, objective view.Objective, sides ...view.Side) view.Setup {
	setup := view.Setup{Seed: uint64(seed), GroundSeed: uint64(seed), Objective: objective, Terrain: battletest.Terrains[seed%len(battletest.Terrains)], Sides: sides}
	Number(&setup)
	return setup
}

func start(t testing.TB, setup view.Setup) *fight {
	t.Helper()
	return battletest.Start[*fight](t, Resolver{}, setup, &data.Rules{Field: data.DefaultFieldRules()})
}

func TestTheResolverKeepsTheContract(t *testing.T) {
	for i, objective := range Objectives() {
		t.Run(string(objective), func(t *testing.T) {
			attacker := army(i+4, 5)
			attacker.Units = attacker.Units[2:]
			battletest.Conform(t, Resolver{}, meeting(i, objective, attacker, army(i, 3)))
		})
	}
	t.Run("an empty side", func(t *testing.T) {
		battletest.Conform(t, Resolver{}, meeting(1, view.Pitched, army(0, 2), view.Side{}))
	})
}

func TestAnEmptySideLosesAtOnce(t *testing.T) {
	for _, objective := range Objectives() {
		for want, sides := range map[view.Winner][]view.Side{
			view.AttackerWon: {army(0, 1), army(1, 0)},
			view.DefenderWon: {{}, army(1, 1)},
			view.Drawn:       {army(0, 0), {}},
		} {
			f := start(t, meeting(1, objective, sides...))
			if _, deciding := f.Deciding(); deciding || f.Result().Winner != want {
				t.Errorf("%s: the winner is %q, want %q at once", objective, f.Result().Winner, want)
			}
		}
	}
}

func TestFullTenToOneWins(t *testing.T) {
	for seed := range sample.Of(16, 48) {
		objective, sides := Objectives()[seed/2%8], []view.Side{army(seed, 14), army(seed/6, 1)}
		sides[1].Commander = nil
		want := view.AttackerWon
		if seed%2 == 1 {
			slices.Reverse(sides)
			want = view.DefenderWon
		}
		if got := battle.Finish(start(t, meeting(seed, objective, sides...)), view.BestGeneral, view.BestGeneral).Winner; got != want {
			t.Errorf("seed %d, %s: the winner is %q, want %q", seed, objective, got, want)
		}
	}
}

func TestFullSixteenASideAllDeploy(t *testing.T) {
	for seed := range sample.Of(16, 48) {
		f := start(t, meeting(seed, Objectives()[seed%8], army(seed/8, 16), army(seed, 16)))
		for f.Battle.Phase == view.DeployPhase {
			f.Play(view.BestGeneral)
		}
		for _, piece := range f.Board().Pieces {
			if piece.Presence != view.OnBoard {
				t.Errorf("seed %d: %s found no room", seed, piece.Name)
			}
		}
	}
}

func TestADamagedStateIsRefused(t *testing.T) {
	battletest.RefusesDamage(t, Resolver{}, start(t, meeting(1, view.Ford, army(0, 2), army(1, 2))),
		[2]string{`"type":"infantry"`, `"type":"navy"`}, [2]string{`"phase":"deployment"`, `"phase":"tea"`})
}

func TestAGeneralFollowsThePlanThatHisDieChose(t *testing.T) {
	for seed := range 12 {
		setup := meeting(seed, view.Pitched, army(seed, 8), army(seed+1, 8))
		plans, err := Plans(setup, data.DefaultFieldRules(), 1)
		chosen := slices.DeleteFunc(slices.Clone(plans), func(p view.BattlePlan) bool { return !p.Chosen })
		if err != nil || len(plans) != 3 || len(chosen) != 1 || len(chosen[0].Posts) != 9 {
			t.Fatalf("seed %d: %v, %+v", seed, err, plans)
		}
		f := start(t, setup)
		for f.Battle.Phase == view.DeployPhase {
			f.Play(view.BestGeneral)
		}
		for _, post := range chosen[0].Posts {
			if at := f.Board().Pieces[post.Piece-1].Pose; at != post.Pose {
				t.Errorf("seed %d: piece %d deployed at %v, and the plan has it at %v", seed, post.Piece, at, post.Pose)
			}
		}
	}
}

func TestTraitsSteerThePlan(t *testing.T) {
	for trait, want := range map[view.Trait]string{view.Bold: "advance", view.Cautious: "stand", view.Greedy: "hook", view.Cruel: "envelop"} {
		setup := meeting(3, view.Pitched, army(0, 8), army(0, 8))
		setup.Sides[0].Commander.Traits = []view.Trait{trait}
		plans, _ := Plans(setup, data.DefaultFieldRules(), 0)
		if !strings.HasPrefix(plans[0].Key, want) || !strings.Contains(plans[0].Why, string(trait)) {
			t.Errorf("a %s commander's first plan is %s: %s", trait, plans[0].Key, plans[0].Why)
		}
	}
}

func TestEveryBlowHasWords(t *testing.T) {
	rulesSeen, momentsSeen := map[view.RuleID]bool{}, map[view.MomentKind]bool{}
	for seed := range 48 {
		setup := meeting(seed, Objectives()[seed%8], army(seed/8, 8), army(seed, 8))
		f := start(t, setup)
		record := view.BattleRecord{Setup: setup, Result: battle.Finish(f, view.BestGeneral, view.BestGeneral), Replay: f.Replay()}
		lines := Lines(record)
		battletest.Told(t, lines)
		for _, line := range lines {
			rulesSeen[line.Rule] = true
			if line.Rule == view.NerveRule {
				last := line.Rolls[len(line.Rolls)-2:]
				if routs := last[0]+last[1] >= line.Need; routs != (line.Outcome == "routed") {
					t.Errorf("seed %d: what was needed does not fit the outcome: %+v", seed, line)
				}
			}
		}
		for _, moment := range Moments(record) {
			momentsSeen[moment.Kind] = true
			if blow := record.Replay.Blows[moment.Blow]; moment.Kind == view.FlankMoment && blow.Outcome != "routed" || !strings.Contains(moment.Text, moment.Unit) {
				t.Errorf("seed %d: %+v tells of %+v", seed, moment, blow)
			}
		}
	}
	if len(rulesSeen) != 17 || len(momentsSeen) != 8 {
		t.Errorf("of 17 rules and 8 moments, there were only %v and %v", rulesSeen, momentsSeen)
	}
}

func TestAHeroIsBetterForMorePoints(t *testing.T) {
	base := armies[0].Hero
	last := Hero(base, 4, false)
	for points := 12; points <= 24; points += 4 {
		hero := Hero(base, points, false)
		if hero.Rout <= last.Rout || hero.Points <= last.Points || !hero.Has(data.Inspiring) {
			t.Errorf("at %d points the hero is %+v, after %+v", points, hero, last)
		}
		last = hero
	}
	for _, points := range []int{-5, 0, 60} {
		if faults := Hero(base, points, true).Faults(); faults != nil {
			t.Errorf("at %d points: %v", points, faults)
		}
	}
}

func BenchmarkBattle(b *testing.B) {
	for _, units := range []int{4, 12} {
		b.Run(fmt.Sprintf("%d units a side", units), func(b *testing.B) {
			for seed := 0; b.Loop(); seed++ {
				battle.Finish(start(b, meeting(seed, view.Pitched, army(seed, units), army(seed/6, units))), view.BestGeneral, view.BestGeneral)
			}
		})
	}
}

// BenchmarkOdds finds the odds of a battle of 12 units a side as the screen does, on every core.
func BenchmarkOdds(b *testing.B) {
	const battles = 200
	rules := &data.Rules{Field: data.DefaultFieldRules()}
	for seed := 0; b.Loop(); seed++ {
		if _, err := battle.Rehearse(b.Context(), Resolver{}, meeting(seed, view.Pitched, army(seed, 12), army(seed+1, 12)), rules, battles); err != nil {
			b.Fatal(err)
		}
	}
}
