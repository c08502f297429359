package spell

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// Likely gives the one of known that a misspelt word was probably meant to be.
func Likely(word string, known []string) (string, bool) {
	const longest = 200
	if len(word) > longest {
		return "", false
	}
	best, least := "", len(word)/3+2
	for _, candidate := range known {
		if d := levenshtein.ComputeDistance(strings.ToLower(word), strings.ToLower(candidate)); d < least {
			best, least = candidate, d
		}
	}
	return best, best != ""
}

// Suggest says which of some names was probably meant, or else what they are.
func Suggest(wrong string, names []string) string {
	const most = 12
	if likely, ok := Likely(wrong, names); ok {
		return fmt.Sprintf("did you mean %q?", likely)
	}
	if len(names) > most {
		return "give one such as " + strings.Join(names[:most/2], ", ")
	}
	return "give one of " + strings.Join(names, ", ")
}

// Alternatives is "a, b or c", and names the one that was probably meant.
func Alternatives(wrong string, words []string) string {
	all := strings.TrimPrefix(strings.Join(words[:len(words)-1], ", ")+" or "+words[len(words)-1], " or ")
	if likely, ok := Likely(wrong, words); ok && wrong != "" {
		return fmt.Sprintf("%s (did you mean %q?)", all, likely)
	}
	return all
}

// Instead says which of the known words to write: the one that was likely meant, or else any.
func Instead[Word ~string](wrong Word, known []Word) string {
	words, nearest, least := make([]string, len(known)), "", 1+min(len(wrong)/3, 3)
	for i, word := range known {
		words[i] = string(word)
		if len(wrong) < 2*len(word) {
			if distance := levenshtein.ComputeDistance(string(wrong), words[i]); distance < least {
				nearest, least = words[i], distance
			}
		}
	}
	if nearest != "" {
		return fmt.Sprintf("write %q if that is what you meant", nearest)
	}
	return "use one of " + strings.Join(words, ", ")
}

// IsSlip reports whether two words differ by one key, or by two letters that have changed places.
func IsSlip(a, b string) bool {
	const shortest = 5
	if utf8.RuneCountInString(b) < shortest || max(len(a)-len(b), len(b)-len(a)) > utf8.UTFMax {
		return false
	}
	slips := levenshtein.ComputeDistance(a, b)
	return slips == 1 || slips == 2 && slices.Equal(slices.Sorted(slices.Values([]rune(a))), slices.Sorted(slices.Values([]rune(b))))
}
