package store

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"triban/save/internal/disk"
)

//go:embed migrations/*.sql
var migrationFiles embed.FS

// migrations gives the scripts in order. A file of format n has had the first n.
func migrations() []string {
	names, _ := fs.Glob(migrationFiles, "migrations/*.sql") // the pattern is sound
	steps := make([]string, len(names))
	for i, name := range names {
		script, _ := migrationFiles.ReadFile(name) // it was just listed
		steps[i] = string(script)
	}
	return steps
}

// Format is the number of the format that is written.
func Format() int { return len(migrations()) }

func (s *Store) migrate(from int, steps []string) error {
	for _, script := range steps[from:] {
		if err := s.exec(script); err != nil {
			return err
		}
	}
	return s.exec(fmt.Sprintf("PRAGMA user_version = %d", len(steps)))
}

// upgraded gives a store in the newest format, or closes s and fails. A writer
// upgrades the file itself, and a reader a temporary copy.
func (s *Store) upgraded(version int, write bool, steps []string) (*Store, error) {
	var err error
	switch {
	case version == len(steps):
	case version > len(steps):
		err = newer{version: version, known: len(steps)}
	case version < 1:
		err = damage("its format has no number")
	case write:
		err = s.upgrade(version, steps)
	default:
		defer s.Close()
		return s.upgradedCopy(version, steps)
	}
	if err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

func (s *Store) upgrade(version int, steps []string) error {
	if err := s.transact("BEGIN", s.checkPages); err != nil {
		return err
	}
	if err := s.backUp(version); err != nil {
		return err
	}
	return s.transact("BEGIN IMMEDIATE", func() error { return s.migrate(version, steps) })
}

// backUp copies the file to a name that is not yet taken.
func (s *Store) backUp(version int) error {
	name := fmt.Sprintf("%s.v%d.bak", s.path, version)
	for n := 2; ; n++ {
		target, err := disk.Aim(name, false)
		if err == nil {
			return target.Build(s.copyTo)
		}
		if !errors.Is(err, fs.ErrExist) {
			return err
		}
		name = fmt.Sprintf("%s.v%d-%d.bak", s.path, version, n)
	}
}

func (s *Store) copyTo(path string) error { return s.exec("VACUUM INTO ?", path) }

func (s *Store) upgradedCopy(version int, steps []string) (*Store, error) {
	scratch, err := os.MkdirTemp("", "triban")
	if err != nil {
		return nil, err
	}
	duplicate, err := s.duplicate(filepath.Join(scratch, "copy"))
	if err != nil {
		return nil, errors.Join(err, removeScratch(scratch))
	}
	duplicate.scratch = scratch
	if err := duplicate.transact("BEGIN", func() error { return duplicate.migrate(version, steps) }); err != nil {
		duplicate.Close()
		return nil, err
	}
	return duplicate, nil
}

func (s *Store) duplicate(path string) (*Store, error) {
	// SQLite counts writing the copy as a write, though this file is only read.
	if err := s.exec("PRAGMA query_only = 0"); err != nil {
		return nil, err
	}
	if err := s.copyTo(path); err != nil {
		return nil, err
	}
	return connect(path, true)
}

func removeScratch(folder string) error {
	if folder == "" {
		return nil
	}
	return os.RemoveAll(folder)
}
