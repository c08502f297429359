package rules

import (
	"fmt"
	"slices"

	"triban/campaign/internal/ruler"
	"triban/campaign/internal/sight"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// foundKingdom makes a kingdom of a lone Triban and the one that it has just conquered (kingdom.formed).
func (e *Engine) foundKingdom(r, loser *state.Realm, base view.Base, won *state.Triban, cause view.EventID) {
	r.Founder = base
	cause = e.log(public, view.Event{Rule: "kingdom.formed", Outcome: string(base), Realm: r.ID, Other: loser.ID,
		Triban: r.Capital(), Second: won.ID, Character: r.Ruler().ID, Cause: cause})
	if e.Stands(loser.ID) {
		loser = nil
	}
	if base == view.Raider && won.Centre {
		e.log(public, view.Event{Rule: "kingdom.raider-founder", Realm: r.ID, Triban: won.ID, Cause: cause})
		e.nameSuccessor(r, loser, cause)
		return
	}
	e.crown(r, loser, cause)
}

// crown gives a new kingdom its successor and its city. Conquered is the realm whose fall made it, if one did.
func (e *Engine) crown(r, conquered *state.Realm, cause view.EventID) {
	e.nameSuccessor(r, conquered, cause)
	e.then(state.Step{Kind: cityStep, Realm: r.ID, Cause: cause})
}

func (e *Engine) nameSuccessor(r, conquered *state.Realm, cause view.EventID) {
	e.then(state.Step{Kind: successorStep, Realm: r.ID, Detail: founding, Fallen: conquered, Cause: cause})
}

// askCity has a new kingdom with no city choose one, and throws for its trade (kingdom.city).
func (e *Engine) askCity(step state.Step) pause {
	r := e.Realm(step.Realm)
	tribans := r.Tribans()
	if r.Rank() == view.Lone || slices.ContainsFunc(tribans, func(id view.TribanID) bool { return e.Triban(id).City }) {
		return nil
	}
	q := e.ask(r.ID, "kingdom.city", "Which Triban becomes the city of the new kingdom? It is walled, and on a throw of %d becomes a trade centre.", e.Rules.Kingdom.Centre)
	for _, id := range tribans {
		q.offer(e.placeOption(r, id), func(reason *view.Reason) { e.buildCity(e.Triban(id), reason, step.Cause) })
	}
	return q.place(func(s *sight.Sight) (view.TribanID, view.Reason) { return ruler.City(s, tribans) })
}

func (e *Engine) placeOption(r *state.Realm, id view.TribanID) view.Option {
	t := e.Triban(id)
	note := fmt.Sprintf("Value %d", t.Value)
	if id == r.Lands[0].Capital {
		note += "; your capital"
	}
	if t.Centre {
		note += "; a trade centre already"
	}
	if !e.Walled(id) {
		note += "; no walls yet"
	}
	return view.Option{ID: id.String(), Label: e.TribanName(id), Note: note, Triban: id}
}

// place lets the computer choose among Tribans.
func (q *question) place(choose func(*sight.Sight) (view.TribanID, view.Reason)) pause {
	q.choose = func(s *sight.Sight) (string, view.Reason) {
		id, reason := choose(s)
		return id.String(), reason
	}
	return q
}

func (e *Engine) buildCity(t *state.Triban, reason *view.Reason, cause view.EventID) {
	need := e.Rules.Kingdom.Centre
	t.City = true
	roll := e.throw("kingdom.city", int(t.Realm)).D6()
	event := view.Event{Rule: "kingdom.city", Outcome: "city", Realm: t.Realm, Triban: t.ID, Rolls: []int{roll}, Need: need, Reason: reason, Cause: cause}
	if roll < need {
		e.log(public, event)
		return
	}
	t.Centre, event.Outcome = true, "centre"
	e.openRoutes(t.ID, e.log(public, event))
}

// maySeize reports whether a realm, as it is before a conquest, may try to carry off a centre's trade.
func (e *Engine) maySeize(r *state.Realm) bool {
	hasCentre := slices.ContainsFunc(r.Tribans(), func(id view.TribanID) bool { return e.Triban(id).Centre })
	return r.Rank() != view.Lone && (r.Founder == view.Raider || !hasCentre)
}

// askSeize offers the throw of kingdom.seize-centre.
func (e *Engine) askSeize(step state.Step) pause {
	r, old := e.Realm(step.Realm), e.Triban(step.Triban)
	capital := e.Triban(r.Capital())
	if capital.Centre || !old.Centre || old.Realm != r.ID {
		return nil
	}
	q := e.ask(r.ID, "kingdom.seize-centre", "%s is a trade centre. Will you try to carry its trade off to %s?", e.TribanName(old.ID), e.TribanName(capital.ID))
	q.Triban = old.ID
	q.offer(view.Option{ID: "leave", Label: "Leave it where it is", Note: "It pays the same there, for as long as you hold it"}, func(reason *view.Reason) {
		e.log(secret, view.Event{Rule: "trade.routes", Outcome: "left", Realm: r.ID, Triban: old.ID, Reason: reason, Cause: step.Cause})
	})
	odds := fmt.Sprintf("Up to %d: it moves. On %d: the trade is destroyed. Otherwise nothing changes", e.Rules.Kingdom.Seized, e.Rules.Kingdom.Ruined)
	q.offer(view.Option{ID: "seize", Label: "Carry it off", Note: odds}, func(reason *view.Reason) {
		e.seize(old, capital, reason, step.Cause)
	})
	return q.yesOrNo("seize", "leave", ruler.Seizes)
}

func (e *Engine) seize(old, capital *state.Triban, reason *view.Reason, cause view.EventID) {
	roll := e.throw("kingdom.seize-centre", int(old.ID)).D6()
	outcome := "kept"
	if roll <= e.Rules.Kingdom.Seized {
		outcome = "moved"
	} else if roll >= e.Rules.Kingdom.Ruined {
		outcome = "destroyed"
	}
	cause = e.log(public, view.Event{Rule: "kingdom.seize-centre", Outcome: outcome, Realm: old.Realm, Triban: old.ID, Second: capital.ID,
		Rolls: []int{roll}, Reason: reason, Cause: cause})
	switch outcome {
	case "moved":
		old.Centre, capital.Centre = false, true
		e.moveRoutes(old.ID, capital.ID, cause)
		if !slices.ContainsFunc(e.RoutesAt(capital.ID), func(r *state.Route) bool { return r.From() == capital.ID || r.To() == capital.ID }) {
			e.openRoutes(capital.ID, cause)
		}
	case "destroyed":
		old.Centre = false
		e.closeRoutes(cause)
	}
}
