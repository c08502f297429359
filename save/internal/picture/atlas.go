package picture

import (
	"math"
	"sync"

	"triban/campaign/view"
	"triban/save/internal/picture/internal/ink"
	"triban/save/internal/picture/internal/trace"
	"triban/world"
)

// The regions of a map besides its areas.
const (
	wild  = -1
	water = -2
)

// An Atlas draws one map as it was at any turn. It is safe for concurrent use.
type Atlas struct {
	world    *world.Map
	title    string
	calendar view.Calendar
	words    view.Words

	// scale is the size of a map's pixel on the page, and pitch the width of a typical Triban.
	scale, pitch float64
	// unit scales the title and the key, and letter is the size of a Triban's name.
	unit, letter float64
	// sheet is the page, panel the part with the sea, and origin where the map's first pixel lies.
	sheet, panel ink.Box
	origin       ink.Point

	grid  trace.Grid
	edges []trace.Edge
	areas []area
	// under and over are the ground, below and above the realms' colours. borders has a mark for each edge.
	under, over, borders []*ink.Mark

	*drafts
}

// drafts are the parts of the last maps drawn, which the next may use again.
type drafts struct {
	mu       sync.Mutex
	marks    memo[[]*ink.Mark]
	captions memo[*caption]
}

// An area is a Triban's place on the page.
type area struct {
	outline ink.Path
	seat    ink.Point
	// name has a mark for each line, and none if there was no room. room is what it takes.
	name []*ink.Mark
	room ink.Box
	// beside are the areas that it touches.
	beside []int
}

// NewAtlas traces a map.
func NewAtlas(m *world.Map, title string, calendar view.Calendar, words view.Words) *Atlas {
	a := &Atlas{world: m, title: title, calendar: calendar, words: words, areas: make([]area, len(m.Areas)), drafts: &drafts{}}
	a.grid = a.gridOf(water, func(g world.Ground) int {
		if g.Water {
			return water
		}
		return g.Area
	})
	a.layOut()
	a.edges = a.traced(&a.grid, 0.3)
	a.outlineAreas()
	a.nameAreas()
	a.drawGround()
	return a
}

func (a *Atlas) gridOf(outside int, region func(world.Ground) int) trace.Grid {
	g := trace.Grid{Width: a.world.Width, Height: a.world.Height, Outside: outside}
	for at := range g.Width * g.Height {
		g.Regions = append(g.Regions, region(a.world.At(at%g.Width, at/g.Width)))
	}
	return g
}

// layOut frames the Tribans, on a page large enough for a typical one to bear its name.
func (a *Atlas) layOut() {
	const usual, largest, leastPitch, narrowest = 1168, 4400, 84, 0.8
	settled, shown := a.settled()
	size := shown.Size()
	pitch, longer := math.Sqrt(float64(settled)/float64(max(len(a.areas), 1))), max(size.X, size.Y)
	a.scale = min(max(usual/longer, leastPitch/pitch), largest/longer)
	a.pitch = pitch * a.scale
	a.letter = math.Round(min(max(a.pitch/6.5, 12), 22+a.pitch/50))
	inner := max(size.X, narrowest*longer) * a.scale
	a.unit = min(inner/usual, math.Pow(inner/usual, 0.7))
	a.panel = ink.Rect(margin*a.unit, titleBand*a.unit, inner, size.Y*a.scale)
	a.origin = a.panel.Middle().Sub(shown.Middle().Mul(a.scale))
	a.sheet = ink.Rect(0, 0, math.Round(a.panel.Max.X+margin*a.unit), math.Round(a.panel.Max.Y+keyBand*a.unit))
}

// settled counts the Tribans' pixels, and gives the part of the map that has them and a little more.
func (a *Atlas) settled() (pixels int, shown ink.Box) {
	whole := ink.Rect(0, 0, float64(max(a.grid.Width, 1)), float64(max(a.grid.Height, 1)))
	for at, region := range a.grid.Regions {
		if region < 0 {
			continue
		}
		pixel := ink.Rect(float64(at%a.grid.Width), float64(at/a.grid.Width), 1, 1)
		if pixels++; pixels == 1 {
			shown = pixel
		}
		shown = shown.Union(pixel)
	}
	if pixels == 0 {
		return 1, whole
	}
	shown = shown.Grown(shown.Size().Len() / 30)
	return pixels, ink.Box{Min: ink.Pt(max(shown.Min.X, 0), max(shown.Min.Y, 0)), Max: ink.Pt(min(shown.Max.X, whole.Max.X), min(shown.Max.Y, whole.Max.Y))}
}

func (a *Atlas) onPage(p ink.Point) ink.Point { return a.origin.Add(p.Mul(a.scale)) }

func (a *Atlas) pixel(p ink.Point) (x, y int) {
	p = p.Sub(a.origin).Mul(1 / a.scale)
	return int(math.Floor(p.X)), int(math.Floor(p.Y))
}

func (a *Atlas) regionAt(p ink.Point) int { return a.grid.At(a.pixel(p)) }

// traced gives a grid's edges on the page, true to within slack.
func (a *Atlas) traced(g *trace.Grid, slack float64) []trace.Edge {
	edges := g.Edges(slack / a.scale)
	for _, e := range edges {
		for i, p := range e.Points {
			e.Points[i] = a.onPage(p)
		}
	}
	return edges
}

func (a *Atlas) outlineAreas() {
	rims := make([][]trace.Edge, len(a.areas))
	for _, e := range a.edges {
		for _, pair := range [][2]int{{e.Left, e.Right}, {e.Right, e.Left}} {
			if own, other := pair[0], pair[1]; own >= 0 {
				if rims[own] = append(rims[own], e); other >= 0 {
					a.areas[own].beside = append(a.areas[own].beside, other)
				}
			}
		}
		a.borders = append(a.borders, ink.Stroked(ink.Path{{Points: e.Points}}, black, a.borderWidth()))
	}
	for i := range a.areas {
		seat := a.world.Areas[i].Seat
		a.areas[i].seat = a.onPage(ink.Pt(float64(seat.X)+0.5, float64(seat.Y)+0.5))
		a.areas[i].outline = trace.Outline(rims[i], func(region int) bool { return region == i })
	}
}

func (a *Atlas) borderWidth() float64 { return 1 + a.letter/12 }
