package world_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"triban/data"
	"triban/world"
)

const marches = "testdata/marches.csv"

func imported(t *testing.T, path string, how world.Import) *world.Map {
	t.Helper()
	m, err := how.Load(path, data.Peoples())
	if err != nil {
		t.Fatal(err)
	}
	checkSound(t, m)
	return m
}

func sheet(t *testing.T, rows ...string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "map.csv")
	if err := os.WriteFile(path, []byte(strings.Join(rows, "\n")), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// mismatches counts the land borders that the picture lacks, and the pairs that touch with no border.
func mismatches(m *world.Map) (undrawn, untrue int) {
	touching := map[[2]int]bool{}
	eachPixel(m, func(here, east, south world.Ground) {
		for _, other := range []int{east.Area, south.Area} {
			if here.Area >= 0 && other >= 0 && other != here.Area {
				touching[[2]int{min(here.Area, other), max(here.Area, other)}] = true
			}
		}
	})
	for pair := range touching {
		if a := m.Areas[pair[0]]; !slices.Contains(a.Neighbours, pair[1]) || slices.Contains(a.SeaLanes, pair[1]) {
			untrue++
		}
	}
	return landBorders(m) - (len(touching) - untrue), untrue
}

// outline writes each area with its neighbours, and a tilde before those by sea.
func outline(m *world.Map) string {
	var all []string
	for _, a := range m.Areas {
		line := a.Name + ":"
		for _, n := range a.Neighbours {
			line += map[bool]string{true: " ~", false: " "}[slices.Contains(a.SeaLanes, n)] + m.Areas[n].Name
		}
		all = append(all, line)
	}
	return strings.Join(all, "; ")
}

func TestEveryColumnOfASheetReachesTheMap(t *testing.T) {
	var m world.Map
	if err := m.UnmarshalBinary(store(t, imported(t, marches, world.Import{}))); err != nil {
		t.Fatal(err)
	}
	for i, want := range map[int]string{0: "Aldmere plain dale 8 Aldmere true", 3: "Dun hills highland 6 The Uplands false", 5: "Fell desert steppe 4  false"} {
		a := m.Areas[i]
		if got := fmt.Sprintf("%v %v %v %v %v %v", a.Name, a.Terrain, a.People, a.Value, a.Realm, a.Centre); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	if seat := m.Areas[2].Seat; m.At(seat.X, seat.Y).Terrain != world.Mountain {
		t.Error("Carn is a mountain, and is not drawn as one")
	}
	if undrawn, untrue := mismatches(&m); m.Name != "Marches" || landBorders(&m) != 15 || undrawn+untrue > 0 || !strings.HasSuffix(outline(&m), "Jura: ~Esk") {
		t.Errorf("%s has %d borders undrawn and %d untrue: %s", m.Name, undrawn, untrue, outline(&m))
	}
}

func TestBordersAsPeopleListThem(t *testing.T) {
	for name, c := range map[string]struct{ rows, want, remark string }{
		"one side only": {"Name,Neighbours\nA,b\nB,A;C\nC,B;D\nD", "A: B; B: A C; C: B D; D: C", "line 4: C lists D, which does not list it back"},
		"one name twice": {
			"Name,Neighbours\nUr,A\nA,Ur;B\nB,A;Ur\nur,B", "Ur: A; A: Ur B; B: A ur 2; ur 2: B", `line 5: line 2 has the name "ur" too`,
		},
		"an island": {"Name,Neighbours,X,Y\nA,B,0,0\nB,,1,0\nC,,3,0", "A: B ~C; B: A ~C; C: ~A ~B", ""},
		"odd names": {
			"Name,Neighbours\n\"Ur, Lower\",A|B\nA|B,\"=1+1, Ur, Lower\"\n=1+1,東京\n東京", "Ur, Lower: A|B; A|B: Ur, Lower =1+1; =1+1: A|B 東京; 東京: =1+1", "",
		},
		"a curled apostrophe": {"Name,Neighbours,People\nO'Neil,,Ｄale.\nB,O’Neil", "O'Neil: B; B: O'Neil", ""},
		"positions alone":     {"Name;X;Y\nA;0;0\nB;1,5;0\nC;3;0", "A: B; B: A C; C: B", ""},
		"a missing place":     {"Name,Neighbours,X,Y\nA,B,0,0\nB,C,,\nC,,20,0", "A: B; B: A C; C: B", "line 3: B has no position"},
		"a column of notes":   {"Name,Notes\nA,old\nB,new", "A: B; B: A", `the column "Notes" is not one that triban reads`},
		"a people of its own": {"Name,People\nA,Romans\nB,Vikings", "A: B; B: A", "Romans as "},
	} {
		m := imported(t, sheet(t, c.rows), world.Import{})
		if got := outline(m); got != c.want || !strings.Contains(strings.Join(m.Remarks, "\n"), c.remark) {
			t.Errorf("%s: got %s, with %q", name, got, m.Remarks)
		}
	}
}

func TestAllOfASheetsFaultsComeAtOnce(t *testing.T) {
	path := sheet(t, "My map", "Name,Neighbours,Terrain,Poeple,Value,Centre", "Aldmere,Brok,swamp,dale,9,", "", "Brock,Aldmere,moutain,higland,5,maybe", ",Zanzibar,sea,,,")
	_, err := world.Import{}.Load(path, data.Peoples())
	for _, want := range []string{
		`line 2: there is no column "Poeple": did you mean "People"?`, `line 3: Aldmere lists "Brok", which has no row: did you mean "Brock"?`,
		"line 3: Value is 9: give a whole number from 4 to 8", `line 5: there is no terrain "moutain": did you mean "mountain"?`,
		`line 5: there is no people "higland": did you mean "highland"?`, `line 5: Centre is "maybe"`, "line 6: this row has no name", "line 6: a Triban cannot be sea",
	} {
		if err == nil || !strings.Contains(err.Error(), path+", "+want) {
			t.Errorf("no %q in:\n%v", want, err)
		}
	}
	checkRefused(t, sheet(t, "Name", strings.Repeat("Ur\n", 1001)), "the limit is 1,000 Tribans")
	checkRefused(t, sheet(t, "Name"), "at least 2 rows")
	checkRefused(t, sheet(t, "Name,X", "A,1", "B,2"), "both columns")
}

func TestNorthIsUp(t *testing.T) {
	m := imported(t, sheet(t, "Name,Lat,Long", "York,53.96,-1.08", "London,51.5,-0.13", "Exeter,50.7,-3.5"), world.Import{})
	if york, london, exeter := m.Areas[0].Seat, m.Areas[1].Seat, m.Areas[2].Seat; york.Y >= london.Y || exeter.X >= london.X {
		t.Errorf("York is at %v, London at %v and Exeter at %v", york, london, exeter)
	}
}

func TestFullNeighboursTouchWhereverTheyCan(t *testing.T) {
	sheets := map[string]int{
		"A,B;C;D;E\nF,B;C;D;E\nB,C;E\nC,D\nD,E\nE": 0, // an octahedron, whose truest distances cross
		"A,B;C;D;E\nB,C;D;E\nC,D;E\nD,E\nE":        1, // five that all border each other cannot be drawn
	}
	for seed := range sample[uint64](1, 60) {
		rows, made := "", generate(t, seed, 24+int(seed))
		for _, a := range made.Areas {
			rows += "\n" + a.Name + ","
			for _, n := range a.Neighbours {
				if !slices.Contains(a.SeaLanes, n) {
					rows += made.Areas[n].Name + ";"
				}
			}
		}
		sheets[rows] = 0
	}
	for rows, want := range sheets {
		m := imported(t, sheet(t, "Name,Neighbours", rows), world.Import{})
		told := strings.Contains(strings.Join(m.Remarks, ""), "others lie between them")
		if undrawn, untrue := mismatches(m); undrawn != want || untrue > 0 || told != (want > 0) {
			t.Errorf("%d borders are undrawn and %d untrue, with %q, in\n%s", undrawn, untrue, m.Remarks, rows)
		}
	}
}

func TestTheAncientWorldHasItsSeas(t *testing.T) {
	path := filepath.Join(os.Getenv("TRIBAN_SAMPLES"), "ancient-world.csv")
	if _, err := os.Stat(path); err != nil {
		t.Skip("TRIBAN_SAMPLES has no ancient-world.csv")
	}
	m := imported(t, path, world.Import{})
	islands, seats := 0, map[string]world.Point{}
	for _, a := range m.Areas {
		if seats[a.Name] = a.Seat; len(a.Neighbours) == len(a.SeaLanes) {
			islands++
		}
	}
	if undrawn, untrue := mismatches(m); len(m.Areas) != 165 || landBorders(m) != 342 || islands != 7 || undrawn+untrue > 0 {
		t.Errorf("%d areas, %d borders, %d islands, %d undrawn, %d untrue", len(m.Areas), landBorders(m), islands, undrawn, untrue)
	}
	for _, shores := range [][2]string{{"Massilia", "Igilgili"}, {"Sparta", "Cyrene"}, {"Sinope", "Theodesia"}, {"Croton", "Delphi"}} {
		if a, b := seats[shores[0]], seats[shores[1]]; !m.At((a.X+b.X)/2, (a.Y+b.Y)/2).Water {
			t.Errorf("there is no sea between %s and %s", shores[0], shores[1])
		}
	}
}

func TestNationsAreCutIntoProvinces(t *testing.T) {
	const each = 5
	m := imported(t, sheet(t, "Name,Neighbours,People,Centre", "Vend,Orm,steppe,yes", "Orm,Ys,desert", "Ys,,coast", "Thule,,forest"), world.Import{Provinces: each})
	nations := []string{"Vend", "Orm", "Ys", "Thule"}
	for n, nation := range nations {
		own := m.Areas[n*each:][:each]
		if reach(m, n*each, func(a world.Area) bool { return a.Realm == nation }) != each || own[0].Realm != nation || own[0].People != own[each-1].People {
			t.Errorf("%s is not one realm of one people: %+v", nation, own)
		}
		if capital := slices.IndexFunc(own, func(a world.Area) bool { return a.Name == nation }); capital < 0 || own[capital].Centre != (n == 0) {
			t.Errorf("%s has lost its name or its centre: %+v", nation, own)
		}
	}
	if undrawn, untrue := mismatches(m); len(m.Areas) != each*len(nations) || undrawn+untrue > 0 {
		t.Errorf("%d areas, %d borders undrawn and %d untrue", len(m.Areas), undrawn, untrue)
	}
	if _, err := (world.Import{Provinces: 400}).Load(shire, data.Peoples()); err == nil || !strings.Contains(err.Error(), "the limit is 1,000") {
		t.Errorf("got %v", err)
	}
}

func TestStatesStartAsKingdoms(t *testing.T) {
	states := imported(t, shire, world.Import{Level: world.ByState})
	for _, a := range imported(t, shire, world.Import{Kingdoms: true}).Areas {
		if want := states.Areas[states.At(a.Seat.X, a.Seat.Y).Area].Name; a.Realm != want {
			t.Errorf("%s is in the realm %q, and the state %q", a.Name, a.Realm, want)
		}
	}
}

func TestEarlierRowsAreLaidToTheNorth(t *testing.T) {
	path := filepath.Join(t.TempDir(), "strip.csv")
	for _, rows := range []string{"A,B;D\nB,C;D;E\nC,E;F\nD,E\nE,F\nF,", "A,B;D;E\nB,C;E;F\nC,F\nD,E\nE,F\nF,"} {
		if err := os.WriteFile(path, []byte("Name,Neighbours\n"+rows), 0o600); err != nil {
			t.Fatal(err)
		}
		m, err := world.Import{}.Load(path, data.Peoples())
		if err != nil {
			t.Fatal(err)
		}
		if b, e := m.Areas[1].Seat, m.Areas[4].Seat; b.Y >= e.Y {
			t.Errorf("%q: B is at %v, and E at %v", rows, b, e)
		}
	}
}
