package save

import (
	"cmp"
	"slices"
	"strings"

	"triban/campaign/view"
	"triban/save/internal/seek"
)

// Search finds the passages and notes that have all of some words, oldest first. It takes every sign literally,
// and minds neither letter case nor accents. It looks inside longer words only if nothing else is found. With all, the fog is lifted.
func (c *Campaign) Search(words string, all bool) (hits []view.Hit, err error) {
	query := seek.For(words)
	if query.Empty() {
		return nil, refuse("Give some words to search for.")
	}
	err = c.view(func() error {
		chronicle, err := c.told(view.Telling{}, all)
		if err != nil {
			return err
		}
		notes, err := c.notes()
		for _, query.Inside = range []bool{false, true} {
			if hits == nil {
				hits = append(inPassages(query, chronicle), inNotes(query, notes)...)
			}
		}
		return err
	})
	slices.SortStableFunc(hits, func(a, b view.Hit) int { return cmp.Compare(a.Turn, b.Turn) })
	return hits, err
}

func inPassages(query *seek.Query, chronicle view.Chronicle) (hits []view.Hit) {
	look := func(p view.Passage, text string, turn int) {
		if !query.In(text) {
			return
		}
		hit := view.Hit{Passage: p.ID, Turn: cmp.Or(p.Turn, turn), Hidden: p.Hidden}
		if len(p.Battles) > 0 {
			hit.Subject = view.Ref(p.Battles[0].String())
		}
		hit.Snippet, hit.Matches = query.Snippet(text)
		hits = append(hits, hit)
	}
	for _, p := range slices.Concat(chronicle.Opening, chronicle.Closing) {
		look(p, p.Text, 0)
	}
	for _, year := range chronicle.Years {
		found, turn := len(hits), (year.Year-1)*view.TurnsInYear+1
		for _, p := range year.Passages {
			look(p, p.Text, turn)
		}
		if len(hits) == found && len(year.Passages) > 0 {
			look(year.Passages[0], joined(year.Age, year.Chapter, year.Heading), turn)
		}
	}
	return hits
}

func inNotes(query *seek.Query, notes []view.Note) (hits []view.Hit) {
	for _, n := range notes {
		parts := []string{n.About, n.Text, n.Answer}
		for _, p := range n.Photos {
			parts = append(parts, p.Name)
		}
		if text := joined(parts...); query.In(text) {
			hit := view.Hit{Note: n.ID, Turn: n.Turn, Astray: n.Astray}
			if !n.Astray {
				hit.Subject = n.Subject
			}
			hit.Snippet, hit.Matches = query.Snippet(text)
			hits = append(hits, hit)
		}
	}
	return hits
}

func joined(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}
