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
		if best, ok := p.bestPrize(stack, nil, own); ok && p.Turns(stack, best.at) <= 1 && (best.worth >= p.Rules().HeirVotes || p.Turns(stack, rally) > 1) {
			p.order(stack, best.errand, false, best.reason)
		} else {
			p.meet(stack, rally)
		}
	}
}

// meet sends a stack to a meeting place, behind walls if it has them. One that is there already, or cannot get there, looks to its safety.
func (p *party) meet(stack []*state.Noble, at view.TribanID) {
	if turns := p.Turns(stack, at); turns == 0 || turns == crown.Never || !p.landmark(at) {
		p.hide(stack)
		return
	}
	errand := state.Errand{Kind: view.MoveNoble, Area: at}
	if walls := p.walls(func(area view.TribanID) bool { return area == at }); walls != 0 {
		errand = state.Errand{Kind: view.ShelterNoble, Place: walls}
	}
	p.order(stack, errand, false, view.Reason{Motive: gather, Triban: at})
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
	haste := p.me.Secrets.FreeMoves > 0 && p.Turns(main, best.at) == 2 && best.worth >= p.Rules().HeirVotes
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

// hide puts an army that has nothing to do behind the best walls within a march, if a stronger enemy is near.
func (p *party) hide(stack []*state.Noble) {
	hunted := slices.ContainsFunc(p.Factions, func(f *state.Faction) bool {
		return p.MayAttack(f.ID, p.me.ID) && slices.ContainsFunc(p.stacks(f.ID), func(enemy []*state.Noble) bool {
			return p.Troops(enemy...) > p.Troops(stack...) && p.Turns(enemy, stack[0].At) <= 1
		})
	})
	if !hunted {
		return
	}
	if best := p.walls(func(area view.TribanID) bool { return p.Turns(stack, area) <= 1 }); best != 0 {
		p.order(stack, state.Errand{Kind: view.ShelterNoble, Place: best}, false, view.Reason{Motive: refuge, Name: p.Place(best).Name})
	}
}

// walls is the faction's strongest place in the areas that are near, or 0.
func (p *party) walls(near func(view.TribanID) bool) state.PlaceID {
	own := p.PlacesWhere(func(place *state.Place) bool { return place.Holder == p.me.ID && near(place.At) })
	if len(own) == 0 {
		return 0
	}
	return slices.MaxFunc(own, func(x, y state.PlaceID) int { return p.Needs(x) - p.Needs(y) })
}
