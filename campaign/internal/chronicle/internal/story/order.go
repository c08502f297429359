package story

import (
	"cmp"
	"slices"

	"triban/campaign/view"
)

// A stage is a part of the year: 0 before it begins, and then each of its turns.
type stage int

const (
	winter stage = view.TurnsInYear + 1 + iota
	// afterwards is for the year's lists, and closing for its reckoning.
	afterwards
	closing
)

// A span is a run of a thread's passages, and the part of the year that they cover. Reached numbers its last sentence among the year's.
type span struct {
	first, last stage
	reached     int
	from, to    int
	// final is true if it tells the end of a life or a realm.
	final bool
}

// keepOrder has a thread start a new passage, if going on with its last would put the year's seasons out of order,
// or let the dead act after their end.
func (an *annal) keepOrder(th *thread) {
	if len(th.spans) == 0 || th.last {
		return
	}
	own := th.spans[len(th.spans)-1]
	for _, other := range an.threads {
		if other != th && slices.ContainsFunc(other.spans, func(s span) bool { return s.cuts(own, an.stage, other.kind) }) {
			th.fresh, th.overtaken, th.place = true, true, 0
			clear(th.met)
			return
		}
	}
}

// cuts reports whether a span, of a kind of thread, must come between another and what that has to add now.
func (s span) cuts(other span, now stage, kind string) bool {
	switch since := s.reached > other.reached; {
	case s.last > other.first && s.first < now:
		return true
	case other.last < now:
		return s.last == now || s.final && since
	default:
		return other.first < now && kind == "dealings" && since
	}
}

// inOrder gives the year's passages, season by season.
func (an *annal) inOrder() []view.Passage {
	type placed struct {
		span
		passages []view.Passage
	}
	var all []placed
	for _, th := range an.threads {
		for _, s := range th.spans {
			if th.last {
				s.first = closing
			}
			all = append(all, placed{s, th.passages[s.from:s.to]})
		}
	}
	slices.SortFunc(all, func(a, b placed) int { return cmp.Or(int(a.first-b.first), int(a.last-b.last), a.reached-b.reached) })
	var passages []view.Passage
	for _, p := range all {
		passages = append(passages, p.passages...)
	}
	return passages
}
