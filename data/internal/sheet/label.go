package sheet

import (
	"regexp"
	"slices"
	"strings"

	"triban/data/internal/spell"
)

var ruling = regexp.MustCompile("^(:?[-=_]{3,}:?|```\\w*)$")

// isBlank reports whether a row has nothing but dashes and rulings.
func (r Row) isBlank() bool {
	return !slices.ContainsFunc(r.cells, func(cell string) bool {
		return !slices.Contains([]string{"", "-", "–", "—"}, cell) && !ruling.MatchString(cell)
	})
}

// isTotal reports whether a row has a word such as Total, and otherwise only numbers.
func (r Row) isTotal() bool {
	words, numbers := 0, 0
	for _, cell := range r.cells {
		switch {
		case saysNothing(cell):
		case slices.Contains([]string{"total", "totals", "subtotal", "grandtotal"}, HeadingKey(cell)):
			words++
		case numberShape.MatchString(numberDress.Replace(cell)):
			numbers++
		default:
			return false
		}
	}
	return words == 1 && numbers > 0
}

func (s *Sheet) dropTotals() {
	s.Rows = slices.DeleteFunc(s.Rows, func(r Row) bool {
		if r.isTotal() {
			r.Remark(TotalRemark)
		}
		return r.isTotal()
	})
}

// TotalRemark tells of a row that only sums the others.
const TotalRemark = "this row is taken for a total, and is passed over"

// RemarkOnSlips tells of a label that one row has, if it is very like one that several have. It is no fault: Essex may stand beside Wessex.
func (s *Sheet) RemarkOnSlips(column string, meant func(label string) bool) {
	const longest = 120
	keys, uses := make([]string, len(s.Rows)), map[string]int{}
	for i, r := range s.Rows {
		if label := r.Word(column); len(label) <= longest {
			keys[i] = spell.LabelKey(label)
			uses[keys[i]]++
		}
	}
	for i, r := range s.Rows {
		if uses[keys[i]] != 1 || meant(r.Text(column)) {
			continue
		}
		if at := slices.IndexFunc(keys, func(other string) bool { return uses[other] > 1 && spell.IsSlip(keys[i], other) }); at >= 0 {
			r.Remark("only this row has the %s %q: did you mean %q?", strings.ToLower(column), r.Text(column), s.Rows[at].Text(column))
		}
	}
}
