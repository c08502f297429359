package campaign

import (
	"slices"

	"triban/campaign/view"
)

// spare gives a copy of the game to spoil.
func (g *Game) spare() (*Game, error) {
	state, err := g.State()
	if err != nil {
		return nil, err
	}
	return g.WithState(state)
}

// foresee plays a copy on until the battle is applied, and tells only what comes of it.
func (g *Game) foresee(h History, id view.BattleID, c *view.Consequences) error {
	future, err := g.spare()
	if err != nil {
		return err
	}
	ahead := &foreseen{History: h}
	for action := c.Action; future.engine.Encounter(id) != nil; action = (view.Action{Option: view.Delegate}) {
		change, err := future.Apply(action)
		if err != nil {
			return err
		}
		ahead.events, ahead.entries = append(ahead.events, change.Events...), append(ahead.entries, change.Entries...)
	}
	annals := future.Annals(ahead, false)
	encounter := g.engine.Encounter(id)
	for _, event := range flowingFrom(id, encounter.Triban, ahead.events) {
		line, known, err := annals.Line(event)
		if err != nil {
			return err
		}
		if known && line.Weight > view.Bookkeeping {
			c.Lines = append(c.Lines, line)
		}
	}
	prompt := future.Prompt()
	if prompt.Kind == view.AskChoice && (prompt.Triban == encounter.Triban || len(ahead.events) > 0 && ahead.events[len(ahead.events)-1].Battle == id) {
		c.Next = prompt.Question
	}
	return nil
}

// flowingFrom picks a battle's events, what they cause, and the conquest or siege of its Triban.
func flowingFrom(id view.BattleID, at view.TribanID, events []view.Event) []view.EventID {
	var picked []view.EventID
	for _, e := range events {
		taken := e.Triban == at && slices.Contains([]view.RuleID{"war.conquest", "war.siege", "war.homage"}, e.Rule)
		if e.Battle == id || len(picked) > 0 && (taken || slices.Contains(picked, e.Cause)) {
			picked = append(picked, e.ID)
		}
	}
	return picked
}

// foreseen is a history with events that have yet to happen. Only Event and Entries give them.
type foreseen struct {
	History
	events  []view.Event
	entries []view.Entry
}

func (f *foreseen) Event(id view.EventID) (view.Event, bool, error) {
	if at := slices.IndexFunc(f.events, func(e view.Event) bool { return e.ID == id }); at >= 0 {
		return f.events[at], true, nil
	}
	return f.History.Event(id)
}

func (f *foreseen) Entries() ([]view.Entry, error) {
	entries, err := f.History.Entries()
	return slices.Concat(entries, f.entries), err
}
