package lore

import (
	"fmt"
	"slices"
	"strconv"

	"triban/campaign/internal/battle"
	"triban/campaign/internal/lore/internal/rules"
	"triban/campaign/internal/words"
	"triban/campaign/view"
)

func (f *fight) Forms() ([]view.Option, string) {
	question, _ := f.Battle.Asks()
	options := []view.Option{{ID: view.Accept}}
	for _, kind := range question.Kinds() {
		options = append(options, view.Option{ID: kind, Label: f.kindLabel(kind), Args: kindArgs(kind, question)})
	}
	if question == rules.AskOrder || question == rules.AskAttack {
		options = append(options, view.Option{ID: view.Select, Label: "Take another piece first", Args: []view.Arg{pieceArg(unitArg, false)}})
	}
	return append(options, battle.Handing("phase", "battle")...), "now"
}

func pieceArg(name string, optional bool) view.Arg {
	return view.Arg{Name: name, Kind: view.ArgCount, Label: "the " + name + "'s number", Optional: optional}
}

func kindArgs(kind string, question rules.Question) []view.Arg {
	card := view.Arg{Name: cardArg, Kind: view.ArgWord, Label: "the card"}
	to := view.Arg{Name: toArg, Kind: view.ArgWord, Label: "the hex", Optional: kind == view.OrderPiece}
	switch kind {
	case view.SeatMember:
		return []view.Arg{{Name: classArg, Kind: view.ArgWord, Label: "the member's class"}}
	case view.PlayCommand, view.Keep, view.Discard:
		return []view.Arg{card}
	case view.Cast:
		return []view.Arg{card, pieceArg(targetArg, true)}
	case view.OrderPiece:
		return []view.Arg{to, pieceArg(unitArg, true), {
			Name: heirsArg, Kind: view.ArgWord, Label: "a noble's heirs", Optional: true,
			Choices: []view.Choice{{ID: "take", Label: "They ride with him"}, {ID: "leave", Label: "They stay with the unit"}},
		}}
	case view.Strike:
		return []view.Arg{pieceArg(targetArg, false), pieceArg(unitArg, true)}
	case view.FallBack:
		return []view.Arg{to}
	}
	if kind == view.Halt && question == rules.AskAttack {
		return []view.Arg{pieceArg(unitArg, true)}
	}
	return nil
}

var questions = map[rules.Question]struct {
	rule view.RuleID
	text string
}{
	rules.AskMember:  {view.TownsRule, "Whom shall the towns of {piece} send to the War Council?"},
	rules.AskCommand: {view.HexBoardRule, "Turn {turn}: flags {flags}, lore {lore}. Which command card?"},
	rules.AskOrder:   {view.UnitsRule, "{card}. What order for {piece}?"},
	rules.AskAttack:  {view.LoreDiceRule, "Whom shall {piece} attack?"},
	rules.AskGround:  {view.LoreDiceRule, "Shall {piece} take the ground?"},
	rules.AskFlight:  {view.FlightRule, "Where shall {piece} fall back to?"},
	rules.AskDraw:    {view.LoreCardsRule, "You have {lore} lore and {cards}, and may hold {limit}. What will you take?"},
	rules.AskKeep:    {view.LoreCardsRule, "Which of the two lore cards will you keep?"},
	rules.AskDiscard: {view.LoreCardsRule, "You have {cards}, and may hold {limit}. Which will you discard?"},
}

func (f *fight) Ask(prompt *view.Prompt, _ rules.Order) {
	question, side := f.Battle.Asks()
	p := f.current()
	prompt.Rule, prompt.Question = questions[question].rule, f.question(questions[question].text, side, p)
	if question == rules.AskDiscard && !f.Battle.Drawn {
		prompt.Rule = view.CouncilLossRule
	}
	if p != nil {
		prompt.Unit = f.Roll[p.ID-1].Unit
	}
	for i := range prompt.Options {
		f.fill(&prompt.Options[i], side, p)
	}
}

func (f *fight) question(phrase string, side int, p *rules.Piece) string {
	own, enemy := &f.Battle.Sides[side], &f.Battle.Sides[1-side]
	return words.Fill(phrase, func(field string) string {
		switch field {
		case "piece":
			return f.name(p.ID) + " (" + p.At.String() + ")"
		case "turn":
			return strconv.Itoa(f.Battle.Round)
		case "flags":
			return fmt.Sprintf("%d of %d against %d of %d", own.Flags, own.FlagsToWin, enemy.Flags, enemy.FlagsToWin)
		case "lore":
			return strconv.Itoa(own.Lore)
		case "card":
			return f.Battle.CommandCard(own.Played).Name
		case "cards":
			return words.Count(len(own.Spells), "lore card")
		}
		return strconv.Itoa(own.Limit())
	})
}

// fill adds to an option what depends on the current piece, or on the hand.
func (f *fight) fill(option *view.Option, side int, p *rules.Piece) {
	b := f.Battle
	switch option.ID {
	case view.SeatMember:
		battle.Offer(option, f.members(side), "")
	case view.PlayCommand:
		battle.Offer(option, f.commands(side), "")
	case view.Cast:
		battle.Offer(option, f.spells(b.Sides[side].Spells, side, true), "No lore card can be cast now.")
		option.Args[1].Choices = f.marks(side)
	case view.Keep:
		battle.Offer(option, f.spells(b.Offer, side, false), "")
	case view.Discard:
		battle.Offer(option, f.spells(b.Sides[side].Spells, side, false), "")
	case view.OrderPiece:
		battle.Offer(option, f.hexes(p, b.Moves(p)), "")
	case view.FallBack:
		battle.Offer(option, f.hexes(p, b.Refuges(p)[1:]), "")
	case view.Strike:
		battle.Offer(option, f.targets(p), "")
	case view.Select:
		battle.Offer(option, f.pieces(b.Waiting()), "")
	case view.Halt:
		option.Barred = battle.Sentence(b.Check(rules.Order{Kind: view.Halt, Piece: p.ID}))
	case view.EndPhase:
		option.Note = f.ordersGiven(side)
	case view.TakeGround:
		option.Note = f.spoils(p, b.Vacated)
	}
}

// ordersGiven sets the card in play against the orders that it has given, while there are more to give.
func (f *fight) ordersGiven(side int) string {
	if f.Battle.Phase != view.MovePhase {
		return ""
	}
	own, given := &f.Battle.Sides[side], 0
	for _, n := range f.Battle.Given {
		given += n
	}
	return fmt.Sprintf("%s Given so far: %d.", commandText(f.Battle.CommandCard(own.Played), own.HandSize), given)
}

func (f *fight) members(side int) []view.Choice {
	var choices []view.Choice
	for _, class := range f.Battle.Vacancies(side) {
		choice := view.Choice{ID: string(class), Label: "A level 1 " + string(class), Note: classNotes[class]}
		if rules.Level(f.Battle.Sides[side].Council, class) > 0 {
			choice.Note = "The council has one already, and levels do not add up."
		}
		choices = append(choices, choice)
	}
	return choices
}

func (f *fight) commands(side int) []view.Choice {
	var choices []view.Choice
	for _, c := range slices.Compact(slices.Sorted(slices.Values(f.Battle.Sides[side].Commands))) {
		card := f.commandCard(c, side)
		units := slices.DeleteFunc(card.Targets, func(id view.PieceID) bool { return f.Battle.Piece(id).Kind != view.UnitPiece })
		note := fmt.Sprintf("%s It covers %s.", card.Text, words.Count(len(units), "unit"))
		choices = append(choices, view.Choice{ID: card.ID, Label: card.Name, Note: note})
	}
	return choices
}

func (f *fight) spells(spells []rules.Spell, side int, toCast bool) []view.Choice {
	choices := make([]view.Choice, len(spells))
	for i, s := range spells {
		card := f.loreCard(s, side)
		choices[i] = view.Choice{ID: card.ID, Label: fmt.Sprintf("%s (%s, %d lore)", card.Name, card.Class, card.Cost), Note: card.Text}
		if toCast {
			choices[i].Barred = card.Barred
		}
	}
	return choices
}

// marks lists the units on which any card of the hand could be cast.
func (f *fight) marks(side int) []view.Choice {
	var marks []*rules.Piece
	for _, s := range f.Battle.Sides[side].Spells {
		if f.Battle.Castable(s) == "" {
			marks = append(marks, f.Battle.Marks(s)...)
		}
	}
	slices.SortFunc(marks, func(a, b *rules.Piece) int { return int(a.ID - b.ID) })
	return f.pieces(slices.Compact(marks))
}

func (f *fight) pieces(pieces []*rules.Piece) []view.Choice {
	var choices []view.Choice
	for _, p := range pieces {
		choices = append(choices, view.Choice{ID: strconv.Itoa(int(p.ID)), Label: f.name(p.ID), Note: f.describe(p)})
	}
	return choices
}

func (f *fight) targets(u *rules.Piece) []view.Choice {
	targets := f.Battle.Targets(u, u.Here())
	choices := f.pieces(targets)
	for i, t := range targets {
		choices[i].Label += fmt.Sprintf(" (%s, %s left)", t.At, words.Count(t.Left(), "figure"))
		choices[i].Note = f.opening(u, t).Text
	}
	return choices
}

func (f *fight) hexes(p *rules.Piece, steps []rules.Step) []view.Choice {
	choices := make([]view.Choice, len(steps))
	for i, step := range steps {
		choices[i] = view.Choice{ID: step.Hex.String(), Label: f.hexName(step.Hex), Note: f.outlook(p, step)}
	}
	return choices
}
