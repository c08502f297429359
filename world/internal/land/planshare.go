package land

import (
	"errors"
	"slices"

	"triban/data"
	"triban/world/internal/chart"
	"triban/world/internal/grid"
)

// sites finds the pixel of each position that an area has.
func (p *planned) sites() []grid.Source {
	var sites []grid.Source
	holder := map[int]int{}
	for i, a := range p.plan.Areas {
		for _, position := range positionsOf(a) {
			at, err := p.landfall(position)
			if err != nil {
				p.fault(i, "the map's area %q has %s %w", a.Name, position, err)
				p.misplaced[i] = true
				continue
			}
			if other, held := holder[at]; held && other != i {
				p.fault(i, "the map's areas %q and %q are on the same spot, %s: move them apart", p.Areas[other].Name, a.Name, position)
				p.misplaced[i], p.misplaced[other] = true, true
			}
			holder[at], sites = i, append(sites, grid.Source{At: at, Owner: i})
		}
	}
	return sites
}

// landfall forgives a port that a simplified coast has left just offshore.
func (p *planned) landfall(position data.Position) (int, error) {
	const leeway = 3
	given := p.PixelAt(p.point(position))
	x, y := p.XY(given)
	var near []int
	for dy := -leeway; dy <= leeway; dy++ {
		for dx := -leeway; dx <= leeway; dx++ {
			if p.Contains(x+dx, y+dy) && p.open(p.Index(x+dx, y+dy)) {
				near = append(near, p.Index(x+dx, y+dy))
			}
		}
	}
	switch {
	case len(near) > 0:
		return slices.MinFunc(near, func(a, b int) int { return p.SquareDistance(a, given) - p.SquareDistance(b, given) }), nil
	case p.IsWater(given):
		return 0, errAtSea
	}
	return 0, errAbroad
}

var (
	errAtSea  = errors.New("in the sea: move it inside the coast")
	errAbroad = errors.New("on foreign land: move it, or the foreign outline")
)

// share grows the areas from their sites, over uneven going, so that they tend
// to meet at rivers and crests. An island with no site goes to the nearest.
func (p *planned) share(sites []grid.Source) {
	whim := p.noise(p.luck("areas"), p.pitch/2, 3, 75)
	race := p.NewRace()
	race.SetTolls(func(at int) int {
		if !p.open(at) {
			return grid.Wall
		}
		return p.roughToll(at, whim[at]*3/2)
	})
	race.Run(sites)
	for _, at := range p.dry {
		p.Pixels[at].Area = int16(race.Owner(at))
	}
	p.dropScraps(sites)
	p.annexIslets(p.vacant)
}

func (p *planned) vacant(at int) bool { return p.unclaimed(at) && !p.foreign[at] }

// dropScraps gives each piece of an area that has none of its sites to the areas round it.
func (p *planned) dropScraps(sites []grid.Source) {
	site := make([]bool, p.Len())
	for _, s := range sites {
		site[s.At] = true
	}
	var claimed []int
	for _, piece := range p.Patches(p.AreaAt) {
		if slices.ContainsFunc(piece, func(at int) bool { return site[at] }) {
			claimed = append(claimed, piece...)
		} else {
			p.paint(piece, chart.NoArea)
		}
	}
	p.encroach(claimed, p.vacant)
}
