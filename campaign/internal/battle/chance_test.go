package battle_test

import (
	"testing"

	"triban/campaign/internal/battle"
)

func TestMoreTroopsNeverLowerTheOdds(t *testing.T) {
	for defender := 0; defender < 3500; defender += 115 {
		last := 0
		for attacker := 0; attacker < 3500; attacker += 5 {
			win, draw := battle.Chance(attacker, defender)
			loss, sameDraw := battle.Chance(defender, attacker)
			if win < last || draw < 0 || draw != sameDraw || win+draw+loss != 100 {
				t.Fatalf("%d against %d gives %d, %d and %d, after %d to win", attacker, defender, win, draw, loss, last)
			}
			last = win
		}
		if win, _ := battle.Chance(10*defender+1, defender); win != 100 {
			t.Errorf("ten to one against %d gives %d", defender, win)
		}
	}
}
