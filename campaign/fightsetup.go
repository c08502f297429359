package campaign

import (
	"fmt"
	"slices"
	"strings"

	"triban/campaign/internal/field"
	"triban/campaign/internal/raid"
	"triban/campaign/view"
	"triban/data"
)

// SkirmishSetup musters so many units from each of two built-in army lists, each under a commander.
func SkirmishSetup(peoples [2]string, units [2]int, terrain string, objective view.Objective) (view.Setup, error) {
	const mostUnits = 16
	setup, armies := view.Setup{Resolver: view.FieldResolver, Terrain: terrain, Objective: objective}, data.Armies()
	for side, people := range peoples {
		at := slices.IndexFunc(armies, func(army data.Army) bool { return army.People == people })
		if at < 0 {
			return setup, fmt.Errorf("there is no army list for the people %q", people)
		}
		if units[side] < 0 || units[side] > mostUnits {
			return setup, fmt.Errorf("a side cannot have %d units: give 0 to %d", units[side], mostUnits)
		}
		name := strings.ToUpper(people[:1]) + people[1:]
		if peoples[0] == peoples[1] {
			name = [2]string{"South ", "North "}[side] + name
		}
		setup.Sides = append(setup.Sides, field.Side(armies[at], name, units[side]))
	}
	field.Number(&setup)
	return setup, field.CheckSetup(setup)
}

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
