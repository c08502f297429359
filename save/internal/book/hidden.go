package book

import (
	"slices"

	"triban/campaign/view"
)

// hiddenEvents are those that only hidden passages tell. The pages leave them out too.
func (s *Source) hiddenEvents() map[view.EventID]bool {
	hidden := map[view.EventID]bool{}
	for _, id := range s.Hidden {
		hidden[id] = true
	}
	mark := func(hide bool) {
		for _, year := range s.Chronicle.Years {
			for _, p := range year.Passages {
				if p.Hidden == hide && !p.Aside {
					for _, id := range p.Events {
						hidden[id] = hide
					}
				}
			}
		}
	}
	if mark(true); len(hidden) > 0 {
		mark(false)
	}
	return hidden
}

func (c *composer) hides(id view.EventID) bool { return c.hidden[id] }

// veil takes from a year the title, and the note in the margin, that tell of what is hidden.
func (c *composer) veil(year view.Year) view.Year {
	if c.hides(year.Event) {
		year.Heading = ""
	}
	for i, p := range year.Passages {
		if p.Aside && slices.ContainsFunc(p.Events, c.hides) {
			year.Passages[i].Hidden = true
		}
	}
	return year
}

// hidesPage reports whether a page is that of a hidden battle, of which the player has written nothing.
func (c *composer) hidesPage(page view.Page) bool {
	return len(c.about[page.Ref]) == 0 && slices.ContainsFunc(page.Facts, func(f view.Fact) bool { return c.hides(f.Event) })
}

// shown gives the lines of a list that tell of nothing hidden.
func (c *composer) shown(lines []view.Fact) []view.Fact {
	if len(c.hidden) == 0 {
		return lines
	}
	return slices.DeleteFunc(slices.Clone(lines), func(f view.Fact) bool { return c.hides(f.Event) })
}
