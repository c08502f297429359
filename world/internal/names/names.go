// Package names coins the names of places, and makes given ones safe and distinct.
package names

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/text/unicode/norm"
)

const (
	// longest is the most characters in a name, leaving room to number it.
	longest    = 120
	numberRoom = 5
)

// Clean returns a name on one line, with nothing in it that a terminal would obey.
// Its accents are composed, so that names which look the same are the same.
func Clean(name string) string {
	name = strings.Map(printable, ansi.Strip(strings.ToValidUTF8(name, "\uFFFD")))
	name = norm.NFC.String(name)
	return clip(strings.Join(strings.FieldsFunc(name, func(r rune) bool { return r == ' ' }), " "), longest)
}

// Safe reports whether a name may be shown as it is.
func Safe(name string) bool {
	return name != "" && !strings.ContainsFunc(name, func(r rune) bool { return printable(r) != r })
}

func printable(r rune) rune {
	switch {
	case unicode.In(r, unicode.Zl, unicode.Zp), unicode.IsControl(r) && unicode.IsSpace(r):
		return ' '
	case unicode.In(r, unicode.Cc, unicode.Bidi_Control), r == '\uFEFF':
		return -1
	}
	return r
}

func clip(name string, most int) string {
	letters := []rune(name)
	return strings.TrimSpace(string(letters[:min(most, len(letters))]))
}

// Register holds the names in use on a map. Letter case does not tell two apart.
type Register map[string]bool

func (r Register) has(name string) bool { return r[strings.ToLower(name)] }

// Claim takes a name, unless it is empty or taken.
func (r Register) Claim(name string) bool {
	if name == "" || r.has(name) {
		return false
	}
	r[strings.ToLower(name)] = true
	return true
}

// ClaimNumbered takes the name with the lowest free number after it.
func (r Register) ClaimNumbered(name string) string {
	name = clip(name, longest-numberRoom)
	for n := 2; ; n++ {
		if numbered := name + " " + strconv.Itoa(n); r.Claim(numbered) {
			return numbered
		}
	}
}

// FromFile makes a title of a file's name: "ancient-world" gives "Ancient World". One with a capital or a space keeps its spelling.
func FromFile(name string) string {
	if name = Clean(name); name != strings.ToLower(name) || strings.Contains(name, " ") {
		return name
	}
	words := strings.FieldsFunc(name, func(r rune) bool { return r == '-' || r == '_' })
	for i, word := range words {
		letters := []rune(word)
		words[i] = string(unicode.ToTitle(letters[0])) + string(letters[1:])
	}
	return strings.Join(words, " ")
}
