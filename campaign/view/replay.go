package view

import (
	"fmt"
	"strconv"
)

// A Blow is one thing that happened in a battle: one rule applied once.
type Blow struct {
	Rule    RuleID `json:"rule"`
	Outcome string `json:"outcome,omitzero"`
	// Piece acts, or throws for its nerve; Target is acted on.
	Piece  PieceID `json:"piece,omitzero"`
	Target PieceID `json:"target,omitzero"`
	// Feature, counted from 1, is a wall that is acted on.
	Feature int `json:"feature,omitzero"`
	// To is where Piece now stands.
	To     *Pose   `json:"to,omitzero"`
	Throws []Throw `json:"throws,omitzero"`
	// Damage is dealt to Target, or if less than 0 healed on Piece.
	Damage int `json:"damage,omitzero"`
	// Turn is set when a phase opens, and Score when it changes.
	Turn  *BattleTurn `json:"turn,omitzero"`
	Score []int       `json:"score,omitzero"`

	// The rest is of a lore battle. Side acts if no piece does, and Card is one that is played face up.
	Side  int    `json:"side,omitzero"`
	Card  string `json:"card,omitzero"`
	Count int    `json:"count,omitzero"`
	// Camps has those that changed. Drew is true if a hidden card was drawn.
	Camps []Camp `json:"camps,omitzero"`
	Drew  bool   `json:"drew,omitzero"`
	// Gone is true if Piece leaves the board, and Fate is what has become of him.
	Gone bool `json:"gone,omitzero"`
	Fate Fate `json:"fate,omitzero"`

	// Raid may be set in a raid, whose blows also use Side, Card, Count, Drew and Fate. There a Damage with no Target is to Piece.
	Raid *RaidBlow `json:"raid,omitzero"`
}

// A BattleTurn is a phase of one side's turn.
type BattleTurn struct {
	Round int   `json:"round"`
	Side  int   `json:"side,omitzero"`
	Phase Phase `json:"phase"`
}

// A Throw is one handful of dice.
type Throw struct {
	// For is its purpose: "hit", "damage", "nerve", or the special rule that throws again.
	For  string `json:"for,omitzero"`
	Dice Pips   `json:"dice"`
	// Need is the score wanted, and Got how many dice made it or, for nerve, the total.
	Need      int        `json:"need,omitzero"`
	Got       int        `json:"got,omitzero"`
	Modifiers []Modifier `json:"modifiers,omitzero"`
	// Lore is true of lore dice, whose pips from 1 to 6 are green, blue, red, sword, flag and lore.
	Lore bool `json:"lore,omitzero"`
}

// Pips are dice as thrown. As text each is one digit, in base 36.
type Pips []int

// MarshalText writes "3516".
func (p Pips) MarshalText() ([]byte, error) {
	text := make([]byte, 0, len(p))
	for _, pip := range p {
		text = strconv.AppendInt(text, int64(pip), 36)
	}
	return text, nil
}

// UnmarshalText reads "3516".
func (p *Pips) UnmarshalText(text []byte) error {
	*p = make(Pips, len(text))
	for i := range text {
		pip, err := strconv.ParseInt(string(text[i:i+1]), 36, 0)
		if err != nil {
			return fmt.Errorf("%q is not a row of dice", text)
		}
		(*p)[i] = int(pip)
	}
	return nil
}

// Rolls gives every die of the blow, as thrown.
func (b Blow) Rolls() []int {
	var rolls []int
	for _, throw := range b.Throws {
		rolls = append(rolls, throw.Dice...)
	}
	return rolls
}

// The rules that the blows of a field battle carry, with their outcomes.
const (
	DeployRule     RuleID = "field.deploy"
	InitiativeRule RuleID = "field.initiative" // attacker, defender: who moves first
	TurnRule       RuleID = "field.turn"       // a phase opens
	OrdersRule     RuleID = "field.orders"     // face, advance, double, back, sidestep
	SpacingRule    RuleID = "field.spacing"    // shuffled, fell-back
	ChargeRule     RuleID = "field.charge"     // front, left, right, rear, counter
	ShootRule      RuleID = "field.shoot"
	MeleeRule      RuleID = "field.melee"      // front, left, right, rear
	NerveRule      RuleID = "field.nerve"      // steady, wavering, routed
	RegroupRule    RuleID = "field.regroup"    // face, pursue, retire
	HeadstrongRule RuleID = "field.headstrong" // steady, wavering
	HealRule       RuleID = "field.heal"       // iron resolve, regeneration
	WallRule       RuleID = "field.wall"       // stands, breached
	CommanderRule  RuleID = "field.commander"  // escaped, wounded, captured, killed
	ExtraTurnRule  RuleID = "field.extra-turn" // played, ended
	PrizeRule      RuleID = "field.prize"      // attacker, defender: who now holds it
	VictoryRule    RuleID = "field.victory"    // attacker, defender, draw
)

// A Replay shows a battle again without running any rule.
type Replay struct {
	// Start is the board before deployment. Its pieces have no profiles: the set-up has them.
	Start Board  `json:"start"`
	Blows []Blow `json:"blows"`
}

// A BattleLine is a blow with its words, as `triban fight` prints it. Its turn
// is the round of the battle, deployment counting as the first.
type BattleLine struct {
	Line
	// Side is 1 for the attacker, 2 for the defender and up to 4 in a raid, where one acts.
	Side   int    `json:"side,omitzero"`
	Unit   string `json:"unit,omitzero"`
	Target string `json:"target,omitzero"`
	// Dice gives the throws in words, with their modifiers.
	Dice string `json:"dice,omitzero"`
	// Faces names the Rolls, if they are of lore dice.
	Faces []string `json:"-"`
}

// A Moment is a turning point of a battle.
type Moment struct {
	Kind MomentKind `json:"kind"`
	// Blow is its index in the replay.
	Blow  int `json:"blow"`
	Round int `json:"round"`
	// Side is the side that it favoured, and Unit that side's unit in it, if any.
	Side   int    `json:"side"`
	Unit   string `json:"unit,omitzero"`
	UnitID UnitID `json:"unit_id,omitzero"`
	// Enemy is the other side's unit in it, and Character a commander who fell.
	Enemy     string      `json:"enemy,omitzero"`
	Character CharacterID `json:"character,omitzero"`
	// Text is a plain sentence in the past tense.
	Text string `json:"text"`
}

// MomentKind is a kind of turning point.
type MomentKind string

// The turning points.
const (
	FlankMoment  MomentKind = "flank"  // a charge on a flank routed Enemy
	RearMoment   MomentKind = "rear"   // a charge on the rear did
	BrokeMoment  MomentKind = "broke"  // a charge on the front did
	VolleyMoment MomentKind = "volley" // shooting did
	HeldMoment   MomentKind = "held"   // Unit stood against charge after charge
	FellMoment   MomentKind = "fell"   // the enemy's commander was struck down
	BreachMoment MomentKind = "breach" // the wall was thrown down
	PrizeMoment  MomentKind = "prize"  // the objective changed hands for the last time
)
