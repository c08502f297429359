package azgaar

import (
	"cmp"
	"strings"

	"triban/world/internal/chart"
)

// climate is what a biome means to triban.
type climate struct {
	terrain chart.Terrain
	warmth  int
}

var temperate = climate{chart.Plain, 50}

// biomeWords are tried in order. They cover the standard biomes, and likely names for a player's own.
var biomeWords = []struct {
	words string
	climate
}{
	{"wetland swamp marsh bog fen mangrove", climate{chart.Marsh, 45}},
	{"glacier", climate{chart.Mountain, 5}},
	{"mountain alpine volcan", climate{chart.Mountain, 30}},
	{"hill highland moor", climate{chart.Hills, 40}},
	{"taiga boreal conifer", climate{chart.Forest, 20}},
	{"jungle", climate{chart.Forest, 85}},
	{"rainforest", climate{chart.Forest, 55}},
	{"deciduous seasonal wood", climate{chart.Wood, 55}},
	{"forest", climate{chart.Forest, 45}},
	{"desert dune waste badland", climate{chart.Desert, 75}},
	{"tundra", climate{chart.Plain, 10}},
	{"savanna", climate{chart.Plain, 80}},
}

// standardBiomes serve a file that names none.
var standardBiomes = list[text]{
	"Marine", "Hot desert", "Cold desert", "Savanna", "Grassland", "Tropical seasonal forest", "Temperate deciduous forest",
	"Tropical rainforest", "Temperate rainforest", "Taiga", "Tundra", "Glacier", "Wetland",
}

func (e *export) climates() []climate {
	all := make([]climate, max(len(e.Pack.Biomes), len(e.BiomesData.Name), len(standardBiomes)))
	for i := range whole(len(all)) {
		name := cmp.Or(e.Pack.Biomes.at(i).Name, e.BiomesData.Name.at(i), standardBiomes.at(i))
		all[i] = climateOf(strings.ToLower(string(name)))
	}
	return all
}

func climateOf(biome string) climate {
	c := temperate
	for _, kind := range biomeWords {
		if mentions(biome, kind.words) {
			c = kind.climate
			break
		}
	}
	if mentions(biome, "hot tropical") {
		c.warmth = 85
	} else if mentions(biome, "cold frozen") {
		c.warmth = 35
	}
	return c
}

func mentions(name, words string) bool {
	for word := range strings.FieldsSeq(words) {
		if strings.Contains(name, word) {
			return true
		}
	}
	return false
}

func (r *reading) climate(c cell) climate {
	if c.Biome < 0 || int(c.Biome) >= len(r.climates) {
		return temperate
	}
	return r.climates[c.Biome]
}

// The heights at which the hills and mountains of an export begin.
const hillFoot, mountainFoot = 44, 67

func (r *reading) terrain(c cell) chart.Terrain {
	cover := r.climate(c).terrain
	switch {
	case !c.isLand():
		return chart.Water
	case c.Height >= mountainFoot || cover == chart.Mountain:
		return chart.Mountain
	case c.Height >= hillFoot:
		return chart.Hills
	}
	return cover
}
