package data

import (
	"embed"
	"slices"

	"triban/data/internal/spell"
)

// People is a culture: what it calls its children, houses and places, and the
// ground it prefers.
type People struct {
	Key       string `toml:"key" json:"key"`
	Name      string `toml:"name" json:"name"`
	Adjective string `toml:"adjective" json:"adjective"`

	Men    []string `toml:"men" json:"men"`
	Women  []string `toml:"women" json:"women"`
	Houses []string `toml:"houses" json:"houses"`

	// A place name is a stem and an ending. Endings are keyed by a terrain,
	// "coast", "river", or "any" for those that suit every place. Those keyed
	// "land" name a whole world.
	Stems   []string            `toml:"stems" json:"stems"`
	Endings map[string][]string `toml:"endings" json:"endings" keys:"any,plain,wood,forest,hills,marsh,mountain,desert,coast,river,land"`

	// Likes rates each terrain, and "coast", from 0 to 10.
	Likes map[string]int `toml:"likes" json:"likes" keys:"plain,wood,forest,hills,marsh,mountain,desert,coast" range:"0,10"`
	// Warmth is the favourite climate, from 0 (frozen) to 100 (scorching).
	Warmth int `toml:"warmth" json:"warmth" range:"0,100"`
}

//go:embed peoples/*.toml
var peopleFiles embed.FS

// Peoples returns the built-in peoples in a fixed order. Their lists and maps
// are shared between calls, and must not be changed.
func Peoples() []People { return slices.Clone(builtInPeoples()) }

var builtInPeoples = ofEachPeople[People](peopleFiles, "peoples")

// findPeople gives the index of a people, by its key or else its name, or -1.
func findPeople(peoples []People, name string) int {
	if at := slices.IndexFunc(peoples, func(p People) bool { return p.Key == spell.Key(name) }); at >= 0 {
		return at
	}
	return slices.IndexFunc(peoples, func(p People) bool { return spell.Same(p.Name, name) })
}

func keysOf(peoples []People) []string {
	keys := make([]string, len(peoples))
	for i, people := range peoples {
		keys[i] = people.Key
	}
	return keys
}
