package picture

import (
	"math"
	"slices"

	"triban/save/internal/picture/internal/ink"
	"triban/save/internal/picture/internal/trace"
	"triban/world"
)

const (
	sea      = ink.Opaque | 0x9abfcb
	shore    = ink.Opaque | 0x304a58
	bareLand = ink.Opaque | 0xf0e9d3
	wildLand = ink.Opaque | 0xcfccbf
)

// drawGround makes all that no turn changes.
func (a *Atlas) drawGround() {
	land := trace.Outline(a.edges, func(region int) bool { return region != water })
	a.under = []*ink.Mark{ink.Filled(a.panel.Path(), sea)}
	for _, reach := range []float64{2.6, 1.5, 0.6} {
		a.under = append(a.under, ink.Stroked(land, ink.White.Faint(17), reach*a.letter))
	}
	a.under = append(a.under, ink.Stroked(a.seaLanes(), shore, 1.6).Dashed(1, 5), ink.Filled(land, bareLand),
		ink.Filled(trace.Outline(a.edges, func(region int) bool { return region == wild }), wildLand))

	var inner ink.Path
	for _, e := range a.edges {
		if e.Left != water && e.Right != water {
			inner = append(inner, ink.Line{Points: e.Points})
		}
	}
	a.over = slices.Concat(a.relief(), a.terrain(), a.rivers())
	a.over = append(a.over, ink.Stroked(inner, black.Faint(60), 0.9).Dashed(3, 3), ink.Stroked(land, shore, 1.3))
}

// relief shades the high ground in steps, each lit from the north-west.
func (a *Atlas) relief() (marks []*ink.Mark) {
	heights := a.gridOf(0, func(g world.Ground) int { return g.Height })
	heights = blurred(heights, max(int(10/a.scale), 1))
	for _, contour := range []int{40, 52, 64, 76} {
		above := heights
		above.Regions = make([]int, len(heights.Regions))
		for i, height := range heights.Regions {
			if height >= contour && a.grid.Regions[i] != water {
				above.Regions[i] = 1
			}
		}
		high := trace.Outline(a.traced(&above, 0.9), func(region int) bool { return region == 1 })
		marks = append(marks, ink.Filled(high, sepia.Faint(6)))
	}
	return marks
}

// blurred averages each pixel with those within a reach of it, across and then down.
func blurred(g trace.Grid, reach int) trace.Grid {
	for _, way := range [][2]int{{1, 0}, {0, 1}} {
		means := make([]int, len(g.Regions))
		for at := range means {
			for step := -reach; step <= reach; step++ {
				means[at] += g.At(at%g.Width+step*way[0], at/g.Width+step*way[1])
			}
			means[at] /= 2*reach + 1
		}
		g.Regions = means
	}
	return g
}

// rivers widen as they go.
func (a *Atlas) rivers() (marks []*ink.Mark) {
	wet := a.gridOf(trace.Still, func(g world.Ground) int {
		switch {
		case g.Water:
			return trace.Still
		case g.River:
			return trace.Running
		}
		return trace.Dry
	})
	var reaches [3]ink.Path
	for _, stream := range wet.Streams(0.3 / a.scale) {
		course, run, from, reach := ink.Path{{Points: stream}}.Through(a.onPage)[0].Points, 0.0, 0, 0
		for i := 1; i < len(course); i++ {
			run += course[i].Sub(course[i-1]).Len()
			if next := min(int(run/(4*a.letter)), len(reaches)-1); next > reach || i == len(course)-1 {
				reaches[reach] = append(reaches[reach], ink.Line{Points: course[from : i+1]})
				from, reach = i, next
			}
		}
	}
	for i, reach := range reaches {
		marks = append(marks, ink.Stroked(reach, river, 1+0.55*float64(i)))
	}
	return marks
}

// seaLanes join the nearest shores of the areas that only the sea links.
func (a *Atlas) seaLanes() (lanes ink.Path) {
	for i := range a.areas {
		for _, j := range a.world.Areas[i].SeaLanes {
			if i < j && len(a.areas[i].outline) > 0 && len(a.areas[j].outline) > 0 {
				from := a.areas[i].seat
				to := nearest(a.areas[j].outline, from)
				from = nearest(a.areas[i].outline, to)
				lanes = append(lanes, ink.Line{Points: []ink.Point{from, nearest(a.areas[j].outline, from)}})
			}
		}
	}
	return lanes
}

func nearest(path ink.Path, to ink.Point) (best ink.Point) {
	least := math.Inf(1)
	for _, line := range path {
		for _, p := range line.Points {
			if far := p.Sub(to).Len(); far < least {
				best, least = p, far
			}
		}
	}
	return best
}

// A growth is the sign of a terrain, and how thickly it is sown.
type growth struct {
	terrain world.Terrain
	sign    ink.Path
	chance  float64
	style   ink.Style
}

const leaf = ink.Opaque | 0x2f5a2c

var growths = []growth{
	{world.Wood, ink.Path{ink.Ring(-2, 2, -3.5, 0, -3, -2.5, 0, -4.5, 3, -2.5, 3.5, 0, 2, 2), ink.Open(0, 2, 0, 5)}, 0.5,
		ink.Style{Fill: leaf.Faint(16), Stroke: leaf.Faint(42), Width: 0.9}},
	{world.Forest, ink.Path{ink.Ring(-3.5, 3, 0, -6, 3.5, 3), ink.Open(0, 3, 0, 5.5)}, 0.95,
		ink.Style{Fill: leaf.Faint(28), Stroke: leaf.Faint(42), Width: 0.9}},
	{world.Hills, ink.Path{ink.Open(-7, 2, -4, -1.5, -1.5, -3, 1.5, -3, 4, -1.5, 7, 2)}, 0.55, ink.Style{Stroke: sepia.Faint(52), Width: 1.1}},
	{world.Marsh, ink.Path{ink.Open(-5, 2, 5, 2), ink.Open(0, 2, 0, -3), ink.Open(-2, 2, -3.5, -2), ink.Open(2, 2, 3.5, -2)}, 0.7,
		ink.Style{Stroke: shore.Faint(52), Width: 0.9}},
	{world.Desert, ink.Path{ink.Open(-5, 1), ink.Open(0, -3), ink.Open(2, 3), ink.Open(6, -1)}, 0.8, ink.Style{Stroke: sepia.Faint(50), Width: 1.6}},
	{world.Mountain, ink.Path{ink.Open(-9, 5, 0, -8, 9, 5)}, 0.9, ink.Style{Fill: ink.White.Faint(28), Stroke: sepia.Faint(70), Width: 1.1}},
	{world.Mountain, ink.Path{ink.Ring(0, -8, 9, 5, 1, 5, 2, 0)}, 0.9, ink.Style{Fill: sepia.Faint(38)}},
}

// terrain sows signs in staggered rows, clear of names, borders and rivers.
func (a *Atlas) terrain() (marks []*ink.Mark) {
	size := 0.45 + a.letter/30
	step := 20 * size
	sown := make([]ink.Path, len(growths))
	for row := range int(a.panel.Size().Y / (step * 0.8)) {
		for column := range int(a.panel.Size().X / step) {
			offset := ink.Pt(float64(column)+float64(row%2)/2+scatter(row, column, 1)*0.4, (float64(row)+scatter(row, column, 2)*0.4)*0.8)
			at := a.panel.Min.Add(offset.Mul(step))
			at = ink.Pt(math.Round(at.X), math.Round(at.Y))
			terrain := a.world.At(a.pixel(at)).Terrain
			for i, g := range growths {
				if g.terrain == terrain && scatter(row, column, 3) < g.chance && a.bare(ink.Around(at, 13*size, 10*size)) {
					sown[i] = append(sown[i], g.sign.Placed(at, size)...)
				}
			}
		}
	}
	for i, g := range growths {
		marks = append(marks, &ink.Mark{Path: sown[i], Style: g.style})
	}
	return marks
}

func (a *Atlas) bare(b ink.Box) bool {
	region := a.regionAt(b.Middle())
	for _, p := range append(b.Path()[0].Points, b.Middle()) {
		if a.regionAt(p) != region || a.world.At(a.pixel(p)).River {
			return false
		}
	}
	return region < 0 || !b.Meets(a.areas[region].room) && !b.Meets(a.seatRoom(region))
}
