package land

import (
	"math"
	"slices"

	"triban/data"
	"triban/world/internal/chart"
	"triban/world/internal/grid"
)

// homeland is a people as it spreads.
type homeland struct {
	people int
	liking []int // for each area
	hops   []int // from its first area
	size   int
}

const unsettled = -1

// settle gives each people one unbroken homeland, and returns the people of each area.
func (l *land) settle(peoples []data.People, grounds []chart.Ground) []int {
	neighbours := make([][]int, len(l.Areas))
	for i, area := range l.Areas {
		neighbours[i] = area.Neighbours()
	}
	settled := slices.Repeat([]int{unsettled}, len(l.Areas))
	homelands := l.foundHomelands(peoples, grounds, neighbours, settled)
	for range len(l.Areas) - len(homelands) {
		h, area := nextToSettle(homelands, neighbours, settled)
		settled[area] = h.people
		h.size++
	}
	for i, people := range settled {
		l.Areas[i].People = peoples[people].Key
	}
	return settled
}

// foundHomelands starts those peoples who best like some part of the land, well apart.
func (l *land) foundHomelands(peoples []data.People, grounds []chart.Ground, neighbours [][]int, settled []int) []*homeland {
	luck := l.luck("peoples")
	span := grid.Sqrt(len(l.Areas))
	var waiting, founded []*homeland
	appeal := make([][]int, len(peoples))
	for p, people := range peoples {
		h := &homeland{people: p, size: 1}
		for i, area := range l.Areas {
			h.liking = append(h.liking, chart.Liking(people, grounds[i], l.warmth[area.Seat])+luck.below(8))
		}
		waiting, appeal[p] = append(waiting, h), smooth(h.liking, neighbours, span*span/40+1)
	}
	room := slices.Repeat([]int{span * 2 / 3}, len(l.Areas))
	for range min(len(peoples), 1+grid.Sqrt(len(l.Areas)*2/3)) {
		next, first, best := 0, 0, math.MinInt
		for w, h := range waiting {
			for area, people := range settled {
				if score := appeal[h.people][area] + room[area]*150/span; people == unsettled && score > best {
					next, first, best = w, area, score
				}
			}
		}
		h := waiting[next]
		h.hops, settled[first] = l.Hops(first), h.people
		for area, hops := range h.hops {
			room[area] = min(room[area], hops)
		}
		waiting, founded = slices.Delete(waiting, next, next+1), append(founded, h)
	}
	return founded
}

// smooth blends each area's score with its neighbours', so many times over.
func smooth(scores []int, neighbours [][]int, times int) []int {
	for range times {
		blended := make([]int, len(scores))
		for area, around := range neighbours {
			sum := 3 * scores[area]
			for _, other := range around {
				sum += scores[other]
			}
			blended[area] = (2*sum + len(around) + 3) / (2 * (len(around) + 3))
		}
		scores = blended
	}
	return scores
}

// nextToSettle finds the strongest claim to an empty area: that of a small
// people, to ground that it likes, near its home and among its own.
func nextToSettle(homelands []*homeland, neighbours [][]int, settled []int) (claimant *homeland, claimed int) {
	span, best := grid.Sqrt(len(settled)), math.MinInt
	for area, people := range settled {
		if people != unsettled {
			continue
		}
		for _, h := range homelands {
			kin := 0
			for _, other := range neighbours[area] {
				if settled[other] == h.people {
					kin++
				}
			}
			claim := h.liking[area] + kin*12 - h.hops[area]*60/span - h.size*len(homelands)*70/len(settled)
			if kin > 0 && claim > best {
				claimant, claimed, best = h, area, claim
			}
		}
	}
	return claimant, claimed
}
