package rules

import (
	"slices"

	"triban/campaign/internal/orders"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

var averageDie = [6]int{2, 3, 3, 4, 4, 5}

// contact gives two realms' relation, and throws for it if they have not met (diplomacy.score).
func (e *Engine) contact(a, b view.RealmID) *state.Relation {
	if relation := e.Relation(a, b); relation != nil {
		return relation
	}
	score := averageDie[e.throw("diplomacy.score", int(min(a, b)), int(max(a, b))).D6()-1]
	e.log(parties, view.Event{Rule: "diplomacy.score", Outcome: "contact", Realm: a, Other: b, Rolls: []int{score}, Count: &score})
	return e.AddRelation(a, b, score)
}

// eachContact calls meet for every two realms that share a border, a route's ends or a federation.
func (e *Engine) eachContact(meet func(a, b view.RealmID)) {
	pair := func(a, b view.RealmID) {
		if a != b {
			meet(min(a, b), max(a, b))
		}
	}
	for i := range e.Tribans {
		for _, n := range e.Neighbours(e.Tribans[i].ID) {
			if n > e.Tribans[i].ID {
				pair(e.Tribans[i].Realm, e.Owner(n))
			}
		}
	}
	for _, route := range e.Routes {
		pair(e.Owner(route.From()), e.Owner(route.To()))
	}
	for _, f := range e.Federations {
		for i, a := range f.Members {
			for _, b := range f.Members[:i] {
				pair(a, b)
			}
		}
	}
}

func (e *Engine) makeContacts() { e.eachContact(func(a, b view.RealmID) { e.contact(a, b) }) }

// loseContacts forgets the relations of realms that no longer meet, once no peace holds between them.
func (e *Engine) loseContacts() {
	met := map[[2]view.RealmID]bool{}
	e.eachContact(func(a, b view.RealmID) { met[[2]view.RealmID{a, b}] = true })
	for _, relation := range slices.Clone(e.Relations) {
		if met[[2]view.RealmID{relation.A, relation.B}] || e.Truce(relation.A, relation.B) {
			continue
		}
		if relation.Score == state.War {
			e.makePeace(relation, view.Event{Outcome: "parted", Realm: relation.A, Other: relation.B})
		}
		e.RemoveRelation(relation)
	}
}

// move changes a relation short of war, and gives its new score.
func (e *Engine) move(a, b view.RealmID, by int) int {
	relation := e.contact(a, b)
	if relation.Score < state.War {
		relation.Score = min(max(relation.Score+by, state.StrongAlly), state.Provocative)
	}
	return relation.Score
}

// shift moves a relation as the side effect of an event.
func (e *Engine) shift(a, b view.RealmID, by int, cause view.EventID) {
	before := e.contact(a, b).Score
	after, outcome := e.move(a, b, by), "worse"
	if after < before {
		outcome = "better"
	}
	if after != before {
		e.log(parties, view.Event{Rule: "diplomacy.score", Outcome: outcome, Realm: a, Other: b, Count: &after, Cause: cause})
	}
}

// loseTrust worsens a realm's relation with each of its neighbours.
func (e *Engine) loseTrust(r *state.Realm, cause view.EventID) {
	for _, other := range e.Bordering(r.ID) {
		e.shift(other, r.ID, e.Rules.Diplomacy.Distrust, cause)
	}
}

// declarations carries out a realm's drafts that take no order.
func (e *Engine) declarations(step state.Step) {
	r := e.Realm(step.Realm)
	if r.Counsel.Leaving {
		e.leave(r)
	}
	for _, enemy := range e.declares(r) {
		event := view.Event{Realm: r.ID, Other: enemy, Character: r.Ruler().ID}
		for _, c := range r.Characters {
			if e.provokes(r, c.Order) == enemy && c.Order.Reason != nil {
				event.Reason, event.Cause = c.Order.Reason, c.Order.Reason.Cause
			}
		}
		if e.Stands(enemy) && !e.AtWar(r.ID, enemy) && orders.BarredWar(e.sight(r), enemy) == "" {
			e.declareWar(event)
		}
	}
	r.Counsel.Declaring, r.Counsel.Leaving = nil, false
	for _, c := range r.Characters {
		if c.Camp != 0 && c.Order != nil && !orders.Martial(c.Order.Kind) {
			e.disband(e.Triban(c.Camp), e.ArmyOf(c))
		}
	}
}

// declareWar has the event's realm declare war on the other (diplomacy.war).
func (e *Engine) declareWar(event view.Event) {
	e.contact(event.Realm, event.Other)
	treacherous := e.Treacherous(event.Realm, event.Other)
	event.Rule, event.Outcome = "diplomacy.war", "declared"
	if treacherous {
		event.Outcome = "treachery"
	}
	cause := e.openWar(event)
	if treacherous {
		e.remember(e.Realm(event.Other), state.Betrayed, event.Realm, cause)
		e.loseTrust(e.Realm(event.Realm), cause)
	}
	e.rally(e.Realm(event.Other), event.Realm, cause)
}

// openWar puts the event's two realms at war, and logs it.
func (e *Engine) openWar(event view.Event) view.EventID {
	relation := e.contact(event.Realm, event.Other)
	*relation = state.Relation{A: relation.A, B: relation.B, Score: state.War, Since: e.Now(), Cause: e.log(public, event)}
	return relation.Cause
}

// makePeace ends a war, and logs it. Armies and captives go home, and the peace holds.
func (e *Engine) makePeace(relation *state.Relation, event view.Event) {
	event.Rule = "diplomacy.war"
	if event.Cause == 0 {
		event.Cause = relation.Cause
	}
	cause := e.log(public, event)
	*relation = state.Relation{A: relation.A, B: relation.B, Score: e.Rules.Diplomacy.Peace, TruceUntil: e.After(e.Rules.Diplomacy.PeaceYears)}
	for _, id := range []view.RealmID{relation.A, relation.B} {
		r, other := e.Realm(id), relation.Other(id)
		r.Counsel.Fought = e.Now()
		for _, c := range r.Characters {
			if c.Camp != 0 && e.Owner(c.Camp) == other {
				e.disband(e.Triban(c.Camp), e.ArmyOf(c))
			}
			if c.Captor == other {
				e.release(r, c, cause)
			}
		}
	}
}

var suits = [4]string{"spade", "heart", "diamond", "club"}

// drift draws a playing card for a relation (diplomacy.drift).
func (e *Engine) drift(relation *state.Relation) {
	a, b := relation.A, relation.B
	suit := suits[e.throw("diplomacy.drift", int(a), int(b)).Die(len(suits))-1]
	before := relation.Score
	switch suit {
	case "spade":
		e.move(a, b, e.Rules.Diplomacy.Drift)
	case "heart":
		e.move(a, b, -e.Rules.Diplomacy.Drift)
	}
	event := view.Event{Rule: "diplomacy.drift", Outcome: suit, Realm: a, Other: b, Count: new(relation.Score)}
	event = view.Event{Realm: a, Other: b, Cause: e.log(parties, event)}
	switch {
	case suit == "heart" && before == state.War:
		event.Outcome = "waned"
		e.makePeace(relation, event)
		relation.Score = state.Provocative
	case suit == "spade" && before == state.Provocative && !e.Truce(a, b) && e.Realm(a).War == nil && orders.BarredWar(e.sight(e.Realm(a)), b) == "":
		event.Rule, event.Outcome = "diplomacy.war", "drifted"
		cause := e.openWar(event)
		e.rally(e.Realm(a), b, cause)
		e.rally(e.Realm(b), a, cause)
	}
}

// warm moves a relation for a common enemy, or as far as neutral for a shared open route.
func (e *Engine) warm(relation *state.Relation) {
	a, b := relation.A, relation.B
	trading := func(route *state.Route) bool {
		return slices.ContainsFunc(route.Path, func(id view.TribanID) bool { return e.Owner(id) == b }) && e.Shut(route, e.Triban) == ""
	}
	event := view.Event{Rule: "diplomacy.drift", Realm: a, Other: b}
	switch {
	case relation.Score == state.War || relation.Score == state.StrongAlly:
		return
	case slices.ContainsFunc(e.Enemies(a), func(enemy view.RealmID) bool { return e.AtWar(b, enemy) }):
		event.Outcome = "common-enemy"
	case relation.Score > state.Cool && slices.ContainsFunc(e.RoutesOf(a), trading):
		event.Outcome = "shared-route"
	default:
		return
	}
	event.Count = new(e.move(a, b, -e.Rules.Diplomacy.Warmth))
	e.log(parties, event)
}
