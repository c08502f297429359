package ink

import (
	"bytes"
	"image"
	"image/draw"
	"image/gif"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gomono"
)

const black = Opaque

func page(marks ...*Mark) *Drawing { return &Drawing{Width: 60, Height: 40, Marks: marks} }

// inked is how many pixels' worth of black there is.
func inked(d *Drawing) (pixels float64) {
	for i, level := range d.Image(0).Pix {
		if i%4 == 0 {
			pixels += 1 - float64(level)/255
		}
	}
	return pixels
}

func TestMarksTakeTheInkThatTheirShapesNeed(t *testing.T) {
	square := Rect(10, 10, 20, 20).Path()
	for name, c := range map[string]struct {
		mark *Mark
		want float64
	}{
		"fill":    {Filled(square, black), 400},
		"faint":   {Filled(square, black.Faint(50)), 200},
		"dot":     {Stroked(Path{Open(20, 20)}, black, 20), 100 * math.Pi},
		"line":    {Stroked(Path{Open(10, 20, 40, 20)}, black, 4), 120 + 4*math.Pi},
		"ring":    {Stroked(square, black, 4), 320 - 16 + 4*math.Pi},
		"inside":  {&Mark{Path: square, Style: Style{Stroke: black, Width: 4}, Inside: true}, 400 - 256},
		"dashes":  {Stroked(Path{Open(5, 20, 25, 20, 54, 20)}, black, 2).Dashed(5, 5), 5 * (10 + math.Pi)},
		"off":     {Filled(Rect(-50, -50, 60, 60).Path(), black), 100},
		"nothing": {&Mark{Path: square, Style: Style{Fill: black}, Hidden: true}, 0},
	} {
		if got := inked(page(c.mark)); math.Abs(got-c.want) > c.want*0.04 {
			t.Errorf("%s took %.1f pixels of ink, not %.1f", name, got, c.want)
		}
	}
}

func TestPathsAreWrittenInSteps(t *testing.T) {
	path := Path{Ring(1, 2, 4.26, 2, 3, 1.5), Open(0.5, 2), Open(2, 2, 3, 4, 5, 3)}
	if got, want := path.Data(true), "M1 2h3.3l-1.3-.5zm-.5 0h0m1.5 0 1 2 2-1"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestTwoDrawingsShareNoID(t *testing.T) {
	id := func(x float64) string {
		_, after, _ := strings.Cut(page(&Mark{Path: Rect(x, 0, 9, 9).Path(), Inside: true}).SVG(), ` id="`)
		return after[:strings.IndexByte(after, '"')]
	}
	if id(1) == id(2) {
		t.Errorf("both have %s", id(1))
	}
}

func TestEveryLetterLeavesAMarkWithinItsRoom(t *testing.T) {
	for _, words := range []string{"Ŵ", "東", "🐺", "ש", "\U0010fffd"} {
		mark := Type{Size: 20}.Write(words, Pt(30, 20), black)
		room, shape := mark.Text.Box().Grown(2), mark.Text.outline().Bounds()
		if inked(page(mark)) < 10 || shape.Min.X < room.Min.X || shape.Max.X > room.Max.X {
			t.Errorf("%q has %.0f pixels of ink in %v, and the room %v", words, inked(page(mark)), shape, room)
		}
	}
}

func TestALetterIsBorrowedOnlyFromAFontThatHasIt(t *testing.T) {
	sound, broken := filepath.Join(t.TempDir(), "a.ttf"), filepath.Join(t.TempDir(), "b.ttf")
	for path, content := range map[string][]byte{sound: gomono.TTF, broken: gomono.TTF[:300]} {
		if err := os.WriteFile(path, content, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	has := func(path string, r rune) bool {
		_, _, ok := glyphInFile(path, r)
		return ok
	}
	if got := []bool{has(sound, 'a'), has(sound, '東'), has(broken, 'a'), has(sound+"x", 'a')}; !slices.Equal(got, []bool{true, false, false, false}) {
		t.Errorf("got %v", got)
	}
}

func TestHebrewRunsFromTheRight(t *testing.T) {
	if got, want := string(leftToRight([]rune("of אב גד (2)"))), "of דג בא (2)"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestFitShrinksBeforeItCuts(t *testing.T) {
	style := Type{Size: 20}
	if small, words := style.Fit("Aldmere", style.Measure("Aldmere")*0.8, 10); words != "Aldmere" || small.Size > 16 {
		t.Errorf("got %q at %v", words, small.Size)
	}
	if small, words := style.Fit(strings.Repeat("東", 50), 100, 10); !strings.HasSuffix(words, "東…") || small.Measure(words) > 100 {
		t.Errorf("got %q, %v wide", words, small.Measure(words))
	}
}

func TestAGIFHasOnlyWhatChanged(t *testing.T) {
	still := Filled(Rect(0, 0, 20, 40).Path(), Opaque|0x3366cc)
	pages := []*Drawing{page(still), page(still, Filled(Rect(30, 10, 5, 5).Path(), Opaque|0xcc3311)), page(still)}
	var file bytes.Buffer
	reel := Reel{Count: len(pages), Draw: func(n int) *Drawing { return pages[n] }, Delay: func(int) int { return 1 }, Samples: pages}
	if err := reel.GIF(&file, 0); err != nil {
		t.Fatal(err)
	}
	film, err := gif.DecodeAll(&file)
	if err != nil || len(film.Image) != len(pages) {
		t.Fatal(film, err)
	}
	screen := image.NewRGBA(image.Rect(0, 0, 60, 40))
	for n, patch := range film.Image {
		if want := image.Rect(30, 10, 35, 15); n > 0 && patch.Rect != want {
			t.Errorf("frame %d covers %v", n, patch.Rect)
		}
		draw.Draw(screen, patch.Rect, patch, patch.Rect.Min, draw.Over)
		for i, want := range pages[n].Image(0).Pix {
			if off := int(want) - int(screen.Pix[i]); off > 3 || off < -3 {
				t.Fatalf("frame %d is off by %d at byte %d", n, off, i)
			}
		}
	}
}

func TestAnEmojiIsDrawnOnAnyMachine(t *testing.T) {
	const linesOfABox = 2
	if shape, _, _ := glyph(emojiFont(), '🐉'); len(shape) <= linesOfABox || len(shapeOf(Regular, '🐉')) != len(shape) {
		t.Errorf("the dragon has %d lines, and is drawn with %d", len(shape), len(shapeOf(Regular, '🐉')))
	}
}
