package ruler

import (
	"triban/campaign/internal/orders"
	"triban/campaign/internal/sight"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// Accepts answers an offer or a demand from another realm.
func Accepts(s *sight.Sight, kind view.OrderKind, from view.RealmID) (bool, view.Reason) {
	c := convene(s, Usual)
	aim := c.Me.Counsel.Aim
	coveted := aim.Kind == state.Conquer && aim.Realm == from
	switch kind {
	case view.OfferPeace:
		wish, reason := c.peaceWish(from)
		return wish > 0, reason
	case view.OfferTribute:
		return c.takesTribute(from, coveted)
	case view.DemandTribute:
		return c.yields(from, 55+c.nerve(c.ruler)-c.ifRuler(view.Greedy, 15))
	case view.DemandSubmission:
		// Freedom just won, or being fought for against another, is not given away.
		if !c.AtWar(c.Me.ID, from) && c.quietYears() < 3 {
			return false, c.because(independent, from, view.Bold)
		}
		return c.yields(from, 14+c.nerve(c.ruler)/2-bonus(c.Me.Federation != 0, 10))
	}
	if dreaded := c.dread(); dreaded != 0 && c.grudge(from) < 2 {
		return true, c.because(fear, dreaded, view.Cautious)
	}
	switch {
	case c.grudge(from) > 1:
		return false, c.because(grudge, from, view.Vengeful)
	case coveted:
		return false, c.because(designs, from, view.Scheming)
	case kind == view.OfferFederation && c.ruler.Ambition != view.ToUnite, kind == view.OfferMarriage && !c.wantsAlly() && c.Worth(from) < c.Worth(c.Me.ID):
		return false, c.because(independent, from, view.Bold)
	}
	return true, c.because(goodwill, from, view.Faithful)
}

func (c *council) takesTribute(from view.RealmID, coveted bool) (bool, view.Reason) {
	taken := c.because(bestDeal, from, view.Greedy)
	if !c.AtWar(c.Me.ID, from) {
		if coveted && !c.ruler.Is(view.Greedy) {
			return false, c.because(designs, from)
		}
		return true, taken
	}
	wish, reason := c.peaceWish(from)
	if wish+50+c.ifRuler(view.Greedy, 150) > 0 {
		return true, taken
	}
	return false, reason
}

// yields gives way to a demand if the realm's odds in a war are below those that it would fight at.
func (c *council) yields(to view.RealmID, fightsAt int) (bool, view.Reason) {
	if orders.Odds(c.Worth(c.Me.ID), c.Worth(to)) < fightsAt-2*c.grudge(to) {
		return true, c.because(overawed, to, view.Cautious)
	}
	return false, c.because(unafraid, to, view.Bold)
}

// Elects gives the member for whom the realm votes as its federation's leader.
func Elects(s *sight.Sight, members []view.RealmID) (view.RealmID, view.Reason) {
	c := convene(s, Usual)
	chosen, best := members[0], -never
	for _, id := range members {
		worth := c.Worth(id) + c.ifRuler(view.Scheming, 10)
		if id != c.Me.ID {
			worth = c.Worth(id) + state.FairAlly - c.Score(c.Me.ID, id) - c.grudge(id)
		}
		if worth > best {
			chosen, best = id, worth
		}
	}
	return chosen, c.because(strongest, chosen)
}

// Merges reports whether the realm votes to merge under another, or under itself.
func Merges(s *sight.Sight, under view.RealmID) (bool, view.Reason) {
	c := convene(s, Usual)
	proud := c.ruler.Is(view.Bold) || c.ruler.Ambition == view.ToConquer || c.grudge(under) > 0
	if under != c.Me.ID && proud {
		return false, c.because(independent, under, view.Bold)
	}
	return true, c.because(oldFriends, under, view.Faithful)
}
