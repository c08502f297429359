package field

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"triban/campaign/internal/field/internal/rules"
	"triban/campaign/view"
)

// A deed is an action that has been understood and allowed.
type deed struct {
	// order is the order that it gives, if it gives one.
	order *rules.Order
	do    func()
}

func (f *fight) Apply(action view.Action) ([]view.Blow, error) {
	deed, err := f.understand(action)
	if err != nil {
		return nil, err
	}
	return f.do(deed.do), nil
}

func refuse(format string, args ...any) error { return view.Refusal(fmt.Sprintf(format, args...)) }

// understand changes nothing.
func (f *fight) understand(action view.Action) (deed, error) {
	if _, deciding := f.Deciding(); !deciding {
		return deed{}, refuse("The battle is over.")
	}
	forms := f.forms()
	at := slices.IndexFunc(forms, func(form view.Option) bool { return form.ID == action.Option })
	if at < 0 {
		ids := make([]string, len(forms))
		for i, form := range forms {
			ids[i] = form.ID
		}
		return deed{}, refuse("%q is not an option in the %s phase: choose from %s.", action.Option, f.Battle.Phase, strings.Join(ids, ", "))
	}
	if err := checkNames(forms[at], action); err != nil {
		return deed{}, err
	}
	switch action.Option {
	case view.EndPhase:
		return deed{do: f.endPhase}, nil
	case view.HandPhase:
		return deed{do: func() { f.Seats[f.Battle.Active].Lent = f.turn() }}, nil
	case view.HandBattle:
		return deed{do: func() { f.Seats[f.Battle.Active].Handed = true }}, nil
	}
	return f.forUnit(action)
}

// checkNames refuses an argument that the option does not take, or the lack of one that it needs.
func checkNames(form view.Option, action view.Action) error {
	for _, name := range slices.Sorted(maps.Keys(action.Args)) {
		if !slices.ContainsFunc(form.Args, func(arg view.Arg) bool { return arg.Name == name }) {
			return refuse("%s takes no %q: leave it out.", form.ID, name)
		}
	}
	for _, arg := range form.Args {
		if _, given := action.Args[arg.Name]; !given && !arg.Optional {
			return refuse("%s needs %s=, for %s.", form.ID, arg.Name, arg.Label)
		}
	}
	return nil
}

func (f *fight) forUnit(action view.Action) (deed, error) {
	args := arguments{given: action.Args, battle: f.Battle}
	var u *rules.Unit
	if args.has(unitArg) {
		u = args.piece(unitArg)
	} else {
		u = f.current()
	}
	if args.err != nil {
		return deed{}, args.err
	}
	if action.Option == view.HandUnit || action.Option == view.TakeUnit {
		return f.handing(u, action.Option == view.HandUnit)
	}
	if bar := f.ready(u); bar != "" {
		return deed{}, refuse("%s cannot take an order: %s.", f.name(u.ID), bar)
	}
	if action.Option == view.Select {
		return deed{do: func() { f.Selected = u.ID }}, nil
	}
	order := f.orderOf(action.Option, u, &args)
	if args.err != nil {
		return deed{}, args.err
	}
	if bar := f.Battle.Check(order); bar != "" {
		return deed{order: &order}, refuse("%s cannot do that: %s.", f.name(u.ID), bar)
	}
	return deed{&order, func() { f.give(order) }}, nil
}

// current gives the unit that the prompt is about.
func (f *fight) current() *rules.Unit { return f.Battle.Unit(f.decide(view.BestGeneral).Unit) }

func (f *fight) ready(u *rules.Unit) rules.Bar {
	if bar := f.Battle.Ready(u); bar != "" || !f.Roll[u.ID-1].Handed {
		return bar
	}
	return "the general has it until it is taken back"
}

func (f *fight) handing(u *rules.Unit, handed bool) (deed, error) {
	switch {
	case u.Side != f.Battle.Active || u.Presence == view.Removed:
		return deed{}, refuse("%s is not among this side's units.", f.name(u.ID))
	case !handed && !f.Roll[u.ID-1].Handed:
		return deed{}, refuse("The general does not have %s.", f.name(u.ID))
	}
	return deed{do: func() { f.Roll[u.ID-1].Handed, f.Selected = handed, 0 }}, nil
}

func (f *fight) endPhase() {
	for _, u := range f.own() {
		f.give(rules.Order{Kind: rules.Halt, Unit: u.ID})
	}
}
