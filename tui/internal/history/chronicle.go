package history

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"triban/campaign"
	"triban/campaign/view"
	"triban/save"
	"triban/tui/internal/session"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// OpenChronicle shows the history of the campaign, at its latest year.
func OpenChronicle(s *session.Session) {
	session.Look(s, func(_ *campaign.Game, a *campaign.Annals) (view.Chronicle, error) { return a.Chronicle() },
		func(c view.Chronicle) { s.App.Push(chroniclePage(s, c)) })
}

func chroniclePage(s *session.Session, c view.Chronicle) *ui.Page {
	items, starts := passages(s, nil, c.Opening), []int{0}
	for _, year := range c.Years {
		starts = append(starts, len(items))
		if year.Age != "" {
			items = append(items, ui.Words(text.Dim("═══ "), text.Strong(year.Age), text.Dim(" ═══")), ui.Item{})
		}
		items = passages(s, append(items, ui.Title(text.Dotted(fmt.Sprint("Year ", year.Year), year.Heading))), year.Passages)
		if len(year.Standings) > 0 {
			items = append(items, ui.Item{Line: text.Line{text.Dim("The five-year reckoning: " + leaders(year.Standings))},
				Choose: func() { OpenReckoning(s, year.Year*view.TurnsInYear) }}, ui.Item{})
		}
	}
	if len(c.Closing) > 0 {
		items = passages(s, append(items, ui.Title("As things stand")), c.Closing)
	}
	page := ui.NewPage(s.App, c.Title, items...)
	page.Lead(starts[len(starts)-1])
	turn := func(by int) {
		at, _ := slices.BinarySearch(starts, page.Cursor()+1)
		page.Lead(starts[min(max(at-1+by, 0), len(starts)-1)])
	}
	page.Verb, page.Extra = "its events", []ui.Key{
		{Press: "left", Label: "earlier", Help: "The year before", Do: func() { turn(-1) }},
		{Press: "right", Label: "later", Help: "The year after", Do: func() { turn(1) }},
		{Press: "x", Label: "export", Help: "Write the chronicle to a Markdown file", Do: func() { Export(s) }},
	}
	return page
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

// Export asks where to write the chronicle, and writes it.
func Export(s *session.Session) {
	askPath(s, strings.TrimSuffix(s.Path(), filepath.Ext(s.Path()))+".md")
}

func askPath(s *session.Session, path string) {
	s.App.Ask("Export the chronicle", "Write it as Markdown to this file:", path, func(path string) {
		export(s, ui.ExpandPath(path), save.ExportOptions{})
	})
}

func export(s *session.Session, path string, o save.ExportOptions) {
	session.Use(s, func(file *save.Campaign) (struct{}, error) { return struct{}{}, file.Export(path, o) },
		func(_ struct{}, err error) {
			switch {
			case errors.Is(err, fs.ErrExist) && !o.Force:
				s.App.Confirm("That file exists", path+" is there already.", "Replace it",
					func() { export(s, path, save.ExportOptions{Force: true}) })
			case err != nil:
				askPath(s, path)
				s.App.Fail("Nothing was exported", err)
			default:
				s.App.Say("The chronicle is in " + path)
			}
		})
}
