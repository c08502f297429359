package ink

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/bidi"
	"golang.org/x/text/unicode/norm"
)

// A Text is one line of words. At is on its baseline.
type Text struct {
	Words string
	At    Point
	Type
}

// Type is how words are set. Spacing is added after each letter.
type Type struct {
	Size, Spacing float64
	Face          Face
	Anchor        Anchor
}

// Face is a weight or slant of the Go font.
type Face int

const (
	Regular Face = iota
	Bold
	Italic
)

// Anchor is the part of a text that lies at its point.
type Anchor int

const (
	Middle Anchor = iota
	Start
	End
)

// Write gives words whose letters' middle height is at a point.
func (t Type) Write(words string, at Point, fill Colour) *Mark {
	return &Mark{Text: &Text{words, Point{at.X, at.Y + t.Size*0.35}, t}, Style: Style{Fill: fill}}
}

// Haloed sets a text off from what lies under it, and gives the mark back.
func (m *Mark) Haloed(halo Colour, width float64) *Mark {
	m.Stroke, m.Width = halo, width
	return m
}

// Measure gives the width of words. It is the same on every machine, whatever fonts are there.
func (t Type) Measure(words string) float64 {
	width := 0.0
	for _, r := range norm.NFC.String(printable(words)) {
		if room := advance(t.Face, r); room > 0 {
			width += room*t.Size + t.Spacing
		}
	}
	return width
}

// Fit makes the type smaller, down to a least size, and then cuts the words short, until they fit a width.
func (t Type) Fit(words string, width, least float64) (Type, string) {
	for t.Size-1 >= least && t.Measure(words) > width {
		t.Size--
	}
	if t.Measure(words) <= width {
		return t, words
	}
	left := width - t.Measure("…")
	for at, r := range words {
		if left -= t.Measure(string(r)); left < 0 {
			return t, words[:at] + "…"
		}
	}
	return t, words
}

// Box is the room that the text takes.
func (t *Text) Box() Box {
	width := t.Measure(t.Words)
	return Rect(t.At.X-width*[...]float64{Middle: 0.5, End: 1}[t.Anchor], t.At.Y-t.Size*0.85, width, t.Size*1.05)
}

// outline gives the shapes of the letters.
func (t *Text) outline() Path {
	var path Path
	pen := Point{t.Box().Min.X, t.At.Y}
	for _, r := range leftToRight([]rune(norm.NFC.String(printable(t.Words)))) {
		if room := advance(t.Face, r); room > 0 {
			path = append(path, shapeOf(t.Face, r).Placed(pen, t.Size)...)
			pen.X += room*t.Size + t.Spacing
		}
	}
	return path
}

// leftToRight turns round each run of a script that is read from the right.
func leftToRight(runes []rune) []rune {
	backward := func(r rune) bool {
		properties, _ := bidi.LookupRune(r)
		return properties.Class() == bidi.R || properties.Class() == bidi.AL
	}
	for first := 0; first < len(runes); first++ {
		if !backward(runes[first]) {
			continue
		}
		last := first
		for i := first; i < len(runes) && (backward(runes[i]) || !unicode.IsLetter(runes[i]) && !unicode.IsDigit(runes[i])); i++ {
			if backward(runes[i]) {
				last = i
			}
		}
		slices.Reverse(runes[first : last+1])
		first = last
	}
	return runes
}

// printable replaces what XML cannot hold.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r == 0xfffe || r == 0xffff {
			return ' '
		}
		return r
	}, text)
}
