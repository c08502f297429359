package layout

import (
	"math"
	"slices"
)

// A harbour is where the lands are set side by side.
type harbour struct {
	at     []Point
	moored []bool
	taken  []Point
	lanes  Graph
}

// sound is the least distance between places on different lands.
const sound = Unit * 17 / 10

// moor sails a land out along several bearings until it is clear, and leaves it at the best.
func (h *harbour) moor(land []int, shape []Point) {
	const bearings = 16
	best, least := Point{}, int64(math.MaxInt64)
	for turn := 0; turn < bearings && len(h.taken) > 0; turn++ {
		step := onCircle((turn+5*len(h.taken))%bearings, bearings, Unit/3).Plus(jitter(len(h.taken), Unit/16))
		shift := h.landfall(land)
		for h.fouls(shape, shift) {
			shift = shift.Plus(step)
		}
		if cost := h.voyage(land, shape, shift); cost < least {
			best, least = shift, cost
		}
	}
	for i, member := range land {
		h.at[member], h.moored[member] = shape[i].Plus(best), true
		h.taken = append(h.taken, h.at[member])
	}
}

// landfall is the other end of one of a land's lanes, or else the middle of the map.
func (h *harbour) landfall(land []int) Point {
	for _, member := range land {
		if i := slices.IndexFunc(h.lanes[member], func(other int) bool { return h.moored[other] }); i >= 0 {
			return h.at[h.lanes[member][i]]
		}
	}
	return Point{}
}

func (h *harbour) fouls(shape []Point, shift Point) bool {
	for _, p := range shape {
		for _, q := range h.taken {
			if gap := p.Plus(shift).Minus(q); gap.dot(gap) < sound*sound {
				return true
			}
		}
	}
	return false
}

// voyage rates a mooring by how far out it is, and by the length of its lanes.
func (h *harbour) voyage(land []int, shape []Point, shift Point) int64 {
	cost := Point{shift.X * 5 / 8, shift.Y}.length()
	for i, member := range land {
		for _, other := range h.lanes[member] {
			if h.moored[other] {
				cost += 4 * shape[i].Plus(shift).Minus(h.at[other]).length()
			}
		}
	}
	return cost
}

// Rows sets places of which nothing is known on rows that wind to and fro, so that each is beside the next.
func Rows(n int) []Point {
	across := 2
	for across*across*2 < n*3 {
		across++
	}
	points := make([]Point, n)
	for i := range points {
		row, column := i/across, i%across
		if row%2 == 1 {
			column = across - 1 - column
		}
		points[i] = Point{int64(2*column+row%2) * Unit / 2, int64(row) * Unit * 7 / 8}.Plus(jitter(i, Unit/5))
	}
	return points
}

// Fit rescales given positions so that a typical border is a Unit long, puts
// the places that have none beside their neighbours, and parts any that are crowded.
func Fit(given []Point, placed []bool, g Graph) []Point {
	var known []Point
	for i, p := range given {
		if placed[i] {
			known = append(known, p)
		}
	}
	const widest = 1 << 22
	low, high := Bounds(known)
	span := max(1, high.X-low.X, high.Y-low.Y)
	at := make([]Point, len(given))
	for i, p := range given {
		if placed[i] {
			at[i] = p.Minus(low).Times(1, 1+span>>30).Times(widest, span/(1+span>>30))
		}
	}
	// However far the outliers lie, the map is no more than so many borders across.
	mostAcross := int64(min(60, 4+len(at)))
	typical := max(typicalGap(at, placed), widest/mostAcross)
	for i := range at {
		at[i] = at[i].Times(Unit, typical)
	}
	putBeside(at, slices.Clone(placed), g)
	part(at)
	return at
}

// typicalGap is the median distance from a place to the second nearest.
func typicalGap(at []Point, placed []bool) int64 {
	var gaps []int64
	for i, p := range at {
		var others []int64
		for j, q := range at {
			if placed[i] && placed[j] && p != q {
				others = append(others, p.Minus(q).length())
			}
		}
		if slices.Sort(others); len(others) > 0 {
			gaps = append(gaps, others[min(1, len(others)-1)])
		}
	}
	if slices.Sort(gaps); len(gaps) > 0 {
		return gaps[len(gaps)/2]
	}
	return 1
}

// putBeside works outwards from the places that have positions.
func putBeside(at []Point, placed []bool, g Graph) {
	for more := true; more; {
		more = false
		for i := range at {
			if !placed[i] && slices.ContainsFunc(g[i], func(n int) bool { return placed[n] }) {
				at[i] = roomBeside(at, placed, g[i])
				placed[i], more = true, true
			}
		}
	}
}

// roomBeside finds a spot near the neighbours, and clear of everyone.
func roomBeside(at []Point, placed []bool, neighbours []int) Point {
	neighbours = slices.DeleteFunc(slices.Clone(neighbours), func(n int) bool { return !placed[n] })
	var middle, best Point
	for _, n := range neighbours {
		middle = middle.Plus(at[n].Times(1, int64(len(neighbours))))
	}
	least := int64(math.MaxInt64)
	for try := range 48 {
		spot, cost := middle.Plus(onCircle(try%16, 16, int64(1+try/16)*Unit/3)), int64(0)
		for i, p := range at {
			if placed[i] {
				cost += 3 * max(0, Unit-spot.Minus(p).length())
			}
		}
		for _, n := range neighbours {
			cost += spot.Minus(at[n]).length()
		}
		if cost < least {
			best, least = spot, cost
		}
	}
	return best
}

// part pushes apart places that are too close to be drawn.
func part(at []Point) {
	const elbow, rounds = Unit * 2 / 5, 60
	for round, crowded := 0, true; crowded && round < rounds; round++ {
		crowded = false
		for i := range at {
			for j := range i {
				if gap := at[i].Minus(at[j]); gap.dot(gap) < elbow*elbow*4/5 {
					gap = gap.Plus(jitter(i*len(at)+j, Unit/64))
					push := gap.withLength((elbow - gap.length()) / 2)
					at[i], at[j], crowded = at[i].Plus(push), at[j].Minus(push), true
				}
			}
		}
	}
}

// Near joins each two places that are close and have no other between them.
func Near(at []Point) Graph {
	const farthest = Unit * 4 / 3
	g := make(Graph, len(at))
	for i, p := range at {
		for j, q := range at[:i] {
			between := func(r Point) bool { return p.Minus(r).dot(q.Minus(r)) < 0 }
			if gap := p.Minus(q); gap.dot(gap) <= farthest*farthest && !slices.ContainsFunc(at, between) {
				g.link(i, j)
			}
		}
	}
	return g
}
