// Package claims is the pages that tell how a crown war stands. Anyone may read them.
package claims

import (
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
	page  Page
	visit func(view.TribanID)
}

// Open shows a page of a war. Choosing a row closes it, and visits the row's area.
func Open(s *session.Session, war *view.CrownWar, page Page, visit func(view.TribanID)) {
	b := &book{s: s, war: war, visit: visit}
	b.turnTo(page)
	s.App.Push(b)
}

func (b *book) turnTo(page Page) {
	b.page, b.List = (page+Page(len(pages)))%Page(len(pages)), ui.List{}
	b.Set(pages[b.page].items(b)...)
}

func (b *book) show(id view.TribanID) func() {
	return func() {
		b.s.App.Back()
		b.visit(id)
	}
}

func (b *book) Draw(f ui.Frame) {
	const readable = 110
	title := text.Line{text.Strong("The crown of " + b.s.Realm(b.war.Realm).Name), text.Plain(" · " + describe.TurnsLeft(b.war))}
	tabs, body := f.TitleBar(title).Column(readable).Above(2)
	x := 1
	for i, page := range pages {
		name := text.Dim(" " + page.name + " ")
		tab := tabs.Part(x, 0, text.Width(name.Text), 1)
		if Page(i) == b.page {
			name.Tone = text.HeadingTone
		}
		if x += tab.Print(0, 0, name); Page(i) == b.page {
			tab.Highlight(f.Theme.Chosen)
		}
		tab.OnClick(func() { b.turnTo(Page(i)) })
	}
	tabs.Rule(1, "")
	b.List.Draw(body.Inset(1, 0))
}

func (b *book) Keys() []ui.Key {
	return append(b.List.Keys("find on the map"),
		ui.Key{Press: "right tab", Label: "next page", Help: "The next page; ← is the one before", Do: func() { b.turnTo(b.page + 1) }},
		ui.Key{Press: "left shift+tab", Do: func() { b.turnTo(b.page - 1) }},
		ui.Key{Press: "R", Label: "the rule", Help: "The rule behind this page", Do: func() { history.OpenRule(b.s, pages[b.page].rule) }},
		b.s.App.BackKey())
}
