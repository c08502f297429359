package field

import (
	"triban/campaign/internal/battle"
	"triban/campaign/internal/field/internal/rules"
	"triban/campaign/view"
)

type deed = battle.Deed[rules.Order]

func (f *fight) Read(action view.Action) (deed, error) {
	if action.Option == view.EndPhase {
		return deed{Instead: f.endPhase}, nil
	}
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
		return f.Select(u.ID), nil
	}
	order := f.orderOf(action.Option, u, &args)
	if args.err != nil {
		return deed{}, args.err
	}
	return deed{Order: &order}, battle.Barred(f.name(u.ID), f.Battle.Check(order))
}

// current gives the unit that the prompt is about.
func (f *fight) current() *rules.Unit { return f.Battle.Unit(f.Proposal(view.BestGeneral).Unit) }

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
	return deed{Instead: func() { f.Roll[u.ID-1].Handed, f.Selected = handed, 0 }}, nil
}

func (f *fight) endPhase() {
	for _, u := range f.own() {
		f.Give(rules.Order{Kind: rules.Halt, Unit: u.ID})
	}
}
