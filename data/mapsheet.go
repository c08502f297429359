package data

import (
	"fmt"
	"strconv"

	"triban/data/internal/sheet"
	"triban/data/internal/spell"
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

var mapColumns = []sheet.Column{
	{Name: "Name", Also: []string{"Triban", "Area", "Territory", "Province", "Place", "Names"}, Needed: true},
	{Name: "Neighbours", Also: []string{"Neighbors", "Neighbour", "Neighbor", "Borders", "Border", "Adjacent", "Adjacent to", "Next to", "Connections"}, List: true},
	{Name: "X", Also: []string{"East"}},
	{Name: "Y", Also: []string{"South"}},
	{Name: "Terrain", Also: []string{"Ground"}},
	{Name: "People", Also: []string{"Culture", "Peoples"}},
	{Name: "Value", Also: []string{"Worth"}},
	{Name: "Realm", Also: []string{"Kingdom", "Owner"}},
	{Name: "Centre", Also: []string{"Center", "Trade centre", "Trade center", "Centre of trade"}},
	{Name: "Sea lanes", Also: []string{"Sea lane", "Lanes", "By sea"}, List: true},
	{Name: "Latitude", Also: []string{"Lat"}},
	{Name: "Longitude", Also: []string{"Lon", "Long", "Lng"}},
}

// mapSheet is a sheet on its way to being areas, one for each of its rows.
type mapSheet struct {
	*sheet.Sheet
	areas []SheetArea
	// bearers has the areas that a name may mean, by its nameKey.
	bearers map[string][]int
}

// ReadMapSheet reads a map from a spreadsheet. The remarks tell what it assumed
// or passed over. An error has every fault, each with the file's name and its line.
// A People that is none of the peoples is left as written.
func ReadMapSheet(path string, peoples []People) (areas []SheetArea, remarks []string, err error) {
	s, err := sheet.Read(path, mapColumns)
	switch {
	case err != nil:
		return nil, nil, err
	case !s.Has("Neighbours") && IsArmySheet(path):
		return nil, nil, fmt.Errorf("%s is a list of troops, not a map: give it as an army", path)
	case !s.Has("Name") || s.Rows == nil:
		return nil, nil, s.Err()
	case len(s.Rows) > mostMapAreas:
		return nil, nil, fmt.Errorf("%s has %d rows, and the limit is 1,000 Tribans: merge some", path, len(s.Rows))
	case len(s.Rows) < 2:
		s.Fault("a map needs at least 2 rows below its headings, one for each Triban, and this has %d", len(s.Rows))
	}
	m := &mapSheet{Sheet: s, areas: make([]SheetArea, len(s.Rows)), bearers: map[string][]int{}}
	m.readNames()
	m.readPositions()
	m.readNeighbours()
	m.readRealms()
	for i, r := range s.Rows {
		a := &m.areas[i]
		a.Terrain, a.People, a.Centre = terrainIn(r), peopleIn(r, peoples), r.Yes("Centre")
		if a.People != "" {
			a.Folk = r.Text("People")
		}
		if value, given := r.Whole("Value", 4, 8); given {
			a.Value = value
		}
	}
	m.RemarkOnSlips("Realm", m.isName)
	m.RemarkOnSlips("People", func(label string) bool { return findPeople(peoples, label) >= 0 })
	m.remarkOnLikenesses(peoples)
	if err := s.Err(); err != nil {
		return nil, nil, err
	}
	return m.areas, s.Remarks, nil
}

// readNames leaves each name with its first bearer, and numbers the others.
func (m *mapSheet) readNames() {
	const longest = 115
	for i, r := range m.Rows {
		switch name := r.Text("Name"); {
		case name == "":
			r.Fault("this row has no name: give it one, or remove the row")
		case len([]rune(name)) > longest:
			r.Fault("the name %.40q… is too long: the limit is %d characters", name, longest)
		default:
			m.areas[i].Name, m.bearers[spell.NameKey(name)] = name, append(m.bearers[spell.NameKey(name)], i)
		}
	}
	for i, a := range m.areas {
		if all := m.bearers[spell.NameKey(a.Name)]; len(all) > 1 && all[0] != i {
			name := a.Name
			for n := 2; m.isName(name); n++ {
				name = a.Name + " " + strconv.Itoa(n)
			}
			m.areas[i].Name, m.bearers[spell.NameKey(name)] = name, []int{i}
			m.Rows[i].Remark("line %d has the name %q too, so this one is called %q", m.Rows[all[0]].Line, a.Name, name)
		}
	}
}

func (m *mapSheet) isName(name string) bool { return len(m.bearers[spell.NameKey(name)]) > 0 }

// readRealms spells each realm one way, and puts a Triban in the realm that is named after it.
func (m *mapSheet) readRealms() {
	spelt := map[string]string{}
	for i, r := range m.Rows {
		if key := spell.LabelKey(r.Word("Realm")); key != "" && key != "neutral" && key != "independent" {
			if spelt[key] == "" {
				spelt[key] = r.Text("Realm")
			}
			m.areas[i].Realm = spelt[key]
		}
	}
	for i, a := range m.areas {
		if a.Realm == "" {
			m.areas[i].Realm = spelt[spell.LabelKey(a.Name)]
		}
	}
}

func (m *mapSheet) readPositions() {
	across, down := "X", "Y"
	globe := !m.Has("X") && !m.Has("Y")
	if globe {
		across, down = "Longitude", "Latitude"
	} else if m.Has("Longitude") || m.Has("Latitude") {
		m.Remark("X and Y give the positions, so Latitude and Longitude are passed over")
	}
	if m.Has(across) != m.Has(down) {
		m.Fault("a position needs both columns, %s and %s: add the other", across, down)
		return
	}
	for i, r := range m.Rows {
		a := &m.areas[i]
		a.East, _ = r.Millionths(across)
		a.South, _ = r.Millionths(down)
		if a.Placed = r.Word(across) != ""; a.Placed != (r.Word(down) != "") {
			r.Fault("%s has half a position: give both %s and %s, or neither", a.Name, across, down)
		}
		if globe && max(a.South, -a.South) > 90*sheet.Million {
			r.Fault("Latitude is %s: give -90 to 90", r.Text(down))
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
	middle := sum / max(1, placed) / sheet.Million
	// Bhaskara's cosine, in thousandths.
	cosine := max(100, 1000*(180*180-4*middle*middle)/(180*180+middle*middle))
	for i, a := range m.areas {
		m.areas[i].East, m.areas[i].South = a.East*cosine/1000, -a.South
	}
}
