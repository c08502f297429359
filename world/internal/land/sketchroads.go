package land

import (
	"slices"

	"triban/world/internal/chart"
	"triban/world/internal/grid"
)

// layRoads joins each two neighbours, the nearest first, by a road of which
// each owns half. No road crosses another, so all whom they join will touch.
func (s *sketched) layRoads() {
	var pairs [][2]int
	for a, around := range s.borders {
		for _, b := range around {
			if a < b {
				pairs = append(pairs, [2]int{a, b})
			}
		}
	}
	length := func(pair [2]int) int { return s.SquareDistance(s.sites[pair[0]], s.sites[pair[1]]) }
	slices.SortStableFunc(pairs, func(p, q [2]int) int { return length(p) - length(q) })
	r := &roadmaker{sketched: s, cost: make([]int32, s.Len()), from: make([]int32, s.Len()), effort: 12 * s.Len()}
	for area, site := range s.sites {
		for at := range s.Around(site) {
			if r.clear(at, area, area) {
				s.spine[at] = area
			}
		}
	}
	pairs = slices.DeleteFunc(pairs, func(pair [2]int) bool { return r.build(r.straight(pair[0], pair[1]), pair[0], pair[1]) })
	for _, pair := range pairs {
		r.build(r.roundabout(pair[0], pair[1]), pair[0], pair[1])
	}
}

type roadmaker struct {
	*sketched
	cost, from []int32
	// effort is how many more pixels may be searched, so that a tangle of borders is given up in good time.
	effort int
}

// build gives each end its half of a road, if there is one. A stretch beside a stranger to one end goes to the other.
func (r *roadmaker) build(road []int, a, b int) bool {
	half := len(road) / 2
	for i, at := range road {
		if r.spine[at] == a || r.spine[at] == chart.NoArea && !r.welcome(at, b) {
			half = max(half, i+1)
		}
	}
	for i, at := range road {
		if r.spine[at] == b || r.spine[at] == chart.NoArea && !r.welcome(at, a) {
			half = min(half, i)
		}
	}
	for i, at := range road {
		if r.spine[at] != chart.NoArea {
			continue
		}
		if r.spine[at] = a; i >= half {
			r.spine[at] = b
		}
	}
	return road != nil
}

// clear reports whether a road between two areas may use a pixel.
func (r *roadmaker) clear(at, a, b int) bool {
	if own := r.spine[at]; own != chart.NoArea {
		return own == a || own == b
	}
	return r.fromFrame(r.XY(at)) > margin && (r.welcome(at, a) || r.welcome(at, b))
}

// welcome reports whether an area could have a pixel without touching a stranger's road.
func (r *roadmaker) welcome(at, area int) bool {
	for next := range r.Around(at) {
		if r.strangers(area, r.spine[next]) {
			return false
		}
	}
	return true
}

func (s *sketched) strangers(a, b int) bool {
	return a != b && a != chart.NoArea && b != chart.NoArea && !slices.Contains(s.borders[a], b)
}

// straight gives the direct road, by steps to the side, or nil if it is blocked.
func (r *roadmaker) straight(a, b int) []int {
	x, y := r.XY(r.sites[a])
	toX, toY := r.XY(r.sites[b])
	dx, dy := toX-x, toY-y
	var road []int
	for across, down := 0, 0; across < grid.Abs(dx) || down < grid.Abs(dy); {
		if (2*across+1)*grid.Abs(dy) < (2*down+1)*grid.Abs(dx) {
			across, x = across+1, x+dx/grid.Abs(dx)
		} else {
			down, y = down+1, y+dy/grid.Abs(dy)
		}
		at := r.Index(x, y)
		if !r.clear(at, a, b) {
			return nil
		}
		road = append(road, at)
	}
	return road
}

// roundabout searches for a road that goes round the others, with room to spare, and is not absurdly long.
func (r *roadmaker) roundabout(a, b int) []int {
	start, goal := r.sites[a], r.sites[b]
	longest := 4*r.between(start, goal) + 8*r.pitch
	queue, touched := grid.NewQueue(0), []int{start}
	defer func() {
		for _, at := range touched {
			r.cost[at] = 0
		}
	}()
	r.cost[start] = 1
	queue.Push(start, 1)
	for at, cost, ok := queue.Pop(); ok && cost < longest && r.effort > 0; at, cost, ok = queue.Pop() {
		if r.effort--; r.spine[at] == b {
			return r.retrace(at, start)
		}
		for next := range r.Beside(at) {
			if r.cost[next] == 0 && r.clear(next, a, b) {
				r.cost[next], r.from[next], touched = int32(cost+r.crowding(next, a, b)), int32(at), append(touched, next)
				queue.Push(next, int(r.cost[next]))
			}
		}
	}
	return nil
}

// crowding is the cost of a pixel of road: more, the closer it runs to another's.
func (r *roadmaker) crowding(at, a, b int) int {
	if r.spine[at] == a {
		return 0
	}
	x, y := r.XY(at)
	cost := 1
	for _, off := range [][2]int{{2, 0}, {0, 2}, {-2, 0}, {0, -2}, {3, 3}, {-3, 3}, {3, -3}, {-3, -3}, {4, 0}, {0, 4}, {-4, 0}, {0, -4}} {
		if r.Contains(x+off[0], y+off[1]) {
			if other := r.spine[r.Index(x+off[0], y+off[1])]; other != chart.NoArea && other != a && other != b {
				cost++
			}
		}
	}
	return cost
}

func (r *roadmaker) retrace(at, start int) []int {
	road := []int{at}
	for at != start {
		at = int(r.from[at])
		road = append(road, at)
	}
	slices.Reverse(road)
	return road
}
