package page

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// Count gives "1 turn" or "3 turns".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Capital raises the first letter.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// Join joins the parts that are not empty.
func Join(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" }), separator)
}

// Each words every item of a list.
func Each[T any](items []T, word func(T) string) []string {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = word(item)
	}
	return words
}

// List joins items with commas.
func List[T any](items []T) string {
	return strings.Join(Each(items, func(item T) string { return fmt.Sprint(item) }), ", ")
}

// Either gives "a, b or c".
func Either[T any](items []T) string {
	if len(items) < 2 {
		return List(items)
	}
	return fmt.Sprintf("%s or %v", List(items[:len(items)-1]), items[len(items)-1])
}

// Suggest gives " Did you mean a or b?" for the known words nearest to a misspelt one, or nothing.
func Suggest(word string, known []string) string {
	const most = 3
	word = strings.ToLower(word)
	distance := func(other string) int {
		other = strings.ToLower(other)
		if len(word) > 2 && other != word && strings.Contains(other, word) {
			return 1
		}
		return levenshtein.ComputeDistance(word, other)
	}
	if len(known) == 0 || len(word) > 100 {
		return ""
	}
	least := distance(slices.MinFunc(known, func(a, b string) int { return cmp.Compare(distance(a), distance(b)) }))
	if least > min(3, (len(word)+1)/3) {
		return ""
	}
	near := slices.DeleteFunc(slices.Clone(known), func(other string) bool { return distance(other) > least })
	return " Did you mean " + Either(near[:min(len(near), most)]) + "?"
}

// Quote gives a word as a shell needs it.
func Quote(word string) string {
	plain := func(r rune) bool {
		return unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("._-/:+,", r)
	}
	if word != "" && !strings.ContainsFunc(word, func(r rune) bool { return !plain(r) }) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}
