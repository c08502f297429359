package campaign

import (
	"fmt"
	"slices"

	"triban/campaign/view"
	"triban/data"
)

// RaidSetup makes a raid by itself for NewBattle, with a side for each of two to four built-in peoples.
func RaidSetup(peoples []string, terrain string, raid view.RaidSetup) (view.Setup, error) {
	setup := view.Setup{Resolver: view.RaidResolver, Terrain: terrain, Objective: view.Plunder, Raid: &raid}
	if len(peoples) < 2 || len(peoples) > 4 {
		return setup, fmt.Errorf("a raid has two to four sides, and this has %d", len(peoples))
	}
	known := data.Peoples()
	for _, people := range peoples {
		at := slices.IndexFunc(known, func(p data.People) bool { return p.Key == people })
		if at < 0 {
			return setup, fmt.Errorf("there is no raiding faction for the people %q", people)
		}
		setup.Sides = append(setup.Sides, view.Side{Name: known[at].Name, People: people})
	}
	return setup, nil
}
