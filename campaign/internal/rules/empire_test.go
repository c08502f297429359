package rules_test

import (
	"fmt"
	"testing"

	"triban/campaign/view"
)

// twoKingdoms gives r1 t1 and t2, and r3 t3 to t5.
func twoKingdoms(t *testing.T, house ...string) *board {
	b := newBoard(t, house...)
	b.grow(1, 2)
	b.grow(3, 4, 5)
	b.Realm(1).Cards, b.Realm(3).Cards = 3, 7
	return b
}

func TestFoundingAnEmpire(t *testing.T) {
	t.Run("empire.formed", func(t *testing.T) {
		b := twoKingdoms(t)
		beaten := b.Realm(3)
		b.conquer(1, 3)
		same(t, "the founder", b.one("empire.formed", "").Realm, 1)
		shows(t, "the realm", []any{b.Realm(1).Rank(), b.kingdoms(1), b.Stands(3)}, "[empire [[t1 t2] [t3 t4 t5]] false]")
		same(t, "the subject's name", b.Realm(1).Lands[1].Name, beaten.Name)
		for _, c := range beaten.Characters {
			same(t, "the name of "+c.ID.String(), b.CharacterName(c.ID), "")
		}
	})
	t.Run("empire.characters", func(t *testing.T) {
		b := twoKingdoms(t)
		b.grow(6, 7)
		for i, kind := range []view.CharacterType{view.Politician, view.Warrior} {
			b.clear()
			b.answers["empire.characters"] = kind
			b.conquer(1, tribanID(3+3*i))
			shows(t, "the choice", b.offered("empire.characters", 1), "[warrior administrator politician]")
			same(t, "the newcomer", b.Realm(1).Character(b.one("empire.characters", "").Character).Type, kind)
			same(t, "characters", len(b.Realm(1).Characters), 5+i)
		}
		b.none("empire.formed")
	})
	t.Run("empire.inherit", func(t *testing.T) {
		b := twoKingdoms(t)
		b.conquer(1, 3)
		same(t, "cards inherited", *b.one("empire.inherit", "").Count, 7)
		same(t, "the bank", b.Realm(1).Cards, 10)
		b.playAs(15)
		b.none("kingdom.trade-cards")
	})
	t.Run("empire.capital", func(t *testing.T) {
		b := twoKingdoms(t)
		b.answers["empire.capital"] = tribanID(3)
		b.conquer(1, 3)
		shows(t, "the choice", b.offered("empire.capital", 1), "[t1 t3]")
		shows(t, "the capital", []any{b.one("empire.capital", "").Triban, b.Realm(1).Capital()}, "[t3 t3]")

		b = twoKingdoms(t)
		b.Triban(1).City, b.Triban(3).City = false, false
		b.conquer(1, 3)
		shows(t, "with no city", []any{b.one("empire.capital", "").Triban, b.Realm(1).Capital(), b.Triban(1).City}, "[t1 t1 true]")
	})
	t.Run("empire.trade-cards", func(t *testing.T) {
		for kingdoms, want := range map[int]string{2: "[[1 2 3] 6 6]", 3: "[[1 2 3 4] 10 10]"} {
			b := newBoard(t)
			r := b.empire(kingdoms)
			r.Cards = 0
			b.dice.Add("empire.trade-cards", 1, 2, 3, 4, 5)
			b.playAs(15)
			event := b.one("empire.trade-cards", "")
			shows(t, "dice, count and bank", []any{event.Rolls, *event.Count, r.Cards}, want)
		}
	})
}

// linking gives an empire of t1 to t4, and r7 an Exceptional administrator and a route to t9. No bank has a card.
func linking(t *testing.T, house ...string) *board {
	b := newBoard(t, house...)
	b.empire(2).Cards = 0
	b.route(7, 9)
	b.who(7, view.Administrator).Points, b.Realm(7).Cards = 20, 0
	return b
}

func TestTradeLinks(t *testing.T) {
	const linked = "[[t7 t6 t5 t4 t3 t2 t1]]"
	t.Run("empire.trade-link", func(t *testing.T) {
		for payment, want := range map[string]string{"trader": "10 0", "empire": "0 10", "founding": "0 0"} {
			t.Run(payment, func(t *testing.T) {
				b := linking(t, "empire.link_payment="+payment)
				b.dice.Add("empire.trade-link", 5, 6, 6)
				b.winter()
				same(t, "the throw", b.one("empire.trade-link", "failed").Rolls, []int{5})
				shows(t, "routes after a failure", b.paths(), "[[t7 t8 t9]]")
				b.winter()
				same(t, "the trader", b.one("empire.trade-link", "linked").Realm, 7)
				shows(t, "routes", b.paths(), linked)
				b.winter()
				same(t, "throws, with none after the link", len(b.all("empire.trade-link")), 2)
				same(t, "the trader's and the empire's cards", fmt.Sprint(b.Realm(7).Cards, b.Realm(1).Cards), want)
			})
		}
	})
	t.Run("the founding payment is made once", func(t *testing.T) {
		b := twoKingdoms(t, "empire.link_payment=founding")
		b.grow(6, 7).Cards = 0
		b.conquer(1, 3)
		same(t, "cards at the founding", b.Realm(1).Cards, 3+7+10)
		b.conquer(1, 6)
		same(t, "cards after a third kingdom", b.Realm(1).Cards, 3+7+10)
	})
	t.Run("a trader with no route opens one", func(t *testing.T) {
		b := linking(t)
		b.RemoveRoute(b.Routes[0])
		b.dice.Add("empire.trade-link", 6)
		b.winter()
		shows(t, "routes", b.paths(), linked)
	})
}

func TestWhoMayNotSeekALink(t *testing.T) {
	for name, spoil := range map[string]func(*board){
		"a Reliable administrator": func(b *board) { b.who(7, view.Administrator).Points = 19 },
		"an Exceptional warrior":   func(b *board) { b.who(7, view.Administrator).Points, b.who(7, view.Warrior).Points = 12, 24 },
		"a raider":                 func(b *board) { b.Triban(7).Centre = false; b.RemoveRoute(b.Routes[0]) },
		"an enemy":                 func(b *board) { b.AddRelation(1, 7, 7) },
	} {
		t.Run(name, func(t *testing.T) {
			b := linking(t)
			spoil(b)
			b.winter()
			b.none("empire.trade-link")
		})
	}
}

// rivals gives an empire of three kingdoms in t1 to t6, and a kingdom r7 next to the third, whose capital and city is t6.
func rivals(t *testing.T) *board {
	b := newBoard(t)
	r := b.empire(3)
	r.Lands[2].Capital, b.Triban(5).City, b.Triban(6).City = 6, false, true
	b.grow(7, 8)
	r.Cards, b.Realm(7).Cards = 9, 0
	return b
}

func (b *board) courts(ids ...view.TribanID) (courts []string) {
	for _, id := range ids {
		r := b.Realm(b.Owner(id))
		courts = append(courts, fmt.Sprint(b.kingdoms(r.ID), len(r.Characters), r.Cards))
	}
	return courts
}

func TestTheFallOfAnEmpire(t *testing.T) {
	t.Run("empire.falls", func(t *testing.T) {
		b := rivals(t)
		ruler := b.Realm(1).Ruler()
		b.Realm(1).Imperial, b.Triban(6).Unrest = 6, 0
		b.conquer(7, 6)
		b.one("empire.falls", "capital")
		same(t, "land, characters and cards", b.courts(1, 3, 7), []string{"[[t1 t2]] 4 0", "[[t3 t4]] 4 0", "[[t7 t8] [t5 t6]] 5 9"})
		same(t, "the old emperor", b.Realm(1).Ruler(), ruler)
	})
	t.Run("the ruling kingdom submits", func(t *testing.T) {
		b := rivals(t)
		r := b.Realm(1)
		r.Lands[0], r.Lands[2], r.Imperial, b.Triban(6).Unrest = r.Lands[2], r.Lands[0], 6, 0
		b.conquer(7, 6)
		same(t, "land, characters and cards", b.courts(1, 3, 7), []string{"[[t1 t2]] 4 0", "[[t3 t4]] 4 0", "[[t7 t8] [t5 t6]] 5 9"})
		same(t, "the old emperor", b.CharacterName(r.Ruler().ID), "")
	})
	t.Run("another capital wins only its kingdom", func(t *testing.T) {
		b := rivals(t)
		b.conquer(7, 6)
		b.none("empire.falls")
		same(t, "land, characters and cards", b.courts(1, 7), []string{"[[t1 t2] [t3 t4]] 5 9", "[[t7 t8] [t5 t6]] 5 0"})
	})
	t.Run("a kingdom of one Triban merges, and the last leaves a kingdom", func(t *testing.T) {
		b := newBoard(t)
		r := b.empire(2)
		b.conquer(5, 4)
		b.one("empire.falls", "shrunk")
		shows(t, "the realm", []any{r.Rank(), b.kingdoms(1), len(r.Characters)}, "[kingdom [[t1 t2 t3]] 4]")
	})
	t.Run("new land joins the ruling kingdom", func(t *testing.T) {
		b := newBoard(t)
		b.empire(2)
		b.conquer(1, 5)
		shows(t, "its kingdoms", b.kingdoms(1), "[[t1 t2 t5] [t3 t4]]")
	})
}

func TestALinkCostsNoRouteWhenOneAlreadyRunsToTheCapital(t *testing.T) {
	b := linking(t)
	b.route(7, 1)
	b.dice.Add("empire.trade-link", 6)
	b.winter()
	b.one("empire.trade-link", "linked")
	same(t, "routes", len(b.Routes), 2)
}
