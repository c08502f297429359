package campaign

import "triban/campaign/view"

// History is all that a campaign's changes have added up to, along its present branch.
type History interface {
	// Events gives the events of a span of turns, oldest first.
	Events(view.Span) ([]view.Event, error)
	Event(view.EventID) (view.Event, bool, error)
	// Entries gives every entry, oldest first.
	Entries() ([]view.Entry, error)
	// Battle finds a finished battle. Calls of it may run side by side.
	Battle(view.BattleID) (view.BattleRecord, bool, error)
}
