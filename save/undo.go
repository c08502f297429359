package save

import "triban/campaign"

// CanUndo reports whether there is an action to take back.
func (c *Campaign) CanUndo() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.readOnly == nil && c.store != nil && c.store.CanUndo()
}

// Undo takes back the last action, and gives its label. It reaches as far as the
// start of the last finished turn, but never past a die in a battle that a person commands.
func (c *Campaign) Undo() (label string, err error) {
	err = c.update(func() (err error) {
		switch {
		case c.store.CanUndo():
			label, err = c.undo()
			return err
		case c.store.Sealed():
			return refuse("Dice have been thrown in battle, and cannot be taken back. Rewind to the end of an earlier turn instead.")
		case c.store.Turn() == 0:
			return refuse("There is nothing to undo.")
		}
		return refuse("There is nothing more to undo. Rewind to go further back.")
	})
	return label, err
}

// undo takes back the last step. If that was an action done again with other dice, it is done once more with those that it had.
func (c *Campaign) undo() (label string, err error) {
	action, err := c.store.LastAction()
	if err == nil {
		label, err = c.store.Undo()
	}
	if first, rethrown := campaign.Unthrown(action); rethrown && err == nil {
		err = c.withGame(func() error {
			_, err := c.apply(first)
			return err
		})
	}
	return label, err
}
