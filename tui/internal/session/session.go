// Package session holds an open campaign for the screens. It does the slow work
// away from the keys, and keeps a copy of what there is to show.
package session

import (
	"errors"
	"sync"

	"triban/campaign"
	"triban/campaign/view"
	"triban/save"
	"triban/tui/internal/ui"
)

// A Session is a campaign on screen. Use it only from handlers.
type Session struct {
	App *ui.App
	// Snapshot is replaced whole after each change.
	*Snapshot
	// Changed is called after each change, with the snapshot that went before.
	Changed func(before *Snapshot, change view.Change)

	// Return closes all that lies over the campaign screen.
	Return func()
	// Visit puts the campaign screen's cursor on a Triban.
	Visit func(view.TribanID)
	// Writings counts the calls of Wrote, so that a screen can tell when its notes are stale.
	Writings int

	file *save.Campaign
	// working is held by work on the file, so that Close waits for it.
	working sync.Mutex
	closed  bool
	doing   activity
	waiting []func()
	looking int
	library *library
}

type activity int

const (
	resting  activity = iota
	drafting          // brief: what is asked meanwhile waits its turn
	undoing           // as brief, but history may lose events
	playing           // the world is moving: what is asked meanwhile is dropped
)

// New opens a campaign and reads it.
func New(app *ui.App, open func() (*save.Campaign, error)) (*Session, error) {
	file, err := open()
	if err != nil {
		return nil, err
	}
	snapshot, err := take(file, nil)
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	// A campaign that cannot be listed on the home screen can still be played.
	_ = save.Remember(file.Path())
	return &Session{App: app, Snapshot: snapshot, file: file, Changed: func(*Snapshot, view.Change) {}, Return: func() {}, Visit: func(view.TribanID) {}}, nil
}

// Close waits for the work in hand, and lets go of the file.
func (s *Session) Close() error {
	s.working.Lock()
	defer s.working.Unlock()
	s.closed = true
	return s.file.Close()
}

// Path is the campaign's file.
func (s *Session) Path() string { return s.file.Path() }

// Busy reports whether a change is under way, and Playing whether it moves the world on.
func (s *Session) Busy() bool    { return s.doing != resting }
func (s *Session) Playing() bool { return s.doing == playing }

// Looking reports whether something is being read, to be shown.
func (s *Session) Looking() bool { return s.looking > 0 }

// Ready wraps a handler that leads to a change, so that it never works from a stale snapshot.
func (s *Session) Ready(do func()) func() {
	return func() {
		switch {
		case s.ReadOnly != nil:
			s.App.Fail("This campaign can only be read", s.ReadOnly)
		case s.doing == drafting || s.doing == undoing:
			asker := s.App.Top()
			s.waiting = append(s.waiting, func() {
				if s.App.Top() == asker {
					s.Ready(do)()
				}
			})
		case s.doing == resting:
			do()
		}
	}
}

// Draft applies an action that leaves the world where it is, and then calls done, if there is one.
func (s *Session) Draft(action view.Action, done func()) {
	s.Ready(func() { s.change(drafting, apply(action), done) })()
}

// Play applies an action that may move the world on.
func (s *Session) Play(action view.Action) {
	s.Ready(func() { s.change(playing, apply(action), nil) })()
}

// Change does other work that may move the world on, and then calls done, if there is one.
func (s *Session) Change(work func(*save.Campaign) (view.Change, error), done func()) {
	s.Ready(func() { s.change(playing, work, done) })()
}

func apply(action view.Action) func(*save.Campaign) (view.Change, error) {
	return func(file *save.Campaign) (view.Change, error) { return file.Apply(action) }
}

// Undo takes back the last action, and says which it was.
func (s *Session) Undo() {
	var label string
	s.Ready(func() {
		if !s.CanUndo {
			s.App.Say("There is nothing to undo. Press b on the map to go back to an earlier turn.")
			return
		}
		s.change(undoing, func(file *save.Campaign) (change view.Change, err error) {
			label, err = file.Undo()
			return change, err
		}, func() { s.App.Say("Undone: " + label) })
	})()
}

// Rewind goes back to the end of a turn.
func (s *Session) Rewind(turn int, done func()) {
	s.Ready(func() {
		s.change(playing, func(file *save.Campaign) (view.Change, error) { return view.Change{}, file.Rewind(turn) }, done)
	})()
}

// Switch takes up another branch where it was left.
func (s *Session) Switch(branch int, done func()) {
	s.Ready(func() {
		s.change(playing, func(file *save.Campaign) (view.Change, error) { return view.Change{}, file.Switch(branch) }, done)
	})()
}

func (s *Session) change(doing activity, work func(*save.Campaign) (view.Change, error), done func()) {
	var change view.Change
	failure := "Nothing has changed"
	current := s.Snapshot
	s.doing = doing
	Use(s, func(file *save.Campaign) (_ *Snapshot, err error) {
		if change, err = work(file); err != nil {
			return nil, err
		}
		failure = "It was saved, but cannot be shown"
		if len(change.Events) == 0 && doing == drafting {
			return take(file, current)
		}
		return take(file, nil)
	}, func(next *Snapshot, err error) {
		before, waiting := s.Snapshot, s.waiting
		s.doing, s.waiting = resting, nil
		if err != nil {
			s.Changed(before, view.Change{})
			s.App.Fail(failure, err)
			return
		}
		s.Snapshot, s.library = next, nil
		s.Changed(before, change)
		if done != nil {
			done()
		}
		for _, do := range waiting {
			if next.SameQuestion(before) {
				do()
			}
		}
	})
}

// Use works on the file away from the keys. If the session closes first, done is not called.
func Use[T any](s *Session, work func(*save.Campaign) (T, error), done func(T, error)) {
	ui.Work(s.App, func() (result T, err error) {
		s.working.Lock()
		defer s.working.Unlock()
		if s.closed {
			return result, nil
		}
		return work(s.file)
	}, func(result T, err error) {
		if !s.closed {
			done(result, err)
		}
	})
}

// Look reads from the game and its annals away from the keys, and shows the
// result unless the player has moved to another screen.
func Look[T any](s *Session, read func(*campaign.Game, *campaign.Annals) (T, error), show func(T)) {
	asker := s.App.Top()
	s.looking++
	Use(s, func(file *save.Campaign) (result T, err error) {
		err = withAnnals(file, func(g *campaign.Game, annals *campaign.Annals) error {
			result, err = read(g, annals)
			return err
		})
		return result, err
	}, func(result T, err error) {
		if s.looking--; err != nil {
			s.App.Fail("It could not be read", err)
		} else if s.App.Top() == asker {
			show(result)
		}
	})
}

func withAnnals(file *save.Campaign, look func(*campaign.Game, *campaign.Annals) error) error {
	return file.Read(func(g *campaign.Game, h campaign.History) error {
		annals := g.Annals(h, false)
		return look(g, annals)
	})
}
