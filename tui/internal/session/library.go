package session

import (
	"errors"
	"sync"

	"triban/campaign"
	"triban/save"
	"triban/tui/internal/ui"
)

// A library keeps one reading of history, until the campaign changes.
type library struct {
	sync.Mutex
	annals *campaign.Annals
}

// Consult reads pages, the index or the recap away from the keys, and from play too: other work on the file does not wait for it.
// Only the first after a change costs a reading of history. If the campaign changes meanwhile, done is not called.
func Consult[T any](s *Session, read func(*campaign.Annals) (T, error), done func(T, error)) {
	if s.library == nil {
		s.library = &library{}
	}
	l := s.library
	ui.Work(s.App, func() (result T, err error) {
		l.Lock()
		defer l.Unlock()
		for range 2 { // another program may be playing the file
			if l.annals == nil {
				if l.annals, err = s.file.Annals(false); err != nil {
					return result, err
				}
			}
			if result, err = read(l.annals); err != nil {
				l.annals = nil
			}
			if !errors.Is(err, save.ErrMovedOn) || s.file.ReadOnly() == nil {
				break
			}
		}
		return result, err
	}, func(result T, err error) {
		if !s.closed && s.library == l && (!errors.Is(err, save.ErrMovedOn) || !s.Busy()) {
			done(result, err)
		}
	})
}

// Wrote tells the screens that the journal or a passage has changed.
func (s *Session) Wrote() { s.Writings++ }
