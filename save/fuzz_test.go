package save_test

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"

	"triban/campaign"
	"triban/campaign/view"
	"triban/save"
)

// used does all that a player might with a campaign that may be damaged, and gives the first error.
func used(path string) error {
	c, err := save.Open(path)
	if err != nil {
		return err
	}
	defer c.Close()
	for _, use := range []func() error{
		func() error { return export(c, path+".json", save.ExportOptions{All: true}) },
		func() error { _, err := c.Search("the", true); return err },
		func() error {
			return c.Read(func(g *campaign.Game, h campaign.History) error {
				_, err := g.Annals(h, false).Recap()
				return err
			})
		},
		func() error { _, err := c.Branches(); return err },
		func() error { _, err := c.Apply(playOut); return err },
		func() error { _, err := c.Undo(); return err },
		func() error { return c.Rewind(1) },
	} {
		if err := use(); err != nil {
			return err
		}
	}
	return nil
}

// FuzzRows changes one cell or one fact of a save, or drops a row, as a careless query might.
func FuzzRows(f *testing.F) {
	f.Add(uint8(3), uint16(1), uint8(1), "")
	good := read(f, filepath.Join(fixtureFolder(f), "journal.triban"))
	cells := cellsOf(f, good)
	values := []string{"NULL", "0", "-1", "1", "2", "999", "''", "'t999'", "'r999'", "'c999'", "'b999'", "json('[]')", "json('{}')", "?", "?"}
	f.Fuzz(func(t *testing.T, which uint8, row uint16, how uint8, text string) {
		path := write(t, filepath.Join(t.TempDir(), "fuzzed.triban"), good)
		cell := cells[int(which)%len(cells)]
		change := fmt.Sprintf(cell.change, values[int(how)%len(values)])
		if how == 0 {
			change = "DELETE FROM " + cell.table
		}
		query := fmt.Sprintf("%s WHERE (%[2]s) = (SELECT %[2]s FROM %[3]s LIMIT 1 OFFSET %[4]d %% (SELECT count(*) FROM %[3]s))", change, cell.key, cell.table, row)
		t.Log(query)
		db := database(t, path)
		_, err := db.Exec(query, text)
		if db.Close(); err != nil {
			return
		}
		verdict := save.Check(path)
		if err := used(path); err != nil && (verdict == nil || !strings.Contains(err.Error(), path)) {
			t.Errorf("its check gives %v, and then: %v", verdict, err)
		}
	})
}

// A cell is a column of a table, or a key within one. Its change is an UPDATE that lacks a value.
type cell struct{ table, key, change string }

func cellsOf(f *testing.F, content []byte) (cells []cell) {
	db := database(f, write(f, filepath.Join(f.TempDir(), "good.triban"), content))
	rows, err := db.Query(`SELECT t.name, c.name, (SELECT coalesce(group_concat(name), 'rowid') FROM pragma_table_info(t.name) WHERE pk)
		FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%' ORDER BY 1, 2`)
	must(f, err)
	defer rows.Close()
	for rows.Next() {
		var table, column, key string
		must(f, rows.Scan(&table, &column, &key))
		cells = append(cells, cell{table, key, fmt.Sprintf("UPDATE %s SET %q = %%s", table, column)})
		if column != "facts" {
			continue
		}
		for fact := range strings.FieldsSeq("id turn rule outcome realm other triban second character subject battle rolls count points cause reason name") {
			cells = append(cells, cell{table, key, fmt.Sprintf("UPDATE %s SET facts = json_set(facts, '$.%s', %%s)", table, fact)})
		}
	}
	must(f, rows.Err())
	return cells
}

// FuzzJournal wants what is typed to be refused, or else to be there when the journal is next read.
func FuzzJournal(f *testing.F) {
	f.Add("\ufeff*It* held.\r\n", "t2", uint8(0))
	f.Add("2d6+1 for morale", "Nowhere", uint8(1))
	f.Add("' OR 1=1 -- %_", "b1", uint8(2))
	c := create(f, small)
	f.Fuzz(func(t *testing.T, text, subject string, how uint8) {
		var note view.Note
		var err error
		switch how % 3 {
		case 0:
			note, err = c.Write(save.Writing{Text: text, Subject: view.Ref(subject)})
		case 1:
			note, _, err = c.Roll(text, "", view.Ref(subject))
		default:
			note, _, err = c.Ask(text, view.Question{Chance: int(how), Subject: view.Ref(subject), Twist: true})
		}
		if _, refused := errors.AsType[view.Refusal](err); refused {
			return
		}
		must(t, err)
		again, err := c.Revise(note.ID, save.Revision{Struck: new(true)})
		if err != nil || again.Text != note.Text || again.Answer != note.Answer || !utf8.ValidString(note.Text+note.Answer+note.About) {
			t.Fatalf("%+v is read back as %+v: %v", note, again, err)
		}
	})
}
