package view

import (
	"cmp"
	"slices"
)

// Reminders picks from a journal what a player who comes back is shown: the plans that are not done, and the notes written last, the latest first.
func Reminders(journal []Note) (plans, latest []Note) {
	const enough = 3
	for _, n := range journal {
		switch {
		case n.Astray:
		case n.Kind == PlanNote && !n.Done:
			plans = append(plans, n)
		case n.Kind == PlainNote:
			latest = append(latest, n)
		}
	}
	slices.SortFunc(latest, func(a, b Note) int { return cmp.Compare(b.ID, a.ID) })
	return plans, latest[:min(len(latest), enough)]
}

// NotesOn picks from a journal the notes on one subject, but for those that are astray.
func NotesOn(journal []Note, subject Ref) []Note {
	return slices.DeleteFunc(slices.Clone(journal), func(n Note) bool { return n.Subject != subject || n.Astray })
}
