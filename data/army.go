package data

import (
	"embed"
	"slices"
)

// An Army is a people's army list.
type Army struct {
	// People is the people's key, such as "dale".
	People string `toml:"people" json:"people"`
	// Style says in a sentence how it fights.
	Style string `toml:"style" json:"style,omitzero"`
	// Muster is in the order that a Triban raises them: one of value v keeps the first v.
	Muster    []Profile `toml:"muster" json:"muster"`
	Militia   Profile   `toml:"militia" json:"militia"`
	Mercenary Profile   `toml:"mercenary" json:"mercenary"`
	// Hero is the commander before his character's points are counted.
	Hero Profile `toml:"hero" json:"hero"`
	// Owned is the spreadsheet that it came from, if it did.
	Owned *OwnedArmy `toml:"-" json:"-"`
}

//go:embed armies/*.toml
var armyFiles embed.FS

var builtInArmies = ofEachPeople[Army](armyFiles, "armies")

// Armies gives the built-in army lists. The caller may change them.
func Armies() []Army {
	armies := slices.Clone(builtInArmies())
	for i := range armies {
		army := &armies[i]
		army.Muster = slices.Clone(army.Muster)
		for j := range army.Muster {
			army.Muster[j].Special = slices.Clone(army.Muster[j].Special)
		}
		for _, profile := range []*Profile{&army.Militia, &army.Mercenary, &army.Hero} {
			profile.Special = slices.Clone(profile.Special)
		}
	}
	return armies
}
