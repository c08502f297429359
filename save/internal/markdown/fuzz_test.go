package markdown

import (
	"strings"
	"testing"

	"triban/save/internal/book"
)

func FuzzNote(f *testing.F) {
	f.Add("# A\n\n*b* **c** ~~d~~ `<e>` [f](http://g.invalid \"h\") ![i](j) <k@l.invalid>\n\n> 1. m\n>    - n\n\n```\no\n```\n\np|q\n-|-:\nr|s\n")
	f.Add("<script>[a]</script> &#1; \\\n[a]: javascript:b")
	f.Fuzz(func(t *testing.T, note string) {
		note = strings.ToValidUTF8(note, "?")
		harmless(t, asXHTML(note))
		harmless(t, throughMarkdown(t, note))
	})
}

func FuzzLiteral(f *testing.F) {
	f.Add("1. *Ash* <b>Ur & A\\|B www.c.invalid &amp;")
	f.Fuzz(func(t *testing.T, name string) {
		name = strings.ToValidUTF8(name, "?")
		want := strings.TrimSpace(strings.Map(visible, name))
		if blocks := book.Prose(Literal(name)); want != "" && want == book.Legible(want) {
			paragraph, _ := blocks[0].(book.Paragraph)
			if len(blocks) != 1 || len(paragraph.Text) != 1 || paragraph.Text[0].Mark != book.Unmarked || paragraph.Text[0].Words != want {
				t.Fatalf("%q, written as %q, is read as %+v", name, Literal(name), blocks)
			}
		}
	})
}
