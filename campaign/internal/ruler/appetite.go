package ruler

import (
	"triban/campaign/internal/orders"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// never is odds that no war offers.
const never = 1 << 20

// warOdds is the realm's strength for a whole war, as a percentage of another's.
// Each side's other wars take their share, militia and allies add to the defence, and spare cards to the attack.
func (c *council) warOdds(other view.RealmID) int {
	odds, ok := c.odds[other]
	if !ok {
		odds = c.reckonOdds(other)
		c.odds[other] = odds
	}
	return odds
}

func (c *council) reckonOdds(other view.RealmID) int {
	const militiaTenths = 12
	free := func(id, against view.RealmID) int {
		wars := len(state.Without(c.Enemies(id), against))
		return c.Worth(id) * 30 / (3 + 2*wars)
	}
	theirs := free(other, c.Me.ID) + militiaTenths
	for _, relation := range c.Ties(other) {
		ally := relation.Other(other)
		theirs += c.Numbers().Diplomacy.Contingent * orders.HelpQuarters(c, ally, other, c.Me.ID) * 10 / 8
		if ally != c.Me.ID && c.Sworn(ally, other) {
			theirs += c.Worth(ally) * 4
		}
	}
	hired := min(c.Me.Cards/c.Price(c.Me.ID, c.Numbers().Trade.Mercenary)/4, c.Numbers().Trade.MostHired*2)
	return orders.Odds(free(c.Me.ID, other)+10*hired, theirs)
}

// quietYears is how long the realm has been at peace.
func (c *council) quietYears() int {
	if len(c.enemies) > 0 {
		return 0
	}
	return c.YearsSince(c.Me.Counsel.Fought)
}

// appetite is the odds that the ruler wants before a war on a realm (war.appetite).
// A trader is as keen as a raider when a centre is the prize.
func (c *council) appetite(other view.RealmID, centre bool) int {
	const oddsForGrudge = 5
	if orders.BarredWar(c.Sight, other) != "" && !c.Safe(other) {
		return never
	}
	rules := c.Numbers().War
	odds := max(rules.StartOdds-rules.QuietYear*c.quietYears(), rules.AttackOdds)
	base := c.Base(c.Me.ID)
	if centre {
		base = view.Raider
	}
	odds += c.leaning(string(base)).Odds + c.leaning(string(c.ruler.Ambition)).Odds + c.nerve(c.ruler)
	odds += c.Favour(other) * c.Numbers().Time.Mercy
	// A lone Triban that has spent its homage falls to one victory, and a full bank is a prize in itself.
	victim := c.Realm(other)
	odds -= bonus(victim.Rank() == view.Lone && victim.SafeUntil > 0, 20) + min(victim.Cards/3, 20)
	return odds - oddsForGrudge*c.grudge(other)
}

// grudge is what the ruler holds against a realm: twice as much if vengeful, and nothing if forgiving.
func (c *council) grudge(other view.RealmID) int {
	const most = 6
	grudge, _ := c.ruler.Grudge(other)
	if grudge > 0 && c.ruler.Is(view.Forgiving) {
		return 0
	}
	return min(grudge+c.ifRuler(view.Vengeful, grudge), most)
}

// scruple is the further odds that the ruler wants before a treacherous war. All but a schemer first try for a pretext.
func (c *council) scruple(other view.RealmID) int {
	sworn := c.Truce(c.Me.ID, other) || c.Score(c.Me.ID, other) <= state.FairAlly
	switch {
	case !c.Treacherous(c.Me.ID, other):
		return 0
	case c.ruler.Is(view.Scheming):
		return bonus(sworn, 60)
	case sworn || c.ruler.Is(view.Faithful) || c.YearsSince(c.Me.Counsel.Aim.Since) < 2 || c.Me.Counsel.Aim.Realm != other:
		return never
	}
	return 70
}

// casus is the ruler's reason for war on a realm, where prize is the Triban most wanted.
func (c *council) casus(other view.RealmID, prize view.TribanID) view.Reason {
	reason := c.because(weakNeighbour, other, view.Bold)
	switch _, memory := c.ruler.Grudge(other); {
	case c.grudge(other) > 1:
		reason = c.because(grudge, other, view.Vengeful)
		reason.Cause = memory.Cause
	case c.Triban(prize).Centre:
		reason = c.because(tradePrize, other, view.Greedy)
	case len(c.Enemies(other)) > 0:
		reason = c.because(distracted, other, view.Scheming)
	case c.warOdds(other) < c.Numbers().War.StartOdds:
		reason.Motive = restless
	}
	reason.Triban = prize
	return reason
}

// prize is what a foreign Triban is worth to the realm, and the motive that names why.
func (c *council) prize(id view.TribanID) (int, view.Motive) {
	t := c.Triban(id)
	holder := c.Realm(t.Realm)
	worth, motive := 40+3*t.Value+bonus(t.Centre, 20)+bonus(holder.Rank() == view.Lone, 10), enemyLand
	switch {
	case c.Me.Rank() == view.Lone:
		worth, motive = worth+20, crown
	case holder.Rank() != view.Lone && (holder.LandOf(id).Capital == id || holder.Capital() == id):
		worth, motive = worth+80, enemyCapital
	case holder.Rank() != view.Lone && c.Touches(holder.LandOf(id).Capital, c.Me.ID):
		// A kingdom whose capital can be reached is better taken whole than nibbled away.
		worth /= 4
	}
	// Land that the realm half surrounds, or that is near its capital, is easier to keep.
	for _, n := range c.Neighbours(id) {
		worth += bonus(c.Owner(n) == c.Me.ID, 3) + bonus(n == c.Me.Capital(), 6) + bonus(n == holder.Capital(), 6)
	}
	return worth, motive
}
