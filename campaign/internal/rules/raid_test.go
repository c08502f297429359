package rules_test

import (
	"testing"

	"triban/campaign/view"
	"triban/data"
	"triban/world"
)

// raiding is a board whose raids are fought on squares, and end as a test says.
func raiding(t *testing.T, result view.Result, house ...string) *board {
	t.Helper()
	b := newBoard(t, append([]string{"resolver.raid=raid", "raid.unit_gold=5", "raid.militia_gold=1", "raid.militia=2", "raid.margin=25", "raid.settlement=10", "raid.burning=1"}, house...)...)
	b.Raids = verdict(func(view.Setup) view.Result { return result })
	return b
}

func (b *board) raidNeighbour() view.Setup {
	b.t.Helper()
	b.order(1, view.Raid, view.TribanID(2))
	b.turn()
	return b.battles[len(b.battles)-1].Setup
}

func won(gold, settlements [2]int) view.Result {
	return view.Result{Winner: view.AttackerWon, Raid: &view.RaidResult{Gold: gold[:], Settlements: settlements[:]}}
}

func TestWhatARaidTakes(t *testing.T) {
	for name, c := range map[string]struct {
		result view.Result
		bank   int
		walls  bool
		// want is the cards taken, and the blight left.
		want [2]int
	}{
		"a narrow win":         {won([2]int{20, 10}, [2]int{3, 3}), 4, false, [2]int{1, 1}},
		"a wide one":           {won([2]int{30, 10}, [2]int{5, 2}), 4, false, [2]int{3, 2}},
		"no more than is held": {won([2]int{300, 0}, [2]int{3, 3}), 2, false, [2]int{2, 1}},
		"an empty bank":        {won([2]int{300, 0}, [2]int{3, 3}), 0, false, [2]int{1, 1}},
		"a rich bank":          {won([2]int{0, 40}, [2]int{1, 3}), 10, false, [2]int{3, 1}},
		"behind walls":         {won([2]int{0, 40}, [2]int{1, 3}), 10, true, [2]int{1, 1}},
		"beaten off":           {view.Result{Winner: view.DefenderWon}, 10, false, [2]int{0, 1}},
	} {
		t.Run("raid.stakes/"+name, func(t *testing.T) {
			b := raiding(t, c.result)
			b.Realm(1).Cards, b.Realm(2).Cards, b.Triban(2).Walls = 0, c.bank, c.walls
			b.raidNeighbour()
			same(t, "the cards and the blight", [2]int{b.Realm(1).Cards, b.Triban(2).Blight}, c.want)
			same(t, "the victim's bank", b.Realm(2).Cards, max(c.bank-c.want[0], 0))
			same(t, "the relation, and the units", []int{b.Score(1, 2), len(b.Triban(1).Units), len(b.Triban(2).Units)}, []int{6, 6, 6})
		})
	}
}

func TestTheCaptainsOfARaid(t *testing.T) {
	b := raiding(t, view.Result{})
	raider, chief := b.who(1, view.Warrior), b.who(2, view.Warrior)
	b.Raids = verdict(func(view.Setup) view.Result {
		return view.Result{Winner: view.AttackerWon, Characters: []view.CharacterResult{{ID: chief.ID, Fate: view.Killed}}}
	})
	sides := b.raidNeighbour().Sides
	shows(t, "the captains and their gold", []any{sides[0].Commander.ID == raider.ID, sides[1].Commander.ID == chief.ID, sides[0].Purse, sides[1].Purse}, "[true true 15 12]")
	same(t, "who died", b.one("character.death", "battle").Character, chief.ID)
	same(t, "the ways to fight a raid that was ordered by hand", b.offered("battle.offer", 1), []string{"stand", "watch", "command", "table", "result"})
}

func TestAFarProvinceHasOnlyAHeadman(t *testing.T) {
	b := raiding(t, view.Result{Winner: view.Drawn})
	b.grow(4, 3, 2)
	if c := b.raidNeighbour().Sides[1].Commander; c != nil {
		t.Errorf("%s came two steps from court", c.Name)
	}
}

func TestThePlaceDecidesARaidsOptions(t *testing.T) {
	t.Run("raid.ground", func(t *testing.T) {
		// The people of the board bring the catapult.
		for terrain, want := range map[world.Terrain]string{world.Plain: "[catapult chariots]", world.Hills: "[mines catapult]", world.Forest: "[beast catapult]"} {
			b := raiding(t, view.Result{Winner: view.Drawn})
			b.SetTerrain(2, terrain)
			shows(t, "the options in "+string(terrain), b.raidNeighbour().Raid.Options, want)
		}
		b := raiding(t, view.Result{Winner: view.Drawn}, "play.historical=true")
		b.SetTerrain(2, world.Forest)
		b.route(2, 4)
		same(t, "the options at a historical centre", b.raidNeighbour().Raid.Options, []data.RaidOption{data.RareCardsOption, data.CatapultOption})
	})
}

func TestARaidsResultIsChecked(t *testing.T) {
	b := raiding(t, view.Result{})
	b.order(1, view.Raid, tribanID(2))
	b.endOrders()
	for _, raid := range []string{`{"gold":[1],"settlements":[1,1]}`, `{"gold":[-1,0],"settlements":[1,1]}`, `{"gold":[0,0],"settlements":[5,4]}`} {
		mustRefuse(t, b.Engine, do(view.Report, "battle", b.Prompt().Battle, "result", `{"winner":"attacker","raid":`+raid+`}`))
	}
}
