package data

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

const (
	mostMapAreas     = 1000
	mostMapPositions = 20_000
	longestMapSide   = 100_000
	// thinnestMap is how many times longer than wide a frame may be.
	thinnestMap = 8
)

var mapTerrains = []string{"plain", "wood", "forest", "hills", "marsh", "mountain", "desert"}

// A mapFault is an error in a key of the map.
type mapFault struct {
	error
	key string
}

// Check reports the first fault that can be found without drawing the map.
func (m *Map) Check(peoples []People) error {
	if m.File != "" || m.Level != "" || m.Kingdoms {
		return m.checkFile()
	}
	if err := cmp.Or(m.checkFrame(), m.checkOutlines("coast", m.Coast), m.checkOutlines("foreign", m.Foreign)); err != nil {
		return err
	}
	var faults []error
	for i, a := range m.Areas {
		faults = append(faults, entryFault("area", i, a.Name, cmp.Or(m.checkArea(i, peoples), m.checkLanes(a))))
	}
	for i, g := range m.Grounds {
		faults = append(faults, entryFault("ground", i, g.Name, m.checkGround(g)))
	}
	for i, r := range m.Rivers {
		faults = append(faults, entryFault("river", i, r.Name, m.checkLine(r.Along, 2)))
	}
	return cmp.Or(faults...)
}

func (m *Map) checkFile() error {
	switch {
	case m.File == "":
		return mapFault{error: errors.New("level and kingdoms say how to read a map's file: name one, or remove them"), key: "name"}
	case m.Size != nil || m.positions() > 0:
		return mapFault{error: errors.New("the map has both a file and a plan of its own: remove file, or its size, areas and lines"), key: "file"}
	}
	return nil
}

func entryFault(key string, i int, name string, err error) error {
	switch {
	case err == nil:
		return nil
	case strings.TrimSpace(name) == "":
		return mapFault{fmt.Errorf("the map's %s number %d %w", key, i+1, err), key}
	}
	return mapFault{fmt.Errorf("the map's %s %q %w", key, name, err), key}
}

func (m *Map) checkFrame() error {
	switch {
	case strings.TrimSpace(m.Name) == "":
		return mapFault{error: errors.New("the map has no name: give it one"), key: "name"}
	case len(m.Size) != 2 || slices.Min(m.Size) < 1 || slices.Max(m.Size) > longestMapSide:
		return mapFault{error: errors.New("the map needs a size: give its width and height, from 1 to 100,000, as in size = [400, 300]"), key: "size"}
	case slices.Max(m.Size) > thinnestMap*slices.Min(m.Size):
		return mapFault{error: fmt.Errorf("the map is too thin: make neither side more than %d times the other", thinnestMap), key: "size"}
	case len(m.Areas) < 2 || len(m.Areas) > mostMapAreas:
		return mapFault{error: fmt.Errorf("a map has 2 to 1,000 areas, not %d", len(m.Areas)), key: "area"}
	case m.positions() > mostMapPositions:
		return mapFault{error: fmt.Errorf("a map has at most 20,000 positions, not %d: simplify its lines", m.positions()), key: "coast"}
	}
	return nil
}

func (m *Map) positions() (n int) {
	for _, outline := range slices.Concat(m.Coast, m.Foreign) {
		n += len(outline)
	}
	for _, a := range m.Areas {
		n += 1 + len(a.Holds)
	}
	for _, g := range m.Grounds {
		n += len(g.Along)
	}
	for _, r := range m.Rivers {
		n += len(r.Along)
	}
	return n
}

func (m *Map) checkOutlines(key string, outlines [][]Position) error {
	for i, outline := range outlines {
		if err := m.checkLine(outline, 3); err != nil {
			return mapFault{error: fmt.Errorf("outline %d of the map's %s %w", i+1, key, err), key: key}
		}
	}
	return nil
}

func (m *Map) checkLine(line []Position, least int) error {
	if len(line) < least {
		return fmt.Errorf("has too few positions: give it at least %d", least)
	}
	for _, p := range line {
		if len(p) != 2 {
			return fmt.Errorf("has a position of %s: give two numbers, east and south", p)
		}
		if len(m.Size) == 2 && (slices.Min(p) < 0 || p[0] > m.Size[0] || p[1] > m.Size[1]) {
			return fmt.Errorf("has %s outside the frame: keep from [0, 0] to %s", p, Position(m.Size))
		}
	}
	return nil
}

// String gives the position as a scenario writes it.
func (p Position) String() string { return strings.ReplaceAll(fmt.Sprint([]int(p)), " ", ", ") }

// AreaNamed gives the index of an area, in any letter case, or -1.
func (m *Map) AreaNamed(name string) int {
	return slices.IndexFunc(m.Areas, func(a MapArea) bool { return strings.EqualFold(a.Name, name) })
}

func (m *Map) checkArea(i int, peoples []People) error {
	var keys []string
	for _, people := range peoples {
		keys = append(keys, people.Key)
	}
	a := m.Areas[i]
	switch {
	case strings.TrimSpace(a.Name) == "":
		return errors.New("has no name: give it one")
	case m.AreaNamed(a.Name) != i:
		return errors.New("is there twice: rename one")
	case a.At == nil:
		return errors.New("has no position: give it one, as in at = [120, 80]")
	case a.Terrain != "" && !slices.Contains(mapTerrains, a.Terrain):
		return notOneOf("terrain", a.Terrain, mapTerrains)
	case a.People != "" && !slices.Contains(keys, a.People):
		return notOneOf("people", a.People, keys)
	case a.Value != 0 && (a.Value < 4 || a.Value > 8):
		return fmt.Errorf("has a value of %d: give 4 to 8", a.Value)
	}
	return m.checkLine(append([]Position{a.At}, a.Holds...), 1)
}

func (m *Map) checkLanes(a MapArea) error {
	for _, to := range a.Lanes {
		if strings.EqualFold(to, a.Name) {
			return errors.New("has a sea lane to itself: remove it")
		}
		if m.AreaNamed(to) < 0 {
			return fmt.Errorf("has a sea lane to %q, which is no area: %s", to, m.laneRemedy(to))
		}
	}
	return nil
}

func (m *Map) laneRemedy(to string) string {
	var names []string
	for _, a := range m.Areas {
		names = append(names, a.Name)
	}
	if likely, ok := Likely(to, names); ok {
		return fmt.Sprintf("did you mean %q?", likely)
	}
	return "remove it"
}

func (m *Map) checkGround(g MapGround) error {
	if !slices.Contains(mapTerrains, g.Terrain) {
		return notOneOf("terrain", g.Terrain, mapTerrains)
	}
	if most := slices.Max(m.Size); g.Width < 1 || g.Width > most {
		return fmt.Errorf("has a width of %d: give 1 to %d", g.Width, most)
	}
	return m.checkLine(g.Along, 1)
}

func notOneOf(what, given string, known []string) error {
	return fmt.Errorf("cannot have the %s %q: %s", what, given, suggest(given, known))
}
