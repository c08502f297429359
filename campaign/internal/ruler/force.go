package ruler

import (
	"triban/campaign/internal/orders"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// assured is the percent chance of victory past which more troops are better kept at home, and cards in the bank.
const assured = 85

// A march is one that the plan has ordered, with the reason that tells its chance.
type march struct {
	orders.Forecast
	reason *view.Reason
	// room is how many mercenaries could join it.
	room int
}

// size fits the forces of a turn to their work, and keeps the chance that a march's reason tells true.
func (p *plan) size(choice *Choice) {
	order := &choice.Order
	switch m := p.marches[order.Reason.Triban]; {
	case order.Kind == view.March && order.Reason.Motive != starving:
		m = &march{Forecast: p.forecast(choice.Character, order.Triban), reason: order.Reason}
		if p.marches[order.Triban] = m; choice.Character.Camp == 0 && p.maySpare(order.Triban) {
			order.Units = m.lighten()
		}
		m.room = bonus(order.Units == 0, max(p.Numbers().Army.Size-m.Units, 0))
	case order.Kind == view.Hire && m != nil:
		m.reason.Chance = m.With(min(order.Units, m.room), orders.MercenaryPoints(p, order.Triban)).Chance()
	}
}

// maySpare reports whether units left behind have land to guard, and the army has no siege to keep up.
func (p *plan) maySpare(target view.TribanID) bool {
	return p.Me.Rank() != view.Lone && !p.Walled(target)
}

// lighten drops the units that victory does not need, and gives how many are left, or 0 if all are needed.
func (m *march) lighten() int {
	const fewest = 4
	all := m.Units
	for m.Units > fewest {
		lighter := m.With(-1, m.Ours/m.Units)
		if lighter.Chance() < assured {
			break
		}
		m.Forecast, m.reason.Chance = lighter, lighter.Chance()
	}
	return bonus(m.Units < all, m.Units)
}

// wanting is how many mercenaries, of those that an army has room for, would make its victory assured.
func (p *plan) wanting(at, target view.TribanID, room int) int {
	m := p.marches[target]
	if m == nil || p.Walled(target) {
		return room
	}
	units := 0
	for units < room && m.With(units, orders.MercenaryPoints(p, at)).Chance() < assured {
		units++
	}
	return units
}

// hire proposes mercenaries for a fight that has been decided on.
func (p *plan) hire(at view.TribanID, room int, fight view.TribanID) {
	rules := p.Numbers().Trade
	price := p.Price(p.Me.ID, rules.Mercenary)
	// A full army is still helped by a garrison left behind it, if cards are plenty.
	room = max(room, (p.cards-p.plenty())/price)
	if units := min(room, rules.MostHired, p.cards/price); units > 0 {
		p.ideas = append(p.ideas, idea{state.Order{Kind: view.Hire, Triban: at, Units: units},
			18 + 8*units, view.Reason{Motive: moreSpears, Triban: fight}})
	}
}

// plenty is the bank above which a realm spends freely.
func (c *council) plenty() int { return 2 * c.Price(c.Me.ID, c.Numbers().Trade.Value) }
