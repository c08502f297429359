package world

import (
	"errors"
	"fmt"
	"slices"

	"triban/data"
	"triban/world/internal/land"
	"triban/world/internal/names"
)

// Generate makes a world of exactly the given number of areas. The same
// arguments give the same world on any machine.
func Generate(seed uint64, areas int, peoples []data.People) (*Map, error) {
	if areas < MinAreas || areas > MaxAreas {
		return nil, fmt.Errorf("a generated world has 6 to 1,000 Tribans, not %d", areas)
	}
	if err := checkPeoples(peoples); err != nil {
		return nil, err
	}
	for _, people := range peoples {
		if len(people.Stems) == 0 || slices.ContainsFunc(people.Stems, isBlank) {
			return nil, fmt.Errorf("the people %q cannot name its places: give it some stems, none of them blank", people.Key)
		}
	}
	return fromChart(land.Generate(seed, areas, peoples)), nil
}

func isBlank(name string) bool { return names.Clean(name) == "" }

func checkPeoples(peoples []data.People) error {
	if len(peoples) == 0 {
		return errors.New("a world needs at least one people")
	}
	if i := slices.IndexFunc(peoples, func(p data.People) bool { return p.Key == "" }); i >= 0 {
		return fmt.Errorf("people %d has no key: give it one", i+1)
	}
	return nil
}
