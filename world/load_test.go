package world_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"triban/data"
	"triban/world"
)

// shire is an export with square cells. Its provinces are Ash, Tor, Fen, a second
// Ash (a) and Eyot, and one cell (n) is nobody's:
//
//	AATT    EE
//	AATT    EE
//	FFaa
//	FFaan
const shire = "testdata/shire.json"

func load(t tester, path string, level world.Level) *world.Map {
	t.Helper()
	m, err := world.Import{Level: level}.Load(path, data.Peoples())
	if err != nil {
		t.Fatal(err)
	}
	checkSound(t, m)
	return m
}

func read(t tester, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func write(t testing.TB, content []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "my map.json")
	if err := os.WriteFile(path, content, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// edited is the shire with pairs of old and new text replaced.
func edited(t testing.TB, pairs ...string) []byte {
	t.Helper()
	content := read(t, shire)
	for pair := range slices.Chunk(pairs, 2) {
		if !bytes.Contains(content, []byte(pair[0])) {
			t.Fatalf("the shire has no %s", pair[0])
		}
		content = bytes.ReplaceAll(content, []byte(pair[0]), []byte(pair[1]))
	}
	return content
}

func gzipped(t testing.TB, content []byte) []byte {
	t.Helper()
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	if _, err := packer.Write(content); err != nil || packer.Close() != nil {
		t.Fatal("cannot gzip: ", err)
	}
	return packed.Bytes()
}

// strip is an export of provinces in a row, one cell each, of the given widths.
func strip(widths ...int) []byte {
	var cells, provinces []string
	vertices, x := []string{`{"p":[0,0]},{"p":[0,9]}`}, 0
	for i, width := range widths {
		cells = append(cells, fmt.Sprintf(`{"v":[%d,%d,%d,%d],"c":[%d],"p":[%d,4],"h":30,"province":%d}`, 2*i, 2*i+2, 2*i+3, 2*i+1, max(0, i-1), x, i+1))
		x += width
		vertices = append(vertices, fmt.Sprintf(`{"p":[%d,0]},{"p":[%d,9]}`, x, x))
		provinces = append(provinces, `{"name":"Ur"}`)
	}
	return fmt.Appendf(nil, `{"pack":{"cells":[%s],"vertices":[%s],"provinces":[0,%s]}}`,
		strings.Join(cells, ","), strings.Join(vertices, ","), strings.Join(provinces, ","))
}

func TestLoadByProvince(t *testing.T) {
	m := load(t, shire, "")
	want := []world.Area{
		{Name: "Ash", People: "dale", Terrain: world.Plain, Value: 7, Neighbours: []int{1, 2}, Coastal: true, River: true},
		{Name: "Tor", People: "highland", Terrain: world.Mountain, Value: 4, Neighbours: []int{0, 3, 4}, SeaLanes: []int{4}, Coastal: true},
		{Name: "Fen", People: "dale", Terrain: world.Marsh, Value: 5, Neighbours: []int{0, 3}, Coastal: true},
		{Name: "Ash Barony", People: "steppe", Terrain: world.Desert, Value: 6, Neighbours: []int{1, 2}, Coastal: true},
		{Name: "Eyot", People: "dale", Terrain: world.Forest, Value: 8, Neighbours: []int{1}, SeaLanes: []int{1}, Coastal: true},
	}
	if diff := cmp.Diff(want, m.Areas, cmpopts.IgnoreFields(world.Area{}, "Seat")); diff != "" || m.Name != "Shire" {
		t.Errorf("%s: %s", m.Name, diff)
	}
}

func TestLoadKeepsTheShapes(t *testing.T) {
	m := load(t, shire, world.ByProvince)
	const margin, side = 6, 20 // pixels round the land, and to a cell
	for y, row := range []string{"0011    44", "0011    44", "2233      ", "2233/     "} {
		for at := range len(row) * side * side {
			x, down := at/side, at%side
			g, want := m.At(margin+x, margin+y*side+down), row[x/side]
			if g.Water != (want == ' ') || !g.Water && g.Area != int(want)-'0' {
				t.Fatalf("cell %d, %d holds %+v, want %q", x/side, y, g, want)
			}
		}
	}
}

func TestLoadByState(t *testing.T) {
	m := load(t, shire, world.ByState)
	if got := areaNames(m); !slices.Equal(got, []string{"Norland", "Süderland", "Outer Isles"}) || landBorders(m) != 1 {
		t.Errorf("%q with %d borders", got, landBorders(m))
	}
}

func areaNames(m *world.Map) (names []string) {
	for _, a := range m.Areas {
		names = append(names, a.Name)
	}
	return names
}

func TestHoweverItIsSavedTheMapIsTheSame(t *testing.T) {
	clean := read(t, shire)
	encoded := func(e encoding.Encoding) []byte {
		content, err := e.NewEncoder().Bytes(clean)
		if err != nil {
			t.Fatal(err)
		}
		return content
	}
	want := fingerprint(load(t, shire, world.ByState))
	for name, content := range map[string][]byte{
		"gzip":         gzipped(t, clean),
		"BOM":          encoded(unicode.UTF8BOM),
		"UTF-16":       encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"bare UTF-16":  encoded(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)),
		"Windows-1252": encoded(charmap.Windows1252),
		"CRLF":         edited(t, "\n", "\r\n"),
		"strings":      edited(t, `"h":25`, `"h":"25"`, `"state":2`, `"state":"2"`, `"removed":true`, `"removed":"true"`),
		"nulls":        edited(t, `"pop":0,`, `"pop":null,`, `{"i":0,"name":"Neutrals"}`, "null"),
		"newer biomes": edited(t, `"biomesData"`, `"other"`, `"burgs":`, `"biomes":[`+strings.Repeat("0,", 13)+`{"name":"Jungle"}],"burgs":`),
	} {
		if got := fingerprint(load(t, write(t, content), world.ByState)); got != want {
			t.Errorf("%s gives another map", name)
		}
	}
}

func TestNamesStayWholeAndHarmless(t *testing.T) {
	content := edited(t, `"Shire"`, `"\u001b]0;owned\u0007Shire\u202e"`, `"Tor"`, `"\u001b[31mTor\r\nFell\u0000"`,
		`"Fen"`, `"<b>東京 & =1+1"`, `"Eyot"`, `"Ash Barony"`)
	m := load(t, write(t, content), world.ByProvince)
	want := []string{"Ash", "Tor Fell", "<b>東京 & =1+1", "Ash 2", "Ash Barony"}
	if got := areaNames(m); !slices.Equal(got, want) || m.Name != "Shire" {
		t.Errorf("%q has %q", m.Name, got)
	}
}

func TestARemovedProvinceIsNobodysLand(t *testing.T) {
	m := load(t, write(t, edited(t, `"name":"Tor"`, `"name":"Tor","removed":true`)), world.ByProvince)
	if got := areaNames(m); !slices.Equal(got, []string{"Ash", "Fen", "Ash Barony", "Eyot"}) || landBorders(m) != 2 {
		t.Errorf("%q with %d borders", got, landBorders(m))
	}
}

func TestProvincesSmallerThanAPixelAreKept(t *testing.T) {
	m := load(t, write(t, strip(append(slices.Repeat([]int{1}, world.MaxAreas-1), 100_000)...)), world.ByProvince)
	if len(m.Areas) != world.MaxAreas || landBorders(m) != world.MaxAreas-1 || m.Name != "my map" {
		t.Errorf("%s has %d areas and %d borders", m.Name, len(m.Areas), landBorders(m))
	}
}

// The generator's own exports are too large to keep here. TRIBAN_SAMPLES names a folder that holds them.
func TestRealExports(t *testing.T) {
	folder := os.Getenv("TRIBAN_SAMPLES")
	if folder == "" {
		t.Skip("TRIBAN_SAMPLES is not set")
	}
	for _, c := range []struct {
		file           string
		level          world.Level
		areas, borders int
	}{
		{"migran-full.json.gz", world.ByProvince, 118, 243}, {"migran-full.json.gz", world.ByState, 13, 17},
		{"chaile-full.json.gz", world.ByProvince, 273, 630}, {"chaile-full.json.gz", world.ByState, 21, 37},
	} {
		m := load(t, filepath.Join(folder, c.file), c.level)
		t.Log(c.file, c.level, fingerprint(m))
		if len(m.Areas) != c.areas || landBorders(m) != c.borders {
			t.Errorf("%s by %s: %d areas and %d borders", c.file, c.level, len(m.Areas), landBorders(m))
		}
	}
}
