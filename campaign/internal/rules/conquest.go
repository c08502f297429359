package rules

import (
	"slices"

	"triban/campaign/internal/orders"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// The ways in which a Triban is won: the outcomes of war.conquest.
const (
	overrun   = "overrun"
	starved   = "starved"
	stormed   = "stormed"
	submitted = "submitted"
)

// conquests queues each yielded or besieged Triban, in marching order (war.conquest).
func (e *Engine) conquests(state.Step) {
	var queue []state.Step
	for i := range e.Tribans {
		switch t := &e.Tribans[i]; {
		case t.Yield != nil:
			queue = append(queue, state.Step{Kind: conquerStep, Triban: t.ID, Count: slices.Index(e.Marching, t.Yield.To)})
		case t.Siege != nil:
			queue = append(queue, state.Step{Kind: conquerStep, Triban: t.ID, Count: slices.Index(e.Marching, t.Siege.By)})
		}
	}
	slices.SortStableFunc(queue, func(a, b state.Step) int { return a.Count - b.Count })
	e.then(queue...)
}

func (e *Engine) conquer(step state.Step) {
	t := e.Triban(step.Triban)
	yield := t.Yield
	t.Yield = nil
	switch {
	case yield == nil && t.Siege != nil:
		t.Siege.Left--
		e.starve(t)
	case yield == nil:
	case yield.To == 0:
		e.ravage(t, yield.Cause)
	case !e.AtWar(yield.To, t.Realm):
		e.unshelter(t)
	case yield.Stormed:
		t.Walls = false
		e.addValue(t, -e.Rules.Land.Storming)
		e.addBlight(t, e.Rules.Land.Sack)
		e.subjugate(yield.To, t, stormed, yield.Cause)
	case e.Walled(t.ID):
		e.besiege(t, yield)
	default:
		e.subjugate(yield.To, t, overrun, yield.Cause)
	}
}

// unshelter lets armies out again when no siege has followed.
func (e *Engine) unshelter(t *state.Triban) {
	if t.Siege == nil {
		openGates(t)
	}
}

// besiege lays a siege, if the army that won the ground is still there. A siege train is used up by it (war.siege).
func (e *Engine) besiege(t *state.Triban, yield *state.Yield) {
	if !slices.ContainsFunc(t.Armies, func(army *state.Army) bool { return army.Realm == yield.To }) {
		e.unshelter(t)
		return
	}
	r := e.Realm(yield.To)
	left := orders.SiegeTurns(e.sight(r))
	event := view.Event{Rule: "war.siege", Outcome: "laid", Realm: r.ID, Other: t.Realm, Triban: t.ID, Count: &left, Cause: yield.Cause}
	if r.Counsel.Trains > 0 {
		r.Counsel.Trains--
		event.Modifiers = []view.Modifier{{Name: "siege train", Value: -1}}
	}
	t.Siege = &state.Siege{By: r.ID, Left: left, Cause: e.log(local, event)}
	e.starve(t)
}

// starve gives up a Triban whose walls have held as long as they can. They are thrown down.
func (e *Engine) starve(t *state.Triban) {
	if t.Siege.Left <= 0 {
		t.Walls = false
		e.subjugate(t.Siege.By, t, starved, t.Siege.Cause)
	}
}

// subjugate takes a Triban, unless it may still offer homage.
func (e *Engine) subjugate(winner view.RealmID, t *state.Triban, how string, cause view.EventID) {
	if loser := e.Realm(t.Realm); e.mayPayHomage(loser) {
		e.then(state.Step{Kind: homageStep, Realm: loser.ID, Other: winner, Detail: how, Cause: cause})
		return
	}
	e.take(e.Realm(winner), t.ID, how, cause)
}

// take gives a Triban to its conqueror, with all that follows for both realms.
func (e *Engine) take(winner *state.Realm, id view.TribanID, how string, cause view.EventID) {
	t, loser := e.Triban(id), e.holder(id)
	rank, base, seizes := winner.Rank(), e.Base(winner.ID), e.maySeize(winner)
	cause = e.log(public, view.Event{Rule: "war.conquest", Outcome: how, Realm: winner.ID, Other: loser.ID, Triban: id, Character: e.conqueror(winner, t), Cause: cause})
	e.remember(loser, state.Robbed, winner.ID, cause)
	winner.Counsel.Fought = e.Now()
	won, land := []view.TribanID{id}, loser.LandOf(id)
	switch {
	case loser.Rank() == view.Lone:
		e.annex(winner, loser, cause)
	case rank != view.Lone && (id == land.Capital || id == loser.Capital()):
		won = slices.Clone(land.Tribans)
		e.subdue(winner, loser, land, cause)
	default:
		e.cede(winner, loser, t, cause)
	}
	if rank == view.Lone {
		e.foundKingdom(winner, loser, base, t, cause)
	}
	for _, id := range won {
		if seizes && e.Triban(id).Centre {
			e.then(state.Step{Kind: seizeStep, Realm: winner.ID, Triban: id, Cause: cause})
		}
	}
	e.makeContacts()
}

// conqueror is the leader of a realm's army in a Triban, or 0.
func (e *Engine) conqueror(r *state.Realm, t *state.Triban) view.CharacterID {
	for _, army := range t.Armies {
		if army.Realm == r.ID {
			return army.Leader
		}
	}
	return 0
}

// annex ends a lone Triban, which loses its characters and its bank (conquest.characters).
func (e *Engine) annex(winner, loser *state.Realm, cause view.EventID) {
	t := e.Triban(loser.Capital())
	e.log(public, view.Event{Rule: "conquest.characters", Realm: loser.ID, Other: winner.ID, Triban: t.ID, Character: loser.Ruler().ID,
		Count: new(len(loser.Characters)), Cause: cause})
	if loser.Cards > 0 {
		e.log(parties, view.Event{Rule: "trade.income", Outcome: "spoils", Realm: winner.ID, Other: loser.ID, Count: new(loser.Cards), Cause: cause})
	}
	winner.Cards += loser.Cards
	e.fall(loser, cause)
	winner.Lands[0].Add(t.ID)
	if e.occupy(t, winner, cause); loser.Rebel {
		t.Unrest = min(t.Unrest, e.Rules.Unrest.Crushed)
	}
}

// cede moves one Triban, which joins the ruling kingdom.
func (e *Engine) cede(winner, loser *state.Realm, t *state.Triban, cause view.EventID) {
	before, land := loser.Rank(), loser.LandOf(t.ID)
	e.evacuate(t)
	land.Tribans = state.Without(land.Tribans, t.ID)
	winner.Lands[0].Add(t.ID)
	e.occupy(t, winner, cause)
	e.mend(loser, before, cause)
}

// evacuate sends home the holder's armies in a Triban that is about to be lost.
func (e *Engine) evacuate(t *state.Triban) {
	for _, army := range slices.Clone(t.Armies) {
		if army.Realm == t.Realm {
			e.disband(t, army)
		}
	}
}

// occupy puts a Triban under foreign rule. Its garrison lays down its arms.
func (e *Engine) occupy(t *state.Triban, r *state.Realm, cause view.EventID) {
	e.handOver(t, r)
	t.Units, t.Unrest, t.Taken, t.Grievance = nil, min(e.Rules.Unrest.Conquest, e.Rules.Unrest.Most), e.Now(), cause
	for _, c := range r.Characters {
		if c.Order != nil && c.Order.Triban == t.ID && orders.Martial(c.Order.Kind) {
			c.Order = nil
		}
	}
}

// handOver changes a Triban's holder. What others had won against the old one lapses.
func (e *Engine) handOver(t *state.Triban, r *state.Realm) {
	t.Realm, t.Tithes = r.ID, 0
	if t.Yield != nil && t.Yield.To != 0 {
		t.Yield = nil
	}
	openGates(t)
}
