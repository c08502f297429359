package save_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"html"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"triban/campaign"
	"triban/campaign/view"
	"triban/save"
	"triban/save/internal/book/booktest"
)

var anyTag = regexp.MustCompile(`(?s)<script.*?</script>|<style.*?</style>|<[^>]*>`)

// exported gives a file's text, and for an EPUB that of all its pages.
func exported(t *testing.T, c *save.Campaign, name string, o save.ExportOptions) string {
	t.Helper()
	content := read(t, booktest.Export(t, c, name, o))
	if filepath.Ext(name) != ".epub" {
		return string(content)
	}
	archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	must(t, err)
	var pages []byte
	for _, file := range archive.File {
		if page, err := fs.ReadFile(archive, file.Name); strings.HasSuffix(file.Name, ".xhtml") {
			must(t, err)
			pages = append(pages, page...)
		}
	}
	return string(pages)
}

func wordsOf(markup string) string { return html.UnescapeString(anyTag.ReplaceAllString(markup, "")) }

func hasInOrder(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		var found bool
		if _, text, found = strings.Cut(text, part); !found {
			t.Fatalf("%q is missing, or out of the order %q", part, parts)
		}
	}
}

func lacks(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if strings.Contains(text, part) {
			t.Errorf("the export has %q", part)
		}
	}
}

func TestFullHistoryHasThePlayersWordsAndNamesInEveryFormat(t *testing.T) {
	t.Parallel()
	c, battle := booktest.Campaign(t, 3)
	told, err := c.Chronicle(view.Telling{}, false)
	must(t, err)
	last := told.Years[len(told.Years)-1].Passages
	rewritten, hidden := last[len(last)-1], told.Opening[1]
	must(t, c.Rewrite(rewritten, "So *I* tell it."))
	must(t, c.Hide(hidden, true))
	for _, name := range sample([]string{"saga.html"}, []string{"saga.html", "saga.epub"}) {
		markup := exported(t, c, name, save.ExportOptions{})
		words := wordsOf(markup)
		hasInOrder(t, words, booktest.Title, "The left flank", "It held, just. <script>", "never closed ]]>", "So I tell it.", "Year 4", "Take the ford", "Lines of rulers")
		for _, name := range booktest.Names {
			hasInOrder(t, words, name)
		}
		lacks(t, words, rewritten.Text, hidden.Text)
		lacks(t, markup, "<b>", "javascript:", `src="http`, "<img src=x", "\x01", "\uFFFE")
	}
	lacks(t, exported(t, c, "bare.html", save.ExportOptions{NoNotes: true}), "The left flank", "data:image")

	path := booktest.Export(t, c, "my (1) saga#.md", save.ExportOptions{Battle: battle})
	text := string(read(t, path))
	hasInOrder(t, text, "## Stakes", "**The left flank**", "&lt;script&gt;", "photo-1.jpg", "## What followed")
	for _, picture := range regexp.MustCompile(`!\[.*\]\((.*)\)`).FindAllStringSubmatch(text, -1) {
		name, err := url.PathUnescape(picture[1])
		must(t, err)
		lacks(t, string(read(t, filepath.Join(filepath.Dir(path), name))), booktest.Place)
	}
}

func TestFullRangeOfFormatsGivesTheSameBytesAgain(t *testing.T) {
	t.Parallel()
	c := create(t, small)
	play(t, c, 2)
	starts := map[string]string{"html": "<!DOCTYPE html>", "epub": "PK", "md": "# ", "svg": "<svg", "png": "\x89PNG", "gif": "GIF89a", "json": "{", "csv": "id,"}
	for _, format := range sample([]string{"html", "svg", "json", "csv"}, []string{"html", "svg", "json", "csv", "epub", "md", "png", "gif"}) {
		first := read(t, booktest.Export(t, c, "saga."+format, save.ExportOptions{}))
		if !bytes.HasPrefix(first, []byte(starts[format])) {
			t.Errorf("the %s starts %.20q", format, first)
		}
		untouched(t, booktest.Export(t, c, "saga."+format, save.ExportOptions{}), first)
	}
}

func TestABattlesPostSurvivesPasting(t *testing.T) {
	t.Parallel()
	c, battle := booktest.Campaign(t, 2)
	post := exported(t, c, "post.html", save.ExportOptions{Battle: battle})
	hasInOrder(t, post, "Stakes", "data:image/png", "The forces of", ">A1</td>", "The forces of", ">B1</td>", "The battle</h2>", "data:image/png", "The left flank", "data:image/jpeg", "What followed")
	lacks(t, post, "<script", "<svg", "<style", "<link", "class=", `href="#`, "Take the ford")
	says(t, export(c, filepath.Join(t.TempDir(), "none.html"), save.ExportOptions{Battle: 9999}), "no finished battle b9999")

	c, battle = atBattle(t)
	reportOn(t, c, battle, view.AttackerWon, "The left held.\n\nThe <right> fled.")
	hasInOrder(t, exported(t, c, "table.html", save.ExportOptions{Battle: battle}), "<p>The left held.</p>", "<p>The &lt;right&gt; fled.</p>")
}

func TestAnExportKeepsTheFog(t *testing.T) {
	t.Parallel()
	c := create(t, campaign.Options{Seed: 1, Tribans: 16, Realms: []string{"r1"}})
	var secret view.BattleID
	for turns := 0; secret == 0 && turns < 30; turns++ {
		battles := apply(t, c, playOut).Battles
		must(t, c.Read(func(g *campaign.Game, h campaign.History) error {
			annals := g.Annals(h, false)
			for _, battle := range battles {
				if _, known, _ := annals.Battle(battle.Setup.ID); !known {
					secret = battle.Setup.ID
				}
			}
			return nil
		}))
	}
	for _, name := range []string{"post.html", "field.svg"} {
		says(t, export(c, filepath.Join(t.TempDir(), name), save.ExportOptions{Battle: secret}), "no finished battle")
	}
	booktest.Export(t, c, "field.svg", save.ExportOptions{Battle: secret, All: true})
	page := `id="` + secret.String() + `"`
	lacks(t, exported(t, c, "known.html", save.ExportOptions{}), page)
	hasInOrder(t, exported(t, c, "all.html", save.ExportOptions{All: true}), page)
}

func TestAnExportCanStartWhereTheLastEnded(t *testing.T) {
	t.Parallel()
	c := create(t, small)
	note := func(text string) {
		_, err := c.Write(save.Writing{Text: text})
		must(t, err)
		play(t, c, 2)
	}
	since := save.ExportOptions{SinceLast: true}
	note("First words")
	note("Second words")
	hasInOrder(t, exported(t, c, "1.html", since), "First words", "Second words")
	hasInOrder(t, exported(t, c, "2.html", since), "First words", "Second words")

	note("Third words")
	booktest.Export(t, c, "proof.html", save.ExportOptions{Draft: true})
	booktest.Export(t, c, "map.svg", save.ExportOptions{})
	early := exported(t, c, "early.html", save.ExportOptions{Telling: view.Telling{Span: view.Span{To: 2}}})
	lacks(t, early, "Second words", `id="year-2"`)
	reader, err := save.OpenToRead(c.Path())
	must(t, err)
	defer reader.Close()
	for _, openElsewhere := range []bool{true, false} {
		done, err := reader.Export(filepath.Join(t.TempDir(), "3.html"), since)
		must(t, err)
		hasInOrder(t, string(read(t, done.Path)), "From summer, year 2", "Third words")
		lacks(t, string(read(t, done.Path)), "Second words")
		if last, _ := reader.LastExport(); done.Unrecorded != openElsewhere || (last == 4) != openElsewhere {
			t.Errorf("with the campaign open elsewhere %t, the export is %+v and the mark is at %d", openElsewhere, done, last)
		}
		must(t, c.Close())
	}
	c = open(t, c.Path())
	jot(t, c, save.Writing{Text: "Late words", Turn: 1})
	execute(t, database(t, c.Path()), "UPDATE exports SET written = '2000-01-01 00:00:00'; UPDATE notes SET written = '1999-01-01 00:00:00' WHERE id < 4")
	done, err := c.Export(filepath.Join(t.TempDir(), "4.html"), since)
	must(t, err)
	hasInOrder(t, string(read(t, done.Path)), "From summer, year 2", "Third words")
	if !done.Again || done.LateNotes != 1 {
		t.Errorf("the same instalment again is %+v", done)
	}
}

func TestANoteFromAnotherCourseOfEventsStandsApart(t *testing.T) {
	t.Parallel()
	c := create(t, small)
	play(t, c, 3)
	_, err := c.Write(save.Writing{Text: "It never was."})
	must(t, err)
	must(t, c.Rewind(1))
	hasInOrder(t, exported(t, c, "saga.html", save.ExportOptions{}), `<section class="chapter" id="strays">`, "It never was.")
}

func TestNoPictureIsReplacedUnaskedAndAFailureLeavesNothing(t *testing.T) {
	t.Parallel()
	c, folder := create(t, small), t.TempDir()
	path, pictures := filepath.Join(folder, "saga.md"), filepath.Join(folder, "saga-pictures")
	write(t, pictures, nil)
	says(t, export(c, path, save.ExportOptions{Force: true}), "is a file")
	must(t, errors.Join(os.Remove(pictures), os.Mkdir(pictures, 0o777)))
	mine := write(t, filepath.Join(pictures, "map-turn-0.png"), []byte("mine"))
	if err := export(c, path, save.ExportOptions{}); !errors.Is(err, fs.ErrExist) || !strings.Contains(err.Error(), mine) {
		t.Errorf("the error is %v, want that the picture exists", err)
	}
	untouched(t, mine, []byte("mine"))
	holdsOnly(t, folder, "saga-pictures")
	must(t, export(c, path, save.ExportOptions{Force: true}))
	hasInOrder(t, string(read(t, mine)), "PNG")

	folder = t.TempDir()
	for want, test := range map[string]struct {
		name string
		o    save.ExportOptions
	}{
		"no realm r99":     {"a.json", save.ExportOptions{Telling: view.Telling{Side: 99}}},
		"has come only to": {"a.md", save.ExportOptions{Telling: view.Telling{Span: view.Span{From: 9}}}},
		"turn 5":           {"a.png", save.ExportOptions{Turn: new(5)}},
		"only for a map":   {"a.html", save.ExportOptions{Turn: new(0)}},
		"not as .gif":      {"a.gif", save.ExportOptions{Battle: 1}},
		"no voice or side": {"a.csv", save.ExportOptions{Telling: view.Telling{Side: 1}}},
	} {
		says(t, export(c, filepath.Join(folder, test.name), test.o), want)
		holdsOnly(t, folder)
	}
}

func TestASuggestedNameIsLegalEverywhere(t *testing.T) {
	for want, got := range map[string]string{
		"con-campaign.epub":          save.ExportPath("CON.triban", save.EPUB),
		"a-41-ŵ-b4-b-ur-1-2.html":    save.ExportPath("a ?#%41 ŵ.triban", save.HTML, "b4", "<b>Ur: 1/2?"),
		filepath.Join("A b", "c.md"): save.ExportPath(filepath.Join("A b", "c.triban"), save.Markdown, "", ""),
	} {
		if got != want {
			t.Errorf("the name is %s, want %s", got, want)
		}
	}
}
