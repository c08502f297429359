package save

import "triban/campaign/view"

// CanRethrow reports whether an event is within reach of Rethrow, and how many later actions that would take back.
func (c *Campaign) CanRethrow(event view.EventID) (later int, ok bool) {
	err := c.view(func() (err error) {
		later, ok, err = c.store.StepsAfter(event)
		return err
	})
	return later, ok && err == nil && c.readOnly == nil
}

// Rethrow throws an event's dice again, or gives them the faces of real ones. The action that threw them is done again,
// and any later ones are taken back. The event of a battle's result has it fought again. Undo restores the first dice.
func (c *Campaign) Rethrow(event view.EventID, faces []int) (change view.Change, err error) {
	err = c.update(func() error {
		action, err := c.backBefore(event)
		if err != nil {
			return err
		}
		return c.withGame(func() error {
			if action, err = c.game.Rethrow(action, event, faces); err == nil {
				change, err = c.apply(action)
			}
			return err
		})
	})
	return change, err
}

// backBefore undoes as far as the action that logged an event, and gives that action.
func (c *Campaign) backBefore(id view.EventID) (action view.Action, err error) {
	later, ok, err := c.store.StepsAfter(id)
	if err == nil && !ok {
		err = c.outOfReach(id)
	}
	for ; err == nil && later >= 0; later-- {
		if action, err = c.store.LastAction(); err == nil {
			_, err = c.store.Undo()
		}
	}
	return action, err
}

func (c *Campaign) outOfReach(id view.EventID) error {
	event, found, err := c.store.Event(id)
	switch {
	case err != nil:
		return err
	case !found:
		return refuse("%s has no event %d. The log gives each event's number.", c.name, id)
	}
	return refuse("Event %d is further back than undo reaches. Rewind to the end of turn %d, play that turn again, and then throw.", id, event.Turn-1)
}
