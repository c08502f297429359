package view

// A Board is a battle as it stands, for drawing.
type Board struct {
	Round int `json:"round"`
}

// A Blow is one thing that happened in a battle.
type Blow struct {
	Round   int    `json:"round"`
	Rule    RuleID `json:"rule"`
	Outcome string `json:"outcome,omitzero"`
	Rolls   []int  `json:"rolls,omitzero"`
}

// A Replay shows a battle again without running any rule.
type Replay struct {
	Start Board  `json:"start"`
	Blows []Blow `json:"blows"`
}
