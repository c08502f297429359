package page

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// A Table is rows of cells in aligned columns. Its last column wraps.
type Table struct {
	rows [][]string
	// right marks the columns that hold a number, which are aligned to the right.
	right map[int]bool
}

// A Figure is text that is aligned as a number is.
type Figure string

// Row adds a row.
func (t *Table) Row(cells ...any) {
	row := make([]string, len(cells))
	for i, cell := range cells {
		row[i] = Clean(fmt.Sprint(cell))
		switch cell.(type) {
		case int, Figure:
			if t.right == nil {
				t.right = map[int]bool{}
			}
			t.right[i] = true
		}
	}
	t.rows = append(t.rows, row)
}

func (t *Table) widths() []int {
	var widths []int
	for _, row := range t.rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], ansi.StringWidth(cell))
		}
	}
	return widths
}

// Table writes a table, indented. A column with nothing in it takes no room.
func (p *Page) Table(t *Table) {
	widths := t.widths()
	for _, row := range t.rows {
		lead, last := "  ", ""
		for i, cell := range row {
			padding := strings.Repeat(" ", widths[i]-ansi.StringWidth(cell))
			switch {
			case widths[i] == 0:
			case t.right[i]:
				lead += padding + cell + "  "
			case i == len(row)-1:
				last = cell
			default:
				lead += cell + padding + "  "
			}
		}
		p.Hang(lead, last)
	}
}

// Section writes a table under a heading, unless it is empty.
func (p *Page) Section(heading string, t *Table) {
	if len(t.rows) > 0 {
		p.Heading(heading)
		p.Table(t)
	}
}
