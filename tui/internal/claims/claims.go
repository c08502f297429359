// Package claims is the pages that tell how a crown war stands. Anyone may read them.
package claims

import (
	"slices"

	"triban/campaign/view"
	"triban/tui/internal/describe"
	"triban/tui/internal/history"
	"triban/tui/internal/session"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// A Page is one of the ways to look at a war.
type Page int

// The pages.
const (
	Votes Page = iota
	Nobles
	Heirs
	Parliament
	Places
)

var pages = [...]struct {
	name  string
	rule  view.RuleID
	items func(*book) []ui.Item
}{
	Votes:      {"Votes", "crown.victory", (*book).votes},
	Nobles:     {"Nobles", "crown.deck", (*book).nobles},
	Heirs:      {"Heirs", "crown.heirs", (*book).heirs},
	Parliament: {"Parliament and allies", "crown.parliament", (*book).parliament},
	Places:     {"Places", "crown.siege", (*book).places},
}

type book struct {
	ui.List
	s     *session.Session
	war   *view.CrownWar
	tabs  ui.Tabs
	visit func(view.TribanID)
}

// Open shows a page of a war. Choosing a row closes it, and visits the row's area.
func Open(s *session.Session, war *view.CrownWar, page Page, visit func(view.TribanID)) {
	b := &book{s: s, war: war, visit: visit}
	for _, p := range pages {
		b.tabs.Names = append(b.tabs.Names, p.name)
	}
	b.tabs.Turned = b.list
	b.tabs.TurnTo(int(page))
	s.App.Push(b)
}

func (b *book) list() {
	b.List = ui.List{}
	b.Set(pages[b.tabs.At].items(b)...)
}

func (b *book) show(id view.TribanID) func() { return b.s.App.Closing(func() { b.visit(id) }) }

func (b *book) Draw(f ui.Frame) {
	const readable = 110
	title := text.Line{text.Strong("The crown of " + b.s.Realm(b.war.Realm).Name), text.Plain(" · " + describe.TurnsLeft(b.war))}
	tabs, body := f.TitleBar(title).Column(readable).Above(2)
	b.tabs.Draw(tabs.Inset(1, 0))
	tabs.Rule(1, "")
	b.List.Draw(body.Inset(1, 0))
}

func (b *book) Keys() []ui.Key {
	return slices.Concat(b.List.Keys("find on the map"), b.tabs.Keys("next page", "The next page; ← is the one before"), []ui.Key{
		{Press: "R", Label: "the rule", Help: "The rule behind this page", Do: func() { history.OpenRule(b.s, pages[b.tabs.At].rule) }},
		b.s.App.BackKey()})
}
