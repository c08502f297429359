package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"triban/campaign/view"
	"triban/data"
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

const (
	longestName = 200
	mostYears   = 10_000
)

func (o Options) check() error {
	switch {
	case utf8.RuneCountInString(o.Name) > longestName:
		return fmt.Errorf("a campaign's name may have at most %d characters", longestName)
	case !utf8.ValidString(o.Name) || strings.ContainsFunc(o.Name, unicode.IsControl):
		return fmt.Errorf("the name %q holds a control character: use only text", o.Name)
	case o.Umpire && len(o.Realms) > 0:
		return errors.New("an umpire rules no realm: choose realms, or to be umpire")
	case o.Map != "" && o.Tribans != 0:
		return errors.New("a map has its own Tribans: choose a map, or a number of Tribans")
	case o.Years < 0 || o.Years > mostYears:
		return fmt.Errorf("a campaign lasts 1 to %d years, or with 0 has no end, not %d", mostYears, o.Years)
	case !slices.Contains([]view.Goal{"", view.NoGoal, view.GoalCrown, view.GoalEmpire, view.GoalShare, view.GoalBank, view.GoalScenario}, o.Goal):
		return fmt.Errorf("there is no goal %q: choose crown, empire, share, bank or none", o.Goal)
	case !slices.Contains([]view.Difficulty{"", view.Easy, view.Normal, view.Hard}, o.Difficulty):
		return fmt.Errorf("there is no difficulty %q: choose easy, normal or hard", o.Difficulty)
	}
	return nil
}

// generates reports whether the world comes from the campaign's seed.
func (o Options) generates(scenario data.Scenario) bool {
	return scenario.Map == nil && scenario.MapSeed == nil && o.Map == ""
}

func (o Options) world(scenario data.Scenario) (*world.Map, error) {
	switch {
	case scenario.Map != nil:
		return o.drawn(scenario)
	case o.Map != "":
		return world.Import{Level: o.Level, Kingdoms: o.Kingdoms, Provinces: o.Provinces}.Load(o.Map, scenario.Peoples)
	case scenario.MapSeed != nil:
		o.Seed = uint64(*scenario.MapSeed)
	}
	return world.Generate(o.Seed, cmp.Or(o.Tribans, scenario.Tribans), scenario.Peoples)
}

func (o Options) drawn(scenario data.Scenario) (*world.Map, error) {
	switch {
	case o.Map != "":
		return nil, fmt.Errorf("the scenario %s has its own map: leave out --map", o.Scenario)
	case o.Tribans != 0:
		return nil, fmt.Errorf("the scenario %s has its own map: leave out --tribans", o.Scenario)
	case o.Level != "" || o.Kingdoms || o.Provinces != 0:
		return nil, fmt.Errorf("the scenario %s has its own map: give level, kingdoms and provinces under its [map]", o.Scenario)
	}
	m, err := world.Draw(scenario.Map, scenario.Peoples)
	if err != nil && scenario.Map.File != "" {
		return nil, fmt.Errorf("%s: %w", o.Scenario, err)
	}
	return m, err
}
