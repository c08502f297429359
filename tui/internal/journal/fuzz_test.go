package journal

import (
	"strings"
	"testing"
	"unicode"
)

func FuzzNoteOnScreen(f *testing.F) {
	f.Add("# A\n  - *b* and **東京** 🐎\n> c\x1b[2J\t* d", uint8(7))
	f.Add(`{"text":"e","photos":["'f g.png"]}`, uint8(0))
	letters := func(s string) string {
		return strings.Map(func(r rune) rune {
			if r > unicode.MaxASCII || !unicode.IsLetter(r) {
				return -1
			}
			return r
		}, s)
	}
	f.Fuzz(func(t *testing.T, note string, width uint8) {
		note = strings.ToValidUTF8(note, "?")
		var shown strings.Builder
		for _, item := range Markdown(note) {
			for _, line := range item.Line.Wrap(8+int(width), item.Hang) {
				if line.Width() > 8+int(width) {
					t.Fatalf("%+v is wider than %d", line, 8+width)
				}
				for _, span := range line {
					shown.WriteString(span.Text)
				}
			}
		}
		if letters(shown.String()) != letters(note) {
			t.Fatalf("it is shown as %q", shown.String())
		}
		if kept := decodeDraft(draft{Text: note}.encode()); kept.Text != note {
			t.Fatalf("its draft comes back as %q", kept.Text)
		}
	})
}
