package world_test

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode"

	"triban/data"
	"triban/world"
)

func checkRefused(t *testing.T, path, want string) {
	t.Helper()
	_, err := world.Import{Level: world.ByProvince}.Load(path, data.Peoples())
	if err == nil || !strings.HasPrefix(err.Error(), path) || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want the file's name and %q", err, want)
	}
}

func TestLoadRefuses(t *testing.T) {
	whole := read(t, shire)
	packed := gzipped(t, whole)
	spoilt := slices.Clone(packed)
	spoilt[len(spoilt)-6]++
	heap := strings.Repeat(`{"v":[0,12,90,78],"h":30},`, 100)
	for name, c := range map[string]struct {
		content []byte
		want    string
	}{
		"minimal":       {edited(t, `"cells":[`+"\n", `"other":[`, `"vertices"`, `"more"`), `Minimal export, which has no cells: in Azgaar's generator, choose Export, and "Full"`},
		"no vertices":   {edited(t, `"vertices"`, `"other"`), "lacks the shapes"},
		".map":          {[]byte("1.106.0|File can be loaded in the generator|2026-1-1|303|1280|720\r\n"), ".map file"},
		"gzipped .map":  {gzipped(t, []byte("1.99.05|File")), ".map file"},
		"cut":           {whole[:len(whole)/2], "cut short"},
		"cut gzip":      {packed[:len(packed)/2], "cut short"},
		"spoilt gzip":   {spoilt, "damaged"},
		"empty":         {nil, "is empty"},
		"prose":         {[]byte("Dear diary"), "not a map"},
		"other JSON":    {[]byte(`{"type":"FeatureCollection","features":[]}`), "not a map"},
		"other pack":    {[]byte(`{"pack":3}`), "not a map"},
		"picture":       {[]byte("\x89PNG\r\n"), "the picture is cut short"},
		"JPEG":          {[]byte("\xff\xd8\xff\xe0"), "save it as a PNG"},
		"zip":           {[]byte("PK\x03\x04"), "unpack it"},
		"slip":          {edited(t, `"pack":{`, `"pack";{`), "line 2, column 7"},
		"word":          {edited(t, `"h":80`, `"h":"high\u001b"`), "where a number should"},
		"wrong type":    {edited(t, `"c":[1,12]`, `"c":7`), `"c" in item 0`},
		"lost cell":     {edited(t, `"c":[1,12]`, `"c":[1,999]`), "cell 0 borders cell 999"},
		"lost vertex":   {edited(t, `"v":[0,1,14,13]`, `"v":[0,1,14,-1]`), "cell 0 has vertex -1"},
		"shapeless":     {edited(t, `"v":[14,15,28,27]`, `"v":[]`), "cell 13 has no shape"},
		"heaped":        {edited(t, "\n],\n\"vertices\"", ","+heap+`0],"vertices"`), "on top of each other"},
		"no provinces":  {edited(t, `"provinces"`, `"other"`), "the map has 0: add some, or try --level state"},
		"many":          {strip(slices.Repeat([]int{1}, 1001)...), "1001 provinces, and the limit is 1,000"},
		"endless lists": {[]byte(`{"pack":{"burgs":[` + strings.Repeat("{},", 500_001) + `0]}}`), "limit is 500,000"},
		"gzip bomb":     {bytes.Repeat(gzipped(t, make([]byte, 1<<20)), 2000), "limit of 100 MB"},
	} {
		t.Run(name, func(t *testing.T) { checkRefused(t, write(t, c.content), c.want) })
	}
}

func TestLoadRefusesAHugeFile(t *testing.T) {
	path := write(t, read(t, shire))
	if err := os.Truncate(path, 200<<20); err != nil {
		t.Fatal(err)
	}
	checkRefused(t, path, "limit of 100 MB")
}

func TestLoadRefusesWhatIsNoFile(t *testing.T) {
	checkRefused(t, t.TempDir(), "folder")
	checkRefused(t, filepath.Join(t.TempDir(), "lost.json"), "does not exist")
}

func TestLoadRefusesAnUnknownLevel(t *testing.T) {
	if _, err := (world.Import{Level: "county"}).Load(shire, data.Peoples()); err == nil || !strings.Contains(err.Error(), "state or province") {
		t.Errorf("got %v", err)
	}
}

func FuzzLoad(f *testing.F) {
	f.Add(read(f, shire), true)
	f.Add(strip(3, 0, 5), false)
	f.Add(strip(-1e9, 2e9), false)
	f.Add(gzipped(f, strip(1, 1)), false)
	f.Add(read(f, marches), false)
	f.Add([]byte("Name;X;Y\nA;0;0\nB;0;0\nC;9;1,5"), false)
	path := write(f, nil)
	f.Fuzz(func(t *testing.T, content []byte, byState bool) {
		if err := os.WriteFile(path, content, 0o600); err != nil {
			t.Fatal(err)
		}
		level := map[bool]world.Level{true: world.ByState, false: world.ByProvince}[byState]
		m, err := world.Import{Level: level}.Load(path, data.Peoples())
		if err == nil {
			checkSound(t, m)
			store(t, m)
		} else if strings.ContainsFunc(strings.ReplaceAll(err.Error(), "\n", ""), unicode.IsControl) {
			t.Errorf("the refusal holds a control character: %q", err)
		}
	})
}
