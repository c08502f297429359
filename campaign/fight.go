package campaign

import (
	"context"
	"errors"

	"triban/campaign/view"
)

var errNoField = errors.New("field battles cannot be fought yet")

// A Battle is one battle outside a campaign.
type Battle struct{}

// A Fight is a single battle in progress.
type Fight struct{}

// AttackOdds gives the exact odds of one field attack.
func AttackOdds(view.Attack) (view.Odds, error) { return view.Odds{}, errNoField }

// LoadBattle reads a battle file.
func LoadBattle(string) (*Battle, error) { return nil, errNoField }

// ParseGenerals reads "best,simple".
func ParseGenerals(string) ([]view.General, error) { return nil, errNoField }

// Inspect answers a referee's questions.
func (*Battle) Inspect() (view.Inspection, error) { return view.Inspection{}, errNoField }

// Fight lets the generals fight it.
func (*Battle) Fight(uint64, []view.General) ([]view.BattleLine, error) { return nil, errNoField }

// Repeat fights it many times.
func (*Battle) Repeat(context.Context, uint64, int, []view.General, func(done, of int)) (view.Outcomes, error) {
	return view.Outcomes{}, errNoField
}

// BattleLines gives a line for each blow.
func BattleLines(view.BattleRecord) []view.BattleLine { return nil }

// Moments gives the turning points.
func Moments(view.BattleRecord) []view.Moment { return nil }
