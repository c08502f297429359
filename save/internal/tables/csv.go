package tables

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// A Table is rows under a head.
type Table struct {
	Name, Head string
	rows       func(h *History, row func(cells ...any)) error
}

// CSV writes a table. Its bytes are marked as UTF-8 only if any is beyond ASCII, since that is when a spreadsheet needs telling.
func (t Table) CSV(w io.Writer, h *History) error {
	var text bytes.Buffer
	out := csv.NewWriter(&text)
	out.UseCRLF = true
	_ = out.Write(strings.Fields(t.Head)) // a buffer takes anything
	err := t.rows(h, func(cells ...any) {
		record := make([]string, len(cells))
		for i, c := range cells {
			record[i] = cell(c)
		}
		_ = out.Write(record)
	})
	if out.Flush(); err != nil {
		return err
	}
	if slices.ContainsFunc(text.Bytes(), func(b byte) bool { return b > unicode.MaxASCII }) {
		if _, err := io.WriteString(w, "\ufeff"); err != nil {
			return err
		}
	}
	_, err = text.WriteTo(w)
	return err
}

// cell writes a number as it is, and anything else as text that cannot be a formula.
func cell(value any) string {
	switch v := value.(type) {
	case int:
		return strconv.Itoa(v)
	case *int:
		if v == nil {
			return ""
		}
		return strconv.Itoa(*v)
	case []int:
		return inert(strings.Trim(fmt.Sprint(v), "[]"))
	}
	return inert(fmt.Sprint(value))
}

// inert puts an apostrophe before text that a spreadsheet would work out. It does so before
// an apostrophe too, so that taking one away always gives the text back.
func inert(text string) string {
	text = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return -1
		}
		return r
	}, text)
	if strings.IndexAny(strings.TrimLeftFunc(text, unicode.IsSpace), "=+-@'＝＋－＠") == 0 {
		return "'" + text
	}
	return text
}

// some leaves the cell of an id or a turn empty when there is none.
func some[T ~int](n T) any {
	if n == 0 {
		return ""
	}
	return n
}
