package save_test

import (
	"regexp"
	"strings"
	"testing"
)

func TestTheManualsQueriesFindRows(t *testing.T) {
	db := database(t, played(t, 30))
	manual := string(read(t, "../docs/saves.md"))
	queries := regexp.MustCompile("(?s)```sql\n(.*?);\n```").FindAllStringSubmatch(manual, -1)
	if len(queries) == 0 {
		t.Fatal("the manual has no queries")
	}
	for _, query := range queries {
		if number(t, db, "SELECT count(*) FROM ("+query[1]+")") == 0 {
			t.Errorf("this finds nothing:\n%s", query[1])
		}
	}
}

func TestTheManualNamesEveryColumn(t *testing.T) {
	manual := string(read(t, "../docs/saves.md"))
	rows, err := database(t, played(t, 0)).Query(`SELECT t.name, c.name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type IN ('table', 'view')`)
	must(t, err)
	defer rows.Close()
	for rows.Next() {
		var table, column string
		must(t, rows.Scan(&table, &column))
		_, rest, _ := strings.Cut(manual, "\n| `"+table+"` |")
		if line, _, _ := strings.Cut(rest, "\n"); !strings.Contains(line, "`"+column+"`") {
			t.Errorf("docs/saves.md does not name %s.%s", table, column)
		}
	}
	must(t, rows.Err())
}
