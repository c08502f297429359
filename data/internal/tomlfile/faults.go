package tomlfile

import (
	"fmt"
	"slices"
	"strings"

	"triban/data/internal/spell"
)

// Err gives every fault of the file, a line each.
func (t Table) Err() error { return t.file.faults.Err() }

// Faults counts those of the whole file.
func (t Table) Faults() int { return t.file.faults.Count() }

// Hopeless reports whether the file has so many faults that it is not worth the time to look for more.
func (t Table) Hopeless() bool { return t.file.faults.Hopeless() }

// Garbled reports whether some of the file could not be read at all, and Garble says that it could not.
func (t Table) Garbled() bool { return t.file.garbled }
func (t Table) Garble()       { t.file.garbled = true }

// Fault notes one at the line of a key.
func (t Table) Fault(key, format string, args ...any) {
	t.FaultAt(t.Line(key), format, args...)
}

func (t Table) FaultAt(line int, format string, args ...any) {
	t.file.faults.Add(line, format, args...)
}

// Spoil marks a key as having a fault, so that Flaw gives it no second one.
func (t Table) Spoil(key string) { t.file.spoilt[t.prefix+key] = true }

// Spoilt reports whether any of some keys has a fault.
func (t Table) Spoilt(keys ...string) bool {
	for _, key := range keys {
		if t.file.spoilt[t.prefix+key] {
			return true
		}
	}
	return false
}

// SpoiltWithin reports whether a key, or any key in its table, has a fault.
func (t Table) SpoiltWithin(key string) bool {
	for path := range t.file.spoilt {
		if strings.HasPrefix(path+".", t.prefix+key+".") {
			return true
		}
	}
	return false
}

// Flaw is a fault in a key, unless it has one already.
func (t Table) Flaw(key, format string, args ...any) {
	if !t.file.spoilt[t.prefix+key] {
		t.Spoil(key)
		t.Fault(key, format, args...)
	}
}

// Need is a fault in a key unless something holds.
func (t Table) Need(key string, holds bool, format string, args ...any) {
	if !holds {
		t.Flaw(key, format, args...)
	}
}

// Needs refuses the lack of each key.
func (t Table) Needs(keys ...string) {
	for _, key := range keys {
		if text, isText := t.Values[key].(string); !t.Has(key) || isText && strings.TrimSpace(text) == "" {
			t.Flaw(key, "this %s has no %s: add a line that gives it", t.Path(""), key)
		}
	}
}

// Among spells a name as a list has it, or gives a fault.
func (t Table) Among(key string, name *string, names []string, what string) {
	if at := slices.IndexFunc(names, func(known string) bool { return spell.Same(known, *name) }); at >= 0 {
		*name = names[at]
	} else {
		t.Flaw(key, "%q is not %s: %s", *name, what, spell.Suggest(*name, names))
	}
}

// Mistyped is a Flaw in the kind of a value.
func (t Table) Mistyped(key, wanted string, given any) {
	const longest = 60
	said := fmt.Sprint(given)
	switch given := given.(type) {
	case string:
		said = fmt.Sprintf("%.*q", longest, given)
	case []any:
		said = "a list"
	case map[string]any:
		said = "a table"
	}
	t.Flaw(key, "%s takes %s, not %s", t.Path(key), wanted, said)
}
