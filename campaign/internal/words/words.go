// Package words puts facts into English: counts, lists, and the phrases of the data.
package words

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Count is "1 card" or "3 cards".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return strconv.Itoa(n) + " " + noun + "s"
}

// InTen puts a percent chance as "about 6 in 10".
func InTen(percent int) string {
	switch tenths := (percent + 5) / 10; tenths {
	case 0:
		return "hardly ever"
	case 10:
		return "nearly always"
	default:
		return "about " + strconv.Itoa(tenths) + " in 10"
	}
}

// List is "a, b and c".
func List(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " and " + items[len(items)-1]
}

// Capital gives a text with its first letter in upper case.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return text
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// Fill replaces each {field} of a phrase. What a field gives is never filled in its turn.
func Fill(phrase string, field func(name string) string) string {
	var text strings.Builder
	for {
		before, rest, opened := strings.Cut(phrase, "{")
		name, after, closed := strings.Cut(rest, "}")
		if !opened || !closed {
			text.WriteString(phrase)
			return text.String()
		}
		text.WriteString(before)
		text.WriteString(field(name))
		phrase = after
	}
}
