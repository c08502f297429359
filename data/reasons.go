package data

import (
	_ "embed"
)

// ReasonPhrases are the words for why the computer chose as it did.
type ReasonPhrases struct {
	Motives map[string]string `toml:"motives"`
	Traits  map[string]string `toml:"traits"`
}

//go:embed phrases/reasons.toml
var reasonsText []byte

var builtInReasons = builtIn[ReasonPhrases]("reasons.toml", reasonsText)

// Reasons gives the built-in phrases, which are shared and must not be changed.
func Reasons() ReasonPhrases { return builtInReasons() }
