package world_test

import (
	"slices"
	"strings"
	"testing"

	"triban/world"
)

func TestEnglandIn1455(t *testing.T) {
	roses := scenario(t, "roses")
	m := draw(t, roses)
	checkSound(t, m)
	names := func(areas []int) string {
		var all []string
		for _, i := range areas {
			all = append(all, m.Areas[i].Name)
		}
		slices.Sort(all)
		return strings.Join(all, ", ")
	}

	t.Run("its areas are those of the crown's places", func(t *testing.T) {
		placed := map[int]bool{}
		for _, place := range roses.Crown.Places {
			placed[slices.IndexFunc(m.Areas, func(a world.Area) bool { return a.Name == place.Area })] = true
		}
		if placed[-1] || len(placed) != len(m.Areas) {
			t.Errorf("places are in %d areas of %d; one is off the map: %t", len(placed), len(m.Areas), placed[-1])
		}
	})

	t.Run("neighbours", func(t *testing.T) {
		for name, want := range map[string][2]string{
			"Calais":         {"Kent", "Kent"},
			"Cornwall":       {"Devon", ""},
			"Kent":           {"Calais, Essex, London, Suffolk, Sussex", "Calais, Suffolk"},
			"Norfolk":        {"Suffolk, The Fens, York", "York"},
			"Northumberland": {"Cumberland, Durham, York", "York"},
			"Glamorgan":      {"Dyfed, Gloucester, Hereford, Powys, Somerset", "Somerset"},
			"Shropshire":     {"Cheshire, Hereford, Powys, Stafford", ""},
		} {
			a := m.Areas[roses.Map.AreaNamed(name)]
			if got := [2]string{names(a.Neighbours), names(a.SeaLanes)}; got != want {
				t.Errorf("%s has neighbours and lanes %q, want %q", name, got, want)
			}
		}
	})

	t.Run("ground by latitude and longitude", func(t *testing.T) {
		for _, c := range []struct {
			place       string
			north, east float64
			area        string
			terrain     world.Terrain
		}{
			{"Snowdon", 53.07, -4.0, "Gwynedd", world.Mountain},
			{"Anglesey", 53.3, -4.4, "Gwynedd", ""},
			{"Carisbrooke", 50.65, -1.31, "Hampshire", ""},
			{"March", 52.55, 0.09, "The Fens", world.Marsh},
			{"Haworth Moor", 53.8, -1.97, "West Riding", world.Hills},
			{"Bosworth", 52.62, -1.4, "Leicester", ""},
			{"St Albans", 51.75, -0.34, "London", ""},
			{"Dumfries", 55.1, -3.6, "", ""},
			{"Amiens", 49.9, 2.3, "", ""},
		} {
			g := groundAt(m, roses.Map, int(470+67.7*(c.east+2)), int(111.2*(55.92-c.north)))
			if g.Water || g.Area != roses.Map.AreaNamed(c.area) || c.terrain != "" && g.Terrain != c.terrain {
				t.Errorf("%s is on %+v", c.place, g)
			}
		}
	})
}
