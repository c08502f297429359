package field

import (
	"triban/campaign/internal/battle"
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
	return f.Do(deed.do), nil
}

// understand changes nothing.
func (f *fight) understand(action view.Action) (deed, error) {
	if _, deciding := f.Deciding(); !deciding {
		return deed{}, battle.Refuse("The battle is over.")
	}
	if err := battle.CheckForm(f.forms(), action, "in the "+string(f.Battle.Phase)+" phase"); err != nil {
		return deed{}, err
	}
	switch action.Option {
	case view.EndPhase:
		return deed{do: f.endPhase}, nil
	case view.HandPhase, view.HandBattle:
		return deed{do: func() { f.Seats[f.Battle.Active].Hand(action.Option, f.turn()) }}, nil
	}
	return f.forUnit(action)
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
		return deed{}, battle.Refuse("%s cannot take an order: %s.", f.name(u.ID), bar)
	}
	if action.Option == view.Select {
		return deed{do: func() { f.Selected = u.ID }}, nil
	}
	order := f.orderOf(action.Option, u, &args)
	if args.err != nil {
		return deed{}, args.err
	}
	if bar := f.Battle.Check(order); bar != "" {
		return deed{order: &order}, battle.Refuse("%s cannot do that: %s.", f.name(u.ID), bar)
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
		return deed{}, battle.Refuse("%s is not among this side's units.", f.name(u.ID))
	case !handed && !f.Roll[u.ID-1].Handed:
		return deed{}, battle.Refuse("The general does not have %s.", f.name(u.ID))
	}
	return deed{do: func() { f.Roll[u.ID-1].Handed, f.Selected = handed, 0 }}, nil
}

func (f *fight) endPhase() {
	for _, u := range f.own() {
		f.give(rules.Order{Kind: rules.Halt, Unit: u.ID})
	}
}
