package lore

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"triban/campaign/internal/battle"
	"triban/campaign/internal/battle/battletest"
	"triban/campaign/internal/lore/internal/rules"
	"triban/campaign/internal/sample"
	"triban/campaign/view"
	"triban/data"
)

// mirrored gives both sides the same army.
func mirrored(seed uint64) view.Setup {
	setup := dealt(seed, defaults(), 1+int(seed%4))
	setup.Sides = append(setup.Sides, setup.Sides[0])
	return setup
}

// winRate is the percentage of mirrored battles that the first general wins, taking each side by turns if they differ.
func winRate(t *testing.T, battles uint64, first, second view.General) int {
	wins := 0
	for seed := range battles {
		generals, side := []view.General{first, second}, 0
		if first != second && seed/4%2 == 1 {
			generals, side = []view.General{second, first}, 1
		}
		if battle.Won(battle.Finish(start(t, mirrored(seed), defaults()), generals...).Winner, side) > 0 {
			wins++
		}
	}
	t.Logf("%s won %d of %d against %s", first, wins, battles, second)
	return 100 * wins / int(battles)
}

func TestFullWinRates(t *testing.T) {
	for _, c := range []struct {
		first, second view.General
		battles       uint64
		least         int
	}{
		{view.BestGeneral, view.RandomGeneral, sample.Of[uint64](16, 200), 90},
		{view.BestGeneral, view.SimpleGeneral, sample.Of[uint64](48, 200), 60},
		{view.SimpleGeneral, view.RandomGeneral, sample.Of[uint64](16, 100), 80},
	} {
		if rate := winRate(t, c.battles, c.first, c.second); rate < c.least {
			t.Errorf("%s wins %d%% against %s, and not %d%%", c.first, rate, c.second, c.least)
		}
	}
}

func TestFullNeitherSideIsFavoured(t *testing.T) {
	sample.OnlyFull(t)
	if rate := winRate(t, 500, view.BestGeneral, view.BestGeneral); rate < 45 || rate > 55 {
		t.Errorf("the attacker wins %d%%, and not 45%% to 55%%", rate)
	}
}

func TestFullTheEstimateForetellsBattles(t *testing.T) {
	sample.OnlyFull(t)
	const battles, leeway = 1500, 10
	var bands [4]struct{ fought, foretold, won int }
	costly := 0
	for seed := range uint64(battles) {
		setup := dealt(seed, defaults(), 1+int(seed%5), 1+int(seed/5%5))
		win, _ := Resolver{}.Chance(setup)
		result, band := battle.Finish(start(t, setup, defaults()), view.BestGeneral, view.BestGeneral), &bands[min(win/25, 3)]
		band.fought, band.foretold, band.won = band.fought+1, band.foretold+win, band.won+50+50*battle.Won(result.Winner, 0)
		if slices.ContainsFunc(result.Characters, func(c view.CharacterResult) bool { return c.Fate != view.Unhurt }) {
			costly++
		}
	}
	for _, band := range bands {
		foretold, won := band.foretold/band.fought, band.won/band.fought
		if t.Logf("%d battles: foretold %d%%, won %d%%", band.fought, foretold, won); max(foretold-won, won-foretold) > leeway {
			t.Error("that is too far out")
		}
	}
	if t.Logf("%d of %d battles cost a noble or an heir", costly, battles); costly < battles/3 || costly > battles*9/10 {
		t.Error("that is not a fair share")
	}
}

func TestMuster(t *testing.T) {
	t.Run("lore.armies", func(t *testing.T) {
		for cards, want := range map[string]string{
			"Scrope":                               "horse levies levies levies levies levies; 3",
			"Scrope,Kent,Steward,Ship":             "knights archers billmen archers levies levies; 4",
			"Neville,Marshal":                      "knights archers horse horse archers crossbows; 4",
			"Percy,Saxons,Flemish crossbows,Essex": "knights archers billmen archers billmen crossbows; 4",
		} {
			var held []data.CrownCard
			for name := range strings.SplitSeq(cards, ",") {
				held = append(held, sample.Roses().Cards[slices.IndexFunc(sample.Roses().Cards, func(c data.CrownCard) bool { return c.Name == name })])
			}
			nobles := []view.Noble{{Card: held[0], Cards: held[1:]}}
			var roles []string
			for _, unit := range Muster(nobles, defaults(), func() view.UnitID { return 1 }) {
				roles = append(roles, string(unit.Profile.Role))
			}
			hand := rules.HandSize(nobles, &defaults().Lore)
			if got := strings.Join(roles, " ") + "; " + string(rune('0'+hand)); got != want {
				t.Errorf("%s brings %s, and not %s", cards, got, want)
			}
			for more, heirs := range [][]view.Heir{nil, {{}, {}}, {{Crowned: true}, {}}} {
				if nobles[0].Heirs = heirs; rules.HandSize(nobles, &defaults().Lore) != hand+more {
					t.Errorf("%+v do not add %d cards", heirs, more)
				}
			}
		}
	})
}

// TestHiddenCardsChangeNothingSeen swaps the enemy's hand for the tops of the decks.
func TestHiddenCardsChangeNothingSeen(t *testing.T) {
	f := start(t, dealt(5, defaults(), 3, 3), defaults())
	seen := func() []any { return []any{f.Prompt(), f.Board(), f.Hand(), f.Advise(view.SimpleGeneral)} }
	for side, deciding := f.Deciding(); deciding; side, deciding = f.Deciding() {
		b, before := f.Battle, seen()
		swapTops(b.Sides[1-side].Commands, b.Commands.Pile)
		swapTops(b.Sides[1-side].Spells, b.Spells.Pile)
		if diff := cmp.Diff(before, seen()); diff != "" {
			t.Fatal(diff)
		}
		f.Play(view.BestGeneral)
	}
}

func swapTops[Card any](hand, pile []Card) {
	for i := range min(len(hand), len(pile)) {
		hand[i], pile[i] = pile[i], hand[i]
	}
}

func TestFullEveryBlowIsToldUnderAKnownRule(t *testing.T) {
	all := defaults()
	for seed := range sample.Of[uint64](12, 40) {
		all.Lore.Creatures = seed%2 == 0
		setup := dealt(seed, all, 3, 3)
		f := start(t, setup, all)
		result := battle.Finish(f, view.BestGeneral, []view.General{view.BestGeneral, view.RandomGeneral}[seed/2%2])
		record := view.BattleRecord{Setup: setup, Result: result, Replay: f.Replay()}
		lines := Lines(record)
		battletest.Told(t, lines)
		for _, line := range lines {
			if len(line.Faces) != len(line.Rolls) {
				t.Fatalf("seed %d: %+v", seed, line)
			}
		}
		if moments := Moments(record); len(moments) == 0 || strings.Contains(moments[0].Text, "%") {
			t.Fatalf("seed %d has the moments %+v", seed, moments)
		}
	}
}

func TestAnArmyTooLargeForTheBoardComesOnLater(t *testing.T) {
	all, setup := defaults(), mirrored(1)
	for i := range setup.Sides {
		setup.Sides[i].Units = slices.Repeat(setup.Sides[i].Units[:6], 10)
	}
	f := start(t, setup, all)
	waiting := func() int {
		return len(slices.DeleteFunc(f.Board().Pieces, func(p view.Piece) bool { return p.Presence != view.Undeployed }))
	}
	before := waiting()
	if battle.Finish(f, view.BestGeneral, view.BestGeneral); waiting() >= before {
		t.Errorf("%d units waited at the start, and %d at the end", before, waiting())
	}
}

func TestADamagedBattleIsRefused(t *testing.T) {
	f := start(t, dealt(1, defaults(), 2, 2), defaults())
	for f.Battle.Round < 2 {
		f.Play(view.BestGeneral)
	}
	battletest.RefusesDamage(t, Resolver{}, f, [][2]string{
		{`"pile":[`, `"pile":[99,`}, {`"pieces":[`, `"pieces":[null,`}, {`"turns":50`, `"turns":0`},
		{`"given":`, `"victor":77,"given":`}, {`"throws":`, `"active":2,"throws":`},
	}...)
}

func TestLikeArmiesHaveLikeChances(t *testing.T) {
	battletest.EvenChances(t, Resolver{}, mirrored(2), 0)
}

func TestFullTenToOneWinsAndAnEmptySideLoses(t *testing.T) {
	for seed := range sample.Of[uint64](4, 60) {
		setup, weak := mirrored(seed), int(seed/2%2)
		units := setup.Sides[weak].Units
		setup.Sides[1-weak].Units, setup.Sides[weak].Units = slices.Repeat(units[:2], 10), units[:2*(seed%2)]
		win, draw := Resolver{}.Chance(setup)
		winner := battle.Finish(start(t, setup, defaults()), view.BestGeneral, view.BestGeneral).Winner
		if winner.Side() != 1-weak || [2]int{win, 100 - win - draw}[weak] > 2 {
			t.Errorf("seed %d: side %d is the weak one, the attacker is given %d%%, and the winner is %q", seed, weak+1, win, winner)
		}
	}
}
