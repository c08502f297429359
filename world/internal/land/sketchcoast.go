package land

import (
	"slices"

	"triban/world/internal/chart"
	"triban/world/internal/grid"
)

// raiseLand makes land round the sites and along the roads, and fills the small rings that roads enclose.
func (s *sketched) raiseLand() {
	widest := s.pitch * grid.Step
	var sources []grid.Source
	for at, area := range s.spine {
		if area != chart.NoArea {
			reach := s.reach(area) * grid.Step
			// The land narrows from a site towards the middle of a road.
			reach = max(reach*7/10, reach-s.between(at, s.sites[area])*grid.Step/3)
			sources = append(sources, grid.Source{At: at, Owner: reach, Delay: widest - reach})
		}
	}
	race := s.NewRace()
	race.SetTolls(func(int) int { return 1 })
	race.Run(sources)
	ragged := s.noise(s.luck("shore"), s.pitch, 3, 62)
	for at := range s.Pixels {
		depth := (widest-race.Cost(at))*one/race.Owner(at) + max(-one/3, ragged[at]*4/5)
		if s.spine[at] != chart.NoArea || depth > 0 && s.fromFrame(s.XY(at)) >= margin {
			s.Pixels[at].Terrain = chart.Plain
		}
	}
	s.fillRings()
}

// reach is how far an area's land runs from its site: half way to its neighbours, and less on an island.
func (s *sketched) reach(area int) int {
	if len(s.borders[area]) == 0 {
		return max(2, s.pitch*2/5)
	}
	sum := 0
	for _, other := range s.borders[area] {
		sum += s.between(s.sites[area], s.sites[other])
	}
	return min(max(sum/len(s.borders[area])/2, s.pitch*2/5, 2), s.pitch*3/5)
}

// fillRings leaves no lake between up to five places that are all joined round it.
func (s *sketched) fillRings() {
	for _, lake := range s.Patches(func(at int) int { return -grid.Abs(s.spine[at] - chart.NoArea) }) {
		var shores []int
		for _, at := range lake {
			for next := range s.Beside(at) {
				if area := s.spine[next]; area != chart.NoArea && !slices.Contains(shores, area) && len(shores) < 6 {
					shores = append(shores, area)
				}
			}
		}
		if lake[0] != 0 && len(shores) <= 5 {
			for _, at := range lake {
				s.Pixels[at].Terrain = chart.Plain
			}
		}
	}
}

// partStrangers floods the line along which two areas touch that have no border. The water
// is wider if the line is long, and widest if they have no neighbour in common.
func (s *sketched) partStrangers() {
	fronts := map[[2]int]int{}
	var meetings [][2]int
	pair := func(at, next int) [2]int {
		return [2]int{min(s.AreaAt(at), s.AreaAt(next)), max(s.AreaAt(at), s.AreaAt(next))}
	}
	for at, next := range s.Pairs() {
		if s.strangers(s.AreaAt(at), s.AreaAt(next)) {
			fronts[pair(at, next)]++
			meetings = append(meetings, [2]int{at, next})
		}
	}
	fromRoad := s.Distance(func(at int) bool { return s.spine[at] != chart.NoArea })
	ragged := s.noise(s.luck("straits"), s.pitch/2, 3, 60)
	var drowned []int
	for _, m := range meetings {
		radius := min(fronts[pair(m[0], m[1])]/5, s.pitch/7)
		if a, b := s.AreaAt(m[0]), s.AreaAt(m[1]); !slices.ContainsFunc(s.borders[a], func(n int) bool { return !s.strangers(n, b) }) {
			radius = s.pitch / 5
		}
		drowned = append(drowned, m[0], m[1])
		for at := range s.Disc(m[0], radius*(one+ragged[m[0]])/one) {
			if fromRoad[at]*one > s.pitch*grid.Step/6*(one+ragged[at]) {
				drowned = append(drowned, at)
			}
		}
	}
	for _, at := range drowned {
		if s.spine[at] == chart.NoArea {
			s.Pixels[at] = chart.Pixel{Area: chart.NoArea}
		}
	}
}

// sinkScraps removes the land that no road reaches.
func (s *sketched) sinkScraps() {
	for _, piece := range s.Patches(func(at int) int { return s.AreaAt(at) + min(1, int(s.Pixels[at].Terrain)) }) {
		if !slices.ContainsFunc(piece, func(at int) bool { return s.spine[at] != chart.NoArea }) {
			for _, at := range piece {
				s.Pixels[at] = chart.Pixel{Area: chart.NoArea}
			}
		}
	}
}
