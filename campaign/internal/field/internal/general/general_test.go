package general_test

import (
	"testing"

	"triban/campaign/internal/field/internal/general"
	"triban/campaign/internal/field/internal/ground"
	"triban/campaign/internal/field/internal/rules"
	"triban/campaign/view"
	"triban/data"
)

func muster(list data.Army, units int) view.Side {
	side := view.Side{Commander: &view.Commander{Hero: view.Unit{Profile: list.Hero}}}
	for i := range units {
		side.Units = append(side.Units, view.Unit{Profile: list.Muster[i%len(list.Muster)]})
	}
	return side
}

func openBattle(seed int) *rules.Battle {
	lists, numbers := data.Armies(), data.DefaultFieldRules()
	setup := view.Setup{
		Seed: uint64(seed), GroundSeed: uint64(seed),
		Terrain:   []string{"plain", "wood", "forest", "hills", "marsh", "mountain", "desert"}[seed%7],
		Objective: []view.Objective{view.Pitched, view.Ford, view.Pass, view.Breakthrough, view.Ambush, view.Relief, view.Storm, view.Plunder}[seed%8],
		Sides:     []view.Side{muster(lists[seed%6], 1+seed%16), muster(lists[seed/6%6], 1+seed/3%16)},
	}
	b := rules.New(setup, numbers, ground.Lay(&setup, &numbers))
	b.Open()
	return b
}

func TestGeneralsGiveLegalOrdersAndUnitsKeepTheirDistance(t *testing.T) {
	generals := []view.General{view.RandomGeneral, view.SimpleGeneral, view.BestGeneral, view.SimpleGeneral, view.BestGeneral}
	for seed := range 120 {
		b := openBattle(seed)
		staff, turn := general.NewStaff(b), -1
		for b.Phase != view.OverPhase {
			if now := 2*b.Round + b.Active; now != turn {
				turn = now
				checkSpacing(t, seed, b)
			}
			order := staff.Decide(generals[(seed+seed/5*b.Active)%5], nil).Order
			if bar := b.Ready(b.Unit(order.Unit)) + b.Check(order); bar != "" {
				t.Fatalf("seed %d: %+v is barred: %s", seed, order, bar)
			}
			b.Give(order)
		}
		checkSpacing(t, seed, b)
	}
}

func checkSpacing(t *testing.T, seed int, b *rules.Battle) {
	for _, u := range b.Units {
		if bar := b.Fits(u, &u.Rect); u.Presence == view.OnBoard && bar != "" {
			t.Fatalf("seed %d, round %d: unit %d may not be where it is: %s", seed, b.Round, u.ID, bar)
		}
	}
}
