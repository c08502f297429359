package rules_test

import (
	"testing"

	"triban/campaign/view"
)

func TestBlight(t *testing.T) {
	t.Run("land.blight", func(t *testing.T) {
		b := newBoard(t)
		b.Triban(2).Walls = true
		b.invade(1, 2)
		b.turn()
		same(t, "blight after two turns of siege", b.Triban(2).Blight, 2)

		b = newBoard(t)
		b.Triban(1).Blight, b.Triban(2).Blight = 9, 10
		b.winter()
		shows(t, "blight and value", []int{b.Triban(1).Blight, b.Triban(1).Value, b.Triban(2).Blight, b.Triban(2).Value}, "[8 6 9 5]")
	})
}

func TestUnrest(t *testing.T) {
	t.Run("unrest.grows", func(t *testing.T) {
		for name, c := range map[string]struct {
			set    func(*board)
			place  tribanID
			unrest int
		}{
			"nothing":                   {func(*board) {}, 3, 4},
			"blight":                    {func(b *board) { b.Triban(3).Blight = 1 }, 3, 5},
			"three steps":               {func(*board) {}, 4, 5},
			"19 years' foreign rule":    {func(b *board) { b.Triban(3).Taken = 99 - 19*3 }, 3, 5},
			"20 years' foreign rule":    {func(b *board) { b.Triban(3).Taken = 99 - 20*3 }, 3, 4},
			"a battle lost":             {func(b *board) { b.Resolver, b.Turn = bloodless(view.DefenderWon), 96; b.invade(1, 5) }, 3, 5},
			"a battle lost and one won": {func(b *board) { b.Resolver, b.Turn = bloodless(view.DefenderWon), 96; b.invade(1, 5); b.invade(5, 4) }, 3, 4},
			"a battle lost last year": {func(b *board) {
				b.Resolver, b.Turn = bloodless(view.DefenderWon), 95
				b.invade(1, 5)
				b.Realm(1).Characters[0].Order = nil
			}, 3, 4},
			"holding a third of the map":          {func(b *board) { b.Rules.Unrest.Supreme = 33 }, 3, 5},
			"holding just too little of it":       {func(b *board) { b.Rules.Unrest.Supreme = 34 }, 3, 4},
			"two steps on half the stated map":    {func(b *board) { b.Rules.Unrest.Scale = 24 }, 3, 5},
			"three steps on twice the stated map": {func(b *board) { b.Rules.Unrest.Scale = 6 }, 4, 4},
			"too few hands for a small map":       {func(b *board) { b.Rules.Unrest.Scale = 25 }, 2, 5},
			"too few hands":                       {func(b *board) { b.grow(1, 5); b.Rules.Unrest.Span = 1 }, 3, 5},
			"just enough hands":                   {func(b *board) { b.Rules.Unrest.Span = 1 }, 3, 4},
		} {
			b := newBoard(t)
			b.grow(1, 2, 3, 4)
			c.set(b)
			b.Triban(c.place).Unrest = 5
			b.playAs(99)
			same(t, "unrest after "+name, b.Triban(c.place).Unrest, c.unrest)
		}
	})
	t.Run("governing and inciting", func(t *testing.T) {
		b := newBoard(t)
		b.grow(1, 2)
		place := b.Triban(2)
		place.Unrest, place.Blight = 11, 2
		b.try(5, 3, view.Incite, place.ID)
		same(t, "unrest", place.Unrest, 12)
		b.try(5, 1, view.Govern, place.ID)
		shows(t, "unrest and blight", []int{place.Unrest, place.Blight}, "[10 1]")
	})
}

func TestRevolts(t *testing.T) {
	t.Run("unrest.revolt", func(t *testing.T) {
		for second, outcome := range map[int]string{2: "revolt", 3: "quiet"} {
			b := newBoard(t)
			b.grow(1, 2, 3)
			b.Rules.Unrest.RevoltBonus, b.Triban(2).Unrest, b.Triban(3).Unrest = 2, 0, 8
			b.dice.Add("unrest.revolt", 3, second)
			b.winter()
			b.one("unrest.revolt", outcome)
			same(t, "t3 is a new realm", b.Owner(3) == 13, outcome == "revolt")
		}
	})
	t.Run("nothing rises in the year of its conquest", func(t *testing.T) {
		b := newBoard(t)
		b.grow(1, 2)
		b.Rules.Unrest.RevoltBonus, b.Triban(2).Unrest, b.Triban(2).Taken = 2, 12, b.Now()
		b.dice.Add("unrest.revolt", 1, 1)
		b.winter()
		b.none("unrest.revolt")
	})
	t.Run("a subject capital takes its kingdom with it", func(t *testing.T) {
		b := newBoard(t)
		b.empire(2).Cards = 5
		b.Rules.Unrest.RevoltBonus, b.Triban(2).Unrest, b.Triban(3).Unrest, b.Triban(4).Unrest = 2, 0, 8, 0
		b.Triban(3).Taken = 0
		b.dice.Add("unrest.revolt", 1, 1)
		b.winter()
		same(t, "the two realms", b.courts(1, 3), []string{"[[t1 t2]] 4 5", "[[t3 t4]] 4 0"})
		b.one("empire.falls", "shrunk")
		b.none("kingdom.city")
	})
}
