package layout

import (
	"cmp"
	"slices"
)

// An embedding says which places go round each face of a drawing with no
// crossings. It is built a path at a time, by the method of Demoucron,
// Malgrange and Pertuiset, and drops a border only if there is no such drawing.
type embedding struct {
	kept    Graph // the borders that were not dropped
	waiting Graph // those not yet drawn
	faces   [][]int
	facesOf [][]int // for each place; none if it is not yet drawn
	dropped int
}

// A fragment is a waiting border between drawn places, or a group of places not yet drawn.
type fragment struct {
	inner    []int
	contacts []int // the drawn places that it must reach
	fits     []int // the faces that have them all
}

// embed tries a few starts, and takes the one that keeps most borders and has the longest coast.
func embed(g Graph) *embedding {
	var best *embedding
	tries := min(len(g), 12, 1+100_000/len(g)/len(g))
	for try := range tries {
		e := embedFrom(g, try*len(g)/tries)
		if best == nil || cmp.Or(best.dropped-e.dropped, len(e.faces[e.coast()])-len(best.faces[best.coast()])) > 0 {
			best = e
		}
	}
	return best
}

// coast is the longest face.
func (e *embedding) coast() (longest int) {
	for i, face := range e.faces {
		if len(face) > len(e.faces[longest]) {
			longest = i
		}
	}
	return longest
}

func embedFrom(g Graph, first int) *embedding {
	e := &embedding{kept: g.clone(), waiting: g.clone(), faces: [][]int{{first, g[first][0]}}, facesOf: make([][]int, len(g))}
	e.waiting.cut(first, g[first][0])
	e.facesOf[first], e.facesOf[g[first][0]] = []int{0}, []int{0}
	for all := e.fragments(); len(all) > 0; all = e.fragments() {
		if stuck := slices.DeleteFunc(slices.Clone(all), func(f fragment) bool { return len(f.fits) > 0 }); len(stuck) > 0 {
			for _, f := range stuck {
				e.loosen(f)
			}
			continue
		}
		e.draw(slices.MaxFunc(all, func(a, b fragment) int { return a.urgency() - b.urgency() }))
	}
	return e
}

// urgency puts first a fragment that has no choice of face, and last one that hangs from a single place.
func (f fragment) urgency() int {
	const rank = 1 << 16
	switch {
	case len(f.contacts) == 1:
		return len(f.inner)
	case len(f.fits) == 1:
		return 3*rank - len(f.inner)
	}
	return rank + len(f.inner)
}

func (e *embedding) drawn(place int) bool { return len(e.facesOf[place]) > 0 }

func (e *embedding) fragments() []fragment {
	var all []fragment
	seen := make([]bool, len(e.waiting))
	for place, around := range e.waiting {
		if !e.drawn(place) && !seen[place] {
			all = append(all, e.group(place, seen))
		}
		for _, next := range around {
			if place < next && e.drawn(place) && e.drawn(next) {
				all = append(all, fragment{contacts: []int{place, next}})
			}
		}
	}
	for i, f := range all {
		all[i].fits = slices.DeleteFunc(slices.Clone(e.facesOf[f.contacts[0]]), func(face int) bool { return e.contactsOn(f, face) < len(f.contacts) })
	}
	return all
}

func (e *embedding) group(from int, seen []bool) fragment {
	f := fragment{inner: []int{from}}
	seen[from] = true
	for i := 0; i < len(f.inner); i++ {
		for _, next := range e.waiting[f.inner[i]] {
			if e.drawn(next) {
				f.contacts = append(f.contacts, next)
			} else if !seen[next] {
				seen[next], f.inner = true, append(f.inner, next)
			}
		}
	}
	slices.Sort(f.contacts)
	f.contacts = slices.Compact(f.contacts)
	return f
}

func (e *embedding) contactsOn(f fragment, face int) (count int) {
	for _, place := range f.contacts {
		if slices.Contains(e.facesOf[place], face) {
			count++
		}
	}
	return count
}

// loosen drops the borders that keep a fragment out of the face that suits it best.
func (e *embedding) loosen(f fragment) {
	drop := func(a, b int) {
		e.waiting.cut(a, b)
		e.kept.cut(a, b)
		e.dropped++
	}
	if len(f.inner) == 0 {
		drop(f.contacts[0], f.contacts[1])
		return
	}
	var faces []int
	for _, place := range f.contacts {
		faces = append(faces, e.facesOf[place]...)
	}
	best := slices.MaxFunc(faces, func(a, b int) int { return e.contactsOn(f, a) - e.contactsOn(f, b) })
	for _, place := range f.inner {
		for _, next := range slices.Clone(e.waiting[place]) {
			if e.drawn(next) && !slices.Contains(e.facesOf[next], best) {
				drop(place, next)
			}
		}
	}
}

// draw lays a path of the fragment across the longest face that fits, which is likeliest to be the sea.
// A lone border goes across the shortest.
func (e *embedding) draw(f fragment) {
	longer := func(a, b int) int { return len(e.faces[a]) - len(e.faces[b]) }
	face, path := slices.MinFunc(f.fits, longer), f.contacts
	if len(f.inner) > 0 {
		face, path = slices.MaxFunc(f.fits, longer), e.pathThrough(f)
	}
	for i := range path[1:] {
		e.waiting.cut(path[i], path[i+1])
	}
	round := e.faces[face]
	start := slices.Index(round, path[0])
	round = slices.Concat(round[start:], round[:start])
	if len(f.contacts) == 1 {
		// A face must be a ring, so what hangs from one place is tied to the next as well.
		path = append(path, round[1])
	}
	end, inner := slices.Index(round, path[len(path)-1]), path[1:len(path)-1]
	back := slices.Clone(inner)
	slices.Reverse(back)
	for _, place := range round {
		e.facesOf[place] = slices.DeleteFunc(e.facesOf[place], func(n int) bool { return n == face })
	}
	e.faces[face] = slices.Concat(round[:end+1], back)
	e.faces = append(e.faces, slices.Concat(round[end:], round[:1], inner))
	for _, n := range []int{face, len(e.faces) - 1} {
		for _, place := range e.faces[n] {
			e.facesOf[place] = append(e.facesOf[place], n)
		}
	}
}

// pathThrough finds a short way from a fragment's first contact to another. With only one, it goes a step in.
func (e *embedding) pathThrough(f fragment) []int {
	from := f.contacts[0]
	first := f.inner[slices.IndexFunc(f.inner, func(place int) bool { return slices.Contains(e.waiting[place], from) })]
	before := map[int]int{first: from}
	for queue := []int{first}; len(queue) > 0 && len(f.contacts) > 1; queue = queue[1:] {
		for _, next := range e.waiting[queue[0]] {
			if _, seen := before[next]; seen || next == from {
				continue
			}
			before[next], queue = queue[0], append(queue, next)
			if e.drawn(next) {
				path := []int{next}
				for next != from {
					next = before[next]
					path = append(path, next)
				}
				return path
			}
		}
	}
	return []int{from, first}
}

// stretch pins the longest face to a circle, and lets every other place settle
// at the middle of its neighbours, with a peg in each face (Tutte's method).
func (e *embedding) stretch() []Point {
	places, outer := len(e.kept), e.coast()
	net := make(Graph, places+len(e.faces))
	for n, face := range e.faces {
		for i, place := range face {
			net.link(place, face[(i+1)%len(face)])
			if n != outer && len(face) > 3 {
				net.link(place, places+n)
			}
		}
	}
	at, rim := make([]Point, len(net)), e.faces[outer]
	for i, place := range rim {
		at[place], net[place] = onCircle(i, len(rim), Unit*int64(max(len(rim)/5, min(places/3, 12), 1))), nil
	}
	for range 100 + 2*places {
		for i, around := range net {
			var sum Point
			for _, next := range around {
				sum = sum.Plus(at[next])
			}
			if len(around) > 0 {
				at[i] = sum.Times(1, int64(len(around)))
			}
		}
	}
	return at[:places]
}
