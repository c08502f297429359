package picture

import (
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"triban/campaign/view"
	"triban/data"
	"triban/save/internal/picture/internal/ink"
	"triban/world"
)

var awkward = []string{"Wolf & Blake", "<b>Ur", `O'Neil "6H"`, "東京", "🐺", "</script>"}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func generated(t testing.TB, seed uint64, areas int) *world.Map {
	t.Helper()
	m, err := world.Generate(seed, areas, data.DefaultScenario().Peoples)
	must(t, err)
	return m
}

func atlasOf(m *world.Map) *Atlas { return NewAtlas(m, "Saga", view.Calendar{}, view.Words{}) }

// divided gives every so many areas to a realm, wherever they lie, and sets each at war with the next.
func divided(m *world.Map, turn, each int) view.Frame {
	f := view.Frame{Turn: turn, Cities: []view.TribanID{1}, Centres: []view.TribanID{1, 2}}
	for i := range m.Areas {
		if id := view.RealmID(len(f.Realms) + 1); i%each == 0 {
			f.Realms = append(f.Realms, view.Holding{ID: id, Name: m.Areas[i].Name, Rank: view.Lone, Colour: i / each % view.Colours, Capital: view.TribanID(i + 1)})
			f.Wars = append(f.Wars, [2]view.RealmID{id, id + 1})
		}
		r := &f.Realms[len(f.Realms)-1]
		if r.Tribans = append(r.Tribans, view.TribanID(i+1)); len(r.Tribans) > 1 {
			r.Rank = view.Kingdom
		}
	}
	return f
}

// wordsOf reads an SVG as XML, and gives its texts.
func wordsOf(t *testing.T, svg string) (words []string) {
	t.Helper()
	decoder, inside := xml.NewDecoder(strings.NewReader(svg)), ""
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return words
		}
		must(t, err)
		switch token := token.(type) {
		case xml.StartElement:
			if inside = token.Name.Local; !slices.Contains(strings.Fields("svg defs clipPath use g path text title"), inside) {
				t.Errorf("there is a <%s>", inside)
			}
		case xml.CharData:
			if inside == "text" {
				words = append(words, string(token))
			}
		}
	}
}

func shows(t *testing.T, d *Drawing, wanted ...string) {
	t.Helper()
	words := strings.Join(wordsOf(t, d.SVG()), " ")
	for _, want := range wanted {
		if !strings.Contains(words, want) {
			t.Errorf("%q is not among %q", want, words)
		}
	}
}

func noWordsCollide(t *testing.T, d *Drawing) {
	t.Helper()
	var texts []*ink.Text
	var boxes []ink.Box
	for _, m := range d.Marks {
		if m.Text == nil {
			continue
		}
		box := m.Text.Box().Grown(-1)
		if at := slices.IndexFunc(boxes, box.Meets); at >= 0 {
			t.Errorf("%q runs into %q", m.Text.Words, texts[at].Words)
		}
		if !ink.Rect(0, 0, float64(d.Width), float64(d.Height)).Holds(box) {
			t.Errorf("%q runs off the page", m.Text.Words)
		}
		texts, boxes = append(texts, m.Text), append(boxes, box)
	}
}

func TestFullEveryTribanAndRealmIsNamedAndNoNamesCollide(t *testing.T) {
	sizes := []int{6, 24, 80}
	if os.Getenv("TRIBAN_FULL") != "" {
		sizes = append(sizes, 300, 1000)
	}
	for _, size := range sizes {
		m := generated(t, 5, size)
		atlas := atlasOf(m)
		for _, each := range []int{1, 3, size} {
			f := divided(m, 4, each)
			d := atlas.Map(f)
			noWordsCollide(t, d)
			for i := 0; each == 1 && i < size; i++ {
				if atlas.areas[i].name == nil {
					t.Errorf("%s, one of %d, has no name", m.Areas[i].Name, size)
				}
			}
			s, parts := atlas.sceneOf(&f), 0
			for holder := range s.powers {
				if len(s.powers[holder].areas) > 1 {
					parts += len(atlas.parts(s, holder))
				}
			}
			if captions := len(atlas.captionsOf(s)); captions != parts {
				t.Errorf("with %d Tribans in realms of %d, %d stretches of land have %d captions", size, each, parts, captions)
			}
		}
	}
}

func TestNamesAreLiteral(t *testing.T) {
	m := generated(t, 5, len(awkward))
	for i, name := range awkward {
		m.Areas[i].Name = name
	}
	calendar := view.Calendar{First: 1455, Era: "<i>"}
	atlas, frames := NewAtlas(m, `The "Long" War: 1/2? <b>`+"\x1b[2J", calendar, view.Words{}), []view.Frame{divided(m, 0, 1), divided(m, 2, 2)}
	shows(t, atlas.Map(frames[1]), append(awkward, `The "Long" War: 1/2? <b>`, "Summer, 1455 <i>", "Kingdom of Wolf & Blake (2)")...)
	shows(t, chartOf(frames[:1], calendar, view.Words{}), awkward...)
	slider := atlas.Slider(frames)
	if wordsOf(t, slider.SVG); strings.Contains(slider.Data, "<") {
		t.Error("the slider's data could end its script")
	}
}

func TestLandTakesItsHoldersColour(t *testing.T) {
	m := generated(t, 5, 6)
	atlas, f := atlasOf(m), divided(m, 1, 2)
	d := atlas.Map(f)
	const shrink = 4
	page := d.Image(d.Width / shrink)
	washed := map[[2]int]int{}
	for at := range page.Rect.Dx() * page.Rect.Dy() {
		x, y := at%page.Rect.Dx(), at/page.Rect.Dx()
		c := page.RGBAAt(x, y)
		for _, r := range f.Realms {
			if ink.Opaque|ink.Colour(c.R)<<16|ink.Colour(c.G)<<8|ink.Colour(c.B) == wash(r.Colour) {
				washed[[2]int{atlas.regionAt(ink.Pt(float64(x), float64(y)).Mul(shrink)), int(r.ID)}]++
			}
		}
	}
	for area := range m.Areas {
		for _, r := range f.Realms {
			if pixels := washed[[2]int{area, int(r.ID)}]; (pixels > 20) != slices.Contains(r.Tribans, view.TribanID(area+1)) {
				t.Errorf("area %d has %d pixels in the colour of %v", area, pixels, r.ID)
			}
		}
	}
}

func TestAMapDoesNotDependOnThoseBeforeIt(t *testing.T) {
	m := generated(t, 5, 12)
	used := atlasOf(m)
	used.Map(divided(m, 1, 2))
	if f := divided(m, 2, 4); used.Map(f).SVG() != atlasOf(m).Map(f).SVG() {
		t.Error("the two differ")
	}
}

func TestASlidersTogglesAddUpToEachFrame(t *testing.T) {
	m := generated(t, 5, 12)
	frames := []view.Frame{divided(m, 0, 1), divided(m, 3, 3), divided(m, 6, 3), divided(m, 9, 1)}
	var r reel
	must(t, json.Unmarshal([]byte(atlasOf(m).Slider(frames).Data), &r))
	var on []int
	for n, f := range frames {
		var got, want []string
		on = toggles(on, r.Frames[n])
		for _, i := range on {
			if it := r.Items[i]; it.Title != "" {
				got = append(got, fmt.Sprint(it.Title, it.Colour, it.Areas))
			}
		}
		for _, realm := range f.Realms {
			want = append(want, fmt.Sprint(realm.Rank.Title(realm.Name), realm.Colour, areasOf(realm.Tribans)))
		}
		if !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
			t.Errorf("frame %d has %q, not %q", n, got, want)
		}
	}
	if len(r.Frames[2]) != 2 {
		t.Errorf("only the date changed, and the toggles are %v", r.Frames[2])
	}
}

func TestFactionsStandInForTheOnlyRealm(t *testing.T) {
	m := generated(t, 5, 6)
	f := divided(m, 1, 6)
	f.Factions = []view.Following{{ID: 1, Name: "Percy", Tribans: []view.TribanID{1, 2}, Camps: []view.TribanID{3}, Troops: 120}, {ID: 2, Name: "Neville", Colour: 1}}
	shows(t, atlasOf(m).Map(f), "Percy (120 troops)", "Neville (0 troops)", "Nobles in the field")
	shows(t, chartOf([]view.Frame{f}, view.Calendar{}, view.Words{}), "Percy", "Neville")
}

func TestAChartKeepsTheGreatest(t *testing.T) {
	m := &world.Map{Areas: make([]world.Area, 300)}
	for i := range m.Areas {
		m.Areas[i].Name = fmt.Sprint("Land ", i)
	}
	for _, last := range []int{1, 30, 3000} {
		d := chartOf([]view.Frame{divided(m, 0, 1), divided(m, last, 100)}, view.Calendar{First: -50}, view.Words{})
		shows(t, d, "Kingdom of Land 200", "100", "†", "276 lesser realms")
		noWordsCollide(t, d)
	}
}

func TestAScenariosWordsChangeTitlesButNotNames(t *testing.T) {
	m := generated(t, 5, 6)
	m.Areas[0].Name, m.Areas[1].Name = "Old Kingdom", "The Very Long Marches of the Uttermost West"
	words, f := view.Words{Own: map[string][2]string{"kingdom": {"satrapy", "satrapies"}, "triban": {"shire", "shires"}}}, divided(m, 1, 2)
	d := NewAtlas(m, "Saga", view.Calendar{}, words).Map(f)
	shows(t, d, "Satrapy of Old Kingdom (2)", "Shire", m.Areas[1].Name)
	shows(t, NewAtlas(m, "Saga", view.Calendar{}, words).Chart([]view.Frame{f}), "Satrapy of Old Kingdom", "Shires held")
}
