package rules

import (
	"fmt"

	"triban/campaign/internal/orders"
	"triban/campaign/internal/ruler"
	"triban/campaign/internal/sight"
	"triban/campaign/internal/state"
	"triban/campaign/internal/words"
	"triban/campaign/view"
)

// A treaty is an offer or a demand that an envoy has put to a realm.
type treaty struct {
	e        *Engine
	kind     view.OrderKind
	from, to *state.Realm
	relation *state.Relation
	// event is the answer's, in which the realm that answers is the one that acts.
	event view.Event
}

func (e *Engine) askTreaty(step state.Step) pause {
	spec, ok := orders.SpecOf(step.Order)
	t := treaty{e, step.Order, e.Realm(step.Other), e.Realm(step.Realm), e.Relation(step.Realm, step.Other),
		view.Event{Order: step.Order, Realm: step.Realm, Other: step.Other, Subject: step.Character, Cause: step.Cause}}
	if !ok || t.relation == nil {
		return nil
	}
	t.event.Rule, t.event.Character = spec.Rule, t.to.Ruler().ID
	asked, gain, risk := t.terms()
	q := e.ask(t.to.ID, spec.Rule, "%s %s. What is your answer?", t.from.Title(), asked)
	q.Triban = t.from.Capital()
	q.offer(view.Option{ID: "refuse", Label: "Refuse", Note: risk}, t.refuse)
	q.offer(view.Option{ID: "accept", Label: "Accept", Note: gain}, t.accept)
	return q.yesOrNo("accept", "refuse", func(s *sight.Sight) (bool, view.Reason) { return ruler.Accepts(s, t.kind, t.from.ID) })
}

// tribute is the cards that would change hands.
func (t treaty) tribute() int {
	payer := t.from
	if t.kind == view.DemandTribute {
		payer = t.to
	}
	return min(orders.Tribute(t.e, payer.ID), payer.Cards)
}

// terms say what is asked, what accepting does, and what refusing does.
func (t treaty) terms() (asked, gain, risk string) {
	cards := words.Count(t.tribute(), "card")
	peace := "A peace holds for " + words.Count(t.e.Rules.Diplomacy.PeaceYears, "year")
	threat := fmt.Sprintf("The relation worsens by 2. Its strength is %d to your %d", t.e.Worth(t.from.ID), t.e.Worth(t.to.ID))
	switch t.kind {
	case view.OfferPeace:
		return "offers peace", peace + ", and each keeps what it holds", "The war goes on"
	case view.OfferTribute:
		return "offers " + cards + " as tribute", peace, "Nothing changes"
	case view.OfferMarriage:
		return "offers a marriage between your houses", fmt.Sprintf("The relation improves by %d", t.e.Rules.Diplomacy.Marriage), "Nothing changes"
	case view.OfferFederation:
		return "proposes a federation", "You will defend each other, and may not make war on each other", "Nothing changes"
	case view.DemandTribute:
		return "demands " + cards + " as tribute", peace, threat
	}
	return "demands that you submit", "Your realm comes to an end", threat
}

func (t treaty) refuse(reason *view.Reason) {
	t.relation.Treated, t.event.Reason, t.event.Outcome = t.e.Now(), reason, "refused"
	cause := t.e.log(parties, t.event)
	if t.kind == view.DemandTribute || t.kind == view.DemandSubmission {
		t.e.shift(t.from.ID, t.to.ID, t.e.Rules.Diplomacy.Refusal, cause)
	}
}

func (t treaty) accept(reason *view.Reason) {
	t.relation.Treated, t.event.Reason, t.event.Outcome = t.e.Now(), reason, "accepted"
	switch t.kind {
	case view.OfferPeace:
		t.e.makePeace(t.relation, t.event)
	case view.OfferTribute:
		t.pay(t.from, t.to)
	case view.DemandTribute:
		t.e.remember(t.to, state.Humbled, t.from.ID, t.pay(t.to, t.from))
	case view.OfferMarriage:
		t.relation.Married = true
		t.event.Count = new(t.e.move(t.from.ID, t.to.ID, -t.e.Rules.Diplomacy.Marriage))
		t.e.log(public, t.event)
	case view.OfferFederation:
		t.e.federate(t.from, t.to, t.e.log(parties, t.event))
	case view.DemandSubmission:
		t.e.take(t.from, t.to.Capital(), submitted, t.e.log(public, t.event))
	}
}

// pay hands over tribute, which buys a peace.
func (t treaty) pay(payer, payee *state.Realm) view.EventID {
	cards := t.tribute()
	payer.Cards, payee.Cards, t.event.Count = payer.Cards-cards, payee.Cards+cards, &cards
	cause := t.e.log(public, t.event)
	if t.relation.Score == state.War {
		t.e.makePeace(t.relation, view.Event{Outcome: "bought", Realm: payer.ID, Other: payee.ID, Cause: cause})
	}
	t.relation.TruceUntil = t.e.After(t.e.Rules.Diplomacy.PeaceYears)
	return cause
}
