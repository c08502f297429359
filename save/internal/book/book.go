// Package book lays a campaign's history out as a document, which each format then writes in its own way.
// All its text is plain, and whoever writes it must escape it.
package book

import (
	"cmp"
	"strings"

	"triban/campaign/view"
)

// A Book is a history, a part of one, or one battle's story.
type Book struct {
	Title, Subtitle string
	// Author is the player, if they gave a name. The subtitle has it too.
	Author string
	// Cover is the map as the book finds it, which gives nothing away. Latest describes the map as the book leaves it.
	Cover  *Picture
	Latest string
	// Opening comes before the first chapter, and Appendices after the last.
	Opening              []Block
	Chapters, Appendices []Chapter
	// Shelves hold the pages that names lead to, a kind to a shelf.
	Shelves []Shelf
}

// Credit gives the book the player's own title and name, where they are not empty.
func (b *Book) Credit(title, author string) {
	line := func(text string) string { return strings.Join(strings.Fields(Legible(text)), " ") }
	b.Title = cmp.Or(line(title), b.Title)
	if b.Author = line(author); b.Author != "" {
		b.Subtitle = joined(" · ", b.Subtitle, "by "+b.Author)
	}
}

// A Chapter is an age, or an appendix.
type Chapter struct {
	ID, Title string
	// Dates are an age's years.
	Dates  string
	Blocks []Block
}

// A Shelf is the pages of one kind.
type Shelf struct {
	Kind  view.PageKind
	Title string
	Pages []Page
}

// A Page is about one realm, character, unit, place, war or battle.
type Page struct {
	view.Heading
	Blocks []Block
}

// Parts gives the chapters and then the appendices.
func (b *Book) Parts() []Chapter {
	return append(b.Chapters[:len(b.Chapters):len(b.Chapters)], b.Appendices...)
}

// walk visits blocks in order, and the blocks within notes.
func walk(blocks []Block, visit func(Block)) {
	for _, block := range blocks {
		visit(block)
		if note, ok := block.(Note); ok {
			walk(note.Blocks, visit)
		}
	}
}

func (b *Book) walk(visit func(Block)) {
	walk(b.Opening, visit)
	for _, chapter := range b.Parts() {
		walk(chapter.Blocks, visit)
	}
	for _, shelf := range b.Shelves {
		for _, page := range shelf.Pages {
			walk(page.Blocks, visit)
		}
	}
}

// Sections gives the headings of the wars and reigns that an age is told by.
func (c Chapter) Sections() (sections []Heading) {
	for _, block := range c.Blocks {
		if heading, ok := block.(Heading); ok && heading.ID != "" && heading.Date == "" {
			sections = append(sections, heading)
		}
	}
	return sections
}
