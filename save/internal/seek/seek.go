// Package seek finds words in text, whatever their letter case and accents. No sign in a query has a meaning of its own.
package seek

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// alike are the letters and signs that Unicode does not take apart, as people type them.
var alike = strings.NewReplacer("æ", "ae", "œ", "oe", "ø", "o", "ł", "l", "đ", "d", "ð", "th", "þ", "th", "ı", "i",
	"’", "'", "‘", "'", "“", `"`, "”", `"`, "–", "-", "—", "-")

// accents are the combining marks of Latin, Greek and Cyrillic. In other scripts a mark makes another letter.
var accents = &unicode.RangeTable{R16: []unicode.Range16{{Lo: 0x300, Hi: 0x36f, Stride: 1}}}

// A Query is words that must all be found. It is not safe for concurrent use.
type Query struct {
	// Inside lets a word be found in the middle of another. Otherwise it must begin one.
	Inside bool

	words []string
	folds map[rune]string
}

// For makes a query of the words between spaces.
func For(words string) *Query {
	q := &Query{folds: map[rune]string{}}
	q.words = strings.Fields(q.fold(words))
	return q
}

// Empty reports whether there is nothing to seek.
func (q *Query) Empty() bool { return len(q.words) == 0 }

func (q *Query) foldRune(r rune) string {
	folded, ok := q.folds[r]
	if !ok {
		bare := slices.DeleteFunc([]rune(norm.NFKD.String(string(r))), func(r rune) bool { return unicode.Is(accents, r) })
		folded = alike.Replace(cases.Fold().String(string(bare)))
		q.folds[r] = folded
	}
	return folded
}

func (q *Query) fold(text string) string {
	var folded strings.Builder
	folded.Grow(len(text))
	for _, r := range text {
		if r < utf8.RuneSelf {
			folded.WriteByte(byte(unicode.ToLower(r)))
		} else {
			folded.WriteString(q.foldRune(r))
		}
	}
	return folded.String()
}

// In reports whether a text has every word.
func (q *Query) In(text string) bool {
	folded := q.fold(text)
	return !slices.ContainsFunc(q.words, func(word string) bool { return q.index(folded, word) < 0 })
}

// index gives the first place where a word is found in folded text, or -1.
func (q *Query) index(folded, word string) int {
	for from := 0; ; from++ {
		at := strings.Index(folded[from:], word)
		if at < 0 {
			return -1
		}
		if from += at; q.mayStart(folded, from) {
			return from
		}
	}
}

func (q *Query) mayStart(folded string, at int) bool {
	last, _ := utf8.DecodeLastRuneInString(folded[:at])
	first, _ := utf8.DecodeRuneInString(folded[at:])
	return q.Inside || !spaced(last) || !spaced(first)
}

// spaced reports whether a letter is of a script that has spaces between its words.
func spaced(r rune) bool { return unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic) }

// source gives the place in a text of a place in its folding. It goes on past any accent that stands alone.
func (q *Query) source(text string, place int) int {
	for at, r := range text {
		size := len(q.foldRune(r))
		if place <= 0 && size > 0 {
			return at
		}
		place -= size
	}
	return len(text)
}

// The characters of a snippet, before its first match and from there on.
const before, after = 30, 110

// Snippet gives a line from around the best match, and the bytes of it that match.
func (q *Query) Snippet(text string) (snippet string, matches [][2]int) {
	text = strings.Join(strings.Fields(text), " ")
	folded := q.fold(text)
	first := q.index(folded, strings.Join(q.words, " "))
	if first < 0 {
		first = max(q.index(folded, q.words[0]), 0)
	}
	first = q.source(text, first)
	snippet = lead(text[:first]) + tail(text[first:])
	return snippet, q.matches(snippet)
}

func lead(text string) string {
	runes := []rune(text)
	if len(runes) <= before {
		return text
	}
	text = string(runes[len(runes)-before:])
	return "…" + text[strings.Index(text, " ")+1:]
}

func tail(text string) string {
	runes := []rune(text)
	if len(runes) <= after {
		return text
	}
	text = string(runes[:after])
	if space := strings.LastIndex(text, " "); space > len(text)/2 {
		text = text[:space]
	}
	return text + "…"
}

// matches are in order, and never overlap.
func (q *Query) matches(text string) [][2]int {
	found, folded := [][2]int{}, q.fold(text)
	for at := 0; at < len(folded); {
		size := 0
		for _, word := range q.words {
			if strings.HasPrefix(folded[at:], word) && q.mayStart(folded, at) {
				size = max(size, len(word))
			}
		}
		if size > 0 {
			found = append(found, [2]int{q.source(text, at), q.source(text, at+size)})
		}
		at += max(size, 1)
	}
	return found
}
