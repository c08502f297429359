package claimant

import (
	"slices"

	"triban/campaign/internal/crown"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// A prize is something to march on. Its worth is about that of its votes.
type prize struct {
	errand state.Errand
	at     view.TribanID
	worth  int
	// needs is the troops that it takes.
	needs  int
	reason view.Reason
}

// campaign sends the main army after the best prize that it can win, now or once
// the rest have joined it. Lesser stacks take what they can alone, or else gather.
func (p *party) campaign() {
	stacks := p.stacks(p.me.ID)
	if len(stacks) == 0 {
		return
	}
	prizes := slices.Concat(p.sieges(), p.hunts())
	main, rest := stacks[0], stacks[1:]
	rally := p.lead(main, rest, slices.Concat(prizes, p.coronations(main)))
	for _, stack := range rest {
		if p.plan.Moves[stack[0].ID] != nil {
			continue
		}
		own := slices.Concat(prizes, p.coronations(stack))
		if best, ok := p.bestPrize(stack, nil, own); ok && p.Turns(stack, best.at) <= 1 && (best.worth >= crown.HeirVotes || p.Turns(stack, rally) > 1) {
			p.order(stack, best.errand, false, best.reason)
		} else {
			p.meet(stack, rally)
		}
	}
}

// meet sends a stack to a meeting place. One that is there already, or cannot get there, looks to its safety.
func (p *party) meet(stack []*state.Noble, at view.TribanID) {
	if turns := p.Turns(stack, at); turns == 0 || turns == crown.Never || !p.landmark(at) {
		p.hide(stack)
		return
	}
	p.order(stack, state.Errand{Kind: view.MoveNoble, Area: at}, false, view.Reason{Motive: gather, Triban: at})
}

// landmark reports whether nobles can be sent to an area: it has a place on the board.
func (p *party) landmark(at view.TribanID) bool {
	return len(p.PlacesWhere(func(place *state.Place) bool { return place.At == at })) > 0
}

// lead orders the main army, and gives the area where the rest should meet it.
func (p *party) lead(main []*state.Noble, rest [][]*state.Noble, prizes []prize) view.TribanID {
	here := main[0].At
	best, ok := p.bestPrize(main, rest, prizes)
	if !ok {
		p.hide(main)
		return here
	}
	way := p.Way(main, here, best.at)
	haste := p.me.Secrets.FreeMoves > 0 && p.Turns(main, best.at) == 2 && best.worth >= crown.HeirVotes
	reached := way[p.Stride(p.me.ID, way, haste)]
	troops, joining := p.TroopsAt(best.at, main...), main
	for _, stack := range rest {
		if reached == best.at && p.Turns(stack, best.at) <= 1 {
			troops, joining = troops+p.TroopsAt(best.at, stack...), slices.Concat(joining, stack)
		}
	}
	if troops >= best.needs {
		p.order(joining, best.errand, haste, best.reason)
		return reached
	}
	// It must not arrive too weak, so it waits within a march of the prize.
	rally := way[min(max(len(way)-1-p.Rules().Move, 0), p.Stride(p.me.ID, way, false))]
	p.meet(main, rally)
	return rally
}

// bestPrize weighs each prize's worth against the turns needed to bring enough troops to it.
func (p *party) bestPrize(main []*state.Noble, rest [][]*state.Noble, prizes []prize) (best prize, ok bool) {
	most := 0
	for _, prize := range prizes {
		if p.claimed(prize.errand) || p.TroopsAt(prize.at, slices.Concat(append(slices.Clone(rest), main)...)...) < prize.needs {
			continue
		}
		turns := p.mustering(main, rest, prize)
		// A quarry that is more than a march away will not wait to be caught.
		delay := turns*turns + bonus(prize.errand.Kind == view.PursueNoble, turns-1)
		if value := prize.worth * 100 / (1 + delay); value > most && turns <= p.Remaining() {
			best, most = prize, value
		}
	}
	return best, most > 0
}

func (p *party) mustering(main []*state.Noble, rest [][]*state.Noble, prize prize) int {
	turns, troops := max(p.Turns(main, prize.at), 1), p.TroopsAt(prize.at, main...)
	if troops >= prize.needs {
		return turns
	}
	arrivals := make([]int, len(rest))
	for i, stack := range rest {
		arrivals[i] = p.Turns(stack, prize.at)
	}
	for ; turns < p.Remaining(); turns++ {
		all := troops
		for i, stack := range rest {
			all += bonus(arrivals[i] <= turns, p.TroopsAt(prize.at, stack...))
		}
		if all >= prize.needs {
			return turns
		}
	}
	return crown.Never
}

func (p *party) claimed(errand state.Errand) bool {
	return slices.ContainsFunc(p.Nobles, func(n *state.Noble) bool {
		move := p.plan.Moves[n.ID]
		return move != nil && move.Errand == errand && errand.Kind != view.MoveNoble
	})
}

// heirsWorth is what some heirs would be to this faction, or what their loss would be to another.
func (p *party) heirsWorth(heirs []*state.Heir) int {
	worth := 0
	for _, h := range heirs {
		worth += 8 + bonus(p.Senior(h), 2*crown.HeirVotes) + bonus(h.Crowned, crown.ConvenerVotes) + bonus(len(p.HeirsOf(p.me.ID)) == 0, 6)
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
	odds := 115 + int(p.stance)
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
		prize := prize{state.Errand{Kind: view.BesiegePlace, Place: id}, place.At, crown.PlaceVotes(place), p.Needs(id), view.Reason{Motive: townVotes, Name: place.Name}}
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
			prizes = append(prizes, prize{state.Errand{Kind: view.MoveNoble, Area: at}, at, 2 * crown.ConvenerVotes, 0, view.Reason{Motive: minster, Name: heirs[0].Person.Name}})
		}
	}
	return prizes
}

// hide puts an army that has nothing to do behind the best walls within a march, if a stronger enemy is near.
func (p *party) hide(stack []*state.Noble) {
	hunted := slices.ContainsFunc(p.Factions, func(f *state.Faction) bool {
		return p.MayAttack(f.ID, p.me.ID) && slices.ContainsFunc(p.stacks(f.ID), func(enemy []*state.Noble) bool {
			return p.Troops(enemy...) > p.Troops(stack...) && p.Turns(enemy, stack[0].At) <= 1
		})
	})
	walls := p.PlacesWhere(func(place *state.Place) bool { return place.Holder == p.me.ID && p.Turns(stack, place.At) <= 1 })
	if hunted && len(walls) > 0 {
		best := slices.MaxFunc(walls, func(x, y state.PlaceID) int { return p.Needs(x) - p.Needs(y) })
		p.order(stack, state.Errand{Kind: view.ShelterNoble, Place: best}, false, view.Reason{Motive: refuge, Name: p.Place(best).Name})
	}
}
