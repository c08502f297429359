package data

import (
	"slices"
	"strconv"
	"strings"
)

// A Profile is a unit's fighting values (field.profile).
type Profile struct {
	// Name is the kind of troops, such as "Spears".
	Name string    `toml:"name" json:"name"`
	Role TroopRole `toml:"role" json:"role,omitzero"`
	Type UnitType  `toml:"type" json:"type"`
	Size UnitSize  `toml:"size" json:"size,omitzero"`
	// Mount is the type of a hero's one model; none means on foot.
	Mount UnitType `toml:"mount" json:"mount,omitzero"`
	Speed int      `toml:"speed" json:"speed"`
	// Melee and Ranged are the scores to hit; 0 means it cannot.
	Melee   int `toml:"melee" json:"melee,omitzero"`
	Ranged  int `toml:"ranged" json:"ranged,omitzero"`
	Defence int `toml:"defence" json:"defence"`
	Attacks int `toml:"attacks" json:"attacks"`
	// Waver is 0 for a unit that never wavers.
	Waver   int       `toml:"waver" json:"waver,omitzero"`
	Rout    int       `toml:"rout" json:"rout"`
	Points  int       `toml:"points" json:"points"`
	Special []Special `toml:"special" json:"special,omitzero"`
	// Fantastic marks troops that a historical setting leaves out.
	Fantastic bool `toml:"fantastic" json:"fantastic,omitzero"`
}

// Nerve gives "14/16", or "-/16" for a unit that never wavers.
func (p Profile) Nerve() string {
	if p.Waver == 0 {
		return "-/" + strconv.Itoa(p.Rout)
	}
	return strconv.Itoa(p.Waver) + "/" + strconv.Itoa(p.Rout)
}

// Has reports whether the profile has a special rule, whatever its number.
func (p Profile) Has(name Special) bool {
	return slices.ContainsFunc(p.Special, func(s Special) bool {
		has, _ := s.Split()
		return has == name
	})
}

// A Base is the rectangle that a unit stands on, and the models on it.
type Base struct {
	// Width and Depth are in millimetres.
	Width, Depth int
	Files, Ranks int
	Height       int
}

// Base gives the unit's base, or false if its type has no such size (field.types).
func (p Profile) Base() (Base, bool) {
	if p.Type == Hero {
		mount := p.Mount
		if mount == "" {
			mount = Infantry
		}
		base, ok := models[mount]
		return base, ok && p.Size == ""
	}
	model, ok := models[p.Type]
	if formations[p.Type] == nil {
		return model, ok && p.Size == ""
	}
	shape, ok := formations[p.Type][p.Size]
	files, ranks := shape[0], shape[1]
	return Base{model.Width * files, model.Depth * ranks, files, ranks, model.Height}, ok
}

var models = map[UnitType]Base{
	Infantry:      {20, 20, 1, 1, 1},
	Cavalry:       {25, 50, 1, 1, 2},
	LargeInfantry: {40, 40, 1, 1, 2},
	LargeCavalry:  {50, 50, 1, 1, 3},
	WarEngine:     {50, 50, 1, 1, 1},
	Monster:       {50, 50, 1, 1, 4},
}

// formations gives the files and ranks of each size.
var formations = map[UnitType]map[UnitSize][2]int{
	Infantry:      {Troop: {5, 2}, Regiment: {5, 4}, Horde: {10, 4}, Legion: {10, 6}},
	Cavalry:       {Troop: {5, 1}, Regiment: {5, 2}, Horde: {10, 2}},
	LargeInfantry: {Regiment: {3, 1}, Horde: {3, 2}, Legion: {6, 2}},
	LargeCavalry:  {Regiment: {3, 1}, Horde: {3, 2}, Legion: {6, 2}},
}

// UnitType is one of the seven types of field.types.
type UnitType string

// The types of unit.
const (
	Infantry      UnitType = "infantry"
	Cavalry       UnitType = "cavalry"
	LargeInfantry UnitType = "large-infantry"
	LargeCavalry  UnitType = "large-cavalry"
	WarEngine     UnitType = "war-engine"
	Monster       UnitType = "monster"
	Hero          UnitType = "hero"
)

var unitTypes = []UnitType{Infantry, Cavalry, LargeInfantry, LargeCavalry, WarEngine, Monster, Hero}

// UnitSize is a set size. War engines, monsters and heroes have none.
type UnitSize string

// The sizes.
const (
	Troop    UnitSize = "troop"
	Regiment UnitSize = "regiment"
	Horde    UnitSize = "horde"
	Legion   UnitSize = "legion"
)

// TroopRole says what troops are in words that any rules can use, such as
// "spears", "archers" or "light horse". It has no effect on play.
type TroopRole string

// Special is a special rule, with its number if it takes one: "thunderous 2".
type Special string

// The special rules. Crushing, Piercing, Thunderous, Regeneration and Blast take a number.
const (
	Crushing     Special = "crushing"
	Piercing     Special = "piercing"
	Thunderous   Special = "thunderous"
	Regeneration Special = "regeneration"
	Blast        Special = "blast"
	Elite        Special = "elite"
	Vicious      Special = "vicious"
	Inspiring    Special = "inspiring"
	Phalanx      Special = "phalanx"
	Ensnare      Special = "ensnare"
	Stealthy     Special = "stealthy"
	BigShield    Special = "big shield"
	Brutal       Special = "brutal"
	Fury         Special = "fury"
	Headstrong   Special = "headstrong"
	IronResolve  Special = "iron resolve"
	Pathfinder   Special = "pathfinder"
	Nimble       Special = "nimble"
	Fly          Special = "fly"
	Individual   Special = "individual"
	Reload       Special = "reload"
	Indirect     Special = "indirect"
	Shambling    Special = "shambling"
	Vanguard     Special = "vanguard"
	Bows         Special = "bows"
	Crossbows    Special = "crossbows"
	Thrown       Special = "thrown"
)

var (
	numberedSpecials = []Special{Crushing, Piercing, Thunderous, Regeneration, Blast}
	plainSpecials    = []Special{
		Elite, Vicious, Inspiring, Phalanx, Ensnare, Stealthy, BigShield, Brutal, Fury, Headstrong, IronResolve,
		Pathfinder, Nimble, Fly, Individual, Reload, Indirect, Shambling, Vanguard, Bows, Crossbows, Thrown,
	}
)

// Specials lists the name of every special rule.
func Specials() []Special { return slices.Concat(numberedSpecials, plainSpecials) }

// Split gives the rule's name and its number, 0 if it has none.
func (s Special) Split() (name Special, n int) {
	at := strings.LastIndexByte(string(s), ' ')
	if at < 0 {
		return s, 0
	}
	n, err := strconv.Atoi(string(s[at+1:]))
	if err != nil {
		return s, 0
	}
	return s[:at], n
}
