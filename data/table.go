package data

import (
	_ "embed"
)

//go:embed table.toml
var tableText []byte

// TableRules are the words and numbers of a battle on a real table.
type TableRules struct {
	// Objectives and Weather put each in words that any rules can use.
	Objectives map[string]string `toml:"objectives"`
	Weather    map[string]string `toml:"weather"`
	// Traits and Plans sway a reaction throw; a plan does so for the left, the centre and the right.
	Traits map[string]int    `toml:"traits"`
	Plans  map[string][3]int `toml:"plans"`
	// Bands are the highest scores of each column of Reactions but the last.
	Bands     []int           `toml:"bands"`
	Reactions []TableReaction `toml:"reaction"`
	Terrain   []TableTerrain  `toml:"terrain"`
}

// A TableReaction is how a wing stands, and its order for each band of scores.
type TableReaction struct {
	ID     string   `toml:"id"`
	Label  string   `toml:"label"`
	Orders []string `toml:"orders"`
}

// A TableTerrain is a kind of terrain that a player may own.
type TableTerrain struct {
	Kind   string `toml:"kind"`
	Plural string `toml:"plural"`
	// Serves has its other names, and Instead the kinds that may stand in for it.
	Serves  []string `toml:"serves"`
	Instead []string `toml:"instead"`
	Effect  string   `toml:"effect"`
}

// Table gives the rules of the real table. They are shared, and must not be changed.
func Table() *TableRules { return tableRules() }

var tableRules = builtIn[*TableRules]("table.toml", tableText)
