// Package field is the resolver of field battles: it puts the rules, the ground
// and the generals behind the prompts of the battle contract.
package field

// Resolver fights field battles.
type Resolver struct{}
