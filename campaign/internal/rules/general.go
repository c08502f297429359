package rules

import (
	"slices"

	"triban/campaign/view"
)

const everyRealm = "all"

// generalOptions end every prompt.
func (e *Engine) generalOptions() []view.Option {
	over := ""
	if e.Ending != "" {
		over = "the campaign is over"
	}
	realms := []view.Choice{{ID: everyRealm, Label: "Every realm"}}
	for _, r := range e.Realms {
		realms = append(realms, view.Choice{ID: r.ID.String(), Label: r.Name})
	}
	options := []view.Option{
		{ID: view.Delegate, Label: "Let the computer decide this", Barred: over},
		{ID: view.PlayOut, Label: "Let the computer play out the turn", Barred: over, Args: []view.Arg{
			{Name: "until", Kind: view.ArgWord, Optional: true, Choices: []view.Choice{{ID: "battle", Label: "Stop before a battle"}}}}},
		{ID: view.SetSeat, Label: "Change who rules a realm", Args: []view.Arg{
			{Name: "realm", Kind: view.ArgRealm, Choices: realms},
			{Name: "seat", Kind: view.ArgWord, Choices: []view.Choice{
				{ID: string(view.ByPlayer), Label: "You give the orders"},
				{ID: string(view.ByAdvice), Label: "You take the advice"},
				{ID: string(view.ByDie), Label: "A die chooses among three plans"},
				{ID: string(view.ByComputer), Label: "The computer rules it"},
			}}}},
	}
	for i := range options {
		options[i].General = true
	}
	return options
}

func (e *Engine) answer(action view.Action) error {
	general := e.generalOptions()
	if !slices.ContainsFunc(general, func(o view.Option) bool { return o.ID == action.Option }) {
		return e.pause().apply(action)
	}
	args, err := checkAction(general, action)
	if err != nil {
		return err
	}
	switch action.Option {
	case view.Delegate:
		e.pause().delegate()
	case view.PlayOut:
		// Battles that are already pending are fought, and the next one after them is waited for.
		e.auto, e.halt = true, args["until"] != "" && len(e.Wave) == 0
	case view.SetSeat:
		e.seat(args.realm("realm"), view.Seat(args["seat"]))
	}
	return nil
}

// seat changes who decides for one realm, or with 0 for all.
func (e *Engine) seat(id view.RealmID, seat view.Seat) {
	for _, r := range e.Realms {
		if id == 0 || r.ID == id {
			e.SetSeat(r.ID, seat)
		}
		r.Counsel.Ready = false
	}
	if id == 0 || seat != view.ByComputer {
		e.Exile = nil
	}
}
