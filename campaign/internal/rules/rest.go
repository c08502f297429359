package rules

import (
	"fmt"

	"triban/campaign/internal/dice"
	"triban/campaign/internal/state"
	"triban/campaign/internal/words"
	"triban/campaign/view"
)

// rest is the pause between turns. It lies at the bottom of the stack, and is never popped.
func (e *Engine) rest(state.Step) pause {
	if e.Ending != "" {
		return ending{e}
	}
	if r := e.unready(); r != nil {
		return drafting{e, r}
	}
	if p, ok := e.unreadyFaction(); ok {
		return p
	}
	if e.Exile != nil {
		return hiding{e}
	}
	return watching{e}
}

// unready is the first of the player's realms whose orders are not yet in, or nil.
func (e *Engine) unready() *state.Realm {
	for _, id := range e.Players() {
		if r := e.Realm(id); e.Seat(id) == view.ByPlayer && !r.Counsel.Ready && r.War == nil {
			return r
		}
	}
	return nil
}

func (e *Engine) beginIfReady() {
	if _, waiting := e.unreadyFaction(); !waiting && e.unready() == nil {
		e.beginTurn()
	}
}

// beginTurn has the computer give the orders that no person did, and sets the turn going.
func (e *Engine) beginTurn() {
	e.Marching = nil
	for _, r := range e.Realms {
		switch seat := e.Seat(r.ID); {
		case r.War != nil || seat == view.ByPlayer:
		case seat == view.ByDie:
			e.rollPlan(r)
		default:
			e.rule(r)
		}
		r.Counsel.Ready = false
		e.Marching = append(e.Marching, r.ID)
	}
	for _, p := range e.eachFaction() {
		p.begin()
	}
	dice.Shuffle(e.throw("time.order"), e.Marching)
	e.queueTurn()
}

func (e *Engine) dateInWords() string { return words.Capital(e.Setting().Calendar().Date(e.Now())) }

var (
	endTurn = view.Option{ID: view.EndTurn, Label: "End the turn"}
	playOn  = view.Option{ID: view.PlayOn, Label: "End the turn, with advice for the idle", Note: "The advice starts no war"}
)

// watching is the rest of an umpire, or of a player who leaves all orders to advice or the die.
type watching struct{ e *Engine }

func (w watching) waits() bool           { return !w.e.auto }
func (w watching) advice() []view.Advice { return nil }
func (w watching) delegate()             { w.e.beginTurn() }

func (w watching) prompt() view.Prompt {
	return view.Prompt{Who: view.Umpire, Kind: view.AskWatch, Rule: "time.order",
		Question: fmt.Sprintf("%s. Play the turn?", w.e.dateInWords()),
		Options:  []view.Option{{ID: view.EndTurn, Label: "Play the turn"}, {ID: view.PlayOn, Label: "Play on"}}}
}

func (w watching) apply(action view.Action) error {
	_, err := checkAction(w.prompt().Options, action)
	if err == nil {
		w.e.beginTurn()
	}
	return err
}
