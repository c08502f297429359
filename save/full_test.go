package save_test

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"modernc.org/sqlite"

	"triban/save"
)

// fullDisk marks a folder in which SQLite finds no room for another page.
const fullDisk = "full-disk"

func init() {
	sqlite.RegisterConnectionHook(func(conn sqlite.ExecQuerierContext, dsn string) error {
		if !strings.Contains(dsn, fullDisk) {
			return nil
		}
		_, err := conn.ExecContext(context.Background(), "PRAGMA max_page_count = 1", nil)
		return err
	})
}

func onFullDisk(t *testing.T, content []byte) string {
	t.Helper()
	folder := filepath.Join(t.TempDir(), fullDisk)
	must(t, os.Mkdir(folder, 0o777))
	return write(t, filepath.Join(folder, "saga.triban"), content)
}

func TestAFullDiskSavesNothingAndLosesNothing(t *testing.T) {
	c := open(t, onFullDisk(t, read(t, played(t, 1))))
	var before moment
	var err error
	for turns := 0; err == nil && turns < 30; turns++ {
		before = now(t, c)
		_, err = c.Apply(playOut)
	}
	says(t, err, "the disk is full", "Nothing was saved")
	same(t, before, now(t, c))
	must(t, export(c, filepath.Join(t.TempDir(), "saga.html"), save.ExportOptions{}))
	must(t, save.Check(c.Path()))

	moved := open(t, write(t, filepath.Join(t.TempDir(), "saga.triban"), read(t, c.Path())))
	play(t, moved, 1)
	same(t, now(t, open(t, played(t, before.Turn+1))), now(t, moved))
}

func TestForceOnAFullDiskKeepsTheOldFile(t *testing.T) {
	old := read(t, played(t, 1))
	path := onFullDisk(t, old)
	_, err := save.Create(path, small, true)
	says(t, err, "the disk is full", "Nothing was saved")
	untouched(t, path, old)
	holdsOnly(t, filepath.Dir(path), "saga.triban")
}

func TestPlayGoesOnAfterAFailedCommit(t *testing.T) {
	c := create(t, small)
	db := database(t, c.Path())
	execute(t, db, "CREATE TRIGGER fail BEFORE INSERT ON snapshots BEGIN SELECT raise(ABORT, 'no room'); END")
	_, err := c.Apply(playOut)
	says(t, err, "Nothing was saved")
	execute(t, db, "DROP TRIGGER fail")
	play(t, c, 2)
	same(t, now(t, open(t, played(t, 2))), now(t, c))
}
