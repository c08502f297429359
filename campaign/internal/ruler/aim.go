package ruler

import (
	"triban/campaign/internal/orders"
	"triban/campaign/internal/sight"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

const (
	// hopeless is the war odds below which a realm fights only to survive.
	hopeless = 55
	// patience is how many years a ruler holds to a design before thinking again.
	patience = 6
)

// Aim gives what the realm should work towards from now on.
func Aim(s *sight.Sight) state.Aim {
	c := convene(s, Usual)
	for _, choose := range []func() (state.Aim, bool){c.warAim, c.peaceAtHome, c.design, c.safety} {
		if aim, ok := choose(); ok {
			return aim
		}
	}
	if c.Base(c.Me.ID) == view.Raider && c.ruler.Ambition != view.ToProsper || c.ruler.Ambition == view.ToPlunder {
		return state.Aim{Kind: state.Plunder, Reason: c.because(temper, 0, view.Greedy, view.Cruel)}
	}
	return state.Aim{Kind: state.Prosper, Reason: c.because(temper, 0, view.Cautious, view.Pious)}
}

func (c *council) warAim() (state.Aim, bool) {
	var aim state.Aim
	best := 0
	for _, enemy := range c.enemies {
		odds := c.warOdds(enemy)
		if odds < hopeless {
			return state.Aim{Kind: state.Survive, Realm: enemy, Reason: c.because(losingWar, enemy)}, true
		}
		if odds += bonus(enemy == c.Me.Counsel.Aim.Realm, never); odds > best && c.Borders(c.Me.ID, enemy) {
			aim, best = state.Aim{Kind: state.Conquer, Realm: enemy, Reason: c.because(winningWar, enemy)}, odds
		}
	}
	return aim, best > 0
}

// peaceAtHome comes first when a third of the realm is near revolt.
func (c *council) peaceAtHome() (state.Aim, bool) {
	const nearRevolt = 6
	var worst *state.Triban
	count := 0
	for _, id := range c.Me.Tribans() {
		if t := c.Triban(id); t.Unrest >= nearRevolt {
			count++
			if worst == nil || t.Unrest > worst.Unrest {
				worst = t
			}
		}
	}
	if count*3 < c.Me.Size() {
		return state.Aim{}, false
	}
	return state.Aim{Kind: state.Pacify, Reason: view.Reason{Motive: unrest, Triban: worst.ID}}, true
}

// design picks the neighbour most worth a war, a little before the odds are good enough for one.
func (c *council) design() (state.Aim, bool) {
	const foresight = 10
	var aim state.Aim
	best, old := 0, c.Me.Counsel.Aim
	for _, id := range c.frontier {
		other := c.Owner(id)
		margin := c.warOdds(other) + foresight - c.appetite(other, c.Triban(id).Centre)
		if margin < 0 || c.Score(c.Me.ID, other) <= state.FairAlly && c.ruler.Is(view.Faithful) {
			continue
		}
		worth, _ := c.prize(id)
		worth += min(margin, 100)/2 + 8*c.Score(c.Me.ID, other) + 8*c.grudge(other)
		worth -= bonus(c.Truce(c.Me.ID, other), 50) + bonus(c.Safe(other), 25)
		worth += bonus(old.Kind == state.Conquer && old.Realm == other && c.YearsSince(old.Since) < patience, 40)
		if worth > best {
			aim, best = state.Aim{Kind: state.Conquer, Realm: other, Reason: c.casus(other, id)}, worth
		}
	}
	return aim, best > 0
}

// safety looks for a friend against a neighbour of twice the realm's strength.
func (c *council) safety() (state.Aim, bool) {
	dreaded := c.dread()
	if dreaded == 0 && (c.ruler.Ambition != view.ToUnite || !c.wantsAlly()) || c.Me.Federation != 0 {
		return state.Aim{}, false
	}
	friend, best := view.RealmID(0), 0
	for _, other := range c.Bordering(c.Me.ID) {
		if other == dreaded {
			continue
		}
		worth := 10*(state.War-c.Score(c.Me.ID, other)) + bonus(dreaded != 0 && c.Borders(other, dreaded), 15)
		if worth += bonus(other == c.Me.Counsel.Aim.Realm, 15); worth > best {
			friend, best = other, worth
		}
	}
	reason := c.because(fear, dreaded, view.Cautious)
	if dreaded == 0 {
		reason = c.because(goodwill, friend, view.Faithful)
	}
	return state.Aim{Kind: state.Befriend, Realm: friend, Reason: reason}, friend != 0
}

// Leaves reports whether the realm should leave its federation: it fears nobody, and dwarfs a fellow member.
func Leaves(s *sight.Sight) (bool, view.Reason) {
	const settledYears = 5
	f := s.Federation(s.Me.Federation)
	if f == nil || s.YearsSince(s.Me.Federated) < settledYears {
		return false, view.Reason{}
	}
	c := convene(s, Usual)
	if c.dread() != 0 || len(c.enemies) > 0 || c.ruler.Is(view.Faithful) {
		return false, view.Reason{}
	}
	wanted := 200 - c.ifRuler(view.Scheming, 60) - bonus(c.ruler.Ambition == view.ToConquer, 60) - c.quietYears()*2
	for _, member := range f.Members {
		if member != c.Me.ID && c.Me.Rank() != view.Lone && orders.Odds(c.Worth(c.Me.ID), c.Worth(member)) >= wanted {
			return true, c.because(outgrown, member, view.Scheming)
		}
	}
	return false, view.Reason{}
}
