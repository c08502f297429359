package ruler

import (
	"slices"

	"triban/campaign/internal/orders"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// An embassy weighs what might be said to one realm.
type embassy struct {
	*council
	other    view.RealmID
	relation *state.Relation
	odds     int
	ideas    []idea
}

// politics are the politician's ideas.
func (c *council) politics() []idea {
	ideas := c.incitements()
	dreaded, near := c.dread(), c.Bordering(c.Me.ID)
	for _, relation := range c.Ties(c.Me.ID) {
		other := relation.Other(c.Me.ID)
		e := embassy{council: c, other: other, relation: relation, odds: c.warOdds(other)}
		switch aim := c.Me.Counsel.Aim; {
		case relation.Score == state.War:
			e.sueForPeace()
		case !slices.Contains(near, other):
			continue
		case aim.Kind == state.Conquer && aim.Realm == other:
			e.pickQuarrel()
		default:
			e.befriend(dreaded)
		}
		e.threaten()
		ideas = append(ideas, e.ideas...)
	}
	return ideas
}

func (e *embassy) propose(kind view.OrderKind, worth int, reason view.Reason) {
	// An offer that has just been answered is not made again at once.
	const pause = 2
	offer := kind != view.Court && kind != view.Provoke
	if offer && e.relation.Treated > 0 && e.YearsSince(e.relation.Treated) < pause {
		return
	}
	order := state.Order{Kind: kind, Realm: e.other}
	if worth >= 30 && e.Me.Cards >= e.plenty() {
		order.Gifts = min(1, e.Numbers().Order.MostCards)
	}
	e.ideas = append(e.ideas, idea{order, worth, reason})
}

func (e *embassy) sueForPeace() {
	wish, reason := e.peaceWish(e.other)
	if wish > 0 {
		e.propose(view.OfferPeace, 10+min(wish, 40), reason)
	}
	if e.odds < hopeless {
		e.propose(view.OfferTribute, 45, e.because(losingWar, e.other))
	}
}

// peaceWish is above 0 when the ruler would be glad to end a war.
func (c *council) peaceWish(enemy view.RealmID) (int, view.Reason) {
	odds, years := c.warOdds(enemy), c.YearsSince(c.Relation(c.Me.ID, enemy).Since)
	wish := 65 - odds + 9*years - 5*c.grudge(enemy) + c.ifRuler(view.Forgiving, 15) + c.nerve(c.ruler)
	wish += bonus(!c.Borders(c.Me.ID, enemy), 200) - bonus(c.besieging(enemy), 60)
	switch {
	case wish <= 0:
		return wish, c.because(winningWar, enemy, view.Bold, view.Vengeful)
	case len(c.enemies) > 1:
		return wish, c.because(twoWars, enemy, view.Cautious)
	case odds < hopeless:
		return wish, c.because(losingWar, enemy, view.Cautious)
	}
	return wish, c.because(staleWar, enemy, view.Forgiving)
}

func (c *council) besieging(enemy view.RealmID) bool {
	return slices.ContainsFunc(c.frontier, func(id view.TribanID) bool {
		t := c.Triban(id)
		return t.Realm == enemy && t.Siege != nil && t.Siege.By == c.Me.ID && t.Siege.Left <= c.TurnsLeft()
	})
}

func (e *embassy) pickQuarrel() {
	if e.relation.Score < state.Unfriendly {
		e.propose(view.Provoke, 45, e.because(pretext, e.other))
	}
}

func (e *embassy) befriend(dreaded view.RealmID) {
	aim, score := e.Me.Counsel.Aim, e.relation.Score
	worth, reason := 0, e.because(goodwill, e.other)
	if e.wantsAlly() && score > state.FairAlly {
		worth = 10 - score - 2*e.grudge(e.other)
	}
	switch {
	case aim.Kind == state.Befriend && aim.Realm == e.other:
		worth, reason = 5+bonus(score > state.FairAlly, 23), aim.Reason
	case e.other == dreaded && score >= state.Cool:
		worth, reason = 4*score, e.because(appease, e.other)
	}
	e.propose(view.Court, worth, reason)
	e.propose(view.OfferMarriage, worth-1, reason)
	if e.other == dreaded && score >= state.Unfriendly {
		e.propose(view.OfferTribute, 16, reason)
	}
	if dreaded != 0 && e.other != dreaded {
		e.propose(view.OfferFederation, 45, e.because(fear, dreaded))
	}
}

// wantsAlly reports whether the realm has fewer allies than its ruler likes: each is a neighbour that cannot be conquered.
func (c *council) wantsAlly() bool {
	allies := state.Filter(c.Ties(c.Me.ID), func(r *state.Relation) bool { return r.Score <= state.FairAlly })
	wanted := bonus(c.ruler.Ambition != view.ToConquer, 1) + bonus(c.ruler.Ambition == view.ToUnite, 1) + c.ifRuler(view.Faithful, 1)
	return len(allies) < wanted-bonus(c.Me.Rank() == view.Empire, 1)
}

func (e *embassy) threaten() {
	if e.relation.Score <= state.FairAlly {
		return
	}
	if e.odds >= 180 && e.Realm(e.other).Cards >= orders.Tribute(e, e.other) {
		e.propose(view.DemandTribute, 11, e.because(overawe, e.other))
	}
	if e.odds >= 350 && e.Me.Counsel.Aim.Kind != state.Pacify {
		e.propose(view.DemandSubmission, 20, e.because(overawe, e.other))
	}
}

func (c *council) incitements() []idea {
	var ideas []idea
	for _, id := range c.frontier {
		t := c.Triban(id)
		if t.Unrest >= 3 && t.Unrest < c.Numbers().Unrest.Most && c.Score(c.Me.ID, t.Realm) >= state.Unfriendly {
			worth := t.Unrest + bonus(c.Realm(t.Realm).LandOf(id).Capital == id, 8)
			ideas = append(ideas, idea{state.Order{Kind: view.Incite, Triban: id}, worth, view.Reason{Motive: tinder, Realm: t.Realm, Triban: id}})
		}
	}
	return ideas
}
