package data

import (
	"cmp"
	"slices"
	"strings"

	"triban/data/internal/spell"
)

const (
	// mostNeighbours is the most that one row may list.
	mostNeighbours = 100
	// mostBorders is well over the three to an area that a flat map can have.
	mostBorders = 4 * mostMapAreas
)

// readNeighbours joins each pair both ways. Land prevails over a sea lane.
func (m *mapSheet) readNeighbours() {
	borders, lanes := m.listed("Neighbours"), m.listed("Sea lanes")
	var oneSided [][2]int
	listings := 0
	for i := range m.areas {
		for _, other := range borders[i] {
			if listings++; !slices.Contains(borders[other], i) {
				oneSided = append(oneSided, [2]int{i, other})
			}
			insertOnce(&m.areas[i].Borders, other)
			insertOnce(&m.areas[other].Borders, i)
		}
	}
	for i := range m.areas {
		for _, other := range lanes[i] {
			if !slices.Contains(m.areas[i].Borders, other) {
				insertOnce(&m.areas[i].Lanes, other)
				insertOnce(&m.areas[other].Lanes, i)
			}
		}
	}
	if all := (listings + len(oneSided)) / 2; all > mostBorders {
		m.Fault("the map has %d borders, and the limit is 4,000: list only the Tribans that touch", all)
	}
	// A sheet that lists each border once means to. Among borders listed twice, one may be a slip.
	if len(oneSided) <= min(5, listings/4) {
		for _, pair := range oneSided {
			m.Rows[pair[0]].Remark("%s lists %s, which does not list it back: they are joined both ways", m.areas[pair[0]].Name, m.areas[pair[1]].Name)
		}
	}
	m.checkUnplaced(listings > 0)
}

func insertOnce(sorted *[]int, n int) {
	if i, found := slices.BinarySearch(*sorted, n); !found {
		*sorted = slices.Insert(*sorted, i, n)
	}
}

// listed gives the areas that each row names in a column.
func (m *mapSheet) listed(column string) [][]int {
	names := make([][]string, len(m.Rows))
	for i, r := range m.Rows {
		if names[i] = r.List(column, m.isName); len(names[i]) > mostNeighbours {
			r.Fault("%s lists %d names under %s: the limit is %d", m.areas[i].Name, len(names[i]), column, mostNeighbours)
			names[i] = nil
		}
	}
	listed := make([][]int, len(m.Rows))
	for i := range m.Rows {
		for _, name := range names[i] {
			listed[i] = append(listed[i], m.meant(i, name, names)...)
		}
	}
	return listed
}

// meant finds whom a row means by a name. Of several, it is those that list it back, or else the nearest.
func (m *mapSheet) meant(by int, name string, lists [][]string) []int {
	row, own := m.Rows[by], m.areas[by]
	bearers := slices.DeleteFunc(slices.Clone(m.bearers[spell.NameKey(name)]), func(i int) bool { return i == by })
	switch {
	case !m.isName(name):
		row.Fault("%s lists %.60q, which has no row: %s", cmp.Or(own.Name, "this row"), name, m.nameRemedy(name))
	case len(bearers) == 0:
		row.Remark("%s lists itself, which is passed over", own.Name)
	}
	if len(bearers) < 2 {
		return bearers
	}
	mutual := slices.DeleteFunc(slices.Clone(bearers), func(i int) bool {
		return !slices.ContainsFunc(lists[i], func(back string) bool { return slices.Contains(m.bearers[spell.NameKey(back)], by) })
	})
	if len(mutual) > 0 {
		return mutual
	}
	far := func(i int) int64 {
		east, south := m.areas[i].East-own.East, m.areas[i].South-own.South
		return max(east, -east) + max(south, -south)
	}
	nearest := slices.MinFunc(bearers, func(a, b int) int { return cmp.Compare(far(a), far(b)) })
	row.Remark("more than one row is called %q, and %s is joined to that of line %d: rename one if that is wrong", name, own.Name, m.Rows[nearest].Line)
	return []int{nearest}
}

func (m *mapSheet) nameRemedy(name string) string {
	const worthSeeking = 100 // faults; no more than that are shown
	if m.Count() < worthSeeking {
		names := make([]string, len(m.areas))
		for i, a := range m.areas {
			names[i] = a.Name
		}
		if i := slices.IndexFunc(names, func(full string) bool { return strings.HasPrefix(spell.NameKey(full), spell.NameKey(name)+" ") }); i >= 0 {
			name = names[i]
		}
		if likely, ok := spell.Likely(name, names); ok {
			return `did you mean "` + likely + `"?`
		}
	}
	return "add one, or correct the name. Put a semicolon between two names"
}

// checkUnplaced refuses a row that has neither a position nor a border that leads to one, where others have positions.
func (m *mapSheet) checkUnplaced(bordered bool) {
	var found []int
	known := make([]bool, len(m.areas))
	for i, a := range m.areas {
		if known[i] = a.Placed; a.Placed {
			found = append(found, i)
		}
	}
	for n := 0; n < len(found); n++ {
		for _, next := range slices.Concat(m.areas[found[n]].Borders, m.areas[found[n]].Lanes) {
			if !known[next] {
				known[next], found = true, append(found, next)
			}
		}
	}
	for i, a := range m.areas {
		switch {
		case a.Placed || a.Name == "":
		case known[i]:
			m.Rows[i].Remark("%s has no position, so it is put beside its neighbours", a.Name)
		case len(found) > 0:
			m.Rows[i].Fault("%s has no position, and no neighbour that has one: give it either, or remove the row", a.Name)
		case bordered && len(a.Borders)+len(a.Lanes) == 0:
			m.Rows[i].Remark("%s has no neighbours, so it is an island", a.Name)
		}
	}
}
