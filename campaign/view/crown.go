package view

import "triban/data"

// A Noble is a faction's man in a crown war.
type Noble struct {
	ID      CharacterID `json:"id"`
	Name    string      `json:"name"`
	Faction FactionID   `json:"faction,omitzero"`
	// Leader is true for a faction's own leader, the player-noble.
	Leader bool `json:"leader,omitzero"`
	// Card is his own, and Cards are those attached to him.
	Card  data.CrownCard   `json:"card"`
	Cards []data.CrownCard `json:"cards,omitzero"`
	// Troops counts them all, on the ground where he stands.
	Troops int    `json:"troops"`
	Heirs  []Heir `json:"heirs,omitzero"`

	// At is his area, and Inside the place that he shelters in. Neither matters in a battle.
	At     TribanID `json:"at,omitzero"`
	Inside string   `json:"inside,omitzero"`
	// Order is known only of the player's factions, and to an umpire.
	Order *Order `json:"order,omitzero"`
}

// An Heir is a claimant to the crown.
type Heir struct {
	ID      CharacterID `json:"id"`
	Name    string      `json:"name"`
	House   string      `json:"house"`
	Crowned bool        `json:"crowned,omitzero"`
	// Senior is true for the first living heir of a house.
	Senior bool `json:"senior,omitzero"`
	Dead   bool `json:"dead,omitzero"`

	// A living heir is in an area, With a noble of a Faction or waiting in a Place.
	At      TribanID    `json:"at,omitzero"`
	With    CharacterID `json:"with,omitzero"`
	Faction FactionID   `json:"faction,omitzero"`
	Place   string      `json:"place,omitzero"`
}

// A CrownWar is a war of succession in one realm. Only its orders, writs and free moves are secret.
type CrownWar struct {
	Realm RealmID `json:"realm"`
	// Began is its first turn, and TurnsLeft how many remain before the votes are counted.
	Began     int       `json:"began"`
	TurnsLeft int       `json:"turns_left"`
	Factions  []Faction `json:"factions"`
	// Heirs are the two lines of succession, each senior first, the dead included.
	Heirs    []Heir           `json:"heirs"`
	Places   []Place          `json:"places"`
	Chancery []data.CrownCard `json:"chancery,omitzero"`
	// Deck counts the cards still to be drawn.
	Deck int `json:"deck"`
	// Alliance is how many factions may be allied together; 1 means none.
	Alliance int `json:"alliance"`
	// Storm is true while ships are held in port.
	Storm bool `json:"storm,omitzero"`
	// Convener is the faction that may call a parliament, if any.
	Convener FactionID `json:"convener,omitzero"`
}

// A Faction is one party to a crown war.
type Faction struct {
	ID   FactionID `json:"id"`
	Name string    `json:"name"`
	// Colour numbers it among Colours.
	Colour int     `json:"colour"`
	Seat   Seat    `json:"seat"`
	Nobles []Noble `json:"nobles"`
	Troops int     `json:"troops"`
	// Lords and Commons are its votes as they stand, by source.
	Lords   []Modifier  `json:"lords"`
	Commons []Modifier  `json:"commons"`
	Votes   int         `json:"votes"`
	Allies  []FactionID `json:"allies,omitzero"`

	// Counsel is known only of the player's factions, and to an umpire.
	Counsel *FactionCounsel `json:"counsel,omitzero"`
}

// FactionCounsel is what a faction keeps secret.
type FactionCounsel struct {
	Writs     int `json:"writs"`
	FreeMoves int `json:"free_moves"`
	// Drafts say in words what it will do this turn, besides its nobles' orders.
	Drafts []string `json:"drafts,omitzero"`
}

// A Place is a town or a castle on a crown war's board.
type Place struct {
	Name      string         `json:"name"`
	At        TribanID       `json:"at"`
	Kind      data.PlaceKind `json:"kind"`
	Cathedral bool           `json:"cathedral,omitzero"`
	// Needs is the troops that a besieger must bring: the garrison and all inside.
	Needs  int       `json:"needs"`
	Holder FactionID `json:"holder,omitzero"`
}

// AskCrown is the prompt for a faction's orders. Its options are EndTurn, PlayOn,
// TakeAdvice, TakePlan, RollPlan, each noble's orders as "c12.move", and those below.
const AskCrown PromptKind = "crown"

// A noble's orders. Each takes target, and an optional with=stack|alone (by default all
// the faction's nobles in his area go too). Move, Pursue and Besiege take an optional haste=yes.
const (
	MoveNoble    OrderKind = "move"
	PursueNoble  OrderKind = "pursue"
	BesiegePlace OrderKind = "besiege"
	ShelterNoble OrderKind = "shelter"
)

// A faction's options.
const (
	// GiveCard takes card and noble, and moves a card that has just come, or one that passes freely within an area.
	GiveCard = "give"
	// Escort takes heir and noble, and hands an heir to another noble in the area.
	Escort = "escort"
	// Execute takes heir, CallParliament takes summon=NOBLE, and Ally takes faction. These and Part are drafts.
	Execute        = "execute"
	CallParliament = "parliament"
	Ally           = "ally"
	Part           = "part"
	// Undraft withdraws all such drafts.
	Undraft = "undraft"
)
