package save

import "triban/save/internal/store"

// Check verifies a campaign file: every page, event and battle, and the world after every turn of every branch.
func Check(path string) error {
	c, err := openToRead(path, 0)
	if err != nil {
		return err
	}
	defer c.Close()
	return store.Unreadable(path, c.store.View(func() error {
		if err := c.store.Verify(c.checkState); err != nil {
			return err
		}
		return c.checkState(c.store.Turn(), c.store.State())
	}))
}

func (c *Campaign) checkState(turn int, state []byte) error {
	game, err := c.restore(state)
	if err != nil {
		return err
	}
	if err := game.Check(); err != nil {
		return store.Damaged("after turn %d its world breaks the rules (%v)", turn, err)
	}
	return nil
}
