package ground

import (
	"cmp"
	"slices"

	"triban/campaign/internal/dice"
	"triban/campaign/view"
)

// A country is how many patches of each kind of ground a terrain has.
type country struct{ woods, pools, lakes, rocks int }

var countries = map[string]country{
	"plain": {8, 2, 0, 4}, "wood": {16, 2, 0, 2}, "forest": {24, 2, 0, 2}, "hills": {10, 2, 0, 8},
	"marsh": {6, 12, 4, 0}, "mountain": {8, 2, 0, 16}, "desert": {6, 2, 0, 6},
}

var halls = country{woods: 8, pools: 4, lakes: 2}

// A plan is ground being drawn. Whatever is drawn on it is repeated round its middle.
type plan struct {
	rows   [size][size]view.Going
	copies int
	dice   dice.Dice
}

// Plan draws the ground about some settlements, with a way on foot between them all.
func Plan(seed uint64, terrain string, underground bool, settlements []view.Settlement, copies int) []string {
	p := plan{copies: copies, dice: dice.Seed(seed).For(0, "raid.plan")}
	var towns []spot
	for _, s := range settlements {
		x, y := s.At.Place()
		towns = append(towns, spot{x, y})
	}
	land := cmp.Or(countries[terrain], countries["plain"])
	p.block(middle, size, level)
	if underground {
		land = halls
		p.delve(towns)
	}
	p.strew(land.rocks, 5, view.WallGoing)
	p.strew(land.lakes, 9, view.DeepGoing)
	p.strew(land.woods, 12, view.HinderingGoing)
	p.strew(land.pools, 9, view.ShallowGoing)
	lair := glade(towns)
	p.block(lair, 1, level)
	p.road(lair, middle, 0, ford)
	for _, town := range towns {
		p.road(town, middle, 0, ford)
	}
	for _, town := range towns {
		p.block(town, 2, ford)
		p.block(town, 1, level)
	}
	rows := make([]string, size)
	for y := range rows {
		row := make([]byte, size)
		for x, going := range p.rows[y] {
			row[x] = byte(going)
		}
		rows[y] = string(row)
	}
	return rows
}

// glade is the spot nearest the middle that is well away from every settlement. It is kept clear, as a lair for the beast.
func glade(towns []spot) spot {
	best, least := middle, 2*size*size
	for i := range size * size {
		s := spot{1 + i%size, 1 + i/size}
		far := (s.x-middle.x)*(s.x-middle.x) + (s.y-middle.y)*(s.y-middle.y)
		if far < least && !slices.ContainsFunc(towns, s.crowds) {
			best, least = s, far
		}
	}
	return best
}

func level(view.Going) view.Going { return view.ClearGoing }

// ford makes ground passable, and changes it no more than it must.
func ford(g view.Going) view.Going {
	switch g {
	case view.DeepGoing:
		return view.ShallowGoing
	case view.WallGoing:
		return view.ClearGoing
	}
	return g
}

func (p *plan) change(s spot, to func(view.Going) view.Going) {
	if s.square() == 0 {
		return
	}
	going := to(p.rows[s.y-1][s.x-1])
	for i := range p.copies {
		t := s.turned(i * 4 / p.copies)
		p.rows[t.y-1][t.x-1] = going
	}
}

func (p *plan) block(centre spot, spread int, to func(view.Going) view.Going) {
	for y := max(centre.y-spread, 1); y <= min(centre.y+spread, size); y++ {
		for x := max(centre.x-spread, 1); x <= min(centre.x+spread, size); x++ {
			p.change(spot{x, y}, to)
		}
	}
}

// road goes along a column and then a row.
func (p *plan) road(from, to spot, spread int, pave func(view.Going) view.Going) {
	for p.block(from, spread, pave); from != to; p.block(from, spread, pave) {
		if from.y != to.y {
			from.y += cmp.Compare(to.y, from.y)
		} else {
			from.x += cmp.Compare(to.x, from.x)
		}
	}
}

// strew lays patches, each a wander of so many squares from clear ground. None eats into a wall.
func (p *plan) strew(patches, squares int, going view.Going) {
	over := func(g view.Going) view.Going {
		if g == view.WallGoing {
			return g
		}
		return going
	}
	for range (patches + p.copies - 1) / p.copies {
		var s spot
		for try := 0; try < size && (s.x == 0 || p.rows[s.y-1][s.x-1] != view.ClearGoing); try++ {
			s = spot{3 + p.dice.Pick(size-4), 3 + p.dice.Pick(size-4)}
		}
		for range squares + p.dice.Pick(squares) {
			p.change(s, over)
			step := dice.One(&p.dice, []spot{{1, 0}, {-1, 0}, {0, 1}, {0, -1}})
			s = spot{s.x + step.x, s.y + step.y}
		}
	}
}

// delve cuts a chamber for each settlement and one in the middle, and halls from each to its nearest two.
func (p *plan) delve(towns []spot) {
	p.block(middle, size, func(view.Going) view.Going { return view.WallGoing })
	p.block(middle, 3, level)
	for _, town := range towns {
		p.block(town, 2+p.dice.Pick(2), level)
		p.road(town, middle, 1, level)
		near := slices.SortedStableFunc(slices.Values(towns), func(a, b spot) int {
			return cmp.Compare(a.square().Apart(town.square()), b.square().Apart(town.square()))
		})
		for _, other := range near[1:min(len(near), 3)] {
			p.road(other, town, 1, level)
		}
	}
}
