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
