package dice_test

import (
	"fmt"
	"slices"
	"testing"

	"triban/campaign/internal/dice"
)

func TestAThrowDependsOnAllOfItsKeyAndNothingElse(t *testing.T) {
	first := func(d dice.Dice) uint64 { return d.Uint64() }
	want := first(dice.Seed(1).For(2, "kingdom.city", 3, 4))
	if again := first(dice.Seed(1).For(2, "kingdom.city", 3, 4)); again != want {
		t.Errorf("the same key gave %d and %d", want, again)
	}
	for name, d := range map[string]dice.Dice{
		"seed": dice.Seed(2).For(2, "kingdom.city", 3, 4), "turn": dice.Seed(1).For(3, "kingdom.city", 3, 4), "rule": dice.Seed(1).For(2, "kingdom.cite", 3, 4),
		"order of subjects": dice.Seed(1).For(2, "kingdom.city", 4, 3), "number of subjects": dice.Seed(1).For(2, "kingdom.city", 3, 4, 0),
	} {
		if first(d) == want {
			t.Errorf("another %s gives the same dice", name)
		}
	}
}

// Saved campaigns rely on these dice for ever.
func TestTheDiceNeverChange(t *testing.T) {
	d := dice.Seed(1).For(15, "kingdom.trade-cards", 3)
	if got, want := fmt.Sprint(d.Roll(12)), "[6 5 5 5 2 3 3 3 3 3 2 3]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// even fails if counts are further from equal than chance would make them one time in a thousand.
func even[K comparable](t *testing.T, counts map[K]int, kinds int, limit float64) {
	t.Helper()
	total, chiSquare := 0, 0.0
	for _, n := range counts {
		total += n
	}
	expected := float64(total) / float64(kinds)
	for _, n := range counts {
		chiSquare += (float64(n) - expected) * (float64(n) - expected) / expected
	}
	if len(counts) != kinds || chiSquare > limit {
		t.Errorf("chi-square is %.1f over %d kinds: %v", chiSquare, len(counts), counts)
	}
}

func TestNeighbouringThrowsAreFairAndIndependent(t *testing.T) {
	for name, key := range map[string]func(int) dice.Dice{
		"seeds":    func(n int) dice.Dice { return dice.Seed(n).For(1, "rule") },
		"turns":    func(n int) dice.Dice { return dice.Seed(1).For(n, "rule") },
		"subjects": func(n int) dice.Dice { return dice.Seed(1).For(1, "rule", n) },
	} {
		t.Run(name, func(t *testing.T) {
			pairs := map[[2]int]int{}
			for n := range 18_000 {
				a, b := key(2*n), key(2*n+1)
				pairs[[2]int{a.D6(), b.D6()}]++
			}
			even(t, pairs, 36, 66.6)
		})
	}
}

func TestEveryShuffleIsAsLikely(t *testing.T) {
	d, orders := dice.Seed(1).For(1, "rule"), map[[3]int]int{}
	for range 6000 {
		items := [3]int{1, 2, 3}
		dice.Shuffle(&d, items[:])
		orders[items]++
	}
	even(t, orders, 6, 20.5)
}

func TestAScriptGivesItsDiceByRuleAndThenTheSeeds(t *testing.T) {
	script := (&dice.Script{Seed: 7}).Add("a", 6, 1).Add("b", 2)
	d, seeded := script.For(1, "a"), dice.Seed(7).For(1, "a")
	if got, want := d.Roll(5), append([]int{6, 1}, seeded.Roll(3)...); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if script.Left("a") != 0 || script.Left("b") != 1 {
		t.Errorf("%d and %d dice are left, want 0 and 1", script.Left("a"), script.Left("b"))
	}
}
