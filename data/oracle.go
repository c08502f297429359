package data

import (
	_ "embed"
)

// OraclePhrases are the words that the oracle takes and gives.
type OraclePhrases struct {
	// Odds are in order, the longest first. Each has its own word first, and then others that mean the same.
	Odds []struct {
		Chance int      `toml:"chance"`
		Words  []string `toml:"words"`
	} `toml:"odds"`
	// Deeds name what is remembered, and Twists are sentences by the kind of scene that they need.
	Deeds  map[string]string   `toml:"deeds"`
	Twists map[string][]string `toml:"twists"`
}

//go:embed oracle.toml
var oracleText []byte

var builtInOracle = builtIn[OraclePhrases]("oracle.toml", oracleText)

// Oracle gives the built-in phrases, which are shared and must not be changed.
func Oracle() OraclePhrases { return builtInOracle() }
