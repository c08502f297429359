package disk

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

const longestStem = 60 // bytes

var windowsDevice = regexp.MustCompile(`^(con|prn|aux|nul|(com|lpt)[0-9])$`)

// Stem turns any name into one that every system allows for a file and that no
// shell needs quoted: lower-case letters and digits, joined by hyphens.
func Stem(name string) string {
	name = strings.NewReplacer("'", "", "’", "").Replace(strings.ToLower(norm.NFKC.String(name)))
	words := strings.FieldsFunc(name, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r)
	})
	stem := strings.Join(words, "-")
	if len(stem) > longestStem {
		stem = strings.TrimRight(strings.ToValidUTF8(stem[:longestStem], ""), "-")
	}
	switch {
	case !strings.ContainsFunc(stem, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }):
		return "campaign"
	case windowsDevice.MatchString(stem):
		return stem + "-campaign"
	}
	return stem
}
