package battle

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"triban/campaign/view"
)

// Refuse makes a refusal.
func Refuse(format string, args ...any) error { return view.Refusal(fmt.Sprintf(format, args...)) }

// checkForm refuses an action that is none of the options, that has an argument which its option
// does not take, or that lacks one which it needs. When is such as "in the movement phase".
func checkForm(forms []view.Option, action view.Action, when string) error {
	form, offered := view.Prompt{Options: forms}.Option(action.Option)
	if !offered {
		ids := make([]string, len(forms))
		for i, form := range forms {
			ids[i] = form.ID
		}
		return Refuse("%q is not an option %s: choose from %s.", action.Option, when, strings.Join(ids, ", "))
	}
	for _, name := range slices.Sorted(maps.Keys(action.Args)) {
		if !slices.ContainsFunc(form.Args, func(arg view.Arg) bool { return arg.Name == name }) {
			return Refuse("%s takes no %q: leave it out.", form.ID, name)
		}
	}
	for _, arg := range form.Args {
		if _, given := action.Args[arg.Name]; !given && !arg.Optional {
			return Refuse("%s needs %s=, for %s.", form.ID, arg.Name, arg.Label)
		}
	}
	return nil
}

// Offer gives an option's first argument its choices, and bars the option if none is open.
func Offer(option *view.Option, choices []view.Choice, none string) {
	option.Args[0].Choices = choices
	if !slices.ContainsFunc(choices, func(c view.Choice) bool { return c.Barred == "" }) {
		option.Barred = none
	}
}

// Barred refuses an order, to a piece if one is named, and is nil if there is no bar.
func Barred[Bar ~string](piece string, bar Bar) error {
	switch {
	case bar == "":
		return nil
	case piece != "":
		return Refuse("%s cannot do that: %s.", piece, bar)
	}
	return Refuse("That cannot be done: %s.", bar)
}

// Handing gives the two options that the Helm answers itself. The words are such as "phase" and "battle".
func Handing(turn, whole string) []view.Option {
	return []view.Option{
		{ID: view.HandPhase, Label: "Hand the rest of the " + turn + " to the general"},
		{ID: view.HandBattle, Label: "Hand the rest of the " + whole + " to the general"},
	}
}

// OpenFirst puts the openings that are barred last.
func OpenFirst(openings []view.Opening) {
	slices.SortStableFunc(openings, func(a, b view.Opening) int { return min(len(a.Barred), 1) - min(len(b.Barred), 1) })
}

var plainLetters = strings.NewReplacer(" ", "-", "'", "", ",", "", "!", "")

// Slug is a name as it is typed in an argument: "hedge-spearman".
func Slug(name string) string { return plainLetters.Replace(strings.ToLower(strings.TrimSpace(name))) }
