package land

import (
	"slices"

	"triban/data"
	"triban/world/internal/chart"
	"triban/world/internal/names"
)

// name calls each area after its ground in its people's tongue, and the whole
// land in the tongue of the largest people.
func (l *land) name(peoples []data.People, settled []int) {
	luck := l.luck("names")
	mint := names.NewMint(luck.below)
	sizes := make([]int, len(peoples))
	for _, people := range settled {
		sizes[people]++
	}
	largest := peoples[slices.Index(sizes, slices.Max(sizes))]
	l.Name = mint.Coin(largest.Stems, endings(largest, "land"))
	for i, area := range l.Areas {
		people := peoples[settled[i]]
		l.Areas[i].Name = mint.Coin(people.Stems, endings(people, namedFor(luck, area)))
	}
}

// namedFor picks the feature that gives an area its name.
func namedFor(luck *luck, area chart.Area) string {
	features := []string{"any", "any", area.Terrain.String(), area.Terrain.String()}
	if area.Terrain != chart.Plain {
		features = append(features, area.Terrain.String())
	}
	if area.Coastal {
		features = append(features, "coast")
	}
	if area.River {
		features = append(features, "river")
	}
	return features[luck.below(len(features))]
}

func endings(people data.People, feature string) []string {
	if own := people.Endings[feature]; len(own) > 0 {
		return own
	}
	return people.Endings["any"]
}
