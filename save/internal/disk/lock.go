package disk

import (
	"errors"
	"os"

	"github.com/gofrs/flock"
)

// ErrLocked means that someone else holds the lock.
var ErrLocked = errors.New("it is being played in another window or by another command")

// A Lock is the sole right to write a file. It is held on a second file beside
// it, because on some systems a lock on a database stops SQLite from reading it.
type Lock struct{ held *flock.Flock }

// TakeLock locks the file at a resolved path, without waiting.
func TakeLock(path string) (*Lock, error) {
	for {
		held := flock.New(path+"-lock", flock.SetPermissions(0o666))
		got, err := held.TryLock()
		if err != nil {
			return nil, err
		}
		if !got {
			return nil, ErrLocked
		}
		if stillNamed(held) {
			return &Lock{held: held}, nil
		}
		held.Close()
	}
}

// stillNamed is false if the last holder removed the file just as we opened it.
func stillNamed(held *flock.Flock) bool {
	named, err := os.Stat(held.Path())
	if err != nil {
		return !errors.Is(err, os.ErrNotExist)
	}
	opened, err := held.Stat()
	return err != nil || os.SameFile(named, opened)
}

// Release gives up the lock and removes its file. A nil lock holds nothing.
func (l *Lock) Release() {
	if l == nil {
		return
	}
	removed := os.Remove(l.held.Path()) == nil
	l.held.Close()
	if !removed {
		_ = os.Remove(l.held.Path()) // Windows removes only what nobody has open
	}
}
