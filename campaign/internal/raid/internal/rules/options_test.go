package rules

import (
	"slices"
	"testing"

	"triban/campaign/view"
	"triban/data"
)

func copiesOf(b *Battle, effect data.RaidEffect) int {
	return len(slices.DeleteFunc(slices.Concat(b.Conquest.Pile, b.Conquest.Discards), func(c Card) bool { return b.Card(c).Effect != effect }))
}

func TestTheBeast(t *testing.T) {
	t.Run("beast.place", func(t *testing.T) {
		want(t, "on bare ground", newTable(t, data.BeastOption).Find(view.BeastPiece).At, at(18, 18))
		start := testStart(2, data.BeastOption)
		start.Board.Settlements[2].At = at(18, 17)
		want(t, "with four squares between it and a town", New(start).Find(view.BeastPiece).At, at(18, 23))
		start.Board.Ground[22] = "*****************~******************"
		want(t, "off the wood and the water, three squares each way from its corner", New(start).Find(view.BeastPiece).At, at(13, 22))
		want(t, "without the option", newTable(t).Find(view.BeastPiece), nil)
	})
	t.Run("beast.move", func(t *testing.T) {
		tb := newTable(t, data.BeastOption)
		tb.Conquest, tb.Sides[1].Boons = Deck{}, view.Boons{}
		beast, bow, foe := tb.Find(view.BeastPiece), tb.add(0, "bow", at(15, 22), east), tb.add(1, "man", at(21, 22), west)
		tb.paint(view.HinderingGoing, at(18, 17))
		want(t, "hindering ground", tb.cost(beast, at(18, 17)), 2)
		tb.barred(move(beast, at(18, 23)), "reach")
		want(t, "its event", tb.give(move(beast, at(18, 22))).of(view.BeastMoveRule), "moved")
		want(t, "actions and tokens", [2]int{tb.Own().Actions, beast.Tokens}, [2]int{2, 0})
		tb.barred(move(beast, at(18, 23)), "had its action")
		tb.barred(deed(view.Shoot, bow, foe), "no line")
		tb.barred(deed(view.Shoot, bow, beast), "no enemy")
		tb.give(Order{Kind: view.EndPhase})
		tb.barred(deed(view.Charge, beast, bow), "wild")
		tb.give(move(beast, at(18, 26)))
		want(t, "the other side's actions", tb.Sides[1].Actions, 2)
	})
	t.Run("beast.wild", func(t *testing.T) {
		want(t, "cards without the beast", copiesOf(newTable(t).Battle, data.WildBeast), 0)
		tb := newTable(t, data.BeastOption)
		want(t, "cards with it", copiesOf(tb.Battle, data.WildBeast), 1)
		beast, foe, far := tb.Find(view.BeastPiece), tb.add(1, "man", at(18, 22), south), tb.add(1, "man", at(23, 18), west)
		want(t, "the card", tb.pass().of(view.BeastWildRule), "roused")
		want(t, "its speed", tb.Speed(beast), 6)
		tb.barred(deed(view.Charge, beast, far), "half")
		tb.barred(deed(view.Charge, beast, tb.add(0, "man", at(17, 18), east)), "no enemy")
		want(t, "attack 8 against 15", tb.Aim(deed(view.Charge, beast, foe)).Need, 7)
		tb.rolls(view.BeastWildRule, 3, 4)
		want(t, "the charge", tb.give(deed(view.Charge, beast, foe)).of(view.BeastWildRule), "moved hit")
		want(t, "damage, and actions left", [2]int{foe.Clicks[0], tb.Own().Actions}, [2]int{2, 3})
		tb.remove(beast)
		want(t, "with the beast gone", tb.pass().of(view.BeastWildRule), "absent")
	})
}

func TestRareCards(t *testing.T) {
	t.Run("rare.draw", func(t *testing.T) {
		want(t, "cards without the option", copiesOf(newTable(t).Battle, data.DrawRare), 0)
		tb := newTable(t, data.RareCardsOption)
		want(t, "cards with it", copiesOf(tb.Battle, data.DrawRare), 2)
		tb.stock(&tb.Rare, data.RaidCard{Name: "Fog", Copies: 1, Effect: data.PlacePiece, Piece: data.MistBank, Amount: 1})
		for range 2 {
			want(t, "a deck of one", tb.give(Order{Kind: view.EndPhase}).first(view.RareDrawRule).Card, "Fog")
		}
		want(t, "it is obeyed", len(tb.Rarities) == 2 && tb.Marked(tb.Rarities[0].At.Next(east), Mist), true)
	})
	t.Run("rare.quicksand", func(t *testing.T) {
		for roll, c := range map[int]struct {
			outcome string
			at      view.Square
			clicks  int
		}{1: {"sinks", at(10, 8), 1}, 2: {"stuck", at(10, 8), 0}, 3: {"free", at(10, 12), 0}, 6: {"free", at(10, 12), 0}} {
			tb := newTable(t)
			tb.rarity(data.Quicksand, at(10, 10), 1)
			troll := tb.add(0, "troll", at(10, 8), north)
			tb.barred(move(troll, at(10, 13)), "reach")
			tb.rolls(view.QuicksandRule, roll)
			want(t, "the outcome", tb.give(move(troll, at(10, 12))).of(view.QuicksandRule), c.outcome)
			want(t, "square, clicks and tokens", [3]any{troll.At, troll.Clicks[0], troll.Tokens}, [3]any{c.at, c.clicks, 1})
		}
		tb := newTable(t)
		tb.rarity(data.Quicksand, at(10, 10), 1)
		want(t, "from further off it is water", tb.cost(tb.add(0, "man", at(10, 7), north), at(10, 9)), 4)
		tb.rolls(view.QuicksandRule, 3)
		want(t, "flight throws, and goes its whole speed", tb.give(move(tb.add(0, "bird", at(10, 10), north), at(10, 18))).of(view.QuicksandRule), "free")
	})
	t.Run("rare.mist", func(t *testing.T) {
		tb := newTable(t)
		tb.rarity(data.MistBank, at(10, 14), 1)
		bow := tb.add(0, "bow", at(10, 10), north)
		tb.barred(deed(view.Shoot, bow, tb.add(1, "man", at(10, 17), south)), "no line")
		want(t, "past it", tb.Check(deed(view.Shoot, bow, tb.add(1, "man", at(15, 14), south))), "")
	})
	t.Run("rare.vortex", testVortex)
	t.Run("rare.slave-market", func(t *testing.T) {
		tb := newTable(t)
		tb.rarity(data.SlaveMarket, at(14, 10), 1)
		man, foe := tb.add(0, "man", at(10, 10), north), tb.add(1, "man", at(10, 11), south)
		tb.rolls(view.RaidCaptureRule, 5, 5)
		tb.give(deed(view.TakeCaptive, man, foe))
		tb.pass()
		sale := Order{Kind: view.SellCaptive, Piece: man.Piece}
		tb.barred(sale, "not the question")
		tb.give(move(man, at(13, 10)))
		tb.barred(sale, "not the question")
		tb.pass()
		gold := tb.Own().Gold
		sold := tb.give(sale)
		want(t, "its points, and then the turn's gold", [2]int{sold[0].Count, tb.Own().Gold}, [2]int{5, gold + 5 + 2})
		want(t, "the captive", foe.At == 0 && tb.Rider(man) == nil, true)
	})
	t.Run("rare.fruit-basket", func(t *testing.T) {
		tb, man := fetching(t, "Fruit Picking", view.HinderingGoing)
		tb.Figure(1).Clicks[0] = 4
		want(t, "the basket", tb.give(move(man, at(3, 3))).of(view.BasketRule), "delivered")
		want(t, "the captain's clicks", tb.Figure(1).Clicks[0], 1)
	})
	t.Run("rare.treasure-chest", func(t *testing.T) {
		tb, man := fetching(t, "Sunken Treasure", view.ShallowGoing)
		want(t, "the hauler's speed", tb.Speed(man), 6)
		gold := tb.Own().Gold
		tb.rolls(view.ChestRule, 2, 3, 6)
		want(t, "the chest", tb.give(move(man, at(3, 3))).of(view.ChestRule), "delivered")
		want(t, "gold", tb.Own().Gold, gold+11)
		want(t, "it is gone", tb.Rarities[0].At, 0)
	})
}

// fetching obeys a built-in card where there is one square of its ground, and has a warrior lift what it brings.
func fetching(t *testing.T, name string, going view.Going) (*table, *Figure) {
	tb := newTable(t)
	tb.stock(&tb.Rare, data.Raids().Rare[slices.IndexFunc(data.Raids().Rare, func(c data.RaidCard) bool { return c.Name == name })])
	tb.drawRare()
	want(t, "with no such ground", blows(tb.Blows).of(view.RareDrawRule), "unplaced")
	tb.paint(going, at(3, 7))
	tb.drawRare()
	man := tb.add(0, "man", at(3, 10), south)
	tb.give(move(man, at(3, 7)))
	want(t, "the bearer", tb.Rarities[0].Bearer, man.Piece)
	tb.pass()
	tb.pass()
	return tb, man
}

func testVortex(t *testing.T) {
	tb := newTable(t)
	tb.rarity(data.Vortex, at(10, 12), 0)
	tb.paint(view.HinderingGoing, at(25, 25))
	man := tb.add(0, "man", at(10, 10), north)
	want(t, "no way leads over it", tb.cost(man, at(10, 13)), 5)
	tb.rolls(view.VortexRule, 2, 1, 1)
	want(t, "on a 2", tb.give(move(man, at(10, 12))).of(view.VortexRule), "thrown")
	tb.barred(Order{Kind: view.PutDown, To: at(25, 25)}, "clear ground")
	tb.barred(Order{Kind: view.PutDown, To: at(34, 34)}, "touching")
	tb.give(Order{Kind: view.PutDown, To: at(30, 30)})
	want(t, "where it is put", man.At, at(30, 30))

	bird := tb.add(0, "bird", at(10, 11), north)
	want(t, "on a 1", tb.give(move(bird, at(10, 12))).of(view.VortexRule), "lost")
	want(t, "it is gone", bird.At, 0)

	wagon := tb.add(0, "wagon", at(9, 10), north)
	rider := tb.aboard(wagon, "man")
	want(t, "a chariot's front", tb.give(step(wagon, view.ForwardWay)).of(view.VortexRule), "")
	want(t, "its right middle square", tb.give(step(wagon, view.ForwardWay)).of(view.VortexRule), "lost")
	want(t, "passenger and all", wagon.At+rider.At, 0)
}

func TestTheCatapult(t *testing.T) {
	t.Run("catapult.buy", func(t *testing.T) {
		tb := newTable(t)
		tb.Own().Gold = 14
		tb.barred(tb.hiring("catapult", 1), "gold")
		tb.Own().Gold = 30
		tb.barred(tb.hiring("catapult", 3), "occupy")
		c := tb.Figure(tb.give(tb.hiring("catapult", 1)).first(view.CatapultBuyRule).Piece)
		want(t, "gold, tokens and distance", [3]int{tb.Own().Gold, c.Tokens, c.At.Apart(at(2, 2))}, [3]int{15, 1, 2})
		tb.barred(tb.hiring("catapult", 1), "one catapult")
		tb.barred(move(c, at(6, 6)), "token")
		tb.pass()
		want(t, "in the next turn", tb.Check(move(c, at(6, 6))), "")

		tb = newTable(t)
		tb.Own().Gold, tb.Rules.Figures = 15, 2
		tb.add(0, "man", at(10, 10), north)
		tb.add(1, "man", at(1, 1), north)
		want(t, "with a full band, and an enemy in the town", tb.Check(tb.hiring("catapult", 1)), "")
		tb.give(move(tb.Figure(1), at(3, 3)))
		tb.barred(tb.hiring("catapult", 1), "first action")
	})
	t.Run("catapult.actions", func(t *testing.T) {
		tb := newTable(t)
		c, bow, foe := tb.add(0, "catapult", at(10, 10), north), tb.add(0, "bow", at(10, 10).Next(south), north), tb.add(1, "man", at(10, 16), south)
		want(t, "a friend goes round it", tb.cost(bow, at(10, 11)), 4)
		want(t, "it hinders a shot", tb.Aim(deed(view.Shoot, bow, foe)).Need, 8)
		tb.give(move(c, at(11, 10)))
		tb.pass()
		tb.barred(deed(view.Shoot, c, foe), "token")
		tb.pass()
		want(t, "after a rest", tb.Check(deed(view.Shoot, c, foe)), "")
	})
	t.Run("catapult.move", testCatapultMove)
	t.Run("catapult.shoot", func(t *testing.T) {
		tb := newTable(t, data.BeastOption)
		c, foe, near := tb.add(0, "catapult", at(18, 12), north), tb.add(1, "man", at(18, 22), south), tb.add(1, "man", at(18, 13), south)
		tb.paint(view.WallGoing, at(18, 15))
		tb.paint(view.HinderingGoing, at(18, 16), at(18, 22))
		tb.rarity(data.MistBank, at(18, 20), 0)
		aim := tb.Aim(deed(view.Shoot, c, foe))
		want(t, "attack 10 at range 10, over everything", [2]any{aim.Bar, aim.Need}, [2]any{Bar(""), 5})
		tb.barred(deed(view.Shoot, c, tb.add(1, "man", at(19, 22), south)), "range")
		tb.barred(deed(view.Strike, c, near), "no close attack")
		bow, side := tb.add(0, "bow", at(17, 11), north), tb.add(1, "man", at(12, 11), east)
		tb.barred(deed(view.Shoot, bow, side).with(c), "no attack formation")
		tb.barred(deed(view.Shoot, c, side).with(bow), "no attack formation")
	})
	t.Run("catapult.damage", func(t *testing.T) {
		for roll := 1; roll <= 6; roll++ {
			tb := newTable(t)
			c, foe := tb.add(0, "catapult", at(10, 10), north), tb.add(1, "troll", at(10, 16), south)
			// Neither toughness, a card nor the last throw's double 6 changes it.
			tb.Own().Boons.Damage = 2
			tb.rolls(view.CatapultShootRule, 6, roll)
			tb.rolls(view.CatapultDamageRule, roll)
			want(t, "the event", tb.give(deed(view.Shoot, c, foe)).first(view.CatapultDamageRule).Damage, roll-1)
			want(t, "the dial", foe.Clicks[0], roll-1)
		}
	})
	t.Run("catapult.destroy", func(t *testing.T) {
		tb := newTable(t)
		c, man := tb.add(1, "catapult", at(10, 10), north), tb.add(0, "man", at(10, 11), south)
		tb.barred(deed(view.Shoot, tb.add(0, "bow", at(15, 10), west), c), "cannot be shot")
		tb.barred(deed(view.TakeCaptive, man, c), "only a warrior")
		tb.give(move(tb.add(0, "bull", at(10, 7), north), at(10, 9)))
		want(t, "clicks from a ram, or anything", c.Clicks[0]+wound(c, front, 3), 0)
		want(t, "dice", len(tb.give(deed(view.Strike, man, c)).first(view.CatapultDestroyRule).Throws), 0)
		tb.pass()
		tb.Own().Gold = 15
		want(t, "it is for hire again", [2]any{c.At, tb.Check(tb.hiring("catapult", 1))}, [2]any{view.Square(0), Bar("")})
	})
}

func testCatapultMove(t *testing.T) {
	tb := newTable(t)
	tb.Own().Actions = 9
	c := tb.add(0, "catapult", at(4, 3), north)
	tb.paint(view.ShallowGoing, at(4, 4))
	want(t, "speed 6, and water", [3]int{tb.cost(c, at(10, 3)), tb.cost(c, at(11, 3)), tb.cost(c, at(4, 4))}, [3]int{6, -1, 3})
	tb.barred(move(c, at(3, 3)), "never enters")
	tb.give(move(tb.add(0, "stranger", at(5, 3), north), at(9, 3)).with(c))
	want(t, "in a formation", c.At, at(8, 3))

	tb = newTable(t)
	c, foe := tb.add(0, "catapult", at(10, 10), north), tb.add(1, "man", at(10, 7), north)
	tb.give(Order{Kind: view.EndPhase})
	tb.give(move(foe, at(10, 9)))
	want(t, "its facing when contacted", c.Facing, north)
	tb.give(Order{Kind: view.EndPhase})
	tb.rolls(view.CatapultMoveRule, 3)
	want(t, "breaking away", tb.give(move(c, at(10, 14))).of(view.CatapultMoveRule), "held")
	want(t, "its facing then", c.Facing, north)
	tb.give(Order{Kind: view.EndPhase})
	want(t, "an enemy leaving its front", tb.give(move(tb.add(1, "man", at(10, 11), south), at(10, 15))).of(view.RaidMoveRule), "moved")
}
