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

// A knob is one field of Rules.
type knob struct {
	key   string
	value reflect.Value
	tag   reflect.StructTag
}

// ruleFields are the fields of the tables of Rules, each named by its key.
// They are listed once, since the rules are checked whenever a campaign is restored.
var ruleFields = sync.OnceValue(func() (fields []reflect.StructField) {
	for table := range reflect.TypeFor[Rules]().Fields() {
		for field := range table.Type.Fields() {
			field.Name, field.Index = table.Tag.Get("toml")+"."+field.Tag.Get("toml"), slices.Concat(table.Index, field.Index)
			fields = append(fields, field)
		}
	}
	return fields
})

func (r *Rules) knobs() []knob {
	rules, knobs := reflect.ValueOf(r).Elem(), make([]knob, len(ruleFields()))
	for i, field := range ruleFields() {
		knobs[i] = knob{field.Name, rules.FieldByIndex(field.Index), field.Tag}
	}
	return knobs
}

// List gives every house rule, table by table.
func (r *Rules) List() []HouseRule {
	var list []HouseRule
	for _, k := range r.knobs() {
		list = append(list, HouseRule{k.key, k.text(), k.allowed(), k.tag.Get("doc")})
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
		faults = append(faults, k.set(k.text()))
	}
	return errors.Join(faults...)
}

func (k knob) text() string { return fmt.Sprint(k.value.Interface()) }

func (k knob) allowed() string {
	switch k.value.Kind() {
	case reflect.Bool:
		return "true or false"
	case reflect.String:
		words := strings.Split(k.tag.Get("oneof"), ",")
		return strings.Join(words[:len(words)-1], ", ") + " or " + words[len(words)-1]
	}
	least, most := tomlfile.Bounds(k.tag)
	return fmt.Sprintf("%d to %d", least, most)
}

func (k knob) set(text string) error {
	switch k.value.Kind() {
	case reflect.Bool:
		if on, ok := spell.Switch(text); ok {
			k.value.SetBool(on)
			return nil
		}
	case reflect.String:
		if slices.Contains(strings.Split(k.tag.Get("oneof"), ","), text) {
			k.value.SetString(text)
			return nil
		}
	default:
		least, most := tomlfile.Bounds(k.tag)
		if n, err := strconv.Atoi(text); err == nil && least <= n && n <= most {
			k.value.SetInt(int64(n))
			return nil
		}
	}
	return fmt.Errorf("the house rule %s takes %s, not %q", k.key, k.allowed(), text)
}
