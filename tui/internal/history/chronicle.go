package history

import (
	"fmt"
	"slices"
	"strings"

	"triban/campaign"
	"triban/campaign/view"
	"triban/tui/internal/describe"
	"triban/tui/internal/session"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// chronicle is the screen of the campaign's history, told in one voice and from one side.
type chronicle struct {
	*ui.Page
	s   *session.Session
	how view.Telling
	// starts holds the first item of the opening and of each year, and years their numbers.
	starts, years []int
}

// OpenChronicle shows the history of the campaign, at its latest year.
func OpenChronicle(s *session.Session) {
	c := &chronicle{Page: ui.NewPage(s.App, ""), s: s}
	c.Verb = "its events"
	c.tell(view.Telling{}, s.World.Date.Year, func() { s.App.Push(c) })
}

// tell shows the chronicle told another way, at a year or the last before it.
func (c *chronicle) tell(how view.Telling, year int, then func()) {
	session.Look(c.s, func(_ *campaign.Game, a *campaign.Annals) (view.Chronicle, error) { return a.Tell(how) }, func(told view.Chronicle) {
		c.how, c.Title = how, told.Title
		if how.Voice == view.ReportVoice {
			c.Title += " · as a report"
		}
		if how.Side != 0 {
			c.Title += " · from the side of " + c.s.Realm(how.Side).Name
		}
		c.lay(told)
		after, _ := slices.BinarySearch(c.years, year+1)
		c.Lead(c.starts[after-1])
		then()
	})
}

func (c *chronicle) retell(how view.Telling) { c.tell(how, c.years[c.chapter()], func() {}) }

func (c *chronicle) lay(told view.Chronicle) {
	items := passages(c.s, nil, told.Opening)
	c.starts, c.years = []int{0}, []int{0}
	for _, year := range told.Years {
		c.starts, c.years = append(c.starts, len(items)), append(c.years, year.Year)
		if year.Age != "" {
			items = append(items, ui.Words(text.Dim("═══ "), text.Strong(year.Age), text.Dim(" ═══")), ui.Item{})
		}
		items = passages(c.s, append(items, ui.Title(text.Dotted(text.Capital(c.s.World.Calendar.Year(year.Year)), year.Heading))), year.Passages)
		if len(year.Standings) > 0 {
			items = append(items, ui.Item{Line: text.Line{text.Dim("The five-year reckoning: " + leaders(year.Standings))},
				Choose: func() { OpenReckoning(c.s, year.Year*view.TurnsInYear) }}, ui.Item{})
		}
	}
	if len(told.Closing) > 0 {
		items = passages(c.s, append(items, ui.Title("As things stand")), told.Closing)
	}
	c.Set(items...)
}

// chapter is the index of the year under the cursor.
func (c *chronicle) chapter() int {
	after, _ := slices.BinarySearch(c.starts, c.Cursor()+1)
	return after - 1
}

func (c *chronicle) Keys() []ui.Key {
	turn := func(by int) { c.Lead(c.starts[min(max(c.chapter()+by, 0), len(c.starts)-1)]) }
	c.Extra = []ui.Key{
		{Press: "right", Label: "year", Help: "The year after; ← is the year before", Do: func() { turn(1) }},
		{Press: "left", Do: func() { turn(-1) }},
		{Press: "v", Label: "voice", Help: "The other voice: the annalist, or a plain campaign report", Do: c.changeVoice},
		{Press: "s", Label: "side", Help: "Tell it from one realm's side", Do: c.openSides},
		{Press: "x", Label: "export", Help: "Export it as it is told here: a web page, a book, a blog post", Do: func() { exportAs(c.s, c.how) }},
	}
	return c.Page.Keys()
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

func passages(s *session.Session, items []ui.Item, told []view.Passage) []ui.Item {
	for _, passage := range told {
		// A player's own report may run to several paragraphs.
		for paragraph := range strings.Lines(passage.Text) {
			if paragraph = strings.TrimSpace(paragraph); paragraph != "" {
				items = append(items, ui.Item{Line: text.Line{text.Plain(paragraph)}, Choose: func() { openPassage(s, passage) }}, ui.Item{})
			}
		}
	}
	return items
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
