package claimant

import (
	"slices"

	"triban/campaign/internal/crown"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// heirsWorth is what some heirs would be to this faction, or what their loss would be to another.
func (p *party) heirsWorth(heirs []*state.Heir) int {
	worth := 0
	for _, h := range heirs {
		worth += 8 + bonus(p.Senior(h), 2*p.Rules().HeirVotes) + bonus(h.Crowned, p.Rules().KingVotes) + bonus(len(p.HeirsOf(p.me.ID)) == 0, 6)
	}
	return worth
}

// wanted is the troops that the faction wants against a host. It risks a battle only for an heir, and
// not straight after another; else it must overwhelm. It grows bolder as time runs out, unless it leads.
func (p *party) wanted(host []*state.Noble, heirs []*state.Heir) int {
	troops := p.Troops(host...)
	weary := slices.ContainsFunc(host, func(n *state.Noble) bool { return n.Pinned > 0 && n.Pinned == p.Now()-1 })
	if p.stance != Bold && (weary || len(heirs) == 0) {
		return troops * p.Rules().Overwhelm
	}
	odds := 110 + int(p.stance)
	switch late := p.Remaining() <= p.Rules().Turns/2; {
	case p.leader == p.me.ID:
		odds += 15 + bonus(late, 25)
	case late:
		odds -= 25
	}
	return troops * odds / 100
}

func (p *party) sieges() []prize {
	var prizes []prize
	for _, id := range p.PlacesWhere(crown.Anywhere) {
		place, inside := p.Place(id), p.Within(id)
		heirs := slices.Concat(p.Waiting(id), p.Escorted(inside...))
		prize := prize{state.Errand{Kind: view.BesiegePlace, Place: id}, place.At, p.PlaceVotes(place), p.Needs(id), view.Reason{Motive: townVotes, Name: place.Name}}
		switch {
		case place.Holder == p.me.ID && len(p.Waiting(id)) > 0:
			prize.errand, prize.needs, prize.worth = state.Errand{Kind: view.MoveNoble, Area: place.At}, 0, 0
			heirs = p.Waiting(id)
		case !p.MayAttack(p.me.ID, place.Holder):
			continue
		case place.Holder != 0:
			prize.worth += bonus(place.Holder == p.leader, prize.worth) + 3*len(inside)
			prize.needs = max(prize.needs, p.wanted(p.Host(place.Holder, place.At), heirs))
		}
		if len(inside) > 0 {
			prize.reason = view.Reason{Motive: trapped, Name: inside[0].Name}
		}
		if prize.worth += p.heirsWorth(heirs); len(heirs) > 0 {
			prize.reason = view.Reason{Motive: heirWaits, Name: heirs[0].Person.Name}
		}
		if prize.worth > 0 {
			prizes = append(prizes, prize)
		}
	}
	return prizes
}

// hunts are the enemy's stacks in the open. The leader's are worth most to everyone.
func (p *party) hunts() []prize {
	var prizes []prize
	for _, f := range p.Factions {
		if !p.MayAttack(p.me.ID, f.ID) {
			continue
		}
		for _, stack := range p.stacks(f.ID) {
			host := p.Host(f.ID, stack[0].At)
			chief := p.Chief(state.Filter(stack, func(n *state.Noble) bool { return n.Inside == 0 }))
			if chief == nil {
				continue
			}
			heirs := p.Escorted(host...)
			worth := 2*len(host) + p.Troops(host...)/25 + p.heirsWorth(heirs)*2/3
			reason := view.Reason{Motive: quarry, Name: chief.Name}
			if len(heirs) > 0 {
				reason = view.Reason{Motive: heirHunt, Name: heirs[0].Person.Name}
			}
			prizes = append(prizes, prize{state.Errand{Kind: view.PursueNoble, Quarry: chief.ID}, chief.At,
				worth + bonus(f.ID == p.leader, worth/2), p.wanted(host, heirs), reason})
		}
	}
	return prizes
}

// coronations are the cathedrals to which a stack could take an uncrowned senior heir.
func (p *party) coronations(stack []*state.Noble) []prize {
	heirs := state.Filter(p.Escorted(stack...), func(h *state.Heir) bool { return !h.Crowned && p.Senior(h) })
	if len(heirs) == 0 || !p.Anoint(p.NoblesOf(p.me.ID)) {
		return nil
	}
	var prizes []prize
	for _, id := range p.PlacesWhere(func(place *state.Place) bool { return place.Cathedral }) {
		if at := p.Place(id).At; p.OpenTown(p.me.ID, at, true) != 0 {
			prizes = append(prizes, prize{state.Errand{Kind: view.MoveNoble, Area: at}, at, 2 * p.Rules().KingVotes, 0, view.Reason{Motive: minster, Name: heirs[0].Person.Name}})
		}
	}
	return prizes
}
