package data

import (
	_ "embed"
)

// FieldRules are the numbers of a field battle: the house rules under "field.".
type FieldRules struct {
	Turns          int `toml:"turns" json:"turns" range:"1,20" doc:"Turns that each side plays"`
	ExtraTurn      int `toml:"extra_turn" json:"extra_turn" range:"1,7" doc:"Score on a D6 for one more turn each; 7 is never"`
	VictoryPercent int `toml:"victory_percent" json:"victory_percent" range:"1,100" doc:"Lead that wins, as a percentage of the larger army"`
	PrizePercent   int `toml:"prize_percent" json:"prize_percent" range:"0,100" doc:"Worth of an objective, as a percentage of the larger army"`
	Overwhelm      int `toml:"overwhelm" json:"overwhelm" range:"2,100" doc:"A side that ends with this many times the enemy's points on the table wins"`
	TableWidth     int `toml:"table_width" json:"table_width" range:"48,144" doc:"Width in inches of the table for large armies"`
	TableDepth     int `toml:"table_depth" json:"table_depth" range:"44,72" doc:"Depth in inches of the table"`
	DeployGap      int `toml:"deploy_gap" json:"deploy_gap" range:"8,28" doc:"Inches between the deployment zones"`

	Pivot          int `toml:"pivot" json:"pivot" range:"45,180" doc:"Degrees of one pivot in an advance or a charge"`
	RegroupForward int `toml:"regroup_forward" json:"regroup_forward" range:"1,12" doc:"Sides of the die for going forward after a rout"`
	RegroupBack    int `toml:"regroup_back" json:"regroup_back" range:"1,12" doc:"Sides of the die for going back after a rout"`

	BowRange        int `toml:"bow_range" json:"bow_range" range:"6,72" doc:"Inches that bows reach"`
	CrossbowRange   int `toml:"crossbow_range" json:"crossbow_range" range:"6,72" doc:"Inches that crossbows reach"`
	ThrownRange     int `toml:"thrown_range" json:"thrown_range" range:"3,36" doc:"Inches that thrown weapons reach"`
	EngineRange     int `toml:"engine_range" json:"engine_range" range:"12,144" doc:"Inches that war engines reach"`
	IndirectMinimum int `toml:"indirect_minimum" json:"indirect_minimum" range:"0,24" doc:"Inches within which indirect weapons cannot shoot"`
	InspiringRange  int `toml:"inspiring_range" json:"inspiring_range" range:"0,24" doc:"Inches within which an inspiring unit steadies friends"`

	MovedPenalty    int `toml:"moved_penalty" json:"moved_penalty" range:"0,3" doc:"Taken off a shot after moving"`
	CoverPenalty    int `toml:"cover_penalty" json:"cover_penalty" range:"0,3" doc:"Taken off a shot at a target in cover"`
	HinderedPenalty int `toml:"hindered_penalty" json:"hindered_penalty" range:"0,3" doc:"Taken off the hits of a hindered charge"`
	WallDefence     int `toml:"wall_defence" json:"wall_defence" range:"0,3" doc:"Added to the Defence of a unit behind a standing wall"`
	WallStrength    int `toml:"wall_strength" json:"wall_strength" range:"1,30" doc:"Damage from war engines that breaches a length of wall"`
	FlankDice       int `toml:"flank_dice" json:"flank_dice" range:"1,5" doc:"Times the dice against a flank"`
	RearDice        int `toml:"rear_dice" json:"rear_dice" range:"1,5" doc:"Times the dice against the rear or a war engine"`
	ShieldDefence   int `toml:"shield_defence" json:"shield_defence" range:"2,6" doc:"Defence of a big shield from its front"`
	Headstrong      int `toml:"headstrong" json:"headstrong" range:"2,6" doc:"Score on which a headstrong unit stops wavering"`

	BatteredPercent int `toml:"battered_percent" json:"battered_percent" range:"1,100" doc:"Damage that leaves a unit battered, as a percentage of its rout value"`
	DestroyedMargin int `toml:"destroyed_margin" json:"destroyed_margin" range:"0,30" doc:"A nerve throw this far over the rout value destroys the unit"`
	FateKilled      int `toml:"fate_killed" json:"fate_killed" range:"0,6" doc:"A routed commander is killed on this score or less"`
	FateCaptured    int `toml:"fate_captured" json:"fate_captured" range:"0,6" doc:"Or else is captured on this score or less"`
	FateWounded     int `toml:"fate_wounded" json:"fate_wounded" range:"0,6" doc:"Or else is wounded on this score or less"`

	Weather        bool `toml:"weather" json:"weather" doc:"Whether rain, wind and mist affect shooting"`
	MistRange      int  `toml:"mist_range" json:"mist_range" range:"6,72" doc:"Inches that anything can shoot in mist"`
	WeatherPenalty int  `toml:"weather_penalty" json:"weather_penalty" range:"0,3" doc:"Taken off a long shot in rain or wind"`
	ElusivePenalty int  `toml:"elusive_penalty" json:"elusive_penalty" range:"0,3" doc:"Taken off a shot at a stealthy unit, and at an individual"`
	Ensnare        int  `toml:"ensnare" json:"ensnare" range:"0,3" doc:"Taken off the hits against the front of an ensnaring unit"`
	Brutal         int  `toml:"brutal" json:"brutal" range:"0,6" doc:"Added to the nerve throw after a brutal unit's melee"`
	Masonry        int  `toml:"masonry" json:"masonry" range:"2,6" doc:"Defence of a wall"`
}

//go:embed field.toml
var fieldRulesText []byte

var defaultFieldRules = builtIn[FieldRules]("field.toml", fieldRulesText)

// DefaultFieldRules are the numbers as the rules give them.
func DefaultFieldRules() FieldRules { return defaultFieldRules() }
