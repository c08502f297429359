package rules

import (
	"slices"

	"triban/campaign/view"
	"triban/data"
)

// Legal lists every answer to the question. Orders and attacks are those of one waiting piece.
func (b *Battle) Legal(p *Piece) []Order {
	question, side := b.Asks()
	var orders []Order
	for _, kind := range question.Kinds() {
		orders = append(orders, b.variants(Order{Kind: kind}, &b.Sides[side], p)...)
	}
	return slices.DeleteFunc(orders, func(o Order) bool { return o.Kind != view.OrderPiece && b.Check(o) != "" })
}

func each[T any](items []T, order func(T) Order) []Order {
	orders := make([]Order, len(items))
	for i, item := range items {
		orders[i] = order(item)
	}
	return orders
}

func (b *Battle) variants(o Order, side *Side, p *Piece) []Order {
	if p != nil {
		o.Piece = p.ID
	}
	to := func(s Step) Order { o.To = s.Hex; return o }
	spell := func(s Spell) Order { o.Spell = s; return o }
	target := func(t *Piece) Order { o.Target = t.ID; return o }
	switch o.Kind {
	case view.SeatMember:
		return each(b.Vacancies(b.Active), func(class data.LoreClass) Order { o.Class = class; return o })
	case view.PlayCommand:
		return each(side.Commands, func(c Command) Order { o.Command = c; return o })
	case view.Keep, view.Discard:
		return each(side.Spells, spell)
	case view.FallBack:
		return each(b.Refuges(b.Piece(b.Fleeing[0]))[1:], to)
	case view.OrderPiece:
		return each(b.Moves(p), to)
	case view.Strike:
		return each(b.Targets(p, p.Here()), target)
	case view.Cast:
		var orders []Order
		for _, s := range side.Spells {
			o = Order{Kind: view.Cast, Spell: s}
			orders = append(orders, o)
			orders = append(orders, each(b.Marks(s), target)...)
		}
		return orders
	}
	return []Order{o}
}

// Moves lists the hexes that a piece could be ordered to. A unit may stand, and a noble may not.
func (b *Battle) Moves(p *Piece) []Step {
	if p.Kind == view.UnitPiece {
		return b.Steps(nil, p)
	}
	return b.Steps(nil, p)[1:]
}
