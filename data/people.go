package data

import (
	"embed"
	"slices"
	"sync"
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

var builtInPeoples = sync.OnceValue(func() []People {
	var all []People
	for _, key := range []string{"dale", "steppe", "highland", "forest", "coast", "desert"} {
		name := "peoples/" + key + ".toml"
		text, err := peopleFiles.ReadFile(name)
		if err != nil {
			panic(err)
		}
		var people People
		decodeBuiltIn(name, text, &people)
		all = append(all, people)
	}
	return all
})
