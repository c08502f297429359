// Package tables writes a campaign's history as data: all of it as JSON, or one table as CSV.
package tables

import (
	"slices"

	"triban/campaign"
	"triban/campaign/view"
	"triban/world"
)

// A History is what there is to write. All that might be secret comes through its Annals, which keep the fog.
type History struct {
	World view.World
	Map   *world.Map
	// Span has no end if it runs to the present.
	Span   view.Span
	Annals *campaign.Annals
	// Entries are not fogged, so they only give the names of ids that the Annals have given.
	Entries []view.Entry

	// These are called only if they are needed.
	Frames    func(every int) ([]view.Frame, error)
	Chronicle func() (view.Chronicle, error)
	Notes     func() ([]view.Note, error)

	entries map[string]*view.Entry
}

func (h *History) entry(id string) *view.Entry {
	if h.entries == nil {
		h.entries = make(map[string]*view.Entry, len(h.Entries))
		for i := range h.Entries {
			h.entries[h.Entries[i].ID] = &h.Entries[i]
		}
	}
	if entry := h.entries[id]; entry != nil {
		return entry
	}
	return &view.Entry{}
}

func (h *History) tribanName(id view.TribanID) string {
	if id < 1 || int(id) > len(h.Map.Areas) {
		return ""
	}
	return h.Map.Areas[id-1].Name
}

// during reports whether some turns meet the span. A last of 0 has no end.
func (h *History) during(first, last int) bool {
	return (h.Span.To == 0 || first <= h.Span.To) && (last == 0 || last >= h.Span.From)
}

// headings gives the known things of a kind that were there during the span.
func (h *History) headings(kind view.PageKind) ([]view.Heading, error) {
	index, err := h.Annals.Index()
	return slices.DeleteFunc(slices.Clone(index), func(heading view.Heading) bool {
		return heading.Kind != kind || !h.during(heading.From, heading.To)
	}), err
}

func (h *History) notes() ([]view.Note, error) {
	notes, err := h.Notes()
	return slices.DeleteFunc(notes, func(n view.Note) bool { return !h.during(n.Turn, n.Turn) }), err
}

// chronicle leaves out what the player has hidden.
func (h *History) chronicle() (view.Chronicle, error) {
	shown := func(passages []view.Passage) []view.Passage {
		return slices.DeleteFunc(append([]view.Passage{}, passages...), func(p view.Passage) bool { return p.Hidden })
	}
	c, err := h.Chronicle()
	c.Opening, c.Closing, c.Years = shown(c.Opening), shown(c.Closing), append([]view.Year{}, c.Years...)
	for i := range c.Years {
		year := &c.Years[i]
		if slices.ContainsFunc(year.Passages, func(p view.Passage) bool { return p.Hidden && slices.Contains(p.Events, year.Event) }) {
			year.Heading, year.Event = "", 0
		}
		year.Passages = shown(year.Passages)
	}
	return c, err
}

// A subject is a realm, a character or a war.
type subject struct {
	ID      view.Ref `json:"id"`
	Name    string   `json:"name,omitzero"`
	Title   string   `json:"title"`
	Summary string   `json:"summary,omitzero"`
	From    int      `json:"from"`
	To      int      `json:"to,omitzero"`

	Reigns []view.Reign `json:"reigns,omitzero"`

	Realm  view.RealmID `json:"realm,omitzero"`
	House  string       `json:"house,omitzero"`
	Female bool         `json:"female,omitzero"`
}

func (h *History) subjects(kind view.PageKind) ([]subject, error) {
	headings, err := h.headings(kind)
	if err != nil {
		return nil, err
	}
	subjects := make([]subject, len(headings))
	for i, heading := range headings {
		entry := h.entry(string(heading.Ref))
		subjects[i] = subject{ID: heading.Ref, Name: entry.Name, Title: heading.Title, Summary: heading.Summary, From: heading.From, To: heading.To,
			Realm: entry.Realm, House: entry.House, Female: entry.Female}
		if kind == view.RealmPage {
			page, _, err := h.Annals.Page(heading.Ref)
			if err != nil {
				return nil, err
			}
			subjects[i].Reigns = slices.DeleteFunc(slices.Clone(page.Reigns), func(r view.Reign) bool { return !h.during(r.From, r.To) })
		}
	}
	return subjects, nil
}
