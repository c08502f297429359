package state

import "triban/campaign/view"

// A Sheet is what has been noted of a battle on a real table.
type Sheet struct {
	// Deployed unseals the opponent's plan. Die, unless 0, is the player's own throw for it.
	Deployed bool          `json:"deployed,omitzero"`
	Die      int           `json:"die,omitzero"`
	Answers  []view.Answer `json:"answers,omitzero"`
	Draft    *view.Form    `json:"draft,omitzero"`
}
