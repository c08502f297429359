package ground

import (
	"reflect"
	"slices"
	"testing"

	"triban/campaign/internal/field/internal/geom"
	"triban/campaign/internal/field/internal/rules"
	"triban/campaign/view"
	"triban/data"
)

func lay(seed uint64, terrain string, objective view.Objective, units int, numbers data.FieldRules) rules.Ground {
	sides := []view.Side{{Units: make([]view.Unit, units)}, {}}
	return Lay(&view.Setup{GroundSeed: seed, Terrain: terrain, Objective: objective, Sides: sides}, &numbers)
}

func TestGroundStaysOnTheTableAndOutOfTheArmiesWay(t *testing.T) {
	least, most := data.DefaultFieldRules(), data.DefaultFieldRules()
	least.TableWidth, least.TableDepth, least.DeployGap = 48, 44, 28
	most.TableWidth, most.TableDepth, most.DeployGap = 144, 72, 8
	for terrain := range countries {
		for objective := range stages {
			for seed := range 12 {
				numbers := []data.FieldRules{data.DefaultFieldRules(), least, most}[seed%3]
				g := lay(uint64(seed), terrain, objective, 1+seed, numbers)
				for _, f := range g.Features {
					box := geom.BoxOf(f.Outline)
					inZone := f.Kind == data.Blocking && f.Name != "crag" && slices.ContainsFunc(g.Zones[:], box.Meets)
					if !g.Table.Holds(box) || f.Outline.Tangled() || inZone {
						t.Errorf("%s, %s, seed %d: %+v", terrain, objective, seed, f)
					}
				}
				if (g.Prize == nil) != (objective == view.Ambush) || g.Zones[0].Meets(g.Zones[1]) {
					t.Errorf("%s: the prize is %v and the zones %v", objective, g.Prize, g.Zones)
				}
			}
		}
	}
}

func TestGroundFollowsTheTerrainTheSeedAndTheArmies(t *testing.T) {
	numbers := data.DefaultFieldRules()
	for terrain, name := range map[string]string{"forest": "wood", "marsh": "marsh", "desert": "dunes", "hills": "hill"} {
		g := lay(1, terrain, view.Pitched, 12, numbers)
		if others := slices.DeleteFunc(slices.Clone(g.Features), func(f rules.Feature) bool { return f.Name == name }); len(g.Features)-len(others) < 2 {
			t.Errorf("%s has only %+v", terrain, g.Features)
		}
		if !reflect.DeepEqual(g, lay(1, terrain, view.Pitched, 12, numbers)) || reflect.DeepEqual(g, lay(2, terrain, view.Pitched, 12, numbers)) {
			t.Errorf("%s does not follow the seed", terrain)
		}
	}
	for units, width := range map[int]int{4: 48, 8: 60, 9: 72} {
		g := lay(1, "plain", view.Pitched, units, numbers)
		if g.Table.Max != geom.Pt(geom.Inches(width), geom.Inches(48)) || g.Zones[1].Min.Y-g.Zones[0].Max.Y != geom.Inches(24) {
			t.Errorf("%d units have the table %v and the zones %v", units, g.Table, g.Zones)
		}
	}
}
