// Package lore is the resolver of lore battles: it puts the rules, the ground
// and the generals behind the prompts of the battle contract.
package lore

import (
	"errors"

	"triban/campaign/internal/battle"
	"triban/campaign/view"
	"triban/data"
)

// Resolver fights lore battles.
type Resolver struct{}

var _ battle.Resolver = Resolver{}

// Start implements battle.Resolver.
func (Resolver) Start(view.Setup, *data.Rules) (battle.Fight, error) {
	return nil, errors.ErrUnsupported
}

// Resume implements battle.Resolver.
func (Resolver) Resume([]byte) (battle.Fight, error) { return nil, errors.ErrUnsupported }

// Estimate implements battle.Resolver.
func (Resolver) Estimate(setup view.Setup) (attacker, defender int) {
	return setup.Sides[0].Points(), setup.Sides[1].Points()
}
