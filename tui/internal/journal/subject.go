package journal

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"triban/campaign/view"
	"triban/save"
	"triban/tui/internal/session"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// pickSubject asks what a note is about: something with a page, or a turn.
func pickSubject(s *session.Session, picked func(subject view.Heading, turn int)) {
	fetch(s, func(file *save.Campaign) ([]view.Heading, error) { return file.Subjects("") }, func(known []view.Heading) {
		slices.SortStableFunc(known, func(a, b view.Heading) int { return cmp.Compare(freshness(b), freshness(a)) })
		f := ui.NewFinder(s.App, "What is it about?", "Part of a name, or the number of a turn")
		f.Find = func(typed string) []ui.Item {
			items := turnItems(s, typed, func(turn int) func() { return s.App.Closing(func() { picked(view.Heading{}, turn) }) })
			for _, h := range known {
				if text.HasAll(string(h.Ref)+" "+string(h.Kind)+" "+h.Title, typed) {
					items = append(items, ui.Item{Line: text.Line{text.Strong(h.Title), text.Dim("  " + h.Summary)}, Clip: true,
						Right: text.Line{text.Dim(string(h.Kind))}, Choose: s.App.Closing(func() { picked(h, 0) })})
				}
			}
			if items == nil {
				return []ui.Item{ui.Words(text.Dim("You know of nothing by that name."))}
			}
			return items
		}
		f.Seek("")
		s.App.Open(f)
	})
}

// freshness puts the latest battles and wars first, and units last.
func freshness(h view.Heading) int {
	switch {
	case h.Kind == view.BattlePage || h.Kind == view.WarPage:
		return h.From
	case h.Kind == view.UnitPage:
		return -2
	case h.To > 0:
		return -1
	}
	return 0
}

// turnItems offers the turn whose number is typed, or while nothing is, this turn and the last.
func turnItems(s *session.Session, typed string, choose func(turn int) func()) (items []ui.Item) {
	now := s.World.Turn + 1
	turns := []int{now, now - 1}
	if typed = strings.TrimSpace(strings.TrimPrefix(typed, "turn")); typed != "" {
		turn, _ := strconv.Atoi(typed) // a name is turn 0, which is none
		turns = []int{turn}
	}
	for _, turn := range turns {
		if turn >= 1 && turn <= now {
			items = append(items, ui.Item{Line: text.Line{text.Strong(s.Date(turn))}, Right: text.Line{text.Dim("turn " + strconv.Itoa(turn))}, Choose: choose(turn)})
		}
	}
	return items
}
