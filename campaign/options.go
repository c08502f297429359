package campaign

import (
	"triban/campaign/view"
	"triban/world"
)

// Options describe a new campaign. What is left empty comes from the scenario.
type Options struct {
	Name    string
	Seed    uint64
	Tribans int
	// Scenario is the name of a built-in scenario, or the path of a file.
	Scenario string
	// Map is the path of a map to import, and Level its divisions that become Tribans.
	Map   string
	Level world.Level
	// Kingdoms and Provinces are those of world.Import.
	Kingdoms  bool
	Provinces int
	// Armies are spreadsheets: "dale=saxons.csv" is a people's list, and a path alone is figures that stand in for any people.
	Armies []string
	// Set holds house rules as KEY=VALUE.
	Set []string
	// Realms are the player's, by name or id. With none, and no Umpire, one is chosen.
	Realms []string
	Umpire bool

	Goal view.Goal
	// Years is the campaign's length. With 0 it has no end.
	Years      int
	Difficulty view.Difficulty
}
