// Package trace turns a grid of pixels into smooth lines. Its points are in pixels, from the grid's top left corner.
package trace

import (
	"slices"

	"triban/save/internal/picture/internal/ink"
)

// A Grid gives each pixel a region. All beyond it is the region Outside.
type Grid struct {
	Width, Height int
	Regions       []int
	Outside       int
}

// At gives a pixel's region.
func (g *Grid) At(x, y int) int {
	if x < 0 || y < 0 || x >= g.Width || y >= g.Height {
		return g.Outside
	}
	return g.Regions[y*g.Width+x]
}

// An Edge parts two regions, from one meeting of edges to the next.
type Edge struct {
	Left, Right int
	Points      []ink.Point
	from, to    corner
}

type corner struct{ x, y int }

// The ways from a corner, clockwise from east, and the pixel on the left of each.
var (
	ways   = [4]corner{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}
	onLeft = [4]corner{{0, -1}, {0, 0}, {-1, 0}, {-1, -1}}
)

func (g *Grid) sides(c corner, way int) (left, right int) {
	l, r := onLeft[way], onLeft[(way+1)%4]
	return g.At(c.x+l.x, c.y+l.y), g.At(c.x+r.x, c.y+r.y)
}

// exits has a bit for each way along which an edge leaves a corner.
func (g *Grid) exits(c corner) (bits uint8, count int) {
	for way := range ways {
		if left, right := g.sides(c, way); left != right {
			bits, count = bits|1<<way, count+1
		}
	}
	return bits, count
}

// Edges traces every edge once, so that neighbours fit exactly. None strays by more than slack from its smooth course.
func (g *Grid) Edges(slack float64) []Edge {
	return g.edges(func(points []ink.Point, ring bool) []ink.Point { return simplify(g.smooth(points, ring), slack) })
}

// Steps is Edges with the corners of the pixels kept.
func (g *Grid) Steps() []Edge {
	return g.edges(func(points []ink.Point, _ bool) []ink.Point { return simplify(points, 0.001) })
}

func (g *Grid) edges(finish func(points []ink.Point, ring bool) []ink.Point) []Edge {
	walked := make([]uint8, (g.Width+1)*(g.Height+1))
	var edges []Edge
	for _, fewest := range []int{3, 2} { // first from where edges meet, and then the rings that meet none
		for at := range walked {
			c := corner{at % (g.Width + 1), at / (g.Width + 1)}
			bits, count := g.exits(c)
			for way := 0; count >= fewest && way < len(ways); way++ {
				if (bits&^walked[at])&(1<<way) != 0 {
					edge := g.walk(c, way, walked)
					edge.Points = finish(edge.Points, count == 2)
					edges = append(edges, edge)
				}
			}
		}
	}
	return edges
}

func (g *Grid) walk(c corner, way int, walked []uint8) Edge {
	edge := Edge{from: c, Points: []ink.Point{ink.Pt(float64(c.x), float64(c.y))}}
	edge.Left, edge.Right = g.sides(c, way)
	for {
		walked[c.y*(g.Width+1)+c.x] |= 1 << way
		c = corner{c.x + ways[way].x, c.y + ways[way].y}
		back := (way + 2) % 4
		walked[c.y*(g.Width+1)+c.x] |= 1 << back
		edge.Points = append(edge.Points, ink.Pt(float64(c.x), float64(c.y)))
		bits, count := g.exits(c)
		if count > 2 || c == edge.from {
			edge.to = c
			return edge
		}
		for way = 0; way == back || bits&(1<<way) == 0; {
			way++
		}
	}
}

// smooth irons out the stairs. The ends stay put unless the line is a ring, and so does whatever lies on the grid's rim.
func (g *Grid) smooth(points []ink.Point, ring bool) []ink.Point {
	onRim := func(p ink.Point) bool {
		return p.X == 0 || p.Y == 0 || p.X == float64(g.Width) || p.Y == float64(g.Height)
	}
	halves := []ink.Point{points[0]}
	for i, p := range points[1:] {
		halves = append(halves, points[i].Towards(p, 0.5), p)
	}
	const most = 9
	for range min(most, 1+len(points)/3) { // a speck of land would shrink to nothing
		before, last := slices.Clone(halves), len(halves)-1
		for i := 1; i < last; i++ {
			if !onRim(before[i]) {
				halves[i] = before[i].Towards(before[i-1].Towards(before[i+1], 0.5), 0.6)
			}
		}
		if ring && !onRim(before[0]) {
			halves[0] = before[0].Towards(before[last-1].Towards(before[1], 0.5), 0.6)
			halves[last] = halves[0]
		}
	}
	return halves
}

// simplify drops the points that lie within slack of a straight line (Douglas and Peucker's way).
func simplify(points []ink.Point, slack float64) []ink.Point {
	first, last := points[0], points[len(points)-1]
	along := last.Sub(first)
	length := along.Len()
	farthest, most := 0, slack
	for i, p := range points {
		off := p.Sub(first).Len()
		if length > slack {
			off = along.Cross(p.Sub(first)) / length
		}
		if off = max(off, -off); off > most && i < len(points)-1 {
			farthest, most = i, off
		}
	}
	if farthest == 0 {
		return []ink.Point{first, last}
	}
	return append(simplify(points[:farthest+1], slack), simplify(points[farthest:], slack)[1:]...)
}

// Outline joins edges into the rings round the regions that are in.
func Outline(edges []Edge, in func(region int) bool) ink.Path {
	var rim []Edge
	leaving := map[corner][]int{}
	for _, e := range edges {
		if in(e.Left) == in(e.Right) {
			continue
		}
		if in(e.Left) {
			e.Points, e.from, e.to = slices.Clone(e.Points), e.to, e.from
			slices.Reverse(e.Points)
		}
		leaving[e.from] = append(leaving[e.from], len(rim))
		rim = append(rim, e)
	}
	var path ink.Path
	for _, start := range rim {
		ring := ink.Line{Closed: true}
		for at := start.from; len(leaving[at]) > 0; {
			next := rim[leaving[at][0]]
			ring.Points, leaving[at] = append(ring.Points, next.Points[1:]...), leaving[at][1:]
			at = next.to
		}
		if len(ring.Points) > 2 {
			path = append(path, ring)
		}
	}
	return path
}
