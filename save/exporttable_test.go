package save_test

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"image/gif"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"triban/campaign"
	"triban/campaign/view"
	"triban/save"
)

func dataOf(t *testing.T, c *save.Campaign, name string, o save.ExportOptions) []byte {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	_, err := c.Export(path, o)
	must(t, err)
	return read(t, path)
}

// dump is the JSON export, as a stranger would read it.
type dump struct {
	Fog     bool
	Span    view.Span
	Tribans []struct{ Name string }
	Events  []view.Line
	Battles []struct {
		Event view.EventID
		Sides []struct{ Name string }
	}
	Chronicle view.Chronicle
	Notes     []view.Note
	Frames    []view.Frame
}

func dumpOf(t *testing.T, c *save.Campaign, o save.ExportOptions) (d dump) {
	t.Helper()
	must(t, json.Unmarshal(dataOf(t, c, "saga.json", o), &d))
	return d
}

// columnsOf reads a CSV export, which must have as many cells in each row as in its head.
func columnsOf(t *testing.T, c *save.Campaign, o save.ExportOptions) map[string][]string {
	t.Helper()
	rows, err := csv.NewReader(bytes.NewReader(bytes.TrimPrefix(dataOf(t, c, "saga.csv", o), []byte("\ufeff")))).ReadAll()
	must(t, err)
	columns := map[string][]string{}
	for _, row := range rows[1:] {
		for i, cell := range row {
			if columns[rows[0][i]] = append(columns[rows[0][i]], cell); strings.HasPrefix(cell, "=") {
				t.Errorf("%q is a formula", cell)
			}
		}
	}
	return columns
}

func TestDataExports(t *testing.T) {
	c := create(t, campaign.Options{Seed: 7, Tribans: 10, Realms: []string{"r1"}})
	play(t, c, 6)
	for id, name := range map[string]string{"t1": "=1+1", "t2": `Ur, "Lower" <b>`, "t3": "東京"} {
		_, err := c.Rename(id, name)
		must(t, err)
	}
	_, err := c.Write(save.Writing{Text: "=SUM(A1)\nand more", Turn: 2})
	must(t, err)
	fogged, lifted := dumpOf(t, c, save.ExportOptions{}), dumpOf(t, c, save.ExportOptions{All: true})

	t.Run("the fog is kept", func(t *testing.T) {
		if !fogged.Fog || lifted.Fog || len(fogged.Events) >= len(lifted.Events) || len(lifted.Battles) == 0 {
			t.Errorf("%d events are known of %d, and there are %d battles", len(fogged.Events), len(lifted.Events), len(lifted.Battles))
		}
		for _, e := range fogged.Events {
			if !e.KnownTo(1) {
				t.Errorf("%q is a secret", e.Text)
			}
		}
		for _, b := range fogged.Battles {
			if !slices.ContainsFunc(fogged.Events, func(e view.Line) bool { return e.ID == b.Event }) {
				t.Errorf("%v is a secret", b)
			}
		}
		if rows := len(columnsOf(t, c, save.ExportOptions{})["id"]); rows != len(fogged.Events) {
			t.Errorf("the CSV has %d events, and the JSON %d", rows, len(fogged.Events))
		}
	})

	t.Run("names are whole", func(t *testing.T) {
		if got := fogged.Tribans; got[0].Name != "=1+1" || got[1].Name != `Ur, "Lower" <b>` || fogged.Notes[0].Text != "=SUM(A1)\nand more" {
			t.Errorf("got %v and %v", got, fogged.Notes)
		}
		for _, table := range save.Tables() {
			columns := columnsOf(t, c, save.ExportOptions{Table: table, All: true})
			if len(columns) == 0 || table == "tribans" && !slices.Equal(columns["name"][:3], []string{"'=1+1", `Ur, "Lower" <b>`, "東京"}) {
				t.Errorf("the %s are %v", table, columns)
			}
		}
	})

	t.Run("a span leaves out the rest", func(t *testing.T) {
		o := save.ExportOptions{Telling: view.Telling{Span: view.Span{From: 4, To: 5}}}
		d := dumpOf(t, c, o)
		if d.Span != o.Telling.Span || d.Events[0].Turn != 4 || d.Events[len(d.Events)-1].Turn != 5 || len(d.Frames) != 3 || len(d.Notes) != 0 {
			t.Errorf("the span %v has %d frames and %d notes", d.Span, len(d.Frames), len(d.Notes))
		}
		film, err := gif.DecodeAll(bytes.NewReader(dataOf(t, c, "saga.gif", o)))
		if must(t, err); len(film.Image) != 3 {
			t.Errorf("the GIF has %d frames", len(film.Image))
		}
	})

	t.Run("a hidden passage is left out", func(t *testing.T) {
		hidden := fogged.Chronicle.Opening[0]
		must(t, c.Hide(hidden, true))
		d := dumpOf(t, c, save.ExportOptions{})
		if slices.ContainsFunc(d.Chronicle.Opening, func(p view.Passage) bool { return p.ID == hidden.ID }) {
			t.Errorf("got %v", d.Chronicle.Opening)
		}
	})
}
