package rules

import (
	"fmt"
	"slices"

	"triban/campaign/internal/ruler"
	"triban/campaign/internal/sight"
	"triban/campaign/internal/state"
	"triban/campaign/internal/words"
	"triban/campaign/view"
)

// founding marks the naming of a new kingdom's first successor.
const founding = "founding"

// firstCourt dices for one character of each type (character.three). A raider
// starts under its warrior, and a trader under the better of the other two (realm.base).
func (e *Engine) firstCourt(r *state.Realm) {
	for _, kind := range characterTypes {
		if !slices.ContainsFunc(r.Characters, func(c *state.Character) bool { return c.Type == kind }) {
			e.newCharacter(r, kind, view.Colleague, 0)
		}
	}
	if r.Ruler() == nil {
		raider := e.Base(r.ID) == view.Raider
		ablest(state.Filter(r.Characters, func(c *state.Character) bool { return (c.Type == view.Warrior) == raider })).Role = view.Ruler
	}
	seat(r)
	e.log(public, view.Event{Rule: "character.three", Realm: r.ID, Character: r.Ruler().ID})
}

func ablest(characters []*state.Character) *state.Character {
	return slices.MaxFunc(characters, func(a, b *state.Character) int { return a.Points - b.Points })
}

// seat puts the ruler first, and the successor second.
func seat(r *state.Realm) {
	roles := []view.Role{view.Ruler, view.Successor, view.Colleague}
	slices.SortStableFunc(r.Characters, func(a, b *state.Character) int { return slices.Index(roles, a.Role) - slices.Index(roles, b.Role) })
}

// succeed gives a dead ruler's place to the successor, or else the best colleague (character.succession).
func (e *Engine) succeed(r *state.Realm, dead *state.Character, cause view.EventID) {
	heir := r.InRole(view.Successor)
	switch {
	case len(r.Characters) == 0:
		heir = e.newCharacter(r, dead.Type, view.Colleague, cause)
	case heir == nil:
		heir = ablest(r.Characters)
	}
	heir.Role = view.Ruler
	seat(r)
	for _, relation := range e.Ties(r.ID) {
		relation.Married = relation.Married && heir.House == dead.House
	}
	r.Counsel.Succession = e.log(public, view.Event{Rule: "character.succession", Outcome: "ruler", Realm: r.ID, Character: heir.ID, Subject: dead.ID, Cause: cause})
}

// mendCourt brings a realm to the characters that its rank gives it.
func (e *Engine) mendCourt(step state.Step) {
	r := e.Realm(step.Realm)
	if r.War != nil {
		return
	}
	heir := r.InRole(view.Successor)
	if heir != nil && r.Rank() == view.Lone {
		heir.Role = view.Colleague
	}
	switch {
	case len(r.Characters) > r.Places():
		e.then(state.Step{Kind: retireStep, Realm: r.ID, Cause: step.Cause}, step)
	case heir == nil && r.Rank() != view.Lone:
		e.then(state.Step{Kind: successorStep, Realm: r.ID, Cause: step.Cause})
	default:
		for len(r.Characters) < r.Places() {
			kind, _ := ruler.Lacks(r)
			c := e.newCharacter(r, kind, view.Colleague, step.Cause)
			e.log(secret, view.Event{Rule: "character.succession", Outcome: "vacancy", Realm: r.ID, Character: c.ID, Cause: step.Cause})
		}
	}
	seat(r)
}

// askSuccessor has a ruler name a successor: one of the conquered, a colleague, or a newcomer (kingdom.successor).
func (e *Engine) askSuccessor(step state.Step) pause {
	r := e.Realm(step.Realm)
	if r.Rank() == view.Lone || r.War != nil || r.InRole(view.Successor) != nil {
		return nil
	}
	rule, occasion := view.RuleID("character.succession"), "The "+r.Title()+" has no heir."
	if step.Detail == founding {
		rule, occasion = "kingdom.successor", r.Name+" is now a kingdom."
	}
	q := e.ask(r.ID, rule, "%s Whom does %s name as successor?", occasion, r.Ruler().Name)
	name := func(c *state.Character, outcome string, reason *view.Reason) {
		c.Role = view.Successor
		cause := e.log(public, view.Event{Rule: rule, Outcome: outcome, Realm: r.ID, Character: c.ID, Subject: r.Ruler().ID, Reason: reason, Cause: step.Cause})
		e.then(state.Step{Kind: courtStep, Realm: r.ID, Cause: cause})
	}
	colleagues := state.Without(r.Characters, r.Ruler())
	var conquered []*state.Character
	if step.Fallen != nil {
		conquered = step.Fallen.Characters
	}
	for _, c := range colleagues {
		q.offer(e.characterOption(c, "; a new colleague is diced for"), func(reason *view.Reason) { name(c, "colleague", reason) })
	}
	for _, c := range conquered {
		q.offer(e.characterOption(c, "; one of the conquered"), func(reason *view.Reason) {
			c.Captor, c.Memories, c.Outsider, r.Characters = 0, nil, true, append(r.Characters, c)
			name(c, "conquered", reason)
		})
	}
	for _, kind := range characterTypes {
		q.offer(typeOption(r, kind), func(reason *view.Reason) { name(e.newCharacter(r, kind, view.Successor, step.Cause), "diced", reason) })
	}
	q.choose = func(s *sight.Sight) (string, view.Reason) {
		heir, reason := ruler.Heir(s, slices.Concat(colleagues, conquered))
		if heir != nil {
			return heir.ID.String(), reason
		}
		kind, _ := ruler.Lacks(s.Me)
		return string(kind), reason
	}
	return q
}

func (e *Engine) characterOption(c *state.Character, more string) view.Option {
	return view.Option{ID: c.ID.String(), Label: c.Name + " " + c.House, Character: c.ID, Note: words.Capital(e.describe(c)) + more}
}

func typeOption(r *state.Realm, kind view.CharacterType) view.Option {
	have := len(state.Filter(r.Characters, func(c *state.Character) bool { return c.Type == kind }))
	return view.Option{ID: string(kind), Label: "Dice for a new " + string(kind), Note: fmt.Sprintf("The court has %s", words.Count(have, string(kind)))}
}

func (e *Engine) askRetire(step state.Step) pause {
	r := e.Realm(step.Realm)
	candidates := state.Without(r.Characters, r.Ruler())
	q := e.ask(r.ID, "character.three", "%s now has room for only %d characters. Who retires?", r.Title(), r.Places())
	for _, c := range candidates {
		q.offer(e.characterOption(c, ""), func(reason *view.Reason) {
			e.dismiss(r, c)
			e.log(secret, view.Event{Rule: "character.succession", Outcome: "retired", Realm: r.ID, Character: c.ID, Reason: reason, Cause: step.Cause})
		})
	}
	q.choose = func(s *sight.Sight) (string, view.Reason) {
		c, reason := ruler.Retires(s, candidates)
		return c.ID.String(), reason
	}
	return q
}
