package save

import (
	"errors"

	"triban/campaign"
	"triban/save/internal/disk"
	"triban/save/internal/store"
)

// scanAtOnce is the size up to which a file is searched for damage as it is
// opened. A longer one is searched before it is first written.
const scanAtOnce = 16 << 20

// SchemaVersion is the number of the format in which campaigns are saved. Those of any lower number open too.
func SchemaVersion() int { return store.Format() }

// Create makes a new campaign file and opens it. Only force replaces a file:
// without it the error matches fs.ErrExist. After a failure the folder is as it was.
func Create(path string, o campaign.Options, force bool) (*Campaign, error) {
	target, err := disk.Aim(path, force)
	if err != nil {
		return nil, err
	}
	beginning, remarks, err := begin(o)
	if err != nil {
		return nil, err
	}
	lock, err := disk.TakeLock(target.Path)
	if err != nil {
		return nil, target.Failed(err)
	}
	err = target.Build(func(draft string) error {
		if err := store.Create(draft, beginning); err != nil {
			return disk.Faultf(err, "%s", store.Cause(err))
		}
		return store.ClearJournal(target.Path)
	})
	if err != nil {
		lock.Release()
		return nil, err
	}
	return (&Campaign{name: path, path: target.Path, lock: lock, remarks: remarks}).load(0)
}

// Remarks tell what was assumed or passed over in the map of a campaign that has just been created.
func (c *Campaign) Remarks() []string {
	return c.remarks
}

func begin(o campaign.Options) (b store.Beginning, remarks []string, err error) {
	game, change, err := campaign.New(o)
	if err != nil {
		return b, nil, err
	}
	b.Name, b.Change = game.View(false).Name, change
	if b.Setting, err = game.Setting(); err != nil {
		return b, nil, err
	}
	b.State, err = game.State()
	return b, game.Map().Remarks, err
}

// Open opens a campaign to play. One that is in use or write-protected opens
// for reading, and ReadOnly says why.
func Open(path string) (*Campaign, error) {
	c, err := find(path)
	if err != nil {
		return nil, err
	}
	if err = disk.Writable(c.path); err == nil {
		c.lock, err = disk.TakeLock(c.path)
	}
	switch {
	case err == nil:
		c.readOnly = nil
	case errors.Is(err, disk.ErrLocked):
		c.readOnly = disk.Faultf(err, "%s is already open: %v. Close it there, and open it again to play.", path, err)
	default:
		c.readOnly = disk.Faultf(err, "%s cannot be played: %s. Make it writable, or play a copy.", path, disk.Reason(err))
	}
	return c.load(scanAtOnce)
}

// OpenToRead opens a campaign without keeping anyone from playing it. Each Read sees their latest action.
func OpenToRead(path string) (*Campaign, error) { return openToRead(path, scanAtOnce) }

func openToRead(path string, scanUpTo int64) (*Campaign, error) {
	c, err := find(path)
	if err != nil {
		return nil, err
	}
	return c.load(scanUpTo)
}

func find(name string) (*Campaign, error) {
	path, err := disk.Resolve(name)
	if err == nil {
		err = store.Identify(path)
	}
	if err != nil {
		return nil, store.Unreadable(name, err)
	}
	return &Campaign{name: name, path: path, readOnly: disk.Faultf(nil, "%s is open only for reading.", name)}, nil
}

// load reads the present state, and scans the file if it is no longer than scanUpTo.
func (c *Campaign) load(scanUpTo int64) (*Campaign, error) {
	var err error
	if c.store, err = store.Open(c.path, c.lock != nil); err != nil {
		c.lock.Release()
		return nil, store.Unreadable(c.name, err)
	}
	err = c.store.View(func() error {
		return c.withGame(func() error {
			if c.store.Size() > scanUpTo {
				return nil
			}
			return c.scan()
		})
	})
	if err != nil {
		c.Close()
		return nil, store.Unreadable(c.name, err)
	}
	return c, nil
}

func (c *Campaign) scan() error {
	if c.scanned {
		return nil
	}
	err := c.store.Scan()
	c.scanned = err == nil
	return err
}
