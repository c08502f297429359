package raid

import (
	"fmt"
	"slices"
	"testing"

	"triban/campaign/internal/battle"
	"triban/campaign/internal/battle/battletest"
	"triban/campaign/internal/raid/internal/rules"
	"triban/campaign/internal/sample"
	"triban/campaign/view"
	"triban/data"
)

func raidOf(seed uint64, sides, rounds int, options ...data.RaidOption) view.Setup {
	setup := view.Setup{
		Resolver: view.RaidResolver, Seed: seed, GroundSeed: seed, Terrain: battletest.Terrains[seed%7], Objective: view.Plunder,
		Raid: &view.RaidSetup{Options: options, Rounds: rounds, Underground: seed%5 == 4},
	}
	for side := range sides {
		people := data.Raids().Factions[(int(seed)+side*int(seed/6))%6].People
		captain := &view.Commander{ID: view.CharacterID(side + 1), Name: fmt.Sprint("Captain ", side+1), Points: 12}
		setup.Sides = append(setup.Sides, view.Side{People: people, Purse: 15, Commander: captain})
	}
	return setup
}

func begin(t testing.TB, setup view.Setup, all *data.Rules) *fight {
	t.Helper()
	return battletest.Start[*fight](t, Resolver{}, setup, all)
}

func TestFullRaidsKeepTheBattleContract(t *testing.T) {
	for seed := range sample.Of[uint64](3, 18) {
		sides := 2 + int(seed%3)
		setup := raidOf(seed+2, sides, sample.Of(2, 8), data.RaidOptions()...)
		for i := range setup.Sides {
			setup.Sides[i].Purse = 45
		}
		t.Run(fmt.Sprintf("%d sides", sides), func(t *testing.T) { battletest.Conform(t, Resolver{}, setup) })
	}
}

// lavish rules bring every rare piece and machine into a short raid.
func lavish() *data.Rules {
	all := *usualRules()
	all.Raid.RareCards, all.Raid.Gold, all.Raid.Cornered, all.Raid.Actions = 20, 6, 9, 6
	return &all
}

func TestFullRandomPlayLeavesARaidSound(t *testing.T) {
	for seed := range sample.Of[uint64](6, 150) {
		setup := raidOf(seed, 2+int(seed%3), 25, data.RaidOptions()...)
		f := begin(t, setup, lavish())
		for n := 0; f.Battle.Winner == ""; n++ {
			side, _ := f.Deciding()
			order := f.Proposal([]view.General{view.RandomGeneral, view.RandomGeneral, view.SimpleGeneral}[(n/7+side)%3])
			if read, err := f.Understand(f.ActionOf(order)); err != nil || *read.Order != order {
				t.Fatalf("seed %d: %+v is read as %+v: %v", seed, order, read.Order, err)
			}
			if n%sample.Of(16, 4) == 0 {
				f.Preview(f.ActionOf(order))
			}
			if f.Give(order); n%sample.Of(8, 1) == 0 && !f.Battle.Sound() {
				t.Fatalf("seed %d: the raid is unsound after %+v", seed, order)
			}
		}
		checkTelling(t, view.BattleRecord{Setup: setup, Replay: f.Replay()}, f.Board())
	}
}

func checkTelling(t *testing.T, record view.BattleRecord, board view.Board) {
	t.Helper()
	replayed := record.BoardAfter(len(record.Replay.Blows))
	if !slices.EqualFunc(replayed.Pieces, board.Pieces, func(a, b view.Piece) bool { return a.Stance == b.Stance && a.Fate == b.Fate }) ||
		!slices.Equal(replayed.Raid.Rarities, board.Raid.Rarities) || replayed.Winner != board.Winner {
		t.Fatalf("seed %d: the replay ends on another board", record.Setup.Seed)
	}
	battletest.Told(t, Lines(record))
	for _, m := range Moments(record) {
		if m.Text == "" || m.Side < 0 || m.Side >= len(board.Sides) {
			t.Fatalf("seed %d: the moment %+v is not whole", record.Setup.Seed, m)
		}
	}
}

func TestTheSideThatBeginsHasAnActionFewerOnce(t *testing.T) {
	f := begin(t, raidOf(1, 2, 12), usualRules())
	for f.Battle.Round == 0 {
		f.Play(best)
	}
	for turn, want := range []int{2, 3, 3, 3} {
		if got := f.Battle.Own().Actions; got != want {
			t.Errorf("turn %d has %d actions, want %d", turn+1, got, want)
		}
		battletest.Do(t, f, view.EndPhase)
	}
}

func TestADamagedRaidIsRefused(t *testing.T) {
	f := begin(t, raidOf(1, 2, 12, data.RaidOptions()...), usualRules())
	for f.Battle.Round < 2 {
		f.Play(view.SimpleGeneral)
	}
	battletest.RefusesDamage(t, Resolver{}, f, [][2]string{
		{`"is":1,`, `"is":99,`}, {`"pile":[`, `"pile":[999,`}, {`"hindering":1`, `"hindering":90`},
		{`"ground":["`, `"ground":["..`}, {`"number":1,`, `"number":7,`}, {`"figures":[`, `"thrown":77,"figures":[`},
		{`"figures":[`, `"figures":[null,`}, {`"dials":[[`, `"dials":[[],[`},
	}...)
}

func TestFullEveryGroundCanBePlayedOn(t *testing.T) {
	for seed := range sample.Of[uint64](45, 3000) {
		sides := 2 + int(seed%3)
		b := begin(t, raidOf(seed, sides, 12, data.RaidOptions()...), usualRules()).Battle
		track, mines, beast := b.Tracks(b.Settlements[0].At), 0, b.Find(view.BeastPiece)
		for _, town := range b.Settlements {
			if town.Mine {
				mines++
			}
			if track[town.At] >= rules.Far || town.Name == "" || town.Mine != (town.People == "") || town.Mine && town.Holder != view.NoSide {
				t.Fatalf("seed %d: %+v is cut off, has no name, or breaks mine.limits", seed, town)
			}
		}
		if n := len(b.Settlements); n < 7 || n > 8 || mines < 1 || mines > 2 || len(b.Ground) != 36 {
			t.Fatalf("seed %d: %d settlements and %d mines on %d rows", seed, n, mines, len(b.Ground))
		}
		if beast == nil || beast.At.Apart(b.Middle()) > 9 {
			t.Fatalf("seed %d: the beast is not near the centre: %+v", seed, beast)
		}
	}
}

func BenchmarkCampaignRaid(b *testing.B) {
	for seed := uint64(0); b.Loop(); seed++ {
		battle.Finish(begin(b, campaignRaid(seed, 15, 12), usualRules()), view.BestGeneral, view.BestGeneral)
	}
}
