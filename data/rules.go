package data

// Rules are the numbers of a campaign. Each is a house rule, whose key is its
// table and its name: "army.size".
type Rules struct {
	Play       PlayRules       `toml:"play" json:"play"`
	Resolver   ResolverRules   `toml:"resolver" json:"resolver"`
	Time       TimeRules       `toml:"time" json:"time"`
	Land       LandRules       `toml:"land" json:"land"`
	Character  CharacterRules  `toml:"character" json:"character"`
	Order      OrderRules      `toml:"order" json:"order"`
	Fog        FogRules        `toml:"fog" json:"fog"`
	Diplomacy  DiplomacyRules  `toml:"diplomacy" json:"diplomacy"`
	Federation FederationRules `toml:"federation" json:"federation"`
	Army       ArmyRules       `toml:"army" json:"army"`
	War        WarRules        `toml:"war" json:"war"`
	Battle     BattleRules     `toml:"battle" json:"battle"`
	Raid       RaidRules       `toml:"raid" json:"raid"`
	Kingdom    KingdomRules    `toml:"kingdom" json:"kingdom"`
	Empire     EmpireRules     `toml:"empire" json:"empire"`
	Trade      TradeRules      `toml:"trade" json:"trade"`
	Unrest     UnrestRules     `toml:"unrest" json:"unrest"`
	News       NewsRules       `toml:"news" json:"news"`
	Crown      CrownRules      `toml:"crown" json:"crown"`
	Field      FieldRules      `toml:"field" json:"field"`
	Lore       LoreRules       `toml:"lore" json:"lore"`
}

// TimeRules are the goals and the difficulties.
type TimeRules struct {
	GoalShare int `toml:"goal_share" json:"goal_share" range:"1,100" doc:"Percentage of the map that wins a campaign for a share"`
	GoalBank  int `toml:"goal_bank" json:"goal_bank" range:"1,1000" doc:"Cards that win a campaign for a bank"`
	EasyCards int `toml:"easy_cards" json:"easy_cards" range:"0,50" doc:"More cards that your realms start with on easy"`
	Handicap  int `toml:"handicap" json:"handicap" range:"0,4" doc:"Militia that your Tribans gain on easy, and lose on hard"`
	Mercy     int `toml:"mercy" json:"mercy" range:"0,100" doc:"Odds that the computer wants before a war on you: so many points more on easy, and fewer on hard"`
}

// LandRules are blight and the bounds of a Triban's value.
type LandRules struct {
	Desolate   int `toml:"desolate" json:"desolate" range:"1,30" doc:"Blight at which a Triban is desolate"`
	Sack       int `toml:"sack" json:"sack" range:"0,10" doc:"More blight in a Triban that is stormed, or sacked by a horde"`
	Healing    int `toml:"healing" json:"healing" range:"0,10" doc:"Blight lost each winter"`
	LeastValue int `toml:"least_value" json:"least_value" range:"1,4" doc:"Value below which a Triban never falls"`
	MostValue  int `toml:"most_value" json:"most_value" range:"8,12" doc:"Value above which a Triban never rises"`
	Trampling  int `toml:"trampling" json:"trampling" range:"0,5" doc:"Blight from a turn of raid, siege or invasion"`
	Withering  int `toml:"withering" json:"withering" range:"0,4" doc:"Value that a desolate Triban loses each winter"`
	Storming   int `toml:"storming" json:"storming" range:"0,4" doc:"Value that a stormed Triban loses"`
	Govern     int `toml:"govern" json:"govern" range:"1,10" doc:"Blight that governing takes off"`
}

// CharacterRules are how characters are made, and how they end.
type CharacterRules struct {
	Dice        int `toml:"dice" json:"dice" range:"1,8" doc:"Dice thrown for a new character's points"`
	Reliable    int `toml:"reliable" json:"reliable" range:"1,48" doc:"Points that make a character Reliable"`
	Exceptional int `toml:"exceptional" json:"exceptional" range:"1,48" doc:"Points that make a character Exceptional"`
	MostPoints  int `toml:"most_points" json:"most_points" range:"6,48" doc:"Points beyond which no result raises a character"`
	Youngest    int `toml:"youngest" json:"youngest" range:"12,60" doc:"Age of the youngest new character"`
	AgeSpread   int `toml:"age_spread" json:"age_spread" range:"1,50" doc:"Years over which the ages of new characters spread"`
	Women       int `toml:"women" json:"women" range:"0,100" doc:"Percentage of new characters who are women"`
	Prime       int `toml:"prime" json:"prime" range:"12,100" doc:"Age after which the winter throw worsens"`
	Ageing      int `toml:"ageing" json:"ageing" range:"1,50" doc:"Years past the prime that worsen the winter throw by 1"`
	WoundTurns  int `toml:"wound_turns" json:"wound_turns" range:"0,15" doc:"Turns that a wounded character gives no orders"`
	Ransom      int `toml:"ransom" json:"ransom" range:"1,50" doc:"Cards that ransom a captive"`
	MemoryYears int `toml:"memory_years" json:"memory_years" range:"1,100" doc:"Years that a wrong or a favour is remembered"`
	Death       int `toml:"death" json:"death" range:"3,18" doc:"A character just past the prime dies on 3D6 under this score"`
	Learning    int `toml:"learning" json:"learning" range:"0,4" doc:"Points gained or lost by a result"`
	RulerRansom int `toml:"ruler_ransom" json:"ruler_ransom" range:"1,10" doc:"Times the ransom that a ruler costs"`
}

// OrderRules are the throw that an order takes.
type OrderRules struct {
	Need         int `toml:"need" json:"need" range:"2,6" doc:"Score that an order's throw needs"`
	OutsideType  int `toml:"outside_type" json:"outside_type" range:"0,3" doc:"Added to that score outside the character's own type"`
	MostCards    int `toml:"most_cards" json:"most_cards" range:"0,5" doc:"Most that cards may add to a politician's throw"`
	Reliable     int `toml:"reliable" json:"reliable" range:"0,4" doc:"Added to a Reliable character's throw"`
	Exceptional  int `toml:"exceptional" json:"exceptional" range:"0,4" doc:"Added to an Exceptional character's throw"`
	Progress     int `toml:"progress" json:"progress" range:"0,4" doc:"Added for each earlier failure at the same order"`
	Complication int `toml:"complication" json:"complication" range:"0,4" doc:"Added to a relation, or to unrest, by a bungled order"`
}

// FogRules are what a realm may know.
type FogRules struct {
	Enabled bool `toml:"enabled" json:"enabled" doc:"Whether realms see only what is near them"`
}

// DiplomacyRules are how relations move.
type DiplomacyRules struct {
	Feuds      bool `toml:"feuds" json:"feuds" doc:"Whether the world opens with neighbours at war"`
	PeaceYears int  `toml:"peace_years" json:"peace_years" range:"0,50" doc:"Years that a peace holds"`
	Contingent int  `toml:"contingent" json:"contingent" range:"0,8" doc:"Most units that an ally sends to a battle"`
	HelpReach  int  `toml:"help_reach" json:"help_reach" range:"1,5" doc:"Steps from which an ally's units come"`
	Marriage   int  `toml:"marriage" json:"marriage" range:"0,7" doc:"Taken off a relation by a marriage"`
	Tribute    int  `toml:"tribute" json:"tribute" range:"1,50" doc:"Cards paid as tribute"`
	Mercy      int  `toml:"mercy" json:"mercy" range:"0,6" doc:"Taken off a relation by freeing a captive"`
	Murder     int  `toml:"murder" json:"murder" range:"0,6" doc:"Added to a relation by killing a captive"`
	Envoy      int  `toml:"envoy" json:"envoy" range:"1,6" doc:"How far courting or provoking moves a relation"`
	Refusal    int  `toml:"refusal" json:"refusal" range:"0,6" doc:"Added to a relation by refusing a demand"`
	Distrust   int  `toml:"distrust" json:"distrust" range:"0,6" doc:"Added to each neighbour's relation by treachery, or by refusing homage"`
	Drift      int  `toml:"drift" json:"drift" range:"1,3" doc:"How far a spade or a heart moves a relation"`
	Warmth     int  `toml:"warmth" json:"warmth" range:"0,3" doc:"Taken off a relation at a reckoning by a common enemy or a shared route"`
	Trust      int  `toml:"trust" json:"trust" range:"0,6" doc:"Worst relation from which declaring war is treachery"`
	Peace      int  `toml:"peace" json:"peace" range:"0,6" doc:"The relation after an agreed peace"`
	FeudGap    int  `toml:"feud_gap" json:"feud_gap" range:"1,8" doc:"Widest gap in value between neighbours who open at feud"`
}

// FederationRules are the terms of a federation.
type FederationRules struct {
	Relation   int `toml:"relation" json:"relation" range:"0,6" doc:"Worst relation at which neighbours may federate"`
	MergeYears int `toml:"merge_years" json:"merge_years" range:"0,100" doc:"Years federated before lone Tribans may vote to merge"`
	Leaving    int `toml:"leaving" json:"leaving" range:"0,6" doc:"Added to the relation with each member by leaving"`
}

// ArmyRules are how armies are raised and moved.
type ArmyRules struct {
	Size           int `toml:"size" json:"size" range:"1,16" doc:"Most units that a character leads"`
	Side           int `toml:"side" json:"side" range:"4,16" doc:"Most units on one side of a battle"`
	MusterReach    int `toml:"muster_reach" json:"muster_reach" range:"0,10" doc:"Steps from which units come to a muster"`
	MilitiaPercent int `toml:"militia_percent" json:"militia_percent" range:"0,100" doc:"Militia that an invaded Triban turns out, as a percentage of its value"`
	Replacements   int `toml:"replacements" json:"replacements" range:"0,12" doc:"Units that a Triban replaces each winter"`
	Veteran        int `toml:"veteran" json:"veteran" range:"1,20" doc:"Battles that a unit must come through unrouted to be veteran"`
	March          int `toml:"march" json:"march" range:"1,6" doc:"Tribans that an army moves in a turn"`
	Storm          int `toml:"storm" json:"storm" range:"0,5" doc:"A crossing meets a storm on this score or less"`
	Attrition      int `toml:"attrition" json:"attrition" range:"0,5" doc:"An army abroad loses a unit on this score or less"`
	HardCountry    int `toml:"hard_country" json:"hard_country" range:"0,5" doc:"Added in hard country to the score on which an army abroad loses a unit"`
}

// WarRules are the computer's appetite, sieges and homage. Odds are the
// attacker's strength as a percentage of the defender's.
type WarRules struct {
	StartOdds    int  `toml:"start_odds" json:"start_odds" range:"25,400" doc:"Odds, as a percentage, that the computer wants to start a war"`
	QuietYear    int  `toml:"quiet_year" json:"quiet_year" range:"0,100" doc:"Taken off those odds for each quiet year"`
	AttackOdds   int  `toml:"attack_odds" json:"attack_odds" range:"25,400" doc:"Odds at which it attacks in a war, and below which no quiet takes it"`
	SiegeTurns   int  `toml:"siege_turns" json:"siege_turns" range:"1,2" doc:"Turns that walls hold after the one in which the siege is laid"`
	HomageYears  int  `toml:"homage_years" json:"homage_years" range:"0,20" doc:"Years of safety that homage buys; with 0 there is no homage"`
	HomageUnrest int  `toml:"homage_unrest" json:"homage_unrest" range:"0,12" doc:"More unrest in a Triban whose homage was refused"`
	Outrage      bool `toml:"outrage" json:"outrage" doc:"Neighbours make war on a realm that refuses homage"`
}

// BattleRules are what comes before and after a battle.
type BattleRules struct {
	StandOdds     int `toml:"stand_odds" json:"stand_odds" range:"0,100" doc:"Odds, as a percentage, below which the computer avoids battle if it can"`
	RecoverWinner int `toml:"recover_winner" json:"recover_winner" range:"1,7" doc:"Score on which a winner's routed unit comes back"`
	RecoverDraw   int `toml:"recover_draw" json:"recover_draw" range:"1,7" doc:"Score on which a routed unit comes back after a draw"`
	RecoverLoser  int `toml:"recover_loser" json:"recover_loser" range:"1,7" doc:"Score on which a loser's routed unit comes back"`
}

// KingdomRules are a kingdom's throws.
type KingdomRules struct {
	CardDice int `toml:"card_dice" json:"card_dice" range:"1,6" doc:"Dice of trade cards that a kingdom throws at a reckoning"`
	Centre   int `toml:"centre" json:"centre" range:"1,7" doc:"Score on which a new kingdom's city becomes a trade centre"`
	Seized   int `toml:"seized" json:"seized" range:"0,6" doc:"A conquered centre's trade is carried off on this score or less"`
	Ruined   int `toml:"ruined" json:"ruined" range:"1,7" doc:"Failing that, it is destroyed on this score or more"`
}

// LinkPayment says who is paid when a trader links to an imperial capital.
type LinkPayment string

// The readings of empire.trade-link.
const (
	PayTrader   LinkPayment = "trader"
	PayEmpire   LinkPayment = "empire"
	PayFounding LinkPayment = "founding"
)

// EmpireRules are an empire's throws, and the trade link.
type EmpireRules struct {
	LinkPayment LinkPayment `toml:"link_payment" json:"link_payment" oneof:"trader,empire,founding" doc:"Who is paid for a trade link: the trader, the empire, or the empire once at its founding"`
	LinkCards   int         `toml:"link_cards" json:"link_cards" range:"0,100" doc:"Cards paid for a trade link"`
	KingdomDice int         `toml:"kingdom_dice" json:"kingdom_dice" range:"1,6" doc:"Dice of trade cards that an empire throws for each kingdom"`
	CapitalDice int         `toml:"capital_dice" json:"capital_dice" range:"0,6" doc:"More dice for the imperial capital"`
	Link        int         `toml:"link" json:"link" range:"1,7" doc:"Score on which a trader links to an imperial capital"`
}

// TradeRules are centres, routes, income and prices.
type TradeRules struct {
	CentreEvery  int `toml:"centre_every" json:"centre_every" range:"2,100" doc:"One Triban in so many starts as a trade centre"`
	StartCards   int `toml:"start_cards" json:"start_cards" range:"0,100" doc:"Cards that each realm starts with"`
	CentreRoutes int `toml:"centre_routes" json:"centre_routes" range:"1,5" doc:"Routes that a new centre opens to the nearest others"`
	Reach        int `toml:"reach" json:"reach" range:"1,10" doc:"Steps to the furthest centre that a trade order reaches"`
	OwnRoutes    int `toml:"own_routes" json:"own_routes" range:"1,5" doc:"Routes that a realm's own merchants keep open for each of its kingdoms"`
	RouteIncome  int `toml:"route_income" json:"route_income" range:"0,10" doc:"Cards each five years for an open route"`
	CentreIncome int `toml:"centre_income" json:"centre_income" range:"0,10" doc:"Cards each five years for a centre"`
	AllyIncome   int `toml:"ally_income" json:"ally_income" range:"0,10" doc:"Cards each five years for a strong ally"`
	Tithes       int `toml:"tithes" json:"tithes" range:"1,30" doc:"Tithes, from governing a contented Triban, that make a card"`

	Mercenary    int `toml:"mercenary" json:"mercenary" range:"1,50" doc:"Price of a mercenary unit until winter"`
	MostHired    int `toml:"most_hired" json:"most_hired" range:"1,8" doc:"Most mercenary units that one order hires"`
	Relief       int `toml:"relief" json:"relief" range:"1,50" doc:"Price of relief for a blighted Triban"`
	ReliefBlight int `toml:"relief_blight" json:"relief_blight" range:"1,10" doc:"Blight that relief lifts"`
	Gift         int `toml:"gift" json:"gift" range:"1,50" doc:"Price of adding 1 to a politician's throw"`
	Train        int `toml:"train" json:"train" range:"1,50" doc:"Price of a siege train"`
	Walls        int `toml:"walls" json:"walls" range:"1,50" doc:"Price of walls"`
	Value        int `toml:"value" json:"value" range:"1,50" doc:"Price of raising a Triban's value by 1"`
	DearerEvery  int `toml:"dearer_every" json:"dearer_every" range:"2,1000" doc:"A realm pays every price once more for each so many Tribans that it holds"`
}

// UnrestRules are what makes a Triban rise.
type UnrestRules struct {
	Most         int `toml:"most" json:"most" range:"0,20" doc:"Highest unrest"`
	Conquest     int `toml:"conquest" json:"conquest" range:"0,20" doc:"Unrest in a Triban just conquered"`
	Crushed      int `toml:"crushed" json:"crushed" range:"0,20" doc:"Unrest in a lone Triban that rose and is conquered again, if that is less"`
	Calming      int `toml:"calming" json:"calming" range:"0,6" doc:"Unrest lost each winter"`
	Far          int `toml:"far" json:"far" range:"1,20" doc:"Steps from the capital at which unrest rises"`
	ForeignYears int `toml:"foreign_years" json:"foreign_years" range:"0,200" doc:"Years that foreign rule raises unrest"`
	Rising       int `toml:"rising" json:"rising" range:"0,12" doc:"Most lost units that a Triban makes good when it rises"`
	Scale        int `toml:"scale" json:"scale" range:"0,1000" doc:"Tribans of the map for which far and span are stated; with 0 they hold on any map"`
	Supreme      int `toml:"supreme" json:"supreme" range:"1,100" doc:"Percent of the map above which a realm has no rival, and unrest rises"`
	Span         int `toml:"span" json:"span" range:"1,100" doc:"Tribans that each character can see to without unrest rising"`
	Govern       int `toml:"govern" json:"govern" range:"0,12" doc:"Unrest that governing takes off"`
	Incite       int `toml:"incite" json:"incite" range:"0,12" doc:"Unrest that inciting adds"`
	RevoltBonus  int `toml:"revolt_bonus" json:"revolt_bonus" range:"0,20" doc:"Added to the two dice that must reach a Triban's unrest each winter"`
	Grievance    int `toml:"grievance" json:"grievance" range:"0,4" doc:"Unrest gained each winter for each grievance"`
}

// NewsRules are the pace of chance events.
type NewsRules struct {
	PerDecade int `toml:"per_decade" json:"per_decade" range:"0,30" doc:"Chance events that a realm can expect in ten years"`
}
