// Package field is the resolver of field battles: it puts the rules, the ground
// and the generals behind the prompts of the battle contract.
package field

import (
	"fmt"
	"slices"

	"triban/campaign/internal/battle"
	"triban/campaign/internal/field/internal/general"
	"triban/campaign/internal/field/internal/ground"
	"triban/campaign/internal/field/internal/rules"
	"triban/campaign/view"
	"triban/data"
)

// Resolver fights field battles.
type Resolver struct{}

var _ battle.Resolver = Resolver{}

// Objectives lists what a field battle can be fought for.
func Objectives() []view.Objective {
	return []view.Objective{view.Pitched, view.Ford, view.Pass, view.Breakthrough, view.Ambush, view.Relief, view.Storm, view.Plunder}
}

// Start implements battle.Resolver.
func (Resolver) Start(setup view.Setup, all *data.Rules) (battle.Fight, error) {
	if err := CheckSetup(setup); err != nil {
		return nil, err
	}
	numbers := all.Field
	f := muster(setup, numbers, ground.Lay(&setup, &numbers))
	f.Battle.Open()
	return f, nil
}

// Plans gives the three plans of a side's general, and which of them he follows.
func Plans(setup view.Setup, numbers data.FieldRules, side int) ([]view.BattlePlan, error) {
	if err := CheckSetup(setup); err != nil {
		return nil, err
	}
	return general.Plans(rules.New(setup, numbers, ground.Lay(&setup, &numbers)), side), nil
}

// CheckSetup says why a battle cannot be fought.
func CheckSetup(setup view.Setup) error {
	if len(setup.Sides) != 2 {
		return fmt.Errorf("a field battle has two sides, and this has %d", len(setup.Sides))
	}
	if !slices.Contains(Objectives(), setup.Objective) {
		return fmt.Errorf("%q is not an objective of a field battle", setup.Objective)
	}
	for _, unit := range setup.Muster() {
		if faults := unit.Profile.Faults(); len(faults) > 0 {
			return fmt.Errorf("%s cannot take the field: %s", unit.Name, faults[0].Problem)
		}
	}
	return nil
}

// Resume implements battle.Resolver.
func (Resolver) Resume(state []byte) (battle.Fight, error) {
	f := &fight{Battle: &rules.Battle{Rules: data.DefaultScenario().Rules.Field}}
	return battle.Restore(state, f, f.sound)
}
