package rules_test

import (
	"fmt"
	"testing"

	"triban/campaign/view"
)

func TestAnOrdersThrow(t *testing.T) {
	for _, c := range []struct {
		kind         view.CharacterType
		points, need int
	}{{view.Politician, 14, 5}, {view.Politician, 15, 4}, {view.Politician, 19, 4}, {view.Politician, 20, 3}, {view.Warrior, 14, 6}, {view.Administrator, 20, 4}} {
		for face, score := range map[int]int{c.need - 1: 5, c.need: 4} {
			b := newBoard(t)
			who := b.who(1, c.kind)
			who.Points = c.points
			b.dice.Add("diplomacy.score", face)
			b.orderBy(1, who, view.Court, realmID(2))
			b.turn()
			same(t, fmt.Sprint("the relation after a ", face, " by a ", c.kind, " of ", c.points), b.Score(1, 2), score)
		}
	}
	t.Run("a failed order stands, and makes progress", func(t *testing.T) {
		b := newBoard(t)
		b.try(4, 1, view.Provoke, realmID(2))
		b.dice.Add("diplomacy.score", 4)
		b.turn()
		shows(t, "the relation, and the order", []any{b.Score(1, 2), b.who(1, view.Politician).Order}, "[6 <nil>]")
	})
	t.Run("a 1 brings a complication", func(t *testing.T) {
		b := newBoard(t)
		b.try(1, 1, view.Court, realmID(2))
		b.one("diplomacy.score", "complication")
		shows(t, "the relation, and the envoy's points", []int{b.Score(1, 2), b.who(1, view.Politician).Points}, "[6 11]")
	})
	t.Run("a card adds 1", func(t *testing.T) {
		b := newBoard(t)
		b.try(3, 1, view.Court, realmID(2), "cards", 2)
		shows(t, "the relation, and the bank", []int{b.Score(1, 2), b.Realm(1).Cards}, "[4 0]")
	})
}

func TestSpending(t *testing.T) {
	t.Run("trade.spend", func(t *testing.T) {
		for kind, want := range map[view.OrderKind]string{
			view.Hire:        "9 cards, 7 units, blight 3, walls false, value 6, trains 0",
			view.BuildRelief: "9 cards, 6 units, blight 1, walls false, value 6, trains 0",
			view.BuildTrain:  "8 cards, 6 units, blight 3, walls false, value 6, trains 1",
			view.BuildWalls:  "7 cards, 6 units, blight 3, walls true, value 6, trains 0",
			view.BuildValue:  "5 cards, 6 units, blight 3, walls false, value 7, trains 0",
		} {
			b := newBoard(t)
			r, home := b.Realm(1), b.Triban(1)
			r.Cards, home.Blight = 10, 3
			var target any = home.ID
			if kind == view.BuildTrain {
				target = nil
			}
			b.try(5, 1, kind, target)
			same(t, string(kind), fmt.Sprintf("%d cards, %d units, blight %d, walls %v, value %d, trains %d",
				r.Cards, len(home.Units), home.Blight, home.Walls, home.Value, r.Counsel.Trains), want)
			b.winter()
			same(t, "units after the winter", len(home.Units), 6)
		}
	})
	t.Run("great realms pay more", func(t *testing.T) {
		b := newBoard(t, "trade.dearer_every=2")
		r := b.grow(1, 2)
		r.Cards = 10
		b.try(5, 1, view.BuildWalls, tribanID(2))
		same(t, "cards", r.Cards, 4)
	})
	t.Run("a card cannot be spent twice", func(t *testing.T) {
		b := newBoard(t)
		b.apply(do(fmt.Sprint(b.who(1, view.Warrior).ID, ".build-train")))
		mustRefuse(t, b.Engine, do(fmt.Sprint(b.who(1, view.Administrator).ID, ".hire"), "target", "t1"))
	})
}

func TestTrade(t *testing.T) {
	t.Run("trade.start", func(t *testing.T) {
		for tribans, want := range map[int]int{6: 2, 24: 3, 60: 7} {
			e, _ := begin(t, generated(t, tribans), 1, "trade.centre_every=8", "trade.start_cards=2")
			centres := 0
			for _, r := range e.Realms {
				same(t, "cards", r.Cards, 2)
				if e.Triban(r.Capital()).Centre {
					centres++
					same(t, "a centre has a route", len(e.RoutesOf(r.ID)) > 0, true)
				}
			}
			same(t, "centres", centres, want)
		}
	})
	t.Run("trade.income", func(t *testing.T) {
		b := newBoard(t)
		b.route(1, 3)
		b.Relation(3, 4).Score = 0
		b.playAs(15)
		shows(t, "banks", []int{b.Realm(1).Cards, b.Realm(2).Cards, b.Realm(3).Cards, b.Realm(4).Cards, b.Realm(5).Cards}, "[5 3 6 3 2]")
	})
	t.Run("trade.routes", func(t *testing.T) {
		for name, shut := range map[string]func(*board){
			"desolation": func(b *board) { b.Triban(4).Blight = 12 },
			"a war":      func(b *board) { b.declare(3, 4) },
			"a siege":    func(b *board) { b.Triban(4).Walls = true; b.invade(5, 4) },
		} {
			b := newBoard(t)
			b.route(1, 4)
			same(t, "the route at first", b.Shut(b.Routes[0], b.Triban), "")
			shut(b)
			same(t, "it is shut by "+name, b.Shut(b.Routes[0], b.Triban) != "", true)
			if b.playAs(15); name != "a siege" {
				same(t, "the bank of a realm on it", b.Realm(2).Cards, 2)
			}
		}
	})
	t.Run("an order opens a route, and then moves it", func(t *testing.T) {
		b := newBoard(t)
		b.Triban(1).Centre, b.Triban(5).Centre = true, true
		same(t, "the base off any route", b.Base(3), view.Raider)
		b.try(5, 3, view.Trade, tribanID(1))
		shows(t, "routes and bases", []any{b.paths(), b.Base(2), b.Base(4)}, "[[[t3 t2 t1]] trader raider]")
		b.try(5, 3, view.Trade, tribanID(5))
		shows(t, "routes and bases", []any{b.paths(), b.Base(2), b.Base(4)}, "[[[t3 t4 t5]] raider trader]")
	})
}
