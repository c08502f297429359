package rules

import (
	"testing"

	"triban/campaign/view"
	"triban/data"
)

func TestGoldAndBuying(t *testing.T) {
	t.Run("raid.gold", func(t *testing.T) {
		tb := newTable(t)
		tb.add(0, "man", at(2, 34), north)
		tb.add(0, "man", at(3, 34), north)
		opening := tb.pass()
		want(t, "an event a settlement", opening.of(view.RaidGoldRule), "- -")
		want(t, "its count", opening.first(view.RaidGoldRule).Count, 2)
		want(t, "gold", [2]int{tb.Sides[0].Gold, tb.Sides[1].Gold}, [2]int{4, 2})
	})
	t.Run("mine.gold", func(t *testing.T) {
		tb := newTable(t)
		tb.add(0, "man", at(35, 2), north)
		opening := tb.pass()
		want(t, "the mine", opening.first(view.MineGoldRule).Count, 3)
		want(t, "only the home is a town", opening.of(view.RaidGoldRule), "-")
		want(t, "gold", tb.Own().Gold, 5)
	})
	t.Run("mine.limits", func(t *testing.T) {
		tb := newTable(t)
		tb.add(0, "man", at(35, 2), north)
		tb.Own().Gold = 50
		for _, name := range []string{"man", "stranger", "wagon"} {
			tb.barred(tb.hiring(name, 4), "mine")
		}
		tb.put(tb.Figure(1), at(9, 9), north)
		tb.settle()
		want(t, "a card's recruit", tb.recruit(9).Hire, 0)
	})
	t.Run("raid.buy", func(t *testing.T) {
		tb := newTable(t)
		tb.Own().Gold = 19
		tb.barred(tb.hiring("stranger", 1), "faction")
		tb.barred(tb.hiring("man", 3), "occupy")
		man := tb.Figure(tb.give(tb.hiring("man", 1))[0].Piece)
		want(t, "it appears inside", tb.SettlementAt(man.At), tb.Settlement(1))
		foe := tb.add(1, "bow", at(7, 3), west)
		for _, need := range []int{8, 9} {
			want(t, "the score to hit an occupant", tb.Aim(deed(view.Shoot, foe, man)).Need, need)
			tb.give(Order{Kind: view.RaiseWalls, At: 1})
		}
		want(t, "in a castle", tb.Aim(deed(view.Shoot, foe, man)).Need, 10)
		want(t, "gold", tb.Own().Gold, 4)
		tb.barred(tb.hiring("man", 1), "gold")
		tb.Own().Gold = 9
		tb.give(move(man, at(3, 2)))
		tb.barred(tb.hiring("man", 1), "first action")
	})
	t.Run("a garrison keeps a settlement until it has gone", func(t *testing.T) {
		tb := newTable(t)
		boy, man := tb.add(1, "boy", at(2, 35), south), tb.add(0, "man", at(2, 34), north)
		want(t, "the holder", tb.Settlement(3).Holder, 1)
		tb.rolls(view.RaidAttackRule, 4, 4)
		want(t, "its fall", tb.give(deed(view.Strike, man, boy)).of(view.RaidGroundRule), "taken")
		want(t, "the holder", tb.Settlement(3).Holder, 0)
	})
}

func TestActionsAndMoves(t *testing.T) {
	t.Run("raid.actions", func(t *testing.T) {
		tb := newTable(t)
		man := tb.add(0, "man", at(10, 10), north)
		tb.give(move(man, at(10, 11)))
		tb.barred(move(man, at(10, 12)), "had its action")
		tb.pass()
		want(t, "pushing", tb.give(move(man, at(10, 12))).of(view.RaidActionsRule), "pushed")
		want(t, "tokens and clicks", [2]int{man.Tokens, man.Clicks[0]}, [2]int{2, 1})
		tb.pass()
		tb.barred(move(man, at(10, 13)), "two tokens")
		tb.pass()
		want(t, "tokens after a rest", man.Tokens, 0)
		for x := range 3 {
			want(t, "whose turn", tb.Active, 0)
			tb.give(move(tb.add(0, "man", at(20+x, 10), north), at(20+x, 11)))
		}
		want(t, "whose turn after three actions", tb.Active, 1)
	})
	t.Run("formations", func(t *testing.T) {
		tb := newTable(t)
		man, boy, far := tb.add(0, "man", at(10, 10), north), tb.add(0, "boy", at(11, 10), north), tb.add(0, "man", at(14, 10), north)
		tb.barred(move(man, at(10, 12)).with(tb.add(0, "stranger", at(9, 10), north)), "one faction")
		tb.barred(move(man, at(10, 12)).with(far), "touch")
		tb.barred(move(man, at(10, 15)).with(boy), "reach")
		tb.give(move(man, at(10, 14)).with(boy))
		want(t, "the mate", boy.Stance, view.Stance{Piece: boy.Piece, At: at(11, 14), Facing: boy.Facing, Tokens: 1})
		want(t, "actions left", tb.Own().Actions, 2)
		tb.pass()
		want(t, "a joint attack", tb.Aim(deed(view.Strike, man, tb.add(1, "man", at(10, 15), south)).with(boy)).Need, 6)
	})
	t.Run("the size of a formation is a house rule", func(t *testing.T) {
		for _, most := range []int{2, 5, mostInFormation} {
			tb := newTable(t)
			tb.Rules.Formation = most
			var line []*Figure
			for x := range 9 {
				line = append(line, tb.add(0, "man", at(10+x, 10), north))
			}
			march := move(line[0], at(10, 14))
			if most < mostInFormation {
				tb.barred(march.with(line[1:most+1]...), "more than a formation")
			}
			march.With = tb.Muster(march)
			tb.give(march)
			want(t, "the last to go, and the first to stay", [2]view.Square{line[most-1].At, line[most].At}, [2]view.Square{at(9+most, 14), at(10+most, 10)})
		}
	})
	t.Run("raid.move", func(t *testing.T) {
		tb := newTable(t)
		man := tb.add(0, "man", at(10, 10), north)
		tb.paint(view.HinderingGoing, at(10, 11))
		tb.paint(view.ShallowGoing, at(11, 10))
		tb.paint(view.WallGoing, at(9, 10))
		tb.paint(view.DeepGoing, at(10, 9))
		for s, cost := range map[view.Square]int{at(10, 11): 2, at(11, 10): 3, at(11, 11): 2, at(9, 10): -1, at(10, 9): -1, at(9, 11): 3} {
			want(t, "the cost of "+s.String(), tb.cost(man, s), cost)
		}
		want(t, "flight over the wall", tb.cost(tb.add(0, "bird", at(8, 10), east), at(11, 10)), 3)
	})
	t.Run("breaking away and spinning", func(t *testing.T) {
		tb := newTable(t)
		man, foe := tb.add(0, "man", at(10, 8), north), tb.add(1, "man", at(10, 11), north)
		want(t, "the foe", tb.give(move(man, at(10, 10))).of(view.RaidMoveRule), "moved spun")
		want(t, "its facing", foe.Facing, south)
		for _, c := range []struct {
			roll int
			gets string
		}{{3, "held"}, {4, "free moved"}} {
			tb.pass()
			man.Tokens = 0
			tb.rolls(view.RaidMoveRule, c.roll)
			want(t, "leaving", tb.give(move(man, at(10, 5))).of(view.RaidMoveRule), c.gets)
		}
	})
}

func TestAttacks(t *testing.T) {
	t.Run("raid.attack", func(t *testing.T) {
		for _, c := range []struct {
			a, b       int
			facing     view.Bearing
			outcome    string
			own, other int
		}{{3, 3, south, "missed", 0, 0}, {3, 4, south, "hit", 0, 2}, {3, 3, north, "hit", 0, 2}, {1, 1, south, "fumbled", 1, 0}, {6, 6, south, "critical", 0, 3}} {
			tb := newTable(t)
			man, foe := tb.add(0, "man", at(10, 10), north), tb.add(1, "man", at(10, 11), c.facing)
			tb.rolls(view.RaidAttackRule, c.a, c.b)
			want(t, "the outcome", tb.give(deed(view.Strike, man, foe)).of(view.RaidAttackRule), c.outcome)
			want(t, "clicks", [2]int{man.Clicks[0], foe.Clicks[0]}, [2]int{c.own, c.other})
		}
	})
	t.Run("the odds are those of the dice", func(t *testing.T) {
		for need := 3; need <= 12; need++ {
			hits := 0
			for throw := range 36 {
				if throw/6+throw%6+2 >= need {
					hits++
				}
			}
			want(t, "hits in 36", new(Aim{Need: need}).Chance(), hits)
		}
	})
	t.Run("lines of fire", func(t *testing.T) {
		tb := newTable(t)
		bow, foe := tb.add(0, "bow", at(10, 10), north), tb.add(1, "man", at(10, 18), south)
		shot := deed(view.Shoot, bow, foe)
		tb.barred(deed(view.Shoot, bow, tb.add(1, "man", at(11, 18), south)), "range")
		tb.paint(view.HinderingGoing, at(10, 12), at(10, 13))
		want(t, "through a wood", tb.Aim(shot).Need, 8)
		friend := tb.add(0, "man", at(10, 14), north)
		tb.barred(shot, "no line")
		tb.remove(friend)
		tb.paint(view.WallGoing, at(10, 14))
		tb.barred(shot, "no line")
		tb.add(1, "man", at(9, 9), north)
		tb.barred(shot, "touching")
	})
	t.Run("raid.capture", func(t *testing.T) {
		tb := newTable(t)
		boy, foe := tb.add(0, "boy", at(10, 10), north), tb.add(1, "man", at(10, 11), south)
		want(t, "the score", tb.Aim(deed(view.TakeCaptive, boy, foe)).Need, 9)
		tb.rolls(view.RaidCaptureRule, 4, 5)
		tb.give(deed(view.TakeCaptive, boy, foe))
		tb.pass()
		tb.give(move(boy, at(12, 10)))
		want(t, "the captive", [2]any{foe.Captor, foe.At}, [2]any{boy.Piece, at(12, 10)})
		tb.give(Order{Kind: view.EndPhase})
		tb.rolls(view.RaidAttackRule, 5, 5)
		want(t, "the rescue", tb.give(deed(view.Strike, tb.add(1, "man", at(13, 10), west), boy)).of(view.RaidCaptureRule), "freed")
		want(t, "it stands", tb.FigureAt(at(12, 10)), foe)
	})
	t.Run("raid.abilities", func(t *testing.T) {
		tb := newTable(t)
		tb.Own().Actions = 9
		troll, pike := tb.add(1, "troll", at(10, 15), south), tb.add(1, "pike", at(20, 15), south)
		want(t, "armour", tb.Aim(deed(view.Shoot, tb.add(0, "bow", at(15, 12), north), troll)).Need, 9)
		tb.barred(deed(view.Charge, tb.add(0, "lancer", at(10, 9), north), troll), "half")
		tb.rolls(view.RaidAttackRule, 3, 4)
		tb.give(deed(view.Charge, tb.add(0, "lancer", at(10, 10), north), troll))
		want(t, "a charge on toughness", troll.Clicks[0], 1)
		lancer := tb.add(0, "lancer", at(20, 11), north)
		want(t, "a charge on a pole arm attacks", tb.give(deed(view.Charge, lancer, pike)).of(view.RaidAttackRule), "")
		want(t, "and is hurt", lancer.Clicks[0], 1)
		tb.give(deed(view.HealFriend, tb.add(0, "leech", at(20, 13), north), lancer))
		want(t, "healed", lancer.Clicks[0], 0)
		foe := tb.add(1, "man", at(30, 15), south)
		tb.give(move(tb.add(0, "bull", at(30, 10), north), at(30, 14)))
		want(t, "rammed", foe.Clicks[0], 1)
	})
}

func TestTheEnd(t *testing.T) {
	t.Run("raid.stakes", func(t *testing.T) {
		for roll, fate := range map[int]view.Fate{1: view.Killed, 2: view.Captured, 5: view.Wounded, 6: view.Unhurt} {
			tb := newTable(t)
			captain := tb.Figure(tb.Sides[1].Captain)
			man := tb.add(0, "man", at(34, 34), north)
			tb.barred(deed(view.TakeCaptive, man, captain), "badly hurt")
			captain.Clicks[0] = 5
			tb.rolls(view.RaidAttackRule, 5, 5)
			tb.rolls(view.RaidStakesRule, roll)
			tb.give(deed(view.Strike, man, captain))
			want(t, "the end", [2]any{tb.Winner, captain.Fate}, [2]any{view.AttackerWon, fate})
		}
	})
	t.Run("every settlement", func(t *testing.T) {
		tb := newTable(t)
		tb.put(tb.Figure(2), at(20, 20), north)
		tb.add(0, "man", at(2, 35), north)
		tb.add(0, "man", at(35, 2), north)
		tb.give(move(tb.add(0, "man", at(30, 35), east), at(34, 35)))
		want(t, "the winner", tb.Winner, view.AttackerWon)
	})
	t.Run("the last round, and a lull", func(t *testing.T) {
		for rounds, last := range map[int]int{12: 12, 0: 30} {
			tb := newTable(t)
			for tb.Rounds = rounds; tb.Winner == ""; {
				tb.pass()
			}
			want(t, "the side that had one more turn's gold", [2]any{tb.Winner, tb.Round}, [2]any{view.DefenderWon, last})
		}
	})
	t.Run("a third side fights on", func(t *testing.T) {
		tb := layOut(t, testStart(3))
		captain, follower := tb.Figure(2), tb.add(1, "man", at(35, 2), north)
		captain.Clicks[0], tb.Rules.Cornered = 3, 3
		tb.rolls(view.RaidCaptureRule, 6, 5)
		want(t, "the band", tb.give(deed(view.TakeCaptive, tb.add(0, "man", at(34, 34), north), captain)).of(view.RaidStakesRule), "captured out")
		want(t, "its follower and its mine", [2]any{follower.At, tb.Settlement(4).Holder}, [2]any{view.Square(0), view.NoSide})
		tb.give(Order{Kind: view.EndPhase})
		want(t, "the next side", tb.Active, 2)
	})
}

func TestCards(t *testing.T) {
	for effect, holds := range map[data.RaidEffect]func(tb *table, own, foe *Figure) bool{
		data.GainGold:  func(tb *table, _, _ *Figure) bool { return tb.Own().Gold == 12 },
		data.LoseGold:  func(tb *table, _, _ *Figure) bool { return tb.Own().Gold == 8 },
		data.TaxGold:   func(tb *table, _, _ *Figure) bool { return tb.Own().Gold == 14 },
		data.StealGold: func(tb *table, _, _ *Figure) bool { return tb.Own().Gold == 11 && tb.Sides[1].Gold == 0 },
		data.CheapHire: func(tb *table, _, _ *Figure) bool {
			return tb.give(tb.hiring("man", 1))[0].Count == 3 && tb.Own().Boons.Hire == 0
		},
		data.CheapWalls:  func(tb *table, _, _ *Figure) bool { return tb.WallPrice(tb.Settlement(1)) == 2 },
		data.MoreAttack:  func(tb *table, own, foe *Figure) bool { return tb.Aim(deed(view.Strike, own, foe)).Need == 5 },
		data.MoreDamage:  func(tb *table, own, foe *Figure) bool { return tb.Aim(deed(view.Strike, own, foe)).Damage == 4 },
		data.MoreDefence: func(tb *table, own, foe *Figure) bool { return tb.Aim(deed(view.Strike, foe, own)).Need == 10 },
		data.MoreSpeed:   func(tb *table, own, _ *Figure) bool { return tb.Speed(own) == 10 },
		data.MoreActions: func(tb *table, _, _ *Figure) bool { return tb.Own().Actions == 5 },
		data.RestFigures: func(_ *table, own, _ *Figure) bool { return own.Tokens == 0 },
		data.HealWarrior: func(_ *table, own, _ *Figure) bool { return own.Clicks[0] == 1 },
		data.HarmOwn:     func(_ *table, own, foe *Figure) bool { return own.Clicks[0] == 5 && foe.Clicks[0] == 0 },
		data.HarmEnemy:   func(_ *table, own, foe *Figure) bool { return own.Clicks[0] == 3 && foe.Clicks[0] == 2 },
	} {
		tb := newTable(t)
		own, foe := tb.add(0, "man", at(2, 34), south), tb.add(1, "man", at(2, 33), north)
		own.Clicks[0], own.Tokens, tb.Own().Gold, tb.Sides[1].Gold = 3, 1, 10, 1
		tb.Cards, tb.Own().Hand, tb.Own().Cards = []data.RaidCard{{Effect: effect, Amount: 2}}, []Card{1}, 1
		if tb.give(Order{Kind: view.PlayCommand, Card: 1}); !holds(tb, own, foe) || tb.Own().Hand != nil {
			t.Errorf("%s did not do as it says", effect)
		}
	}
	t.Run("a hand is hidden, and has a limit", func(t *testing.T) {
		tb := newTable(t)
		tb.stock(&tb.Conquest, data.RaidCard{Name: "Friend", Suit: data.HiringSuit, Copies: 20, Effect: data.FreeWarrior, Amount: 5})
		for range 4 {
			want(t, "the card that is shown", tb.pass().first(view.ConquestRule).Card, "")
		}
		want(t, "the fifth", tb.pass().of(view.ConquestRule), "drawn discarded")
		tb.give(Order{Kind: view.PlayCommand, Card: 1})
		want(t, "cards and figures", [2]int{tb.Own().Cards, tb.Strength(0)}, [2]int{3, 2})
	})
}
