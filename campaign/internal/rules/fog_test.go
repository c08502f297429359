package rules_test

import (
	"slices"
	"testing"

	"triban/campaign/internal/ruler"
	"triban/campaign/internal/rules"
	"triban/campaign/internal/sight"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// played gives a world that the computer has played for so many turns.
func played(tb testing.TB, tribans int, seed uint64, turns int) *rules.Engine {
	tb.Helper()
	e, _ := begin(tb, generated(tb, tribans), seed, "fog.enabled=true", "play.crown_wars=false")
	for e.Turn < turns {
		apply(tb, e, do(view.PlayOut))
	}
	return e
}

// inSight works out from the rule what a realm sees, without asking the engine.
func inSight(e *rules.Engine, r *state.Realm) []view.TribanID {
	posts := r.Tribans()
	for _, c := range r.Characters {
		if c.Camp != 0 {
			posts = append(posts, c.Camp)
		}
	}
	seen := slices.Clone(posts)
	for _, id := range posts {
		seen = append(seen, e.Neighbours(id)...)
	}
	for _, route := range e.Routes {
		if slices.ContainsFunc(route.Path, func(id view.TribanID) bool { return e.Owner(id) == r.ID }) {
			seen = append(seen, route.Path...)
		}
	}
	return seen
}

// scramble changes all that is hidden from a realm, and counts the Tribans that are.
func scramble(e *rules.Engine, me *state.Realm) (hidden int) {
	seen := inSight(e, me)
	sees := func(id view.TribanID) bool { return slices.Contains(seen, id) }
	for i := range e.Tribans {
		if t := &e.Tribans[i]; !sees(t.ID) {
			t.Units, t.Unrest, t.Blight, t.Tithes, t.Siege = t.Units[:len(t.Units)/3], 11-t.Unrest, 30, 1, nil
			for _, army := range t.Armies {
				army.Units = army.Units[:1]
			}
			hidden++
		}
	}
	for _, r := range state.Without(e.Realms, me) {
		r.Counsel = state.Counsel{Aim: state.Aim{Kind: state.Conquer, Realm: me.ID}, Trains: 1, Declaring: []view.RealmID{me.ID}}
		if !sees(r.Capital()) {
			r.Cards += 40
		}
		for _, c := range r.Characters {
			c.Order, c.Memories = &state.Order{Kind: view.March, Triban: me.Capital()}, []state.Memory{{Deed: state.Murdered, Realm: me.ID}}
			if !slices.ContainsFunc(r.Tribans(), sees) {
				c.Points, c.Traits = 1, []view.Trait{view.Cruel, view.Bold}
			}
		}
	}
	return hidden
}

// knowledge is all that is shown to a realm's player, and all that the computer would choose for it.
func knowledge(t *testing.T, e *rules.Engine, id view.RealmID) map[string]string {
	world, s := e.View(false), sight.Of(e.State, e.Realm(id))
	world.Digest = ""
	var answers []any
	for _, relation := range e.Ties(id) {
		for _, kind := range []view.OrderKind{view.OfferPeace, view.OfferTribute, view.OfferFederation, view.DemandTribute, view.DemandSubmission} {
			yes, reason := ruler.Accepts(s, kind, relation.Other(id))
			answers = append(answers, yes, reason)
		}
	}
	return map[string]string{"view": asJSON(t, world), "prompt": asJSON(t, e.Prompt()), "advice": asJSON(t, e.Advice()),
		"plans": asJSON(t, e.Plans()), "aim": asJSON(t, ruler.Aim(s)), "answers": asJSON(t, answers)}
}

func TestFog(t *testing.T) {
	t.Run("fog.reports", func(t *testing.T) {
		hidden := 0
		for seed, turns := range []int{1, 14, 40} {
			world := played(t, 24, uint64(seed), turns)
			for i := 0; i < len(world.Realms); i += 2 {
				e, id := reopen(t, world), world.Realms[i].ID
				e.Enthrone(id)
				before := knowledge(t, e, id)
				hidden += scramble(e, e.Realm(id))
				for what, after := range knowledge(t, e, id) {
					if after != before[what] {
						t.Errorf("after turn %d, what is hidden from %v changes its %s", turns, id, what)
					}
				}
			}
		}
		same(t, "something was hidden", hidden > 0, true)
	})
	t.Run("what is near is seen, and the rest is reported", func(t *testing.T) {
		b := newBoard(t)
		b.route(4, 7)
		b.Triban(9).Units = b.Triban(9).Units[:3]
		b.winter()
		b.Triban(9).Units = nil
		b.Player.Seats = map[view.RealmID]view.Seat{4: view.ByPlayer}
		world := b.View(false)
		var seen []view.TribanID
		for _, place := range state.Filter(world.Tribans, func(place view.Triban) bool { return place.Seen }) {
			seen = append(seen, place.ID)
		}
		shows(t, "Tribans seen", seen, "[t3 t4 t5 t6 t7]")
		shows(t, "the report of t9, and its date", []int{world.Tribans[8].Garrison, world.Tribans[8].Reported}, "[6 3]")
		shows(t, "r9's bank and court", []any{world.Realms[8].TradeCards, world.Realms[8].Characters}, "[<nil> []]")
		b.Player.Seats = nil
		same(t, "an umpire's count of t9", b.View(false).Tribans[8].Garrison, 0)
	})
	t.Run("a battle is known to those who see it", func(t *testing.T) {
		b := newBoard(t)
		b.invade(3, 4)
		battle, conquest := b.one("battle.result", "attacker"), b.one("war.conquest", "overrun")
		shows(t, "a neighbour and a stranger know of it, and of the conquest", []bool{battle.KnownTo(5), battle.KnownTo(9), conquest.KnownTo(9)}, "[true false true]")
	})
}
