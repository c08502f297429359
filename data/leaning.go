package data

import (
	_ "embed"
)

// A Leaning is how a trait, an ambition, a base or a plan sways the computer.
type Leaning struct {
	// Odds is added to the odds, as a percentage, that it wants before it fights.
	Odds int `toml:"odds" json:"odds,omitzero"`
	// Orders gives the percentage by which an order seems better or worse.
	Orders map[string]int `toml:"orders" json:"orders,omitzero"`
}

//go:embed leanings.toml
var leaningsText []byte

var builtInLeanings = builtIn[map[string]Leaning]("leanings.toml", leaningsText)
