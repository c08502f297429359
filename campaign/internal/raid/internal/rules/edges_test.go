package rules

import (
	"testing"

	"triban/campaign/view"
	"triban/data"
)

// These are the cases in which one rule meets another.

func TestTheBeastAmongOthers(t *testing.T) {
	t.Run("beast.move", func(t *testing.T) {
		tb := newTable(t, data.BeastOption)
		beast := tb.Find(view.BeastPiece)
		tb.add(1, "man", at(18, 19), south)
		tb.rarity(data.Quicksand, at(17, 17), 0)
		moved := tb.give(move(beast, at(22, 18)))
		want(t, "no warrior, it throws neither for an enemy nor for quicksand", moved.of(view.BeastMoveRule)+moved.of(view.QuicksandRule), "moved")
	})
	t.Run("beast.wild", func(t *testing.T) {
		tb := newTable(t, data.BeastOption)
		beast := tb.Find(view.BeastPiece)
		tb.pass()
		tb.barred(deed(view.Charge, beast, tb.add(1, "wagon", at(19, 18), north)).on(left), "only a warrior")
		for x := range 3 {
			tb.give(move(tb.add(0, "man", at(10+x, 10), north), at(10+x, 11)))
		}
		want(t, "whose turn, with only the free action left", tb.Active, 0)
		tb.give(move(beast, at(12, 18)))
		want(t, "and after it", tb.Active, 1)
	})
}

func TestRarePiecesAmongOthers(t *testing.T) {
	t.Run("rare.quicksand", func(t *testing.T) {
		tb := newTable(t)
		tb.rarity(data.Quicksand, at(10, 10), 1)
		lancer, c := tb.add(0, "lancer", at(10, 12), north), tb.add(0, "catapult", at(12, 10), east)
		tb.barred(move(tb.add(0, "man", at(9, 13), north), at(8, 14)).with(lancer), "goes alone")
		tb.rolls(view.QuicksandRule, 2, 1)
		charged := tb.give(deed(view.Charge, lancer, tb.add(1, "man", at(10, 15), south)))
		want(t, "a charge", charged.of(view.QuicksandRule)+charged.of(view.RaidAttackRule), "stuck")
		want(t, "the catapult", tb.give(move(c, at(14, 10))).of(view.QuicksandRule), "sinks")
		want(t, "which takes no click", c.Stance, view.Stance{Piece: c.Piece, At: at(12, 10), Facing: east, Tokens: 1})
	})
	t.Run("rare.mist", func(t *testing.T) {
		tb := newTable(t)
		tb.rarity(data.MistBank, at(10, 14), 0)
		out, in := tb.add(0, "bow", at(10, 10), north), tb.add(1, "bow", at(10, 14), south)
		want(t, "into it, and out", tb.Aim(deed(view.Shoot, out, in)).Bar != "" && tb.Aim(deed(view.Shoot, in, out)).Bar != "", true)
	})
	t.Run("rare.vortex", testVortexAndMachines)
	t.Run("rare.fruit-basket", func(t *testing.T) {
		tb, man := fetching(t, "Fruit Picking", view.HinderingGoing)
		outside := tb.add(0, "man", at(4, 4), north)
		tb.add(1, "man", at(1, 35), north)
		tb.put(man, at(3, 34), north)
		tb.settle()
		want(t, "in an enemy's town it is still borne", tb.Load(man) != nil, true)
		outside.Clicks[0] = 2
		tb.put(man, at(3, 3), north)
		tb.settle()
		want(t, "it does nothing for one outside", [2]any{tb.Load(man) == nil, outside.Clicks[0]}, [2]any{true, 2})
	})
}

func testVortexAndMachines(t *testing.T) {
	tb := newTable(t)
	tb.rarity(data.Vortex, at(10, 12), 0)
	tb.paint(view.HinderingGoing, at(26, 24))
	wagon := tb.add(0, "wagon", at(10, 10), north)
	rider := tb.aboard(wagon, "man")
	cost, _ := tb.Routes(wagon).Cost(Berth{at(10, 13), north})
	want(t, "a route over it", cost == 3, false)
	tb.rolls(view.VortexRule, 6, 2, 1)
	want(t, "a chariot's left middle square", tb.give(move(wagon, at(10, 12))).of(view.VortexRule), "thrown")
	tb.barred(Order{Kind: view.PutDown, To: at(25, 25)}, "clear ground")
	tb.give(Order{Kind: view.PutDown, To: at(20, 20)})
	want(t, "it has stopped, passenger and all", [3]any{rider.At, rider.Aboard, tb.Drive}, [3]any{at(20, 20), wagon.Piece, Activation{}})

	c := tb.add(0, "catapult", at(10, 11), north)
	tb.give(move(c, at(10, 12)))
	tb.barred(Order{Kind: view.PutDown, To: at(2, 35)}, "never enters")
	tb.give(Order{Kind: view.PutDown, To: at(10, 11)})
	tb.pass()
	tb.pass()
	tb.give(move(c, at(10, 12)))
	tb.pass()
	tb.Own().Gold = 15
	tb.barred(tb.hiring("catapult", 1), "not for hire")
}

func TestTheCatapultAmongOthers(t *testing.T) {
	t.Run("catapult.buy", func(t *testing.T) {
		tb := newTable(t)
		tb.Own().Gold = 15
		tb.add(0, "man", at(35, 2), north)
		c := tb.Figure(tb.give(tb.hiring("catapult", 4)).first(view.CatapultBuyRule).Piece)
		want(t, "just outside a mine", c.At.Apart(at(35, 2)), 2)
		tb.Own().Gold = 12
		for _, s := range new(tb.Figure(tb.give(tb.hiring("ram", 1))[0].Piece).Body()).Squares() {
			want(t, "a chariot is outside too", tb.SettlementAt(s), nil)
		}
	})
	t.Run("catapult.move", func(t *testing.T) {
		tb := newTable(t)
		c, man := tb.add(0, "catapult", at(4, 34), north), tb.add(0, "man", at(5, 34), north)
		want(t, "across a settlement's corner", tb.cost(c, at(2, 34)), -1)
		tb.add(1, "man", at(4, 35), south)
		tb.barred(move(man, at(8, 32)).with(c), "goes alone")
	})
	t.Run("catapult.destroy", func(t *testing.T) {
		tb := newTable(t)
		c, ram := tb.add(1, "catapult", at(9, 11), north), tb.add(0, "ram", at(10, 10), north)
		tb.barred(deed(view.Strike, ram, c).by(left), "only a warrior")
		tb.add(0, "man", at(12, 11), north)
		tb.stock(&tb.Rare, data.RaidCard{Name: "Bolt", Copies: 1, Effect: data.HarmEnemy, Amount: 3})
		tb.aboard(tb.add(1, "wagon", at(20, 20), north), "man")
		tb.drawRare()
		want(t, "a card's victim, of a captain, a chariot, its passenger and the catapult", blows(tb.Blows).first(view.RareDrawRule).Target, 0)
		tb.give(step(ram, view.ForwardWay))
		want(t, "rams on it, or on a friend", tb.give(step(ram, view.StopWay)).of(view.RammingRule), "")
	})
}

func TestChariotsAmongOthers(t *testing.T) {
	t.Run("chariot.move", func(t *testing.T) {
		tb := newTable(t)
		c := tb.add(0, "wagon", at(10, 10), north)
		tb.give(move(c, at(10, 17)))
		tb.barred(step(c, view.ForwardLeftWay), "too few")
		tb.pass()
		c.Clicks[front] = 4
		tb.barred(step(c, view.ForwardWay), "dead")
		tb.barred(move(c, at(10, 18)), "no steps")
	})
	t.Run("chariot.terrain", func(t *testing.T) {
		tb := newTable(t)
		c := tb.add(0, "ram", at(10, 10), north)
		tb.paint(view.ShallowGoing, at(10, 10))
		want(t, "the rear entering water, and a turn in which it stays", [2]int{tb.StepCost(c, c.Berth(), view.ForwardWay), tb.StepCost(c, c.Berth(), view.LeftWay)}, [2]int{3, 2})
	})
	t.Run("chariot.breakaway", func(t *testing.T) {
		tb := newTable(t)
		c := tb.add(0, "wagon", at(10, 10), north)
		tb.add(1, "man", at(9, 8), north)
		tb.add(1, "man", at(9, 16), east)
		tb.rolls(view.BreakawayRule, 2, 1)
		want(t, "from one enemy, and then from another", tb.give(move(c, at(10, 17))).of(view.BreakawayRule), "free held")
	})
	t.Run("chariot.passenger", testPassengerAmongOthers)
}

func testPassengerAmongOthers(t *testing.T) {
	tb := newTable(t)
	c := tb.add(0, "wagon", at(10, 10), north)
	bow, man, foe := tb.aboard(c, "bow"), tb.add(0, "man", at(9, 9), north), tb.add(1, "bow", at(10, 16), south)
	tb.barred(deed(view.BoardChariot, man, c), "has a passenger")
	tb.barred(Order{Kind: view.SetDown, Piece: bow.Piece, To: man.At}, "free square")
	tb.barred(move(man, at(5, 9)).with(bow), "own feet")
	want(t, "an enemy's aim at it", tb.Aim(deed(view.Shoot, foe, bow)).Bar != "", true)
	tb.add(1, "man", at(12, 10), east)
	want(t, "its shot over the front, with an enemy at the wheel", tb.Check(deed(view.Shoot, bow, foe)), "")
	c.Tokens = 2
	tb.barred(deed(view.Shoot, bow, foe), "its chariot cannot act")

	tb = newTable(t)
	c = tb.add(0, "ram", at(10, 10), north)
	man, foe = tb.aboard(c, "man"), tb.add(1, "troll", at(10, 22), north)
	tb.give(move(c, at(10, 20)))
	want(t, "its close attack, when the chariot has nothing left", tb.Check(deed(view.Strike, man, foe)), "")
}

func TestACardThatBuysNothingIsWasted(t *testing.T) {
	tb := newTable(t)
	tb.stock(&tb.Conquest, data.RaidCard{Effect: data.CheapWalls, Amount: 3}, data.RaidCard{Effect: data.CheapHire, Amount: 3})
	for gold, wasted := range [][2]bool{{true, true}, {false, true}, {false, false}} {
		tb.Own().Gold = gold
		want(t, "walls at 4, and a warrior at 5", [2]bool{tb.Wasted(1), tb.Wasted(2)}, wasted)
	}
	want(t, "the side's boons", tb.Own().Boons, view.Boons{})
}
