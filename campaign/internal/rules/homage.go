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

// mayPayHomage holds for a lone Triban once in its life, and never for one born of a revolt (war.homage).
func (e *Engine) mayPayHomage(r *state.Realm) bool {
	return r.Rank() == view.Lone && r.SafeUntil == 0 && !r.Rebel && e.Rules.War.HomageYears > 0
}

func (e *Engine) askHomage(step state.Step) pause {
	r, winner := e.Realm(step.Realm), e.Realm(step.Other)
	q := e.ask(r.ID, "war.homage", "%s is at the mercy of %s. Will you offer homage?", r.Name, winner.Name)
	q.Triban = r.Capital()
	note := fmt.Sprintf("All your cards, for %s of safety from everyone. It can be done only once", words.Count(e.Rules.War.HomageYears, "year"))
	q.offer(view.Option{ID: "homage", Label: "Offer homage", Note: note}, func(reason *view.Reason) {
		cause := e.log(parties, view.Event{Rule: "war.homage", Outcome: "offered", Realm: r.ID, Other: winner.ID, Character: r.Ruler().ID, Reason: reason, Cause: step.Cause})
		e.then(state.Step{Kind: mercyStep, Realm: winner.ID, Other: r.ID, Detail: step.Detail, Cause: cause})
	})
	q.offer(view.Option{ID: "defy", Label: "Never kneel", Note: "Your realm is conquered"}, func(*view.Reason) {
		e.take(winner, r.Capital(), step.Detail, step.Cause)
	})
	return q.yesOrNo("homage", "defy", func(*sight.Sight) (bool, view.Reason) { return true, ruler.OffersHomage() })
}

func (e *Engine) askMercy(step state.Step) pause {
	winner, beaten := e.Realm(step.Realm), e.Realm(step.Other)
	t := e.Triban(beaten.Capital())
	event := view.Event{Rule: "war.homage", Realm: winner.ID, Other: beaten.ID, Triban: t.ID, Character: winner.Ruler().ID, Subject: beaten.Ruler().ID, Cause: step.Cause}
	gift := "and " + words.Count(beaten.Cards, "card")
	if beaten.Cards == 0 {
		gift = "though it has no cards to give"
	}
	q := e.ask(winner.ID, event.Rule, "Your army has won %s. It offers homage, %s, for %s of safety. Will you accept?",
		beaten.Name, gift, words.Count(e.Rules.War.HomageYears, "year"))
	q.Triban = t.ID
	q.offer(view.Option{ID: "accept", Label: "Accept its homage", Note: "It stays free, but can never offer homage again: your next victory takes it"}, func(reason *view.Reason) {
		event.Outcome, event.Reason, event.Count = "accepted", reason, new(beaten.Cards)
		e.acceptHomage(winner, beaten, e.log(public, event))
	})
	q.offer(view.Option{ID: "conquer", Label: "Refuse, and conquer it", Note: e.priceOfSpurning(winner, beaten)}, func(reason *view.Reason) {
		event.Outcome, event.Reason = "refused", reason
		e.spurn(winner, beaten, step.Detail, e.log(public, event))
	})
	return q.yesOrNo("accept", "conquer", func(s *sight.Sight) (bool, view.Reason) {
		return ruler.AcceptsHomage(s, e.Favour(winner.ID) > 0 || e.Played(winner.ID) && e.Goal == view.GoalCrown)
	})
}

func (e *Engine) priceOfSpurning(winner, beaten *state.Realm) string {
	unrest, gain := e.Rules.Unrest.Conquest+e.Rules.War.HomageUnrest, "It is yours now"
	if winner.Rank() == view.Lone {
		gain = "You become a kingdom now"
	}
	outcry := "Your neighbours will hold it against you"
	var names []string
	for _, other := range e.outraged(winner, beaten) {
		names = append(names, other.Name)
	}
	if len(names) > 0 {
		outcry = words.List(names) + " will make war on you for it"
	}
	return fmt.Sprintf("%s. %s. At unrest %d it is %d%% to rise each winter from next year, unless governed",
		gain, outcry, unrest, state.RevoltChance(e, unrest))
}

// outraged are the realms, next to either party, that go to war over a refused homage.
func (e *Engine) outraged(winner, beaten *state.Realm) []*state.Realm {
	if !e.Rules.War.Outrage || e.Favour(winner.ID) > 0 {
		return nil
	}
	return state.Filter(e.Realms, func(r *state.Realm) bool {
		if r == winner || r == beaten || !e.Borders(r.ID, winner.ID) && !e.Borders(r.ID, beaten.ID) {
			return false
		}
		bound := e.Consents(r.ID, winner.ID) || e.Truce(r.ID, winner.ID) || orders.BarredWar(e.sight(r), winner.ID) != ""
		return !bound && r.War == nil && !e.AtWar(r.ID, winner.ID)
	})
}

// spurn conquers a Triban that has offered homage.
func (e *Engine) spurn(winner, beaten *state.Realm, how string, cause view.EventID) {
	t, avengers := e.Triban(beaten.Capital()), e.outraged(winner, beaten)
	e.take(winner, t.ID, how, cause)
	e.addUnrest(t, e.Rules.War.HomageUnrest)
	e.loseTrust(winner, cause)
	for _, other := range e.Bordering(winner.ID) {
		e.remember(e.Realm(other), state.Outraged, winner.ID, cause)
	}
	for _, r := range avengers {
		reason := ruler.Avenges(winner.ID, t.ID, cause)
		e.rally(winner, r.ID, e.openWar(view.Event{Rule: "diplomacy.war", Outcome: "declared", Realm: r.ID, Other: winner.ID,
			Character: r.Ruler().ID, Reason: &reason, Cause: cause}))
	}
}

// acceptHomage ends all the beaten realm's wars. Once its safety is over, they may begin again without treachery.
func (e *Engine) acceptHomage(winner, beaten *state.Realm, cause view.EventID) {
	winner.Cards, beaten.Cards, beaten.SafeUntil = winner.Cards+beaten.Cards, 0, e.After(e.Rules.War.HomageYears)
	e.remember(beaten, state.Humbled, winner.ID, cause)
	for _, enemy := range e.Enemies(beaten.ID) {
		relation := e.Relation(beaten.ID, enemy)
		e.makePeace(relation, view.Event{Outcome: "homage", Realm: beaten.ID, Other: enemy, Cause: cause})
		relation.Score, relation.TruceUntil = state.Provocative, 0
	}
	openGates(e.Triban(beaten.Capital()))
}
