package view

// A Frame is who held what after a turn. It has only what everyone knows.
type Frame struct {
	// Turn counts finished turns, so 0 is the campaign's start.
	Turn int `json:"turn"`
	// Realms are in the order of their ids.
	Realms  []Holding  `json:"realms"`
	Cities  []TribanID `json:"cities,omitzero"`
	Centres []TribanID `json:"centres,omitzero"`
	// Wars are pairs of realms, the lower id first.
	Wars [][2]RealmID `json:"wars,omitzero"`
	// Factions are given while a crown war divides the only realm on the map.
	Factions []Following `json:"factions,omitzero"`
}

// A Holding is a realm in a frame.
type Holding struct {
	ID   RealmID `json:"id"`
	Name string  `json:"name"`
	Rank Rank    `json:"rank"`
	// Colour numbers it among Colours.
	Colour     int          `json:"colour"`
	Capital    TribanID     `json:"capital"`
	Tribans    []TribanID   `json:"tribans"`
	Federation FederationID `json:"federation,omitzero"`
	CrownWar   bool         `json:"crown_war,omitzero"`
}

// A Following is a faction in a frame.
type Following struct {
	ID     FactionID `json:"id"`
	Name   string    `json:"name"`
	Colour int       `json:"colour"`
	// Tribans are the areas whose strongest held place is the faction's, and Camps those where it has nobles.
	Tribans []TribanID `json:"tribans,omitzero"`
	Camps   []TribanID `json:"camps,omitzero"`
	Troops  int        `json:"troops"`
}

// Colours is how many colours the realms share.
const Colours = 12

// Hue gives one of the Colours as 0xRRGGBB, so that a realm looks the same on screen and in a picture.
func Hue(colour int) uint32 {
	return [Colours]uint32{
		0xd0705f, 0x6f9fd8, 0xe0bb58, 0x7fb069, 0xab87cc, 0xe3955a,
		0x5dbbb0, 0xdb8fb0, 0xb5bf62, 0x8c90dc, 0xb99672, 0x9cc9d6,
	}[uint(colour)%Colours]
}
