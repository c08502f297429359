package rules_test

import (
	"fmt"
	"testing"

	"triban/campaign/internal/dice"
	"triban/campaign/internal/state"
	"triban/campaign/view"
	"triban/world"
)

// camp is where r1's warrior has its army.
func (b *board) camp() view.TribanID { return b.who(1, view.Warrior).Camp }

// army gives the units that r1's warrior leads.
func (b *board) army() []state.Unit {
	if army := b.ArmyOf(b.who(1, view.Warrior)); army != nil {
		return army.Units
	}
	return nil
}

// serving counts the units of one side of the last battle by their service.
func (b *board) serving(side int) map[view.Service]int {
	counts := map[view.Service]int{}
	for _, u := range b.battles[len(b.battles)-1].Setup.Sides[side].Units {
		counts[u.Service]++
	}
	return counts
}

func TestBattleResults(t *testing.T) {
	t.Run("battle.result", func(t *testing.T) {
		for winner, want := range map[view.Winner]string{view.AttackerWon: "r1 t2 13", view.DefenderWon: "r2 t1 11", view.Drawn: "r2 t1 12"} {
			b := newBoard(t)
			general := b.who(1, view.Warrior)
			b.Resolver = bloodless(winner)
			b.invade(1, 2)
			event, setup := b.one("battle.result", string(winner)), b.battles[0].Setup
			shows(t, "the event", []any{event.Realm, event.Other, event.Triban, event.Resolver}, "[r1 r2 t2 field]")
			same(t, "points", event.Points, []int{setup.Sides[0].Points(), setup.Sides[1].Points()})
			same(t, "the holder, the army's place and its leader's points", fmt.Sprint(b.Owner(2), general.Camp, general.Points), want)
		}
	})
	t.Run("battle.recovery", func(t *testing.T) {
		for winner, need := range map[view.Winner]int{view.AttackerWon: 3, view.Drawn: 4, view.DefenderWon: 5} {
			b := newBoard(t)
			ended := []view.UnitState{view.Routed, view.Routed, view.Destroyed, view.Battered, view.Fresh, view.Fresh}
			b.Resolver = verdict(func(setup view.Setup) view.Result {
				return resultOf(setup, winner, func(side, n int) view.UnitState { return ended[max(n*(1-side), 5*side)] }, allUnhurt)
			})
			b.dice.Add("battle.recovery", need, need-1)
			b.invade(1, 2)
			same(t, "units lost", *b.one("battle.recovery", "").Count, 2)
			same(t, "units left", len(b.army()), 4)
			same(t, "the one that came back", b.army()[0].ID, b.battles[0].Setup.Sides[0].Units[0].ID)
		}
	})
}

func TestArmies(t *testing.T) {
	t.Run("army.size", func(t *testing.T) {
		b := newBoard(t)
		b.grow(1, 2, 3)
		b.Triban(4).Units = nil
		b.invade(1, 4)
		same(t, "units led, of 18", b.serving(0)[""], 12)

		b = newBoard(t, "army.side=8")
		b.invade(1, 2)
		shows(t, "a full side", b.serving(1), "map[:6 militia:2]")
	})
	t.Run("army.militia", func(t *testing.T) {
		b := newBoard(t)
		b.Resolver, b.Triban(2).Value = bloodless(view.DefenderWon), 7
		b.invade(1, 2)
		shows(t, "the sides", []any{b.serving(0), b.serving(1)}, "[map[:6] map[:6 militia:3]]")
		same(t, "the garrison afterwards", len(b.Triban(2).Units), 6)
	})
	t.Run("army.units", func(t *testing.T) {
		b := newBoard(t)
		b.Triban(1).Units, b.Triban(2).Units, b.Triban(3).Units = nil, b.Triban(2).Units[:5], nil
		b.Triban(3).Blight = 1
		b.winter()
		shows(t, "garrisons", []int{len(b.Triban(1).Units), len(b.Triban(2).Units), len(b.Triban(3).Units)}, "[2 6 0]")
	})
	t.Run("veterans and honours", func(t *testing.T) {
		b := newBoard(t, "army.veteran=2")
		b.Resolver = verdict(func(setup view.Setup) view.Result {
			return resultOf(setup, view.DefenderWon, func(int, int) view.UnitState { return view.Battered }, allUnhurt)
		})
		for _, veteran := range []bool{false, true} {
			b.invade(1, 2)
			same(t, "it is veteran", b.Veteran(b.Triban(2).Units[0]), veteran)
		}
		shows(t, "the winner's and the loser's honours", []int{len(b.Triban(2).Units[0].Honours), len(b.army()[0].Honours)}, "[2 0]")
	})
}

func TestMarching(t *testing.T) {
	t.Run("army.march", func(t *testing.T) {
		for terrain, stop := range map[world.Terrain]tribanID{world.Plain: 3, world.Wood: 3, world.Hills: 3, world.Forest: 2, world.Marsh: 2, world.Mountain: 2, world.Desert: 2} {
			b := newBoard(t)
			b.Area(2).Terrain = terrain
			b.invade(1, 3)
			same(t, "the army's place beyond "+string(terrain), b.camp(), stop)
		}
	})
	t.Run("it stops in hostile land, and goes home in winter", func(t *testing.T) {
		b := newBoard(t)
		b.Resolver = bloodless(view.Drawn)
		b.draft(1, view.Declare, "realm", realmID(2))
		b.invade(1, 3)
		same(t, "the battle's place", b.one("battle.result", "draw").Triban, 2)
		b.winter()
		shows(t, "the army and the garrison", []int{len(b.army()), len(b.Triban(1).Units)}, "[0 6]")
	})
	t.Run("a sea lane takes the turn, and risks a storm", func(t *testing.T) {
		for face, want := range map[int]string{1: "t1 5", 2: "t2 6"} {
			b := newBoard(t)
			b.Area(1).SeaLanes, b.Area(2).SeaLanes = []int{1}, []int{0}
			b.dice.Add("army.march", face)
			b.invade(1, 3)
			same(t, "the army's place and size", fmt.Sprint(b.camp(), len(b.army())), want)
		}
	})
	t.Run("it throws for losses unless the land consents", func(t *testing.T) {
		for score, left := range map[int]int{state.FairAlly: 6, state.Neutral: 5} {
			b := newBoard(t, "army.attrition=1", "army.march=1")
			b.Relation(1, 2).Score = score
			b.dice.Add("army.march", 1)
			b.invade(1, 3)
			same(t, "units left", len(b.army()), left)
		}
	})
	t.Run("a guard intercepts next door", func(t *testing.T) {
		b := newBoard(t)
		b.grow(3, 2)
		b.order(3, view.Defend, tribanID(3))
		guard := b.who(3, view.Warrior)
		b.invade(1, 2)
		same(t, "the commander", b.battles[0].Setup.Sides[1].Commander.ID, guard.ID)
		same(t, "defenders", b.serving(1)[""], 12)
	})
}

func TestGivingWay(t *testing.T) {
	t.Run("battle.offer", func(t *testing.T) {
		b := newBoard(t)
		b.answers["battle.offer"] = view.Withdraw
		b.order(1, view.March, tribanID(2), "units", 1)
		b.turn()
		same(t, "who withdrew", b.one("battle.offer", "withdrew").Realm, 1)
		b.none("battle.result")
		shows(t, "the army's place, its leader's points and its fortune in battle", []any{b.camp(), b.who(1, view.Warrior).Points, b.Realm(1).Counsel.Fortune}, "[t1 12 0]")
	})
	t.Run("defenders shelter behind walls", func(t *testing.T) {
		b := newBoard(t)
		b.answers["battle.offer"] = view.Shelter
		b.Triban(2).Walls, b.Triban(2).Units = true, b.Triban(2).Units[:1]
		b.invade(1, 2)
		b.one("battle.offer", "sheltered")
		b.one("war.siege", "laid")
	})
	t.Run("the computer stands unless far the weaker", func(t *testing.T) {
		for units, stands := range map[int]bool{0: false, 6: true} {
			b := newBoard(t, "battle.stand_odds=66")
			b.SetSeat(2, view.ByComputer)
			b.Triban(2).Walls, b.Triban(2).Units = true, b.Triban(2).Units[:units]
			for _, c := range b.Realm(2).Characters {
				c.WoundedUntil = 9
			}
			b.invade(1, 2)
			same(t, "there is a battle", len(b.all("battle.result")) == 1, stands)
		}
	})
}

func TestSieges(t *testing.T) {
	besieged := func(t *testing.T, trains int) *board {
		b := newBoard(t)
		b.Triban(2).Walls, b.Realm(1).Counsel.Trains = true, trains
		b.invade(1, 2)
		b.one("war.siege", "laid")
		return b
	}
	t.Run("war.siege", func(t *testing.T) {
		b := besieged(t, 0)
		for _, holder := range []realmID{2, 1} {
			b.turn()
			same(t, "the holder", b.Owner(2), holder)
		}
		same(t, "it has walls", b.Triban(2).Walls, false)
	})
	t.Run("a siege train saves a turn", func(t *testing.T) {
		b := besieged(t, 1)
		b.turn()
		shows(t, "the holder, and trains left", []any{b.Owner(2), b.Realm(1).Counsel.Trains}, "[r1 0]")
	})
	t.Run("winter lifts it", func(t *testing.T) {
		b := besieged(t, 0)
		b.winter()
		b.one("war.siege", "lifted")
		same(t, "the holder", b.Owner(2), 2)
	})
	t.Run("an assault that fails ends it", func(t *testing.T) {
		b := besieged(t, 0)
		b.Resolver = bloodless(view.DefenderWon)
		b.order(1, view.Assault, tribanID(2))
		b.turn()
		shows(t, "the battle, and the army's place", []any{b.battles[1].Setup.Objective, b.camp(), b.Triban(2).Siege}, "[storm t1 <nil>]")
	})
	t.Run("a relieving army lifts it", func(t *testing.T) {
		b := newBoard(t)
		b.grow(4, 3, 2)
		b.Triban(2).Walls = true
		b.invade(1, 2)
		b.invade(4, 2)
		b.one("war.siege", "lifted")
		shows(t, "the battle, and the besiegers' place", []any{b.battles[1].Setup.Objective, b.camp()}, "[relief t1]")
	})
	t.Run("capitals and cities are walled", func(t *testing.T) {
		b := newBoard(t)
		b.grow(1, 2, 3)
		b.Triban(1).City, b.Triban(2).City = false, true
		shows(t, "a capital, a city, a province and a lone Triban", []bool{b.Walled(1), b.Walled(2), b.Walled(3), b.Walled(4)}, "[true true false false]")
	})
}

func TestConquest(t *testing.T) {
	t.Run("war.conquest", func(t *testing.T) {
		b := newBoard(t)
		b.Realm(2).Cards = 5
		b.conquer(1, 2)
		shows(t, "the bank, and the unrest", []int{b.Realm(1).Cards, b.Triban(2).Unrest}, "[7 4]")
	})
	t.Run("a victor with no units left takes nothing", func(t *testing.T) {
		b := newBoard(t)
		b.Resolver = verdict(func(setup view.Setup) view.Result {
			return resultOf(setup, view.AttackerWon, func(int, int) view.UnitState { return view.Destroyed }, allUnhurt)
		})
		b.invade(1, 2)
		b.none("war.conquest")
	})
	t.Run("a fallen realm's conquest lapses", func(t *testing.T) {
		seen := map[string]bool{}
		for seed := range dice.Seed(8) {
			b := newBoard(t)
			b.dice.Seed = seed
			b.order(2, view.March, tribanID(3))
			b.invade(1, 2)
			seen[fmt.Sprint(b.Owner(2), b.Owner(3))] = true
		}
		same(t, "r2 has fallen first, and kept its conquest", seen["r1 r1"], false)
		same(t, "r2 has fallen first", seen["r1 r3"], true)
	})
}

func TestHomage(t *testing.T) {
	t.Run("war.homage", func(t *testing.T) {
		b := newBoard(t, "war.homage_years=3")
		b.invade(1, 2)
		b.one("war.homage", "accepted")
		shows(t, "the holder, the banks and the war", []any{b.Owner(2), b.Realm(1).Cards, b.Realm(2).Cards, b.AtWar(1, 2)}, "[r2 4 0 false]")
		b.Turn = 9
		mustRefuse(t, b.Engine, do(view.Declare, "realm", "r2"))
		mustRefuse(t, b.Engine, do(fmt.Sprint(b.who(1, view.Warrior).ID, ".raid"), "target", "t2"))
		b.Turn = 10
		b.conquer(3, 2)
		b.one("war.homage", "offered")
	})
	t.Run("it need not be offered", func(t *testing.T) {
		b := newBoard(t, "war.homage_years=3")
		b.answers["war.homage"] = "defy"
		b.conquer(1, 2)
		b.none("war.homage")
	})
	t.Run("a player may refuse it", func(t *testing.T) {
		b := newBoard(t, "war.homage_years=3")
		b.answers["war.homage"] = "conquer"
		b.conquer(2, 3)
		shows(t, "the unrest, and the enemies", []any{b.Triban(3).Unrest, b.Enemies(2)}, "[7 [r1 r4]]")
	})
	for why, spare := range map[string]func(*board){
		"an ally":        func(b *board) { b.Relation(1, 2).Score = state.FairAlly },
		"a peace":        func(b *board) { b.Relation(1, 2).TruceUntil = 30 },
		"easy":           func(b *board) { b.Difficulty = view.Easy },
		"the house rule": func(b *board) { b.Rules.War.Outrage = false },
	} {
		t.Run("a neighbour is kept from war by "+why, func(t *testing.T) {
			b := newBoard(t, "war.homage_years=3")
			b.answers["war.homage"] = "conquer"
			spare(b)
			before := b.Score(1, 2)
			b.conquer(2, 3)
			grudge, _ := b.Realm(1).Ruler().Grudge(2)
			shows(t, "how much worse its relation is, and its grudge", []int{b.Score(1, 2) - before, grudge}, "[1 4]")
		})
	}
}

func TestRaids(t *testing.T) {
	t.Run("raid.stakes", func(t *testing.T) {
		for winner, cards := range map[view.Winner]string{view.AttackerWon: "5 7", view.Drawn: "2 10", view.DefenderWon: "2 10"} {
			b := newBoard(t)
			b.Resolver, b.Realm(2).Cards = bloodless(winner), 10
			b.order(1, view.Raid, tribanID(2))
			b.turn()
			same(t, "the banks", fmt.Sprint(b.Realm(1).Cards, b.Realm(2).Cards), cards)
			shows(t, "the band, the holder, blight and relation", []any{b.serving(0)[""], b.Owner(2), b.Triban(2).Blight, b.Score(1, 2)}, "[3 r2 1 6]")
		}
	})
}
