package data

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

var ruling = regexp.MustCompile("^(:?[-=_]{3,}:?|```\\w*)$")

// isBlank reports whether a row has nothing but dashes and rulings.
func (r sheetRow) isBlank() bool {
	return !slices.ContainsFunc(r.cells, func(cell string) bool {
		return !slices.Contains([]string{"", "-", "–", "—"}, cell) && !ruling.MatchString(cell)
	})
}

// isTotal reports whether a row has a word such as Total, and otherwise only numbers.
func (r sheetRow) isTotal() bool {
	words, numbers := 0, 0
	for _, cell := range r.cells {
		switch {
		case saysNothing(cell):
		case slices.Contains([]string{"total", "totals", "subtotal", "grandtotal"}, headingKey(cell)):
			words++
		case numberShape.MatchString(numberDress.Replace(cell)):
			numbers++
		default:
			return false
		}
	}
	return words == 1 && numbers > 0
}

func (s *sheet) dropTotals() {
	s.rows = slices.DeleteFunc(s.rows, func(r sheetRow) bool {
		if r.isTotal() {
			s.remarkAt(r.line, totalRemark)
		}
		return r.isTotal()
	})
}

const totalRemark = "this row is taken for a total, and is passed over"

// labelKey is the same for the ways in which one realm, people or army is typed down a column.
func labelKey(label string) string { return nameKey(strings.TrimSuffix(label, ".")) }

// isSlip reports whether two words differ by one key, or by two letters that have changed places.
func isSlip(a, b string) bool {
	const shortest = 5
	if utf8.RuneCountInString(b) < shortest || max(len(a)-len(b), len(b)-len(a)) > utf8.UTFMax {
		return false
	}
	slips := levenshtein.ComputeDistance(a, b)
	return slips == 1 || slips == 2 && slices.Equal(slices.Sorted(slices.Values([]rune(a))), slices.Sorted(slices.Values([]rune(b))))
}

// remarkOnSlips tells of a label that one row has, if it is very like one that several have. It is no fault: Essex may stand beside Wessex.
func (s *sheet) remarkOnSlips(column string, meant func(label string) bool) {
	const longest = 120
	keys, uses := make([]string, len(s.rows)), map[string]int{}
	for i, r := range s.rows {
		if label := r.word(column); len(label) <= longest {
			keys[i] = labelKey(label)
			uses[keys[i]]++
		}
	}
	for i, r := range s.rows {
		if uses[keys[i]] != 1 || meant(r.text(column)) {
			continue
		}
		if at := slices.IndexFunc(keys, func(other string) bool { return uses[other] > 1 && isSlip(keys[i], other) }); at >= 0 {
			s.remarkAt(r.line, "only this row has the %s %q: did you mean %q?", strings.ToLower(column), r.text(column), s.rows[at].text(column))
		}
	}
}
