package history

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"
	"golang.org/x/text/unicode/norm"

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
	tab   int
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
		entries[len(headings)-1-i] = entry{h, fold(h.Title), fold(h.Summary)}
	}
	slices.SortStableFunc(entries, func(a, b entry) int {
		if a.Kind != b.Kind || a.Kind == view.WarPage || a.Kind == view.BattlePage {
			return slices.Index(kinds, a.Kind) - slices.Index(kinds, b.Kind)
		}
		return cmp.Compare(a.title, b.title)
	})
	return entries, err
}

// fold drops letter case and accents.
func fold(words string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(words))
}

func hasAll(folded string, words []string) bool {
	return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(folded, word) })
}

// narrow finds the pages that have the words, and turns to a kind that has some.
func (x *index) narrow() {
	if x.entries == nil {
		return
	}
	words := strings.Fields(fold(x.field.Value()))
	x.found = map[view.PageKind][]view.Heading{}
	for _, e := range x.entries {
		if hasAll(e.title+" "+e.summary, words) {
			x.found[e.Kind] = append(x.found[e.Kind], e.Heading)
		}
	}
	if x.found[kinds[x.tab]] == nil {
		x.tab = max(slices.IndexFunc(kinds, func(kind view.PageKind) bool { return x.found[kind] != nil }), 0)
	}
	x.list()
}

func (x *index) list() {
	items := headingItems(x.s, x.found[kinds[x.tab]])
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

func (x *index) turnTo(tab int) {
	x.tab, x.List = (tab+len(kinds))%len(kinds), ui.List{}
	x.list()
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
	head, body := f.TitleBar(text.Line{text.Strong("The index")}, text.Plain(text.Count(len(x.found[kinds[x.tab]]), "page"))).Inset(1, 0).Column(widest).Above(3)
	x.drawTabs(head.Row(0))
	drawField(head.Row(1), x.field)
	head.Rule(2, "")
	x.List.Draw(body)
}

// drawTabs leaves out the first of them, if it must to show the chosen one.
func (x *index) drawTabs(head ui.Frame) {
	var names []string
	for _, kind := range kinds {
		names = append(names, x.s.Worded(text.Capital(kind)+"s"))
	}
	at, from := 0, 0
	for from < x.tab && text.Width(strings.Join(names[from:x.tab+1], "  "))+2 > head.W {
		from++
	}
	for i := from; i < len(kinds); i++ {
		tab, name := head.Part(at, 0, text.Width(names[i])+2, 1), text.Plain(names[i])
		if x.found[kinds[i]] == nil {
			name.Tone = text.DimTone
		}
		if tab.Print(1, 0, name); i == x.tab {
			tab.Print(0, 0, text.Heading("["+names[i]+"]"))
		}
		tab.OnClick(func() { x.turnTo(i) })
		at += tab.W
	}
}

func drawField(f ui.Frame, field *ui.Field) {
	f.Print(1, 0, text.Accent("›"))
	field.Draw(f.Part(3, 0, f.W-4, 1), true)
}

func (x *index) Keys() []ui.Key {
	return append(x.List.Keys("open"),
		ui.Key{Press: "tab right", Label: "next kind", Help: "The next kind of page; ← is the one before", Do: func() { x.turnTo(x.tab + 1) }},
		ui.Key{Press: "shift+tab left", Do: func() { x.turnTo(x.tab - 1) }},
		x.s.App.BackKey(), x.s.App.HelpKey())
}
