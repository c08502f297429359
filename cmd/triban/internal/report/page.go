package report

import (
	"slices"
	"strings"

	"triban/campaign/view"
	"triban/cmd/triban/internal/page"
)

// Index lists pages under their kinds.
func Index(p *page.Page, index []view.Heading, words view.Words) {
	for _, kind := range view.PageKinds() {
		var table page.Table
		for _, h := range index {
			if h.Kind == kind {
				table.Row(h.Ref, page.Join(" · ", h.Title, h.Summary))
			}
		}
		p.Section(words.Say(page.Capital(string(kind))+"s"), &table)
	}
	if len(index) == 0 {
		p.Linef("There are no such pages yet.")
	}
}

// An Article is a page, with the player's notes on it.
type Article struct {
	view.Page
	Notes []view.Note `json:"notes"`
}

// NewArticle picks a page's notes from the journal.
func NewArticle(found view.Page, journal []view.Note) Article {
	a := Article{found, view.NotesOn(journal, found.Ref)}
	filled(&a.Notes)
	return a
}

// Write gives each name its id, the first time that it is met.
func (a Article) Write(p *page.Page, calendar view.Calendar) {
	w := pageWriter{p, map[view.Ref]bool{a.Ref: true}}
	p.Linef("%s (%s)", page.Capital(a.Title), a.Ref)
	if a.Summary != "" {
		p.Hang("", page.Capital(a.Summary))
	}
	p.Gap()
	w.facts(a.Facts)
	w.sections(a.WithRulers(calendar))
	noteList(p, "Your notes", a.Notes, calendar)
}

// abridged cuts long notes short, so that none buries the rest.
func abridged(notes []view.Note) []view.Note {
	const longest = 600
	notes = slices.Clone(notes)
	for i, n := range notes {
		if letters := []rune(n.Text); len(letters) > longest {
			notes[i].Text = string(letters[:longest]) + "… (the journal has the rest)"
		}
	}
	return notes
}

// A Recap is where things stand, with the player's open plans and last notes.
type Recap struct {
	Turn     int            `json:"turn"`
	Date     string         `json:"date"`
	Facts    []view.Fact    `json:"facts"`
	Sections []view.Section `json:"sections"`
	Plans    []view.Note    `json:"plans"`
	Notes    []view.Note    `json:"notes"`
}

// NewRecap picks the plans and notes from the journal.
func NewRecap(recap view.Page, journal []view.Note) Recap {
	r := Recap{Turn: recap.From - 1, Date: recap.Summary, Facts: recap.Facts, Sections: recap.Sections}
	r.Plans, r.Notes = view.Reminders(journal)
	filled(&r.Facts)
	filled(&r.Plans)
	filled(&r.Notes)
	return r
}

func (r Recap) Write(p *page.Page, calendar view.Calendar) {
	w := pageWriter{p, map[view.Ref]bool{}}
	p.Linef("Where things stand: %s", r.Date)
	p.Gap()
	w.facts(r.Facts)
	w.sections(r.Sections)
	noteList(p, "Your plans", abridged(r.Plans), calendar)
	noteList(p, "Your last notes", abridged(r.Notes), calendar)
}

func noteList(p *page.Page, title string, notes []view.Note, calendar view.Calendar) {
	for i, n := range notes {
		if i == 0 {
			p.Heading(title)
		}
		p.Hang("  ", page.Capital(NoteTitle(n, calendar)))
		indented(p, n.Text)
		indented(p, n.Answer)
	}
}

type pageWriter struct {
	*page.Page
	met map[view.Ref]bool
}

func (w pageWriter) withIDs(text string, mentions []view.Mention) string {
	var out strings.Builder
	from := 0
	for _, m := range mentions {
		// An id would cut a possessive in two.
		if !w.met[m.Ref] && !slices.ContainsFunc([]string{"'", "’"}, func(mark string) bool { return strings.HasPrefix(text[m.To:], mark) }) {
			out.WriteString(text[from:m.To] + " [" + string(m.Ref) + "]")
			w.met[m.Ref], from = true, m.To
		}
	}
	return out.String() + text[from:]
}

func (w pageWriter) facts(facts []view.Fact) {
	var table page.Table
	for _, f := range facts {
		table.Row(f.Label, w.withIDs(f.Text, f.Mentions))
	}
	w.Table(&table)
}

func (w pageWriter) sections(sections []view.Section) {
	for _, section := range sections {
		w.Heading(section.Title)
		for _, passage := range section.Passages {
			for line := range strings.Lines(w.withIDs(passage.Text, passage.Mentions)) {
				w.Hang("  ", strings.TrimSpace(line))
			}
			w.Gap()
		}
		w.facts(section.List)
	}
}
