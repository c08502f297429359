package save

import (
	"cmp"
	"maps"
	"slices"

	"triban/campaign/view"
	"triban/save/internal/store"
)

// A loan is a change that the player made to a passage of another telling, which parts the same events in another way.
type loan struct {
	store.Note
	// events are those that the passage of its own id, if this telling has one, does not tell.
	events []view.EventID
	// whole is true if this telling has no passage of its id.
	whole bool
}

// lend carries the player's changes over from other sides and voices, to the passages that tell of the same events.
func (own rewrites) lend(years []view.Year) {
	for _, l := range own.loans(years) {
		for i := range years {
			if years[i].Year != view.DateOf(l.Turn).Year {
				continue
			}
			for j := range years[i].Passages {
				if p := &years[i].Passages[j]; own[p.ID].ID == 0 {
					l.carry(p)
				}
			}
		}
	}
}

// loans gives the latest first.
func (own rewrites) loans(years []view.Year) (loans []*loan) {
	told := map[string][]view.EventID{}
	for _, year := range years {
		for _, p := range year.Passages {
			if own[p.ID].ID != 0 {
				told[p.ID] = p.Events
			}
		}
	}
	for _, n := range slices.SortedFunc(maps.Values(own), func(a, b store.Note) int { return cmp.Compare(b.ID, a.ID) }) {
		events, here := told[n.Passage]
		l := &loan{Note: n, whole: !here}
		for _, id := range n.Rolls {
			if !slices.Contains(events, view.EventID(id)) {
				l.events = append(l.events, view.EventID(id))
			}
		}
		loans = append(loans, l)
	}
	return loans
}

// carry hides a passage if half of either is in the other. It rewrites one only if half of each is, and only once.
func (l *loan) carry(p *view.Passage) {
	shared := 0
	for _, id := range p.Events {
		if slices.Contains(l.events, id) {
			shared++
		}
	}
	mostOfIt, mostOfMine := 2*shared >= len(p.Events), 2*shared >= len(l.Rolls)
	switch {
	case shared == 0:
	case l.Text != "" && l.whole && mostOfIt && mostOfMine:
		p.ID, p.Text, p.Mentions, p.Rewritten, p.Hidden = l.Passage, l.Text, nil, true, l.Hidden
		l.whole = false
	case l.Hidden && (mostOfIt || mostOfMine):
		p.Hidden = true
	}
}
