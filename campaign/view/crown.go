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
