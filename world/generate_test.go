package world_test

import (
	"slices"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"triban/data"
	"triban/world"
)

func TestFullAnySeedGivesASoundWorld(t *testing.T) {
	checkSample(t, func(t *rapid.T) {
		areas := rapid.IntRange(world.MinAreas, 40).Draw(t, "areas")
		checkGenerated(t, generate(t, rapid.Uint64().Draw(t, "seed"), areas), areas)
	})
}

func checkGenerated(t tester, m *world.Map, areas int) {
	t.Helper()
	if len(m.Areas) != areas || m.Width*3 != m.Height*4 {
		t.Fatalf("%d areas on %d×%d, want %d on 4:3", len(m.Areas), m.Width, m.Height, areas)
	}
	checkSound(t, m)
	checkBordersAreDrawn(t, m)
	homelands := map[string][]int{}
	for i, a := range m.Areas {
		homelands[a.People] = append(homelands[a.People], i)
	}
	for people, own := range homelands {
		if reach(m, own[0], func(a world.Area) bool { return a.People == people }) != len(own) {
			t.Fatalf("the homeland of the %s is in pieces", people)
		}
	}
}

func checkBordersAreDrawn(t tester, m *world.Map) {
	t.Helper()
	drawn := map[[2]int]bool{}
	eachPixel(m, func(here, east, south world.Ground) {
		if here.Water != (here.Area < 0) || here.Water != (here.Height < 20) || here.Water != (here.Terrain == "") {
			t.Fatalf("impossible ground %+v", here)
		}
		for _, other := range []int{east.Area, south.Area} {
			if here.Area >= 0 && other >= 0 && other != here.Area {
				drawn[[2]int{min(here.Area, other), max(here.Area, other)}] = true
			}
		}
	})
	for pair := range drawn {
		if a := m.Areas[pair[0]]; !slices.Contains(a.Neighbours, pair[1]) || slices.Contains(a.SeaLanes, pair[1]) {
			t.Fatalf("areas %v touch, but have no land border", pair)
		}
	}
	if len(drawn) != landBorders(m) {
		t.Fatalf("%d borders are drawn, and %d listed", len(drawn), landBorders(m))
	}
}

var defaultWorlds = sync.OnceValue(func() (worlds []*world.Map) {
	for seed := range uint64(20) {
		m, _ := world.Generate(seed, 24, data.Peoples())
		worlds = append(worlds, m)
	}
	return worlds
})

func TestDefaultWorldsFitASmallScreen(t *testing.T) {
	for seed, m := range defaultWorlds() {
		sizes, land := areaSizes(m), 0
		for _, size := range sizes {
			land += size
		}
		if 2*land < m.Width*m.Height {
			t.Errorf("seed %d: land is under half of the frame", seed)
		}
		if mean := land / len(sizes); 3*slices.Min(sizes) < mean || slices.Max(sizes) > 2*mean {
			t.Errorf("seed %d: areas of %d to %d pixels, about a mean of %d", seed, slices.Min(sizes), slices.Max(sizes), mean)
		}
		for i, a := range m.Areas {
			for _, step := range []world.Point{{X: 3}, {X: -3}, {Y: 3}, {Y: -3}} {
				if m.At(a.Seat.X+step.X, a.Seat.Y+step.Y).Area != i {
					t.Errorf("seed %d: the seat of %s is at its edge", seed, a.Name)
				}
			}
		}
	}
}

func TestSeedsGiveDifferentCoasts(t *testing.T) {
	worlds := defaultWorlds()
	for seed, m := range worlds[1:] {
		differ := 0
		for at := range m.Width * m.Height {
			if x, y := at%m.Width, at/m.Width; m.At(x, y).Water != worlds[seed].At(x, y).Water {
				differ++
			}
		}
		if differ*8 < m.Width*m.Height {
			t.Errorf("seeds %d and %d differ in only %d pixels", seed, seed+1, differ)
		}
	}
}

func TestValuesAreSpreadAndFollowTheGround(t *testing.T) {
	total, count := map[world.Terrain]int{}, map[world.Terrain]int{}
	for seed, m := range defaultWorlds() {
		values := map[int]int{}
		for _, a := range m.Areas {
			values[a.Value]++
			total[a.Terrain] += a.Value
			count[a.Terrain]++
		}
		for value := 4; value <= 8; value++ {
			if values[value] < 2 || values[value] > 8 {
				t.Errorf("seed %d: values %v", seed, values)
			}
		}
	}
	if len(count) != 7 {
		t.Fatalf("terrains %v, want all seven", count)
	}
	for _, poor := range []world.Terrain{world.Desert, world.Mountain} {
		if total[poor]/count[poor]+2 > total[world.Plain]/count[world.Plain] {
			t.Errorf("%s is nearly as rich as plain: totals %v of %v", poor, total, count)
		}
	}
}

func TestBordersFollowRiversAndRanges(t *testing.T) {
	all, borders := map[string]int{}, map[string]int{}
	for _, m := range defaultWorlds() {
		eachPixel(m, func(here, east, _ world.Ground) {
			kind := "open"
			switch {
			case here.Water || east.Water:
				return
			case here.River != east.River:
				kind = "river"
			case here.Height >= 85:
				kind = "crest"
			}
			if all[kind]++; here.Area != east.Area {
				borders[kind]++
			}
		})
	}
	for _, kind := range []string{"river", "crest"} {
		if borders[kind]*1000/all[kind] < 2*borders["open"]*1000/all["open"] {
			t.Errorf("a %s is not twice as likely to be a border as open ground: %v of %v", kind, borders, all)
		}
	}
}

func TestPeoplesAndNamesSuitTheGround(t *testing.T) {
	for _, people := range data.Peoples() {
		var liking, areas [2]int // abroad, at home
		apt := 0
		for _, m := range defaultWorlds() {
			for _, a := range m.Areas {
				home := 0
				if a.People == people.Key {
					home = 1
					if !slices.ContainsFunc(people.Stems, func(stem string) bool { return strings.HasPrefix(a.Name, stem) }) {
						t.Errorf("%s is no name of the %s", a.Name, people.Key)
					}
					if slices.ContainsFunc(people.Endings[string(a.Terrain)], func(end string) bool { return strings.HasSuffix(a.Name, end) }) {
						apt++
					}
				}
				liking[home] += people.Likes[string(a.Terrain)]
				areas[home]++
			}
		}
		if liking[1]*areas[0] <= liking[0]*areas[1] || apt*4 < areas[1] {
			t.Errorf("%s: liking %v over %v areas, %d named for their terrain", people.Key, liking, areas, apt)
		}
	}
}

func TestAPeopleWithOneStemStillNamesEveryPlace(t *testing.T) {
	m, err := world.Generate(1, 30, []data.People{{Key: "few", Stems: []string{"Ur\x1b[2J"}}})
	if err != nil {
		t.Fatal(err)
	}
	checkGenerated(t, m, 30)
}

func TestGenerateRefuses(t *testing.T) {
	for _, c := range []struct {
		areas   int
		peoples []data.People
		want    string
	}{
		{5, data.Peoples(), "6 to 1,000 Tribans, not 5"},
		{1001, data.Peoples(), "6 to 1,000 Tribans, not 1001"},
		{24, nil, "at least one people"},
		{24, []data.People{{Stems: []string{"Ur"}}}, "no key"},
		{24, []data.People{{Key: "mute"}}, `"mute" cannot name`},
		{24, []data.People{{Key: "mute", Stems: []string{" "}}}, `"mute" cannot name`},
	} {
		if _, err := world.Generate(1, c.areas, c.peoples); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func TestOutsideTheMapIsSea(t *testing.T) {
	m := defaultWorlds()[0]
	seat := m.Areas[12].Seat
	for _, g := range []world.Ground{m.At(seat.X-m.Width, seat.Y), m.At(seat.X+m.Width, seat.Y), m.At(0, -1), m.At(0, m.Height), new(world.Map).At(0, 0)} {
		if g != (world.Ground{Area: -1, Water: true}) {
			t.Errorf("got %+v", g)
		}
	}
}
