// Package ruler is the computer's play of a realm, which is also the player's
// advice. It knows only what a sight shows it, and gives a reason for each choice.
package ruler

import (
	"triban/campaign/internal/orders"
	"triban/campaign/internal/sight"
	"triban/campaign/internal/state"
	"triban/campaign/view"
	"triban/data"
)

// A Stance colours a whole turn's orders. Each is a key of the scenario's leanings.
type Stance string

const (
	Usual Stance = ""
	Sword Stance = "sword"
	Purse Stance = "purse"
	Olive Stance = "olive"
)

// A council weighs one realm's position.
type council struct {
	*sight.Sight
	ruler    *state.Character
	stance   Stance
	enemies  []view.RealmID
	frontier []view.TribanID
	// odds and dangers keep what has been worked out once.
	odds    map[view.RealmID]int
	dangers map[view.TribanID]threat
}

func convene(s *sight.Sight, stance Stance) *council {
	c := &council{Sight: s, ruler: s.Me.Ruler(), stance: stance, enemies: s.Enemies(s.Me.ID), frontier: orders.Frontier(s),
		odds: map[view.RealmID]int{}, dangers: map[view.TribanID]threat{}}
	if c.ruler == nil {
		c.ruler = &state.Character{}
	}
	return c
}

func (c *council) leaning(key string) data.Leaning { return c.Setting().Scenario.Leanings[key] }

// sway is the percentage by which an order seems better to a character, and the trait that adds most.
func (c *council) sway(who *state.Character, kind view.OrderKind) (percent int, tipping view.Trait) {
	const noticeable = 20
	percent, most := 100, noticeable-1
	apply := func(key string) int {
		by := c.leaning(key).Orders[string(kind)]
		percent = percent * (100 + by) / 100
		return by
	}
	apply(string(c.ruler.Ambition))
	apply(string(c.Base(c.Me.ID)))
	apply(string(c.stance))
	for _, trait := range who.Traits {
		if by := apply(string(trait)); by > most {
			most, tipping = by, trait
		}
	}
	return percent, tipping
}

// nerve is what a character's traits, the stance and the house's boldness add to the odds wanted for a fight.
func (c *council) nerve(who *state.Character) int {
	odds := c.leaning(string(c.stance)).Odds - c.Numbers().Play.Boldness
	for _, trait := range who.Traits {
		odds += c.leaning(string(trait)).Odds
	}
	return odds
}

// dread is the strongest neighbour of twice the realm's strength that is no ally, or 0.
func (c *council) dread() view.RealmID {
	dreaded, most := view.RealmID(0), 2*c.Worth(c.Me.ID)-1
	for _, other := range c.Bordering(c.Me.ID) {
		if worth := c.Worth(other); worth > most && !c.Consents(other, c.Me.ID) {
			dreaded, most = other, worth
		}
	}
	return dreaded
}

// because gives a reason, naming the ruler's trait if the ruler has it.
func (c *council) because(motive view.Motive, realm view.RealmID, traits ...view.Trait) view.Reason {
	reason := view.Reason{Motive: motive, Realm: realm}
	for _, trait := range traits {
		if c.ruler.Is(trait) {
			reason.Trait, reason.Character = trait, c.ruler.ID
		}
	}
	return reason
}

// ifRuler gives n if the ruler has the trait, and otherwise 0.
func (c *council) ifRuler(trait view.Trait, n int) int { return bonus(c.ruler.Is(trait), n) }

func bonus(holds bool, n int) int {
	if holds {
		return n
	}
	return 0
}
