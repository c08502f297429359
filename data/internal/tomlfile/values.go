package tomlfile

import (
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"triban/data/internal/spell"
)

// Expect refuses unknown keys, and the lack of any that is needed.
func (t Table) Expect(what string, needed []string, optional ...string) {
	known := slices.Concat(needed, optional)
	for _, key := range slices.Sorted(maps.Keys(t.Values)) {
		if !slices.Contains(known, key) {
			t.Fault(key, "%q is not a key of %s: %s", key, what, spell.Instead(key, known))
		}
	}
	for _, key := range needed {
		if !t.Has(key) && !t.Spoilt(key) {
			t.Fault(key, "%s has no %s: add a line that gives it", what, key)
		}
	}
}

// Tables gives the [[tables]] of a name, of which there may be so many at most.
func (t Table) Tables(key string, most int) []Table {
	list, ok := t.Values[key].([]any)
	if len(list) > most {
		t.Fault(key, "there are %d [[%s]] tables: the limit is %d", len(list), key, most)
		return nil
	}
	var tables []Table
	for i, item := range list {
		values, isTable := item.(map[string]any)
		if ok = ok && isTable; isTable {
			tables = append(tables, Table{t.file, t.prefix + key + "." + strconv.Itoa(i) + ".", values})
		}
	}
	if !ok && t.Has(key) {
		t.Fault(key, "each %s needs a heading of its own: write [[%s]], with two brackets", key, key)
	}
	return tables
}

func (t Table) Text(key string) string {
	const longest = 200
	text, ok := t.Values[key].(string)
	if !ok && t.Has(key) || len(text) > longest || spell.Printable(text) != text {
		t.Fault(key, "%s must be one line of text in quotes, of at most %d bytes", key, longest)
		return ""
	}
	return strings.TrimSpace(text)
}

// Word gives text in lower case, with single spaces.
func (t Table) Word(key string) string { return spell.Tidy(t.Text(key)) }

// OneOf gives one of the known words, or "" if the key is absent.
func OneOf[Word ~string](t Table, key string, known ...Word) Word {
	word := Word(t.Word(key))
	if _, isText := t.Values[key].(string); isText && !slices.Contains(known, word) {
		t.Fault(key, "%q will not do for %s: %s", word, key, spell.Instead(word, known))
		return ""
	}
	return word
}

// AsNumber takes a number in quotes too, and a score written "4+".
func AsNumber(value any) (float64, bool) {
	switch n := value.(type) {
	case int64:
		return float64(n), true
	case float64:
		return n, !math.IsNaN(n) && !math.IsInf(n, 0)
	case string:
		if parsed, err := strconv.ParseFloat(strings.TrimSuffix(strings.TrimSpace(n), "+"), 64); err == nil {
			return AsNumber(parsed)
		}
	}
	return 0, false
}

// Whole gives a whole number, or 0 if the key is absent.
func (t Table) Whole(key string, least, most int) int {
	n, ok := AsNumber(t.Values[key])
	if t.Has(key) && (!ok || n != math.Trunc(n) || n < float64(least) || n > float64(most)) {
		t.Fault(key, "%s must be a whole number from %d to %d", key, least, most)
		return least
	}
	return int(n)
}

// AsPair reads [x, y].
func AsPair(value any) (pair [2]float64, ok bool) {
	list, _ := value.([]any)
	if len(list) != len(pair) {
		return pair, false
	}
	x, isX := AsNumber(list[0])
	y, isY := AsNumber(list[1])
	return [2]float64{x, y}, isX && isY
}

// Yes gives false if the key is absent.
func (t Table) Yes(key string) bool {
	on, ok := t.Values[key].(bool)
	if text, isText := t.Values[key].(string); isText {
		on, ok = spell.Switch(text)
	}
	if !ok && t.Has(key) {
		t.Fault(key, "%s must be true or false", key)
	}
	return on
}
