package data

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
)

var aside = regexp.MustCompile(`\(.*\)|\[.*\]`)

// headingKey is the same however a heading is spaced or cased, and with any remark in brackets.
func headingKey(heading string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, aside.ReplaceAllString(heading, ""))
}

// distance counts the slips between a heading's key and the nearest of the column's headings.
func (c sheetColumn) distance(key string) int {
	const longest = 40
	if c.list {
		key = strings.TrimRight(key, "0123456789")
	}
	least := longest
	for _, heading := range append([]string{c.name}, c.also...) {
		if len(key) < longest {
			least = min(least, levenshtein.ComputeDistance(key, headingKey(heading)))
		}
	}
	return least
}

// nearestColumn finds the column that a heading is, or is a slip for.
func nearestColumn(heading string, columns []sheetColumn) (column sheetColumn, exact, near bool) {
	key := headingKey(heading)
	column = slices.MinFunc(columns, func(a, b sheetColumn) int { return a.distance(key) - b.distance(key) })
	slips := column.distance(key)
	jumbled := len(key) > 3 && slices.Equal(slices.Sorted(slices.Values([]rune(key))), slices.Sorted(slices.Values([]rune(headingKey(column.name)))))
	return column, slips == 0, slips <= min(2, (len(key)-1)/4) || jumbled
}

// headings rates a row as a header.
func (r sheetRow) headings(columns []sheetColumn) int {
	const widest = 100
	seen := map[string]int{}
	for _, cell := range r.cells[:min(len(r.cells), widest)] {
		if column, exact, near := nearestColumn(cell, columns); exact {
			seen[column.name] = 2
		} else if near {
			seen[column.name] = max(seen[column.name], 1)
		}
	}
	rating := 0
	for _, worth := range seen {
		rating += worth
	}
	return rating
}

func columnNames(columns []sheetColumn) []string {
	names := make([]string, len(columns))
	for i, c := range columns {
		names[i] = c.name
	}
	return names
}

// placeColumns refuses a heading that looks like a slip, and passes over any other with a remark.
func (s *sheet) placeColumns(header []string, columns []sheetColumn) {
	const widest = 200
	if slices.ContainsFunc(append(slices.Clone(s.rows), sheetRow{cells: header}), func(r sheetRow) bool { return len(r.cells) > widest }) {
		s.faultAt(s.header, "the sheet is more than %d columns wide: check that it is the right file", widest)
		s.rows = nil
		return
	}
	running := ""
	for at := range widest {
		if heading := (sheetRow{cells: header}).cell(at); heading != "" {
			running = s.placeHeading(at, heading, header, columns)
		} else if i := slices.IndexFunc(s.rows, func(r sheetRow) bool { return r.cell(at) != "" }); i >= 0 {
			s.placeUnheaded(at, running, len(header), s.rows[i])
		}
	}
	for _, c := range columns {
		if c.needed && !s.has(c.name) {
			s.faultAt(s.header, "there is no %s column: add one", c.name)
		}
	}
}

// placeHeading gives the column's name if it is a list, which may run on.
func (s *sheet) placeHeading(at int, heading string, header []string, columns []sheetColumn) (running string) {
	column, exact, near := nearestColumn(heading, columns)
	taken := slices.ContainsFunc(header, func(other string) bool { return column.distance(headingKey(other)) == 0 })
	switch {
	case !exact && (!near || taken && !column.list):
		s.remarkAt(0, "the column %.40q is not one that triban reads, and is passed over. It reads %s", heading, strings.Join(columnNames(columns), ", "))
		return ""
	case !exact:
		s.faultAt(s.header, "there is no column %q: did you mean %q?", heading, column.name)
	case s.has(column.name) && !column.list:
		s.faultAt(s.header, "%q and %q are both the %s column: remove or rename one", header[s.places[column.name][0]], heading, column.name)
	}
	s.places[column.name] = append(s.places[column.name], at)
	if column.list {
		return column.name
	}
	return ""
}

func (s *sheet) placeUnheaded(at int, running string, headings int, first sheetRow) {
	switch {
	case running != "":
		s.places[running] = append(s.places[running], at)
	case at < headings:
		s.remarkAt(first.line, "column %d has no heading, so %.40q and all below it are passed over", at+1, first.cell(at))
	default:
		for i, r := range s.rows {
			if r.cell(at) != "" {
				r.fault("%.40q stands beyond the last heading: give its column a heading, or put quotation marks round a cell that has %q in it",
					r.cell(at), s.separator)
				s.rows[i].cells = r.cells[:headings]
			}
		}
	}
}
