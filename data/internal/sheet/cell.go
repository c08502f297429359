package sheet

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"triban/data/internal/spell"

	"golang.org/x/text/unicode/norm"
)

func (r Row) cell(at int) string {
	if at < len(r.cells) {
		return r.cells[at]
	}
	return ""
}

// Text gives a cell as one line with single spaces, or "" if there is no such column.
func (r Row) Text(column string) string {
	if !r.Sheet.Has(column) {
		return ""
	}
	return oneLine(r.cell(r.Sheet.places[column][0]))
}

func oneLine(cell string) string { return strings.Join(strings.Fields(spell.Printable(cell)), " ") }

// Word gives a cell in lower case, or "" if it is a dash or the like.
func (r Row) Word(column string) string {
	if saysNothing(r.Text(column)) {
		return ""
	}
	return strings.ToLower(norm.NFKC.String(r.Text(column)))
}

func saysNothing(cell string) bool {
	return slices.Contains([]string{"", "-", "--", "–", "—", "?", "none", "n/a", "#n/a", "na", "null", "nan"}, strings.ToLower(cell))
}

// List gives the items of a column, parted by semicolons, commas, bars, slashes or line ends.
// Text for which whole is true is one item, whatever is in it. whole may be nil.
func (r Row) List(column string, whole func(string) bool) []string {
	var items []string
	for _, at := range r.Sheet.places[column] {
		items = append(items, listItems(r.cell(at), []string{"\n", ";", "|", ",", "/"}, whole)...)
	}
	return items
}

func listItems(text string, marks []string, whole func(string) bool) []string {
	const longestItem = 3 // parts, such as the two of "Kent, East"
	switch item := oneLine(text); {
	case whole != nil && whole(item):
		return []string{item}
	case saysNothing(item):
		return nil
	case len(marks) == 0:
		return []string{item}
	}
	var items []string
	for parts := strings.Split(text, marks[0]); len(parts) > 0; {
		n := min(longestItem, len(parts))
		for n > 1 && (whole == nil || !whole(oneLine(strings.Join(parts[:n], marks[0])))) {
			n--
		}
		items, parts = append(items, listItems(strings.Join(parts[:n], marks[0]), marks[1:], whole)...), parts[n:]
	}
	return items
}

// Yes reads a tick, or a word for yes or no. An empty cell is no.
func (r Row) Yes(column string) bool {
	switch r.Word(column) {
	case "yes", "y", "true", "t", "1", "1.0", "1,0", "x", "*", "✓", "✔", "ja", "oui", "wahr", "vrai", strings.ToLower(column):
		return true
	case "", "no", "n", "false", "f", "0", "0.0", "0,0", "nein", "non", "falsch", "faux":
	default:
		r.Fault("%s is %.40q: write yes, or leave it empty", column, r.Text(column))
	}
	return false
}

// Million is how many of a sheet's fixed-point units make one.
const Million = 1_000_000

// Whole reads a whole number, or a score written "4+". It is not ok if the cell is empty or at fault.
func (r Row) Whole(column string, least, most int) (n int, ok bool) {
	number, ok := r.Millionths(column)
	if ok && (number%Million != 0 || number/Million < int64(least) || number/Million > int64(most)) {
		r.Fault("%s is %s: give a whole number from %d to %d", column, r.Text(column), least, most)
		return 0, false
	}
	return int(number / Million), ok
}

var (
	numberDress = strings.NewReplacer(" ", "", "'", "", "’", "", "−", "-", "–", "-", "°", "")
	numberShape = regexp.MustCompile(`^([-+]?)([\d.,]*\d[.,]?)(?:e([-+]?\d{1,2}))?\+?$`)
	thousands   = regexp.MustCompile(`^[1-9]\d{0,2}((\.\d{3})+|(,\d{3})+)$`)
)

// Millionths reads a number with a decimal point or comma. It is not ok if the cell is empty or at fault.
func (r Row) Millionths(column string) (n int64, ok bool) {
	if r.Word(column) == "" {
		return 0, false
	}
	parts := numberShape.FindStringSubmatch(numberDress.Replace(r.Word(column)))
	if parts != nil {
		whole, fraction, sure := r.Sheet.splitNumber(column, parts[2])
		if !sure {
			r.Fault("%s is %s, which may be thousands or a fraction: write it with no thousands mark, or with a fourth decimal place", column, r.Text(column))
			return 0, false
		}
		power, _ := strconv.Atoi(parts[3])
		digits := "0" + whole + fraction + strings.Repeat("0", 110)
		if n, err := strconv.ParseInt(parts[1]+digits[:max(1, 1+len(whole)+6+power)], 10, 52); err == nil {
			return n, true
		}
	}
	r.Fault("%s is %.40q: give a number alone, such as 6", column, r.Text(column))
	return 0, false
}

// splitNumber parts the figures at the decimal mark. The rest of the column says what 1,234 means.
func (s *Sheet) splitNumber(column, figures string) (whole, fraction string, sure bool) {
	at := strings.LastIndexAny(figures, ".,")
	if at < 0 {
		return figures, "", true
	}
	mark := figures[at : at+1]
	if thousands.MatchString(figures) {
		marks := s.decimalMarks(column)
		if several := strings.Count(figures, mark) > 1; several || !strings.Contains(marks, mark) {
			return strings.ReplaceAll(figures, mark, ""), "", several || marks != "" || s.separator == ','
		}
	}
	if whole = figures[:at]; thousands.MatchString(whole) && !strings.Contains(whole, mark) {
		whole = strings.NewReplacer(".", "", ",", "").Replace(whole)
	}
	return whole, figures[at+1:], true
}

// decimalMarks finds the marks that can only be decimal ones. Failing any, a sheet with commas between its cells has points.
func (s *Sheet) decimalMarks(column string) string {
	if marks, known := s.marks[column]; known {
		return marks
	}
	marks, plain := "", false
	for _, r := range s.Rows {
		figures := strings.TrimLeft(numberDress.Replace(r.Word(column)), "+-")
		at := strings.LastIndexAny(figures, ".,")
		if plain = plain || at < 0 && figures != ""; at >= 0 && !thousands.MatchString(figures) && !strings.Contains(marks, figures[at:at+1]) {
			marks += figures[at : at+1]
		}
	}
	switch {
	case marks == "" && !plain:
		marks = ".,"
	case marks == "" && s.separator == ',':
		marks = "."
	}
	s.marks[column] = marks
	return marks
}
