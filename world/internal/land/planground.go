package land

import (
	"slices"

	"triban/world/internal/chart"
	"triban/world/internal/grid"
)

// layers is the order in which belts are laid, each over those before.
var layers = []chart.Terrain{chart.Desert, chart.Wood, chart.Forest, chart.Marsh, chart.Hills, chart.Mountain, chart.Plain}

// layGround makes rolling lowland with copses, and lays the plan's belts on it.
func (p *planned) layGround() {
	luck := p.luck("relief")
	rolling, copses := p.noise(luck, p.pitch*3/2, 4, 58), p.noise(luck, p.pitch/2, 3, 60)
	p.crags = p.noise(luck, p.pitch/2, 3, 65)
	for _, at := range p.dry {
		rise := ease(p.inland[at]*one/(p.pitch*grid.Step)) + one/2
		p.Pixels[at].Height = uint8(chart.Shore + max(0, 9+rolling[at]*9/one)*rise/one)
		if copses[at] > one/4 {
			p.Pixels[at].Terrain = chart.Wood
		}
	}
	for _, terrain := range layers {
		reach := make([]int, p.Len())
		for _, g := range p.plan.Grounds {
			if g.Terrain == terrain.String() {
				half := max(grid.Step, p.fine(g.Width)*grid.Step/grid.Fine/2)
				p.follow(g.Along, func(at int) { reach[at] = max(reach[at], half) })
			}
		}
		p.spread(terrain, reach)
	}
	p.Sound(p.pitch * 5 / 6)
}

// suitGroundToAreas lays a patch of an area's given terrain, where the belts gave it little.
func (p *planned) suitGroundToAreas(sites []grid.Source) {
	grounds := p.CountGround()
	for _, terrain := range layers {
		reach := make([]int, p.Len())
		for _, site := range sites {
			a, g := p.plan.Areas[site.Owner], grounds[site.Owner]
			if a.Terrain == terrain.String() && g.Of[terrain]*6 < g.Size {
				reach[site.At] = grid.Step + grid.Sqrt(g.Size/(1+len(a.Holds)))*grid.Step*2/5
			}
		}
		p.spread(terrain, reach)
	}
}

// spread lays a terrain round each pixel that has a reach, to a ragged edge about that far off.
func (p *planned) spread(terrain chart.Terrain, reach []int) {
	widest := slices.Max(reach)
	if widest == 0 {
		return
	}
	var sources []grid.Source
	for at, r := range reach {
		if r > 0 {
			sources = append(sources, grid.Source{At: at, Owner: r, Delay: widest - r})
		}
	}
	race := p.NewRace()
	race.SetTolls(func(int) int { return 1 })
	race.Run(sources)
	for _, at := range p.dry {
		p.lay(terrain, at, (widest-race.Cost(at))*one/race.Owner(at)+p.crags[at])
	}
}

// lay shapes a pixel by its depth in a belt: one at the middle, 0 at the edge, and less outside.
func (p *planned) lay(terrain chart.Terrain, at, depth int) {
	pixel, height := &p.Pixels[at], p.height(at)
	switch {
	case terrain == chart.Mountain:
		height = max(height, min(chart.Summit, mountainFoot+depth*(chart.Summit-mountainFoot)/one))
	case terrain == chart.Hills:
		height = max(height, min(mountainFoot-1, hillFoot+depth*14/one))
	case terrain == chart.Marsh && height < hillFoot:
		height = blend(height, chart.Shore+1, ease(depth+one))
	case terrain == chart.Plain && depth > 0:
		height = min(height, blend(hillFoot-1, chart.Shore+12, ease(depth)))
	}
	switch pixel.Height = uint8(height); {
	case height >= mountainFoot:
		pixel.Terrain = chart.Mountain
	case height >= hillFoot:
		pixel.Terrain = chart.Hills
	case depth > 0:
		pixel.Terrain = terrain
	}
}
