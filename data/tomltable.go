package data

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// A tomlFile is a file that a person wrote, read key by key so that all its
// faults can be given at once, each with its line.
type tomlFile struct {
	path string
	// lines has the line of each key, such as "unit.2.speed".
	lines  map[string]int
	faults []lineFault
	spoilt map[string]bool
	// kind is what the file is, such as "a raid", unless it is a scenario.
	kind string
	// garbled is true when some of the file could not be read at all.
	garbled bool
}

type lineFault struct {
	line    int
	problem string
}

// A tomlTable is the top of a file, or one [[table]] in it. Its keys are in lower case.
type tomlTable struct {
	file   *tomlFile
	prefix string
	values map[string]any
}

func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			return ' '
		}
		return r
	}, text)
}

// spoil marks a key as having a fault, so that it is given no second one.
func (f *tomlFile) spoil(path string) {
	if f.spoilt == nil {
		f.spoilt = map[string]bool{}
	}
	f.spoilt[path] = true
}

// hopeless reports whether a file has so many faults that it is not worth the time to look for more.
func (f *tomlFile) hopeless() bool { return len(f.faults) > 4*mostFaults }

// mostFaults is how many are given.
const mostFaults = 50

// err gives every fault, a line each, in the order of the file.
func (f *tomlFile) err() error {
	slices.SortStableFunc(f.faults, func(a, b lineFault) int { return cmp.Compare(a.line, b.line) })
	var errs []error
	for _, fault := range f.faults[:min(len(f.faults), mostFaults)] {
		errs = append(errs, fmt.Errorf("%s, line %d: %s", f.path, fault.line, fault.problem))
	}
	if len(f.faults) > mostFaults {
		errs = append(errs, fmt.Errorf("%s has %d more faults at least", f.path, len(f.faults)-mostFaults))
	}
	return errors.Join(errs...)
}

// line gives the line of a key, or else of the table.
func (t tomlTable) line(key string) int {
	path := t.prefix + key
	for t.file.lines[path] == 0 && path != "" {
		path = path[:max(strings.LastIndexByte(path, '.'), 0)]
	}
	return cmp.Or(t.file.lines[path], 1)
}

func (t tomlTable) fault(key, format string, args ...any) {
	t.faultAt(t.line(key), format, args...)
}

func (t tomlTable) faultAt(line int, format string, args ...any) {
	t.file.faults = append(t.file.faults, lineFault{line, fmt.Sprintf(format, args...)})
}

func (t tomlTable) has(key string) bool {
	_, has := t.values[key]
	return has
}

// expect refuses unknown keys, and the lack of any that is needed.
func (t tomlTable) expect(what string, needed []string, optional ...string) {
	known := slices.Concat(needed, optional)
	for _, key := range slices.Sorted(maps.Keys(t.values)) {
		if !slices.Contains(known, key) {
			t.fault(key, "%q is not a key of %s: %s", key, what, instead(key, known))
		}
	}
	for _, key := range needed {
		if !t.has(key) && !t.file.spoilt[t.prefix+key] {
			t.fault(key, "%s has no %s: add a line that gives it", what, key)
		}
	}
}

// tables gives the [[tables]] of a name, of which there may be so many at most.
func (t tomlTable) tables(key string, most int) []tomlTable {
	list, ok := t.values[key].([]any)
	if len(list) > most {
		t.fault(key, "there are %d [[%s]] tables: the limit is %d", len(list), key, most)
		return nil
	}
	var tables []tomlTable
	for i, item := range list {
		values, isTable := item.(map[string]any)
		if ok = ok && isTable; isTable {
			tables = append(tables, tomlTable{t.file, t.prefix + key + "." + strconv.Itoa(i) + ".", values})
		}
	}
	if !ok && t.has(key) {
		t.fault(key, "each %s needs a heading of its own: write [[%s]], with two brackets", key, key)
	}
	return tables
}

func (t tomlTable) text(key string) string {
	const longest = 200
	text, ok := t.values[key].(string)
	if !ok && t.has(key) || len(text) > longest || printable(text) != text {
		t.fault(key, "%s must be one line of text in quotes, of at most %d bytes", key, longest)
		return ""
	}
	return strings.TrimSpace(text)
}

// word gives text in lower case, with single spaces.
func (t tomlTable) word(key string) string { return tidyWord(t.text(key)) }

// tidyWord also takes full-width letters for plain ones, and drops a full stop.
func tidyWord(text string) string {
	return strings.TrimSuffix(strings.Join(strings.Fields(strings.ToLower(width.Fold.String(text))), " "), ".")
}

// oneOf gives one of the known words, or "" if the key is absent.
func oneOf[Word ~string](t tomlTable, key string, known ...Word) Word {
	word := Word(t.word(key))
	if _, isText := t.values[key].(string); isText && !slices.Contains(known, word) {
		t.fault(key, "%q will not do for %s: %s", word, key, instead(word, known))
		return ""
	}
	return word
}

// asNumber takes a number in quotes too, and a score written "4+".
func asNumber(value any) (float64, bool) {
	switch n := value.(type) {
	case int64:
		return float64(n), true
	case float64:
		return n, !math.IsNaN(n) && !math.IsInf(n, 0)
	case string:
		if parsed, err := strconv.ParseFloat(strings.TrimSuffix(strings.TrimSpace(n), "+"), 64); err == nil {
			return asNumber(parsed)
		}
	}
	return 0, false
}

// whole gives a whole number, or 0 if the key is absent.
func (t tomlTable) whole(key string, least, most int) int {
	n, ok := asNumber(t.values[key])
	if t.has(key) && (!ok || n != math.Trunc(n) || n < float64(least) || n > float64(most)) {
		t.fault(key, "%s must be a whole number from %d to %d", key, least, most)
		return least
	}
	return int(n)
}

// asPair reads [x, y].
func asPair(value any) (pair [2]float64, ok bool) {
	list, _ := value.([]any)
	if len(list) != len(pair) {
		return pair, false
	}
	x, isX := asNumber(list[0])
	y, isY := asNumber(list[1])
	return [2]float64{x, y}, isX && isY
}
