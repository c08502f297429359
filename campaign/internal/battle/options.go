package battle

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"triban/campaign/view"
)

// Refuse makes a refusal.
func Refuse(format string, args ...any) error { return view.Refusal(fmt.Sprintf(format, args...)) }

// CheckForm refuses an action that is none of the options, that has an argument which its option
// does not take, or that lacks one which it needs. When is such as "in the movement phase".
func CheckForm(forms []view.Option, action view.Action, when string) error {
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

// A Seat is one side's name, and what it has left to its general.
type Seat struct {
	Name  string       `json:"name"`
	Realm view.RealmID `json:"realm,omitzero"`
	// Handed is true once the general has the rest of the battle, and Lent is a phase that he has.
	Handed bool            `json:"handed,omitzero"`
	Lent   view.BattleTurn `json:"lent,omitzero"`
}

// SeatOf gives a side of a set-up its seat.
func SeatOf(setup *view.Setup, side int) Seat {
	return Seat{Name: cmp.Or(setup.Sides[side].Name, "Side "+strconv.Itoa(side+1)), Realm: setup.Sides[side].Realm}
}

// Prompt begins a prompt to a side, or is the whole of it if the battle is over.
func (s *Seat) Prompt(id view.BattleID, side int, deciding bool) view.Prompt {
	prompt := view.Prompt{Who: "side" + strconv.Itoa(side+1), Kind: view.AskMove, Battle: id, Realm: s.Realm}
	if s.Realm != 0 {
		prompt.Who = s.Realm.String()
	}
	if !deciding {
		prompt.Kind, prompt.Question = view.AskOver, "The battle is over."
	}
	return prompt
}
