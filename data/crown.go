package data

// A Crown is what a crown war is fought with: a deck, the places on its board, and two houses of heirs.
type Crown struct {
	// Realm is the name of what is fought for, and Capital the area that it is ruled from.
	Realm   string       `toml:"realm" json:"realm"`
	Capital string       `toml:"capital" json:"capital"`
	Places  []CrownPlace `toml:"place" json:"places"`
	Cards   []CrownCard  `toml:"card" json:"cards"`
	Heirs   []CrownHeir  `toml:"heir" json:"heirs"`
}

// PlaceKind is how strongly a place is held (crown.siege).
type PlaceKind string

// The kinds of place.
const (
	Castle      PlaceKind = "castle"
	RoyalCastle PlaceKind = "royal-castle"
	Town        PlaceKind = "town"
	City        PlaceKind = "city"
)

// A CrownPlace is a town or a castle.
type CrownPlace struct {
	Name      string    `toml:"name" json:"name"`
	Area      string    `toml:"area" json:"area,omitzero"`
	Kind      PlaceKind `toml:"kind" json:"kind" oneof:"castle,royal-castle,town,city"`
	Cathedral bool      `toml:"cathedral" json:"cathedral,omitzero"`
}

// CardKind is what a crown card is (crown.deck).
type CardKind string

// The kinds of crown card. A town card may be for a castle.
const (
	NobleCard     CardKind = "noble"
	TitleCard     CardKind = "title"
	OfficeCard    CardKind = "office"
	ClergyCard    CardKind = "clergy"
	TownCard      CardKind = "town"
	MercenaryCard CardKind = "mercenary"
	ShipCard      CardKind = "ship"
)

// CardMark singles out the cards that a rule names.
type CardMark string

// The marks.
const (
	// Titled is a noble who needs no title, and Magnate one who also brings Percy's extra units.
	Titled  CardMark = "titled"
	Magnate CardMark = "magnate"
	// Marshal and Chancellor are offices, and Archbishop is of the clergy.
	Marshal    CardMark = "marshal"
	Chancellor CardMark = "chancellor"
	Archbishop CardMark = "archbishop"
	// WizardsGift is Bristol's, and WarriorsGift Carisbrooke's (council.bristol, council.carisbrooke).
	WizardsGift  CardMark = "wizard"
	WarriorsGift CardMark = "warrior"
	// Crossbowmen and Archers are mercenaries. Those with no mark are foot.
	Crossbowmen CardMark = "crossbows"
	Archers     CardMark = "archers"
)

// A CrownCard is one card of the crown deck.
type CrownCard struct {
	Name   string   `toml:"name" json:"name"`
	Kind   CardKind `toml:"kind" json:"kind" oneof:"noble,title,office,clergy,town,mercenary,ship"`
	Mark   CardMark `toml:"mark" json:"mark,omitzero"`
	Troops int      `toml:"troops" json:"troops,omitzero" range:"0,10000"`
	// Lords and Commons are its votes. A town votes by who holds the place, not the card.
	Lords   int `toml:"lords" json:"lords,omitzero" range:"0,10000"`
	Commons int `toml:"commons" json:"commons,omitzero" range:"0,10000"`
	// Place comes with the card: a noble's seat, a town, or an officer's castle.
	Place string `toml:"place" json:"place,omitzero"`
	// An office has Bonus more troops in the areas of its Ground.
	Ground []string `toml:"ground" json:"ground,omitzero"`
	Bonus  int      `toml:"bonus" json:"bonus,omitzero" range:"0,10000"`
	// Copies is how many the deck holds; 0 means one.
	Copies int `toml:"copies" json:"copies,omitzero" range:"0,20"`
}

// A CrownHeir is a claimant. Those of a house are listed senior first.
type CrownHeir struct {
	Name    string `toml:"name" json:"name"`
	House   string `toml:"house" json:"house"`
	Place   string `toml:"place" json:"place"`
	Female  bool   `toml:"female" json:"female,omitzero"`
	Crowned bool   `toml:"crowned" json:"crowned,omitzero"`
}

// CrownRules are the numbers of a crown war.
type CrownRules struct {
	LeastRealm int `toml:"least_realm" json:"least_realm" range:"2,1000" doc:"Fewest Tribans in a realm whose succession can be disputed"`
	Dispute    int `toml:"dispute" json:"dispute" range:"0,6" doc:"It is disputed on this score or less; 1 more in an empire, or with a successor from the conquered"`
	Factions   int `toml:"factions" json:"factions" range:"2,7" doc:"Factions in a scenario that is a crown war"`
	Turns      int `toml:"turns" json:"turns" range:"1,15" doc:"Turns after which the votes are counted"`
	Dealt      int `toml:"dealt" json:"dealt" range:"10,100" doc:"Percentage of the crown deck that is dealt at the start"`
	Events     int `toml:"events" json:"events" range:"0,6" doc:"Events drawn each turn"`
	Move       int `toml:"move" json:"move" range:"1,6" doc:"Areas that a noble moves; 1 more through friendly ones"`
	FreeMove   int `toml:"free_move" json:"free_move" range:"1,6" doc:"Areas that a free move adds"`
	Castle     int `toml:"castle" json:"castle" range:"10,1000" doc:"Garrison of a castle"`
	Town       int `toml:"town" json:"town" range:"10,1000" doc:"Garrison of a town or a royal castle"`
	City       int `toml:"city" json:"city" range:"10,1000" doc:"Garrison of a city"`
	BadWeather int `toml:"bad_weather" json:"bad_weather" range:"0,5" doc:"A siege fails on this score or less"`
	Overwhelm  int `toml:"overwhelm" json:"overwhelm" range:"2,20" doc:"Odds to 1 in troops that win without a battle"`
	Pursuit    int `toml:"pursuit" json:"pursuit" range:"0,6" doc:"A noble who flees a lost battle is caught on this score or less"`
	BothHouses int `toml:"both_houses" json:"both_houses" range:"1,15" doc:"Turns that a faction may hold heirs of both houses"`
	Blight     int `toml:"blight" json:"blight" range:"0,5" doc:"Blight that a siege or a battle of a crown war leaves"`
	HeirVotes  int `toml:"heir_votes" json:"heir_votes" range:"0,100" doc:"Votes of a senior heir in each House"`
	KingVotes  int `toml:"king_votes" json:"king_votes" range:"0,100" doc:"Votes of a sole king or the Chancellor in the Commons"`
	CityVotes  int `toml:"city_votes" json:"city_votes" range:"0,50" doc:"Votes of a city"`
	TownVotes  int `toml:"town_votes" json:"town_votes" range:"0,50" doc:"Votes of a town"`
}
