// Package rules plays the campaign. The sequence of play is a stack of small
// steps: most just run, and some pause for a realm's answer, which comes from a
// person or from the computer.
package rules

import (
	"fmt"
	"slices"

	"triban/campaign/internal/battle"
	"triban/campaign/internal/dice"
	"triban/campaign/internal/field"
	"triban/campaign/internal/lore"
	"triban/campaign/internal/orders"
	"triban/campaign/internal/raid"
	"triban/campaign/internal/sight"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// An Engine applies the rules to a state. Never embed it: the compiler would wrap each of its 400 methods, twice.
type Engine struct {
	*state.State
	Dice dice.Source
	// Resolver fights field battles, and Lore those on hexes. Raids is nil, but in a test.
	Resolver, Lore, Raids battle.Resolver

	// The rest lasts for one action.
	change view.Change
	queued []state.Step
	// auto is true while the computer decides for everyone, and until is the kind of battle at which it stops.
	auto    bool
	until   string
	failure error
	// penned is true after an edit between turns, whose questions the computer answers.
	penned bool
	// hand is set while an action is done again with other dice.
	hand *dice.Hand
}

func newEngine(s *state.State, source dice.Source) *Engine {
	return &Engine{State: s, Dice: source, Resolver: field.Resolver{}, Lore: lore.Resolver{}}
}

// ResolverOf gives the resolver that fights a battle.
func (e *Engine) ResolverOf(setup view.Setup) battle.Resolver {
	switch {
	case setup.Resolver == view.LoreResolver:
		return e.Lore
	case setup.Resolver != view.RaidResolver:
		return e.Resolver
	case e.Raids != nil:
		return e.Raids
	}
	return raid.Resolver{Box: e.raidBox()}
}

// Resume gives an engine for a state that rests at a prompt.
func Resume(s *state.State) (*Engine, error) {
	e := newEngine(s, dice.Seed(s.Seed))
	for _, step := range s.Stack {
		if known, ok := steps[step.Kind]; !ok || !known.needs.metBy(step) {
			return nil, fmt.Errorf("its state is damaged: there is no such step as %q", step.Kind)
		}
	}
	for _, r := range s.Realms {
		for _, c := range r.Characters {
			if c.Order != nil && !orders.WellFormed(c.Order) {
				return nil, fmt.Errorf("its state is damaged: there is no such order as %q", c.Order.Kind)
			}
		}
	}
	if s.Stack[0].Kind != restStep || e.pause() == nil {
		return nil, fmt.Errorf("its state is damaged: the step %q asks nothing", e.top().Kind)
	}
	return e, nil
}

// A pause is a step that needs an answer.
type pause interface {
	// waits reports whether the answer is a person's to give.
	waits() bool
	prompt() view.Prompt
	advice() []view.Advice
	// apply takes an answer, or refuses and changes nothing.
	apply(view.Action) error
	// delegate lets the computer answer.
	delegate()
}

// Prompt is the decision that the game waits for.
func (e *Engine) Prompt() view.Prompt {
	prompt := e.pause().prompt()
	prompt.Options = append(prompt.Options, e.generalOptions()...)
	return prompt
}

// Advice is what the computer would answer.
func (e *Engine) Advice() []view.Advice { return e.pause().advice() }

// Apply answers the prompt, and plays on to the next one or to the end of the turn.
// After any error but a view.Refusal the state must be thrown away.
func (e *Engine) Apply(action view.Action) (view.Change, error) {
	defer e.forgetAction()
	do := e.act
	if action.Option == view.EditDice {
		do = e.redo
	}
	if err := do(action); err != nil {
		return view.Change{}, err
	}
	return e.change, nil
}

func (e *Engine) act(action view.Action) error {
	defer e.NoteSide(e.Side(), e.Last.Event)
	if err := e.answer(action); err != nil {
		return err
	}
	e.run()
	return e.failure
}

func (e *Engine) forgetAction() {
	e.change, e.queued, e.auto, e.until, e.failure, e.hand, e.penned = view.Change{}, nil, false, "", nil, nil, false
}

func (e *Engine) run() {
	for e.flush(); !e.change.TurnEnded && e.failure == nil; e.flush() {
		top := e.top()
		if run := steps[top.Kind].run; run != nil && e.live(top) {
			e.pop()
			run(e, top)
			continue
		}
		switch p := e.pause(); {
		case p == nil:
			e.pop()
		case p.waits():
			return
		default:
			p.delegate()
		}
	}
}

// pause gives what the top step asks, or nil if it asks nothing.
func (e *Engine) pause() pause {
	top := e.top()
	if ask := steps[top.Kind].ask; ask != nil && e.live(top) {
		return ask(e, top)
	}
	return nil
}

// live reports whether the realms of a step still stand. A fallen realm's business lapses.
func (e *Engine) live(step state.Step) bool {
	return (step.Realm == 0 || e.Stands(step.Realm)) && (step.Other == 0 || e.Stands(step.Other))
}

func (e *Engine) top() state.Step { return e.Stack[len(e.Stack)-1] }

func (e *Engine) pop() { e.Stack = e.Stack[:len(e.Stack)-1] }

// then queues steps. Those queued by one step are done in order, before any that were waiting.
func (e *Engine) then(steps ...state.Step) { e.queued = append(e.queued, steps...) }

func (e *Engine) flush() {
	slices.Reverse(e.queued)
	e.Stack, e.queued = append(e.Stack, e.queued...), nil
}

// throw gives the dice for one application of a rule.
func (e *Engine) throw(rule view.RuleID, subject ...int) *dice.Dice {
	d := e.Dice.For(e.Now(), string(rule), subject...)
	d.Through(e.hand, string(rule))
	return &d
}

func (e *Engine) sight(r *state.Realm) *sight.Sight { return sight.Of(e.State, r) }

// holder is the realm that holds a Triban.
func (e *Engine) holder(id view.TribanID) *state.Realm { return e.Realm(e.Owner(id)) }

// CharacterName is empty for one who is no longer in the world.
func (e *Engine) CharacterName(id view.CharacterID) string {
	for _, r := range e.Realms {
		if c := r.Character(id); c != nil {
			return c.Name
		}
	}
	return ""
}
