package field

import (
	"testing"

	"triban/campaign/internal/battle"
	"triban/campaign/internal/battle/battletest"
	"triban/campaign/internal/dice"
	"triban/campaign/internal/sample"
	"triban/campaign/view"
)

// A forecast sums the percentages that were given for some battles, and counts how they went.
type forecast struct{ battles, given, won int }

func (f *forecast) add(win int, winner view.Winner) {
	if f.battles, f.given = f.battles+1, f.given+win; winner == view.AttackerWon {
		f.won += 100
	}
}

// check allows 3 points of error, and three standard errors of the sample.
func (f *forecast) check(t *testing.T, what any) {
	given, won := f.given/f.battles, f.won/f.battles
	t.Logf("%v: %d battles, %d%% given, %d%% won", what, f.battles, given, won)
	if off := max(given-won, won-given) - 3; off > 0 && off*off*f.battles > 9*given*(100-given) {
		t.Errorf("%v: the odds are wrong", what)
	}
}

func TestFullTheOddsAgreeWithTheResolver(t *testing.T) {
	battles := sample.Of(96, 480)
	if *fullTable {
		battles = 2400
	}
	var byObjective [8]forecast
	var byOdds [5]forecast
	for n := range battles {
		d := dice.Seed(n).For(0, "odds")
		units := 3 + d.Pick(5)
		setup := meeting(n, Objectives()[n%8], army(d.Pick(6), units-1+d.Pick(4)), army(d.Pick(6), units))
		win, _ := Resolver{}.Chance(setup)
		winner := battle.Finish(start(t, setup), bothBest[:]...).Winner
		byObjective[n%8].add(win, winner)
		byOdds[min(win/20, 4)].add(win, winner)
	}
	for i := range byObjective {
		byObjective[i].check(t, Objectives()[i])
	}
	for i := range byOdds {
		byOdds[i].check(t, [...]string{"under 20%", "20 to 39%", "40 to 59%", "60 to 79%", "80% or more"}[i])
	}
}

func TestLikeArmiesHaveLikeChances(t *testing.T) {
	battletest.EvenChances(t, Resolver{}, meeting(1, view.Pitched, army(0, 6), army(0, 6)), 33)
}
