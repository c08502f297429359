package lore

import (
	"fmt"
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
