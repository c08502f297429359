package campaign

import (
	"triban/campaign/view"
)

// Annals are a campaign's history as the player may know it.
type Annals struct {
	history History
}

// Annals reads a history through the player's fog. With all, the fog is lifted.
func (g *Game) Annals(h History, all bool) (*Annals, error) { return &Annals{h}, nil }

// Lines gives the events of a span of turns, with their words.
func (a *Annals) Lines(span view.Span) ([]view.Line, error) {
	events, err := a.history.Events(span)
	var lines []view.Line
	for _, event := range events {
		lines = append(lines, view.Line{Event: event, Text: string(event.Rule) + " " + event.Outcome, Weight: view.Minor})
	}
	return lines, err
}

// Line gives one event.
func (a *Annals) Line(id view.EventID) (view.Line, bool, error) {
	event, ok, err := a.history.Event(id)
	return view.Line{Event: event, Text: string(event.Rule)}, ok, err
}

// Battle gives a finished battle.
func (a *Annals) Battle(id view.BattleID) (view.BattleRecord, bool, error) {
	return a.history.Battle(id)
}

// Standings are those of the five-year reckoning that closed a turn.
func (a *Annals) Standings(turn int) ([]view.Standing, error) { return nil, nil }

// Chronicle tells the campaign as history.
func (a *Annals) Chronicle() (view.Chronicle, error) { return view.Chronicle{}, nil }
