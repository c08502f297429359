package data

import (
	_ "embed"
	"slices"
	"strings"
)

// LoreRules are the numbers of a lore battle: the house rules under "lore.".
type LoreRules struct {
	Turns       int  `toml:"turns" json:"turns" range:"1,100" doc:"Turns each before night falls on a lore battle"`
	FlagPercent int  `toml:"flag_percent" json:"flag_percent" range:"10,100" doc:"Flags that win, as a percentage of the enemy's units"`
	LeastUnits  int  `toml:"least_units" json:"least_units" range:"0,20" doc:"A side with fewer units is made up to this with levies"`
	Creatures   bool `toml:"creatures" json:"creatures" doc:"Whether each side of a lore battle fields a creature"`
	NoMagic     bool `toml:"no_magic" json:"no_magic" doc:"Whether wizards and miracles are left out of lore battles, as they always are in a historical setting"`

	Hand        int `toml:"hand" json:"hand" range:"1,6" doc:"Command cards that an untitled commander holds"`
	TitledHand  int `toml:"titled_hand" json:"titled_hand" range:"0,3" doc:"More command cards for a titled commander"`
	HeirHand    int `toml:"heir_hand" json:"heir_hand" range:"0,3" doc:"More command cards for a side with an heir"`
	CrownedHand int `toml:"crowned_hand" json:"crowned_hand" range:"0,3" doc:"More command cards, instead, for a side with a crowned heir"`

	FootFigures  int `toml:"foot_figures" json:"foot_figures" range:"1,6" doc:"Figures in a unit of foot"`
	HorseFigures int `toml:"horse_figures" json:"horse_figures" range:"1,6" doc:"Figures in a unit of horse"`
	GreenDice    int `toml:"green_dice" json:"green_dice" range:"1,6" doc:"Dice that a green unit rolls"`
	BlueDice     int `toml:"blue_dice" json:"blue_dice" range:"1,6" doc:"Dice that a blue unit rolls"`
	RedDice      int `toml:"red_dice" json:"red_dice" range:"1,6" doc:"Dice that a red unit rolls"`
	GreenFoot    int `toml:"green_foot" json:"green_foot" range:"1,4" doc:"Hexes that green foot move"`
	BlueFoot     int `toml:"blue_foot" json:"blue_foot" range:"1,4" doc:"Hexes that blue foot move"`
	BlueMarch    int `toml:"blue_march" json:"blue_march" range:"0,3" doc:"More hexes for blue foot that give up battling"`
	RedFoot      int `toml:"red_foot" json:"red_foot" range:"1,4" doc:"Hexes that red foot move"`
	GreenHorse   int `toml:"green_horse" json:"green_horse" range:"1,6" doc:"Hexes that green horse move"`
	BlueHorse    int `toml:"blue_horse" json:"blue_horse" range:"1,6" doc:"Hexes that blue horse move"`
	RedHorse     int `toml:"red_horse" json:"red_horse" range:"1,6" doc:"Hexes that red horse move"`

	BowRange      int `toml:"bow_range" json:"bow_range" range:"2,8" doc:"Hexes that bows reach"`
	CrossbowRange int `toml:"crossbow_range" json:"crossbow_range" range:"2,8" doc:"Hexes that crossbows reach"`
	MovedPenalty  int `toml:"moved_penalty" json:"moved_penalty" range:"0,3" doc:"Dice taken off a shot after moving"`
	HorseSwords   int `toml:"horse_swords" json:"horse_swords" range:"0,3" doc:"Swords from foot that horse ignore"`
	Support       int `toml:"support" json:"support" range:"1,6" doc:"Adjacent friends that make a unit Bold"`
	BoldFlags     int `toml:"bold_flags" json:"bold_flags" range:"0,3" doc:"Flags that a Bold unit may ignore"`
	CoverDice     int `toml:"cover_dice" json:"cover_dice" range:"1,6" doc:"Most dice into or out of a wood or a ford"`
	DownhillDice  int `toml:"downhill_dice" json:"downhill_dice" range:"1,6" doc:"Most dice from a hill"`
	UphillDice    int `toml:"uphill_dice" json:"uphill_dice" range:"1,6" doc:"Most dice against a hill from below"`

	Income         int `toml:"income" json:"income" range:"1,6" doc:"Lore that a side may take each turn; 1 less with a card"`
	OutOfCharacter int `toml:"out_of_character" json:"out_of_character" range:"0,10" doc:"More lore for a card whose class is not on the council"`
	Towns          int `toml:"towns" json:"towns" range:"1,6" doc:"Towns with which a noble brings a member to the council"`
	NobleMove      int `toml:"noble_move" json:"noble_move" range:"1,6" doc:"Hexes that a noble rides alone, or falls back"`
	RiskDice       int `toml:"risk_dice" json:"risk_dice" range:"1,4" doc:"Dice, all showing lore, that kill a noble or heir whose unit loses figures"`
}

// LoreColour is how heavy troops are. It is also the face of a die that hits them.
type LoreColour string

// The colours, lightest first.
const (
	Green LoreColour = "green"
	Blue  LoreColour = "blue"
	Red   LoreColour = "red"
)

// LoreArm is how troops fight.
type LoreArm string

// The arms. Bows and crossbows are foot too.
const (
	FootArm     LoreArm = "foot"
	BowArm      LoreArm = "bows"
	CrossbowArm LoreArm = "crossbows"
	HorseArm    LoreArm = "horse"
	CreatureArm LoreArm = "creature"
)

// A LoreTroop is a kind of unit in a lore battle. A unit's profile has its Name.
type LoreTroop struct {
	Name   string     `toml:"name" json:"name"`
	Role   TroopRole  `toml:"role" json:"role"`
	Colour LoreColour `toml:"colour" json:"colour"`
	Arm    LoreArm    `toml:"arm" json:"arm"`
	Points int        `toml:"points" json:"points"`
	// Move and Dice are a creature's. Those of other troops are house rules.
	Move int `toml:"move" json:"move,omitzero"`
	Dice int `toml:"dice" json:"dice,omitzero"`
}

// LoreClass is a seat on the War Council, and a suit of lore cards.
type LoreClass string

// The classes.
const (
	ClericClass  LoreClass = "cleric"
	RogueClass   LoreClass = "rogue"
	WarriorClass LoreClass = "warrior"
	WizardClass  LoreClass = "wizard"
)

// LoreSection is a third of the board, as a side sees it from its own edge.
type LoreSection string

// The sections.
const (
	LeftSection   LoreSection = "left"
	CentreSection LoreSection = "centre"
	RightSection  LoreSection = "right"
)

// LoreTroops picks out units: by a colour, as "foot", "horse" or "missiles", or when empty all of them.
type LoreTroops string

// A CommandCard orders units (lore.board).
type CommandCard struct {
	Name   string `toml:"name" json:"name,omitzero"`
	Copies int    `toml:"copies" json:"copies,omitzero" range:"1,40"`
	// It orders so many Units in each of its Sections, or if it has none anywhere.
	// Units of 0 is as many as the commander holds cards.
	Sections []LoreSection `toml:"sections" json:"sections,omitzero" oneof:"left,centre,right"`
	Units    int           `toml:"units" json:"units,omitzero" range:"0,12"`
	Troops   LoreTroops    `toml:"troops" json:"troops,omitzero" oneof:"green,blue,red,foot,horse,missiles"`
	// Dice are added to every attack of those that it orders.
	Dice int `toml:"dice" json:"dice,omitzero" range:"0,2"`
}

// LoreEffect is what a lore card does, with its power.
type LoreEffect string

// The effects. Those from FuryEffect on last until the side's next turn.
const (
	SmiteEffect   LoreEffect = "smite"   // so many dice at an enemy, hitting on its colour
	ScareEffect   LoreEffect = "scare"   // an enemy takes so many flags, Bold or not
	HealEffect    LoreEffect = "heal"    // a unit regains so many figures
	DrainEffect   LoreEffect = "drain"   // so much lore is taken from the enemy
	FuryEffect    LoreEffect = "fury"    // so many more dice in each attack
	HasteEffect   LoreEffect = "haste"   // so many more hexes in each move
	CommandEffect LoreEffect = "command" // so many more orders, anywhere
	WardEffect    LoreEffect = "ward"    // so many dice off each enemy attack
	CourageEffect LoreEffect = "courage" // units are Bold, and ignore so many flags
	HamperEffect  LoreEffect = "hamper"  // so many hexes off each enemy move
)

// A LoreCard is one card of the lore deck (lore.cards).
type LoreCard struct {
	Name   string     `toml:"name" json:"name,omitzero"`
	Class  LoreClass  `toml:"class" json:"class,omitzero" oneof:"cleric,rogue,warrior,wizard"`
	Cost   int        `toml:"cost" json:"cost,omitzero" range:"0,20"`
	Effect LoreEffect `toml:"effect" json:"effect,omitzero" oneof:"smite,scare,heal,drain,fury,haste,command,ward,courage,hamper"`
	// Power is its strength at level 1 and at level 2.
	Power [2]int `toml:"power" json:"power,omitzero" range:"1,10"`
	// Troops are the units that it works on, friend or enemy as the effect has it.
	Troops LoreTroops `toml:"troops" json:"troops,omitzero" oneof:"green,blue,red,foot,horse,missiles"`
	// Reach is how near one of the side's units a target must be; 0 is anywhere.
	Reach int `toml:"reach" json:"reach,omitzero" range:"0,12"`
	// Flavour is a line of its story.
	Flavour string `toml:"flavour" json:"flavour,omitzero"`
	// Fantastic marks a miracle. A historical setting leaves those out, and every wizard's card.
	Fantastic bool `toml:"fantastic" json:"fantastic,omitzero"`
}

// A LoreBox is the troops and the two decks of a lore battle.
type LoreBox struct {
	Troops   []LoreTroop   `toml:"troop"`
	Commands []CommandCard `toml:"command"`
	Cards    []LoreCard    `toml:"card"`
}

//go:embed lore.toml
var loreText []byte

var builtInLore = builtIn[*LoreBox]("lore.toml", loreText)

// Lore gives the built-in troops and decks. They are shared, and must not be changed.
func Lore() *LoreBox { return builtInLore() }

// Troop finds a kind of unit by its name, in any letter case.
func (b *LoreBox) Troop(name string) (LoreTroop, bool) {
	at := slices.IndexFunc(b.Troops, func(t LoreTroop) bool { return strings.EqualFold(t.Name, name) })
	if at < 0 {
		return LoreTroop{}, false
	}
	return b.Troops[at], true
}
