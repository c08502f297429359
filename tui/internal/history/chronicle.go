package history

import (
	"cmp"
	"fmt"
	"slices"

	"triban/campaign"
	"triban/campaign/view"
	"triban/save"
	"triban/tui/internal/describe"
	"triban/tui/internal/journal"
	"triban/tui/internal/session"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// chronicle is the screen of the campaign's history, told in one voice and from one side, with the player's words in it.
type chronicle struct {
	ui.List
	scroll
	how   view.Telling
	title string
	read  edition
	// wanted is where the next telling opens, or nil to stay.
	wanted *bookmark
	// telling is true while the passages shown may be out of date.
	telling bool
}

// A bookmark is a passage, or failing that a year.
type bookmark struct {
	year    int
	passage string
}

type annotated struct {
	view.Chronicle
	notes []view.Note
}

// OpenChronicle shows the history of the campaign, at its latest year.
func OpenChronicle(s *session.Session) { openChronicleAt(s, s.World.Date.Year, "") }

func openChronicleAt(s *session.Session, year int, passage string) {
	c := &chronicle{scroll: newScroll(s), title: s.World.Name, wanted: &bookmark{year, passage}}
	c.Set(readingItem)
	s.App.Push(c)
}

// Attend tells the chronicle, and again when a name, a note or a passage has changed.
func (c *chronicle) Attend() {
	if !c.read.renew(c.s) {
		return
	}
	how, asked := c.how, c.read
	c.telling = true
	session.Use(c.s, func(file *save.Campaign) (told annotated, err error) {
		if told.Chronicle, err = file.Chronicle(how, false); err == nil {
			told.notes, err = file.Notes()
		}
		return told, err
	}, func(told annotated, err error) {
		if how != c.how || asked != c.read {
			return
		}
		if c.telling = false; err != nil {
			c.scroll = newScroll(c.s)
			c.Set(ui.Words(text.Bad(text.Fault(err))))
			return
		}
		c.show(told)
	})
}

func (c *chronicle) show(told annotated) {
	if c.title = told.Title; c.how.Voice == view.ReportVoice {
		c.title += " · as a report"
	}
	if c.how.Side != 0 {
		c.title += " · from the side of " + c.s.Realm(c.how.Side).Name
	}
	under := c.passages[c.Cursor()]
	c.scroll = lay(c.s, told)
	c.Set(c.items...)
	if c.wanted != nil {
		c.Lead(c.find(*c.wanted))
	} else if at, ok := c.firsts[under.ID]; ok {
		c.Select(at)
	}
	c.wanted = nil
}

func (c *chronicle) retell(how view.Telling) {
	c.how, c.read, c.wanted = how, edition{}, cmp.Or(c.wanted, &bookmark{year: c.years[c.place()]})
}

// place is the index of the year under the cursor.
func (c *chronicle) place() int {
	after, _ := slices.BinarySearch(c.starts, c.Cursor()+1)
	return after - 1
}

func (c *chronicle) Draw(f ui.Frame) {
	where := text.Span{}
	if year := c.years[c.place()]; c.telling {
		where = text.Dim("reading…")
	} else if year > 0 {
		where = text.Plain(text.Capital(c.s.World.Calendar.Year(year)))
	}
	_, body := f.TitleBar(text.Line{text.Strong(c.title)}, where).Above(1)
	c.List.Draw(body.Inset(1, 0).Column(ui.Readable))
}

func (c *chronicle) Keys() []ui.Key {
	turn := func(by int) { c.Lead(c.starts[min(max(c.place()+by, 0), len(c.starts)-1)]) }
	verb := "open"
	var own []ui.Key
	passage, told := c.passages[c.Cursor()]
	if told && c.Link() == 0 {
		verb = "events"
	}
	if told && !c.telling {
		own = journal.PassageKeys(c.s, passage, c.s.Wrote)
	}
	links := c.LinkKeys()
	links[0].Label = "names"
	return slices.Concat(c.List.Keys(verb), links, []ui.Key{
		{Press: "right", Label: "year", Help: "The year after; ← is the year before", Do: func() { turn(1) }},
		{Press: "left", Do: func() { turn(-1) }},
	}, own, []ui.Key{
		{Press: "v", Label: "voice", Help: "The other voice: the annalist, or a plain campaign report", Do: c.changeVoice},
		{Press: "s", Label: "side", Help: "Tell it from one realm's side", Do: c.openSides},
		{Press: "n", Label: "note", Help: "Write a note here, with photos", Do: func() { c.note(passage) }},
		{Press: "t", Label: "contents", Help: "The contents: ages and chapters", Do: c.openContents},
		{Press: "g", Help: "Go to a year", Do: func() { askYear(c.s, func(year int) { c.Lead(c.find(bookmark{year: year})) }) }},
		{Press: "b", Help: "The map as it stood at the end of this year", Do: func() { openTimelineAt(c.s, c.years[c.place()]*view.TurnsInYear) }},
		{Press: "x", Label: "export", Help: "Export it as it is told here: a web page, a book, a blog post", Do: func() { exportAs(c.s, c.how) }},
	}, lookupKeys(c.s), []ui.Key{c.s.App.BackKey()})
}

// note writes on a passage's turn, or else on the last of the year under the cursor.
func (c *chronicle) note(p view.Passage) {
	turn := max(c.years[c.place()]*view.TurnsInYear, 1)
	journal.WriteOnTurn(c.s, min(cmp.Or(p.Turn, turn), c.s.World.Turn+1), c.s.Wrote)
}

func (c *chronicle) openContents() {
	menu := ui.NewMenu(c.s.App, "Contents")
	for i, part := range c.contents {
		item := part.Item
		item.Choose = func() { c.Lead(part.start) }
		if menu.Add(item); part.start <= c.Cursor() {
			menu.Select(i)
		}
	}
	c.s.App.Open(menu)
}

func (c *chronicle) changeVoice() {
	how := view.Telling{Side: c.how.Side}
	if c.how.Voice != view.ReportVoice {
		how.Voice = view.ReportVoice
	}
	c.retell(how)
}

func (c *chronicle) openSides() {
	from := func(side view.RealmID) func() {
		return func() { c.retell(view.Telling{Voice: c.how.Voice, Side: side}) }
	}
	menu := ui.NewMenu(c.s.App, "From whose side?", ui.Choice("All that you know", "", from(0)))
	for _, r := range c.s.ByMight() {
		menu.Add(ui.Item{Line: text.Line{text.Swatch(r.Colour), text.Plain(r.Title)}, Right: text.Line{describe.Toward(c.s.Snapshot, r.ID)}, Choose: from(r.ID)})
		if r.ID == c.how.Side {
			menu.Select(menu.Len() - 1)
		}
	}
	c.s.App.Open(menu)
}

func leaders(standings []view.Standing) string {
	var names []string
	for _, standing := range standings[:min(len(standings), 3)] {
		names = append(names, fmt.Sprintf("%s (%d)", standing.Title, standing.Tribans))
	}
	return text.Join(names) + "."
}

func openPassage(s *session.Session, passage view.Passage) {
	session.Look(s, func(_ *campaign.Game, a *campaign.Annals) (lines []view.Line, _ error) {
		for _, id := range passage.Events {
			if line, known, err := a.Line(id); err != nil {
				return nil, err
			} else if known {
				lines = append(lines, line)
			}
		}
		return lines, nil
	}, func(lines []view.Line) {
		if len(lines) == 0 {
			s.App.Say("No single event lies behind this passage.")
			return
		}
		s.App.Open(newSheet(s.App, "Behind this passage", sorted(s, lines)))
	})
}
