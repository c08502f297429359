// Package spell compares words as people type them, and says what a slip was meant to be.
package spell

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

// Printable puts a space for each character that could command a terminal or turn a line round.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			return ' '
		}
		return r
	}, text)
}

// Tidy gives lower case with single spaces. It takes full-width letters for plain ones, and drops a full stop.
func Tidy(text string) string {
	return strings.TrimSuffix(strings.Join(strings.Fields(strings.ToLower(width.Fold.String(text))), " "), ".")
}

var apostrophes = strings.NewReplacer("’", "'", "‘", "'")

// Same does not mind letter case, or which way an apostrophe curls.
func Same(a, b string) bool { return Fold(a) == Fold(b) }

// Fold is the same for names that are the Same.
func Fold(name string) string { return apostrophes.Replace(strings.ToLower(name)) }

// Key makes "west-saxons" of "West Saxons".
func Key(name string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), "-")
}

// NameKey is Fold, and takes full-width letters and ligatures for plain ones too.
func NameKey(name string) string { return Fold(norm.NFKC.String(name)) }

// LabelKey is the same for the ways in which one realm, people or army is typed down a column.
func LabelKey(label string) string { return NameKey(strings.TrimSuffix(label, ".")) }

var looseWords = strings.NewReplacer("-", "", "_", "", " ", "", "center", "centre", "color", "colour", "defense", "defence", "flavor", "flavour", "neighbor", "neighbour")

// Among finds a word whatever its letter case, its hyphens, and the side of the Atlantic that it comes from.
func Among[Word ~string](word string, known []Word) (Word, bool) {
	word = looseWords.Replace(Tidy(word))
	for _, candidate := range known {
		if looseWords.Replace(strings.ToLower(string(candidate))) == word {
			return candidate, true
		}
	}
	return "", false
}

var switches = map[string]bool{"true": true, "yes": true, "on": true, "false": false, "no": false, "off": false}

// Switch reads a word for on or off.
func Switch(word string) (on, known bool) {
	on, known = switches[Tidy(word)]
	return on, known
}
