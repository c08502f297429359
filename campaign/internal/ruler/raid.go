package ruler

import (
	"slices"

	"triban/campaign/internal/orders"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// raids are made for cards, or to harry an enemy, and not on friends or on those who would crush the raider.
func (p *plan) raids() []idea {
	if !p.Numbers().Play.Raids || slices.ContainsFunc(p.given, func(o state.Order) bool { return o.Kind == view.Raid }) {
		return nil
	}
	if p.forays == nil {
		p.forays = p.weighRaids()
	}
	return p.forays
}

func (p *plan) weighRaids() []idea {
	const fullBand, leastOdds = 3, 80
	ideas := []idea{}
	for _, id := range p.frontier {
		t, war := p.Triban(id), p.AtWar(p.Me.ID, p.Owner(id))
		loot := orders.LikelyLoot(p, id, p.Realm(t.Realm).Cards)
		if t.Blight > 0 || !war && !p.wouldRob(t.Realm) {
			continue
		}
		f := orders.Raid(p.Sight, id, p.claimed).Led(p, p.Me.Characters[0])
		if f.Units < min(fullBand, p.Numbers().Raid.Band) || f.Odds() < leastOdds {
			continue
		}
		reason := view.Reason{Motive: richBank, Realm: t.Realm, Triban: id, Chance: f.Chance()}
		if war && loot < 2 {
			reason.Motive = harry
		}
		worth := 2 + 4*min(loot, 6) + 2*max(p.grudge(t.Realm), 0) + bonus(p.Me.Counsel.Aim.Kind == state.Plunder, 3)
		ideas = append(ideas, idea{state.Order{Kind: view.Raid, Triban: id}, worth * (reason.Chance + 40) / 100, reason})
	}
	return ideas
}

func (p *plan) wouldRob(victim view.RealmID) bool {
	aim := p.Me.Counsel.Aim
	if p.Score(p.Me.ID, victim) <= state.FairAlly || aim.Kind == state.Befriend && aim.Realm == victim {
		return false
	}
	return !p.Truce(p.Me.ID, victim) && p.warOdds(victim) >= hopeless/2+p.nerve(p.ruler)
}
