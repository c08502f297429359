package rules_test

import (
	"slices"
	"testing"

	"triban/campaign/view"
)

func turnsOf(events []view.Event) (turns []int) {
	for _, event := range events {
		turns = append(turns, event.Turn)
	}
	return turns
}

func TestTheCalendar(t *testing.T) {
	t.Run("time.turn", func(t *testing.T) {
		b := newBoard(t)
		var dates []view.Date
		for range 6 {
			dates = append(dates, b.Date())
			b.turn()
		}
		shows(t, "dates", dates[:4], "[spring, year 1 summer, year 1 autumn, year 1 spring, year 2]")
		shows(t, "winters", turnsOf(b.all("time.turn")), "[3 6]")
	})
	t.Run("time.five-years", func(t *testing.T) {
		b := newBoard(t)
		for range 46 {
			b.turn()
		}
		shows(t, "reckonings", turnsOf(b.all("time.five-years")), "[15 30 45]")
	})
	t.Run("time.order", func(t *testing.T) {
		b := newBoard(t)
		b.order(1, view.March, tribanID(2))
		b.order(5, view.Court, realmID(6))
		b.playAs(15)
		var firsts []int
		for _, rule := range []view.RuleID{"diplomacy.war", "diplomacy.score", "army.march", "battle.result", "war.conquest", "time.turn", "time.five-years", "kingdom.trade-cards"} {
			firsts = append(firsts, int(b.all(rule)[0].ID))
		}
		same(t, "the steps come in order", slices.IsSorted(firsts), true)
	})
}

func TestTheStart(t *testing.T) {
	e, _ := begin(t, generated(t, 24), 1, "character.dice=4")
	t.Run("realm.start", func(t *testing.T) {
		same(t, "realms", len(e.Realms), 24)
		for _, place := range e.Tribans {
			same(t, "its holder's land", e.Realm(place.Realm).Tribans(), []tribanID{place.ID})
			same(t, "its units", len(place.Units), place.Value)
		}
	})
	t.Run("character.three", func(t *testing.T) {
		for _, r := range e.Realms {
			var types []view.CharacterType
			var roles []view.Role
			for _, c := range r.Characters {
				types, roles = append(types, c.Type), append(roles, c.Role)
			}
			slices.Sort(types)
			shows(t, "the court", []any{types, roles}, "[[administrator politician warrior] [ruler colleague colleague]]")
		}
	})
	t.Run("realm.base", func(t *testing.T) {
		for _, r := range e.Realms {
			trades := e.Triban(r.Capital()).Centre || len(e.RoutesAt(r.Capital())) > 0
			same(t, "it is a trader", e.Base(r.ID) == view.Trader, trades)
			same(t, "a warrior rules it", r.Ruler().Type == view.Warrior, !trades)
		}
	})
	t.Run("realm.rank", func(t *testing.T) {
		b := newBoard(t)
		same(t, "one Triban", b.Realm(1).Rank(), view.Lone)
		same(t, "two", b.grow(1, 2).Rank(), view.Kingdom)
		same(t, "five", b.grow(1, 3, 4, 5).Rank(), view.Kingdom)
		b.grow(6, 7)
		same(t, "two kingdoms", b.grow(1, 6).Rank(), view.Empire)
	})
}

func TestEndings(t *testing.T) {
	t.Run("time.end", func(t *testing.T) {
		for goal, reach := range map[view.Goal]func(*board){
			view.GoalCrown:  func(b *board) { b.conquer(1, 2) },
			view.GoalShare:  func(b *board) { b.grow(1, 2).Cards = 0; b.conquer(1, 3) },
			view.GoalEmpire: func(b *board) { b.grow(1, 2); b.grow(3, 4); b.conquer(1, 3) },
			view.GoalBank:   func(b *board) { b.Realm(1).Cards = 50; b.turn() },
		} {
			b := newBoard(t, "time.goal_share=25", "time.goal_bank=50")
			b.Goal = goal
			b.turn()
			reach(b)
			same(t, "the winner", b.one("time.end", "won").Realm, 1)
			same(t, "the prompt", b.Prompt().Kind, view.AskOver)
			mustRefuse(t, b.Engine, do(view.PlayOut))
			b.apply(do(view.CarryOn))
			b.turn()
			same(t, "the prompt after playing on", b.Prompt().Kind, view.AskOrders)
		}
	})
	t.Run("the years run out", func(t *testing.T) {
		b := newBoard(t)
		b.Years = 2
		b.playAs(5)
		b.none("time.end")
		b.turn()
		b.one("time.end", "elapsed")
	})
}

// exiled gives a game in which the player's one realm, r2, has just fallen to r1, and nobody can give an order.
func exiled(t *testing.T) *board {
	b := newBoard(t)
	b.order(1, view.March, tribanID(2))
	b.endOrders()
	b.Player.Seats = map[view.RealmID]view.Seat{2: view.ByPlayer}
	b.apply(do(view.PlayOut))
	for _, r := range b.Realms {
		for _, c := range r.Characters {
			if c.Camp != 0 {
				b.Triban(c.Camp).Armies, c.Camp = nil, 0
			}
			c.WoundedUntil, c.Order = 99, nil
		}
	}
	same(t, "the prompt", b.Prompt().Kind, view.AskExile)
	return b
}

func TestExile(t *testing.T) {
	t.Run("the heir rules the homeland when it rises", func(t *testing.T) {
		b := exiled(t)
		heir := b.Exile.Heir
		b.Rules.Unrest.RevoltBonus, b.Triban(2).Taken = 2, 0
		b.dice.Add("unrest.grows", 5, 5).Add("unrest.revolt", 2, 3)
		b.apply(do(heir.ID.String()+".incite", "target", "t2"))
		for b.Turn < 3 {
			b.apply(do(b.Prompt().Options[0].ID))
		}
		same(t, "the player's realms", b.Players(), []realmID{b.Owner(2)})
		same(t, "its ruler", b.Realm(b.Owner(2)).Ruler(), heir)
	})
	for kind, action := range map[view.PromptKind]view.Action{
		view.AskWatch:  do(view.BecomeUmpire),
		view.AskOrders: do(view.SetSeat, "realm", "r5", "seat", view.ByPlayer),
	} {
		b := exiled(t)
		b.apply(action)
		shows(t, "the prompt and the exile", []any{b.Prompt().Kind, b.Exile}, "["+string(kind)+" <nil>]")
	}
}
