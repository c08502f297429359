package data

// RaidRules are the numbers of a raid: the house rules under "raid.". The first few are what it means to a campaign.
type RaidRules struct {
	Band        int `toml:"band" json:"band" range:"1,6" doc:"Units in a raiding band"`
	Plunder     int `toml:"plunder" json:"plunder" range:"0,20" doc:"Cards that a raid carries off"`
	BankShare   int `toml:"bank_share" json:"bank_share" range:"1,100" doc:"It takes 1 more for every so many cards in the victim's bank"`
	RallyBonus  int `toml:"rally_bonus" json:"rally_bonus" range:"0,6" doc:"Added to a routed unit's throw to come back after a raid that is fought as a field battle"`
	Militia     int `toml:"militia" json:"militia" range:"0,6" doc:"Most militia that turn out in time to meet a raid"`
	UnitGold    int `toml:"unit_gold" json:"unit_gold" range:"0,30" doc:"Gold that each unit brings to a raid"`
	MilitiaGold int `toml:"militia_gold" json:"militia_gold" range:"0,30" doc:"Gold that each unit of militia brings"`
	Margin      int `toml:"margin" json:"margin" range:"1,1000" doc:"Gold by which raiders must win for each further card"`
	Burning     int `toml:"burning" json:"burning" range:"0,10" doc:"More blight when raiders win with most of the settlements"`
	Anger       int `toml:"anger" json:"anger" range:"0,6" doc:"Added to a relation by a raid"`

	Rounds     int `toml:"rounds" json:"rounds" range:"1,100" doc:"Rounds that a campaign's raid lasts"`
	Lull       int `toml:"lull" json:"lull" range:"5,200" doc:"A raid with no limit ends after so many rounds in which no figure falls or is taken"`
	Settlement int `toml:"settlement" json:"settlement" range:"0,50" doc:"Gold that a settlement counts as when a raid is scored"`
	Purse      int `toml:"purse" json:"purse" range:"0,100" doc:"Gold that a side brings to a raid by itself"`
	Killed     int `toml:"killed" json:"killed" range:"0,6" doc:"A fallen captain is dead on this score or less"`
	Taken      int `toml:"taken" json:"taken" range:"0,6" doc:"Otherwise he is a prisoner on this score or less"`
	Wounded    int `toml:"wounded" json:"wounded" range:"0,6" doc:"Otherwise he is wounded on this score or less"`

	Gold     int `toml:"gold" json:"gold" range:"0,20" doc:"Gold each turn for a settlement"`
	MineGold int `toml:"mine_gold" json:"mine_gold" range:"0,20" doc:"Gold each turn for a mine"`
	Starting int `toml:"starting" json:"starting" range:"0,8" doc:"Most warriors that a side starts with, beside its captain"`
	Figures  int `toml:"figures" json:"figures" range:"2,30" doc:"Most figures that a side may have on the ground"`
	Fort     int `toml:"fort" json:"fort" range:"0,50" doc:"Price of raising a town to a fort"`
	Castle   int `toml:"castle" json:"castle" range:"0,50" doc:"Price of raising a fort to a castle"`
	Shelter  int `toml:"shelter" json:"shelter" range:"0,5" doc:"Added to an occupant's defence in a town, and again for a fort, and again for a castle"`
	Hand     int `toml:"hand" json:"hand" range:"1,9" doc:"Most Conquest cards that a side may hold"`

	CaptainAttack  int `toml:"captain_attack" json:"captain_attack" range:"0,5" doc:"Added to the attack of a Reliable or Exceptional captain"`
	CaptainDefence int `toml:"captain_defence" json:"captain_defence" range:"0,5" doc:"Added to the defence of an Exceptional captain"`

	Formation int `toml:"formation" json:"formation" range:"2,8" doc:"Most figures in a formation"`
	Actions   int `toml:"actions" json:"actions" range:"1,9" doc:"Actions in a turn"`
	Handicap  int `toml:"handicap" json:"handicap" range:"0,8" doc:"Actions fewer in the first turn of the side that begins, which keeps one at least"`
	Push      int `toml:"push" json:"push" range:"0,3" doc:"Clicks that pushing costs"`
	Hindering int `toml:"hindering" json:"hindering" range:"0,3" doc:"More speed points to enter hindering ground"`
	Water     int `toml:"water" json:"water" range:"0,3" doc:"More speed points to enter shallow water"`
	Breakaway int `toml:"breakaway" json:"breakaway" range:"1,6" doc:"Score that leaves an enemy's front"`
	Rear      int `toml:"rear" json:"rear" range:"0,5" doc:"Added to an attack from the rear"`
	Cover     int `toml:"cover" json:"cover" range:"0,5" doc:"Added to defence against a shot through hindering ground"`
	Support   int `toml:"support" json:"support" range:"0,5" doc:"Added to a formation's attack for each warrior after the first"`
	Capture   int `toml:"capture" json:"capture" range:"0,9" doc:"Added to defence against capture"`
	Cornered  int `toml:"cornered" json:"cornered" range:"0,9" doc:"Clicks that a captain must have taken before he can be captured"`
	Toughness int `toml:"toughness" json:"toughness" range:"0,5" doc:"Clicks that toughness takes off a hit"`
	Armour    int `toml:"armour" json:"armour" range:"0,5" doc:"Added by armour to defence against a shot"`
	Healing   int `toml:"healing" json:"healing" range:"1,9" doc:"Clicks that healing restores"`
	PoleArm   int `toml:"pole_arm" json:"pole_arm" range:"0,5" doc:"Clicks that a pole arm deals"`
	Ramming   int `toml:"ram" json:"ram" range:"0,5" doc:"Clicks that a ram deals"`

	BeastGap   int `toml:"beast_gap" json:"beast_gap" range:"0,8" doc:"Least inches between the beast and any settlement at the start"`
	BeastSpeed int `toml:"beast_speed" json:"beast_speed" range:"1,20" doc:"Speed of the beast"`
	WildSpeed  int `toml:"wild_speed" json:"wild_speed" range:"1,20" doc:"Speed of the beast gone wild"`
	WildAttack int `toml:"wild_attack" json:"wild_attack" range:"0,20" doc:"Attack of the beast gone wild"`
	WildDamage int `toml:"wild_damage" json:"wild_damage" range:"0,9" doc:"Damage of the beast gone wild"`

	RareCards int `toml:"rare_cards" json:"rare_cards" range:"1,20" doc:"Rare Card! cards in the Conquest deck"`
	Sinks     int `toml:"sinks" json:"sinks" range:"0,6" doc:"A warrior sinks in quicksand on this score or less"`
	Stuck     int `toml:"stuck" json:"stuck" range:"0,6" doc:"Otherwise it is stuck on this score or less"`
	Vortex    int `toml:"vortex" json:"vortex" range:"0,6" doc:"The vortex swallows a figure on this score or less"`
	ChestDice int `toml:"chest_dice" json:"chest_dice" range:"1,9" doc:"Dice of gold in the treasure chest"`
	Haul      int `toml:"haul" json:"haul" range:"0,9" doc:"Speed lost by the warrior who hauls the chest"`
	Fruit     int `toml:"fruit" json:"fruit" range:"1,9" doc:"Clicks that the fruit restores to each occupant"`

	Catapult       int `toml:"catapult" json:"catapult" range:"0,99" doc:"Price of the catapult"`
	CatapultSpeed  int `toml:"catapult_speed" json:"catapult_speed" range:"1,20" doc:"Speed of the catapult"`
	CatapultRange  int `toml:"catapult_range" json:"catapult_range" range:"2,36" doc:"Range of the catapult"`
	CatapultAttack int `toml:"catapult_attack" json:"catapult_attack" range:"0,20" doc:"Attack of the catapult"`
	CatapultLess   int `toml:"catapult_less" json:"catapult_less" range:"0,5" doc:"Taken off the die of the catapult's damage"`

	ChariotTurn  int `toml:"chariot_turn" json:"chariot_turn" range:"1,4" doc:"Speed points that a chariot's quarter turn costs"`
	ChariotHeld  int `toml:"chariot_held" json:"chariot_held" range:"0,5" doc:"A chariot fails to break away on this score or less"`
	ChariotDelay int `toml:"chariot_delay" json:"chariot_delay" range:"1,9" doc:"Speed points that such a failure costs"`
	BlowThrough  int `toml:"blow_through" json:"blow_through" range:"1,7" doc:"Score on which a hit on a chariot hurts its passenger too"`
	Skulls       int `toml:"skulls" json:"skulls" range:"1,12" doc:"Skulls at which a chariot explodes"`
}
