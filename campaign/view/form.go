package view

// A Form is a result as the player gives it, by the units that were on the table.
type Form struct {
	Battle BattleID `json:"battle"`
	// Scale counts each side's units on the table, if they were not the campaign's own.
	Scale      [2]int            `json:"scale,omitzero"`
	Winner     Winner            `json:"winner"`
	Units      []CompanyResult   `json:"units"`
	Characters []CharacterResult `json:"characters"`
	// Raid is nil but for a raid by its own rules.
	Raid   *RaidResult `json:"raid,omitzero"`
	Report string      `json:"report,omitzero"`
}

// A CompanyResult is one unit's line of a form.
type CompanyResult struct {
	ID    string    `json:"id"`
	State UnitState `json:"state"`
}

// Consequences are what would follow from a form.
type Consequences struct {
	// Action gives the result to the campaign.
	Action  Action `json:"-"`
	Verdict string `json:"verdict"`
	// Losses has a sentence or two for each side.
	Losses []string `json:"losses"`
	Lines  []Line   `json:"events"`
	// Next is the question that the player would then be asked, if it comes of this battle.
	Next string `json:"next,omitzero"`
}
