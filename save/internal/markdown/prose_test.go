package markdown

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/renderer/html"
	"pgregory.net/rapid"

	"triban/save/internal/book"
	"triban/save/internal/xhtml"
)

func asXHTML(note string) string {
	var out strings.Builder
	w := xhtml.New(&out)
	w.Blocks(book.Prose(note))
	w.Flush()
	return out.String()
}

// throughMarkdown shows a note's export as a reader would that lets HTML live.
func throughMarkdown(t rapid.TB, note string) string {
	var out bytes.Buffer
	source := writer{}.blocks(book.Prose(note)) + "\n\nThe end."
	reader := goldmark.New(goldmark.WithExtensions(extension.Table, extension.Strikethrough), goldmark.WithRendererOptions(html.WithUnsafe(), html.WithXHTML()))
	if err := reader.Convert([]byte(source), &out); err != nil {
		t.Fatal(err)
	}
	shown, ended := strings.CutSuffix(out.String(), "<p>The end.</p>\n")
	if !ended {
		t.Fatalf("%q, written as %q, swallows what follows it", note, source)
	}
	return shown
}

func TestANoteIsMarkdownButItsHTMLIsText(t *testing.T) {
	for note, want := range map[string]string{
		"It **held**, *just* ~~not~~ `a<b`":  "<p>It <strong>held</strong>, <em>just</em> <del>not</del> <code>a&lt;b</code></p>",
		"<script>\nalert(1)\n</script>":      "<p>&lt;script&gt; alert(1) &lt;/script&gt;</p>",
		"<!-- mine --> \\*a\\* &amp; &copy;": "<p>&lt;!-- mine --&gt; *a* &amp; ©</p>",
		"# Orders":                           `<p class="lead">Orders</p>`,
		"[x](JaVaScRiPt:alert(1)) [y](a.md)": "<p>x y</p>",
		"![map](https://a.invalid/é 1.png)":  "<p>![map](https://a.invalid/é 1.png)</p>",
		"![map](https://a.invalid/é.png)":    `<p><a class="out" href="https://a.invalid/%C3%A9.png" rel="noreferrer">map</a></p>`,
		"3. a\n4. b":                         `<ol start="3"><li>a</li><li>b</li></ol>`,
		"a  \nb":                             "<p>a<br/>b</p>",
	} {
		if got := strings.TrimSpace(asXHTML(note)); got != want {
			t.Errorf("%q shows as\n%s\nwant\n%s", note, got, want)
		}
	}
}

var (
	harmlessTag     = regexp.MustCompile(`^(root|p|br|hr|em|strong|del|code|pre|a|ul|ol|li|blockquote|div|table|thead|tbody|tr|th|td)$`)
	harmlessAddress = regexp.MustCompile(`^(?i:https?://|mailto:)`)
)

// harmless checks that markup is good XML with nothing that runs, fetches or heads, and gives its letters.
func harmless(t rapid.TB, markup string) string {
	var letters strings.Builder
	for decoder := xml.NewDecoder(strings.NewReader("<root>" + markup + "</root>")); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return strings.Map(func(r rune) rune {
				if r < 'a' || r > 'z' {
					return -1
				}
				return r
			}, letters.String())
		} else if err != nil {
			t.Fatalf("%q is not XML: %v", markup, err)
		}
		switch token := token.(type) {
		case xml.CharData:
			letters.Write(token)
		case xml.StartElement:
			if !harmlessTag.MatchString(token.Name.Local) {
				t.Fatalf("%q has a %s", markup, token.Name.Local)
			}
			for _, attribute := range token.Attr {
				if attribute.Name.Local == "href" && !harmlessAddress.MatchString(attribute.Value) {
					t.Fatalf("%q leads to %s", markup, attribute.Value)
				}
			}
		}
	}
}

func TestNoNoteComesAliveOrLosesWords(t *testing.T) {
	pieces := append(strings.Split("!#&()*-:<>[\\]_`|~ a\n\r\t\x01\uFFFF=", ""), "\n\n", "```", "    ", "1. ", "- ", "> ", "**", "&#1;", "&#10;", "&lt;", "<b>", "<script>",
		"[a](http://b.invalid)", "![a](http://b.invalid)", "](javascript:a)", "<javascript:a>", "<a@b.invalid>", "[a]: http://b.invalid\n", "[a]", "a|b\n-|-\n", "`<b>`")
	rapid.Check(t, func(t *rapid.T) {
		note := strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 1, 14).Draw(t, "pieces"), "")
		if direct, written := harmless(t, asXHTML(note)), harmless(t, throughMarkdown(t, note)); direct != written {
			t.Fatalf("%q has the letters %q as HTML, and %q as Markdown", note, direct, written)
		}
	})
}
