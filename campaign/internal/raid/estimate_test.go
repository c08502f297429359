package raid

import (
	"fmt"
	"testing"

	"triban/campaign/internal/battle/battletest"
	"triban/campaign/view"
)

// A band is a purse, and the grade of its captain.
type band struct{ purse, grade int }

func matched(seed uint64, attacker, defender band) view.Setup {
	setup, ranks := campaignRaid(seed, attacker.purse, defender.purse), usualRules().Character
	points := []int{ranks.Reliable - 1, ranks.Reliable, ranks.Exceptional}
	setup.Sides[0].Commander.Points, setup.Sides[1].Commander.Points = points[attacker.grade], points[defender.grade]
	return setup
}

func chanceOf(attacker, defender band) int {
	win, _ := Resolver{}.Chance(matched(0, attacker, defender))
	return win
}

func TestMoreGoldOrABetterCaptainNeverLowersTheEstimate(t *testing.T) {
	rival := band{12, 1}
	for purse := range 60 {
		for grade := range 2 {
			own := band{purse, grade}
			for _, better := range []band{{purse + 1, grade}, {purse, grade + 1}} {
				if chanceOf(better, rival) < chanceOf(own, rival) || chanceOf(rival, better) > chanceOf(rival, own) {
					t.Errorf("%+v is given worse odds than %+v", better, own)
				}
			}
		}
	}
}

func TestFullTheEstimateIsNearTheRealRate(t *testing.T) {
	wholeSample(t)
	for _, pair := range [][2]band{
		{{15, 0}, {2, 0}}, {{15, 0}, {7, 0}}, {{15, 0}, {12, 0}}, {{10, 0}, {17, 0}}, {{5, 0}, {17, 0}}, {{2, 0}, {17, 0}}, {{5, 0}, {2, 0}},
		{{15, 1}, {12, 0}}, {{15, 2}, {12, 0}}, {{15, 0}, {17, 2}},
	} {
		won := share(250, func(seed uint64) bool {
			return fought(t, matched(seed, pair[0], pair[1]), best).Winner == view.AttackerWon
		})
		estimate := chanceOf(pair[0], pair[1])
		within(t, fmt.Sprintf("%v, estimated at %d%%", pair, estimate), won, estimate-10, estimate+10)
	}
}

func TestFullMoreGoldWinsMoreRaids(t *testing.T) {
	wholeSample(t)
	last := 0
	for _, purse := range []int{2, 7, 15, 30} {
		won := share(250, func(seed uint64) bool {
			return fought(t, campaignRaid(seed, purse, 12), best).Winner == view.AttackerWon
		})
		within(t, fmt.Sprint(purse, " against 12"), won, last, 100)
		last = won
	}
}

func TestLikeBandsHaveLikeChances(t *testing.T) {
	battletest.EvenChances(t, Resolver{}, matched(0, band{15, 1}, band{15, 1}), 0)
}

func TestFullTenToOneWins(t *testing.T) {
	wholeSample(t)
	rich, poor := band{150, 0}, band{15, 0}
	for side, pair := range [][2]band{{rich, poor}, {poor, rich}} {
		won := share(100, func(seed uint64) bool { return fought(t, matched(seed, pair[0], pair[1]), best).Winner.Side() == side })
		shown := chanceOf(pair[0], pair[1])
		if side == 1 {
			shown = 100 - shown
		}
		within(t, fmt.Sprintf("%v, with the richer given %d%%", pair, shown), won, max(shown-10, 85), shown+10)
	}
}
