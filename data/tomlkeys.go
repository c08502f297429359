package data

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// mendKeys refuses unknown keys, and reads a misspelt one as it was meant, so that one slip makes one fault.
func (t tomlTable) mendKeys(known []string) {
	for _, key := range slices.Sorted(maps.Keys(t.values)) {
		if slices.Contains(known, key) || t.file.hopeless() {
			continue
		}
		meant, ok := spelt(key, known)
		if ok && t.has(meant) {
			t.flaw(key, "%s is given twice, spelt in two ways: keep one", t.path(meant))
		} else if !ok {
			meant, ok = t.refuseKey(key, known)
		}
		if ok && !t.has(meant) {
			t.values[meant] = t.values[key]
			t.file.rename(t.prefix+key, t.prefix+meant, t.values[key])
		}
		delete(t.values, key)
	}
}

func (t tomlTable) refuseKey(key string, known []string) (meant string, ok bool) {
	remedy := "use one of " + strings.Join(known, ", ")
	if meant, ok = Likely(key, known); t.prefix != "" && slices.Contains(loneKeys, key) {
		remedy, ok = "move it above the first [heading]", false
	} else if ok {
		remedy = "did you mean " + t.path(meant) + "?"
	}
	t.flaw(key, "%s has no key %q: %s", cmp.Or(t.file.kind, "a scenario"), t.path(key), remedy)
	return meant, ok
}

// rename moves the lines of a value to another path.
func (f *tomlFile) rename(from, to string, value any) {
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

var looseWords = strings.NewReplacer("-", "", "_", "", " ", "", "center", "centre", "color", "colour", "defense", "defence", "flavor", "flavour", "neighbor", "neighbour")

// spelt finds a word whatever its letter case, its hyphens, and the side of the Atlantic that it comes from.
func spelt[Word ~string](word string, known []Word) (Word, bool) {
	word = looseWords.Replace(tidyWord(word))
	for _, candidate := range known {
		if looseWords.Replace(strings.ToLower(string(candidate))) == word {
			return candidate, true
		}
	}
	return "", false
}

// path is a key as the file's headings spell it: "realm.capital".
func (t tomlTable) path(key string) string {
	isIndex := func(part string) bool { return strings.Trim(part, "0123456789") == "" }
	return printable(cmp.Or(strings.Join(slices.DeleteFunc(strings.Split(t.prefix+key, "."), isIndex), "."), key))
}

// flaw is a fault in a key, unless it has one already.
func (t tomlTable) flaw(key, format string, args ...any) {
	if !t.file.spoilt[t.prefix+key] {
		t.file.spoil(t.prefix + key)
		t.fault(key, format, args...)
	}
}

// entry is the table at an index of a list, or only its place if there is none.
func (t tomlTable) entry(key string, i int) tomlTable {
	return tomlTable{t.file, t.prefix + key + "." + strconv.Itoa(i) + ".", nil}
}

// peek reads one key's text ahead of binding, which reports any fault in it.
func (t tomlTable) peek(key string) string {
	text, _ := t.values[key].(string)
	return norm.NFC.String(strings.Join(strings.Fields(printable(text)), " "))
}

// needs refuses the lack of each key.
func (t tomlTable) needs(keys ...string) {
	for _, key := range keys {
		if text, isText := t.values[key].(string); !t.has(key) || isText && strings.TrimSpace(text) == "" {
			t.flaw(key, "this %s has no %s: add a line that gives it", t.path(""), key)
		}
	}
}

// suggest says which of some names was probably meant, or else what they are.
func suggest(wrong string, names []string) string {
	const most = 12
	if likely, ok := Likely(wrong, names); ok {
		return fmt.Sprintf("did you mean %q?", likely)
	}
	if len(names) > most {
		return "give one such as " + strings.Join(names[:most/2], ", ")
	}
	return "give one of " + strings.Join(names, ", ")
}
