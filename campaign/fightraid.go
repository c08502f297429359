package campaign

import (
	"fmt"

	"triban/campaign/internal/raid"
	"triban/campaign/view"
	"triban/data"
)

// RaidSetup makes a raid by itself for NewBattle, with a side for each of two to four built-in peoples.
func RaidSetup(peoples []string, terrain string, terms view.RaidSetup) (view.Setup, error) {
	setup := view.Setup{Resolver: view.RaidResolver, Terrain: terrain, Objective: view.Plunder, Raid: &terms}
	for _, people := range peoples {
		if _, known := data.Raids().Faction(people); !known {
			return setup, fmt.Errorf("there is no raiding faction for the people %q", people)
		}
		setup.Sides = append(setup.Sides, view.Side{People: people, Purse: data.DefaultScenario().Rules.Raid.Purse})
	}
	raid.Name(&setup, data.Raids())
	return setup, raid.Resolver{}.Check(setup)
}
