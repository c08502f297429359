package rules

import (
	"testing"

	"triban/campaign/view"
)

// Most chariots here have their left section at 10,10 and face north, so that they cover columns 10 and 11 of rows 9 to 11.

var halt = Order{Kind: view.Halt}

func TestDriving(t *testing.T) {
	t.Run("chariot.shape", func(t *testing.T) {
		tb := newTable(t)
		c := tb.add(0, "wagon", at(10, 10), north)
		for s, squares := range [][6]view.Square{{at(10, 11), at(11, 11)}, {at(10, 10)}, {at(11, 10)}, {at(10, 9), at(11, 9)}} {
			want(t, "a section's squares", c.Part(view.ChariotSection(s)).squares, squares)
			want(t, "what stands there", tb.FigureAt(squares[0]), c)
		}
		leech := tb.aboard(c, "leech")
		c.Clicks[left] = 1
		tb.barred(deed(view.HealFriend, leech, c), "passenger")
		tb.barred(deed(view.HealFriend, tb.add(0, "leech", at(9, 10), east), c), "warrior")
		tb.add(1, "pike", at(10, 13), south)
		tb.give(step(c, view.ForwardWay))
		tb.give(halt)
		want(t, "clicks from a pole arm", c.Clicks, [4]int{0, 1, 0, 0})
		tb.give(Order{Kind: view.EndPhase})
		tb.give(move(tb.add(1, "bull", at(10, 6), north), at(10, 9)))
		want(t, "clicks from a ram", c.Clicks, [4]int{0, 1, 0, 1})
	})
	t.Run("chariot.activation", func(t *testing.T) {
		tb := newTable(t)
		c := tb.add(0, "ram", at(10, 10), north)
		ahead, beside, behind := tb.add(1, "man", at(10, 13), north), tb.add(1, "man", at(9, 11), west), tb.add(1, "man", at(11, 8), south)
		tb.rolls(view.RaidAttackRule, 1, 2, 1, 2, 1, 2)
		tb.give(deed(view.Strike, c, behind).by(rear))
		tb.barred(deed(view.Strike, c, behind).by(rear), "has attacked")
		tb.barred(move(tb.Figure(1), at(3, 3)), "activation")
		tb.give(step(c, view.ForwardWay))
		tb.barred(deed(view.Strike, c, ahead).by(front), "used for movement")
		want(t, "with nothing left to do", tb.give(deed(view.Strike, c, beside).by(left)).of(view.ActivationRule), "ended")
		want(t, "actions left, and tokens", [2]int{tb.Own().Actions, c.Tokens}, [2]int{2, 1})
		tb.pass()
		tb.give(deed(view.Strike, c, ahead).by(front))
		tb.barred(step(c, view.RightWay), "spent its front")
	})
	t.Run("chariot.move", testChariotMove)
	t.Run("chariot.terrain", func(t *testing.T) {
		tb := newTable(t)
		c := tb.add(0, "ram", at(10, 10), north)
		costs := func() [3]int {
			return [3]int{tb.StepCost(c, c.Berth(), view.ForwardWay), tb.StepCost(c, c.Berth(), view.ForwardLeftWay), tb.StepCost(c, c.Berth(), view.RightWay)}
		}
		want(t, "on clear ground", costs(), [3]int{1, 2, 2})
		tb.paint(view.HinderingGoing, at(10, 12), at(11, 12), at(12, 9))
		want(t, "hindering ground, once", costs(), [3]int{2, 3, 3})
		tb.paint(view.ShallowGoing, at(11, 12), at(9, 10))
		want(t, "the highest of several, under any square", costs(), [3]int{3, 4, 3})
		tb.give(step(c, view.ForwardWay))
		want(t, "points left", tb.Speed(c), 7)
	})
	t.Run("chariot.breakaway", func(t *testing.T) {
		tb := newTable(t)
		c := tb.add(0, "wagon", at(10, 10), north)
		tb.add(1, "man", at(9, 10), east)
		tb.rolls(view.BreakawayRule, 1, 2)
		want(t, "on a 1", tb.give(step(c, view.ForwardWay)).of(view.BreakawayRule), "held")
		want(t, "square and points", [2]any{c.At, tb.Speed(c)}, [2]any{at(10, 10), 6})
		want(t, "on a 2, and only once", tb.give(move(c, at(10, 14))).of(view.BreakawayRule), "free")
		want(t, "square and points", [2]any{c.At, tb.Speed(c)}, [2]any{at(10, 14), 2})
	})
	t.Run("chariot.wagon", func(t *testing.T) {
		for steps, bar := range map[int]string{4: "", 5: "more than half"} {
			tb := newTable(t)
			c, foe := tb.add(0, "wagon", at(10, 10), north), tb.add(1, "man", at(11, 12+steps), south)
			want(t, "its speed", tb.Speed(c), 8)
			tb.give(move(c, at(10, 10+steps)))
			if bar != "" {
				tb.barred(deed(view.Strike, c, foe), bar)
				continue
			}
			tb.rolls(view.RaidAttackRule, 3, 4)
			want(t, "the charge", tb.give(deed(view.Strike, c, foe)).of(view.WagonRule), "charge")
			want(t, "its damage", foe.Clicks[0], 2)
		}
		tb := newTable(t)
		c, foe := tb.add(0, "wagon", at(10, 10), north), tb.add(1, "man", at(11, 14), south)
		tb.add(1, "man", at(9, 12), north)
		tb.give(move(c, at(10, 12)))
		tb.barred(deed(view.Strike, c, foe), "began touching")
	})
	t.Run("chariot.ram", func(t *testing.T) {
		tb := newTable(t)
		c := tb.add(0, "ram", at(10, 10), north)
		passed, ahead, beside := tb.add(1, "man", at(9, 11), west), tb.add(1, "troll", at(11, 17), north), tb.add(1, "man", at(9, 14), west)
		want(t, "while it moves", tb.give(move(c, at(10, 15))).of(view.RammingRule), "")
		tb.give(step(c, view.StopWay))
		want(t, "passed, ahead, and by both left and rear", [3]int{passed.Clicks[0], ahead.Clicks[0], beside.Clicks[0]}, [3]int{0, 1, 2})
		tb.barred(step(c, view.RightWay), "stopped")
		tb.barred(deed(view.Strike, c, ahead).by(front), "used for movement")
		tb.rolls(view.RaidAttackRule, 3, 4)
		want(t, "no second ram", tb.give(deed(view.Strike, c, beside).by(left)).of(view.RammingRule), "")
		want(t, "the section that rammed attacks", beside.Clicks[0], 4)
	})
}

func testChariotMove(t *testing.T) {
	for way, end := range map[view.Way]Berth{
		view.ForwardWay: {at(10, 11), north}, view.ForwardLeftWay: {at(9, 11), north}, view.ForwardRightWay: {at(11, 11), north},
		view.LeftWay: {at(10, 9), west}, view.RightWay: {at(11, 10), east},
	} {
		tb := newTable(t)
		c := tb.add(0, "wagon", at(10, 10), north)
		tb.give(step(c, way))
		want(t, "after "+string(way), c.Berth(), end)
		for _, s := range []view.Square{at(10, 9), at(11, 9), at(10, 10), at(11, 10)} {
			want(t, "the rear four squares stay in a turn", end.Facing == north || tb.FigureAt(s) == c, true)
		}
	}
	t.Run("through another chariot", func(t *testing.T) {
		tb := newTable(t)
		c := tb.add(0, "wagon", at(10, 10), north)
		tb.add(0, "ram", at(10, 13), north)
		tb.barred(step(c, view.ForwardWay), "in the way")
		tb.barred(Order{Kind: view.MoveTo, Piece: c.Piece, To: at(10, 16), Facing: north, Faces: true}, "no steps")
	})
	t.Run("trapped against a wall", func(t *testing.T) {
		tb := newTable(t)
		c := tb.add(0, "wagon", at(10, 10), north)
		tb.paint(view.WallGoing, at(9, 12), at(10, 12), at(11, 12), at(12, 12), at(9, 10))
		tb.barred(step(c, view.LeftWay), "wall")
		want(t, "one turn is open", tb.Check(step(c, view.RightWay)), "")
		tb.paint(view.WallGoing, at(12, 9))
		for _, way := range Ways {
			tb.barred(step(c, way), "wall")
		}
		want(t, "berths in reach, though all is clear behind", len(tb.Routes(c).Berths), 1)
		tb.barred(move(c, at(10, 6)), "no steps")
		want(t, "it can still fight", tb.Check(deed(view.Strike, c, tb.add(1, "man", at(10, 8), north)).by(rear)), "")
	})
}

func TestChariotsInAFight(t *testing.T) {
	t.Run("chariot.passenger", testPassenger)
	t.Run("chariot.blow-through", func(t *testing.T) {
		for _, c := range []struct {
			kind    string
			from    view.Square
			on      view.ChariotSection
			roll    int
			outcome string
			clicks  int
		}{
			{view.Strike, at(9, 10), left, 5, "passenger", 2}, {view.Strike, at(12, 10), right, 4, "stopped", 0},
			{view.Shoot, at(10, 4), rear, 6, "passenger", 2}, {view.Strike, at(10, 12), front, 6, "", 0},
		} {
			tb := newTable(t)
			wagon := tb.add(1, "wagon", at(10, 10), north)
			rider := tb.aboard(wagon, "troll")
			tb.rolls(view.RaidAttackRule, 3, 4)
			tb.rolls(view.BlowThroughRule, c.roll)
			want(t, "the outcome", tb.give(deed(c.kind, tb.add(0, "bow", c.from, north), wagon).on(c.on)).of(view.BlowThroughRule), c.outcome)
			want(t, "the section and the passenger", [2]int{wagon.Clicks[c.on], rider.Clicks[0]}, [2]int{2, c.clicks})
		}
	})
	t.Run("chariot.explode", func(t *testing.T) {
		tb := newTable(t)
		c := tb.add(1, "wagon", at(10, 10), north)
		rider := tb.aboard(c, "man")
		c.Clicks = [4]int{0, 4, 2, 0}
		tb.rolls(view.RaidAttackRule, 3, 4, 3, 4)
		tb.rolls(view.BlowThroughRule, 1)
		tb.rolls(view.ExplodeRule, 4)
		tb.give(deed(view.Strike, tb.add(0, "man", at(10, 12), south), c))
		want(t, "with five skulls", [2]any{c.Skulls(), c.At}, [2]any{5, at(10, 10)})
		want(t, "with six", tb.give(deed(view.Strike, tb.add(0, "man", at(10, 8), north), c).on(rear)).of(view.ExplodeRule), "passenger")
		want(t, "the chariot and the passenger", [3]any{c.At, rider.Standing(), rider.Clicks[0]}, [3]any{view.Square(0), true, 4})
	})
	t.Run("chariot.counter", testCounter)
}

func testPassenger(t *testing.T) {
	tb := newTable(t)
	c, bow := tb.add(0, "ram", at(10, 10), north), tb.add(0, "bow", at(10, 8), north)
	tb.barred(deed(view.BoardChariot, tb.add(0, "man", at(9, 12), south), c), "rear or side")
	tb.give(deed(view.BoardChariot, bow, c))
	tb.pass()
	tb.pass()
	far, near := tb.add(1, "bow", at(16, 10), west), tb.add(1, "man", at(12, 13), north)
	want(t, "as a target", tb.Possible(deed(view.Shoot, far, bow)) != "", true)
	want(t, "a shot before moving", tb.Check(deed(view.Shoot, bow, far)), "")
	tb.give(step(c, view.ForwardWay))
	tb.barred(deed(view.Shoot, bow, far), "before the chariot moves")
	tb.rolls(view.RaidAttackRule, 1, 2, 1, 2)
	want(t, "a close attack after", tb.give(deed(view.Strike, bow, near)).of(view.RaidAttackRule), "missed")
	tb.pass()
	tb.pass()
	want(t, "and one before", tb.give(deed(view.Strike, bow, near)).of(view.RaidAttackRule), "missed")
	want(t, "which leaves the chariot free to go", tb.Speed(c), 10)
	tb.pass()
	tb.barred(Order{Kind: view.SetDown, Piece: bow.Piece, To: at(10, 13)}, "rear or side")
	tb.give(Order{Kind: view.SetDown, Piece: bow.Piece, To: at(9, 11)})
	want(t, "set down, for an action", [2]any{tb.FigureAt(at(9, 11)), tb.Own().Actions}, [2]any{bow, 2})
}

func testCounter(t *testing.T) {
	meet := func() (tb *table, own, foe *Figure) {
		tb = newTable(t)
		tb.rolls(view.RaidAttackRule, 3, 4)
		return tb, tb.add(0, "ram", at(10, 10), north), tb.add(1, "ram", at(12, 10), north)
	}
	asked := func(tb *table) bool {
		question, side := tb.Asks()
		return question == AskCounter && side == 1
	}
	tb, own, foe := meet()
	tb.aboard(foe, "man")
	tb.rolls(view.BlowThroughRule, 6)
	tb.give(deed(view.Strike, own, foe).by(right).on(left))
	want(t, "the defender is asked", asked(tb), true)
	tb.barred(Order{Kind: view.CounterAttack, On: left}, "cannot shoot")
	tb.rolls(view.CounterRule, 3, 4)
	want(t, "the counter-attack", tb.give(Order{Kind: view.CounterAttack, On: front}).of(view.CounterRule), "hit")
	want(t, "the section that it chose", own.Clicks, [4]int{2, 0, 0, 0})
	want(t, "it is free, and there is no other, even for blow-through", [2]any{foe.Tokens, tb.Counter}, [2]any{0, Counter{}})

	tb, own, foe = meet()
	tb.give(deed(view.Strike, own, foe).by(right).on(left))
	want(t, "it need not", tb.give(halt).of(view.CounterRule), "declined")

	tb, own, foe = meet()
	tb.give(deed(view.Strike, tb.aboard(own, "man"), foe).on(left))
	want(t, "against a passenger", asked(tb), false)

	tb, own, foe = meet()
	foe.Clicks[left] = 2
	tb.give(deed(view.Strike, own, foe).by(right).on(left))
	want(t, "by a dead section", asked(tb), false)
}
