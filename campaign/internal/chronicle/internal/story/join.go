package story

import (
	"slices"
	"strings"

	"triban/campaign/internal/words"
)

// mostNamed keeps a list of names readable.
const mostNamed = 5

// few lists some names, and counts the rest.
func few(names []string) string {
	if len(names) > mostNamed+1 {
		names = append(slices.Clone(names[:mostNamed]), number(len(names)-mostNamed, "other"))
	}
	return words.List(names)
}

// semicolons lists items that may have commas of their own.
func semicolons(items []string) string { return strings.Join(items, "; ") }

// clauses lists items, with semicolons if they hold lists of their own.
func clauses(items []string) string {
	last := len(items) - 1
	if last > 0 && slices.ContainsFunc(items, func(item string) bool { return strings.Contains(item, " and ") || strings.Contains(item, ", ") }) {
		return semicolons(items[:last]) + "; and " + items[last]
	}
	return words.List(items)
}

// joined parts with commas those of some words that there are.
func joined(parts ...string) string {
	var said []string
	for _, part := range parts {
		if part != "" {
			said = append(said, part)
		}
	}
	return strings.Join(said, ", ")
}

// provided gives some words, or none.
func provided(applies bool, text string) string {
	if applies {
		return text
	}
	return ""
}

// either gives the first of two things if a condition holds, and else the second.
func either[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}

func listOf[T, Item any](all []T, item func(T) Item) (list []Item) {
	for _, each := range all {
		list = append(list, item(each))
	}
	return list
}
