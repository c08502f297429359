package briefing

import (
	"bytes"
	"html"
	"io"
	"regexp"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"

	"triban/campaign/view"
)

var names = []string{"Wolf & Blake", "O'Neil", "<b>Ur", "A|B", "*Ash*", "=1+1", "東京", "🐺", `"] x\`, "</svg><script>"}

// named has a name wherever a briefing can hold one.
func named(name string) *view.Briefing {
	square := []view.Point{{0, 0}, {900, 0}, {900, 900}, {0, 900}}
	army := view.Host{Name: name, Commander: &view.Captain{ID: 7, Name: name}, Units: []view.Company{{ID: "u17", Name: name, Note: name}}}
	plan := view.Scheme{Name: "Left hook", Pieces: []view.Piece{{Name: "D1"}}, Wings: []view.Wing{{Stations: []view.Station{{Key: "D1", Name: name}}}}}
	return &view.Briefing{Battle: 41, Title: name, Story: []string{name}, Stakes: name, Objective: []string{name}, Layout: []string{name},
		Board: view.Board{Width: 3600, Depth: 2400, Zones: []view.Zone{{Outline: square}}, Features: []view.Feature{{Name: "wood", Outline: square}}},
		Gauge: view.Gauge{Step: 6, Every: 600}, Terrain: []view.Landmark{{Key: "A", At: view.Point{450, 450}}},
		Armies: [2]view.Host{army, army}, Opponent: &view.Opponent{Name: name, Plans: []view.Scheme{plan}}, Form: view.Form{Winner: view.Drawn}}
}

func written(t *testing.T, write func(io.Writer, *view.Briefing) error, b *view.Briefing) string {
	t.Helper()
	var out strings.Builder
	if err := write(&out, b); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

var tags = regexp.MustCompile(`<[^>]*>`)

func TestNamesStayLiteral(t *testing.T) {
	pages := map[string]func(name string) string{
		"html": func(name string) string { return written(t, HTML, named(name)) },
		"md": func(name string) string {
			var out bytes.Buffer
			if err := goldmark.New(goldmark.WithExtensions(extension.GFM)).Convert([]byte(written(t, Markdown, named(name))), &out); err != nil {
				t.Fatal(err)
			}
			return out.String()
		},
	}
	for format, page := range pages {
		plain := page("Plainname")
		for _, name := range names {
			got := page(name)
			shown := html.UnescapeString(tags.ReplaceAllString(got, "\x00"))
			if strings.Count(shown, name) != strings.Count(plain, "Plainname") || strings.Count(got, "<") != strings.Count(plain, "<") {
				t.Errorf("%s: %q is not literal in:\n%s", format, name, got)
			}
		}
		if strings.Contains(page("\x1b[2J"), "\x1b") {
			t.Errorf("%s lets an escape through", format)
		}
	}
}

func TestNoNameBreaksTheForm(t *testing.T) {
	for _, name := range append(names, "Ur\nwinner = 3", "\x1b[2J") {
		var form struct {
			Battle, Winner  string
			Unit, Character []struct{ ID, State string }
		}
		err := toml.Unmarshal([]byte(written(t, Form, named(name))), &form)
		if err != nil || form.Battle != "b41" || form.Winner != "draw" || len(form.Unit) != 2 || form.Unit[1].State != "fresh" || form.Character[0].ID != "c7" {
			t.Errorf("%q gives %+v, %v", name, form, err)
		}
	}
}

func TestTheMapIsToScaleWithNorthUpAndNeedsNoOtherFile(t *testing.T) {
	page := written(t, HTML, named("Ur"))
	for _, want := range []string{`<path d="M0 250h150v150h-150z" fill="#b2cf98"`, `cx="75" cy="325"`, `x="600" y="400" dy="1.35em">36<`} {
		if !strings.Contains(page, want) {
			t.Errorf("the page lacks %s", want)
		}
	}
	if link := regexp.MustCompile(`src=|href=|@import|url\([^#]|ZgotmplZ`).FindString(page); link != "" {
		t.Errorf("the page has %s", link)
	}
}

func TestALoreBriefingDrawsItsBoardAndKeepsNamesAsText(t *testing.T) {
	const name = "<b>Ur|"
	at := view.Pose{At: view.HexOn(1, 3).Centre()}
	army := view.Host{Name: name, Council: "empty", Nobles: []view.Captain{{ID: 7, Key: "b2", Name: name}}}
	b := &view.Briefing{Armies: [2]view.Host{army, army}, Board: view.Board{Grid: view.HexGrid, Width: 5200, Depth: 3230,
		Features: []view.Feature{{Name: "wood", Outline: view.HexOn(1, 1).Outline()}},
		Pieces:   []view.Piece{{ID: 1, Colour: "red", Arm: "horse", Presence: view.OnBoard, Pose: at}, {ID: 2, Kind: view.NoblePiece, Presence: view.OnBoard, Pose: at}}}}
	if text := written(t, Markdown, b); !strings.Contains(text, "\nb    &&& Rh*  . ") || strings.Contains(text, name) {
		t.Errorf("the Markdown is\n%s", text)
	}
	page := written(t, HTML, b)
	if !strings.HasPrefix(page, "<!DOCTYPE") || strings.Count(page, `class="hex"`) != int(view.Hexes) || !strings.Contains(page, ">R horse<") || strings.Contains(page, name) {
		t.Errorf("the HTML is\n%s", page)
	}
}
