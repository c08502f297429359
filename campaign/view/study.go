package view

// The options of a prompt inside a battle. Each order takes an optional
// unit=PIECE, and without one goes to the board's current piece.
const (
	// Accept is always first: it does what the general proposes.
	Accept = "accept"
	// Select takes unit=PIECE, and makes it the current piece.
	Select = "select"
	// Deploy takes x, y and an optional facing.
	Deploy = "deploy"
	// Halt also holds fire, and holds ground after a rout.
	Halt = "halt"
	// MoveTo takes x, y and an optional facing, and gives whichever legal order
	// ends nearest to them. It is the option for a cursor or a mouse.
	MoveTo = "move"
	// Face takes facing.
	Face = "face"
	// Advance and Double take inches. The optional pivot comes before them, and
	// turn after. A unit with inches and pivots to spare goes on for then, turns by
	// turn2, and goes on for then2.
	Advance = "advance"
	Double  = "double"
	// Back takes inches, and Sidestep inches to the right, or less than 0 for the left.
	Back     = "back"
	Sidestep = "sidestep"
	// Charge and Shoot take target=PIECE. Batter takes wall, a feature counted from 1.
	Charge = "charge"
	Shoot  = "shoot"
	Batter = "batter"
	// Pursue and Retire throw for a move forward or back after a rout.
	Pursue = "pursue"
	Retire = "retire"
	// EndPhase halts every piece that has still to act.
	EndPhase = "end-phase"
	// HandUnit gives a piece to the general until TakeUnit. HandPhase gives him
	// the rest of the phase, and HandBattle the rest of the battle.
	HandUnit   = "hand-unit"
	TakeUnit   = "take-unit"
	HandPhase  = "hand-phase"
	HandBattle = "hand-battle"
)

// Odds are the exact chances of one field attack. The three add up to 1.
type Odds struct {
	Rout       float64 `json:"rout"`
	Waver      float64 `json:"waver"`
	Steady     float64 `json:"steady"`
	MeanDamage float64 `json:"mean_damage"`
}

// An Attack is one field attack, as `triban odds` takes it. Hit and Defence are
// the final scores needed, and Damage is what the target has already taken.
type Attack struct {
	Attacks, Hit, Defence int
	// Nerve is "14/16", or "-/16".
	Nerve                    string
	Damage                   int
	Elite, Vicious, Inspired bool
}

// A Study is what a player may want to know of one piece, of either side.
type Study struct {
	Piece PieceID `json:"piece"`
	// Height counts a hill that it stands on.
	Height int `json:"height"`
	// Corners run front left, front right, rear right, rear left. The arcs part
	// at each corner, along the line from it through the same point of ArcLines.
	Corners  [4]Point `json:"corners"`
	ArcLines [4]Point `json:"arc_lines"`
	Leader   Point    `json:"leader"`
	// Charge and Range are reaches from Leader, 0 if it has none.
	Charge Length `json:"charge,omitzero"`
	Range  Length `json:"range,omitzero"`
	// Others has every other piece on the board.
	Others []Sighting `json:"others"`
	// Charges and Shots have every enemy, those that are barred last.
	Charges []Opening `json:"charges,omitzero"`
	Shots   []Opening `json:"shots,omitzero"`
	// Threats are the charges that enemies could make on it where it stands.
	Threats []Opening `json:"threats,omitzero"`

	// In a lore battle Charges are its melees and Threats every attack on it from where the enemy stands.
	// Their Odds are of a target destroyed (Rout), driven back (Waver) or neither, and the figures that it loses.
	// Steps are where it could go with an order or, if he is falling back, in flight.
	Steps []Step `json:"steps,omitzero"`
	Bold  bool   `json:"bold,omitzero"`
	// Text says in a line what it is and can do.
	Text string `json:"text,omitzero"`
	// Raid is set in a raid, where of the rest only Piece, Leader, Range and Text are.
	Raid *RaidStudy `json:"raid,omitzero"`
}

// A Sighting is how another piece stands to the one studied.
type Sighting struct {
	Piece    PieceID `json:"piece"`
	Distance Length  `json:"distance"`
	Seen     bool    `json:"seen"`
	// Arc is the other's arc that holds the leader point of the one studied.
	Arc Arc `json:"arc"`
}

// An Opening is a charge or a shot that could be made, with its exact odds.
type Opening struct {
	From   PieceID `json:"from"`
	Target PieceID `json:"target"`
	// Barred is why it cannot be made. Then the rest is empty.
	Barred string `json:"barred,omitzero"`
	// Arc is the facing struck.
	Arc  Arc `json:"arc,omitzero"`
	Dice int `json:"dice,omitzero"`
	// Odds count friends that have already charged the target, or shot at it.
	Odds Odds `json:"odds,omitzero"`
	// Text gives it in a line, with its modifiers.
	Text string `json:"text,omitzero"`
}

// A Preview is what an action would do, short of any dice.
type Preview struct {
	// Barred is why it would be refused. Then the rest may be empty.
	Barred string  `json:"barred,omitzero"`
	Label  string  `json:"label,omitzero"`
	Piece  PieceID `json:"piece,omitzero"`
	Target PieceID `json:"target,omitzero"`
	// Path has the piece's pose at the start and after each leg or pivot.
	Path []Pose `json:"path,omitzero"`
	// After studies the piece where it would end.
	After *Study `json:"after,omitzero"`
	// Raid is set in a raid.
	Raid *RaidPreview `json:"raid,omitzero"`
}

// A BattlePlan is one of the three ways in which a general might fight.
type BattlePlan struct {
	// Key is "advance", "hook-left", "hook-right", "envelop" or "stand".
	Key  string `json:"key"`
	Name string `json:"name"`
	// Text says what he means to do, and Why what in him or the ground suggests it.
	Text string `json:"text"`
	Why  string `json:"why"`
	// Faces are the scores on a D6 that choose it, and Chosen is true if his die did.
	Faces  []int `json:"faces"`
	Chosen bool  `json:"chosen,omitzero"`
	// Posts says where each of his pieces deploys, and what it is to do.
	Posts []Post `json:"posts"`
}

// A Post is a piece's place in a plan.
type Post struct {
	Piece PieceID `json:"piece"`
	// Wing is "left", "centre" or "right", as the general sees it.
	Wing string `json:"wing"`
	Pose Pose   `json:"pose"`
	Task string `json:"task"`
}

// An Inspection answers a referee's questions about every ordered pair of units.
type Inspection struct {
	Pairs []Pair `json:"pairs,omitzero"`
	// Sides takes their place for a lore battle.
	Sides []SideSheet `json:"sides,omitzero"`
	// Raid takes their place for a raid.
	Raid *RaidSheet `json:"raid,omitzero"`
}

// A Pair is how one unit stands to another. Arc is the arc of To that holds the
// leader point of From.
type Pair struct {
	From     string  `json:"from"`
	To       string  `json:"to"`
	Distance float64 `json:"distance"`
	Sees     bool    `json:"sees"`
	Arc      Arc     `json:"arc"`
}

// Outcomes counts the outcomes of many battles.
type Outcomes struct {
	Attacker int `json:"attacker"`
	Defender int `json:"defender"`
	Draw     int `json:"draw"`
	// Third and Fourth are nil unless a raid has such a side.
	Third  *int `json:"side3,omitzero"`
	Fourth *int `json:"side4,omitzero"`
}
