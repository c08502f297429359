package grid

import "math"

const (
	// Step is the cost of moving to the next pixel where the toll is 1.
	Step     = 5
	diagonal = 7
	// Wall is the toll of a pixel that cannot be entered.
	Wall = math.MaxInt32
	// Nobody owns the pixels that no source reaches.
	Nobody = -1
)

// Source is a pixel from which an owner spreads, after a delay.
type Source struct{ At, Owner, Delay int }

// Spread gives each pixel to the source that reaches it most cheaply, and
// tells the cost. A source keeps its own pixel. Nil tolls are all 1.
func (g Grid) Spread(sources []Source, tolls []int) (owner, cost []int) {
	owner, cost = make([]int, g.Len()), make([]int, g.Len())
	for at := range owner {
		owner[at], cost[at] = Nobody, Wall
	}
	queue := NewQueue(g.Len())
	for _, s := range sources {
		owner[s.At], cost[s.At] = s.Owner, s.Delay
		queue.Push(s.At, s.Delay)
	}
	for at, spent, ok := queue.Pop(); ok; at, spent, ok = queue.Pop() {
		if spent > cost[at] {
			continue
		}
		x, y := g.XY(at)
		for _, s := range &steps {
			next := at + s.dy*g.W + s.dx
			if !g.Contains(x+s.dx, y+s.dy) || cost[next] <= spent {
				continue
			}
			if fare := g.fare(tolls, at, s.dx, s.dy); fare != Wall && spent+fare < cost[next] {
				owner[next], cost[next] = owner[at], spent+fare
				queue.Push(next, spent+fare)
			}
		}
	}
	for _, s := range sources {
		owner[s.At] = s.Owner
	}
	return owner, cost
}

// fare is the cost of one step. A diagonal pays for the cheaper of the two
// pixels that it passes between, so that it cannot slip through a thin barrier.
func (g Grid) fare(tolls []int, at, dx, dy int) int {
	length, toll := Step, 1
	if tolls != nil {
		toll = tolls[at+dy*g.W+dx]
	}
	if dx != 0 && dy != 0 {
		length = diagonal
		if tolls != nil {
			toll = max(toll, min(tolls[at+dx], tolls[at+dy*g.W]))
		}
	}
	if toll == Wall {
		return Wall
	}
	return length * toll
}

// Distance tells how far each pixel is from the nearest chosen one, in units of
// which Step make a pixel. If none is chosen, all are further than the grid is wide.
func (g Grid) Distance(chosen func(at int) bool) []int {
	far := make([]int, g.Len())
	for at := range far {
		if !chosen(at) {
			far[at] = (g.W + g.H) * Step
		}
	}
	g.sweep(far, 0, 1)
	g.sweep(far, len(far)-1, -1)
	return far
}

// sweep carries distances forwards or backwards through the rows.
func (g Grid) sweep(far []int, at, way int) {
	for row := range g.H {
		for column := range g.W {
			d, above := far[at], at-way*g.W
			if column > 0 {
				d = min(d, far[at-way]+Step)
			}
			if row > 0 {
				d = min(d, far[above]+Step)
			}
			if row > 0 && column > 0 {
				d = min(d, far[above-way]+diagonal)
			}
			if row > 0 && column < g.W-1 {
				d = min(d, far[above+way]+diagonal)
			}
			far[at] = d
			at += way
		}
	}
}
