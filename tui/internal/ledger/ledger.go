// Package ledger is the screen of lists: realms, characters, diplomacy and trade.
package ledger

import (
	"fmt"
	"slices"

	"triban/campaign/view"
	"triban/tui/internal/atlas"
	"triban/tui/internal/history"
	"triban/tui/internal/session"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// An entry is a row of a list, with the page that it opens. One with no page is a heading.
type entry struct {
	row  ui.Item
	page func() []ui.Item
	// places are lit on the small map. Enter goes to the first.
	places func() []view.TribanID
	// subject is the id of its page in the history.
	subject fmt.Stringer
}

var tabs = [...]struct {
	name, key string
	entries   func(*session.Snapshot) []entry
	layer     atlas.Layer
}{
	{"Realms", "r", realmEntries, atlas.Political},
	{"Characters", "k", characterEntries, atlas.Political},
	{"Diplomacy", "d", diplomacyEntries, atlas.Political},
	{"Trade", "t", tradeEntries, atlas.Trade},
}

type ledger struct {
	app         *ui.App
	s           *session.Session
	snapshot    *session.Snapshot
	visit       func(view.TribanID)
	tabs        ui.Tabs
	entries     []entry
	index, page ui.List
	atlas       atlas.Atlas
}

// Keys open the ledger at each of its tabs. It calls visit to show a place on the map.
func Keys(s *session.Session, visit func(view.TribanID)) []ui.Key {
	return tabKeys(func(tab int) {
		l := &ledger{app: s.App, s: s, snapshot: s.Snapshot, visit: visit}
		l.atlas.Show(s.Land, s.World)
		for _, t := range tabs {
			l.tabs.Names = append(l.tabs.Names, t.name)
		}
		l.tabs.Turned = l.list
		l.tabs.TurnTo(tab)
		s.App.Push(l)
	})
}

func tabKeys(open func(tab int)) []ui.Key {
	keys := make([]ui.Key, len(tabs))
	for i, tab := range tabs {
		keys[i] = ui.Key{Press: tab.key, Help: tab.name, Do: func() { open(i) }}
	}
	return keys
}

func (l *ledger) list() {
	l.entries, l.atlas.Layer = tabs[l.tabs.At].entries(l.snapshot), tabs[l.tabs.At].layer
	rows := make([]ui.Item, len(l.entries))
	for i, e := range l.entries {
		if rows[i] = e.row; e.page != nil {
			rows[i].Clip, rows[i].Choose = true, l.showOnMap
		}
	}
	l.index = ui.List{Moved: l.read}
	l.index.Set(rows...)
	l.read()
}

func (l *ledger) read() {
	l.page, l.atlas.Lit = ui.List{}, map[view.TribanID]bool{}
	if len(l.entries) == 0 || l.entries[l.index.Cursor()].page == nil {
		return
	}
	e := l.entries[l.index.Cursor()]
	l.page.Set(e.page()...)
	places := e.places()
	for _, id := range places {
		l.atlas.Lit[id] = true
	}
	l.atlas.Visit(places[0])
}

// Attend takes up a name that was changed on a page.
func (l *ledger) Attend() {
	if at := l.index.Cursor(); l.snapshot != l.s.Snapshot {
		l.snapshot = l.s.Snapshot
		l.atlas.Show(l.s.Land, l.s.World)
		l.list()
		l.index.Select(at)
		l.read()
	}
}

func (l *ledger) showOnMap() {
	l.app.Back()
	l.visit(l.entries[l.index.Cursor()].places()[0])
}

func (l *ledger) Draw(f ui.Frame) {
	body := f.TitleBar(nil, text.Plain(text.Capital(l.snapshot.World.Today())))
	l.tabs.Draw(f.Row(0).Inset(1, 0))
	f.Row(0).Highlight(f.Theme.Bar)
	left, right := body.Beside(min(body.W*2/5+2, 34))
	l.index.Draw(left)
	if right.W >= 100 {
		var small ui.Frame
		right, small = right.Beside(min(right.W/2, 52))
		l.atlas.Draw(small)
	}
	l.page.Draw(right)
}

func (l *ledger) Keys() []ui.Key {
	keys := l.index.Keys("show on the map")
	if at := l.index.Cursor(); at < len(l.entries) && l.entries[at].subject != nil {
		keys = append(keys, ui.Key{Press: "p P", Label: "page", Help: "Its page in the history", Do: func() { history.OpenPage(l.s, l.entries[at].subject) }})
	}
	return slices.Concat(keys, l.tabs.Keys("next list", "The next list; ← is the one before"), []ui.Key{l.page.ReadOnKey(), l.app.BackKey()}, tabKeys(l.tabs.TurnTo))
}

// fact is a row of a page with a name in its margin; nothing, if there is nothing to say.
func fact(name, value string) []ui.Item {
	if value == "" {
		return nil
	}
	return []ui.Item{ui.Fact(name, 12, text.Plain(value))}
}
