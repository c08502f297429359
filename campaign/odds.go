package campaign

import (
	"triban/campaign/internal/field"
	"triban/campaign/view"
)

// AttackOdds gives the exact odds of one field attack.
func AttackOdds(attack view.Attack) (view.Odds, error) { return field.Odds(attack) }
