package campaign

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"triban/campaign/view"
	"triban/data"
	"triban/world"
)

// enlist gives a scenario the options' army lists, and gives all the armies that the player owns.
func (o Options) enlist(scenario *data.Scenario, m *world.Map) (owned []data.OwnedArmy, remarks []string, err error) {
	if len(scenario.Peoples) == 0 {
		return nil, nil, nil
	}
	var playedAs map[string]string
	if m != nil {
		playedAs = m.PlayedAs
	}
	var spare []data.OwnedArmy
	for _, given := range o.Armies {
		people, path, named := strings.Cut(given, "=")
		if _, missing := os.Stat(given); !named || missing == nil {
			people, path = "", given
		}
		more, said, fault := scenario.Enlist(strings.TrimSpace(people), path, playedAs)
		spare, remarks, err = append(spare, more...), append(remarks, said...), errors.Join(err, fault)
	}
	for _, list := range scenario.Armies {
		// An army that several peoples share is owned only once.
		if a := list.Owned; a != nil && a.Counted() && !slices.ContainsFunc(owned, func(other data.OwnedArmy) bool { return other.Name == a.Name }) {
			owned = append(owned, *a)
		}
	}
	return append(owned, spare...), remarks, err
}

// OwnFigures gives the action that makes some spreadsheets the figures on the player's table, in place of any before.
// With none there are no figures. The remarks must be shown.
func OwnFigures(paths ...string) (action view.Action, remarks []string, err error) {
	owned := []data.OwnedArmy{}
	for _, path := range paths {
		armies, said, fault := data.ReadArmies(path)
		if fault == nil && !slices.ContainsFunc(armies, func(a data.OwnedArmy) bool { return a.Counted() }) {
			fault = fmt.Errorf("%s does not say what you own: add a column headed How many", path)
		}
		owned, remarks, err = append(owned, armies...), append(remarks, said...), errors.Join(err, fault)
	}
	text, _ := json.Marshal(owned) // plain data always encodes
	return view.Action{Option: view.SetKit, Args: map[string]string{"figures": string(text)}}, remarks, err
}
