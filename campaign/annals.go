package campaign

import (
	"triban/campaign/internal/chronicle"
	"triban/campaign/view"
)

// Annals are a campaign's history as the player may know it. They are not safe for concurrent use.
type Annals struct {
	reader *chronicle.Reader
}

// Annals reads a history through the player's fog. With all, the fog is lifted.
func (g *Game) Annals(h History, all bool) (*Annals, error) {
	return &Annals{chronicle.NewReader(g.engine.State, h, all)}, nil
}

// Lines gives the known events of a span of turns, with their words.
func (a *Annals) Lines(span view.Span) ([]view.Line, error) { return a.reader.Lines(span) }

// Line gives one event, if it is known.
func (a *Annals) Line(id view.EventID) (view.Line, bool, error) { return a.reader.Line(id) }

// Battle gives a finished battle, if its result is known.
func (a *Annals) Battle(id view.BattleID) (view.BattleRecord, bool, error) {
	return a.reader.Battle(id)
}

// Standings are those of the five-year reckoning that closed a turn.
func (a *Annals) Standings(turn int) ([]view.Standing, error) { return a.reader.Standings(turn) }

// Chronicle tells the campaign as history.
func (a *Annals) Chronicle() (view.Chronicle, error) { return a.Tell(view.Telling{}) }

// Tell gives the chronicle in a voice, from a side, or for a span of years.
func (a *Annals) Tell(how view.Telling) (view.Chronicle, error) { return a.reader.Tell(how) }
