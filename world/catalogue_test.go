package world_test

import (
	"flag"
	"fmt"
	"hash/crc32"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"triban/world"
)

var update = flag.Bool("update", false, "rewrite testdata/catalogue.txt")

// The catalogue shows any drift in what a seed or a file gives, between versions or processors.
func TestCatalogue(t *testing.T) {
	var got strings.Builder
	for _, c := range []struct {
		seed  uint64
		areas int
	}{{0, 6}, {1, 24}, {2, 24}, {3, 24}, {1<<64 - 1, 100}, {4, world.MaxAreas}} {
		m := generate(t, c.seed, c.areas)
		checkGenerated(t, m, c.areas)
		if sizes := areaSizes(m); slices.Max(sizes) > 6*slices.Min(sizes) {
			t.Errorf("seed %d has areas of %d to %d pixels", c.seed, slices.Min(sizes), slices.Max(sizes))
		}
		fmt.Fprintf(&got, "seed %d: %s", c.seed, describe(m))
	}
	fmt.Fprintf(&got, "shire.json: %s", describe(load(t, shire, world.ByProvince)))
	fmt.Fprintf(&got, "marches.csv: %s", describe(imported(t, marches, world.Import{Provinces: 2})))
	fmt.Fprintf(&got, "a picture: %s", describe(imported(t, picture(t, painting{}.draw()), world.Import{})))
	const path = "testdata/catalogue.txt"
	if *update {
		if err := os.WriteFile(path, []byte(got.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want := strings.ReplaceAll(string(read(t, path)), "\r\n", "\n")
	if diff := cmp.Diff(want, got.String()); diff != "" {
		t.Errorf("worlds have changed; if that is meant, run go test ./world -run Catalogue -update\n%s", diff)
	}
}

func describe(m *world.Map) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s, %d areas, %d borders, %s\n", m.Name, len(m.Areas), landBorders(m), fingerprint(m))
	for _, a := range m.Areas[:5] {
		fmt.Fprintf(&text, "  %s: %s, %s, %d\n", a.Name, a.People, a.Terrain, a.Value)
	}
	marks := map[world.Terrain]byte{"": ' ', "plain": '.', "wood": 't', "forest": 'T', "hills": 'n', "marsh": '"', "mountain": 'A', "desert": '~'}
	const columns, rows = 48, 16
	for y := range rows {
		row := make([]byte, columns)
		for x := range row {
			row[x] = marks[m.At((2*x+1)*m.Width/(2*columns), (2*y+1)*m.Height/(2*rows)).Terrain]
		}
		fmt.Fprintf(&text, "  |%s|\n", row)
	}
	return text.String()
}

// fingerprint covers all that can be seen of a map, however it is stored.
func fingerprint(m *world.Map) string {
	var ground []byte
	eachPixel(m, func(g, _, _ world.Ground) {
		ground = append(append(ground, byte(g.Area), byte(g.Area>>8), byte(g.Height)), g.Terrain...)
		if g.River {
			ground = append(ground, '~')
		}
	})
	var told []string
	realms := ""
	for _, a := range m.Areas {
		told = append(told, fmt.Sprintf("{%v %v %v %v %v %v %v %v %v}", a.Name, a.People, a.Terrain, a.Value, a.Neighbours, a.SeaLanes, a.Seat, a.Coastal, a.River))
		if a.Realm != "" || a.Centre {
			realms += fmt.Sprint(a.Name, a.Realm, a.Centre)
		}
	}
	areas := append(fmt.Append(nil, m.Name, m.Width, m.Height, told), realms...)
	return fmt.Sprintf("ground %08x, areas %08x", crc32.ChecksumIEEE(ground), crc32.ChecksumIEEE(areas))
}
