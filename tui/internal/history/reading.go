package history

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"triban/campaign"
	"triban/campaign/view"
	"triban/tui/internal/journal"
	"triban/tui/internal/session"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

var readingItem = ui.Words(text.Dim("Reading the history…"))

// An edition is the campaign and the player's words as a screen last read them.
type edition struct {
	snapshot *session.Snapshot
	writings int
}

// renew reports whether the edition was out of date, and takes the present one.
func (e *edition) renew(s *session.Session) bool {
	was := *e
	*e = edition{s.Snapshot, s.Writings}
	return was != *e
}

// linked is a text whose names lead to their pages. Those of self lead nowhere.
func linked(s *session.Session, words string, mentions []view.Mention, self view.Ref) (item ui.Item) {
	from := 0
	for _, m := range mentions {
		if m.Ref == self || m.From < from || m.To > len(words) {
			continue
		}
		item.Links = append(item.Links, func() { OpenPage(s, m.Ref) })
		item.Line = append(item.Line, text.Plain(words[from:m.From]), text.Span{Text: words[m.From:m.To], Tone: text.LinkTone, Link: len(item.Links)})
		from = m.To
	}
	item.Line = append(item.Line, text.Plain(words[from:]))
	return item
}

// paragraphs are a passage's items. Only the player's own words run to more than one.
func paragraphs(s *session.Session, p view.Passage, self view.Ref) (items []ui.Item) {
	switch {
	case p.Rewritten:
		return journal.Markdown(p.Text)
	case !strings.Contains(p.Text, "\n"):
		return []ui.Item{linked(s, p.Text, p.Mentions, self)}
	}
	for line := range strings.Lines(p.Text) {
		items = append(items, ui.Words(text.Plain(strings.TrimSpace(line))))
	}
	return items
}

// factItems are lines with their labels in a margin.
func factItems(s *session.Session, facts []view.Fact, self view.Ref) (items []ui.Item) {
	const widest = 28
	margin := 0
	for _, f := range facts {
		margin = min(max(margin, text.Width(f.Label)), widest)
	}
	for _, f := range facts {
		item, label := linked(s, f.Text, f.Mentions, self), "• "
		if margin > 0 {
			label = text.Pad(f.Label, max(margin, text.Width(f.Label))) + "  "
		}
		item.Line, item.Hang = slices.Insert(item.Line, 0, text.Dim(label)), margin+2
		items = append(items, item)
	}
	return items
}

func sectionItems(s *session.Session, sections []view.Section, self view.Ref) (items []ui.Item) {
	for _, section := range sections {
		var body []ui.Item
		for _, p := range section.Passages {
			body = append(append(body, paragraphs(s, p, self)...), ui.Item{})
		}
		if len(section.List) == 0 && len(body) > 0 {
			body = body[:len(body)-1]
		}
		items = append(items, ui.Section(section.Title, append(body, factItems(s, section.List, self)...))...)
	}
	return items
}

// headingItems are the lines of some pages, in two columns.
func headingItems(s *session.Session, headings []view.Heading) (items []ui.Item) {
	const widest = 30
	column := 0
	for _, h := range headings {
		column = min(max(column, text.Width(h.Title)), widest)
	}
	for _, h := range headings {
		title := text.Pad(h.Title, max(column, text.Width(h.Title)))
		items = append(items, ui.Item{Line: text.Line{text.Strong(title), text.Dim("  " + h.Summary)}, Clip: true, Choose: func() { OpenPage(s, h.Ref) }})
	}
	return items
}

func kindName(s *session.Session, kind view.PageKind) string { return s.Worded(text.Capital(kind)) }

// concerned are the pages that an event touches.
func concerned(e view.Event) (refs []view.Ref) {
	add := func(id int, ref fmt.Stringer) {
		if id != 0 && !slices.Contains(refs, view.Ref(ref.String())) {
			refs = append(refs, view.Ref(ref.String()))
		}
	}
	add(int(e.Battle), e.Battle)
	add(int(e.Character), e.Character)
	add(int(e.Subject), e.Subject)
	add(int(e.Unit), e.Unit)
	add(int(e.Realm), e.Realm)
	add(int(e.Other), e.Other)
	add(int(e.Federation), e.Federation)
	add(int(e.Triban), e.Triban)
	add(int(e.Second), e.Second)
	return refs
}

// offerPages lists the pages of the war that an event began, if it did, and of all that it touches.
func offerPages(s *session.Session, e view.Event) {
	asker := s.App.Top()
	s.App.Say("Reading the history…")
	session.Consult(s, func(a *campaign.Annals) (headings []view.Heading, _ error) {
		for _, ref := range slices.Insert(concerned(e), 0, view.Ref(fmt.Sprintf("w%d", int(e.ID)))) {
			if page, known, err := a.Page(ref); err != nil {
				return nil, err
			} else if known {
				headings = append(headings, page.Heading)
			}
		}
		return headings, nil
	}, func(headings []view.Heading, err error) {
		switch s.App.Say(""); {
		case s.App.Top() != asker:
		case err != nil:
			s.App.Fail("It could not be read", err)
		case len(headings) == 0:
			s.App.Say("Nothing here has a page.")
		default:
			s.App.Open(ui.NewMenu(s.App, "Whose page?", kindedItems(s, headings)...))
		}
	})
}

// kindedItems list pages of several kinds.
func kindedItems(s *session.Session, headings []view.Heading) []ui.Item {
	items := headingItems(s, headings)
	for i, h := range headings {
		items[i].Right = text.Line{text.Dim(kindName(s, h.Kind))}
	}
	return items
}

func pageKey(s *session.Session, id fmt.Stringer) ui.Key {
	return ui.Key{Press: "p P", Label: "page", Help: "Its page in the history, with your notes", Do: func() { OpenPage(s, id) }}
}

// lookupKeys work on every screen of reading.
func lookupKeys(s *session.Session) []ui.Key {
	return []ui.Key{SearchKey(s), {Press: "i I", Label: "index", Help: "The index of every page", Do: func() { OpenIndex(s, "") }}}
}

// askYear asks for a year as the calendar writes it, and gives it counted from 1.
func askYear(s *session.Session, then func(year int)) {
	calendar, last := s.World.Calendar, view.DateOf(s.World.Turn+1).Year
	span := "from " + calendar.Year(1) + " to " + calendar.Year(last)
	s.App.Ask("Go to a year", "Any year "+span+".", "", func(typed string) {
		number, err := strconv.Atoi(strings.TrimFunc(typed, func(r rune) bool { return r != '-' && !unicode.IsDigit(r) }))
		year := calendar.YearNumbered(number)
		if before := calendar.YearNumbered(-number); calendar.First < 0 && (year > last || strings.EqualFold(strings.TrimSpace(typed), calendar.Year(before))) {
			year = before
		}
		if err != nil || year < 1 || year > last {
			s.App.Say("The campaign has no such year. It runs " + span + ".")
			return
		}
		then(year)
	})
}
