package canvas

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"pgregory.net/rapid"
)

func TestLinesKeepTheirWidthWhateverIsWritten(t *testing.T) {
	names := rapid.StringOf(rapid.RuneFrom([]rune("ab 東京🐺é\u0301\x1b[\n\u200d\ufe0f")))
	rapid.Check(t, func(t *rapid.T) {
		c, at := New(12, 3), rapid.IntRange(-4, 14)
		for range 8 {
			part := c.Part(at.Draw(t, "left"), 0, at.Draw(t, "width"), 3)
			part.Write(at.Draw(t, "x"), at.Draw(t, "y")%4, names.Draw(t, "name"), Style{Fg: RGB(0x102030)})
		}
		for line := range strings.SplitSeq(c.Render(TrueColour), "\n") {
			if ansi.StringWidth(line) != c.W {
				t.Fatalf("%q is not %d wide", line, c.W)
			}
		}
	})
}

func TestWritingOverHalfAWideCharacterBlanksTheRest(t *testing.T) {
	c := New(4, 1)
	c.Write(0, 0, "東京", Style{})
	c.Write(1, 0, "ab", Style{})
	if got := c.Render(NoColour); got != " ab " {
		t.Errorf("got %q", got)
	}
}

func TestPixelsAtEachDepth(t *testing.T) {
	red, blue := RGB(0xff0000), Basic(4)
	pixels := [2][3]Colour{{red, red, 0}, {blue, 0, blue}}
	c := New(3, 1)
	c.Paint(func(x, y int) Colour { return pixels[y][x] })
	for depth, want := range map[Depth]string{
		NoColour:   "█▀▄",
		Colours16:  "\x1b[91;44m▀\x1b[49m▀\x1b[34m▄\x1b[0m",
		Colours256: "\x1b[38;5;196;44m▀\x1b[49m▀\x1b[34m▄\x1b[0m",
		TrueColour: "\x1b[38;2;255;0;0;44m▀\x1b[49m▀\x1b[34m▄\x1b[0m",
	} {
		if got := c.Render(depth); got != want {
			t.Errorf("depth %d: got %q, want %q", depth, got, want)
		}
	}
}
