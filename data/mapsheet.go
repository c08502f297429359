package data

import (
	"fmt"
	"strconv"

	"golang.org/x/text/unicode/norm"
)

// A SheetArea is a row of a map's spreadsheet. What the row leaves out is zero.
type SheetArea struct {
	Name string // unique, in any letter case
	// Borders and Lanes are its neighbours by land and by sea: indexes, ascending and symmetric.
	Borders, Lanes []int
	// East and South are its position, if it is Placed, in any one unit.
	East, South            int64
	Placed                 bool
	Terrain, People, Realm string
	// Folk is its People as the sheet has it.
	Folk   string
	Value  int
	Centre bool
}

var mapColumns = []sheetColumn{
	{name: "Name", also: []string{"Triban", "Area", "Territory", "Province", "Place", "Names"}, needed: true},
	{name: "Neighbours", also: []string{"Neighbors", "Neighbour", "Neighbor", "Borders", "Border", "Adjacent", "Adjacent to", "Next to", "Connections"}, list: true},
	{name: "X", also: []string{"East"}},
	{name: "Y", also: []string{"South"}},
	{name: "Terrain", also: []string{"Ground"}},
	{name: "People", also: []string{"Culture", "Peoples"}},
	{name: "Value", also: []string{"Worth"}},
	{name: "Realm", also: []string{"Kingdom", "Owner"}},
	{name: "Centre", also: []string{"Center", "Trade centre", "Trade center", "Centre of trade"}},
	{name: "Sea lanes", also: []string{"Sea lane", "Lanes", "By sea"}, list: true},
	{name: "Latitude", also: []string{"Lat"}},
	{name: "Longitude", also: []string{"Lon", "Long", "Lng"}},
}

// mapSheet is a sheet on its way to being areas, one for each of its rows.
type mapSheet struct {
	*sheet
	areas []SheetArea
	// bearers has the areas that a name may mean, by its nameKey.
	bearers map[string][]int
}

// ReadMapSheet reads a map from a spreadsheet. The remarks tell what it assumed
// or passed over. An error has every fault, each with the file's name and its line.
// A People that is none of the peoples is left as written.
func ReadMapSheet(path string, peoples []People) (areas []SheetArea, remarks []string, err error) {
	s, err := readSheet(path, mapColumns)
	switch {
	case err != nil:
		return nil, nil, err
	case !s.has("Neighbours") && IsArmySheet(path):
		return nil, nil, fmt.Errorf("%s is a list of troops, not a map: give it as an army", path)
	case !s.has("Name") || s.rows == nil:
		return nil, nil, s.err()
	case len(s.rows) > mostMapAreas:
		return nil, nil, fmt.Errorf("%s has %d rows, and the limit is 1,000 Tribans: merge some", path, len(s.rows))
	case len(s.rows) < 2:
		s.faultAt(s.header, "a map needs at least 2 rows below its headings, one for each Triban, and this has %d", len(s.rows))
	}
	m := &mapSheet{sheet: s, areas: make([]SheetArea, len(s.rows)), bearers: map[string][]int{}}
	m.readNames()
	m.readPositions()
	m.readNeighbours()
	m.readRealms()
	for i, r := range s.rows {
		a := &m.areas[i]
		a.Terrain, a.People, a.Centre = r.terrain(), r.people(peoples), r.yes("Centre")
		if a.People != "" {
			a.Folk = r.text("People")
		}
		if value, given := r.whole("Value", 4, 8); given {
			a.Value = value
		}
	}
	m.remarkOnSlips("Realm", m.isName)
	m.remarkOnSlips("People", func(label string) bool { return findPeople(peoples, label) >= 0 })
	m.remarkOnLikenesses(peoples)
	if err := s.err(); err != nil {
		return nil, nil, err
	}
	return m.areas, s.remarks, nil
}

func nameKey(name string) string { return foldName(norm.NFKC.String(name)) }

// readNames leaves each name with its first bearer, and numbers the others.
func (m *mapSheet) readNames() {
	const longest = 115
	for i, r := range m.rows {
		switch name := r.text("Name"); {
		case name == "":
			r.fault("this row has no name: give it one, or remove the row")
		case len([]rune(name)) > longest:
			r.fault("the name %.40q… is too long: the limit is %d characters", name, longest)
		default:
			m.areas[i].Name, m.bearers[nameKey(name)] = name, append(m.bearers[nameKey(name)], i)
		}
	}
	for i, a := range m.areas {
		if all := m.bearers[nameKey(a.Name)]; len(all) > 1 && all[0] != i {
			name := a.Name
			for n := 2; m.isName(name); n++ {
				name = a.Name + " " + strconv.Itoa(n)
			}
			m.areas[i].Name, m.bearers[nameKey(name)] = name, []int{i}
			m.remarkAt(m.rows[i].line, "line %d has the name %q too, so this one is called %q", m.rows[all[0]].line, a.Name, name)
		}
	}
}

func (m *mapSheet) isName(name string) bool { return len(m.bearers[nameKey(name)]) > 0 }

// readRealms spells each realm one way, and puts a Triban in the realm that is named after it.
func (m *mapSheet) readRealms() {
	spelt := map[string]string{}
	for i, r := range m.rows {
		if key := labelKey(r.word("Realm")); key != "" && key != "neutral" && key != "independent" {
			if spelt[key] == "" {
				spelt[key] = r.text("Realm")
			}
			m.areas[i].Realm = spelt[key]
		}
	}
	for i, a := range m.areas {
		if a.Realm == "" {
			m.areas[i].Realm = spelt[labelKey(a.Name)]
		}
	}
}

func (m *mapSheet) readPositions() {
	across, down := "X", "Y"
	globe := !m.has("X") && !m.has("Y")
	if globe {
		across, down = "Longitude", "Latitude"
	} else if m.has("Longitude") || m.has("Latitude") {
		m.remarkAt(0, "X and Y give the positions, so Latitude and Longitude are passed over")
	}
	if m.has(across) != m.has(down) {
		m.faultAt(m.header, "a position needs both columns, %s and %s: add the other", across, down)
		return
	}
	for i, r := range m.rows {
		a := &m.areas[i]
		a.East, _ = r.millionths(across)
		a.South, _ = r.millionths(down)
		if a.Placed = r.word(across) != ""; a.Placed != (r.word(down) != "") {
			r.fault("%s has half a position: give both %s and %s, or neither", a.Name, across, down)
		}
		if globe && max(a.South, -a.South) > 90*million {
			r.fault("Latitude is %s: give -90 to 90", r.text(down))
			a.South = 0
		}
	}
	if globe {
		m.flatten()
	}
}

// flatten projects degrees so that shapes are true at the middle latitude.
func (m *mapSheet) flatten() {
	var sum, placed int64
	for _, a := range m.areas {
		if a.Placed {
			sum, placed = sum+a.South, placed+1
		}
	}
	middle := sum / max(1, placed) / million
	// Bhaskara's cosine, in thousandths.
	cosine := max(100, 1000*(180*180-4*middle*middle)/(180*180+middle*middle))
	for i, a := range m.areas {
		m.areas[i].East, m.areas[i].South = a.East*cosine/1000, -a.South
	}
}
