package data

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"triban/data/internal/spell"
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
	if err := m.checkFrame(); err != nil {
		return err
	}
	if faults := m.entryFaults(peoples); faults != nil {
		return faults[0]
	}
	return nil
}

// entryFaults gives all that is wrong with the outlines, areas, grounds and rivers.
func (m *Map) entryFaults(peoples []People) (faults []mapFault) {
	for i, outline := range m.Coast {
		faults = append(faults, m.outlineFault("coast", i, outline)...)
	}
	for i, outline := range m.Foreign {
		faults = append(faults, m.outlineFault("foreign", i, outline)...)
	}
	for i, a := range m.Areas {
		faults = append(faults, faultsOfEntry("area", i, a.Name, append(m.checkArea(i, peoples), m.checkLanes(a)...)...)...)
	}
	for i, g := range m.Grounds {
		faults = append(faults, faultsOfEntry("ground", i, g.Name, checkTerrain(g.Terrain), m.checkWidth(g), m.checkLine(g.Along, 1))...)
	}
	for i, r := range m.Rivers {
		faults = append(faults, faultsOfEntry("river", i, r.Name, m.checkLine(r.Along, 2))...)
	}
	return faults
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

func faultsOfEntry(key string, i int, name string, errs ...error) (faults []mapFault) {
	which := strconv.Quote(name)
	if strings.TrimSpace(name) == "" {
		which = fmt.Sprint("number ", i+1)
	}
	for _, err := range errs {
		if err != nil {
			faults = append(faults, mapFault{fmt.Errorf("the map's %s %s %w", key, which, err), key + "." + strconv.Itoa(i)})
		}
	}
	return faults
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

func (m *Map) outlineFault(key string, i int, outline []Position) []mapFault {
	if err := m.checkLine(outline, 3); err != nil {
		return []mapFault{{fmt.Errorf("outline %d of the map's %s %w", i+1, key, err), key + "." + strconv.Itoa(i)}}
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

func (m *Map) checkArea(i int, peoples []People) (errs []error) {
	a, keys := m.Areas[i], keysOf(peoples)
	if strings.TrimSpace(a.Name) == "" {
		errs = append(errs, errors.New("has no name: give it one"))
	} else if m.AreaNamed(a.Name) != i {
		errs = append(errs, errors.New("is there twice: rename one"))
	}
	if a.Terrain != "" {
		errs = append(errs, checkTerrain(a.Terrain))
	}
	if a.People != "" && !slices.Contains(keys, a.People) {
		errs = append(errs, notOneOf("people", a.People, keys))
	}
	if a.Value != 0 && (a.Value < 4 || a.Value > 8) {
		errs = append(errs, fmt.Errorf("has a value of %d: give 4 to 8", a.Value))
	}
	if a.At == nil {
		return append(errs, errors.New("has no position: give it one, as in at = [120, 80]"))
	}
	return append(errs, m.checkLine(append([]Position{a.At}, a.Holds...), 1))
}

func (m *Map) checkLanes(a MapArea) (errs []error) {
	const most = 5
	for _, to := range a.Lanes {
		if strings.EqualFold(to, a.Name) {
			errs = append(errs, errors.New("has a sea lane to itself: remove it"))
		} else if len(errs) < most && m.AreaNamed(to) < 0 {
			errs = append(errs, fmt.Errorf("has a sea lane to %q, which is no area: %s", to, m.laneRemedy(a.Name, to)))
		}
	}
	return errs
}

func (m *Map) laneRemedy(from, to string) string {
	var names []string
	for _, a := range m.Areas {
		if a.Name != from {
			names = append(names, a.Name)
		}
	}
	if likely, ok := spell.Likely(to, names); ok {
		return fmt.Sprintf("did you mean %q?", likely)
	}
	return "remove it"
}

func checkTerrain(terrain string) error {
	if !slices.Contains(mapTerrains, terrain) {
		return notOneOf("terrain", terrain, mapTerrains)
	}
	return nil
}

func (m *Map) checkWidth(g MapGround) error {
	if len(m.Size) == 2 && (g.Width < 1 || g.Width > slices.Max(m.Size)) {
		return fmt.Errorf("has a width of %d: give 1 to %d", g.Width, slices.Max(m.Size))
	}
	return nil
}

func notOneOf(what, given string, known []string) error {
	return fmt.Errorf("cannot have the %s %q: %s", what, given, spell.Suggest(given, known))
}
