package data

import (
	_ "embed"
	"sync"
)

//go:embed phrases/events.toml
var eventPhrasesText []byte

var builtInEventPhrases = sync.OnceValue(func() (phrases map[string]map[string][]string) {
	decodeFieldFile("events.toml", eventPhrasesText, &phrases)
	return phrases
})

// EventPhrases gives the weight and the sentence of each kind of event, by rule
// and outcome. They are shared, and must not be changed.
func EventPhrases() map[string]map[string][]string { return builtInEventPhrases() }
