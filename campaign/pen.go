package campaign

import (
	"triban/campaign/internal/rules"
	"triban/campaign/view"
)

// Pen gives the umpire's edits, which Apply takes as it does a prompt's options. Their choices are not fogged.
func (g *Game) Pen() []view.Option { return g.speaker().options(g.engine.Pen()) }

// Rethrow gives an action that repeats one, with the dice of an event that it logged thrown again, or showing
// the faces given. The game must stand as it did before that action. It changes nothing.
func (g *Game) Rethrow(action view.Action, event view.EventID, faces []int) (view.Action, error) {
	trial, err := g.spare()
	if err != nil {
		return action, err
	}
	return trial.engine.Rethrow(action, event, faces)
}

// Unthrown gives the action that Rethrow was given, or false if Rethrow did not make this one.
func Unthrown(action view.Action) (view.Action, bool) { return rules.Unthrown(action) }
