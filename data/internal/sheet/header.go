package sheet

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
)

var aside = regexp.MustCompile(`\(.*\)|\[.*\]`)

// HeadingKey is the same however a heading is spaced or cased, and with any remark in brackets.
func HeadingKey(heading string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, aside.ReplaceAllString(heading, ""))
}

// distance counts the slips between a heading's key and the nearest of the column's headings.
func (c Column) distance(key string) int {
	const longest = 40
	if c.List {
		key = strings.TrimRight(key, "0123456789")
	}
	least := longest
	for _, heading := range append([]string{c.Name}, c.Also...) {
		if len(key) < longest {
			least = min(least, levenshtein.ComputeDistance(key, HeadingKey(heading)))
		}
	}
	return least
}

// nearestColumn finds the column that a heading is, or is a slip for.
func nearestColumn(heading string, columns []Column) (column Column, exact, near bool) {
	key := HeadingKey(heading)
	column = slices.MinFunc(columns, func(a, b Column) int { return a.distance(key) - b.distance(key) })
	slips := column.distance(key)
	jumbled := len(key) > 3 && slices.Equal(slices.Sorted(slices.Values([]rune(key))), slices.Sorted(slices.Values([]rune(HeadingKey(column.Name)))))
	return column, slips == 0, slips <= min(2, (len(key)-1)/4) || jumbled
}

// headings rates a row as a header.
func (r Row) headings(columns []Column) int {
	const widest = 100
	seen := map[string]int{}
	for _, cell := range r.cells[:min(len(r.cells), widest)] {
		if column, exact, near := nearestColumn(cell, columns); exact {
			seen[column.Name] = 2
		} else if near {
			seen[column.Name] = max(seen[column.Name], 1)
		}
	}
	rating := 0
	for _, worth := range seen {
		rating += worth
	}
	return rating
}

func columnNames(columns []Column) []string {
	names := make([]string, len(columns))
	for i, c := range columns {
		names[i] = c.Name
	}
	return names
}

// placeColumns refuses a heading that looks like a slip, and passes over any other with a remark.
func (s *Sheet) placeColumns(header []string, columns []Column) {
	const widest = 200
	if slices.ContainsFunc(append(slices.Clone(s.Rows), Row{cells: header}), func(r Row) bool { return len(r.cells) > widest }) {
		s.Fault("the sheet is more than %d columns wide: check that it is the right file", widest)
		s.Rows = nil
		return
	}
	running := ""
	for at := range widest {
		if heading := (Row{cells: header}).cell(at); heading != "" {
			running = s.placeHeading(at, heading, header, columns)
		} else if i := slices.IndexFunc(s.Rows, func(r Row) bool { return r.cell(at) != "" }); i >= 0 {
			s.placeUnheaded(at, running, len(header), s.Rows[i])
		}
	}
	for _, c := range columns {
		if c.Needed && !s.Has(c.Name) {
			s.Fault("there is no %s column: add one", c.Name)
		}
	}
}

// placeHeading gives the column's name if it is a list, which may run on.
func (s *Sheet) placeHeading(at int, heading string, header []string, columns []Column) (running string) {
	column, exact, near := nearestColumn(heading, columns)
	taken := slices.ContainsFunc(header, func(other string) bool { return column.distance(HeadingKey(other)) == 0 })
	switch {
	case !exact && (!near || taken && !column.List):
		s.Remark("the column %.40q is not one that triban reads, and is passed over. It reads %s", heading, strings.Join(columnNames(columns), ", "))
		return ""
	case !exact:
		s.Fault("there is no column %q: did you mean %q?", heading, column.Name)
	case s.Has(column.Name) && !column.List:
		s.Fault("%q and %q are both the %s column: remove or rename one", header[s.places[column.Name][0]], heading, column.Name)
	}
	s.places[column.Name] = append(s.places[column.Name], at)
	if column.List {
		return column.Name
	}
	return ""
}

func (s *Sheet) placeUnheaded(at int, running string, headings int, first Row) {
	switch {
	case running != "":
		s.places[running] = append(s.places[running], at)
	case at < headings:
		first.Remark("column %d has no heading, so %.40q and all below it are passed over", at+1, first.cell(at))
	default:
		for i, r := range s.Rows {
			if r.cell(at) != "" {
				r.Fault("%.40q stands beyond the last heading: give its column a heading, or put quotation marks round a cell that has %q in it",
					r.cell(at), s.separator)
				s.Rows[i].cells = r.cells[:headings]
			}
		}
	}
}
