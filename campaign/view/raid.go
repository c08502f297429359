package view

import (
	"triban/data"
)

// The options of a raid, beside Accept, Select, EndPhase, HandPhase and HandBattle. A square is "12,7",
// a facing "ne", and with= lists the other pieces of a formation: "3,4". One that takes unit=PIECE goes
// without it to the board's current piece. These options of other battles take a raid's own arguments:
//
//	PlayCommand  card
//	MoveTo       to, [unit, facing, with]; it also moves the beast, and drives a chariot by the cheapest steps
//	Face         facing, [unit]
//	Strike       target, [unit, section, by, with]: a close attack. section is the target's, and by the attacker's
//	Shoot        target, [unit, section, by, with]
//	Charge       target, [unit, section, to]; it is also the attack of the beast gone wild
//	Halt         ends a chariot's activation, or declines a counter-attack
//
// Any order to a chariot, or an attack by its passenger, opens its activation.
const (
	// SellCaptive takes unit, the captor.
	SellCaptive = "sell"
	// HireFigure takes warrior, which may be a chariot or "catapult", and an optional at=SETTLEMENT, from 1.
	HireFigure = "hire"
	// RaiseWalls takes at=SETTLEMENT.
	RaiseWalls = "fortify"
	// TakeCaptive, HealFriend and BoardChariot take target and unit.
	TakeCaptive  = "capture"
	HealFriend   = "heal"
	BoardChariot = "board"
	// SetDown takes to, and unit: the passenger.
	SetDown = "set-down"
	// StepChariot takes way, which is a Way, and unit.
	StepChariot = "step"
	// CounterAttack takes section, the one of the attacking chariot to strike.
	CounterAttack = "counter"
	// PutDown takes to, for a figure that the vortex has thrown.
	PutDown = "put"
)

// A Way is a step of a chariot.
type Way string

// The steps. StopWay ends the move, so that the chariot rams, but not the activation.
const (
	ForwardWay      Way = "forward"
	ForwardLeftWay  Way = "forward-left"
	ForwardRightWay Way = "forward-right"
	LeftWay         Way = "left"
	RightWay        Way = "right"
	StopWay         Way = "stop"
)

// The phases of a raid. In round 0, DeployPhase, each side hires its first warriors. A turn has MarketPhase
// only if a captive can be sold. GoldPhase, in which the card is also drawn, asks nothing.
const (
	MarketPhase Phase = "market"
	GoldPhase   Phase = "gold"
	BuyPhase    Phase = "buying"
	ActionPhase Phase = "actions"
)

// The rules that the blows of a raid carry, with their outcomes.
const (
	RaidStakesRule  RuleID = "raid.stakes"        // a captain's Fate; out; a Winner, which ends the raid
	RaidGroundRule  RuleID = "raid.ground"        // taken, lost: a settlement
	RaidTurnRule    RuleID = "raid.turn"          // first, begun
	RaidGoldRule    RuleID = "raid.gold"          // one for each settlement
	RaidBuyRule     RuleID = "raid.buy"           // mustered, hired, fort, castle
	RaidDialRule    RuleID = "raid.dial"          // fallen
	RaidActionsRule RuleID = "raid.actions"       // pushed, rested, formation, done
	RaidMoveRule    RuleID = "raid.move"          // moved, turned, spun, free, held, landed
	RaidAttackRule  RuleID = "raid.attack"        // hit, critical, missed, fumbled
	RaidCaptureRule RuleID = "raid.capture"       // captured, missed, fumbled, freed
	AbilitiesRule   RuleID = "raid.abilities"     // charge, healing, pole-arm, ram
	ConquestRule    RuleID = "raid.conquest-deck" // drawn, obeyed, played, discarded, unplaced

	MineGoldRule   RuleID = "mine.gold"
	BeastPlaceRule RuleID = "beast.place"
	BeastMoveRule  RuleID = "beast.move"
	BeastWildRule  RuleID = "beast.wild" // roused, absent, moved, hit, critical, missed, fumbled

	RareDrawRule  RuleID = "rare.draw"           // obeyed, unplaced
	QuicksandRule RuleID = "rare.quicksand"      // sinks, stuck, free
	VortexRule    RuleID = "rare.vortex"         // lost, thrown
	MarketRule    RuleID = "rare.slave-market"   // sold
	BasketRule    RuleID = "rare.fruit-basket"   // lifted, dropped, delivered
	ChestRule     RuleID = "rare.treasure-chest" // lifted, dropped, delivered

	CatapultBuyRule     RuleID = "catapult.buy"
	CatapultMoveRule    RuleID = "catapult.move"  // moved, turned, free, held
	CatapultShootRule   RuleID = "catapult.shoot" // hit, critical, missed, fumbled
	CatapultDamageRule  RuleID = "catapult.damage"
	CatapultDestroyRule RuleID = "catapult.destroy"

	ActivationRule  RuleID = "chariot.activation"   // begun, ended
	ChariotMoveRule RuleID = "chariot.move"         // a Way
	BreakawayRule   RuleID = "chariot.breakaway"    // free, held
	PassengerRule   RuleID = "chariot.passenger"    // boarded, set-down
	BlowThroughRule RuleID = "chariot.blow-through" // passenger, stopped
	ExplodeRule     RuleID = "chariot.explode"      // exploded, passenger
	CounterRule     RuleID = "chariot.counter"      // hit, critical, missed, fumbled, declined
	WagonRule       RuleID = "chariot.wagon"
	RammingRule     RuleID = "chariot.ram"
)

// The turning points of a raid, beside FellMoment, VolleyMoment, BrokeMoment and PrizeMoment, which is a settlement.
const (
	CaptiveMoment  MomentKind = "captive"  // Unit took Enemy alive
	BeastMoment    MomentKind = "beast"    // the beast killed Enemy
	WreckMoment    MomentKind = "wreck"    // Enemy, a chariot or the catapult, was destroyed
	TreasureMoment MomentKind = "treasure" // Unit brought in the chest
	VortexMoment   MomentKind = "vortex"   // the vortex swallowed Enemy
)

// A RaidSetup is what a raid adds to a set-up. Its sides, two to four, have no units.
type RaidSetup struct {
	Options []data.RaidOption `json:"options,omitzero"`
	// Rounds is 0 for no limit.
	Rounds      int  `json:"rounds,omitzero"`
	Underground bool `json:"underground,omitzero"`
	// Factions stand in for the resolver's own, for their peoples.
	Factions []data.RaidFaction `json:"factions,omitzero"`
}

// A RaidResult has what each side held at the end. Its score is its gold, and raid.settlement for each settlement.
type RaidResult struct {
	Gold        []int `json:"gold"`
	Settlements []int `json:"settlements"`
}

// The winners of a raid of more than two sides.
const (
	ThirdWon  Winner = "side3"
	FourthWon Winner = "side4"
)

// A RaidStudy is what a Study adds in a raid. For a piece of the side that is acting it holds what is
// open now, and for any other what it could do in a turn of its own.
type RaidStudy struct {
	// Barred is why it can be given no order now.
	Barred string `json:"barred,omitzero"`
	// Pushing is true if acting would cost it a click, and Held if it must throw to move.
	Pushing bool `json:"pushing,omitzero"`
	Held    bool `json:"held,omitzero"`
	// Front has the squares that an enemy must throw to leave.
	Front []Square `json:"front,omitzero"`
	// Reach has the squares that MoveTo takes for it, SetDown for a passenger, or PutDown after the vortex.
	Reach []Stop `json:"reach,omitzero"`
	// Fire has the squares in range to which it has a line of fire.
	Fire []Square `json:"fire,omitzero"`
	// Deeds are its attacks, captures, healings and boardings, and Threats the enemies' attacks on it where all stand.
	Deeds   []Deed `json:"deeds,omitzero"`
	Threats []Deed `json:"threats,omitzero"`
	// Mates are the pieces that could move with it as a formation.
	Mates []PieceID `json:"mates,omitzero"`
	// Steps has each Way of a chariot, and Speed the points that any piece has to spend.
	Steps []ChariotStep `json:"steps,omitzero"`
	Speed int           `json:"speed"`
}

// A RaidPreview is what a Preview adds in a raid.
type RaidPreview struct {
	// Text gives the odds, the price and the risks.
	Text string `json:"text,omitzero"`
	// Ends has where the piece would stand, and then each of its formation.
	Ends []Stance `json:"ends,omitzero"`
	// Blocks and Hinders are the squares that do so to a shot, even one that is barred.
	Blocks  []Square `json:"blocks,omitzero"`
	Hinders []Square `json:"hinders,omitzero"`
	// Hired is what would be bought, even if it cannot be. It must not be changed.
	Hired *data.Warrior `json:"hired,omitzero"`
}

// A Stop is a square that a piece could end on, and the speed points that it would cost.
type Stop struct {
	Square Square `json:"square"`
	Cost   int    `json:"cost,omitzero"`
}

// A Deed is something that one piece could do to another, with the action that does it.
type Deed struct {
	Action Action  `json:"action"`
	Piece  PieceID `json:"piece"`
	Target PieceID `json:"target"`
	// From and To are the ends of its line of fire, or the two squares that touch.
	From Square `json:"from"`
	To   Square `json:"to"`
	// Need is the score wanted on 2D6, or 0 if there is no throw. Chance is a percentage.
	Need   int `json:"need,omitzero"`
	Chance int `json:"chance"`
	// Label names it, and Text gives its odds and modifiers in a line.
	Label string `json:"label"`
	Text  string `json:"text"`
}

// A ChariotStep is one Way, open or barred, and where it would leave the chariot.
type ChariotStep struct {
	Way     Way       `json:"way"`
	Barred  string    `json:"barred,omitzero"`
	Cost    int       `json:"cost,omitzero"`
	Squares [6]Square `json:"-"`
}

// A BandSheet is one side of a raid before it is fought, as `triban fight --inspect` prints it.
type BandSheet struct {
	Name     string   `json:"name"`
	People   string   `json:"people"`
	Home     string   `json:"home"`
	Gold     int      `json:"gold"`
	Captain  string   `json:"captain"`
	Warriors []string `json:"warriors"`
}

// A RaidSheet is a raid before it is fought.
type RaidSheet struct {
	RaidBoard
	Rounds int         `json:"rounds"`
	Bands  []BandSheet `json:"bands"`
}
