package data

// A Site is one area of a map, as a scenario opens on it.
type Site struct {
	Name string
	// Realm, if set, is the realm that the map starts it in.
	Realm  string
	Value  int
	Centre bool
}

// An Opening is the world on its first day. It counts Tribans and realms from 1, as their ids do, and 0 is none.
type Opening struct {
	// Realms hold every Triban between them.
	Realms                 []OpeningRealm
	Cities, Centres, Walls []int
	Relations              []OpeningRelation
	Federations            []OpeningFederation
	// Players are the realms that the player is meant to rule. In a crown war Factions names them instead.
	Players  []int
	Factions []string
	Umpire   bool
	// Victories has those of single realms, and last any that is for the rest. Years is the campaign's length.
	Victories []Victory
	Years     int
	Dated     []DatedEvent
}

// An OpeningRealm is a lone Triban, a kingdom or an empire. What is left empty is as the rules have it.
type OpeningRealm struct {
	// Lands are its kingdoms, the ruling one first.
	Lands         []OpeningLand
	Imperial      int
	Cards, Colour *int
	Base          string
	Characters    []Founder
}

// An OpeningLand is one kingdom, or a lone Triban.
type OpeningLand struct {
	Name    string
	Capital int
	Tribans []int
}

// An OpeningRelation is how two realms stand. With no Score it is thrown for.
type OpeningRelation struct {
	Between    [2]int
	Score      *int
	Married    bool
	PeaceYears int
}

// An OpeningFederation is led by its first member.
type OpeningFederation struct {
	Name    string
	Members []int
}

// A Founder is a character with whom a realm starts. What is left empty is diced for.
type Founder struct {
	Name     string   `toml:"name"`
	House    string   `toml:"house"`
	Role     string   `toml:"role" oneof:"ruler,successor,colleague"`
	Type     string   `toml:"type" oneof:"warrior,administrator,politician"`
	Points   int      `toml:"points" range:"1,48"`
	Age      int      `toml:"age" range:"1,100"`
	Female   *bool    `toml:"female"`
	Traits   []string `toml:"traits" oneof:"bold,cautious,greedy,generous,faithful,scheming,vengeful,forgiving,pious,cruel"`
	Ambition string   `toml:"ambition" oneof:"conquest,wealth,building,friendship,plunder"`
}

// A Victory is what a realm must do to win: all that is set, or with Any one part.
type Victory struct {
	// Realm is 0 if it is for any realm.
	Realm   int    `json:"realm,omitzero"`
	Goal    string `json:"goal,omitzero"`
	Hold    []int  `json:"hold,omitzero"`
	Outlive []int  `json:"outlive,omitzero"`
	Tribans int    `json:"tribans,omitzero"`
	Cards   int    `json:"cards,omitzero"`
	// Survive is in years.
	Survive int  `json:"survive,omitzero"`
	Any     bool `json:"any,omitzero"`
	// Text, if set, says it in the scenario's own words.
	Text string `json:"text,omitzero"`
}

// A DatedEvent is news that is set for a turn.
type DatedEvent struct {
	Key        string `json:"key"`
	Turn       int    `json:"turn"`
	Realm      int    `json:"realm,omitzero"`
	Triban     int    `json:"triban,omitzero"`
	Other      int    `json:"other,omitzero"`
	Everywhere bool   `json:"everywhere,omitzero"`
}
