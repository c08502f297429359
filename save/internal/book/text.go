package book

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"triban/campaign/view"
)

// Text is a run of words, with their marks.
type Text []Span

// A Span is some Words, or a mark round the text Inside it.
type Span struct {
	Mark   Mark
	Words  string
	Inside Text
	// Target is the id that a Mention leads to, or a Link's address.
	Target string
}

// Mark is what sets a span apart.
type Mark int

// The marks. Unmarked, Mention and Code have Words, and Break has nothing.
const (
	Unmarked Mark = iota
	Mention
	Code
	Break
	Link
	Emphasis
	Strong
	Struck
)

// Plain is words without marks.
func Plain(words string) Text { return Text{{Words: words}} }

func mention(words, target string) Span { return Span{Mark: Mention, Words: words, Target: target} }

// Add appends a span. Unmarked words run together, so that a format sees whole what it must escape.
func (t Text) Add(span Span) Text {
	switch last := len(t) - 1; {
	case span.Mark != Unmarked:
	case span.Words == "":
		return t
	case last >= 0 && t[last].Mark == Unmarked:
		t[last].Words += span.Words
		return t
	}
	return append(t, span)
}

// String gives the words alone.
func (t Text) String() string {
	var words strings.Builder
	for _, span := range t {
		words.WriteString(span.Words + span.Inside.String())
	}
	return words.String()
}

// linked marks the first mention of each thing in a text, but none of the page that it is on.
func linked(words string, mentions []view.Mention, here view.Ref) (text Text) {
	seen, at := append(make([]view.Ref, 0, 8), here), 0
	for _, m := range mentions {
		if m.From < at || m.To <= m.From || m.To > len(words) || slices.Contains(seen, m.Ref) {
			continue
		}
		text = text.Add(Span{Words: words[at:m.From]}).Add(mention(words[m.From:m.To], string(m.Ref)))
		seen, at = append(seen, m.Ref), m.To
	}
	return text.Add(Span{Words: words[at:]})
}

// paragraphs parts plain text at its line breaks.
func paragraphs(text Text) (blocks []Block) {
	var line Text
	end := func() {
		if strings.TrimSpace(line.String()) != "" {
			blocks = append(blocks, Paragraph{Text: line})
		}
		line = nil
	}
	for _, span := range text {
		for span.Mark == Unmarked && strings.Contains(span.Words, "\n") {
			before, after, _ := strings.Cut(span.Words, "\n")
			line, span.Words = line.Add(Span{Words: strings.TrimSuffix(before, "\r")}), after
			end()
		}
		line = line.Add(span)
	}
	end()
	return blocks
}

// Legible replaces what no page may hold: control characters but for tabs and line breaks, and what is not Unicode.
func Legible(text string) string {
	if printableASCII(text) {
		return text
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' && r != '\r' || r&0xFFFE == 0xFFFE || r >= 0xFDD0 && r <= 0xFDEF {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

func printableASCII(text string) bool {
	for i := range len(text) {
		if text[i] < ' ' || text[i] > '~' {
			return false
		}
	}
	return true
}

func joined(between string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), between)
}

func capital(words string) string {
	if words == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(words)
	return string(unicode.ToUpper(first)) + words[size:]
}

// years gives "year 3", "years 3 to 21" or "561 to 580".
func years(calendar view.Calendar, from, to int) string {
	first, last := calendar.Year(from), calendar.Year(to)
	if from >= to {
		return first
	}
	if bareYear(first) != first {
		first = "years " + bareYear(first)
	}
	return first + " to " + bareYear(last)
}

func bareYear(year string) string { return strings.TrimPrefix(year, "year ") }

func yearOf(turn int) int { return view.DateOf(turn).Year }
