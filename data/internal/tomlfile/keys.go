package tomlfile

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"triban/data/internal/spell"

	"golang.org/x/text/unicode/norm"
)

// MendKeys refuses unknown keys, and reads a misspelt one as it was meant, so that one slip makes one fault.
func (t Table) MendKeys(known []string) {
	for _, key := range slices.Sorted(maps.Keys(t.Values)) {
		if slices.Contains(known, key) || t.Hopeless() {
			continue
		}
		meant, ok := spell.Among(key, known)
		if ok && t.Has(meant) {
			t.Flaw(key, "%s is given twice, spelt in two ways: keep one", t.Path(meant))
		} else if !ok {
			meant, ok = t.refuseKey(key, known)
		}
		if ok && !t.Has(meant) {
			t.Values[meant] = t.Values[key]
			t.file.rename(t.prefix+key, t.prefix+meant, t.Values[key])
		}
		delete(t.Values, key)
	}
}

func (t Table) refuseKey(key string, known []string) (meant string, ok bool) {
	remedy := "use one of " + strings.Join(known, ", ")
	if meant, ok = spell.Likely(key, known); t.prefix != "" && slices.Contains(t.file.loneKeys, key) {
		remedy, ok = "move it above the first [heading]", false
	} else if ok {
		remedy = "did you mean " + t.Path(meant) + "?"
	}
	t.Flaw(key, "%s has no key %q: %s", t.file.kind, t.Path(key), remedy)
	return meant, ok
}

// rename moves the lines of a value to another path.
func (f *file) rename(from, to string, value any) {
	f.lines[to] = f.lines[from]
	switch value := value.(type) {
	case []any:
		for i, item := range value {
			f.rename(from+"."+strconv.Itoa(i), to+"."+strconv.Itoa(i), item)
		}
	case map[string]any:
		for key, item := range value {
			f.rename(from+"."+key, to+"."+key, item)
		}
	}
}

// Peek reads one key's text ahead of binding, which reports any fault in it.
func (t Table) Peek(key string) string {
	text, _ := t.Values[key].(string)
	return norm.NFC.String(strings.Join(strings.Fields(spell.Printable(text)), " "))
}
