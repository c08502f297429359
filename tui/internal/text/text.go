// Package text measures, cuts and wraps words for a terminal. Whatever a name
// holds, it comes out as printable characters of a known width.
package text

import (
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/text/unicode/norm"
)

// Glyphs yields each printable character of s with its width, 1 or 2. Control
// characters become a space or "�", and those of no width are left out.
func Glyphs(s string) iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		for rest := s; rest != ""; {
			glyph, width, size := firstGlyph(rest)
			rest = rest[size:]
			if width > 0 && !yield(glyph, width) {
				return
			}
		}
	}
}

func firstGlyph(s string) (glyph string, width, size int) {
	r, size := utf8.DecodeRuneInString(s)
	switch {
	case r >= ' ' && r <= '~' && (len(s) == 1 || s[1] < utf8.RuneSelf):
		return s[:1], 1, 1
	case r == '\t', r == '\n', r == '\r', r == '\u2028', r == '\u2029':
		return " ", 1, size
	case r == utf8.RuneError, unicode.IsControl(r):
		return "�", 1, size
	case unicode.In(r, unicode.Cf, unicode.M):
		return "", 0, size
	}
	glyph, width = ansi.FirstGraphemeCluster(s, ansi.GraphemeWidth)
	if r < utf8.RuneSelf && (width > 1 || ansi.StringWidth(glyph) != 1) {
		// Terminals disagree on the width of a plain letter that is dressed as an emoji.
		return s[:1], 1, len(glyph)
	}
	if !utf8.ValidString(glyph) || width > 2 || joinsNeighbour(glyph) {
		return "�", 1, len(glyph)
	}
	return glyph, width, len(glyph)
}

// joinsNeighbour reports whether a glyph would fuse with the one drawn after it.
func joinsNeighbour(glyph string) bool {
	first, _ := ansi.FirstGraphemeCluster(glyph+" ", ansi.GraphemeWidth)
	return first != glyph
}

// Width is the number of cells that s takes.
func Width(s string) int {
	total := 0
	for _, width := range Glyphs(s) {
		total += width
	}
	return total
}

// Cut shortens s to a width, and marks the loss with an ellipsis.
func Cut(s string, width int) string {
	if Width(s) <= width {
		return s
	}
	if width < 1 {
		return ""
	}
	var kept strings.Builder
	for glyph, w := range Glyphs(s) {
		if width -= w; width < 1 {
			break
		}
		kept.WriteString(glyph)
	}
	return kept.String() + "…"
}

// Pad makes s exactly a width, with spaces on its right.
func Pad(s string, width int) string {
	s = Cut(s, width)
	return s + strings.Repeat(" ", max(0, width-Width(s)))
}

// Capital raises the first letter.
func Capital[S ~string](s S) string {
	r, size := utf8.DecodeRuneInString(string(s))
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(r)) + string(s[size:])
}

// Fault gives an error a capital, unless it starts with the name of a file.
func Fault(err error) string {
	if first, _, _ := strings.Cut(err.Error(), " "); strings.ContainsAny(first, `./\:`) {
		return err.Error()
	}
	return Capital(err.Error())
}

// Count gives "1 card" or "3 cards".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// Join lists words with commas.
func Join[S ~string](words []S) string {
	plain := make([]string, len(words))
	for i, word := range words {
		plain[i] = string(word)
	}
	return strings.Join(plain, ", ")
}

// Dotted joins the parts that are not empty with middle dots.
func Dotted(parts ...string) string {
	var kept []string
	for _, part := range parts {
		if part != "" {
			kept = append(kept, part)
		}
	}
	return strings.Join(kept, " · ")
}

// Fold drops letter case and accents.
func Fold(words string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(words))
}

// HasAll reports whether a text has each of some words, whatever their letter case and accents.
func HasAll(s, words string) bool { return FoldedHasAll(Fold(s), strings.Fields(Fold(words))) }

// FoldedHasAll is HasAll for a text and words that have been through Fold.
func FoldedHasAll(folded string, words []string) bool {
	return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(folded, word) })
}

// Either gives the first words if something is so, and otherwise the second.
func Either(so bool, first, second string) string {
	if so {
		return first
	}
	return second
}

// Shorten drops whole words from the end of a name while it can.
func Shorten(name string, width int) string {
	for Width(name) > width && strings.Contains(name, " ") {
		name = name[:strings.LastIndex(name, " ")]
	}
	return Cut(name, width)
}
