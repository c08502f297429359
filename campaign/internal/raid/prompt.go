package raid

import (
	"cmp"
	"fmt"
	"slices"

	"triban/campaign/internal/battle"
	"triban/campaign/internal/raid/internal/rules"
	"triban/campaign/internal/words"
	"triban/campaign/view"
)

// A form is an option's label, and the names of its arguments: first the one that it needs, or "".
type form struct {
	label string
	args  []string
}

var forms = map[string]form{
	view.SellCaptive:   {"Sell a captive", []string{unitArg}},
	view.HireFigure:    {"Hire", []string{warriorArg, atArg}},
	view.RaiseWalls:    {"Raise a settlement's walls", []string{atArg}},
	view.PlayCommand:   {"Play a card", []string{cardArg}},
	view.MoveTo:        {"Move", []string{toArg, unitArg, facingArg, withArg}},
	view.Face:          {"Turn on the spot", []string{facingArg, unitArg}},
	view.Strike:        {"Make a close attack", []string{targetArg, unitArg, sectionArg, byArg, withArg}},
	view.Shoot:         {"Shoot", []string{targetArg, unitArg, sectionArg, byArg, withArg}},
	view.Charge:        {"Charge", []string{targetArg, unitArg, sectionArg, toArg}},
	view.TakeCaptive:   {"Take a captive", []string{targetArg, unitArg}},
	view.HealFriend:    {"Heal a friend", []string{targetArg, unitArg}},
	view.BoardChariot:  {"Board a chariot", []string{targetArg, unitArg}},
	view.SetDown:       {"Set the passenger down", []string{toArg, unitArg}},
	view.StepChariot:   {"Take a chariot's step", []string{wayArg, unitArg}},
	view.CounterAttack: {"Counter-attack", []string{sectionArg}},
	view.PutDown:       {"Put it down", []string{toArg, facingArg}},
	view.Select:        {"Take another figure first", []string{unitArg}},
}

var argLabels = map[string]string{
	unitArg: "the figure's number", targetArg: "the target's number", toArg: "the square", facingArg: "the facing",
	withArg: "the rest of the formation", sectionArg: "the section to strike", byArg: "the section that attacks",
	wayArg: "the step", cardArg: "the card", warriorArg: "what to hire", atArg: "the settlement",
}

func argsOf(kind string) []view.Arg {
	var args []view.Arg
	for i, name := range forms[kind].args {
		arg := view.Arg{Name: name, Kind: view.ArgWord, Label: argLabels[name], Optional: i > 0}
		if name == unitArg || name == targetArg {
			arg.Kind = view.ArgCount
		}
		args = append(args, arg)
	}
	return args
}

func (f *fight) Forms() ([]view.Option, string) {
	question, _ := f.Battle.Asks()
	kinds := slices.Concat([]string{view.Accept}, question.Kinds())
	if question == rules.AskTurn || question == rules.AskDrive {
		kinds = append(kinds, view.Select)
	}
	var options []view.Option
	for _, kind := range kinds {
		options = append(options, view.Option{ID: kind, Label: cmp.Or(forms[kind].label, declining[question]), Args: argsOf(kind)})
	}
	return append(options, battle.Handing("turn", "raid")...), "now"
}

// declining is the label of EndPhase or Halt.
var declining = map[rules.Question]string{
	rules.AskMuster: "Keep the rest as gold", rules.AskMarket: "Sell no more", rules.AskTurn: "End the turn",
	rules.AskDrive: "End the activation", rules.AskCounter: "Make no counter-attack",
}

func (f *fight) Ask(prompt *view.Prompt, _ rules.Order) {
	question, _ := f.Battle.Asks()
	figure := f.current()
	prompt.Rule, prompt.Question = f.question(question, figure)
	for i := range prompt.Options {
		f.fill(&prompt.Options[i], figure)
	}
}

func (f *fight) question(question rules.Question, figure *rules.Figure) (view.RuleID, string) {
	b := f.Battle
	own := b.Own()
	switch question {
	case rules.AskMuster:
		return view.RaidBuyRule, fmt.Sprintf("You have %d gold, and may start with %s more. Whom will you hire?",
			own.Gold, words.Count(b.Rules.Starting+1-b.Strength(b.Active), "warrior"))
	case rules.AskMarket:
		return view.MarketRule, "Will you sell a captive?"
	case rules.AskDrive:
		chariot := b.Figure(b.Drive.Chariot)
		return view.ActivationRule, fmt.Sprintf("%s has %s left. What next?", f.name(chariot.Piece), words.Count(b.Speed(chariot), "speed point"))
	case rules.AskCounter:
		return view.CounterRule, fmt.Sprintf("Shall the %s of %s strike back at %s?", b.Counter.Section, f.name(figure.Piece), f.name(b.Drive.Chariot))
	case rules.AskVortex:
		return view.VortexRule, fmt.Sprintf("Where shall the vortex throw %s?", f.name(figure.Piece))
	}
	standing := fmt.Sprintf("Round %d: %d gold, %s.", b.Round, own.Gold, words.Count(own.Actions, "action"))
	switch {
	case b.Phase == view.BuyPhase && len(b.Purchases(nil)) > 0:
		return view.RaidTurnRule, standing + " Will you buy, or act?"
	case figure == nil:
		return view.RaidActionsRule, standing + " No figure can act."
	}
	return view.RaidActionsRule, fmt.Sprintf("%s What order for %s, at %s?", standing, f.name(figure.Piece), figure.At)
}
