package rules

import (
	"fmt"
	"slices"
	"strconv"

	"triban/campaign/internal/orders"
	"triban/campaign/internal/sight"
	"triban/campaign/internal/state"
	"triban/campaign/internal/words"
	"triban/campaign/view"
)

// turnOptions open a realm's orders prompt, and a faction's.
func turnOptions(plans []string) []view.Option {
	plan := view.Arg{Name: "plan", Kind: view.ArgWord}
	for i, name := range plans {
		plan.Choices = append(plan.Choices, view.Choice{ID: strconv.Itoa(i + 1), Label: name})
	}
	return []view.Option{endTurn, playOn,
		{ID: view.TakeAdvice, Label: "Take the advice for everyone not yet given an order this turn"},
		{ID: view.TakePlan, Label: "Take one of the three plans", Args: []view.Arg{plan}},
		{ID: view.RollPlan, Label: "Let a die choose among the three plans"},
	}
}

// realmOptions are those of an orders prompt that no one character carries out.
func (d drafting) realmOptions() []view.Option {
	var names []string
	for _, p := range plans {
		names = append(names, p.name)
	}
	options := append(turnOptions(names), d.warOptions()...)
	switch f := d.e.Federation(d.realm.Federation); {
	case f == nil:
	case d.realm.Counsel.Leaving:
		options = append(options, view.Option{ID: view.StayFederated, Label: "Stay in the " + f.Name})
	default:
		options = append(options, view.Option{ID: view.LeaveFederation, Label: "Leave the " + f.Name, Note: "Its members will think the worse of you"})
	}
	return options
}

func (d drafting) warOptions() []view.Option {
	s := d.e.sight(d.realm)
	var declare, relent []view.Choice
	for _, other := range orders.Contacts(s) {
		choice := view.Choice{ID: other.String(), Label: d.e.RealmName(other)}
		switch {
		case slices.Contains(d.realm.Counsel.Declaring, other):
			relent = append(relent, choice)
		case !d.e.AtWar(d.realm.ID, other):
			choice.Barred, choice.Note = orders.BarredWar(s, other), orders.WarNote(s, other)
			declare = append(declare, choice)
		}
	}
	options := []view.Option{targeted(view.Option{ID: view.Declare, Label: "Declare war"},
		view.Arg{Name: "realm", Kind: view.ArgRealm, Choices: declare}, "there is nobody to declare it on")}
	if len(relent) > 0 {
		options = append(options, view.Option{ID: view.Relent, Label: "Withdraw a declaration of war",
			Args: []view.Arg{{Name: "realm", Kind: view.ArgRealm, Choices: relent}}})
	}
	return options
}

// targeted gives an option its target, and bars it if no target is open: for their one reason, or else for none.
func targeted(option view.Option, target view.Arg, none string) view.Option {
	if slices.ContainsFunc(target.Choices, func(c view.Choice) bool { return c.Barred == "" }) {
		option.Args = append([]view.Arg{target}, option.Args...)
		return option
	}
	option.Barred, option.Args = none, nil
	if len(target.Choices) > 0 && !slices.ContainsFunc(target.Choices, func(c view.Choice) bool { return c.Barred != target.Choices[0].Barred }) {
		option.Barred = target.Choices[0].Barred
	}
	return option
}

func optionID(c *state.Character, verb string) string { return c.ID.String() + "." + verb }

func (d drafting) characterOptions(c *state.Character) []view.Option {
	s := d.e.sight(d.realm)
	var options []view.Option
	if absent := orders.Absent(s, c); absent != "" {
		return []view.Option{{ID: optionID(c, restVerb), Label: "Rest", Character: c.ID, Barred: c.Name + " is " + absent}}
	}
	claimed := orders.Claims{}
	for _, other := range d.realm.Characters {
		if other != c && other.Order != nil {
			orders.Claim(s, other, other.Order, claimed)
		}
	}
	for i := range orders.Specs {
		options = append(options, orderOption(s, c, &orders.Specs[i], claimed))
	}
	charge := view.Option{ID: optionID(c, handVerb), Label: "Hand to the computer", Note: "It gives " + c.Name + " orders until you take them back"}
	if d.handed(c) {
		charge = view.Option{ID: optionID(c, takeVerb), Label: "Take back from the computer"}
	}
	for _, option := range []view.Option{{ID: optionID(c, restVerb), Label: "Rest"}, {ID: optionID(c, adviseVerb), Label: "Take the advice"}, charge} {
		option.Character = c.ID
		options = append(options, option)
	}
	return options
}

func orderOption(s *sight.Sight, c *state.Character, spec *orders.Spec, claimed orders.Claims) view.Option {
	option := view.Option{ID: optionID(c, string(spec.Kind)), Label: spec.Label, Note: spec.Note, Character: c.ID, Order: spec.Kind}
	spare := orders.Spare(s, c)
	target := view.Arg{Name: "target", Kind: view.ArgTriban}
	if spec.Aim == orders.AtRealm {
		target.Kind = view.ArgRealm
	}
	for _, order := range orders.Targets(s, c, spec) {
		target.Choices = append(target.Choices, targetChoice(s, c, &order, spare, claimed))
	}
	if spec.Aim == orders.AtNothing {
		only := target.Choices[0]
		if option.Barred = only.Barred; only.Note != "" {
			option.Note += " (" + only.Note + ")"
		}
		return option
	}
	option.Args = extras(s, spec, spare)
	return targeted(option, target, noTarget(spec.Kind))
}

func targetChoice(s *sight.Sight, c *state.Character, order *state.Order, spare int, claimed orders.Claims) view.Choice {
	choice := view.Choice{ID: order.Realm.String(), Label: s.RealmName(order.Realm), Barred: orders.Barred(s, c, order)}
	if order.Triban != 0 {
		choice.ID, choice.Label = order.Triban.String(), s.TribanName(order.Triban)
	}
	if price := orders.Price(s, order); choice.Barred == "" && price > spare {
		choice.Barred = fmt.Sprintf("it costs %s, and %s", words.Count(price, "card"), cardsToSpare(spare))
	}
	if choice.Barred == "" {
		if order.Same(c.Order) {
			order.Progress = c.Order.Progress
		}
		choice.Note = orders.Note(s, c, order, claimed)
	}
	return choice
}

func cardsToSpare(spare int) string {
	if spare == 0 {
		return "you have none to spare"
	}
	return fmt.Sprintf("you have %d to spare", spare)
}

// extras are an order's optional arguments.
func extras(s *sight.Sight, spec *orders.Spec, spare int) []view.Arg {
	rules := s.Numbers()
	count := func(name, label string, least, most int) []view.Arg {
		if most <= least {
			return nil
		}
		return []view.Arg{{Name: name, Kind: view.ArgCount, Label: label, Optional: true, Min: least, Max: most}}
	}
	switch {
	case spec.Kind == view.March:
		return count("units", "Most units to take", 1, rules.Army.Size)
	case spec.Kind == view.Hire:
		price := s.Price(s.Me.ID, rules.Trade.Mercenary)
		return count("units", "Units to hire, at "+words.Count(price, "card")+" each", 1, min(rules.Trade.MostHired, spare/price))
	case spec.Type == view.Politician:
		price := s.Price(s.Me.ID, rules.Trade.Gift)
		spare -= orders.Price(s, &state.Order{Kind: spec.Kind})
		return count("cards", "Gifts: +1 to the throw for "+words.Count(price, "card")+" each", 0, min(rules.Order.MostCards, spare/price))
	}
	return nil
}

func noTarget(kind view.OrderKind) string {
	switch kind {
	case view.Assault:
		return "this character leads no siege"
	case view.Trade:
		return "no new centre is within reach"
	case view.OfferFederation:
		return "no neighbour is a close enough ally"
	}
	return "there is nowhere for it now"
}
