package history

import (
	"maps"
	"slices"

	"triban/campaign/view"
	"triban/tui/internal/journal"
	"triban/tui/internal/session"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// A scroll is a chronicle laid out as items, with the player's notes in their places.
type scroll struct {
	s     *session.Session
	items []ui.Item
	// starts holds the first item of the opening and of each year, and years their numbers.
	starts, years []int
	// passages has the passage of each item that is part of one, and firsts each passage's first item.
	passages map[int]view.Passage
	firsts   map[string]int
	contents []part
}

// A part is a line of the contents.
type part struct {
	ui.Item
	start int
}

func newScroll(s *session.Session) scroll {
	return scroll{s: s, starts: []int{0}, years: []int{0}, passages: map[int]view.Passage{}, firsts: map[string]int{},
		contents: []part{{Item: ui.Words(text.Plain("The beginning"))}}}
}

func lay(s *session.Session, told annotated) scroll {
	l := newScroll(s)
	years, notes := map[int]view.Year{}, map[int][]view.Note{}
	for _, n := range told.notes {
		if year := view.DateOf(n.Turn).Year; !n.Astray && n.Kind != view.RollNote {
			years[year], notes[year] = view.Year{Year: year}, append(notes[year], n)
		}
	}
	for _, year := range told.Years {
		years[year.Year] = year
	}
	l.addPassages(told.Opening, nil)
	for _, year := range slices.Sorted(maps.Keys(years)) {
		l.addYear(years[year], notes[year])
	}
	if len(told.Closing) > 0 {
		l.contents = append(l.contents, part{ui.Words(text.Plain("As things stand")), len(l.items)})
		l.items = append(l.items, ui.Title("As things stand"))
		l.addPassages(told.Closing, nil)
	}
	return l
}

func (l *scroll) addYear(year view.Year, notes []view.Note) {
	start, date := len(l.items), text.Capital(l.s.World.Calendar.Year(year.Year))
	l.starts, l.years = append(l.starts, start), append(l.years, year.Year)
	if year.Age != "" {
		l.contents = append(l.contents, part{ui.Item{Line: text.Line{text.Heading(year.Age)}, Right: text.Line{text.Dim(date)}}, start})
		l.items = append(l.items, ui.Words(text.Dim("═══ "), text.Strong(year.Age), text.Dim(" ═══")), ui.Item{})
	}
	if year.Chapter != "" {
		l.contents = append(l.contents, part{ui.Item{Line: text.Line{text.Plain("  " + year.Chapter)}, Right: text.Line{text.Dim(date)}, Hang: 2}, start})
		l.items = append(l.items, ui.Words(text.Dim("── "), text.Strong(year.Chapter), text.Dim(" ──")), ui.Item{})
	}
	l.items = append(l.items, ui.Title(text.Dotted(date, year.Heading)))
	l.addPassages(year.Passages, notes)
	if len(year.Standings) > 0 {
		s := l.s
		l.items = append(l.items, ui.Item{Line: text.Line{text.Dim("The five-year reckoning: " + leaders(year.Standings))},
			Choose: func() { OpenReckoning(s, year.Year*view.TurnsInYear) }}, ui.Item{})
	}
}

func (l *scroll) addPassages(passages []view.Passage, notes []view.Note) {
	after := map[int][]view.Note{}
	for _, n := range notes {
		at := placeOf(n, passages)
		after[at] = append(after[at], n)
	}
	l.addNotes(after[-1])
	for i, p := range passages {
		l.addPassage(p)
		l.addNotes(after[i])
	}
}

// placeOf is the passage that a note follows: its battle's, or else the last that is no later. It is -1 for none.
func placeOf(n view.Note, passages []view.Passage) int {
	at := -1
	for i, p := range passages {
		if slices.ContainsFunc(p.Battles, func(id view.BattleID) bool { return id.String() == string(n.Subject) }) {
			return i
		}
		if p.Turn <= n.Turn {
			at = i
		}
	}
	return at
}

func (l *scroll) addPassage(p view.Passage) {
	s, items := l.s, paragraphs(l.s, p, "")
	switch {
	case p.Hidden:
		items = []ui.Item{{Line: text.Line{text.Dim(p.Text)}, Right: text.Line{text.Accent("hidden")}, Clip: true}}
	case p.Rewritten:
		items[0].Right = text.Line{text.Accent("rewritten")}
	}
	l.firsts[p.ID] = len(l.items)
	for i, item := range items {
		if i == 0 || item.Line.Width() > 0 {
			l.passages[len(l.items)], item.Choose = p, func() { openPassage(s, p) }
		}
		l.items = append(l.items, item)
	}
	l.items = append(l.items, ui.Item{})
}

func (l *scroll) addNotes(notes []view.Note) {
	for _, item := range journal.Items(l.s, notes, l.s.Wrote) {
		item.Line = slices.Insert(item.Line, 0, text.Accent("✎ "))
		l.items = append(l.items, item, ui.Item{})
	}
}

// find is the first item of a passage, or else of a year or the last before it. A year's first passage comes with its headings.
func (l *scroll) find(mark bookmark) int {
	at, exact := slices.BinarySearch(l.years, mark.year)
	if !exact {
		at--
	}
	start := l.starts[max(at, 0)]
	first, ok := l.firsts[mark.passage]
	if ok && (first < start || slices.ContainsFunc(l.items[start:first], func(item ui.Item) bool { return item.Choose != nil })) {
		return first
	}
	return start
}
