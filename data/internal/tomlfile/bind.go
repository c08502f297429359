package tomlfile

import (
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"triban/data/internal/spell"

	"golang.org/x/text/unicode/norm"
)

// The limits of what is bound.
const (
	longestName   = 120
	longestText   = 2000
	longestList   = 20_000
	largestNumber = 1_000_000_000
)

// A Mention is a name that a file gives, to be looked up later.
type Mention struct {
	Name string
	Line int
}

// Bind sets the fields of a struct from a table, by their tags: `toml` is the key, `range` bounds
// a number, and `oneof` lists the words that it takes. What the table leaves out is not touched,
// and nothing that the struct shared is changed. A field that is a Table is left to be bound later.
func (t Table) Bind(targets ...any) {
	t.MendKeys(KeysOf(targets...))
	for _, field := range fieldsOf(targets) {
		if t.Has(field.key) {
			t.assign(field.key, t.Values[field.key], field.value, field.tag)
		}
	}
}

// A boundField is a field of a struct, with the key that sets it.
type boundField struct {
	key   string
	value reflect.Value
	tag   reflect.StructTag
}

// Bounds reads the tag `range`.
func Bounds(tag reflect.StructTag) (least, most int) {
	low, high, _ := strings.Cut(tag.Get("range"), ",")
	least, _ = strconv.Atoi(low)
	most, _ = strconv.Atoi(high)
	return least, most
}

func fieldsOf(targets []any) []boundField {
	var fields []boundField
	for _, target := range targets {
		for field, value := range reflect.ValueOf(target).Elem().Fields() {
			if key, _, _ := strings.Cut(field.Tag.Get("toml"), ","); key != "" && key != "-" {
				fields = append(fields, boundField{key: key, value: value, tag: field.Tag})
			} else if field.Anonymous {
				fields = append(fields, fieldsOf([]any{value.Addr().Interface()})...)
			}
		}
	}
	return fields
}

// KeysOf gives the keys that some structs take.
func KeysOf(targets ...any) []string {
	var keys []string
	for _, field := range fieldsOf(targets) {
		keys = append(keys, field.key)
	}
	return keys
}

func (t Table) assign(key string, given any, to reflect.Value, tag reflect.StructTag) {
	switch to.Kind() {
	case reflect.Pointer:
		fresh := reflect.New(to.Type().Elem())
		if !to.IsNil() {
			fresh.Elem().Set(to.Elem())
		}
		if t.assign(key, given, fresh.Elem(), tag); !t.Spoilt(key) {
			to.Set(fresh)
		}
	case reflect.Slice, reflect.Array:
		t.assignList(key, given, to, tag)
	case reflect.Struct, reflect.Map:
		t.assignTable(key, given, to, tag)
	case reflect.String:
		t.assignText(key, given, to, tag)
	case reflect.Bool:
		if on, ok := spell.Switch(fmt.Sprint(given)); ok {
			to.SetBool(on)
		} else {
			t.Mistyped(key, "true or false", given)
		}
	case reflect.Interface:
		to.Set(reflect.ValueOf(&given).Elem())
	default:
		t.assignNumber(key, given, to, tag)
	}
}

func (t Table) assignNumber(key string, given any, to reflect.Value, tag reflect.StructTag) {
	least, most, wanted := -largestNumber, largestNumber, "a whole number"
	if tag.Get("range") != "" {
		least, most = Bounds(tag)
		wanted += fmt.Sprintf(" from %d to %d", least, most)
	}
	if n, ok := AsNumber(given); ok && n == math.Trunc(n) && n >= float64(least) && n <= float64(most) {
		to.SetInt(int64(n))
	} else {
		t.Mistyped(key, wanted, given)
	}
}

// assignText puts text on one line. That of a named type is a word of the game, and is put in lower case.
func (t Table) assignText(key string, given any, to reflect.Value, tag reflect.StructTag) {
	text, ok := given.(string)
	text = norm.NFC.String(strings.Join(strings.Fields(text), " "))
	longest := longestName
	if slices.Contains(longKeys, key) || tag.Get("long") != "" {
		longest = longestText
	}
	switch words := strings.Split(tag.Get("oneof"), ","); {
	case tag.Get("oneof") != "":
		if word, known := spell.Among(text, words); known {
			to.SetString(word)
		} else {
			t.Mistyped(key, spell.Alternatives(text, words), given)
		}
	case !ok:
		t.Mistyped(key, "text in quotes", given)
	case spell.Printable(text) != text:
		t.Flaw(key, `%s cannot be %.60q, which holds a control character: take it out, and write / in a file's path`, t.Path(key), text)
	case utf8.RuneCountInString(text) > longest:
		t.Flaw(key, "%s is too long: the limit is %d characters", t.Path(key), longest)
	case to.Type() != reflect.TypeFor[string]():
		to.SetString(strings.ToLower(text))
	default:
		to.SetString(text)
	}
}

// longKeys may hold more than a name.
var longKeys = []string{"description", "text", "mishap_text", "label", "flavour", "style", "file"}

// assignList takes one word or one table for a list of one.
func (t Table) assignList(key string, given any, to reflect.Value, tag reflect.StructTag) {
	list, ok := given.([]any)
	if item := to.Type().Elem().Kind(); !ok && (item == reflect.String || item == reflect.Struct) && to.Kind() == reflect.Slice {
		list, ok = []any{given}, true
		t.file.rename(t.prefix+key, t.prefix+key+".0", given)
	}
	switch {
	case !ok:
		t.Mistyped(key, "a list in square brackets", given)
		return
	case len(list) > longestList:
		t.Flaw(key, "%s has %d entries: the limit is %d", t.Path(key), len(list), longestList)
		return
	case to.Kind() == reflect.Slice:
		to.Set(reflect.MakeSlice(to.Type(), len(list), len(list)))
	case len(list) != to.Len():
		t.Flaw(key, "%s takes a list of %d, not of %d", t.Path(key), to.Len(), len(list))
		return
	}
	for i, item := range list {
		at := key + "." + strconv.Itoa(i)
		if t.assign(at, item, to.Index(i), tag); t.Spoilt(at) {
			t.Spoil(key)
		}
	}
}

func (t Table) assignTable(key string, given any, to reflect.Value, tag reflect.StructTag) {
	if to.Type() == reflect.TypeFor[Mention]() {
		named := Mention{Line: t.Line(key)}
		if t.assignText(key, given, reflect.ValueOf(&named.Name).Elem(), tag); named.Name == "" {
			t.Mistyped(key, "a name", given)
		}
		to.Set(reflect.ValueOf(named))
		return
	}
	values, ok := given.(map[string]any)
	inner := Table{t.file, t.prefix + key + ".", values}
	if !ok {
		t.Mistyped(key, "a table of keys, under one heading or in { }", given)
	}
	switch {
	case to.Type() == reflect.TypeFor[Table]():
		to.Set(reflect.ValueOf(inner))
	case !ok:
	case to.Kind() == reflect.Struct:
		inner.Bind(to.Addr().Interface())
	default:
		inner.assignMap(to, tag)
	}
}

// assignMap adds to a copy of a map. The tag `keys` lists those that it may have.
func (t Table) assignMap(to reflect.Value, tag reflect.StructTag) {
	if keys := tag.Get("keys"); keys != "" {
		t.MendKeys(strings.Split(keys, ","))
	}
	fresh := reflect.MakeMap(to.Type())
	for key, value := range to.Seq2() {
		fresh.SetMapIndex(key, value)
	}
	for _, key := range slices.Sorted(maps.Keys(t.Values)) {
		item := reflect.New(to.Type().Elem()).Elem()
		t.assign(key, t.Values[key], item, tag)
		fresh.SetMapIndex(reflect.ValueOf(key).Convert(to.Type().Key()), item)
	}
	to.Set(fresh)
}

// Take binds one key, and reports whether it was there and sound.
func (t Table) Take(key string, target any, tag reflect.StructTag) bool {
	if t.Has(key) {
		t.assign(key, t.Values[key], reflect.ValueOf(target).Elem(), tag)
	}
	return t.Has(key) && !t.Spoilt(key)
}
