package world_test

import (
	"slices"
	"strings"
	"unicode"

	"triban/data"
	"triban/world"
)

// tester is what testing.T and rapid.T have in common.
type tester interface {
	Helper()
	Fatal(...any)
	Fatalf(string, ...any)
}

func generate(t tester, seed uint64, areas int) *world.Map {
	t.Helper()
	m, err := world.Generate(seed, areas, data.Peoples())
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func store(t tester, m *world.Map) []byte {
	t.Helper()
	stored, err := m.MarshalBinary()
	if err != nil {
		t.Fatal(err)
	}
	return stored
}

// checkSound holds a map to the promises of its type, from outside.
func checkSound(t tester, m *world.Map) {
	t.Helper()
	named := map[string]bool{}
	for i, a := range m.Areas {
		if a.Name == "" || named[strings.ToLower(a.Name)] || strings.ContainsFunc(a.Name+m.Name, unicode.IsControl) {
			t.Fatalf("area %d of %q is called %q", i, m.Name, a.Name)
		}
		named[strings.ToLower(a.Name)] = true
		if g := m.At(a.Seat.X, a.Seat.Y); g.Area != i || g.Water {
			t.Fatalf("%s has its seat on %+v", a.Name, g)
		}
		if a.Value < 4 || a.Value > 8 || a.People == "" || a.Terrain == "" {
			t.Fatalf("incomplete area %+v", a)
		}
		checkNeighbours(t, m, i)
	}
	if n := reach(m, 0, func(world.Area) bool { return true }); n != len(m.Areas) {
		t.Fatalf("only %d of %d areas can be reached", n, len(m.Areas))
	}
}

func checkNeighbours(t tester, m *world.Map, i int) {
	t.Helper()
	a := m.Areas[i]
	for k, j := range a.Neighbours {
		b := m.Areas[j]
		if j == i || k > 0 && a.Neighbours[k-1] >= j {
			t.Fatalf("area %d has neighbours %v", i, a.Neighbours)
		}
		if !slices.Contains(b.Neighbours, i) || slices.Contains(a.SeaLanes, j) != slices.Contains(b.SeaLanes, i) {
			t.Fatalf("%s and %s disagree about their border", a.Name, b.Name)
		}
	}
	for _, j := range a.SeaLanes {
		if !slices.Contains(a.Neighbours, j) {
			t.Fatalf("%s has a lane to %d, which is no neighbour", a.Name, j)
		}
	}
}

// reach counts the areas that can be reached through those that are open.
func reach(m *world.Map, from int, open func(world.Area) bool) int {
	found := []int{from}
	for i := 0; i < len(found); i++ {
		for _, next := range m.Areas[found[i]].Neighbours {
			if open(m.Areas[next]) && !slices.Contains(found, next) {
				found = append(found, next)
			}
		}
	}
	return len(found)
}

func landBorders(m *world.Map) int {
	ends := 0
	for _, a := range m.Areas {
		ends += len(a.Neighbours) - len(a.SeaLanes)
	}
	return ends / 2
}

// eachPixel also gives the pixels to the east and the south.
func eachPixel(m *world.Map, visit func(here, east, south world.Ground)) {
	for y := range m.Height {
		for x := range m.Width {
			visit(m.At(x, y), m.At(x+1, y), m.At(x, y+1))
		}
	}
}

func areaSizes(m *world.Map) []int {
	sizes := make([]int, len(m.Areas))
	eachPixel(m, func(g, _, _ world.Ground) {
		if g.Area >= 0 {
			sizes[g.Area]++
		}
	})
	return sizes
}
