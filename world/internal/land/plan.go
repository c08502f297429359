package land

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"golang.org/x/text/unicode/norm"

	"triban/data"
	"triban/world/internal/chart"
	"triban/world/internal/grid"
	"triban/world/internal/names"
)

// planned is land that follows a scenario's plan. Luck only roughens its lines.
type planned struct {
	*land
	plan        *data.Map
	side        int    // the frame's longer side, in pixels
	foreign     []bool // the pixels that no area may have
	east, south []int  // how far a line strays at each pixel
	crags       []int
	faults      []error
	misplaced   []bool // the areas that have a position at fault
}

// Draw needs a plan that has passed its Check.
func Draw(plan *data.Map, peoples []data.People) (*chart.Chart, error) {
	p := &planned{plan: plan, side: longerSide(plan), misplaced: make([]bool, len(plan.Areas))}
	frame := grid.Grid{W: p.fine(plan.Size[0]) / grid.Fine, H: p.fine(plan.Size[1]) / grid.Fine}
	p.land = &land{Chart: chart.New(frame, len(plan.Areas))}
	p.copyNames()
	p.traceLand()
	sites := p.sites()
	if sites == nil {
		return nil, errors.Join(p.faults...)
	}
	p.layGround()
	p.traceRivers()
	p.share(sites)
	if p.checkHarbours(); p.faults != nil {
		return nil, errors.Join(p.faults...)
	}
	p.suitGroundToAreas(sites)
	p.TraceBorders()
	p.copyLanes()
	grounds := p.Survey()
	p.Appraise(wealth(grounds))
	p.copyParticulars(peoples, grounds)
	return p.Chart, nil
}

// fault notes what is wrong with an area.
func (p *planned) fault(area int, format string, args ...any) {
	const most = 50
	if len(p.faults) < most {
		p.faults = append(p.faults, p.plan.Fault(fmt.Sprint("area.", area), fmt.Errorf(format, args...)))
	}
}

// longerSide gives a frame of any shape about as many pixels, and more for more areas.
func longerSide(plan *data.Map) int {
	square := 140 + grid.Sqrt(546*len(plan.Areas))
	return square * grid.Sqrt(slices.Max(plan.Size)*10_000/slices.Min(plan.Size)) / 100
}

// fine turns a length of the plan into the units of a grid.Point.
func (p *planned) fine(length int) int {
	return int(int64(length) * int64(p.side) * grid.Fine / int64(slices.Max(p.plan.Size)))
}

func (p *planned) onGrid(x, y int) grid.Point {
	return grid.Point{X: min(max(x, 0), p.W*grid.Fine-1), Y: min(max(y, 0), p.H*grid.Fine-1)}
}

func (p *planned) point(at data.Position) grid.Point { return p.onGrid(p.fine(at[0]), p.fine(at[1])) }

func (p *planned) points(line []data.Position) []grid.Point {
	points := make([]grid.Point, len(line))
	for i, at := range line {
		points[i] = p.point(at)
	}
	return points
}

func (p *planned) copyNames() {
	if p.Name = names.Clean(p.plan.Name); p.Name != norm.NFC.String(p.plan.Name) {
		p.faults = append(p.faults, p.plan.Fault("name", fmt.Errorf("the map cannot be called %q: %s", p.plan.Name, nameRemedy)))
	}
	taken := names.Register{}
	for i, a := range p.plan.Areas {
		name := names.Clean(a.Name)
		if name != norm.NFC.String(a.Name) || !taken.Claim(name) {
			p.fault(i, "the map's area number %d cannot be called %q: %s", i+1, a.Name, nameRemedy)
		}
		p.Areas[i].Name = name
	}
}

const nameRemedy = "use up to 120 characters of plain text, with no spare spaces"

// copyLanes leaves out a lane between areas that have a border.
func (p *planned) copyLanes() {
	for i, a := range p.plan.Areas {
		for _, name := range a.Lanes {
			if to := p.plan.AreaNamed(name); !slices.Contains(p.Areas[i].Borders, to) {
				p.Lane(i, to)
			}
		}
	}
}

// checkHarbours passes over an area that is misplaced, since it may gain a coast when it is moved.
func (p *planned) checkHarbours() {
	grounds := p.CountGround()
	for i, a := range p.plan.Areas {
		for _, name := range a.Lanes {
			for _, end := range []int{i, p.plan.AreaNamed(name)} {
				if grounds[end].Coast == 0 && !p.misplaced[end] {
					p.fault(i, "the map has a sea lane from %s to %s, but %s has no coast: remove the lane, or give that area a position by the sea",
						a.Name, name, p.Areas[end].Name)
				}
			}
		}
	}
}

// copyParticulars puts what the plan says of each area over what the survey
// found. An area with no people has the one that best likes its ground.
func (p *planned) copyParticulars(peoples []data.People, grounds []chart.Ground) {
	const temperate = 50
	for i, a := range p.plan.Areas {
		keenest := slices.MaxFunc(peoples, func(x, y data.People) int {
			return chart.Liking(x, grounds[i], temperate) - chart.Liking(y, grounds[i], temperate)
		})
		area := &p.Areas[i]
		area.People = cmp.Or(a.People, keenest.Key)
		area.Terrain = cmp.Or(chart.TerrainNamed(a.Terrain), area.Terrain)
		area.Value = cmp.Or(a.Value, area.Value)
		area.Realm, area.Centre = names.Clean(a.Realm), a.Centre
	}
}
