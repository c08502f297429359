package store

import (
	"errors"
	"fmt"
	"os"

	"triban/campaign/view"
)

// A Beginning is a new campaign.
type Beginning struct {
	Name           string
	Setting, State []byte
	Change         view.Change
}

// Create fills an empty file with a new campaign.
func Create(path string, b Beginning) error {
	s, err := connect(path, true)
	if err != nil {
		return err
	}
	// The file is a draft, thrown away if this fails, so it needs no journal.
	if err = s.exec("PRAGMA journal_mode = MEMORY"); err == nil {
		err = s.transact("BEGIN", func() error { return s.begin(b) })
	}
	return errors.Join(err, s.Close())
}

func (s *Store) begin(b Beginning) error {
	if err := s.migrate(0, migrations()); err != nil {
		return err
	}
	setting, err := s.zip.pack(b.Setting, nil)
	if err != nil {
		return err
	}
	err = errors.Join(
		s.exec(fmt.Sprintf("PRAGMA application_id = %d", applicationID)),
		s.exec("INSERT INTO branches (id, fork, undo_floor) VALUES (1, 0, 0)"),
		s.exec("INSERT INTO campaign (id, name, branch) VALUES (1, ?, 1)", b.Name),
		s.exec("INSERT INTO setting VALUES (1, ?, ?)", checksum(setting), setting),
	)
	if err != nil {
		return err
	}
	s.head = head{lineage: []reach{{branch: 1, last: endless}}, step: -1}
	b.Change.TurnEnded = true
	return s.Append(Step{
		Who: view.Umpire, Action: view.Action{Option: "new"}, Label: "The campaign begins",
		Change: b.Change, State: b.State,
	})
}

// ClearJournal removes the journal of a torn commit at a path that a new
// campaign is about to take, for SQLite would play it into the new file. If the
// old file is there, the journal is first played into that.
func ClearJournal(path string) error {
	journal := path + "-journal"
	if _, err := os.Stat(journal); errors.Is(err, os.ErrNotExist) {
		return nil
	}
	if old, err := Open(path, false); err == nil {
		old.Close()
	}
	if err := os.Remove(journal); !errors.Is(err, os.ErrNotExist) {
		return err
	}
	return nil
}
