// Package lore is the resolver of lore battles: it puts the rules, the ground
// and the generals behind the prompts of the battle contract.
package lore

import (
	"errors"
	"fmt"

	"triban/campaign/internal/battle"
	"triban/campaign/internal/lore/internal/rules"
	"triban/campaign/view"
	"triban/data"
)

// Resolver fights lore battles.
type Resolver struct{}

var _ battle.Resolver = Resolver{}

// Start implements battle.Resolver.
func (Resolver) Start(setup view.Setup, all *data.Rules) (battle.Fight, error) {
	if err := checkSetup(setup); err != nil {
		return nil, err
	}
	return open(&setup, numbersOf(all)), nil
}

func numbersOf(all *data.Rules) data.LoreRules {
	numbers := all.Lore
	numbers.NoMagic = numbers.NoMagic || all.Play.Historical
	return numbers
}

// checkSetup says why a battle cannot be fought.
func checkSetup(setup view.Setup) error {
	if len(setup.Sides) != 2 {
		return fmt.Errorf("a lore battle has two sides, and this has %d", len(setup.Sides))
	}
	if setup.Sides[0].Commander != nil || setup.Sides[1].Commander != nil {
		return errors.New("a lore battle is led by nobles, and has no other commander")
	}
	for _, unit := range setup.Muster() {
		if _, known := data.Lore().Troop(unit.Profile.Name); !known {
			return fmt.Errorf("%s cannot take the field: a lore battle has no troops called %q", unit.Name, unit.Profile.Name)
		}
	}
	return nil
}

// Resume implements battle.Resolver.
func (Resolver) Resume(state []byte) (battle.Fight, error) {
	f := &fight{Battle: &rules.Battle{Rules: data.DefaultScenario().Rules.Lore}}
	return battle.Restore(state, f, f.sound)
}

// Sheets gives each side of a set-up as it takes the field, with the council that its general would choose.
func Sheets(setup view.Setup, all *data.Rules) []view.SideSheet {
	f := open(&setup, numbersOf(all))
	for f.Battle.Phase == view.CouncilPhase {
		f.Play(view.BestGeneral)
	}
	sheets := make([]view.SideSheet, len(setup.Sides))
	for i, side := range setup.Sides {
		own := &f.Battle.Sides[i]
		sheets[i] = view.SideSheet{
			Name: f.Seats[i].Name, Units: len(side.Units), FlagsToWin: own.FlagsToWin,
			Council: own.Council, Commands: own.HandSize, Lore: rules.Best(own.Council),
		}
		if len(side.Nobles) > 0 {
			sheets[i].Commander = side.Nobles[rules.Commander(side.Nobles)].Name
		}
	}
	return sheets
}
