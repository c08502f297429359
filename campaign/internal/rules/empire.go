package rules

import (
	"slices"

	"triban/campaign/internal/ruler"
	"triban/campaign/internal/sight"
	"triban/campaign/internal/state"
	"triban/campaign/view"
	"triban/data"
)

// subdue makes a whole kingdom subject to the realm that took its capital.
func (e *Engine) subdue(winner, loser *state.Realm, land *state.Land, cause view.EventID) {
	rank, banked := loser.Rank(), loser.LandOf(loser.Capital()) == land
	event := view.Event{Rule: "realm.rank", Outcome: "subject", Realm: winner.ID, Other: loser.ID, Triban: land.Capital,
		Character: winner.Ruler().ID, Detail: land.Name, Count: new(len(land.Tribans)), Cause: cause}
	if winner.Rank() == view.Kingdom {
		event.Rule, event.Outcome = "empire.formed", ""
	}
	cause = e.log(public, event)
	if banked {
		e.log(parties, view.Event{Rule: "empire.inherit", Realm: winner.ID, Other: loser.ID, Count: new(loser.Cards), Cause: cause})
		winner.Cards, loser.Cards = winner.Cards+loser.Cards, 0
	}
	if event.Rule == "empire.formed" && e.Rules.Empire.LinkPayment == data.PayFounding {
		winner.Cards += e.Rules.Empire.LinkCards
		e.log(public, view.Event{Rule: "trade.income", Outcome: "founding", Realm: winner.ID, Count: new(e.Rules.Empire.LinkCards), Cause: cause})
	}
	e.then(state.Step{Kind: imperialStep, Realm: winner.ID, Cause: cause}, state.Step{Kind: recruitStep, Realm: winner.ID, Detail: land.Name, Cause: cause})
	if banked && rank == view.Empire {
		e.breakUp(loser, land, winner.ID, cause)
		rank = view.Kingdom
	}
	e.detach(loser, land, cause)
	winner.Lands = append(winner.Lands, land)
	for _, id := range land.Tribans {
		e.occupy(e.Triban(id), winner, cause)
	}
	if e.Stands(loser.ID) {
		e.mend(loser, rank, cause)
	}
}

// detach takes a kingdom from its realm, which falls if it was the last.
func (e *Engine) detach(r *state.Realm, land *state.Land, cause view.EventID) {
	if len(r.Lands) == 1 {
		e.fall(r, cause)
		return
	}
	for _, id := range land.Tribans {
		e.evacuate(e.Triban(id))
	}
	if slices.Contains(land.Tribans, r.Imperial) {
		r.Imperial = 0
	}
	r.Lands = state.Without(r.Lands, land)
}

// breakUp frees every kingdom of an empire but the ruling one and the one that submits (empire.falls).
func (e *Engine) breakUp(r *state.Realm, submits *state.Land, to view.RealmID, cause view.EventID) {
	cause = e.log(public, view.Event{Rule: "empire.falls", Outcome: "capital", Realm: r.ID, Other: to, Triban: r.Capital(), Character: r.Ruler().ID, Cause: cause})
	for _, land := range state.Without(r.Lands[1:], submits) {
		e.detach(r, land, cause)
		e.setFree(land, view.Event{Rule: "realm.rank", Outcome: "freed", Other: r.ID, Cause: cause})
	}
}

// askImperial has an empire with no capital choose one of its cities (empire.capital).
func (e *Engine) askImperial(step state.Step) pause {
	r := e.Realm(step.Realm)
	if r.Rank() != view.Empire || r.Imperial != 0 {
		return nil
	}
	cities := state.Filter(r.Tribans(), func(id view.TribanID) bool { return e.Triban(id).City })
	if len(cities) == 0 {
		cities = []view.TribanID{r.Lands[0].Capital}
	}
	q := e.ask(r.ID, "empire.capital", "Which city becomes the imperial capital? Unrest rises far from it, and the empire falls with it.")
	for _, id := range cities {
		q.offer(e.placeOption(r, id), func(reason *view.Reason) {
			t := e.Triban(id)
			r.Imperial, t.City, t.Unrest = id, true, 0
			e.log(public, view.Event{Rule: "empire.capital", Realm: r.ID, Triban: id, Reason: reason, Cause: step.Cause})
		})
	}
	return q.place(func(s *sight.Sight) (view.TribanID, view.Reason) { return ruler.ImperialCapital(s, cities) })
}

// askRecruit gives an empire its character for a conquered kingdom (empire.characters).
func (e *Engine) askRecruit(step state.Step) pause {
	r := e.Realm(step.Realm)
	q := e.ask(r.ID, "empire.characters", "The conquest of %s brings one more character to court. Of which type?", step.Detail)
	for _, kind := range characterTypes {
		q.offer(typeOption(r, kind), func(reason *view.Reason) {
			c := e.newCharacter(r, kind, view.Colleague, step.Cause)
			e.log(public, view.Event{Rule: "empire.characters", Realm: r.ID, Character: c.ID, Detail: step.Detail, Reason: reason, Cause: step.Cause})
			e.then(state.Step{Kind: courtStep, Realm: r.ID, Cause: step.Cause})
		})
	}
	q.choose = func(s *sight.Sight) (string, view.Reason) {
		kind, reason := ruler.Lacks(s.Me)
		return string(kind), reason
	}
	return q
}

// seekLinks throws for each trader with an Exceptional administrator, and each empire (empire.trade-link).
func (e *Engine) seekLinks() {
	empires := state.Filter(e.Realms, func(r *state.Realm) bool { return r.Rank() == view.Empire })
	for _, r := range e.Realms {
		r.Counsel.Linked = state.Filter(r.Counsel.Linked, e.Stands)
		at := slices.IndexFunc(r.Characters, func(c *state.Character) bool {
			return c.Type == view.Administrator && e.Grade(c) == view.Exceptional && c.Captor == 0
		})
		if at < 0 || e.Base(r.ID) != view.Trader {
			continue
		}
		for _, empire := range empires {
			if empire != r && !e.AtWar(r.ID, empire.ID) && !slices.Contains(r.Counsel.Linked, empire.ID) {
				e.seekLink(r, r.Characters[at], empire)
			}
		}
	}
}

func (e *Engine) seekLink(r *state.Realm, c *state.Character, empire *state.Realm) {
	need := e.Rules.Empire.Link
	roll := e.throw("empire.trade-link", int(r.ID), int(empire.ID)).D6()
	event := view.Event{Rule: "empire.trade-link", Outcome: "failed", Realm: r.ID, Other: empire.ID, Triban: empire.Capital(), Character: c.ID, Rolls: []int{roll}, Need: need}
	if roll < need {
		e.log(parties, event)
		return
	}
	cards := e.Rules.Empire.LinkCards
	event.Outcome, event.Count, event.Detail = "linked", &cards, string(e.Rules.Empire.LinkPayment)
	switch e.Rules.Empire.LinkPayment {
	case data.PayTrader:
		r.Cards += cards
	case data.PayEmpire:
		empire.Cards += cards
	case data.PayFounding:
		cards = 0
	}
	r.Counsel.Linked = append(r.Counsel.Linked, empire.ID)
	e.link(r, empire.Capital(), e.log(public, event))
}
