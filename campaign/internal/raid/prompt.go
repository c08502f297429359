package raid

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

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

// fill gives an option the choices of its arguments.
func (f *fight) fill(option *view.Option, figure *rules.Figure) {
	b := f.Battle
	switch option.ID {
	case view.HireFigure:
		battle.Offer(option, f.hires(), cmp.Or(f.tooLate(), "Nothing can be hired now."))
		option.Args[1].Choices = f.towns(rules.Order{})
	case view.RaiseWalls:
		battle.Offer(option, f.towns(rules.Order{Kind: view.RaiseWalls}), cmp.Or(f.tooLate(), "No walls can be raised now."))
	case view.PlayCommand:
		var choices []view.Choice
		for _, card := range slices.CompactFunc(f.Hand(), func(a, b view.HandCard) bool { return a.ID == b.ID }) {
			choices = append(choices, view.Choice{ID: card.ID, Label: card.Name, Note: card.Text, Barred: card.Barred})
		}
		battle.Offer(option, choices, "No card can be played now.")
	case view.SellCaptive:
		battle.Offer(option, f.figures(b.Sellers()), "")
	case view.Select:
		battle.Offer(option, f.figures(f.ready()), "No figure can act.")
	case view.CounterAttack:
		for on := range view.RearSection + 1 {
			option.Args[0].Choices = append(option.Args[0].Choices, f.choice(on.String(), rules.Order{Kind: option.ID, On: on}))
		}
	case view.PutDown:
		option.Note = "Any clear square that touches no other figure."
	default:
		if o := (rules.Order{Kind: option.ID}); o.Acts() {
			f.fillAction(option, figure)
		}
	}
}

func (f *fight) tooLate() string {
	if f.Battle.Phase == view.ActionPhase {
		return "Buying ends with the first action of a turn."
	}
	return ""
}

// fillAction offers what the current figure can do. The option is barred only if no figure could take it.
func (f *fight) fillAction(option *view.Option, figure *rules.Figure) {
	if figure != nil {
		option.Args[0].Choices = f.ways(option.ID, figure)
	}
	open := func(choices []view.Choice) bool {
		return slices.ContainsFunc(choices, func(c view.Choice) bool { return c.Barred == "" })
	}
	switch {
	case open(option.Args[0].Choices):
	case slices.ContainsFunc(f.ready(), func(other *rules.Figure) bool { return open(f.ways(option.ID, other)) }):
		option.Note = "Another figure can: name it with unit=."
	default:
		option.Barred = "No figure can do that now."
	}
}

// ways gives the choices of an action's first argument, for one figure.
func (f *fight) ways(kind string, figure *rules.Figure) []view.Choice {
	b, o := f.Battle, rules.Order{Kind: kind, Piece: figure.Piece}
	var choices []view.Choice
	switch {
	case kind == view.MoveTo && figure.Aboard == 0, kind == view.SetDown && figure.Aboard != 0 && b.Drive.Chariot == 0:
		for _, stop := range f.stops(figure) {
			choices = append(choices, view.Choice{ID: stop.Square.String(), Label: stop.Square.String()})
		}
	case kind == view.Face:
		for o.Facing = range view.Bearing(8) {
			if o.Faces = true; b.Check(o) == "" {
				choices = append(choices, view.Choice{ID: o.Facing.String(), Label: compass[o.Facing]})
			}
		}
	case kind == view.StepChariot && figure.IsChariot():
		for _, o.Way = range ways {
			choices = append(choices, f.choice(string(o.Way), o))
		}
	default:
		for _, deed := range b.Deeds(figure, nil) {
			id := strconv.Itoa(int(deed.Target))
			if deed.Kind == kind && b.Check(deed) == "" && !slices.ContainsFunc(choices, func(c view.Choice) bool { return c.ID == id }) {
				f.complete(&deed, nil)
				choices = append(choices, f.choice(id, deed))
			}
		}
	}
	return choices
}

func (f *fight) choice(id string, o rules.Order) view.Choice {
	choice := view.Choice{ID: id, Label: f.Label(o), Barred: battle.Sentence(f.Battle.Check(o))}
	if choice.Barred == "" {
		choice.Note = f.outlook(o)
	}
	return choice
}

func (f *fight) figures(figures []*rules.Figure) []view.Choice {
	var choices []view.Choice
	for _, figure := range figures {
		choices = append(choices, view.Choice{ID: strconv.Itoa(int(figure.Piece)), Label: f.name(figure.Piece), Note: f.describe(figure)})
	}
	return choices
}

// hirelings lists every kind of figure that gold can buy.
func (f *fight) hirelings() []rules.TypeID {
	var ids []rules.TypeID
	for i, t := range f.Battle.Types {
		if !t.Chief && t.Kind != view.BeastPiece {
			ids = append(ids, rules.TypeID(i+1))
		}
	}
	return ids
}

// hires leaves out the factions of which the side holds no settlement.
func (f *fight) hires() []view.Choice {
	b := f.Battle
	var choices []view.Choice
	for _, id := range f.hirelings() {
		t, o := b.Type(id), rules.Order{Kind: view.HireFigure, Hire: id}
		known := slices.ContainsFunc(b.Settlements, func(s view.Settlement) bool { return s.Holder == b.Active && s.People == t.People })
		if f.complete(&o, nil); t.Kind == view.WarriorPiece && known || t.Kind != view.WarriorPiece && b.Round > 0 {
			label := fmt.Sprintf("%s, %d gold", t.Name, b.Price(t))
			choices = append(choices, view.Choice{ID: f.typeID(id), Label: label, Note: describeType(t), Barred: battle.Sentence(f.check(o))})
		}
	}
	return choices
}

// towns lists the side's settlements, as places for an order if it has a Kind.
func (f *fight) towns(o rules.Order) []view.Choice {
	var choices []view.Choice
	for _, town := range f.Battle.Settlements {
		if o.At = town.Number; town.Holder != f.Battle.Active {
			continue
		}
		choice := view.Choice{ID: strconv.Itoa(o.At), Label: town.Name, Note: strings.TrimSpace(words.Capital(town.People) + " " + town.Kind() + " at " + town.At.String())}
		if o.Kind != "" {
			choice = f.choice(choice.ID, o)
		}
		choices = append(choices, choice)
	}
	return choices
}

// Hand gives the cards of the side that must decide.
func (f *fight) Hand() []view.HandCard {
	b := f.Battle
	_, side := b.Asks()
	var hand []view.HandCard
	for _, c := range slices.Sorted(slices.Values(b.Sides[side].Hand)) {
		card := b.Card(c)
		hand = append(hand, view.HandCard{ID: f.cardID(c), Name: card.Name, Text: cardText(card), Flavour: card.Flavour, Barred: battle.Sentence(b.Playable(c))})
	}
	return hand
}
