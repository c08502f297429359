package data

import (
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// The limits of what is bound.
const (
	longestName   = 120
	longestText   = 2000
	longestList   = 20_000
	largestNumber = 1_000_000_000
)

// A mention is a name that a file gives, to be looked up later.
type mention struct {
	name string
	line int
}

// bind sets the fields of a struct from a table, by their tags: `toml` is the key, `range` bounds
// a number, and `oneof` lists the words that it takes. What the table leaves out is not touched,
// and nothing that the struct shared is changed. A field that is a tomlTable is left to be bound later.
func (t tomlTable) bind(targets ...any) {
	t.mendKeys(keysOf(targets...))
	for _, field := range fieldsOf(targets) {
		if t.has(field.key) {
			t.assign(field.key, t.values[field.key], field.value, field.tag)
		}
	}
}

func fieldsOf(targets []any) []knob {
	var fields []knob
	for _, target := range targets {
		for field, value := range reflect.ValueOf(target).Elem().Fields() {
			if key, _, _ := strings.Cut(field.Tag.Get("toml"), ","); key != "" && key != "-" {
				fields = append(fields, knob{key: key, value: value, tag: field.Tag})
			} else if field.Anonymous {
				fields = append(fields, fieldsOf([]any{value.Addr().Interface()})...)
			}
		}
	}
	return fields
}

// keysOf gives the keys that some structs take.
func keysOf(targets ...any) []string {
	var keys []string
	for _, field := range fieldsOf(targets) {
		keys = append(keys, field.key)
	}
	return keys
}

func (t tomlTable) mistyped(key, wanted string, given any) {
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
	t.flaw(key, "%s takes %s, not %s", t.path(key), wanted, said)
}

func (t tomlTable) assign(key string, given any, to reflect.Value, tag reflect.StructTag) {
	switch to.Kind() {
	case reflect.Pointer:
		fresh := reflect.New(to.Type().Elem())
		if !to.IsNil() {
			fresh.Elem().Set(to.Elem())
		}
		if t.assign(key, given, fresh.Elem(), tag); !t.file.spoilt[t.prefix+key] {
			to.Set(fresh)
		}
	case reflect.Slice, reflect.Array:
		t.assignList(key, given, to, tag)
	case reflect.Struct, reflect.Map:
		t.assignTable(key, given, to, tag)
	case reflect.String:
		t.assignText(key, given, to, tag)
	case reflect.Bool:
		if on, ok := switches[tidyWord(fmt.Sprint(given))]; ok {
			to.SetBool(on)
		} else {
			t.mistyped(key, "true or false", given)
		}
	case reflect.Interface:
		to.Set(reflect.ValueOf(&given).Elem())
	default:
		t.assignNumber(key, given, to, tag)
	}
}

func (t tomlTable) assignNumber(key string, given any, to reflect.Value, tag reflect.StructTag) {
	least, most, wanted := -largestNumber, largestNumber, "a whole number"
	if tag.Get("range") != "" {
		least, most = knob{tag: tag}.bounds()
		wanted += fmt.Sprintf(" from %d to %d", least, most)
	}
	if n, ok := asNumber(given); ok && n == math.Trunc(n) && n >= float64(least) && n <= float64(most) {
		to.SetInt(int64(n))
	} else {
		t.mistyped(key, wanted, given)
	}
}

// assignText puts text on one line. That of a named type is a word of the game, and is put in lower case.
func (t tomlTable) assignText(key string, given any, to reflect.Value, tag reflect.StructTag) {
	text, ok := given.(string)
	text = norm.NFC.String(strings.Join(strings.Fields(text), " "))
	longest := longestName
	if slices.Contains(longKeys, key) || tag.Get("long") != "" {
		longest = longestText
	}
	switch words := strings.Split(tag.Get("oneof"), ","); {
	case tag.Get("oneof") != "":
		if word, known := spelt(text, words); known {
			to.SetString(word)
		} else {
			t.mistyped(key, alternatives(text, words), given)
		}
	case !ok:
		t.mistyped(key, "text in quotes", given)
	case printable(text) != text:
		t.flaw(key, `%s cannot be %.60q, which holds a control character: take it out, and write / in a file's path`, t.path(key), text)
	case utf8.RuneCountInString(text) > longest:
		t.flaw(key, "%s is too long: the limit is %d characters", t.path(key), longest)
	case to.Type() != reflect.TypeFor[string]():
		to.SetString(strings.ToLower(text))
	default:
		to.SetString(text)
	}
}

// longKeys may hold more than a name.
var longKeys = []string{"description", "text", "mishap_text", "label", "flavour", "style", "file"}

// alternatives is "a, b or c", and names the one that was probably meant.
func alternatives(wrong string, words []string) string {
	all := strings.TrimPrefix(strings.Join(words[:len(words)-1], ", ")+" or "+words[len(words)-1], " or ")
	if likely, ok := Likely(wrong, words); ok && wrong != "" {
		return fmt.Sprintf("%s (did you mean %q?)", all, likely)
	}
	return all
}

// assignList takes one word or one table for a list of one.
func (t tomlTable) assignList(key string, given any, to reflect.Value, tag reflect.StructTag) {
	list, ok := given.([]any)
	if item := to.Type().Elem().Kind(); !ok && (item == reflect.String || item == reflect.Struct) && to.Kind() == reflect.Slice {
		list, ok = []any{given}, true
		t.file.rename(t.prefix+key, t.prefix+key+".0", given)
	}
	switch {
	case !ok:
		t.mistyped(key, "a list in square brackets", given)
		return
	case len(list) > longestList:
		t.flaw(key, "%s has %d entries: the limit is %d", t.path(key), len(list), longestList)
		return
	case to.Kind() == reflect.Slice:
		to.Set(reflect.MakeSlice(to.Type(), len(list), len(list)))
	case len(list) != to.Len():
		t.flaw(key, "%s takes a list of %d, not of %d", t.path(key), to.Len(), len(list))
		return
	}
	for i, item := range list {
		at := key + "." + strconv.Itoa(i)
		if t.assign(at, item, to.Index(i), tag); t.file.spoilt[t.prefix+at] {
			t.file.spoil(t.prefix + key)
		}
	}
}

func (t tomlTable) assignTable(key string, given any, to reflect.Value, tag reflect.StructTag) {
	if to.Type() == reflect.TypeFor[mention]() {
		named := mention{line: t.line(key)}
		if t.assignText(key, given, reflect.ValueOf(&named.name).Elem(), tag); named.name == "" {
			t.mistyped(key, "a name", given)
		}
		to.Set(reflect.ValueOf(named))
		return
	}
	values, ok := given.(map[string]any)
	inner := tomlTable{t.file, t.prefix + key + ".", values}
	if !ok {
		t.mistyped(key, "a table of keys, under one heading or in { }", given)
	}
	switch {
	case to.Type() == reflect.TypeFor[tomlTable]():
		to.Set(reflect.ValueOf(inner))
	case !ok:
	case to.Kind() == reflect.Struct:
		inner.bind(to.Addr().Interface())
	default:
		inner.assignMap(to, tag)
	}
}

// assignMap adds to a copy of a map. The tag `keys` lists those that it may have.
func (t tomlTable) assignMap(to reflect.Value, tag reflect.StructTag) {
	if keys := tag.Get("keys"); keys != "" {
		t.mendKeys(strings.Split(keys, ","))
	}
	fresh := reflect.MakeMap(to.Type())
	for key, value := range to.Seq2() {
		fresh.SetMapIndex(key, value)
	}
	for _, key := range slices.Sorted(maps.Keys(t.values)) {
		item := reflect.New(to.Type().Elem()).Elem()
		t.assign(key, t.values[key], item, tag)
		fresh.SetMapIndex(reflect.ValueOf(key).Convert(to.Type().Key()), item)
	}
	to.Set(fresh)
}

// take binds one key, and reports whether it was there and sound.
func (t tomlTable) take(key string, target any, tag reflect.StructTag) bool {
	if t.has(key) {
		t.assign(key, t.values[key], reflect.ValueOf(target).Elem(), tag)
	}
	return t.has(key) && !t.spoilt(key)
}
