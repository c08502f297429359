package rules

import (
	"math"
	"testing"

	"triban/campaign/view"
	"triban/data"
)

func TestMovingAndOrders(t *testing.T) {
	t.Run("lore.board", func(t *testing.T) {
		tb := newTable(t)
		line, centre, wing := tb.unit(Attacker, "Red foot", "b4"), tb.unit(Attacker, "Red foot", "c7"), tb.unit(Attacker, "Red foot", "c2")
		tb.unit(Attacker, "Red foot", "c12")
		tb.command("Dress the Line")
		tb.give(move(line, "b4"))
		tb.allows("the centre, after one on the line", move(centre, "c7"), true)
		tb.give(move(wing, "c2"))
		tb.allows("the centre, after the wing too", move(centre, "c7"), false)
		tb.want("one hex to each side", []string{Section(Attacker, wing.At), Section(Defender, wing.At)}, []string{"left", "right"})
		tb.command("Couch Lances")
		tb.give(move(wing, "c2"))
		tb.asks(AskDraw, Attacker)
	})
	t.Run("lore.units", func(t *testing.T) {
		tb := newTable(t)
		foot, bows, target := tb.unit(Attacker, "Blue foot", "c7"), tb.unit(Attacker, "Green archers", "c9"), tb.unit(Defender, "Red foot", "f7")
		tb.command("Press in the Centre")
		tb.give(move(foot, "e7"))
		tb.give(move(bows, "d9"))
		tb.want("who may attack", tb.Waiting(), []*Piece{bows})
		attack, _ := tb.Aim(bows, bows.Here(), target, nil)
		tb.want("the shot", attack, Attack{Dice: 1})
		tb.Ground[hex("d6")] = Wood
		tb.want("sight along a wood's edge", tb.Sees(bows, hex("c7"), hex("e7")), true)
		tb.Ground[hex("d7")] = Hill
		tb.want("sight between a wood and a hill", tb.Sees(bows, hex("c7"), hex("e7")), false)
		tb.want("sight through a unit", tb.Sees(bows, hex("e6"), hex("e8")), false)
	})
	t.Run("lore.terrain", func(t *testing.T) {
		tb := newTable(t)
		u, target := tb.unit(Attacker, "Red horse", "e7"), tb.unit(Defender, "Red foot", "f7")
		for ground, dice := range map[[2]Terrain]int{{Open, Open}: 4, {Open, Wood}: 2, {Ford, Open}: 2, {Hill, Open}: 3, {Hill, Hill}: 3, {Open, Hill}: 2} {
			tb.Ground[u.At], tb.Ground[target.At] = ground[0], ground[1]
			tb.want(ground[0].String()+" to "+ground[1].String(), tb.AttackOn(u, u.Here(), target, target.At, nil).Dice, dice)
		}
		tb.Ground[hex("e6")], tb.Ground[hex("e8")] = Wood, River
		tb.command("Press in the Centre")
		for to, allowed := range map[string]bool{"e6": true, "e5": false, "e8": false, "c7": true} {
			tb.allows(to, move(u, to), allowed)
		}
	})
}

func TestBattling(t *testing.T) {
	t.Run("lore.dice", func(t *testing.T) {
		tb := newTable(t)
		foot, horse := tb.unit(Attacker, "Red foot", "h7"), tb.unit(Defender, "Blue horse", "i7")
		tb.fight(foot, horse, SwordFace, SwordFace, FlagFace, RedFace)
		tb.want("the loss from two swords and a flag at the edge", horse.Damage, 2)
		for troop, lost := range map[string]int{"Green archers": 0, "Green crossbows": 1} {
			tb := newTable(t)
			target := tb.unit(Defender, "Blue horse", "e7")
			tb.fight(tb.unit(Attacker, troop, "c7"), target, SwordFace, RedFace)
			tb.want("a sword from "+troop, target.Damage, lost)
		}
	})
	t.Run("pursuit", func(t *testing.T) {
		tb := newTable(t)
		u, target := tb.unit(Attacker, "Green horse", "c7"), tb.unit(Defender, "Red foot", "d7")
		tb.fight(u, target, FlagFace, GreenFace)
		tb.give(Order{Kind: view.TakeGround})
		tb.dice(view.LoreDiceRule, FlagFace, GreenFace)
		tb.give(Order{Kind: view.Strike, Piece: u.ID, Target: target.ID})
		tb.give(Order{Kind: view.TakeGround})
		tb.asks(AskDraw, Attacker)
	})
	t.Run("lore.bold", func(t *testing.T) {
		tb := newTable(t)
		u, target := tb.unit(Attacker, "Green foot", "e7"), tb.unit(Defender, "Green foot", "f7")
		tb.unit(Defender, "Red foot", "f6")
		tb.unit(Defender, "Red foot", "f8")
		tb.fight(u, target, FlagFace, RedFace, SwordFace, RedFace)
		tb.saw(view.BoldRule, "stood", "battled-back")
		tb.fight(u, target, FlagFace, FlagFace)
		tb.want("its rank, and the attacker's loss", []int{Rank(Defender, target.At), u.Damage}, []int{2, 1})
	})
	t.Run("lore.creatures", func(t *testing.T) {
		tb := newTable(t)
		u, giant := tb.unit(Attacker, "Green crossbows", "c7"), tb.unit(Defender, "Giant", "e7")
		tb.dice(view.CreaturesRule, SwordFace, BlueFace, RedFace)
		tb.fight(u, giant, RedFace, SwordFace)
		tb.fight(u, giant, RedFace, FlagFace)
		tb.saw(view.CreaturesRule, "unhurt", "slain")
		tb.want("the flags", tb.Score(), []int{1, 0})
	})
}

// TestTheOddsAreExact throws every way that three dice can fall.
func TestTheOddsAreExact(t *testing.T) {
	var odds, counted view.Odds
	for n := range 216 {
		tb := newTable(t)
		u, target := tb.unit(Attacker, "Blue foot", "g7"), tb.unit(Defender, "Red horse", "h7")
		tb.noble(Attacker, "g7")
		target.Damage = 1
		odds = tb.Odds(tb.AttackOn(u, u.Here(), target, target.At, nil), target)
		tb.fight(u, target, n%6+1, n/6%6+1, n/36+1)
		if counted.MeanDamage += float64(target.Damage - 1); !target.On() {
			counted.Rout++
		} else if target.At != hex("h7") {
			counted.Waver++
		}
	}
	if math.Abs(odds.Rout*216-counted.Rout)+math.Abs(odds.Waver*216-counted.Waver)+math.Abs(odds.MeanDamage*216-counted.MeanDamage) > 1e-9 {
		t.Errorf("the odds are %+v, and 216 throws gave %+v", odds, counted)
	}
}

func TestLoreCards(t *testing.T) {
	// Each case casts a card out of character, with archers at c7 and the enemy's horse at e7, and measures one thing.
	for name, c := range map[string]struct {
		measure       func(tb *table, own, enemy *Piece) int
		before, after int
	}{
		"Wildfire":        {func(_ *table, _, enemy *Piece) int { return enemy.Left() }, 3, 1},
		"Phantom Host":    {func(_ *table, _, enemy *Piece) int { return Rank(Defender, enemy.At) }, 4, 2},
		"Barber Surgeons": {func(_ *table, own, _ *Piece) int { return own.Left() }, 2, 3},
		"Tithe":           {func(tb *table, _, _ *Piece) int { return tb.Sides[Defender].Lore }, 5, 3},
		"Marked Men":      {func(tb *table, u, t *Piece) int { return tb.AttackOn(u, u.Here(), t, t.At, nil).Dice }, 2, 3},
		"Knee to Knee":    {func(tb *table, u, t *Piece) int { return tb.AttackOn(u, u.Here(), t, t.At, nil).Dice }, 2, 2},
		"Raised Mist":     {func(tb *table, t, u *Piece) int { return tb.AttackOn(u, u.Here(), t, t.At, nil).Dice }, 3, 2},
		"Step Out":        {func(tb *table, own, _ *Piece) int { move, _ := tb.Pace(own); return move }, 2, 3},
		"Caltrops":        {func(tb *table, _, enemy *Piece) int { move, _ := tb.Pace(enemy); return move }, 3, 1},
		"Mass at Dawn":    {func(tb *table, own, _ *Piece) int { _, flags := tb.Bold(own, own.At); return flags }, 0, 1},
		"Borrowed Seal":   {func(tb *table, _, _ *Piece) int { return len(tb.Waiting()) }, 1, 2},
	} {
		t.Run(name, func(t *testing.T) {
			tb := newTable(t)
			own, enemy, card := tb.unit(Attacker, "Green archers", "c7"), tb.unit(Defender, "Blue horse", "e7"), spell(name)
			own.Damage, tb.Sides[Attacker].Spells, tb.Sides[Defender].Lore = 2, []Spell{card}, 5
			tb.command("Press in the Centre")
			order := Order{Kind: view.Cast, Spell: card}
			if tb.Aimed(card) {
				order.Target = tb.Marks(card)[len(tb.Marks(card))-1].ID
			}
			tb.Sides[Attacker].Lore = tb.LoreCard(card).Cost + 2
			tb.allows("casting it 1 lore short", order, false)
			tb.Sides[Attacker].Lore++
			tb.dice(view.LoreCardsRule, BlueFace, LoreFace, SwordFace, FlagFace)
			before := c.measure(tb, own, enemy)
			tb.give(order)
			tb.want("before and after", []int{before, c.measure(tb, own, enemy)}, []int{c.before, c.after})
		})
	}
	t.Run("lore.cards", func(t *testing.T) {
		for kind, want := range map[string][]int{view.TakeLore: {2, 0}, view.TakeCard: {1, 1}, view.TakeTwo: {0, 1}} {
			tb := newTable(t)
			tb.command("Press on the Right")
			if tb.give(Order{Kind: kind}); kind == view.TakeTwo {
				tb.give(Order{Kind: view.Keep, Spell: tb.Offer[1]})
			}
			tb.want(kind, []int{tb.Sides[Attacker].Lore, len(tb.Sides[Attacker].Spells)}, want)
			tb.asks(AskCommand, Defender)
		}
		classes := map[data.LoreClass]int{}
		for _, card := range data.Lore().Cards {
			if classes[card.Class]++; card.Power[1] <= card.Power[0] {
				t.Errorf("%s is no stronger at level 2", card.Name)
			}
		}
		newTable(t).want("cards of each class", classes, map[data.LoreClass]int{"cleric": 8, "rogue": 8, "warrior": 8, "wizard": 8})
	})
}
