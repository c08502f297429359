package field

import (
	"testing"

	"pgregory.net/rapid"

	"triban/campaign/view"
	"triban/data"
)

func anyProfile(t *rapid.T) data.Profile {
	p := rapid.SampledFrom(rapid.SampledFrom(armies).Draw(t, "list").Muster).Draw(t, "troops")
	score := rapid.SampledFrom([]int{0, 2, 4, 6})
	p.Speed, p.Attacks = rapid.IntRange(0, 30).Draw(t, "speed"), rapid.IntRange(0, 100).Draw(t, "attacks")
	p.Melee, p.Ranged, p.Points = score.Draw(t, "melee"), score.Draw(t, "ranged"), rapid.IntRange(0, 10000).Draw(t, "points")
	p.Waver, p.Rout, p.Special = 0, rapid.IntRange(1, 99).Draw(t, "rout"), nil
	for _, special := range rapid.SliceOfN(rapid.SampledFrom(data.Specials()), 0, 6).Draw(t, "specials") {
		if p.Special = append(p.Special, special); p.Faults() != nil {
			p.Special[len(p.Special)-1] += " 6"
		}
	}
	return p
}

func anyFile(t *rapid.T) data.BattleFile {
	file := data.BattleFile{Objective: "pitched", Table: [2]float64{rapid.Float64Range(12, 144).Draw(t, "width"), rapid.Float64Range(12, 144).Draw(t, "depth")}}
	point := rapid.Custom(func(t *rapid.T) [2]float64 {
		return [2]float64{rapid.Float64Range(0, 1).Draw(t, "x") * file.Table[0], rapid.Float64Range(0, 1).Draw(t, "y") * file.Table[1]}
	})
	for i := range rapid.IntRange(1, 10).Draw(t, "units") {
		at := rapid.Ptr(point, true).Draw(t, "at")
		if i%3 > 0 {
			at = nil
		}
		file.Units = append(file.Units, data.BattleUnit{Side: i % 2, Profile: anyProfile(t), At: at, Facing: rapid.Float64Range(-359, 359).Draw(t, "facing")})
	}
	for _, kind := range rapid.SliceOfN(rapid.SampledFrom([]data.TerrainKind{data.Blocking, data.Difficult, data.Obstacle, data.Hill}), 0, 3).Draw(t, "terrain") {
		corner := point.Draw(t, "corner")
		outline := [][2]float64{corner, {corner[0] + 40, corner[1]}, {corner[0] - 20, corner[1] + 30}}
		file.Terrain = append(file.Terrain, data.BattleTerrain{Kind: kind, Height: 2, Outline: outline})
	}
	return file
}

func TestAnyFileThatLoadsCanBeFought(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		single, err := FromFile("any.toml", anyFile(t))
		if err != nil {
			t.Skip()
		}
		single.Inspect(1)
		fight := single.Start(1)
		generals := rapid.SliceOfN(rapid.SampledFrom([]view.General{view.BestGeneral, view.SimpleGeneral, view.RandomGeneral}), 2, 2).Draw(t, "generals")
		for side, ok := fight.Deciding(); ok; side, ok = fight.Deciding() {
			if _, err := fight.Apply(fight.Advise(generals[side]).Action); err != nil {
				t.Fatal(err)
			}
		}
		if fight.Result().Winner == "" {
			t.Fatal("there is no result")
		}
	})
}
