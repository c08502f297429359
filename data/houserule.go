package data

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"triban/data/internal/spell"
	"triban/data/internal/tomlfile"
)

// A HouseRule is one of a campaign's Rules, as text.
type HouseRule struct {
	Key, Value string
	// Allowed is "0 to 12", or the words that it takes.
	Allowed string
	Doc     string
}

// A ruleField is what the tags say of one field of Rules.
type ruleField struct {
	key, doc string
	index    []int
	// A number is from least to most, and a string is one of words.
	least, most int
	words       []string
}

// A knob is that field in one set of Rules.
type knob struct {
	*ruleField
	value reflect.Value
}

// ruleFields are read once, since the rules are checked whenever a campaign is restored.
var ruleFields = sync.OnceValue(func() (fields []*ruleField) {
	for table := range reflect.TypeFor[Rules]().Fields() {
		for field := range table.Type.Fields() {
			least, most := tomlfile.Bounds(field.Tag)
			fields = append(fields, &ruleField{key: table.Tag.Get("toml") + "." + field.Tag.Get("toml"), doc: field.Tag.Get("doc"),
				index: slices.Concat(table.Index, field.Index), least: least, most: most, words: strings.Split(field.Tag.Get("oneof"), ",")})
		}
	}
	return fields
})

func (r *Rules) knobs() []knob {
	rules, knobs := reflect.ValueOf(r).Elem(), make([]knob, len(ruleFields()))
	for i, field := range ruleFields() {
		knobs[i] = knob{field, rules.FieldByIndex(field.index)}
	}
	return knobs
}

// List gives every house rule, table by table.
func (r *Rules) List() []HouseRule {
	var list []HouseRule
	for _, k := range r.knobs() {
		list = append(list, HouseRule{k.key, k.text(), k.allowed(), k.doc})
	}
	return list
}

// Set changes one house rule, given as KEY=VALUE, or refuses and changes nothing.
func (r *Rules) Set(setting string) error {
	key, value, ok := strings.Cut(setting, "=")
	if !ok {
		return fmt.Errorf("the house rule %q has no value: write it as KEY=VALUE", setting)
	}
	key = strings.ReplaceAll(strings.ToLower(strings.TrimSpace(key)), "-", "_")
	var keys []string
	for _, k := range r.knobs() {
		if k.key == key {
			return k.set(strings.ToLower(strings.TrimSpace(value)))
		}
		keys = append(keys, k.key)
	}
	if likely, ok := spell.Likely(key, keys); ok {
		return fmt.Errorf("there is no house rule %q: did you mean %s?", key, likely)
	}
	return fmt.Errorf("there is no house rule %q: `triban rules --house` lists them", key)
}

// Check reports every house rule that has a value it does not allow.
func (r *Rules) Check() error {
	var faults []error
	for _, k := range r.knobs() {
		if !k.sound() {
			faults = append(faults, k.refuse(k.text()))
		}
	}
	return errors.Join(faults...)
}

func (k knob) sound() bool {
	switch k.value.Kind() {
	case reflect.Bool:
		return true
	case reflect.String:
		return slices.Contains(k.words, k.value.String())
	}
	return k.takes(int(k.value.Int()))
}

func (k knob) takes(n int) bool { return k.least <= n && n <= k.most }

func (k knob) text() string { return fmt.Sprint(k.value.Interface()) }

func (k knob) allowed() string {
	switch k.value.Kind() {
	case reflect.Bool:
		return "true or false"
	case reflect.String:
		last := len(k.words) - 1
		return strings.Join(k.words[:last], ", ") + " or " + k.words[last]
	}
	return fmt.Sprintf("%d to %d", k.least, k.most)
}

func (k knob) set(text string) error {
	switch k.value.Kind() {
	case reflect.Bool:
		if on, ok := spell.Switch(text); ok {
			k.value.SetBool(on)
			return nil
		}
	case reflect.String:
		if slices.Contains(k.words, text) {
			k.value.SetString(text)
			return nil
		}
	default:
		if n, err := strconv.Atoi(text); err == nil && k.takes(n) {
			k.value.SetInt(int64(n))
			return nil
		}
	}
	return k.refuse(text)
}

func (k knob) refuse(text string) error {
	return fmt.Errorf("the house rule %s takes %s, not %q", k.key, k.allowed(), text)
}
