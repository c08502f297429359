package ruler

import (
	"slices"

	"triban/campaign/internal/orders"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// The dangers that a Triban may be in.
const (
	atPeace   = 6
	mistrust  = 12
	atWar     = 30
	overrun   = 70
	armyAtGap = 20
)

type threat struct {
	danger int
	from   view.RealmID
}

// danger is the threat to one of the realm's Tribans, and whose it is.
func (c *council) danger(id view.TribanID) (danger int, from view.RealmID) {
	t, ok := c.dangers[id]
	if !ok {
		t.danger, t.from = c.reckonDanger(id)
		c.dangers[id] = t
	}
	return t.danger, t.from
}

func (c *council) reckonDanger(id view.TribanID) (danger int, from view.RealmID) {
	if t := c.Triban(id); t.Siege == nil && len(c.Invaders(t)) > 0 {
		return overrun, 0
	}
	for _, n := range c.Neighbours(id) {
		owner, here := c.Owner(n), 0
		switch {
		case c.Consents(owner, c.Me.ID) || c.Safe(c.Me.ID):
		case slices.Contains(c.enemies, owner):
			here = atWar * min(c.Worth(owner), c.Worth(c.Me.ID)*2) / c.Worth(c.Me.ID)
		case c.Score(c.Me.ID, owner) >= state.Unfriendly:
			here = mistrust
		default:
			here = atPeace
		}
		if here += bonus(orders.Opposed(c, c.Me.ID, c.Triban(n)), armyAtGap); here > danger {
			danger, from = here, owner
		}
	}
	return danger, from
}

// guards are the posts worth holding, each for the Tribans that no other covers.
func (p *plan) guards() []idea {
	var ideas []idea
	for _, post := range p.Me.Tribans() {
		best := idea{order: state.Order{Kind: view.Defend, Triban: post}}
		total, worst := 0, 0
		for id := range p.Around(post, 1, func(id view.TribanID) bool { return p.Owner(id) == p.Me.ID }) {
			if p.covered(id) || p.Triban(id).Siege != nil {
				continue
			}
			danger, from := p.danger(id)
			danger += bonus(p.vital(id), danger/4)
			if total += danger; danger > worst {
				worst, best.reason = danger, view.Reason{Motive: exposed, Realm: from, Triban: id}
			}
		}
		if worst == 0 {
			continue
		}
		if len(p.enemies) == 0 && best.reason.Realm != 0 {
			best.reason.Motive = watchful
		}
		best.worth = worst + (total-worst)/4
		ideas = append(ideas, best)
	}
	return ideas
}

func (p *plan) covered(id view.TribanID) bool {
	return slices.ContainsFunc(p.given, func(o state.Order) bool {
		return o.Kind == view.Defend && (o.Triban == id || slices.Contains(p.Neighbours(id), o.Triban))
	})
}
