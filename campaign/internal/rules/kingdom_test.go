package rules_test

import (
	"fmt"
	"testing"

	"triban/campaign/internal/state"
	"triban/campaign/view"
)

func TestFoundingAKingdom(t *testing.T) {
	t.Run("kingdom.formed", func(t *testing.T) {
		b := newBoard(t)
		b.order(1, view.March, tribanID(2))
		b.endOrders()
		b.apply(do(view.Stand))
		for b.Prompt().Rule != "kingdom.successor" {
			b.apply(do(view.Stand))
		}
		same(t, "the rank before the turn has ended", b.Realm(1).Rank(), view.Kingdom)
		shows(t, "its land", b.kingdoms(1), "[[t1 t2]]")
		same(t, "the capital", b.Realm(1).Capital(), 1)
		same(t, "the founder", b.all("kingdom.formed")[0].Realm, 1)
	})
	t.Run("conquest.characters", func(t *testing.T) {
		b := newBoard(t)
		b.grow(1, 2)
		court, lost := b.Realm(1).Characters, b.Realm(3).Characters
		b.conquer(1, 3)
		same(t, "characters lost", *b.one("conquest.characters", "").Count, 3)
		same(t, "the conqueror's court", b.Realm(1).Characters, court)
		for _, c := range lost {
			same(t, "the name of "+c.ID.String(), b.CharacterName(c.ID), "")
		}
		b.none("kingdom.formed")
	})
}

func TestTheFirstSuccessor(t *testing.T) {
	found := func(b *board, answer any, outcome string) *state.Character {
		b.t.Helper()
		ruler := b.Realm(1).Ruler()
		b.answers["kingdom.successor"] = answer
		b.conquer(1, 2)
		heir := b.Realm(1).InRole(view.Successor)
		same(b.t, "the one named", b.one("kingdom.successor", outcome).Character, heir.ID)
		same(b.t, "characters", len(b.Realm(1).Characters), 4)
		same(b.t, "the ruler", b.Realm(1).Ruler(), ruler)
		same(b.t, "choices: two colleagues, three conquered and three types", len(b.offered("kingdom.successor", 1)), 8)
		return heir
	}
	t.Run("kingdom.successor", func(t *testing.T) {
		t.Run("conquered", func(t *testing.T) {
			b := newBoard(t)
			beaten, last := b.Realm(2).Ruler(), b.Last.Character
			same(t, "the successor", found(b, beaten.ID, "conquered").ID, beaten.ID)
			same(t, "characters diced", b.Last.Character-last, 0)
		})
		t.Run("colleague", func(t *testing.T) {
			b := newBoard(t)
			colleague, last := b.Realm(1).Characters[2], b.Last.Character
			same(t, "the successor", found(b, colleague.ID, "colleague").ID, colleague.ID)
			same(t, "the newcomer's role", b.Realm(1).Character(last+1).Role, view.Colleague)
		})
		for _, kind := range []view.CharacterType{view.Warrior, view.Administrator, view.Politician} {
			t.Run("diced "+string(kind), func(t *testing.T) {
				b := newBoard(t)
				last := b.Last.Character
				b.dice.Add("character.points", 6, 5, 4, 2)
				heir := found(b, kind, "diced")
				shows(t, "the successor", []any{heir.ID, heir.Type, heir.Points}, fmt.Sprint([]any{last + 1, kind, 17}))
			})
		}
	})
}

func TestTheCity(t *testing.T) {
	t.Run("kingdom.city", func(t *testing.T) {
		for face, outcome := range map[int]string{1: "city", 2: "city", 3: "city", 4: "city", 5: "city", 6: "centre"} {
			b := newBoard(t)
			b.Triban(4).Centre, b.Triban(6).Centre, b.Triban(9).Centre = true, true, true
			b.answers["kingdom.city"] = tribanID(2)
			b.dice.Add("kingdom.city", face)
			b.conquer(1, 2)
			shows(t, "the choice", b.offered("kingdom.city", 1), "[t1 t2]")
			same(t, "the throw", b.one("kingdom.city", outcome).Rolls, []int{face})
			shows(t, "cities", []bool{b.Triban(1).City, b.Triban(2).City}, "[false true]")
			same(t, "it is a centre", b.Triban(2).Centre, face == 6)
			shows(t, "routes", b.paths(), map[string]string{"city": "[]", "centre": "[[t2 t3 t4] [t2 t3 t4 t5 t6]]"}[outcome])
		}
	})
	t.Run("kingdom.raider-founder", func(t *testing.T) {
		b := newBoard(t)
		b.route(2, 4)
		b.conquer(1, 2)
		b.one("kingdom.raider-founder", "")
		b.none("kingdom.city")
		b.none("kingdom.seize-centre")
		same(t, "there is a city", b.Triban(1).City || b.Triban(2).City, false)
		same(t, "characters", len(b.Realm(1).Characters), 4)
		same(t, "the base", b.Base(1), view.Raider)
	})
	t.Run("a trader that takes a centre has its city", func(t *testing.T) {
		b := newBoard(t)
		b.route(2, 4)
		b.conquer(3, 2)
		b.one("kingdom.city", "city")
		b.none("kingdom.raider-founder")
		same(t, "the base", b.Base(3), view.Trader)
	})
	t.Run("a kingdom with a city gets no other", func(t *testing.T) {
		b := newBoard(t)
		b.Triban(2).City = true
		b.conquer(1, 2)
		b.none("kingdom.city")
	})
}

func TestCarryingOffACentre(t *testing.T) {
	t.Run("kingdom.seize-centre", func(t *testing.T) {
		const moved, kept, destroyed = "true false [[t1 t2 t3 t4 t5]]", "false true [[t3 t4 t5]]", "false false []"
		for i, want := range []struct{ outcome, world string }{{"moved", moved}, {"moved", moved}, {"moved", moved}, {"kept", kept}, {"kept", kept}, {"destroyed", destroyed}} {
			b := newBoard(t)
			b.grow(1, 2)
			b.route(3, 5)
			b.answers["kingdom.seize-centre"] = "seize"
			b.dice.Add("kingdom.seize-centre", i+1)
			b.conquer(1, 3)
			same(t, "the throw", b.one("kingdom.seize-centre", want.outcome).Rolls, []int{i + 1})
			same(t, "the capital, the old centre and the routes", fmt.Sprint(b.Triban(1).Centre, b.Triban(3).Centre, b.paths()), want.world)
		}
	})
	t.Run("the ruler may leave it", func(t *testing.T) {
		b := newBoard(t)
		b.grow(1, 2)
		b.route(3, 5)
		b.answers["kingdom.seize-centre"] = "leave"
		b.conquer(1, 3)
		b.none("kingdom.seize-centre")
		same(t, "it is a centre", b.Triban(3).Centre, true)
	})
}

func TestWhoMayCarryOffACentre(t *testing.T) {
	for _, c := range []struct {
		name   string
		base   view.Base
		centre tribanID
		empire bool
		may    bool
	}{
		{"a raider with a centre", view.Raider, 2, false, true},
		{"a trader with no centre", view.Trader, 9, false, true},
		{"a trader with a centre", view.Trader, 2, false, false},
		{"a raider whose capital is a centre", view.Raider, 1, false, false},
		{"an empire", view.Raider, 9, true, true},
	} {
		t.Run(c.name, func(t *testing.T) {
			b := newBoard(t)
			if c.empire {
				b.empire(2)
			} else {
				b.grow(1, 2, 3, 4)
			}
			b.Realm(1).Founder, b.Triban(c.centre).Centre, b.Triban(5).Centre = c.base, true, true
			b.conquer(1, 5)
			same(t, "it is asked", b.offered("kingdom.seize-centre", 1) != nil, c.may)
		})
	}
}

func TestAKingdomsCards(t *testing.T) {
	t.Run("kingdom.trade-cards", func(t *testing.T) {
		b := newBoard(t)
		r := b.grow(1, 2)
		before := r.Cards
		b.dice.Add("kingdom.trade-cards", 5, 6)
		b.playAs(12)
		same(t, "cards after a plain winter", r.Cards, before)
		b.playAs(15)
		event := b.one("kingdom.trade-cards", "")
		shows(t, "the event", []any{event.Realm, event.Rolls, *event.Count}, "[r1 [5] 5]")
		same(t, "cards", r.Cards, before+5)
		same(t, "a lone Triban's cards", b.Realm(3).Cards, 2)
	})
}

func TestLosingLand(t *testing.T) {
	t.Run("kingdom.falls", func(t *testing.T) {
		b := newBoard(t)
		r := b.grow(1, 2)
		retiring := r.Characters[3]
		b.answers["character.three"] = retiring.ID
		b.conquer(3, 2)
		b.one("kingdom.falls", "")
		shows(t, "rank and characters", []any{r.Rank(), len(r.Characters)}, "[triban 3]")
		same(t, "the one chosen to retire", r.Character(retiring.ID), nil)
	})
	t.Run("a lone Triban takes only the capital, which moves to the best land left", func(t *testing.T) {
		b := newBoard(t)
		r := b.grow(2, 3, 4, 5)
		b.Triban(4).Value = 8
		b.conquer(1, 2)
		shows(t, "the two realms", []any{b.kingdoms(1), b.kingdoms(2), r.Capital()}, "[[[t1 t2]] [[t3 t4 t5]] t4]")
		b.none("empire.formed")
	})
}

func TestASeizedCentresOwnRoutesFollowIt(t *testing.T) {
	b := newBoard(t)
	b.grow(1, 2)
	b.route(3, 5)
	b.route(6, 3)
	b.Routes[0].Owner, b.answers["kingdom.seize-centre"] = 3, "seize"
	b.dice.Add("kingdom.seize-centre", 1)
	b.conquer(1, 3)
	shows(t, "routes", b.paths(), "[[t1 t2 t3 t4 t5] [t6 t5 t4 t3 t2 t1]]")
}
