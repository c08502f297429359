package world_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"triban/data"
	"triban/world"
)

const twoIsles = `[map]
name = "The Two Isles"
size = [400, 300]
coast = [
  [[20, 40], [250, 20], [270, 270], [40, 280]],
  [[310, 100], [380, 110], [370, 200], [305, 190]],
]
foreign = [[[0, 0], [400, 0], [400, 60], [0, 70]]]
area = [
  { name = "Westmark", at = [70, 170], terrain = "forest", people = "steppe", value = 8 },
  { name = "Midvale", at = [210, 110], holds = [[140, 100]] },
  { name = "Southport", at = [220, 230], lanes = ["Holm"] },
  { name = "Holm", at = [340, 150] },
]
ground = [{ name = "The Spine", terrain = "mountain", width = 30, along = [[140, 150], [140, 250]] }]
river = [{ name = "Lode", along = [[160, 170], [290, 170]] }]
`

func scenario(t tester, name string) data.Scenario {
	t.Helper()
	s, err := data.LoadScenario(name)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func draw(t tester, s data.Scenario) *world.Map {
	t.Helper()
	m, err := world.Draw(s.Map, s.Peoples)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// islesWith writes twoIsles to a file, with pairs of old and new text exchanged.
func islesWith(t *testing.T, changes ...string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "isles.toml")
	if err := os.WriteFile(path, []byte(strings.NewReplacer(changes...).Replace(twoIsles)), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func groundAt(m *world.Map, plan *data.Map, east, south int) world.Ground {
	return m.At(east*m.Width/plan.Size[0], south*m.Height/plan.Size[1])
}

func TestDrawFollowsThePlan(t *testing.T) {
	s := scenario(t, islesWith(t))
	m := draw(t, s)
	checkSound(t, m)
	if a := m.Areas[0]; a.Name != "Westmark" || a.Terrain != world.Forest || a.People != "steppe" || a.Value != 8 {
		t.Errorf("the first area is %+v", a)
	}
	if g := groundAt(m, s.Map, 70, 170); g.Terrain != world.Forest {
		t.Errorf("the heart of a forest area is %+v", g)
	}
	if g := groundAt(m, s.Map, 140, 200); g.Terrain != world.Mountain {
		t.Errorf("the range is %+v", g)
	}
	if g := groundAt(m, s.Map, 200, 40); g.Water || g.Area != -1 {
		t.Errorf("foreign land is %+v", g)
	}
	if g := groundAt(m, s.Map, 140, 100); g.Area != 1 {
		t.Errorf("what Midvale holds is %+v", g)
	}
	if holm := m.Areas[3]; !slices.Equal(holm.SeaLanes, []int{2}) || holm.River || !m.Areas[2].River {
		t.Errorf("Holm is %+v, and Southport %+v", holm, m.Areas[2])
	}
}

func TestDrawMendsSmallSlips(t *testing.T) {
	for name, change := range map[string][]string{
		"an island with no lane":    {`["Holm"]`, `[]`},
		"a lane beside a border":    {`["Holm"]`, `["holm", "Midvale", "Holm"]`},
		"a port just off the coast": {"[340, 150]", "[379, 150]"},
		"a decomposed accent":       {"Midvale", "Ve\u0301z"},
	} {
		t.Run(name, func(t *testing.T) {
			m := draw(t, scenario(t, islesWith(t, change...)))
			checkSound(t, m)
			store(t, m)
		})
	}
}

func TestABadPlanIsRefused(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{`name = "The Two Isles"`, ``, "the map has no name"},
		{"[400, 300]", "[400]", "line 3: the map needs a size"},
		{"[400, 300]", "[4000, 300]", "line 3: the map is too thin"},
		{", [370, 200], [305, 190]", "", "line 6: outline 2 of the map's coast has too few positions"},
		{"[0, 70]", "[-1, 70]", "line 8: outline 1 of the map's foreign has [-1, 70] outside the frame"},
		{`"forest"`, `"jungle"`, `line 10: the map's area "Westmark" cannot have the terrain "jungle"`},
		{`"steppe"`, `"elves"`, `line 10: the map's area "Westmark" cannot have the people "elves"`},
		{"value = 8", "value = 9", "has a value of 9: give 4 to 8"},
		{"holds", "hold", "line 11: a scenario has no key"},
		{`"Midvale"`, `"WESTMARK"`, `line 11: the map's area "WESTMARK" is there twice`},
		{`"Midvale"`, `" "`, "area number 2 has no name"},
		{`"Midvale"`, `"Mid\u001b[2Jvale"`, `cannot be "Mid\x1b[2Jvale"`},
		{`["Holm"]`, `["Holme"]`, `line 12: the map's area "Southport" has a sea lane to "Holme", which is no area: did you mean "Holm"?`},
		{`["Holm"]`, `["Southport"]`, "a sea lane to itself"},
		{", at = [340, 150]", "", `line 13: the map's area "Holm" has no position`},
		{"[340, 150]", "[340, 150, 2]", "give two numbers"},
		{"[340, 150]", "[340.5, 150]", "line 13"},
		{"[340, 150]", "[340, 280]", `"Holm" has [340, 280] in the sea`},
		{"[340, 150]", "[200, 35]", `"Holm" has [200, 35] on foreign land`},
		{"[340, 150]", "[70, 170]", `"Westmark" and "Holm" are on the same spot`},
		{"[340, 150]", "[150, 160]", "Holm has no coast"},
		{"width = 30", "width = 0", `line 15: the map's ground "The Spine" has a width of 0`},
		{", [290, 170]", "", `line 16: the map's river "Lode" has too few positions`},
	} {
		s, err := data.LoadScenario(islesWith(t, c.old, c.new))
		if err == nil {
			_, err = world.Draw(s.Map, s.Peoples)
		}
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %s for %s: got %v, want %s", c.new, c.old, err, c.want)
		}
	}
}

func TestADrawingsFaultsComeAtOnce(t *testing.T) {
	for _, c := range []struct{ changes, want []string }{
		{[]string{"[340, 150]", "[150, 160]", "[140, 100]", "[340, 280]"}, []string{`"Midvale" has [340, 280] in the sea`, "Holm has no coast"}},
		{[]string{"[340, 150]", "[340, 280]"}, []string{`"Holm" has [340, 280] in the sea`}},
	} {
		s := scenario(t, islesWith(t, c.changes...))
		_, err := world.Draw(s.Map, s.Peoples)
		if err == nil || !slices.EqualFunc(strings.Split(err.Error(), "\n"), c.want, strings.Contains) {
			t.Errorf("got %v, want only %q", err, c.want)
		}
	}
}

func TestFullPositionsAloneMakeASoundMap(t *testing.T) {
	checkSample(t, func(t *rapid.T) {
		const step = 10
		columns, rows := rapid.IntRange(2, 16).Draw(t, "columns"), rapid.IntRange(2, 16).Draw(t, "rows")
		plan := &data.Map{Name: "Anywhere", Size: []int{columns * step, rows * step}}
		for _, spot := range rapid.SliceOfNDistinct(rapid.IntRange(0, (columns+1)*(rows+1)-1), 2, 6, rapid.ID).Draw(t, "spots") {
			at := data.Position{spot % (columns + 1) * step, spot / (columns + 1) * step}
			plan.Areas = append(plan.Areas, data.MapArea{Name: fmt.Sprint("Area ", spot), At: at})
		}
		m := draw(t, data.Scenario{Map: plan, Peoples: data.Peoples()})
		checkSound(t, m)
		store(t, m)
	})
}

func TestADrawnMapIsTheSameEachTimeAndWhenStored(t *testing.T) {
	s := scenario(t, islesWith(t))
	stored := store(t, draw(t, s))
	var back world.Map
	if err := back.UnmarshalBinary(stored); err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(stored, store(t, draw(t, s))) || !bytes.Equal(stored, store(t, &back)) {
		t.Error("the same plan gave two maps")
	}
}
