package layout

import (
	"cmp"
	"slices"
	"sort"
)

// A drawing is one land, whose places are moved until their distances match the steps between them.
type drawing struct {
	Graph
	hops [][]int64
	ties [][]tie
	at   []Point
}

// A tie is the distance that a place should keep from another, and how much that counts.
type tie struct{ to, wanted, weight int64 }

func newDrawing(g Graph) *drawing {
	d := &drawing{Graph: g, hops: make([][]int64, len(g)), at: make([]Point, len(g))}
	for i := range g {
		_, d.hops[i] = g.reach(i)
		d.ties = append(d.ties, tiesOf(i, d.hops[i]))
	}
	return d
}

// tiesOf makes the near places count most. On a large land, one far place stands for several.
func tiesOf(place int, hops []int64) (ties []tie) {
	const scale, near, enough = 1 << 20, 4, 128
	stride := max(len(hops)/enough, 1)
	for other, steps := range hops {
		if other == place || steps > near && (place+other)%stride != 0 {
			continue
		}
		// A path of several steps is seldom straight.
		t := tie{int64(other), steps*Unit*7/8 + Unit/8, scale / (steps * steps)}
		if steps > near {
			t.weight *= int64(stride)
		}
		ties = append(ties, t)
	}
	return ties
}

// sweeps is how often each place is moved: less on a large map, where each move costs more.
func (d *drawing) sweeps() int { return min(200, 40+20_000/len(d.at)) }

// spread starts from each place's distances to four far corners, and pays no heed to crossings.
func (d *drawing) spread() {
	farthest := func(score func(i int) int64) int {
		best := 0
		for i := range d.at {
			if score(i) > score(best) {
				best = i
			}
		}
		return best
	}
	west := farthest(func(i int) int64 { return d.hops[0][i] })
	east := farthest(func(i int) int64 { return d.hops[west][i] })
	north := farthest(func(i int) int64 { return min(d.hops[west][i], d.hops[east][i]) })
	south := farthest(func(i int) int64 { return min(d.hops[west][i], d.hops[east][i]) + d.hops[north][i] })
	for i := range d.at {
		d.at[i] = Point{d.hops[west][i] - d.hops[east][i], d.hops[north][i] - d.hops[south][i]}.Times(Unit, 2).Plus(jitter(i, Unit/4))
	}
	for range d.sweeps() / 2 {
		for i := range d.at {
			d.at[i] = d.ideal(i)
		}
	}
}

// ideal is where a place would best keep all its ties (stress majorisation).
func (d *drawing) ideal(i int) Point {
	var sum Point
	var weights int64
	for _, t := range d.ties[i] {
		sum = sum.Plus(d.at[t.to].Plus(d.at[i].Minus(d.at[t.to]).withLength(t.wanted)).Times(t.weight, 1))
		weights += t.weight
	}
	return sum.Times(1, weights)
}

func (d *drawing) cross(e, f edge) bool {
	return e.a != f.a && e.a != f.b && e.b != f.a && e.b != f.b && crosses(d.at[e.a], d.at[e.b], d.at[f.a], d.at[f.b])
}

// uncrossed gives the borders that are left if the shortest are drawn first, and none may cross another.
func (d *drawing) uncrossed() Graph {
	all := d.edges()
	length := func(e edge) int64 { return d.at[e.a].Minus(d.at[e.b]).length() }
	slices.SortStableFunc(all, func(e, f edge) int { return int(length(e) - length(f)) })
	free := make(Graph, len(d.at))
	var drawn []edge
	for _, e := range all {
		if !slices.ContainsFunc(drawn, func(f edge) bool { return d.cross(e, f) }) {
			drawn = append(drawn, e)
			free.link(e.a, e.b)
		}
	}
	return free
}

const (
	// berth is the room that a place needs from a border that is not its own.
	berth       = Unit * 3 / 5
	longestStep = Unit / 2
)

// A stretch is a border, and how far west and east it can lie during one sweep.
type stretch struct {
	edge
	// reach is the furthest east of this and all before it.
	west, reach int64
}

// sweepOf orders borders from the west, so that those near a place can be found without trying all.
func (d *drawing) sweepOf(all []edge) []stretch {
	const slack = longestStep * 9 / 8 // a length is not exact
	swept := make([]stretch, len(all))
	for i, e := range all {
		a, b := d.at[e.a].X, d.at[e.b].X
		swept[i] = stretch{e, min(a, b) - slack, max(a, b) + slack}
	}
	slices.SortFunc(swept, func(s, t stretch) int { return cmp.Compare(s.west, t.west) })
	for i := 1; i < len(swept); i++ {
		swept[i].reach = max(swept[i].reach, swept[i-1].reach)
	}
	return swept
}

// relax moves the places towards their ideals, and clear of others' borders, but lets none of the given borders cross another.
func (d *drawing) relax(free Graph) {
	all := free.edges()
	var near []edge
	for sweep := range d.sweeps() {
		// The last sweeps are chiefly to make room.
		pull := int64(12)
		if sweep > d.sweeps()*3/4 {
			pull = 2
		}
		swept := d.sweepOf(all)
		for i, from := range d.at {
			near = d.edgesNear(near[:0], i, free, swept)
			step := d.ideal(i).Minus(from).Times(pull, 8).Plus(d.shove(i, free, near))
			step = step.withLength(min(step.length(), longestStep))
			before := d.crossings(i, free, near)
			for range 5 {
				if d.at[i] = from.Plus(step); d.crossings(i, free, near) <= before {
					break
				}
				d.at[i], step = from, step.Times(1, 3)
			}
		}
	}
}

// edgesNear appends the borders that one move of a place could bring against its own.
func (d *drawing) edgesNear(near []edge, i int, free Graph, swept []stretch) []edge {
	low, high := d.at[i], d.at[i]
	for _, n := range free[i] {
		low, high = Bounds([]Point{low, high, d.at[n]})
	}
	low, high = low.Minus(Point{berth, berth}), high.Plus(Point{berth, berth})
	first := sort.Search(len(swept), func(n int) bool { return swept[n].reach >= low.X })
	for _, e := range swept[first:] {
		if e.west > high.X {
			break
		}
		a, b := d.at[e.a], d.at[e.b]
		if max(a.X, b.X) >= low.X && min(a.X, b.X) <= high.X && max(a.Y, b.Y) >= low.Y && min(a.Y, b.Y) <= high.Y && e.a != i && e.b != i {
			near = append(near, e.edge)
		}
	}
	return near
}

func (d *drawing) crossings(i int, free Graph, near []edge) (count int) {
	for _, n := range free[i] {
		for _, e := range near {
			if d.cross(edge{i, n}, e) {
				count++
			}
		}
	}
	return count
}

// shove pushes a place off the borders that crowd it, and its own borders off the places that they crowd.
func (d *drawing) shove(i int, free Graph, near []edge) (push Point) {
	repel := func(gap Point) Point {
		short := max(0, berth-gap.length())
		return gap.withLength(short * short / berth)
	}
	var crowd []int
	for _, e := range near {
		push, crowd = push.Plus(repel(offLine(d.at[i], d.at[e.a], d.at[e.b]))), append(crowd, e.a, e.b)
	}
	slices.Sort(crowd)
	for _, other := range slices.Compact(crowd) {
		for _, n := range free[i] {
			if n != other && d.at[other].Minus(d.at[n]).dot(d.at[i].Minus(d.at[n])) > 0 {
				push = push.Minus(repel(offLine(d.at[other], d.at[i], d.at[n])).Times(1, 2))
			}
		}
	}
	return push
}
