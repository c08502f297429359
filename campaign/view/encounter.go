package view

// An Encounter is a battle that has been set up and not yet applied.
type Encounter struct {
	Setup Setup `json:"setup"`
	// Why says how the armies came to meet, and Stakes what hangs on it.
	Why    string `json:"why"`
	Stakes string `json:"stakes"`
	// Chance is the rulers' own estimate that the attacker wins, in percent.
	Chance int `json:"chance"`
	// Commanded says which sides the player has taken, on screen or on the table.
	Commanded [2]bool `json:"commanded"`
}

// Habits are the player's standing choices of which battles to leave to the computer.
type Habits struct {
	// Small leaves it those with fewer units than this on a side.
	Small int `json:"small"`
	// Lopsided, unless 0, leaves it those in which one side's strength is this percentage of the other's or more.
	Lopsided int `json:"lopsided"`
	// Raids is true when raids are put to the player too.
	Raids bool `json:"raids"`
}

// BattleOdds are how a battle went when the generals fought it many times with other dice.
type BattleOdds struct {
	Fought int `json:"fought"`
	// Attacker, Draw and Defender are percentages that add up to 100.
	Attacker int `json:"attacker"`
	Draw     int `json:"draw"`
	Defender int `json:"defender"`
	// Losses are the attacker's and the defender's.
	Losses [2]Losses `json:"losses"`
}

// Losses are what one side may expect to lose.
type Losses struct {
	// Units is the mean lost for good, militia aside.
	Units float64 `json:"units"`
	// Commander is the percent chance that he is killed or captured.
	Commander int `json:"commander"`
}
