package field

import (
	"fmt"
	"slices"
	"strconv"

	"triban/campaign/internal/battle"
	"triban/campaign/internal/field/internal/rules"
	"triban/campaign/view"
)

func (f *fight) Forms() ([]view.Option, string) {
	phase := f.Battle.Phase
	options := []view.Option{{ID: view.Accept, Args: []view.Arg{whichUnit(true)}}}
	if phase == view.MovePhase || phase == view.VanguardPhase {
		options = append(options, view.Option{
			ID: view.MoveTo, Label: "Move as near as it can to a point", Args: append(placeArgs(), whichUnit(true)),
		})
	}
	for _, kind := range f.Battle.Offered() {
		options = append(options, view.Option{ID: kind.String(), Label: kindLabel(kind, phase), Args: append(kindArgs(kind), whichUnit(true))})
	}
	options = append(options, view.Option{ID: view.Select, Label: "Take another unit first", Args: []view.Arg{whichUnit(false)}})
	if phase != view.DeployPhase {
		options = append(options, view.Option{ID: view.EndPhase, Label: "Let the rest do nothing"})
	}
	options = append(options,
		view.Option{ID: view.HandUnit, Label: "Hand a unit to the general", Args: []view.Arg{whichUnit(true)}},
		view.Option{ID: view.TakeUnit, Label: "Take a unit back from the general", Args: []view.Arg{whichUnit(false)}},
	)
	return append(options, battle.Handing("phase", "battle")...), "in the " + string(phase) + " phase"
}

func whichUnit(optional bool) view.Arg {
	return view.Arg{Name: unitArg, Kind: view.ArgCount, Label: "the unit's number", Optional: optional}
}

func placeArgs() []view.Arg {
	return []view.Arg{
		{Name: xArg, Kind: view.ArgInches, Label: "the inches from the left edge to its centre"},
		{Name: yArg, Kind: view.ArgInches, Label: "the inches from the attacker's edge to its centre"},
		{Name: facingArg, Kind: view.ArgDegrees, Label: "its facing", Optional: true},
	}
}

func kindArgs(kind rules.Kind) []view.Arg {
	switch kind {
	case rules.Deploy:
		return placeArgs()
	case rules.Face:
		return []view.Arg{{Name: facingArg, Kind: view.ArgDegrees, Label: "its new facing in degrees"}}
	case rules.Charge, rules.Shoot:
		return []view.Arg{{Name: targetArg, Kind: view.ArgCount, Label: "the target's number"}}
	case rules.Batter:
		return []view.Arg{{Name: wallArg, Kind: view.ArgCount, Label: "the number of a length of wall"}}
	case rules.Advance, rules.Double, rules.Back, rules.Sidestep:
		return moveArgs(kind)
	}
	return nil
}

func moveArgs(kind rules.Kind) []view.Arg {
	args := []view.Arg{
		{Name: legArgs[0].run, Kind: view.ArgInches, Label: "how far it goes", Optional: true},
		{Name: legArgs[0].turn, Kind: view.ArgDegrees, Label: "a pivot before it sets off", Optional: true},
	}
	if kind == rules.Sidestep {
		args[0].Label, args[0].Optional = "how far to its right, or with a minus sign to its left", false
	}
	for _, names := range legArgs[1:] {
		args = append(args,
			view.Arg{Name: names.turn, Kind: view.ArgDegrees, Label: "a pivot after that", Optional: true},
			view.Arg{Name: names.run, Kind: view.ArgInches, Label: "how far it goes on", Optional: true},
		)
	}
	return args
}

func kindLabel(kind rules.Kind, phase view.Phase) string {
	if kind == rules.Halt {
		switch phase {
		case view.DeployPhase:
			return "Stay off the table"
		case view.ShootPhase:
			return "Hold fire"
		case view.MeleePhase:
			return "Hold its ground"
		}
	}
	return [rules.Kinds]string{
		"Halt", "Deploy", "Change facing", "Advance", "Go at the double", "Go back", "Sidestep",
		"Charge", "Shoot", "Batter the wall", "Throw to go forward", "Throw to go back",
	}[kind]
}

var questions = map[view.Phase]struct {
	rule view.RuleID
	text string
}{
	view.DeployPhase:   {view.DeployRule, "Where shall %s deploy?"},
	view.VanguardPhase: {view.DeployRule, "What free move shall %s make?"},
	view.MovePhase:     {view.OrdersRule, "What order for %s?"},
	view.ShootPhase:    {view.ShootRule, "What shall %s shoot at?"},
	view.MeleePhase:    {view.RegroupRule, "The enemy has routed. How shall %s regroup?"},
}

func (f *fight) Ask(prompt *view.Prompt, proposal rules.Order) {
	u, question := f.Battle.Unit(proposal.Unit), questions[f.Battle.Phase]
	prompt.Rule, prompt.Unit, prompt.Question = question.rule, f.Roll[u.ID-1].Unit, fmt.Sprintf(question.text, f.name(u.ID))
	for i := range prompt.Options {
		f.fill(&prompt.Options[i], u)
	}
	// Two options are so seldom of use that they are shown only when they are.
	prompt.Options = slices.DeleteFunc(prompt.Options, func(o view.Option) bool {
		return o.Barred != "" && (o.ID == view.Batter || o.ID == view.Halt)
	})
}

// fill adds to an option what depends on the current unit.
func (f *fight) fill(option *view.Option, u *rules.Unit) {
	switch option.ID {
	case view.Halt:
		option.Barred = battle.Sentence(f.Battle.Check(rules.Order{Kind: rules.Halt, Unit: u.ID}))
	case view.Charge:
		battle.Offer(option, f.targets(f.charges(u)), "It can charge no enemy.")
	case view.Shoot:
		battle.Offer(option, f.targets(f.shots(u)), "It has no enemy to shoot at.")
	case view.Batter:
		battle.Offer(option, f.walls(u), "It can batter no wall.")
	case view.Select:
		battle.Offer(option, f.pieces(f.isOwn), "")
	case view.TakeUnit:
		battle.Offer(option, f.pieces(func(o *rules.Unit) bool {
			return o.Side == u.Side && o.Presence != view.Removed && f.Roll[o.ID-1].Handed
		}), "The general has no unit.")
	}
	for _, kind := range [...]rules.Kind{rules.Advance, rules.Double, rules.Back, rules.Sidestep} {
		if option.ID == kind.String() {
			run, pivots := u.Allowance(kind)
			option.Barred = battle.Sentence(u.May(kind))
			option.Note = fmt.Sprintf(`Up to %s", with %s.`, inches(run), [...]string{"no pivot", "one pivot", "two pivots"}[pivots])
		}
	}
}

func (f *fight) choice(id view.PieceID) view.Choice {
	return view.Choice{ID: strconv.Itoa(int(id)), Label: f.name(id)}
}

func (f *fight) pieces(keep func(*rules.Unit) bool) []view.Choice {
	var choices []view.Choice
	for _, u := range f.Battle.Units {
		if keep(u) {
			choices = append(choices, f.choice(u.ID))
		}
	}
	return choices
}

func (f *fight) targets(openings []view.Opening) []view.Choice {
	choices := make([]view.Choice, len(openings))
	for i, opening := range openings {
		choices[i] = f.choice(opening.Target)
		choices[i].Note, choices[i].Barred = opening.Text, opening.Barred
	}
	return choices
}

func (f *fight) walls(u *rules.Unit) []view.Choice {
	var choices []view.Choice
	for i, feature := range f.Battle.Ground.Features {
		if _, bar := f.Battle.Bombardment(u, i+1, nil); feature.Rampart {
			choices = append(choices, view.Choice{
				ID: strconv.Itoa(i + 1), Label: wallName(feature), Barred: battle.Sentence(bar),
				Note: fmt.Sprintf("Damage %d of %d.", feature.Damage, f.Battle.Rules.WallStrength),
			})
		}
	}
	return choices
}
