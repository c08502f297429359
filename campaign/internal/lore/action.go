package lore

import (
	"slices"
	"strconv"
	"strings"

	"triban/campaign/internal/battle"
	"triban/campaign/internal/lore/internal/rules"
	"triban/campaign/view"
	"triban/data"
)

// The names of arguments.
const (
	unitArg   = "unit"
	targetArg = "target"
	toArg     = "to"
	heirsArg  = "heirs"
	cardArg   = "card"
	classArg  = "class"
)

type deed = battle.Deed[rules.Order]

func (f *fight) Read(action view.Action) (deed, error) {
	order, err := f.orderOf(action)
	switch {
	case err != nil:
		return deed{}, err
	case action.Option == view.Select:
		return f.Select(order.Piece), battle.Barred(f.name(order.Piece), f.Battle.Ready(f.Battle.Piece(order.Piece)))
	}
	return deed{Order: &order}, battle.Barred(f.name(order.Piece), f.Battle.Check(order))
}

// orderOf reads an action's arguments, and gives what it leaves out to the current piece.
func (f *fight) orderOf(action view.Action) (rules.Order, error) {
	if action.Option == view.Accept {
		return f.Proposal(view.BestGeneral), nil
	}
	order := rules.Order{Kind: action.Option}
	for _, name := range [...]string{unitArg, targetArg, toArg, heirsArg, cardArg, classArg} {
		if value, given := action.Args[name]; given {
			if err := f.readArg(&order, name, strings.ToLower(strings.TrimSpace(value))); err != nil {
				return order, err
			}
		}
	}
	if order.Piece == 0 && slices.Contains([]string{view.OrderPiece, view.Strike, view.Halt, view.FallBack}, order.Kind) {
		order.Piece = f.current().ID
	}
	if order.Kind == view.OrderPiece && order.To == 0 {
		order.To = f.Battle.Piece(order.Piece).At
	}
	return order, nil
}

func (f *fight) readArg(order *rules.Order, name, value string) (err error) {
	switch name {
	case unitArg:
		order.Piece, err = f.pieceCalled(value)
	case targetArg:
		order.Target, err = f.pieceCalled(value)
	case toArg:
		if err = order.To.UnmarshalText([]byte(value)); err != nil {
			err = battle.Refuse("%s.", err)
		}
	case heirsArg:
		if order.LeaveHeirs = value == "leave"; !order.LeaveHeirs && value != "take" {
			err = battle.Refuse("%q will not do for heirs: give take or leave.", value)
		}
	case classArg:
		order.Class = data.LoreClass(value)
	default:
		err = f.cardCalled(order, value)
	}
	return err
}

// pieceCalled takes a piece's number, or the hex of a unit.
func (f *fight) pieceCalled(value string) (view.PieceID, error) {
	var h view.Hex
	if h.UnmarshalText([]byte(value)) == nil && f.Battle.UnitAt(h) != nil {
		return f.Battle.UnitAt(h).ID, nil
	}
	if n, err := strconv.Atoi(value); err == nil && f.Battle.Piece(view.PieceID(n)) != nil {
		return view.PieceID(n), nil
	}
	return 0, battle.Refuse("%q is not a piece: give a number from 1 to %d, or the hex of a unit.", value, len(f.Roll))
}

func (f *fight) cardCalled(order *rules.Order, value string) error {
	id, box := battle.Slug(value), f.Battle.Box()
	order.Command = rules.Command(1 + slices.IndexFunc(box.Commands, func(c data.CommandCard) bool { return battle.Slug(c.Name) == id }))
	order.Spell = rules.Spell(1 + slices.IndexFunc(box.Cards, func(c data.LoreCard) bool { return battle.Slug(c.Name) == id }))
	if order.Command == 0 && order.Spell == 0 {
		return battle.Refuse("There is no card %q: give one of those in the hand.", value)
	}
	return nil
}

// ActionOf is the inverse of orderOf.
func (f *fight) ActionOf(o rules.Order) view.Action {
	args := map[string]string{}
	set := func(name, value string) {
		if value != "" && value != "0" {
			args[name] = value
		}
	}
	if question, _ := f.Battle.Asks(); o.Kind == view.OrderPiece || question == rules.AskAttack && (o.Kind == view.Strike || o.Kind == view.Halt) {
		set(unitArg, strconv.Itoa(int(o.Piece)))
	}
	set(targetArg, strconv.Itoa(int(o.Target)))
	set(toArg, o.To.String())
	set(cardArg, battle.Slug(f.Battle.CommandCard(o.Command).Name+f.Battle.LoreCard(o.Spell).Name))
	set(classArg, string(o.Class))
	return view.Action{Option: o.Kind, Args: args}
}
