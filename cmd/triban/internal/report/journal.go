package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"triban/campaign/view"
	"triban/cmd/triban/internal/page"
)

func dateAndTurn(turn int, calendar view.Calendar) string {
	return fmt.Sprintf("%s (turn %d)", calendar.Date(turn), turn)
}

func noteName(n view.Note) string {
	return page.Join(" ", fmt.Sprintf("%s %d", n.Kind, n.ID), only(n.Subject != "", "on "+page.Join(" ", n.About, "("+string(n.Subject)+")")),
		only(n.Done, "[done]"), only(n.Astray, "[astray]"))
}

// NoteTitle gives "note 12 on Varn (t3), summer, year 4 (turn 11), with 1 photo".
func NoteTitle(n view.Note, calendar view.Calendar) string {
	return page.Join(", ", noteName(n), dateAndTurn(n.Turn, calendar), only(n.Photos != nil, "with "+page.Count(len(n.Photos), "photo")))
}

// indented writes the player's text line for line.
func indented(p *page.Page, text string) {
	for line := range strings.Lines(text) {
		p.Hang("    ", strings.TrimSuffix(line, "\n"))
	}
}

// Journal lists notes under their turns.
func Journal(p *page.Page, notes []view.Note, calendar view.Calendar, path string) {
	if len(notes) == 0 {
		p.Linef("There are no entries. To write one, run: triban note %s TEXT", page.Quote(path))
	}
	for i, n := range notes {
		if p.Gap(); i == 0 || n.Turn != notes[i-1].Turn {
			p.Heading(page.Capital(dateAndTurn(n.Turn, calendar)))
		}
		p.Hang("  ", page.Capital(noteName(n)))
		indented(p, n.Text)
		indented(p, n.Answer)
		for _, photo := range n.Photos {
			p.Hang("    ", fmt.Sprintf("Photo %d: %s, %d×%d", photo.ID, photo.Name, photo.Width, photo.Height))
		}
	}
	if slices.ContainsFunc(notes, func(n view.Note) bool { return n.Astray }) {
		p.Heading("What is astray tells of events that were undone or rewound. To bring an entry into the present course, run: triban journal " +
			page.Quote(path) + " N --keep")
	}
}

// Hits lists what a search found, each with the command that opens it.
func Hits(p *page.Page, hits []view.Hit, calendar view.Calendar, path string, all bool) {
	for _, hit := range hits {
		open := fmt.Sprintf("journal %s %d", page.Quote(path), hit.Note)
		if hit.Passage != "" {
			open = "passage " + page.Quote(path) + " " + hit.Passage + only(all, " --all")
		}
		when := cmp.Or(only(hit.Turn > 0, dateAndTurn(hit.Turn, calendar)), "undated")
		p.Heading(page.Join(" ", page.Capital(when), only(hit.Hidden, "[hidden]"), only(hit.Astray, "[astray]")) + ": triban " + open)
		p.Hang("    ", hit.Snippet)
	}
	if len(hits) == 0 {
		p.Linef("Nothing in the chronicle or the journal has all those words.")
	}
}

// A Dated is a passage and its year, as the calendar numbers it. The opening and the closing have none.
type Dated struct {
	view.Passage
	Year    int `json:"year,omitzero"`
	heading string
}

// Date gives every passage of a chronicle, in order.
func Date(chronicle view.Chronicle) []Dated {
	all := []Dated{}
	add := func(passages []view.Passage, year int, heading string) {
		for _, p := range passages {
			all = append(all, Dated{p, year, heading})
		}
	}
	add(chronicle.Opening, 0, "Opening")
	for _, y := range chronicle.Years {
		add(y.Passages, chronicle.Calendar.Number(y.Year), page.Join(": ", page.Capital(chronicle.Calendar.Year(y.Year)), y.Heading))
	}
	add(chronicle.Closing, 0, "Closing")
	return all
}

// Passages lists passages under their years.
func Passages(p *page.Page, passages []Dated) {
	if len(passages) == 0 {
		p.Linef("There are no such passages.")
	}
	for i, passage := range passages {
		if p.Gap(); i == 0 || passage.heading != passages[i-1].heading {
			p.Heading(passage.heading)
		}
		p.Hang("  ", page.Join(" ", passage.ID, only(passage.Rewritten, "[rewritten]"), only(passage.Hidden, "[hidden]")))
		indented(p, passage.Text)
	}
}
