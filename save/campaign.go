package save

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"sync"

	"triban/campaign"
	"triban/campaign/view"
	"triban/save/internal/disk"
	"triban/save/internal/store"
)

// A Campaign is an open campaign file. It is safe for concurrent use.
type Campaign struct {
	remarks []string

	name string
	// path is where name leads.
	path     string
	readOnly error

	mu    sync.Mutex
	lock  *disk.Lock
	store *store.Store
	// scanned is true once the whole file has been searched for damage.
	scanned bool
	game    *campaign.Game
	// state is what game holds, or nil if that is in doubt.
	state []byte
	// names are those of the renames that apply to the game.
	renames []view.Rename
	names   campaign.Names
	memo    memo
}

// Close lets go of the file. Everything is already saved.
func (c *Campaign) Close() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.store == nil {
		return nil
	}
	err := c.store.Close()
	c.lock.Release()
	c.store, c.lock = nil, nil
	return err
}

// Path is the file's name as it was given.
func (c *Campaign) Path() string { return c.name }

// ReadOnly says why the campaign cannot be played, or is nil.
func (c *Campaign) ReadOnly() error { return c.readOnly }

// Read lends the game and its history to look, which must not change or keep
// them, nor call the campaign's other methods.
func (c *Campaign) Read(look func(g *campaign.Game, h campaign.History) error) error {
	return c.view(func() error { return look(c.game, c.history()) })
}

// view runs look with the game as the file now has it.
func (c *Campaign) view(look func() error) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.store == nil {
		return c.closed()
	}
	err := c.store.View(func() error { return c.withGame(look) })
	if store.Failed(err) {
		return store.Unreadable(c.name, err)
	}
	return err
}

// withGame first restores the game, if it has parted from the stored state.
func (c *Campaign) withGame(work func() error) error {
	stored := c.store.State()
	parted := c.state == nil || !bytes.Equal(c.state, stored)
	if parted {
		game, err := c.restore(stored)
		if err != nil {
			return err
		}
		c.game, c.state = game, nil
	}
	if err := c.catchUpNames(parted); err != nil {
		return err
	}
	c.state = stored
	return work()
}

func (c *Campaign) restore(state []byte) (game *campaign.Game, err error) {
	if c.game != nil {
		game, err = c.game.WithState(state)
	} else {
		var setting []byte
		if setting, err = c.store.Setting(); err != nil {
			return nil, err
		}
		game, err = campaign.Restore(setting, state)
	}
	if err != nil {
		return nil, store.Damaged("its world cannot be restored (%v)", err)
	}
	return game, nil
}

func (c *Campaign) closed() error { return disk.Faultf(fs.ErrClosed, "%s has been closed.", c.name) }

// update commits a change. If that fails, the next use of the game finds that
// it has parted from the stored state, and restores it.
func (c *Campaign) update(change func() error) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.store == nil {
		return c.closed()
	}
	if c.readOnly != nil {
		return disk.Faultf(c.readOnly, "%v Nothing was saved.", c.readOnly)
	}
	return c.unsaved(c.store.Update(func() error {
		if err := c.scan(); err != nil {
			return err
		}
		return c.withGame(change)
	}))
}

func (c *Campaign) unsaved(err error) error {
	if _, refused := errors.AsType[view.Refusal](err); refused || err == nil {
		return err
	}
	if unusable := store.Unusable(c.name, err); unusable != nil {
		return disk.Faultf(err, "%v Nothing was saved.", unusable)
	}
	return disk.Faultf(err, "%s: %s. Nothing was saved, and the campaign stands as it did before. Put that right and try again.", c.name, store.Cause(err))
}

func refuse(format string, args ...any) error { return view.Refusal(fmt.Sprintf(format, args...)) }
