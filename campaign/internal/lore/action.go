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

// A deed is an action that has been understood and allowed.
type deed struct {
	// order is the order that it gives, if it gives one.
	order *rules.Order
	do    func()
}

func (f *fight) Apply(action view.Action) ([]view.Blow, error) {
	deed, err := f.understand(action)
	if err != nil {
		return nil, err
	}
	return f.Do(deed.do), nil
}

// understand changes nothing.
func (f *fight) understand(action view.Action) (deed, error) {
	side, deciding := f.Deciding()
	if !deciding {
		return deed{}, battle.Refuse("The battle is over.")
	}
	if err := battle.CheckForm(f.forms(), action, "now"); err != nil {
		return deed{}, err
	}
	order, err := f.orderOf(action)
	switch {
	case err != nil:
		return deed{}, err
	case action.Option == view.HandPhase || action.Option == view.HandBattle:
		return deed{do: func() { f.Seats[side].Hand(action.Option, f.turn()) }}, nil
	case action.Option == view.Select:
		return deed{do: func() { f.Selected = order.Piece }}, f.refusal(order, f.Battle.Ready(f.Battle.Piece(order.Piece)))
	}
	return deed{&order, func() { f.give(order) }}, f.refusal(order, f.Battle.Check(order))
}

func (f *fight) refusal(order rules.Order, bar rules.Bar) error {
	switch {
	case bar == "":
		return nil
	case order.Piece != 0:
		return battle.Refuse("%s cannot do that: %s.", f.name(order.Piece), bar)
	}
	return battle.Refuse("That cannot be done: %s.", bar)
}

// orderOf reads an action's arguments, and gives what it leaves out to the current piece.
func (f *fight) orderOf(action view.Action) (rules.Order, error) {
	if action.Option == view.Accept {
		return f.decide(view.BestGeneral).Order, nil
	}
	order := rules.Order{Kind: action.Option}
	for _, name := range [...]string{unitArg, targetArg, toArg, heirsArg, cardArg, classArg} {
		if value, given := action.Args[name]; given {
			if err := f.read(&order, name, strings.ToLower(strings.TrimSpace(value))); err != nil {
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

func (f *fight) read(order *rules.Order, name, value string) (err error) {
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
	id, box := cardID(value), f.Battle.Box()
	order.Command = rules.Command(1 + slices.IndexFunc(box.Commands, func(c data.CommandCard) bool { return cardID(c.Name) == id }))
	order.Spell = rules.Spell(1 + slices.IndexFunc(box.Cards, func(c data.LoreCard) bool { return cardID(c.Name) == id }))
	if order.Command == 0 && order.Spell == 0 {
		return battle.Refuse("There is no card %q: give one of those in the hand.", value)
	}
	return nil
}

// actionOf is the inverse of orderOf.
func (f *fight) actionOf(o rules.Order) view.Action {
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
	set(cardArg, cardID(f.Battle.CommandCard(o.Command).Name+f.Battle.LoreCard(o.Spell).Name))
	set(classArg, string(o.Class))
	return view.Action{Option: o.Kind, Args: args}
}
