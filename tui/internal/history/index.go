package history

import (
	"cmp"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"triban/campaign"
	"triban/campaign/view"
	"triban/tui/internal/session"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

var kinds = view.PageKinds()

// index is the screen that lists every page, a kind at a time, narrowed by what is typed.
type index struct {
	ui.List
	s        *session.Session
	field    *ui.Field
	snapshot *session.Snapshot
	entries  []entry
	// found are the pages of each kind that have the words.
	found map[view.PageKind][]view.Heading
	tabs  ui.Tabs
}

// An entry is a page's heading, and its words as they are matched.
type entry struct {
	view.Heading
	title, summary string
}

// OpenIndex lists the pages that have some words, or with none every page.
func OpenIndex(s *session.Session, words string) {
	x := &index{s: s, field: ui.NewField(words)}
	x.field.Blank = "Type to narrow the list"
	for _, kind := range kinds {
		x.tabs.Names = append(x.tabs.Names, s.Worded(text.Capital(kind)+"s"))
	}
	x.tabs.Turned = func() { x.List = ui.List{}; x.list() }
	x.tabs.Empty = func(tab int) bool { return x.found[kinds[tab]] == nil }
	x.Set(readingItem)
	s.App.Push(x)
}

func (x *index) Attend() {
	if x.snapshot == x.s.Snapshot {
		return
	}
	x.snapshot = x.s.Snapshot
	session.Consult(x.s, readIndex, func(entries []entry, err error) {
		if err != nil {
			x.Set(ui.Words(text.Bad(text.Fault(err))))
			return
		}
		x.entries = entries
		x.narrow()
	})
}

// readIndex puts wars and battles in order of time, the latest first, and all else by name.
func readIndex(a *campaign.Annals) ([]entry, error) {
	headings, err := a.Index()
	entries := make([]entry, len(headings))
	for i, h := range slices.Backward(headings) {
		entries[len(headings)-1-i] = entry{h, text.Fold(h.Title), text.Fold(h.Summary)}
	}
	slices.SortStableFunc(entries, func(a, b entry) int {
		if a.Kind != b.Kind || a.Kind == view.WarPage || a.Kind == view.BattlePage {
			return slices.Index(kinds, a.Kind) - slices.Index(kinds, b.Kind)
		}
		return cmp.Compare(a.title, b.title)
	})
	return entries, err
}

// narrow finds the pages that have the words, and turns to a kind that has some.
func (x *index) narrow() {
	if x.entries == nil {
		return
	}
	words := strings.Fields(text.Fold(x.field.Value()))
	x.found = map[view.PageKind][]view.Heading{}
	for _, e := range x.entries {
		if text.FoldedHasAll(e.title+" "+e.summary, words) {
			x.found[e.Kind] = append(x.found[e.Kind], e.Heading)
		}
	}
	if x.found[kinds[x.tabs.At]] == nil {
		x.tabs.At = max(slices.IndexFunc(kinds, func(kind view.PageKind) bool { return x.found[kind] != nil }), 0)
	}
	x.list()
}

func (x *index) list() {
	items := headingItems(x.s, x.found[kinds[x.tabs.At]])
	switch {
	case x.found == nil:
		items = append(items, readingItem)
	case items == nil && x.field.Value() == "":
		items = append(items, ui.Words(text.Dim("There are none yet.")))
	case items == nil:
		items = append(items, ui.Words(text.Dim("None has those words.")))
	}
	x.Set(items...)
}

func (x *index) Type(msg tea.KeyMsg) bool {
	was := x.field.Value()
	if slices.Contains([]tea.KeyType{tea.KeyLeft, tea.KeyRight, tea.KeyHome, tea.KeyEnd}, msg.Type) || !x.field.Type(msg) {
		return false
	}
	if x.field.Value() != was && x.entries != nil {
		x.List = ui.List{}
		x.narrow()
	}
	return true
}

func (x *index) Draw(f ui.Frame) {
	const widest = 120
	head, body := f.TitleBar(text.Line{text.Strong("The index")}, text.Plain(text.Count(len(x.found[kinds[x.tabs.At]]), "page"))).Inset(1, 0).Column(widest).Above(3)
	x.tabs.Draw(head.Row(0))
	x.field.DrawPrompt(head.Row(1).Inset(1, 0))
	head.Rule(2, "")
	x.List.Draw(body)
}

func (x *index) Keys() []ui.Key {
	return slices.Concat(x.List.Keys("open"), x.tabs.Keys("next kind", "The next kind of page; ← is the one before"), []ui.Key{x.s.App.BackKey()})
}
