package text

import (
	"strings"
	"testing"
	"unicode"

	"pgregory.net/rapid"
)

func printed(s string) string {
	var out strings.Builder
	for glyph := range Glyphs(s) {
		out.WriteString(glyph)
	}
	return out.String()
}

func TestNamesArePrintedWholeAndHarmless(t *testing.T) {
	for _, c := range []struct {
		name, want string
		width      int
	}{
		{"Wolf & Blake", "Wolf & Blake", 12}, {"東京", "東京", 4}, {"🐺 Ur", "🐺 Ur", 5}, {"e\u0301", "e\u0301", 1},
		{"\x1b[2J", "�[2J", 4}, {"a\nb\tc", "a b c", 5}, {"\u202eevil", "evil", 4}, {"\xff\u009b", "��", 2},
	} {
		if got := printed(c.name); got != c.want || Width(c.name) != c.width {
			t.Errorf("%q prints as %q, %d wide; want %q, %d wide", c.name, got, Width(c.name), c.want, c.width)
		}
	}
}

func TestCutNeverSplitsAWideCharacter(t *testing.T) {
	for width, want := range []string{"", "…", "…", "東…", "東…", "東京…", "東京都"} {
		if got := Cut("東京都", width); got != want {
			t.Errorf("cut to %d: got %q, want %q", width, got, want)
		}
	}
}

func TestWrapFitsAndLosesNothing(t *testing.T) {
	letters := func(l Line) string {
		var all strings.Builder
		for _, span := range l {
			all.WriteString(strings.Map(func(r rune) rune {
				if unicode.IsSpace(r) {
					return -1
				}
				return r
			}, span.Text))
		}
		return all.String()
	}
	words := rapid.StringOf(rapid.RuneFrom([]rune("abcdef  東🐺")))
	rapid.Check(t, func(t *rapid.T) {
		line := Line{Plain(words.Draw(t, "first")), Dim(words.Draw(t, "second"))}
		width, kept := rapid.IntRange(2, 30).Draw(t, "width"), ""
		for _, row := range line.Wrap(width, rapid.IntRange(0, 12).Draw(t, "hang")) {
			if kept += letters(row); row.Width() > width {
				t.Fatalf("%v is wider than %d", row, width)
			}
		}
		if kept != letters(line) {
			t.Fatalf("wrapping kept %q of %q", kept, letters(line))
		}
	})
}
