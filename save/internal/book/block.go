package book

import "triban/campaign/view"

// A Block is a Heading, Paragraph, List, Quote, Listing, Rule, Table, Facts, Figure or Note.
type Block interface{ block() }

// A Heading opens a section of a chapter or a page.
type Heading struct {
	ID, Title string
	// That of a year, or of a run of quiet years, has its Date in words and the last Turn that it tells, and may have no Title.
	Date string
	Turn int
	// Under is true of one that comes under another of the same chapter.
	Under bool
}

// A Paragraph is running text.
type Paragraph struct {
	Text Text
	Tone Tone
}

// Tone is how a paragraph is set.
type Tone string

// The tones.
const (
	Body  Tone = ""
	Aside Tone = "aside"
	// Lead is a heading in the player's own words, which is no part of the book's outline.
	Lead Tone = "lead"
)

// A List has bullets, or else numbers from Start.
type List struct {
	Numbered bool
	Start    int
	Items    [][]Block
}

type (
	// A Quote is set in from the margin.
	Quote []Block
	// A Listing keeps its lines and spaces.
	Listing string
	// A Rule is a line across the page.
	Rule struct{}
	// Facts are labelled lines.
	Facts []Fact
	// A Figure is pictures that belong together.
	Figure []*Picture
)

// A Fact is one labelled line.
type Fact struct {
	Label string
	Text  Text
}

// A Table has as many cells in each row as it has columns.
type Table struct {
	Columns []Column
	Rows    [][]Text
	// Folded tables may be shown by their first heading alone, until they are asked for.
	Folded bool
}

// A Column heads a table's cells.
type Column struct {
	Title Text
	Right bool
}

// A Note is an entry of the journal.
type Note struct {
	ID     string
	Kind   view.NoteKind
	Label  Text
	Blocks []Block
}

func (Heading) block()   {}
func (Paragraph) block() {}
func (List) block()      {}
func (Quote) block()     {}
func (Listing) block()   {}
func (Rule) block()      {}
func (Table) block()     {}
func (Facts) block()     {}
func (Figure) block()    {}
func (Note) block()      {}

// Line is the whole heading: "Year 3: The Battle of Aldport".
func (h Heading) Line() string { return joined(": ", h.Date, h.Title) }

// Anchors gives the ids of the years and notes among some blocks.
func Anchors(blocks []Block) (ids []string) {
	for _, block := range blocks {
		if heading, ok := block.(Heading); ok && heading.ID != "" {
			ids = append(ids, heading.ID)
		} else if note, ok := block.(Note); ok && note.ID != "" {
			ids = append(ids, note.ID)
		}
	}
	return ids
}

// List gives facts as bullets, for a format that has nothing better.
func (f Facts) List() (list List) {
	for _, fact := range f {
		text := fact.Text
		if fact.Label != "" {
			text = append(Text{{Mark: Strong, Inside: Plain(fact.Label + ":")}, {Words: " "}}, text...)
		}
		list.Items = append(list.Items, []Block{Paragraph{Text: text}})
	}
	return list
}
