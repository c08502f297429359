package view

import (
	"slices"

	"triban/data"
)

// Resolver names a way of fighting a battle.
type Resolver string

// The resolvers.
const (
	FieldResolver Resolver = "field"
	LoreResolver  Resolver = "lore"
	RaidResolver  Resolver = "raid"
	TableResolver Resolver = "table"
)

// Objective is what a battle is fought for (field.victory).
type Objective string

// The objectives. The attacker is the one who must do the thing.
const (
	Pitched      Objective = "pitched"
	Ford         Objective = "ford" // the defender holds a ford
	Pass         Objective = "pass" // the defender holds a pass
	Breakthrough Objective = "breakthrough"
	Ambush       Objective = "ambush"  // the defender ambushes the attacker's column
	Relief       Objective = "relief"  // the attacker relieves a siege
	Storm        Objective = "storm"   // the attacker storms a wall
	Plunder      Objective = "plunder" // a raid: the attacker is after the barns
)

// A Setup is all that a resolver is told. Side 0 attacks.
type Setup struct {
	ID       BattleID `json:"id,omitzero"`
	Resolver Resolver `json:"resolver"`
	// Seed gives the battle its dice, and GroundSeed its ground and weather.
	Seed       uint64 `json:"seed"`
	GroundSeed uint64 `json:"ground_seed"`
	// Place is where it is fought, and Terrain that Triban's terrain.
	Place     string    `json:"place,omitzero"`
	Terrain   string    `json:"terrain,omitzero"`
	Season    Season    `json:"season,omitzero"`
	Objective Objective `json:"objective"`
	Sides     []Side    `json:"sides"`
	// Decks, if set, are a scenario's own cards for a lore battle.
	Decks *data.LoreDecks `json:"decks,omitzero"`
	// Raid is nil but in a raid.
	Raid *RaidSetup `json:"raid,omitzero"`
}

// Muster lists the units in the order of their pieces: each side's units, then its hero.
func (s Setup) Muster() []Unit {
	var units []Unit
	for _, side := range s.Sides {
		units = append(units, side.Units...)
		if side.Commander != nil {
			units = append(units, side.Commander.Hero)
		}
	}
	return units
}

// A Side is one army of a battle.
type Side struct {
	Name   string  `json:"name"`
	Realm  RealmID `json:"realm,omitzero"`
	People string  `json:"people,omitzero"`
	// Commander is nil when no character leads.
	Commander *Commander `json:"commander,omitzero"`
	Units     []Unit     `json:"units"`
	// In a lore battle a side is a Faction's, and has Nobles in place of a Commander.
	Faction FactionID `json:"faction,omitzero"`
	Nobles  []Noble   `json:"nobles,omitzero"`
	// Purse is the gold that a side brings to a raid, from which it hires its first warriors.
	Purse int `json:"purse,omitzero"`
}

// A Commander is the character who leads a side, and is on the table as a hero.
type Commander struct {
	ID     CharacterID   `json:"id"`
	Name   string        `json:"name"`
	Type   CharacterType `json:"type"`
	Points int           `json:"points"`
	Traits []Trait       `json:"traits,omitzero"`
	Hero   Unit          `json:"hero"`
}

// A Unit is a named body of troops. Its profile already counts its veterancy.
type Unit struct {
	ID      UnitID       `json:"id"`
	Name    string       `json:"name"`
	Profile data.Profile `json:"profile"`
	Service Service      `json:"service,omitzero"`
	Veteran bool         `json:"veteran,omitzero"`
	Honours []string     `json:"honours,omitzero"`
	// Lord is the noble who brought it to a lore battle.
	Lord CharacterID `json:"lord,omitzero"`
}

// Service is why a unit fights. A realm's own units have none.
type Service string

// The kinds of service.
const (
	Militia   Service = "militia"
	Mercenary Service = "mercenary"
	Allied    Service = "ally"
)

// Points is the worth of a side, its commander included.
func (s Side) Points() int {
	total := s.Purse
	if s.Commander != nil {
		total += s.Commander.Hero.Profile.Points
	}
	for i := range s.Units {
		total += s.Units[i].Profile.Points
	}
	return total
}

// Winner is the outcome of battle.result.
type Winner string

// The outcomes of a battle.
const (
	AttackerWon Winner = "attacker"
	DefenderWon Winner = "defender"
	Drawn       Winner = "draw"
)

var winners = []Winner{AttackerWon, DefenderWon, ThirdWon, FourthWon}

// WinnerOf is the outcome in which a side, from 0, has won. For -1 it is a draw.
func WinnerOf(side int) Winner {
	if side < 0 || side >= len(winners) {
		return Drawn
	}
	return winners[side]
}

// Side is the inverse of WinnerOf.
func (w Winner) Side() int { return slices.Index(winners, w) }

// UnitState is how a unit ended a battle.
type UnitState string

// The states of a unit. Only a routed one throws to come back.
const (
	Fresh     UnitState = "fresh"
	Battered  UnitState = "battered"
	Routed    UnitState = "routed"
	Destroyed UnitState = "destroyed"
)

// Fate is how a character ended a battle.
type Fate string

// The fates.
const (
	Unhurt   Fate = "unhurt"
	Wounded  Fate = "wounded"
	Captured Fate = "captured"
	Killed   Fate = "killed"
)

// A Result is all that the campaign learns of a battle. A result form holds the
// same, so where a battle was fought cannot change what follows from it.
type Result struct {
	Winner Winner `json:"winner"`
	// Units lists every unit of the set-up but the heroes, in its order.
	Units      []UnitResult      `json:"units"`
	Characters []CharacterResult `json:"characters,omitzero"`
	// Raid is nil but after a raid.
	Raid *RaidResult `json:"raid,omitzero"`
	// Report is the player's own account.
	Report string `json:"report,omitzero"`
}

// A UnitResult is one unit's line of a result.
type UnitResult struct {
	ID    UnitID    `json:"id"`
	State UnitState `json:"state"`
}

// A CharacterResult is one commander's line of a result.
type CharacterResult struct {
	ID   CharacterID `json:"id"`
	Fate Fate        `json:"state"`
}

// A BattleRecord is a finished battle, as history keeps it.
type BattleRecord struct {
	Turn   int      `json:"turn"`
	Triban TribanID `json:"triban,omitzero"`
	// Event is its battle.result.
	Event  EventID `json:"event,omitzero"`
	Setup  Setup   `json:"setup"`
	Result Result  `json:"result"`
	// Replay is empty for a battle fought on a real table.
	Replay Replay `json:"replay,omitzero"`
}

// General names a computer general.
type General string

// The generals.
const (
	RandomGeneral General = "random"
	SimpleGeneral General = "simple"
	BestGeneral   General = "best"
)
