package text

import "strings"

// Tone is what a piece of text means. The theme decides how that looks.
type Tone int

// The tones.
const (
	PlainTone Tone = iota
	StrongTone
	DimTone
	AccentTone
	HeadingTone
	GoodTone
	BadTone
	DieTone
	LinkTone
	// RealmTone is the first realm colour, and the rest follow it.
	RealmTone
)

// A Span is text in one tone.
type Span struct {
	Text string
	Tone Tone
	// Link, counted from 1, is which of its item's links the span belongs to.
	Link int
}

// A Line is spans that follow each other.
type Line []Span

func Plain(s string) Span   { return Span{Text: s, Tone: PlainTone} }
func Strong(s string) Span  { return Span{Text: s, Tone: StrongTone} }
func Dim(s string) Span     { return Span{Text: s, Tone: DimTone} }
func Accent(s string) Span  { return Span{Text: s, Tone: AccentTone} }
func Heading(s string) Span { return Span{Text: s, Tone: HeadingTone} }
func Good(s string) Span    { return Span{Text: s, Tone: GoodTone} }
func Bad(s string) Span     { return Span{Text: s, Tone: BadTone} }

// Swatch is a square of a realm's colour, and a space.
func Swatch(colour int) Span { return Span{Text: "■ ", Tone: RealmTone + Tone(colour)} }

func (s Span) with(words string) Span {
	s.Text = words
	return s
}

// Width is the number of cells that the line takes.
func (l Line) Width() int {
	total := 0
	for _, span := range l {
		total += Width(span.Text)
	}
	return total
}

// Cut shortens the line to a width.
func (l Line) Cut(width int) Line {
	if l.Width() <= width {
		return l
	}
	var kept Line
	for _, span := range l {
		w := Width(span.Text)
		if w >= width {
			return append(kept, span.with(Cut(span.Text+"  ", width)))
		}
		kept, width = append(kept, span), width-w
	}
	return kept
}

// Wrap breaks the line at spaces, and inside a word that is too long. Rows
// after the first are indented by hang. There is always one row at least.
func (l Line) Wrap(width, hang int) []Line {
	width = max(width, 2)
	if l.Width() <= width {
		return []Line{l}
	}
	w := wrapper{width: width, hang: min(hang, width-2), rows: []Line{nil}}
	for _, span := range l {
		for word := range strings.SplitAfterSeq(span.Text, " ") {
			w.addWord(word, span)
		}
	}
	return w.rows
}

type wrapper struct {
	width, hang, used int
	rows              []Line
}

func (w *wrapper) addWord(word string, of Span) {
	need := Width(strings.TrimSuffix(word, " "))
	if need > w.width-w.hang {
		for glyph := range Glyphs(word) {
			w.addWord(glyph, of)
		}
		return
	}
	if need > 0 && w.used+need > w.width {
		w.rows = append(w.rows, Line{Plain(strings.Repeat(" ", w.hang))})
		w.used = w.hang
	}
	if w.used += Width(word); w.used > w.width {
		word = strings.TrimSuffix(word, " ")
	}
	row := &w.rows[len(w.rows)-1]
	*row = append(*row, of.with(word))
}
