package rules_test

import (
	"fmt"
	"slices"
	"testing"

	"triban/campaign/internal/ruler"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// succeed has the ruler of r1 die of age, and the succession's die show a face.
func (b *board) succeed(face int) {
	b.t.Helper()
	for _, rule := range append(slices.Clone(crownAsWritten), "play.crown_wars=true", "crown.dispute=1", "crown.least_realm=4") {
		must(b.t, b.Rules.Set(rule))
	}
	b.Realm(1).Ruler().Born -= 1000
	b.dice.Add("crown.dispute", face)
	b.winter()
}

// divided gives a board on which the kingdom of t1 to t4 has just fallen into a crown war. Nobody in it stirs.
func divided(t *testing.T) (*board, *state.Realm) {
	t.Helper()
	b := newBoard(t)
	r := b.grow(1, 2, 3, 4)
	b.succeed(1)
	b.one("crown.dispute", "disputed")
	shows(t, "the player's factions", b.Player.Factions, "map[p1:orders]")
	b.SetFactionSeat(2, view.ByPlayer)
	b.clear()
	return b, r
}

func TestADisputedSuccession(t *testing.T) {
	t.Run("crown.dispute", func(t *testing.T) {
		kingdom := func(b *board) { b.grow(1, 2, 3, 4) }
		for name, c := range map[string]struct {
			make    func(*board)
			highest int
		}{
			"three Tribans":            {func(b *board) { b.grow(1, 2, 3) }, 0},
			"four":                     {kingdom, 1},
			"an empire":                {func(b *board) { b.empire(2) }, 2},
			"an heir of the conquered": {func(b *board) { kingdom(b); b.Realm(1).InRole(view.Successor).Outsider = true }, 2},
		} {
			for face := max(c.highest, 1); face <= c.highest+1; face++ {
				b := newBoard(t)
				c.make(b)
				b.succeed(face)
				same(t, fmt.Sprint("a dispute in ", name, " on a ", face), b.Realm(1).War != nil, face <= c.highest)
			}
		}
	})
	t.Run("the world goes on, and the winner's heir rules", func(t *testing.T) {
		b, r := divided(t)
		w, cards := r.War, r.Cards
		successor, rival := w.Heirs[0], w.Heirs[2]
		shows(t, "the first faction has the successor, and the houses differ",
			[]bool{successor.Person.ID == r.Ruler().ID, w.Noble(successor.With).Faction == 1, rival.Person.House != successor.Person.House}, "[true true true]")
		same(t, "its places are its own", slices.ContainsFunc(w.Places, func(p state.Place) bool { return b.Owner(p.At) != r.ID }), false)
		w.Card(w.Noble(rival.With).Card).Lords = 500
		for range 14 {
			b.turn()
		}
		b.none("crown.victory")
		shows(t, "its rank, and it has thrown for cards", []any{r.Rank(), r.Cards > cards}, "[kingdom true]")
		b.turn()
		shows(t, "the war is over, the rival rules, and the player has the realm", []bool{r.War == nil, r.Ruler().ID == rival.Person.ID, b.Played(r.ID)}, "[true true true]")
	})
	t.Run("lost land leaves the board, and being conquered ends the war", func(t *testing.T) {
		b, r := divided(t)
		r.War.Heirs[1].Place = 4
		b.conquer(5, 4)
		same(t, "who holds the place where the heir waits", b.Owner(r.War.Place(r.War.Heirs[1].Place).At), r.ID)
		for b.Stands(r.ID) {
			b.toSpring()
			b.conquer(5, slices.Max(r.Tribans()))
		}
		b.one("crown.dispute", "conquered")
		same(t, "the player's factions", len(b.Player.Factions), 0)
	})
	t.Run("it outlasts the revolt of all but the capital", func(t *testing.T) {
		b, r := divided(t)
		b.Rules.Unrest.RevoltBonus = 0
		for b.Turn < 18 && r.Size() > 1 {
			for _, id := range r.Tribans()[1:] {
				b.Triban(id).Unrest, b.Triban(id).Units = 12, nil
			}
			b.winter()
		}
		shows(t, "its Tribans, and the war goes on", []any{r.Size(), r.War != nil}, "[1 true]")
		b.playAs(r.War.Began + 14)
		b.one("character.succession", "enthroned")
	})
	t.Run("a successor who dies at court is dead in the war", func(t *testing.T) {
		b, r := divided(t)
		successor := r.War.Heirs[0]
		r.Ruler().Captor = 5
		b.Stack = append(b.Stack, state.Step{Kind: "captive", Realm: 5, Other: r.ID, Character: r.Ruler().ID})
		b.apply(do(ruler.Kill))
		same(t, "the heir is dead", successor.Dead, true)
	})
}
