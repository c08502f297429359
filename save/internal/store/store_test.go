package store

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"triban/campaign/view"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func created(t *testing.T, state []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "saga")
	must(t, os.WriteFile(path, nil, 0o666))
	must(t, Create(path, Beginning{Name: "Saga", Setting: []byte("map"), State: state}))
	return path
}

func opened(t *testing.T, path string, write bool, steps []string) *Store {
	t.Helper()
	s, err := open(path, write, steps)
	must(t, err)
	t.Cleanup(func() { s.Close() })
	return s
}

func number(t *testing.T, s *Store, query string) (n int) {
	t.Helper()
	must(t, s.row(query).Scan(&n))
	return n
}

func TestUndoStopsAtASealedStep(t *testing.T) {
	path := created(t, []byte("start"))
	s := opened(t, path, true, migrations())
	for _, state := range []string{"deploy", "throw", "move"} {
		must(t, s.Update(func() error {
			return s.Append(Step{State: []byte(state), Change: view.Change{Sealed: state == "throw"}})
		}))
	}
	s = opened(t, path, true, migrations())
	must(t, s.Update(func() error {
		if !s.CanUndo() {
			t.Fatal("the move after the throw cannot be undone")
		}
		_, err := s.Undo()
		return err
	}))
	if s.CanUndo() || !s.Sealed() || string(s.State()) != "throw" {
		t.Errorf("at %q, CanUndo is %t and Sealed %t", s.State(), s.CanUndo(), s.Sealed())
	}
	if kept := number(t, s, "SELECT count(*) FROM prompts"); kept != 1 {
		t.Errorf("%d states are kept, want only the one that can be reached", kept)
	}
}

func TestASnapshotStoresLittleMoreThanWhatChanged(t *testing.T) {
	for _, size := range []int{10_000, 400_000} {
		var state []byte
		for dice := rand.New(rand.NewPCG(1, 2)); len(state) < size; {
			state = fmt.Appendf(state, "%x,", dice.Uint64())
		}
		s := opened(t, created(t, state), true, migrations())
		next := append([]byte("news,"), state...)
		must(t, s.Update(func() error { return s.Append(Step{State: next, Finished: 1, Change: view.Change{TurnEnded: true}}) }))
		first, second := number(t, s, "SELECT length(data) FROM snapshots WHERE alone"), number(t, s, "SELECT length(data) FROM snapshots WHERE NOT alone")
		if second > first/20 {
			t.Errorf("the second snapshot takes %d bytes, and the first %d", second, first)
		}
		if got, err := s.StateAt(1); err != nil || !bytes.Equal(got, next) {
			t.Errorf("the snapshot does not come back: %v", err)
		}
	}
}

const addColumn = "ALTER TABLE campaign ADD COLUMN motto INTEGER DEFAULT 7"

func TestAMigrationBacksUpFirst(t *testing.T) {
	path := created(t, []byte("start"))
	taken := fmt.Sprintf("%s.v%d.bak", path, len(migrations()))
	must(t, os.WriteFile(taken, []byte("mine"), 0o666))
	if motto := number(t, opened(t, path, true, append(migrations(), addColumn)), "SELECT motto FROM campaign"); motto != 7 {
		t.Errorf("the new column holds %d", motto)
	}
	backup := opened(t, strings.TrimSuffix(taken, ".bak")+"-2.bak", false, migrations())
	must(t, backup.View(backup.Scan))
	if mine, _ := os.ReadFile(taken); string(mine) != "mine" || string(backup.State()) != "start" {
		t.Errorf("the other file holds %q, and the backup %q", mine, backup.State())
	}
	if _, err := Open(path, true); !strings.Contains(fmt.Sprint(Unreadable("saga", err)), "newer version") {
		t.Errorf("the older program says: %v", err)
	}
}

func TestNeitherAReaderNorAFailedMigrationChangesTheFile(t *testing.T) {
	path := created(t, []byte("start"))
	before, err := os.ReadFile(path)
	must(t, err)
	reader := opened(t, path, false, append(migrations(), addColumn))
	if motto := number(t, reader, "SELECT motto FROM campaign"); motto != 7 {
		t.Errorf("the reader's new column holds %d", motto)
	}
	must(t, reader.Close())
	if _, err := os.Stat(reader.scratch); err == nil {
		t.Error("the reader's copy is left behind")
	}
	if _, err := open(path, true, append(migrations(), addColumn, "DROP TABLE nowhere")); err == nil {
		t.Error("a broken migration gave no error")
	}
	if after, _ := os.ReadFile(path); !bytes.Equal(before, after) {
		t.Error("the file has changed")
	}
}
