package battle

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"triban/campaign/view"
)

// A Game is the part of a Fight that is a resolver's own. It embeds a Helm, which does the rest.
type Game[Order any] interface {
	Deciding() (side int, ok bool)
	// Turn is the stretch of play in hand, which view.HandPhase lends to the general.
	Turn() view.BattleTurn
	// Delegated reports whether the decision in hand is left to the general. The Helm's own goes by the Seats.
	Delegated() bool
	// Decide gives a general's order and his reason, for the piece if it is not 0.
	Decide(who view.General, piece view.PieceID) (order Order, why string)
	// Obey carries out an order that the rules allow, and plays on to the next decision.
	Obey(Order)
	// Blows are all that have been struck so far, and BareBoard is the board before the first.
	Blows() []view.Blow
	BareBoard() view.Board

	// Forms gives the options, view.Accept first, without what depends on a piece or a hand. When is such as "now".
	Forms() (options []view.Option, when string)
	// Ask gives a prompt its question, and its options their choices.
	Ask(prompt *view.Prompt, proposal Order)
	// Read holds to the rules an action that fits its form. It changes nothing.
	Read(view.Action) (Deed[Order], error)
	// ActionOf is the inverse of Read, and Label puts an order in words.
	ActionOf(Order) view.Action
	Label(Order) string
}

// A Deed is an action that has been understood.
type Deed[Order any] struct {
	// Order is nil if the action gives none. A refusal comes with as much of it as was read.
	Order *Order
	// Instead, if it is not nil, is done in place of giving the order.
	Instead func()
}

// A Helm is who commands a game. It is stored with the game, which must call Steer before any other method.
type Helm[Order any] struct {
	ID    view.BattleID `json:"id,omitzero"`
	Seats []Seat        `json:"seats"`
	// Selected is the piece that the player has chosen to take next.
	Selected view.PieceID `json:"selected,omitzero"`

	game Game[Order]
}

// NewHelm seats the sides of a set-up.
func NewHelm[Order any](setup *view.Setup) Helm[Order] {
	h := Helm[Order]{ID: setup.ID, Seats: make([]Seat, len(setup.Sides))}
	for side := range h.Seats {
		h.Seats[side] = seatOf(setup, side)
	}
	return h
}

// Steer gives the helm the game that embeds it.
func (h *Helm[Order]) Steer(game Game[Order]) { h.game = game }

// Marshal implements Fight.
func (h *Helm[Order]) Marshal() ([]byte, error) { return json.Marshal(h.game) }

// Restore reads what Marshal gave into a blank fight. Sound prepares that, and reports whether it can be played.
func Restore(state []byte, blank Fight, sound func() bool) (Fight, error) {
	if err := json.Unmarshal(state, blank); err != nil {
		return nil, fmt.Errorf("the stored battle is damaged: %w", err)
	}
	if !sound() {
		return nil, errors.New("the stored battle is damaged: its ground, its sides and its pieces do not fit together")
	}
	return blank, nil
}

// Replay implements Fight.
func (h *Helm[Order]) Replay() view.Replay {
	return view.Replay{Start: h.game.BareBoard(), Blows: slices.Clone(h.game.Blows())}
}

// Prompt implements Fight.
func (h *Helm[Order]) Prompt() view.Prompt {
	side, deciding := h.game.Deciding()
	prompt := view.Prompt{Who: h.Seats[side].who(side), Kind: view.AskMove, Battle: h.ID, Realm: h.Seats[side].Realm}
	if !deciding {
		prompt.Kind, prompt.Question = view.AskOver, over
		return prompt
	}
	proposal, why := h.game.Decide(view.BestGeneral, h.Selected)
	prompt.Options, _ = h.game.Forms()
	prompt.Options[0].Label, prompt.Options[0].Note = h.game.Label(proposal), why
	h.game.Ask(&prompt, proposal)
	return prompt
}

const over = "The battle is over."

// Proposal is what a general would do about the decision in hand.
func (h *Helm[Order]) Proposal(who view.General) Order {
	order, _ := h.game.Decide(who, h.Selected)
	return order
}

// Advise implements Fight.
func (h *Helm[Order]) Advise(who view.General) view.Advice {
	if _, deciding := h.game.Deciding(); !deciding {
		return view.Advice{}
	}
	order, why := h.game.Decide(who, h.Selected)
	return view.Advice{Action: h.game.ActionOf(order), Label: h.game.Label(order), Why: why}
}

// Play implements Fight.
func (h *Helm[Order]) Play(who view.General) []view.Blow {
	if _, deciding := h.game.Deciding(); !deciding {
		return nil
	}
	before := len(h.game.Blows())
	h.Give(h.Proposal(who))
	return h.standIn(before)
}

// Apply implements Fight.
func (h *Helm[Order]) Apply(action view.Action) ([]view.Blow, error) {
	deed, err := h.Understand(action)
	if err != nil {
		return nil, err
	}
	before := len(h.game.Blows())
	if deed.Instead != nil {
		deed.Instead()
	} else {
		h.Give(*deed.Order)
	}
	return h.standIn(before), nil
}

// Understand says what Apply would do, or why it would refuse. It changes nothing.
func (h *Helm[Order]) Understand(action view.Action) (Deed[Order], error) {
	side, deciding := h.game.Deciding()
	if !deciding {
		return Deed[Order]{}, view.Refusal(over)
	}
	forms, when := h.game.Forms()
	if err := checkForm(forms, action, when); err != nil {
		return Deed[Order]{}, err
	}
	switch action.Option {
	case view.HandPhase:
		return Deed[Order]{Instead: func() { h.Seats[side].Lent = h.game.Turn() }}, nil
	case view.HandBattle:
		return Deed[Order]{Instead: func() { h.Seats[side].Handed = true }}, nil
	}
	return h.game.Read(action)
}

// Select is the deed of taking a piece next.
func (h *Helm[Order]) Select(piece view.PieceID) Deed[Order] {
	return Deed[Order]{Instead: func() { h.Selected = piece }}
}

// Give has the game obey an order, which ends the choice of a piece.
func (h *Helm[Order]) Give(order Order) {
	h.Selected = 0
	h.game.Obey(order)
}

// Delegated implements Game.
func (h *Helm[Order]) Delegated() bool {
	side, _ := h.game.Deciding()
	return h.Seats[side].Handed || h.Seats[side].Lent == h.game.Turn()
}

// standIn lets the best general play what has been left to him, and gives the blows from one on.
func (h *Helm[Order]) standIn(from int) []view.Blow {
	for {
		if _, deciding := h.game.Deciding(); !deciding || !h.game.Delegated() {
			return slices.Clip(h.game.Blows()[from:])
		}
		h.Selected = 0
		h.Give(h.Proposal(view.BestGeneral))
	}
}
