package data

import "slices"

// MostRaidRounds is the longest that any raid lasts.
const MostRaidRounds = 500

// RaidOption is one of the five additions to the base game of a raid.
type RaidOption string

// The options.
const (
	MinesOption     RaidOption = "mines"
	BeastOption     RaidOption = "beast"
	RareCardsOption RaidOption = "rare-cards"
	CatapultOption  RaidOption = "catapult"
	ChariotsOption  RaidOption = "chariots"
)

// RaidOptions lists all five.
func RaidOptions() []RaidOption {
	return []RaidOption{MinesOption, BeastOption, RareCardsOption, CatapultOption, ChariotsOption}
}

// A Warrior is a kind of figure in a raid: a warrior, a captain or a chariot.
type Warrior struct {
	Name   string `json:"name"`
	Points int    `json:"points,omitzero"`
	// Range is 0 if it cannot shoot. A chariot's is that of its left, right and rear.
	Range int `json:"range,omitzero"`
	// Dials has one dial, or a chariot's four: front, left, right and rear.
	Dials []Dial `json:"dials"`
	// Fantastic marks one that a historical setting leaves out.
	Fantastic bool `json:"fantastic,omitzero"`
}

// A RaidFaction is the warriors of one people.
type RaidFaction struct {
	People   string    `json:"people"`
	Name     string    `json:"name"`
	Captain  Warrior   `json:"captain"`
	Warriors []Warrior `json:"warriors"`
	// Brings has the options that the people put into a campaign's raid.
	Brings []RaidOption `json:"brings,omitzero"`
}

// Suit is a suit of the Conquest deck. A rare card has none.
type Suit string

// The suits. Gold and chance are obeyed when drawn; the others are held until they are played.
const (
	GoldSuit   Suit = "gold"
	HiringSuit Suit = "hiring"
	TrickSuit  Suit = "trick"
	ChanceSuit Suit = "chance"
)

// RaidEffect is what a card does, by its Amount.
type RaidEffect string

// The effects.
const (
	GainGold    RaidEffect = "gold"
	LoseGold    RaidEffect = "lose-gold"
	TaxGold     RaidEffect = "tax"
	StealGold   RaidEffect = "steal"
	CheapHire   RaidEffect = "discount"
	CheapWalls  RaidEffect = "build"
	FreeWarrior RaidEffect = "recruit"
	MoreAttack  RaidEffect = "attack"
	MoreDamage  RaidEffect = "damage"
	MoreDefence RaidEffect = "defence"
	MoreSpeed   RaidEffect = "speed"
	MoreActions RaidEffect = "actions"
	RestFigures RaidEffect = "rest"
	HealWarrior RaidEffect = "heal"
	HarmEnemy   RaidEffect = "harm"
	HarmOwn     RaidEffect = "mishap"
	PlacePiece  RaidEffect = "place"
	// These two are the effects of the cards that the options add, and no file may give them.
	WildBeast RaidEffect = "wild"
	DrawRare  RaidEffect = "rare"
)

// RarePiece is something that a card puts on the ground.
type RarePiece string

// The rare pieces.
const (
	Quicksand     RarePiece = "quicksand"
	MistBank      RarePiece = "mist"
	Vortex        RarePiece = "vortex"
	SlaveMarket   RarePiece = "slave-market"
	FruitBasket   RarePiece = "fruit-basket"
	TreasureChest RarePiece = "treasure-chest"
)

// A RaidCard is a card of either deck.
type RaidCard struct {
	Name   string     `toml:"name" json:"name"`
	Suit   Suit       `toml:"suit" json:"suit,omitzero" oneof:"gold,hiring,trick,chance"`
	Copies int        `toml:"copies" json:"copies" range:"1,50"`
	Effect RaidEffect `toml:"effect" json:"effect" oneof:"gold,lose-gold,tax,steal,discount,build,recruit,attack,damage,defence,speed,actions,rest,heal,harm,mishap,place"`
	// Amount is the strength of the effect or, for a Piece, the squares that it spreads from its centre.
	Amount  int       `toml:"amount" json:"amount,omitzero" range:"0,50"`
	Piece   RarePiece `toml:"piece" json:"piece,omitzero" oneof:"quicksand,mist,vortex,slave-market,fruit-basket,treasure-chest"`
	Flavour string    `toml:"flavour" json:"flavour,omitzero"`
	// Fantastic marks one that a historical setting leaves out.
	Fantastic bool `toml:"fantastic" json:"fantastic,omitzero"`
}

// A RaidBox is the factions, the chariots and the two decks of a raid.
type RaidBox struct {
	Factions []RaidFaction `json:"factions"`
	Chariots []Warrior     `json:"chariots,omitzero"`
	Conquest []RaidCard    `json:"conquest"`
	Rare     []RaidCard    `json:"rare,omitzero"`
}

// Faction finds a people's faction.
func (b *RaidBox) Faction(people string) (RaidFaction, bool) {
	at := slices.IndexFunc(b.Factions, func(f RaidFaction) bool { return f.People == people })
	if at < 0 {
		return RaidFaction{}, false
	}
	return b.Factions[at], true
}

// Historical gives the box without its fantastic warriors and cards.
func (b *RaidBox) Historical() *RaidBox {
	warriors := func(all []Warrior) []Warrior {
		return slices.DeleteFunc(slices.Clone(all), func(w Warrior) bool { return w.Fantastic })
	}
	cards := func(all []RaidCard) []RaidCard {
		return slices.DeleteFunc(slices.Clone(all), func(c RaidCard) bool { return c.Fantastic })
	}
	box := &RaidBox{slices.Clone(b.Factions), warriors(b.Chariots), cards(b.Conquest), cards(b.Rare)}
	for i := range box.Factions {
		box.Factions[i].Warriors = warriors(box.Factions[i].Warriors)
	}
	return box
}
