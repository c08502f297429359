package rules

import (
	"testing"

	"triban/campaign/view"
	"triban/data"
)

func TestANobleInTheRanks(t *testing.T) {
	t.Run("noble.lore-hits", func(t *testing.T) {
		for _, led := range []bool{false, true} {
			tb := newTable(t)
			u, target := tb.unit(Attacker, "Blue foot", "e7"), tb.unit(Defender, "Red foot", "f6")
			want := []int{0, 2}
			if led {
				tb.noble(Attacker, "e7")
				want = []int{2, 0}
			}
			tb.fight(u, target, LoreFace, LoreFace, GreenFace)
			tb.want("figures lost, and lore", []int{target.Damage, tb.Sides[Attacker].Lore}, want)
		}
	})
	t.Run("noble.bold", func(t *testing.T) {
		run(t, func(tb *table) {
			u, target := tb.unit(Attacker, "Green foot", "e7"), tb.unit(Defender, "Green foot", "f6")
			tb.noble(Defender, "f6").Chief = true
			tb.fight(u, target, FlagFace, RedFace, GreenFace, BlueFace)
			tb.want("its hex, and the figures that it killed", []any{target.At, u.Damage}, []any{hex("f6"), 1})
		})
		run(t, func(tb *table) {
			u, target, noble := tb.unit(Attacker, "Green foot", "e7"), tb.unit(Defender, "Green foot", "f6"), tb.noble(Defender, "f6")
			tb.fight(u, target, FlagFace, RedFace)
			tb.want("its rank, and the noble's hex", []any{Rank(Defender, target.At), noble.At}, []any{2, target.At})
		})
		nobles := []view.Noble{{ID: 1, Troops: 10, Leader: true}, {ID: 2, Troops: 30}, {ID: 3, Troops: 50}}
		court := New(&view.Setup{Sides: []view.Side{{Nobles: nobles}, {}}}, data.LoreRules{}, Ground{}).court(Attacker)
		newTable(t).want("who are chiefs", []bool{court[0].Chief, court[1].Chief, court[2].Chief}, []bool{true, false, true})
	})
	t.Run("noble.risk", func(t *testing.T) {
		tb := newTable(t)
		u, target, noble := tb.unit(Attacker, "Green foot", "e7"), tb.unit(Defender, "Red foot", "f6"), tb.noble(Defender, "f6")
		heir := tb.heir(noble)
		tb.dice(view.RiskRule, LoreFace, FlagFace, LoreFace, LoreFace)
		tb.fight(u, target, BlueFace, BlueFace)
		tb.saw(view.RiskRule)
		tb.fight(u, target, RedFace, SwordFace)
		tb.saw(view.RiskRule, "unhurt", "killed")
		tb.want("who is on the board", []bool{noble.On(), heir.On()}, []bool{true, false})
	})
	t.Run("noble.unit-lost", func(t *testing.T) {
		tb := newTable(t)
		first, second := tb.noble(Defender, "f6"), tb.noble(Defender, "f6")
		tb.heir(second)
		tb.overrun("e7", "f6", LoreFace, FlagFace, SwordFace)
		tb.saw(view.UnitLostRule, "killed", "unhurt", "unhurt")
		tb.saw(view.RiskRule)
		tb.want("the fates", []view.Fate{first.Fate, second.Fate}, []view.Fate{view.Killed, ""})
	})
}

func TestANobleAlone(t *testing.T) {
	t.Run("noble.capture", func(t *testing.T) {
		run(t, func(tb *table) {
			lucky, taken := tb.noble(Defender, "f6"), tb.noble(Defender, "f6")
			free, held := tb.heir(lucky), tb.heir(taken)
			tb.overrun("e7", "f6", RedFace, RedFace, RedFace, RedFace)
			tb.dice(view.CaptureRule, FlagFace, LoreFace)
			tb.give(Order{Kind: view.TakeGround})
			tb.saw(view.CaptureRule, "escaped", "captured")
			tb.want("the heirs' fates", []view.Fate{free.Fate, held.Fate}, []view.Fate{"", view.Captured})
			tb.allows("staying among the enemy", Order{Kind: view.Halt}, false)
		})
		run(t, func(tb *table) {
			u := tb.unit(Attacker, "Blue horse", "g7")
			tb.noble(Defender, "i7")
			tb.dice(view.CaptureRule, FlagFace)
			tb.command("Press in the Centre")
			tb.give(move(u, "i7"))
			tb.saw(view.CaptureRule, "captured")
			tb.want("dice not thrown on the last row", tb.script.Left(string(view.CaptureRule)), 1)
		})
	})
	t.Run("noble.flight", func(t *testing.T) {
		run(t, func(tb *table) {
			noble, friends := tb.noble(Defender, "e7"), tb.unit(Defender, "Blue foot", "g7")
			heir := tb.heir(noble)
			tb.overrun("d6", "e7", RedFace, RedFace)
			tb.give(Order{Kind: view.Halt})
			tb.asks(AskFlight, Defender)
			for to, allowed := range map[string]bool{"h6": true, "i7": false, "d7": false} {
				tb.allows(to, Order{Kind: view.FallBack, To: hex(to)}, allowed)
			}
			tb.allows("staying", Order{Kind: view.Halt}, true)
			tb.give(Order{Kind: view.FallBack, To: friends.At})
			tb.want("who has joined", tb.People(Defender, friends.At), []*Piece{noble, heir})
		})
		run(t, func(tb *table) {
			bows, target := tb.unit(Attacker, "Green archers", "c7"), tb.unit(Defender, "Green foot", "e7")
			tb.noble(Defender, "e7")
			target.Damage = 3
			tb.dice(view.UnitLostRule, RedFace)
			tb.fight(bows, target, GreenFace, RedFace)
			tb.asks(AskFlight, Defender)
		})
		run(t, func(tb *table) {
			noble := tb.noble(Defender, "e1")
			tb.unit(Attacker, "Red foot", "e2")
			tb.unit(Attacker, "Red foot", "f1")
			tb.overrun("d1", "e1", RedFace)
			tb.dice(view.CaptureRule, FlagFace)
			tb.give(Order{Kind: view.TakeGround})
			tb.want("a surrounded noble", []any{noble.On(), noble.Fate}, []any{false, view.Unhurt})
		})
	})
	t.Run("noble.orders", func(t *testing.T) {
		tb := newTable(t)
		u, other, third := tb.unit(Attacker, "Blue horse", "c7"), tb.unit(Attacker, "Red foot", "c8"), tb.unit(Attacker, "Red foot", "c6")
		noble := tb.noble(Attacker, "c7")
		for _, card := range []string{"Press on the Left", "Blue Pennons"} {
			tb.command(card)
			tb.allows(card, move(noble, "d7"), false)
		}
		tb.command("Probe in the Centre")
		tb.allows("four hexes", move(noble, "g7"), false)
		tb.give(move(noble, "f7"))
		tb.want("the hexes", []Hex{noble.At, u.At}, []Hex{hex("f7"), hex("c7")})
		tb.give(move(other, "c8"))
		tb.allows("a third order", move(third, "c6"), false)
	})
	t.Run("heir.escort", func(t *testing.T) {
		run(t, func(tb *table) {
			tb.unit(Attacker, "Blue horse", "c7")
			noble := tb.noble(Attacker, "c7")
			heir := tb.heir(noble)
			tb.command("Press in the Centre")
			tb.allows("an order for the heir", move(heir, "d7"), false)
			tb.give(move(noble, "d7"))
			tb.want("the heir's hex", heir.At, hex("d7"))
			tb.command("Press in the Centre")
			tb.allows("leaving him alone", Order{Kind: view.OrderPiece, Piece: noble.ID, To: hex("e7"), LeaveHeirs: true}, false)
		})
		run(t, func(tb *table) {
			heir := tb.heir(tb.noble(Defender, "f6"))
			tb.overrun("e7", "f6", LoreFace, FlagFace)
			tb.saw(view.EscortRule, "surrendered")
			tb.want("his fate", heir.Fate, view.Captured)
		})
	})
}

func TestTheEnd(t *testing.T) {
	t.Run("noble.rescue", func(t *testing.T) {
		tb := newTable(t)
		ours, theirs, u := tb.noble(Attacker, "a5"), tb.noble(Defender, "i7"), tb.unit(Attacker, "Blue horse", "g7")
		tb.capture(tb.unit(Defender, "Red foot", "a5"))
		tb.command("Press in the Centre")
		tb.give(move(u, "i7"))
		tb.want("the fates so far", []view.Fate{ours.Fate, theirs.Fate}, []view.Fate{view.Captured, view.Captured})
		tb.Sides[Attacker].FlagsToWin = 1
		tb.overrun("e7", "f6")
		tb.want("the fates", []view.Fate{ours.Fate, theirs.Fate}, []view.Fate{view.Unhurt, view.Captured})
	})
	t.Run("lore.victory", func(t *testing.T) {
		army := func(n int) view.Side { return view.Side{Units: make([]view.Unit, n)} }
		tb := newTable(t)
		sides := New(&view.Setup{Sides: []view.Side{army(6), army(7)}}, tb.Rules, Ground{}).Sides
		tb.want("the flags to win", []int{sides[Attacker].FlagsToWin, sides[Defender].FlagsToWin}, []int{4, 3})

		tb.Sides[Attacker].FlagsToWin = 3
		tb.heir(tb.noble(Defender, "f6"))
		tb.heir(tb.noble(Defender, "f6"))
		tb.overrun("e7", "f6", LoreFace, LoreFace, RedFace, RedFace)
		tb.dice(view.CaptureRule, RedFace)
		tb.give(Order{Kind: view.TakeGround})
		tb.want("flags for a unit, two dead and two prisoners", tb.Score(), []int{2, 0})
		tb.want("the winner so far", tb.Winner, view.Winner(""))
		tb.overrun("e9", "f9")
		tb.want("the winner", tb.Winner, view.AttackerWon)
	})
	t.Run("nightfall", func(t *testing.T) {
		for flags, winner := range []view.Winner{view.DefenderWon, view.DefenderWon, view.Drawn, view.AttackerWon} {
			tb := newTable(t)
			tb.Round, tb.Active = tb.Rules.Turns, Defender
			tb.Sides[Attacker].Flags, tb.Sides[Attacker].FlagsToWin, tb.Sides[Defender].Flags, tb.Sides[Defender].FlagsToWin = flags, 4, 1, 2
			tb.nextTurn()
			tb.want("the winner", tb.Winner, winner)
		}
	})
}
