package survey

import (
	"fmt"
	"slices"

	"triban/campaign/internal/orders"
	"triban/campaign/internal/rules"
	"triban/campaign/internal/sight"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// A hand gives one realm's orders as a player does: from its sight, and through the prompt.
type hand struct {
	*sight.Sight
	engine *rules.Engine
	err    error
}

// do applies an option with its arguments' names and values. After an error it does nothing.
func (h *hand) do(option string, args ...string) {
	action := view.Action{Option: option, Args: map[string]string{}}
	for pair := range slices.Chunk(args, 2) {
		action.Args[pair[0]] = pair[1]
	}
	if h.err != nil {
		return
	}
	if _, err := h.engine.Apply(action); err != nil {
		h.err = fmt.Errorf("%s: %w", action, err)
	}
}

func (h *hand) takeAdvice() { h.do(view.TakeAdvice) }

func (h *hand) able() []*state.Character { return state.Filter(h.Me.Characters, h.Able) }

// open lists the orders of a kind that a character may give and the realm can pay for.
func (h *hand) open(c *state.Character, kind view.OrderKind) []state.Order {
	spec, _ := orders.SpecOf(kind)
	return state.Filter(orders.Targets(h.Sight, c, spec), func(o state.Order) bool {
		return orders.Barred(h.Sight, c, &o) == "" && orders.Cost(h.Sight, &o) <= orders.Spare(h.Sight, c)
	})
}

// ordered reports whether one of a character's colleagues has an order.
func (h *hand) ordered(c *state.Character, o state.Order) bool {
	return slices.ContainsFunc(h.Me.Characters, func(other *state.Character) bool { return other != c && o.Same(other.Order) })
}

// give gives a character the first of some open orders, if there are any.
func (h *hand) give(c *state.Character, wishes []state.Order) {
	if len(wishes) == 0 {
		return
	}
	switch o, option := wishes[0], c.ID.String()+"."+string(wishes[0].Kind); {
	case o.Triban != 0:
		h.do(option, "target", o.Triban.String())
	case o.Realm != 0:
		h.do(option, "target", o.Realm.String())
	default:
		h.do(option)
	}
}
