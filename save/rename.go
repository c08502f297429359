package save

import (
	"slices"

	"triban/campaign"
	"triban/campaign/view"
)

// Rename gives a name to a Triban, realm, character, unit, federation, faction, war or battle, or to the
// "campaign". What is an id, or a name that one living thing has. The name holds through all of
// history, and no undo or rewind takes it away. Whatever is named after a Triban follows it.
func (c *Campaign) Rename(what, name string) (id view.Ref, err error) {
	err = c.update(func() error {
		rename, err := c.game.Christen(c.store, what, name)
		if id = rename.ID; err != nil {
			return err
		}
		return c.store.Rename(rename)
	})
	return id, err
}

// history is that of the present branch, with the player's names.
func (c *Campaign) history() campaign.History { return c.names.Over(recorded{c.store}) }

// recorded hides the methods of a store that change it.
type recorded struct{ campaign.History }

// catchUpNames gives the game the file's names, if they have changed or if anew is set.
func (c *Campaign) catchUpNames(anew bool) error {
	renames, err := c.store.Renames()
	if err != nil || !anew && slices.Equal(renames, c.renames) {
		return err
	}
	names := campaign.Names{}
	if len(renames) > 0 {
		if names, err = c.game.Names(c.store, renames); err != nil {
			return err
		}
	}
	c.renames, c.names = renames, names
	c.names.Give(c.game)
	return nil
}
