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
