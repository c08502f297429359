// Package raid is the resolver of raids: it puts the rules, the ground and the generals
// behind the prompts of the battle contract.
package raid

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"triban/campaign/internal/battle"
	"triban/campaign/internal/raid/internal/rules"
	"triban/campaign/view"
	"triban/data"
)

// Resolver fights raids.
type Resolver struct {
	// Box is nil for the built-in one.
	Box *data.RaidBox
}

var _ battle.Resolver = Resolver{}

// Start implements battle.Resolver.
func (r Resolver) Start(setup view.Setup, all *data.Rules) (battle.Fight, error) {
	if err := r.Check(setup); err != nil {
		return nil, err
	}
	return open(&setup, r.start(&setup, all, nil)), nil
}

// Check says why a raid cannot be fought.
func (r Resolver) Check(setup view.Setup) error {
	switch {
	case setup.Raid == nil:
		return errors.New("this is not the set-up of a raid")
	case len(setup.Sides) < 2 || len(setup.Sides) > rules.MostSides:
		return fmt.Errorf("a raid has two to four sides, and this has %d", len(setup.Sides))
	case setup.Raid.Rounds < 0 || setup.Raid.Rounds > data.MostRaidRounds:
		return fmt.Errorf("a raid cannot last %d rounds: give 1 to %d, or 0 for no limit", setup.Raid.Rounds, data.MostRaidRounds)
	case slices.ContainsFunc(setup.Sides, func(side view.Side) bool { return len(side.Units)+len(side.Nobles) > 0 || side.Purse < 0 }):
		return errors.New("a side of a raid has a purse of 0 or more, and no units or nobles")
	}
	for _, option := range setup.Raid.Options {
		if !slices.Contains(data.RaidOptions(), option) {
			return fmt.Errorf("%q is not an option of a raid: use mines, beast, rare-cards, catapult or chariots", option)
		}
	}
	return r.box(&setup).Check()
}

// box has the set-up's factions before the resolver's own.
func (r Resolver) box(setup *view.Setup) *data.RaidBox {
	box := *cmp.Or(r.Box, data.Raids())
	if setup.Raid != nil && len(setup.Raid.Factions) > 0 {
		box.Factions = slices.Concat(setup.Raid.Factions, box.Factions)
	}
	return &box
}

// Resume implements battle.Resolver.
func (Resolver) Resume(state []byte) (battle.Fight, error) {
	f := &fight{Battle: &rules.Battle{Rules: data.DefaultScenario().Rules.Raid}}
	return battle.Restore(state, f, f.sound)
}
