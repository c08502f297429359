package land

import (
	"slices"

	"triban/data"
	"triban/world/internal/chart"
	"triban/world/internal/grid"
)

// traceLand keeps to the coast as given, but lets the foreign border wander.
func (p *planned) traceLand() {
	luck := p.luck("stray")
	p.east, p.south = p.noise(luck, 12, 3, 60), p.noise(luck, 12, 3, 60)
	for _, outline := range p.plan.Coast {
		for at := range p.Inside(p.points(outline)) {
			p.Pixels[at].Terrain = chart.Plain
		}
	}
	if len(p.plan.Coast) == 0 {
		p.raiseLandRoundAreas()
	}
	p.foreign = make([]bool, p.Len())
	for _, outline := range p.plan.Foreign {
		for at := range p.Inside(p.wander(append(slices.Clone(outline), outline[0]))) {
			p.foreign[at] = true
		}
	}
	home := 0
	for at := range p.Pixels {
		if !p.IsWater(at) {
			p.dry = append(p.dry, at)
		}
		if p.open(at) {
			home++
		}
	}
	p.pitch = max(8, grid.Sqrt(home/len(p.Areas)))
	p.inland = p.Distance(p.IsWater)
}

// open reports whether an area may have a pixel.
func (p *planned) open(at int) bool { return !p.IsWater(at) && !p.foreign[at] }

// raiseLandRoundAreas makes a ragged shore, far enough out to join areas that are evenly spread.
func (p *planned) raiseLandRoundAreas() {
	site := make([]bool, p.Len())
	for _, a := range p.plan.Areas {
		for _, point := range p.points(positionsOf(a)) {
			site[p.PixelAt(point)] = true
		}
	}
	reach := max(4, grid.Sqrt(p.Len()/len(p.Areas))*3/5)
	ragged := p.noise(p.luck("shore"), reach*2, 3, 60)
	for at, far := range p.Distance(func(at int) bool { return site[at] }) {
		brink := max(0, one-p.fromFrame(p.XY(at))*2*one/reach)
		if far <= grid.Step || far*one/(reach*grid.Step)+brink < one+ragged[at]*2/3 {
			p.Pixels[at].Terrain = chart.Plain
		}
	}
}

func positionsOf(a data.MapArea) []data.Position { return append([]data.Position{a.At}, a.Holds...) }

// wander follows a line in short steps, each a little astray. Lines that meet
// stray alike, so they still meet, and one along the frame stays on it.
func (p *planned) wander(line []data.Position) []grid.Point {
	const stride, mostSteps = 2 * grid.Fine, 32
	points := p.points(line)
	path := []grid.Point{p.astray(points[0].X, points[0].Y)}
	for i, to := range points[1:] {
		from := points[i]
		steps := min(mostSteps, 1+max(grid.Abs(to.X-from.X), grid.Abs(to.Y-from.Y))/stride)
		for step := 1; step <= steps; step++ {
			path = append(path, p.astray(from.X+(to.X-from.X)*step/steps, from.Y+(to.Y-from.Y)*step/steps))
		}
	}
	return path
}

func (p *planned) astray(x, y int) grid.Point {
	at := p.PixelAt(grid.Point{X: x, Y: y})
	sway := min(3, p.fromFrame(p.XY(at))) * grid.Fine
	return p.onGrid(x+p.east[at]*sway/one, y+p.south[at]*sway/one)
}

// follow visits each pixel of a wandering line.
func (p *planned) follow(line []data.Position, visit func(at int)) {
	path := p.wander(line)
	for i, to := range path {
		for at := range p.Line(path[max(0, i-1)], to) {
			visit(at)
		}
	}
}

func (p *planned) traceRivers() {
	for _, river := range p.plan.Rivers {
		p.follow(river.Along, func(at int) { p.Pixels[at].River = !p.IsWater(at) })
	}
}
