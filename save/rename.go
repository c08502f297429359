package save

import (
	"slices"
	"strings"

	"triban/campaign"
	"triban/campaign/view"
)

// Renamed says what a rename did.
type Renamed struct {
	ID   view.Ref `json:"id"`
	Name string   `json:"name"`
	// Changed are the rewritten passages that took the new name. Doubtful are those that keep the old, since it may mean a namesake.
	Changed  []string `json:"changed,omitzero"`
	Doubtful []string `json:"doubtful,omitzero"`
}

// Remarks tell the player what became of their own passages.
func (r Renamed) Remarks() (remarks []string) {
	if r.Changed != nil {
		remarks = append(remarks, "The name was changed in your own words too: "+strings.Join(r.Changed, ", ")+".")
	}
	if r.Doubtful != nil {
		remarks = append(remarks, "The old name may mean something else, and was left, in your words for "+strings.Join(r.Doubtful, ", ")+".")
	}
	return remarks
}

// Rename gives a name to a Triban, realm, character, unit, federation, faction, war or battle, or to the
// "campaign". What is an id, or a name that one living thing has. The name holds through all of
// history, and no undo or rewind takes it away. Whatever is named after a Triban follows it,
// and so do the labels of notes and the passages that the player has rewritten.
func (c *Campaign) Rename(what, name string) (done Renamed, err error) {
	err = c.update(func() error {
		rename, err := c.game.Christen(c.store, what, name)
		if done.ID, done.Name = rename.ID, rename.Name; err != nil {
			return err
		}
		return c.followNames(&done, func() error {
			if err := c.store.Rename(rename); err != nil {
				return err
			}
			c.state = nil // if the rest fails, the game must be restored without the name
			return c.catchUpNames(false)
		})
	})
	return done, err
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
	c.renames, c.names, c.memo = renames, names, memo{}
	c.names.Give(c.game)
	return nil
}
