package save_test

import (
	"bytes"
	"database/sql"
	"net/url"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"triban/campaign"
	"triban/campaign/view"
	"triban/save"
)

var (
	small   = campaign.Options{Seed: 7, Tribans: 6, Umpire: true}
	ruled   = campaign.Options{Seed: 7, Tribans: 6, Realms: []string{"r1"}}
	playOut = view.Action{Option: view.PlayOut}
)

// sample gives all with TRIBAN_FULL=1, and otherwise few. A test that calls it has Full in its name.
func sample[T any](few, all T) T {
	if os.Getenv("TRIBAN_FULL") == "1" {
		return all
	}
	return few
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func create(t testing.TB, o campaign.Options) *save.Campaign {
	t.Helper()
	return createAt(t, filepath.Join(t.TempDir(), "saga.triban"), o)
}

func createAt(t testing.TB, path string, o campaign.Options) *save.Campaign {
	t.Helper()
	c, err := save.Create(path, o, false)
	must(t, err)
	t.Cleanup(func() { c.Close() })
	return c
}

func open(t testing.TB, path string) *save.Campaign {
	t.Helper()
	c, err := save.Open(path)
	must(t, err)
	t.Cleanup(func() { c.Close() })
	return c
}

func reopen(t testing.TB, c *save.Campaign) *save.Campaign {
	t.Helper()
	must(t, c.Close())
	return open(t, c.Path())
}

func apply(t testing.TB, c *save.Campaign, a view.Action) view.Change {
	t.Helper()
	change, err := c.Apply(a)
	must(t, err)
	return change
}

func play(t testing.TB, c *save.Campaign, turns int) {
	t.Helper()
	for range turns {
		apply(t, c, playOut)
	}
}

// playedFiles holds the file that each number of turns has given.
var playedFiles sync.Map

// played gives the path of a closed campaign.
func played(t testing.TB, turns int) string {
	t.Helper()
	if content, ok := playedFiles.Load(turns); ok {
		return write(t, filepath.Join(t.TempDir(), "saga.triban"), content.([]byte))
	}
	c := create(t, small)
	play(t, c, turns)
	must(t, c.Close())
	playedFiles.Store(turns, read(t, c.Path()))
	return c.Path()
}

// A moment is all that can be known of a campaign as it stands.
type moment struct {
	Turn    int
	Digest  string
	Events  []view.Event
	Entries []view.Entry
}

func now(t testing.TB, c *save.Campaign) (m moment) {
	t.Helper()
	must(t, c.Read(func(g *campaign.Game, h campaign.History) (err error) {
		m.Turn, m.Digest = g.Turn(), g.Digest()
		if m.Events, err = h.Events(view.Span{}); err != nil {
			return err
		}
		m.Entries, err = h.Entries()
		return err
	}))
	return m
}

func same(t testing.TB, want, got moment) {
	t.Helper()
	if want.Digest != got.Digest || want.Turn != got.Turn {
		t.Fatalf("at turn %d with digest %s, want turn %d with %s", got.Turn, got.Digest, want.Turn, want.Digest)
	}
	if !reflect.DeepEqual(want, got) {
		t.Fatalf("the history differs (-want +got):\n%s", cmp.Diff(want, got))
	}
}

func says(t testing.TB, err error, words ...string) {
	t.Helper()
	for _, word := range words {
		if err == nil || !strings.Contains(err.Error(), word) {
			t.Fatalf("the error is %v, want one that says %q", err, word)
		}
	}
}

func read(t testing.TB, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	must(t, err)
	return content
}

func write(t testing.TB, path string, content []byte) string {
	t.Helper()
	must(t, os.WriteFile(path, content, 0o666))
	return path
}

func untouched(t testing.TB, path string, want []byte) {
	t.Helper()
	if !bytes.Equal(read(t, path), want) {
		t.Fatalf("%s has changed", path)
	}
}

func holdsOnly(t testing.TB, folder string, want ...string) {
	t.Helper()
	files, err := os.ReadDir(folder)
	must(t, err)
	var got []string
	for _, file := range files {
		got = append(got, file.Name())
	}
	if !slices.Equal(got, want) {
		t.Fatalf("the folder holds %q, want %q", got, want)
	}
}

// database opens a file as another program would.
func database(t testing.TB, path string) *sql.DB {
	t.Helper()
	db, err := sql.Open("sqlite", (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String())
	must(t, err)
	db.SetMaxOpenConns(1)
	t.Cleanup(func() { db.Close() })
	return db
}

func execute(t testing.TB, db *sql.DB, script string) {
	t.Helper()
	_, err := db.Exec(script)
	must(t, err)
}

func number(t testing.TB, db *sql.DB, query string) (n int) {
	t.Helper()
	must(t, db.QueryRow(query).Scan(&n))
	return n
}

func export(c *save.Campaign, path string, o save.ExportOptions) error {
	_, err := c.Export(path, o)
	return err
}
