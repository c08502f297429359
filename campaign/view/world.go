package view

import "slices"

// A World is the campaign as the player may know it (fog.reports).
type World struct {
	Name string `json:"name"`
	Seed uint64 `json:"seed"`
	// Turn counts finished turns. Date is that of the turn in progress.
	Turn int  `json:"turn"`
	Date Date `json:"date"`
	Over bool `json:"over"`
	// Ending says how a campaign that is over ended.
	Ending string `json:"ending,omitzero"`
	// Calendar writes its dates.
	Calendar Calendar `json:"calendar,omitzero"`
	// Words are the scenario's own. Every text that the campaign gives is in them already.
	Words Words `json:"words,omitzero"`
	// Digest is a hash of the whole state, the hidden part included.
	Digest string `json:"digest"`
	// Players are the realms that the player rules; none for an umpire or an exile.
	Players []RealmID `json:"players"`
	Exile   *Exile    `json:"exile,omitzero"`
	Fog     bool      `json:"fog"`

	Goal Goal `json:"goal"`
	// GoalText says the goal, and how near it is.
	GoalText   string     `json:"goal_text,omitzero"`
	Years      int        `json:"years,omitzero"`
	Difficulty Difficulty `json:"difficulty"`

	Habits Habits `json:"habits"`
	// Followed are the realms, besides the player's own, whose battles are put to the player.
	Followed []RealmID `json:"followed,omitzero"`
	// Pending are the battles in sight that are set up and not yet fought, the one asked about first.
	Pending []BattleID `json:"pending,omitzero"`

	// Tribans holds every Triban, in the order of their ids.
	Tribans     []Triban     `json:"tribans"`
	Realms      []Realm      `json:"realms"`
	Routes      []Route      `json:"routes"`
	Armies      []Army       `json:"armies"`
	Relations   []Relation   `json:"relations"`
	Federations []Federation `json:"federations"`
	CrownWars   []CrownWar   `json:"crown_wars,omitzero"`
}

// Triban finds a Triban by id.
func (w *World) Triban(id TribanID) (*Triban, bool) {
	if id < 1 || int(id) > len(w.Tribans) {
		return nil, false
	}
	return &w.Tribans[id-1], true
}

// Realm finds a standing realm by id.
func (w *World) Realm(id RealmID) (*Realm, bool) {
	at, ok := slices.BinarySearchFunc(w.Realms, id, func(r Realm, id RealmID) int { return int(r.ID - id) })
	if !ok {
		return nil, false
	}
	return &w.Realms[at], true
}

// A Triban is one area of the map and its people.
type Triban struct {
	ID    TribanID `json:"id"`
	Name  string   `json:"name"`
	Realm RealmID  `json:"realm"`
	// Neighbours has them all, and SeaLanes those reached only by sea.
	Neighbours []TribanID `json:"neighbours"`
	SeaLanes   []TribanID `json:"sea_lanes"`
	City       bool       `json:"city"`
	Centre     bool       `json:"centre"`
	People     string     `json:"people"`
	Terrain    string     `json:"terrain"`
	Value      int        `json:"value"`
	// Walled holds for cities and the capitals of kingdoms too.
	Walled bool `json:"walled"`

	// Seen is false when all that follows is a rough report, made after turn Reported.
	Seen     bool `json:"seen"`
	Reported int  `json:"reported,omitzero"`
	// Garrison counts the units at home.
	Garrison int `json:"garrison"`

	// The rest is known only of a Triban that is seen.
	Units  []Unit `json:"units,omitzero"`
	Unrest int    `json:"unrest,omitzero"`
	Blight int    `json:"blight,omitzero"`
	Siege  *Siege `json:"siege,omitzero"`
	// Outlook is the winter's change in unrest, for the player's own Tribans.
	Outlook []Modifier `json:"outlook,omitzero"`
	// RevoltChance is the percent chance that it rises this winter, as things stand.
	RevoltChance int `json:"revolt_chance,omitzero"`
}

// A Siege is an army before a Triban's walls.
type Siege struct {
	By RealmID `json:"by"`
	// Left is how many more turns the walls hold.
	Left int `json:"left"`
}

// A Realm is a lone Triban, a kingdom or an empire.
type Realm struct {
	ID   RealmID `json:"id"`
	Name string  `json:"name"`
	// Title is "Kingdom of Aldmere".
	Title   string   `json:"title"`
	Rank    Rank     `json:"rank"`
	Base    Base     `json:"base"`
	Capital TribanID `json:"capital"`
	// Kingdoms lists each kingdom's Tribans, the ruling one first; empty for a lone Triban.
	Kingdoms        [][]TribanID `json:"kingdoms"`
	KingdomNames    []string     `json:"kingdom_names,omitzero"`
	KingdomCapitals []TribanID   `json:"kingdom_capitals,omitzero"`
	// Size counts its Tribans, and Strength its units as far as they are known.
	Size     int `json:"size"`
	Strength int `json:"strength"`
	// TradeCards is nil unless its capital is seen. Wealth is the rough word for it.
	TradeCards *int          `json:"trade_cards,omitzero"`
	Wealth     string        `json:"wealth"`
	Federation *FederationID `json:"federation"`
	CrownWar   bool          `json:"crown_war"`
	// Characters is empty unless some of its land is seen.
	Characters []Character `json:"characters"`
	Seat       Seat        `json:"seat"`
	// Colour numbers it among Colours, so that neighbours differ. It seldom changes.
	Colour int `json:"colour"`
	// SafeUntil is the last turn of the safety that its homage bought.
	SafeUntil int `json:"safe_until,omitzero"`

	// The rest is known only of the player's own realms, and to an umpire.
	Aim         string     `json:"aim,omitzero"`
	SiegeTrains int        `json:"siege_trains,omitzero"`
	Income      []Modifier `json:"income,omitzero"`
	// Declaring lists the wars that it will declare when the turn is ended.
	Declaring []RealmID `json:"declaring,omitzero"`
}

// A Character is a ruler, a successor or a colleague.
type Character struct {
	ID     CharacterID   `json:"id"`
	Name   string        `json:"name"`
	Type   CharacterType `json:"type"`
	Points int           `json:"points"`
	Role   Role          `json:"role"`
	Grade  Grade         `json:"grade"`
	Female bool          `json:"female"`
	Age    int           `json:"age"`
	House  string        `json:"house"`
	Traits []Trait       `json:"traits"`
	// Ambition is shown for a ruler.
	Ambition Ambition `json:"ambition,omitzero"`
	// Absent says why the character can give no order, such as "held by Varn".
	Absent string `json:"absent,omitzero"`

	// The rest is known only of the player's own realms, and to an umpire.
	Order *Order `json:"order,omitzero"`
	// Handed is true when the computer gives this character's orders.
	Handed   bool     `json:"handed,omitzero"`
	Memories []string `json:"memories,omitzero"`
}

// An Order is what a character is doing, or will do when the turn is ended.
type Order struct {
	Kind   OrderKind `json:"kind"`
	Triban TribanID  `json:"triban,omitzero"`
	Realm  RealmID   `json:"realm,omitzero"`
	// Text is "marches on Varn". Why is set when the computer chose it.
	Text string `json:"text"`
	Why  string `json:"why,omitzero"`
	// Path is the way that a march will go, from where it starts.
	Path []TribanID `json:"path,omitzero"`
}

// A Route is a path of trade.
type Route struct {
	From TribanID   `json:"from"`
	To   TribanID   `json:"to"`
	Via  []TribanID `json:"via"`
	// Shut says why nothing passes, as far as is known; empty when it is open.
	Shut string `json:"shut,omitzero"`
}

// An Army is units in the field. One with no realm has come from beyond the map.
type Army struct {
	Realm  RealmID     `json:"realm,omitzero"`
	Leader CharacterID `json:"leader,omitzero"`
	Name   string      `json:"name"`
	At     TribanID    `json:"at"`
	Units  []Unit      `json:"units"`
	// Sheltering is true when it is behind the walls.
	Sheltering bool `json:"sheltering,omitzero"`
}

// A Relation is how two realms in contact stand (diplomacy.score).
type Relation struct {
	A     RealmID `json:"a"`
	B     RealmID `json:"b"`
	Score int     `json:"score"`
	// Word is "strong ally" to "war".
	Word string `json:"word"`
	War  bool   `json:"war"`
	// Since is the turn in which the war began; TruceUntil the last turn of a peace.
	Since      int  `json:"since,omitzero"`
	TruceUntil int  `json:"truce_until,omitzero"`
	Married    bool `json:"married,omitzero"`
}

// A Federation is realms sworn to defend each other.
type Federation struct {
	ID      FederationID `json:"id"`
	Name    string       `json:"name"`
	Leader  RealmID      `json:"leader"`
	Members []RealmID    `json:"members"`
	Since   int          `json:"since"`
}

// An Exile is the heir of the player's fallen realm (time.end).
type Exile struct {
	Heir Character `json:"heir"`
	// Realm is the name of what was lost, and Homeland its Tribans.
	Realm    string     `json:"realm"`
	Homeland []TribanID `json:"homeland"`
}

// Today gives the date of the turn in progress, in the world's calendar.
func (w *World) Today() string { return w.Calendar.Date(w.Turn + 1) }
