package rules

import (
	"encoding"
	"maps"
	"slices"
	"strconv"
	"strings"

	"triban/campaign/view"
	"triban/data"
)

// arguments are those of an action, once checked.
type arguments map[string]string

// count gives 0 for an argument that was left out.
func (a arguments) count(name string) int {
	n, _ := strconv.Atoi(a[name])
	return n
}

// idIn gives 0 for text that is not an id of that kind.
func idIn[ID any, Text interface {
	*ID
	encoding.TextUnmarshaler
}](text string) (id ID) {
	_ = Text(&id).UnmarshalText([]byte(text))
	return id
}

func (a arguments) realm(name string) view.RealmID         { return idIn[view.RealmID](a[name]) }
func (a arguments) triban(name string) view.TribanID       { return idIn[view.TribanID](a[name]) }
func (a arguments) battle(name string) view.BattleID       { return idIn[view.BattleID](a[name]) }
func (a arguments) character(name string) view.CharacterID { return idIn[view.CharacterID](a[name]) }
func (a arguments) faction(name string) view.FactionID     { return idIn[view.FactionID](a[name]) }

func checkArguments(option view.Option, given map[string]string) (arguments, error) {
	for _, name := range slices.Sorted(maps.Keys(given)) {
		if !slices.ContainsFunc(option.Args, func(arg view.Arg) bool { return arg.Name == name }) {
			return nil, refuse("%s takes no argument %q.", option.ID, name)
		}
	}
	checked := arguments{}
	for _, arg := range option.Args {
		value, ok := given[arg.Name]
		var err error
		switch {
		case !ok && arg.Optional:
			continue
		case !ok:
			err = refuse("%s needs %s=%s.", option.ID, arg.Name, strings.ToUpper(string(arg.Kind)))
		case arg.Kind == view.ArgCount:
			if n, bad := strconv.Atoi(value); bad != nil || n < arg.Min || n > arg.Max {
				err = refuse("%s must be a number from %d to %d, not %q.", arg.Name, arg.Min, arg.Max, value)
			}
		case arg.Kind != view.ArgText:
			value, err = checkChoice(option, arg, value)
		}
		if err != nil {
			return nil, err
		}
		checked[arg.Name] = value
	}
	return checked, nil
}

// checkChoice takes a choice by its id or its label.
func checkChoice(option view.Option, arg view.Arg, value string) (string, error) {
	at := slices.IndexFunc(arg.Choices, func(c view.Choice) bool { return strings.EqualFold(c.ID, value) })
	if at < 0 {
		at = slices.IndexFunc(arg.Choices, func(c view.Choice) bool { return strings.EqualFold(c.Label, value) })
	}
	if at >= 0 {
		choice := arg.Choices[at]
		if choice.Barred != "" {
			return "", refuse("%s is not open for %s: %s.", option.ID, choice.Label, choice.Barred)
		}
		return choice.ID, nil
	}
	var known []string
	for _, choice := range arg.Choices {
		known = append(known, choice.Label)
		if arg.Kind == view.ArgWord {
			known[len(known)-1] = choice.ID
		}
	}
	if likely, ok := data.Likely(value, known); ok {
		return "", refuse("%q is no %s for %s. Did you mean %s?", value, arg.Name, option.ID, likely)
	}
	return "", refuse("%q is no %s for %s. The prompt lists those that there are.", value, arg.Name, option.ID)
}
