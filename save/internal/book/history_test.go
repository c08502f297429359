package book_test

import (
	"slices"
	"strings"
	"testing"

	"triban/campaign/view"
	"triban/save/internal/book"
	"triban/save/internal/picture"
	"triban/world"
)

// source has a line for each of seven years, with a reckoning in the fifth, and a page for a realm and for a battle.
func source() book.Source {
	pages := map[view.Ref]view.Page{
		"r1": {Heading: view.Heading{Ref: "r1", Kind: view.RealmPage, Title: "Varn"},
			Sections: []view.Section{{Title: "Events", List: []view.Fact{{Text: "Kept", Event: 1}, {Text: "Beaten", Event: 5}}}}},
		"b1": {Heading: view.Heading{Ref: "b1", Kind: view.BattlePage, Title: "Battle of Varn"}, Facts: []view.Fact{{Text: "Lost", Event: 5}}},
	}
	s := book.Source{Span: view.Span{From: 1, To: 22}, ToDate: true, Frames: []view.Frame{{}, {Turn: 21}}, Index: []view.Heading{pages["r1"].Heading, pages["b1"].Heading},
		Atlas:  picture.NewAtlas(&world.Map{}, "Land", view.Calendar{}, view.Words{}),
		Page:   func(ref view.Ref) (view.Page, bool, error) { return pages[ref], true, nil },
		Plates: func(view.BattleID) (book.Figure, error) { return nil, nil }}
	for year := 1; year <= 7; year++ {
		p := view.Passage{Text: "Varn slept.", Turn: 3 * year, Events: []view.EventID{view.EventID(year)}, Mentions: []view.Mention{{To: 4, Ref: "r1"}}}
		s.Chronicle.Years = append(s.Chronicle.Years, view.Year{Year: year, Heading: "A title", Event: view.EventID(year), Passages: []view.Passage{p}})
	}
	s.Chronicle.Years[4].Standings = []view.Standing{{Title: "Varn"}}
	return s
}

func history(t *testing.T, s book.Source) *book.Book {
	t.Helper()
	b, err := book.History(s, book.WithEveryPage)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

// lines gives the headings, paragraphs and facts among some blocks.
func lines(blocks []book.Block) (all []string) {
	for _, block := range blocks {
		switch block := block.(type) {
		case book.Heading:
			all = append(all, block.Line())
		case book.Paragraph:
			all = append(all, block.Text.String())
		case book.Facts:
			for _, fact := range block {
				all = append(all, fact.Text.String())
			}
		}
	}
	return all
}

func TestQuietYearsRunTogether(t *testing.T) {
	b := history(t, source())
	want := []string{"Years 1 to 4", "Year 1. Varn slept. Year 2. Varn slept. Year 3. Varn slept. Year 4. Varn slept.", "Year 5: A title", "Varn slept.",
		"Years 6 to 7", "Year 6. Varn slept. Year 7. Varn slept."}
	if got := lines(b.Chapters[0].Blocks); !slices.Equal(got, want) {
		t.Errorf("the chapter is %q", got)
	}
	page := b.Shelves[0].Pages[0].Blocks
	for _, link := range page[len(page)-1].(book.Paragraph).Text {
		if link.Mark == book.Mention && !slices.Contains(book.Anchors(b.Chapters[0].Blocks), link.Target) {
			t.Errorf("the link to %q leads nowhere", link.Words)
		}
	}
}

func TestAHiddenPassageLeavesThePagesAndItsYearsTitle(t *testing.T) {
	s := source()
	if b := history(t, s); len(b.Shelves) != 2 || !slices.Contains(lines(b.Shelves[0].Pages[0].Blocks), "Beaten") {
		t.Fatalf("with nothing hidden the pages are %+v", b.Shelves)
	}
	s.Chronicle.Years[4].Passages[0].Hidden = true
	b := history(t, s)
	if page := lines(b.Shelves[0].Pages[0].Blocks); len(b.Shelves) != 1 || slices.Contains(page, "Beaten") || !slices.Contains(page, "Kept") {
		t.Errorf("there are %d shelves, and the realm's page is %q", len(b.Shelves), page)
	}
	if chapter := lines(b.Chapters[0].Blocks); !slices.Contains(chapter, "Year 5") {
		t.Errorf("the chapter is %q", chapter)
	}
}

func TestTheCoverGivesNothingAway(t *testing.T) {
	if b := history(t, source()); !strings.Contains(b.Cover.Alt, "the start of year 1") || !strings.Contains(b.Latest, "year 7") {
		t.Errorf("the cover is %q, and the last map %q", b.Cover.Alt, b.Latest)
	}
}
