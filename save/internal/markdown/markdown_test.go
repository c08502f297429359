package markdown

import (
	"bytes"
	"html"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"pgregory.net/rapid"

	"triban/save/internal/book"
)

var tag = regexp.MustCompile(`<[^>]*>`)

// shown renders a chronicle that has a name in every place, and gives its tags and its text.
func shown(t rapid.TB, name string) (tags []string, words string) {
	text := book.Plain(name)
	blocks := []book.Block{book.Heading{Title: name}, book.Paragraph{Text: text}, book.Facts{{Label: "Label", Text: text}},
		book.Table{Columns: []book.Column{{Title: text}}, Rows: [][]book.Text{{text}}}, book.Quote{book.Paragraph{Text: text}}}
	var source, rendered bytes.Buffer
	err := Write(&source, &book.Book{Title: name, Chapters: []book.Chapter{{Title: name, Blocks: blocks}}}, "")
	if err == nil {
		err = goldmark.New(goldmark.WithExtensions(extension.GFM, extension.Footnote)).Convert(source.Bytes(), &rendered)
	}
	if err != nil {
		t.Fatal(err)
	}
	return tag.FindAllString(rendered.String(), -1), html.UnescapeString(tag.ReplaceAllString(rendered.String(), ""))
}

func staysLiteral(t rapid.TB, name string) {
	wantTags, plain := shown(t, "NAME")
	tags, text := shown(t, name)
	if !slices.Equal(tags, wantTags) || text != strings.ReplaceAll(plain, "NAME", name) {
		t.Fatalf("%q, written as %q, shows as %q with the tags %q", name, Literal(name), text, tags)
	}
}

func TestNamesStayLiteral(t *testing.T) {
	for _, name := range []string{
		"Wolf & Blake", "6H", "O'Neil", "<b>Ur", "A|B", `A\|B`, "*Ash*", "Ur, Lower", "=1+1", "東京", "🐺", "&amp;", "&#60;", "1. Foot", "- x", "---",
		"# x #", "![a](b)", "`x`", "~~x~~", "http://x.example", "www.x.example", "a@x.example", `x\`,
	} {
		staysLiteral(t, name)
	}
	pieces := append(strings.Split("!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~ a1", ""), "amp;", "#60;", "http://", "www.", "x.example")
	rapid.Check(t, func(t *rapid.T) {
		if name := strings.TrimSpace(strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 1, 8).Draw(t, "pieces"), "")); name != "" {
			staysLiteral(t, name)
		}
	})
}

func TestPlainTextIsLeftAloneAndControlsAreNot(t *testing.T) {
	for text, want := range map[string]string{
		"Wolf & Blake won (3 to 1), at O'Neil's ford!": "Wolf & Blake won (3 to 1), at O'Neil's ford!",
		"Ur\n\n# Lower\x1b[2J":                         `Ur  \# Lower�\[2J`,
	} {
		if got := Literal(text); got != want {
			t.Errorf("Literal(%q) = %q, want %q", text, got, want)
		}
	}
}
