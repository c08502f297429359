package rules

import (
	"slices"

	"triban/campaign/internal/dice"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// reckoning closes five years (time.five-years).
func (e *Engine) reckoning(state.Step) {
	cause := e.log(public, view.Event{Rule: "time.five-years"})
	e.closeRoutes(cause)
	e.abandonRoutes(cause)
	for _, r := range e.Realms {
		e.throwForCards(r, cause)
		if sources := state.Income(e, r, e.Triban); len(sources) > 0 {
			r.Cards += state.Sum(sources)
			e.log(secret, view.Event{Rule: "trade.income", Realm: r.ID, Count: new(state.Sum(sources)), Modifiers: sources, Cause: cause})
		}
	}
	for _, relation := range e.Relations {
		// A pair that was at war this winter has had its card.
		if relation.Score < state.War && relation.TruceUntil != e.After(e.Rules.Diplomacy.PeaceYears) {
			e.warm(relation)
			e.drift(relation)
		}
	}
	e.logStandings(cause)
	for _, f := range e.Federations {
		e.convene(f)
	}
}

// throwForCards earns a kingdom its dice of cards (kingdom.trade-cards), and an
// empire those of each kingdom and of its capital (empire.trade-cards).
func (e *Engine) throwForCards(r *state.Realm, cause view.EventID) {
	rule, count := view.RuleID("kingdom.trade-cards"), e.Rules.Kingdom.CardDice
	switch r.Rank() {
	case view.Lone:
		return
	case view.Empire:
		rule, count = "empire.trade-cards", len(r.Lands)*e.Rules.Empire.KingdomDice+e.Rules.Empire.CapitalDice
	}
	rolls := e.throw(rule, int(r.ID)).Roll(count)
	r.Cards += dice.Sum(rolls)
	e.log(public, view.Event{Rule: rule, Realm: r.ID, Rolls: rolls, Count: new(dice.Sum(rolls)), Cause: cause})
}

// logStandings records each realm's place, the greatest first (time.end).
func (e *Engine) logStandings(cause view.EventID) {
	realms := slices.Clone(e.Realms)
	slices.SortStableFunc(realms, func(a, b *state.Realm) int {
		if a.Size() != b.Size() {
			return b.Size() - a.Size()
		}
		return e.Worth(b.ID) - e.Worth(a.ID)
	})
	for _, r := range realms {
		e.log(public, view.Event{Rule: "time.end", Outcome: "standing", Realm: r.ID, Character: r.Ruler().ID, Detail: string(r.Rank()), Count: new(r.Size()), Cause: cause})
		e.log(local, view.Event{Rule: "time.end", Outcome: "bank", Realm: r.ID, Triban: r.Capital(), Count: new(r.Cards), Cause: cause})
	}
}
