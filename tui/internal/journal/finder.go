package journal

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"triban/campaign/view"
	"triban/save"
	"triban/tui/internal/session"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// mostFound is as many as a finder lists. Typing more finds the rest.
const mostFound = 300

// A finder is a dialog whose list follows what is typed above it.
type finder struct {
	list  ui.List
	field *ui.Field
	app   *ui.App
	title string
	find  func(typed string) []ui.Item
}

func (f *finder) set(typed string) {
	f.field.Set(typed)
	f.fill()
}

func (f *finder) fill() {
	items := f.find(f.field.Value())
	f.list = ui.List{}
	f.list.Set(items[:min(len(items), mostFound)]...)
}

// closing makes a handler that first closes the finder.
func (f *finder) closing(do func()) func() {
	return func() {
		f.app.Back()
		do()
	}
}

func (f *finder) Type(msg tea.KeyMsg) bool {
	before := f.field.Value()
	used := f.field.Type(msg)
	if f.field.Value() != before {
		f.fill()
	}
	return used
}

func (f *finder) Draw(frame ui.Frame) {
	in := frame.Window(f.title, min(frame.W-6, 76), min(frame.H-4, 22))
	in.Print(1, 0, text.Accent("›"))
	f.field.Draw(in.Part(3, 0, in.W-4, 1), true)
	in.Rule(1, "")
	_, below := in.Above(2)
	f.list.Draw(below)
}

func (f *finder) Keys() []ui.Key {
	return append(f.list.Keys("choose"), f.app.BackKey(), f.app.HelpKey())
}

// pickSubject asks what a note is about: something with a page, or a turn.
func pickSubject(s *session.Session, picked func(subject view.Heading, turn int)) {
	fetch(s, func(file *save.Campaign) ([]view.Heading, error) { return file.Subjects("") }, func(known []view.Heading) {
		slices.SortStableFunc(known, func(a, b view.Heading) int { return cmp.Compare(freshness(b), freshness(a)) })
		f := &finder{field: ui.NewField(""), app: s.App, title: "What is it about?"}
		f.field.Blank = "Part of a name, or the number of a turn"
		f.find = func(typed string) []ui.Item {
			items := turnItems(s, typed, func(turn int) func() { return f.closing(func() { picked(view.Heading{}, turn) }) })
			for _, h := range known {
				if hasAll(string(h.Ref)+" "+string(h.Kind)+" "+h.Title, typed) {
					items = append(items, ui.Item{Line: text.Line{text.Strong(h.Title), text.Dim("  " + h.Summary)}, Clip: true,
						Right: text.Line{text.Dim(string(h.Kind))}, Choose: f.closing(func() { picked(h, 0) })})
				}
			}
			if items == nil {
				return []ui.Item{ui.Words(text.Dim("You know of nothing by that name."))}
			}
			return items
		}
		f.fill()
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
			items = append(items, ui.Item{Line: text.Line{text.Strong(date(s, turn))}, Right: text.Line{text.Dim("turn " + strconv.Itoa(turn))}, Choose: choose(turn)})
		}
	}
	return items
}

func hasAll(name, words string) bool {
	name = strings.ToLower(name)
	return !slices.ContainsFunc(strings.Fields(strings.ToLower(words)), func(word string) bool { return !strings.Contains(name, word) })
}
