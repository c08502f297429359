package ui

import "triban/tui/internal/text"

// An Item is a paragraph of a list. The zero Item is a blank row.
type Item struct {
	Line text.Line
	// Right ends the first row, and Below follows it, indented.
	Right, Below text.Line
	// Hang indents the rows after the first. Clip keeps Line to one row instead.
	Hang int
	Clip bool
	// Choose is what enter does. The cursor stops only on items that have it, or Links.
	Choose func()
	// Links are where the spans of Line lead. With no Choose, enter follows the first.
	Links []func()
}

// Words is an item of plain reading.
func Words(spans ...text.Span) Item { return Item{Line: spans} }

// Title is an item that heads those after it.
func Title(title string) Item { return Words(text.Heading(title)) }

// Choice is an item that can be chosen, with a note beneath it.
func Choice(label, note string, choose func()) Item {
	return Item{Line: text.Line{text.Strong(label)}, Below: text.Line{text.Dim(note)}, Choose: choose}
}

// Term is an item with a sign or a key in a margin of some width, and its meaning beside that.
func Term(sign string, margin int, meaning ...text.Span) Item {
	return Item{Line: append(text.Line{text.Heading(text.Pad(sign, margin))}, meaning...), Hang: margin}
}

// Fact is an item with a name in a margin of some width, and what is known of it beside that.
func Fact(name string, margin int, value ...text.Span) Item {
	return Item{Line: append(text.Line{text.Dim(text.Pad(name, margin))}, value...), Hang: margin}
}

// Plain makes an item of each paragraph.
func Plain(paragraphs ...string) (items []Item) {
	for _, paragraph := range paragraphs {
		items = append(items, Words(text.Plain(paragraph)))
	}
	return items
}

// Section is items under a gap and a title; nothing, if there are none.
func Section(title string, items []Item) []Item {
	if len(items) == 0 {
		return nil
	}
	return append([]Item{{}, Title(title)}, items...)
}
