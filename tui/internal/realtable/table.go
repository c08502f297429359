// Package realtable has the screens of a battle on a real table: the briefing, the
// programmed opponent, the player's own table and the result form.
package realtable

import (
	"fmt"

	"triban/campaign"
	"triban/campaign/view"
	"triban/save"
	"triban/tui/internal/session"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// The pages of a briefing.
const (
	storyPage = iota
	groundPage
	armiesPage
	enemyPage
)

var pageNames = [...]string{"1 Story", "2 Ground", "3 Armies", "4 Enemy"}

// briefing is the screen at which a battle waits.
type briefing struct {
	view.Briefing
	s *session.Session
	// file is for keeping a draft as the program ends, when no work can be left for later.
	file  *save.Campaign
	tabs  ui.Tabs
	lists [len(pageNames)]ui.List
	// width is what the armies were last laid out for.
	width int
}

// Present shows the briefing of the battle that is on the player's table.
func Present(s *session.Session) {
	b := &briefing{s: s}
	s.App.Push(b)
	b.load(func() {
		if b.Opponent != nil && !b.Opponent.Sealed {
			b.tabs.At = enemyPage
		}
	})
}

// read works on the game and its history away from the keys.
func read[T any](b *briefing, look func(*campaign.Game, campaign.History) (T, error), show func(T)) {
	var file *save.Campaign
	session.Use(b.s, func(f *save.Campaign) (result T, err error) {
		file = f
		err = f.Read(func(g *campaign.Game, h campaign.History) error {
			result, err = look(g, h)
			return err
		})
		return result, err
	}, func(result T, err error) {
		if b.file = file; err != nil {
			b.s.App.Fail("It could not be worked out", err)
			return
		}
		show(result)
	})
}

func (b *briefing) load(then func()) {
	read(b, func(g *campaign.Game, h campaign.History) (view.Briefing, error) {
		return g.Briefing(h, campaign.BriefingOptions{})
	}, func(fresh view.Briefing) {
		b.Briefing, b.width = fresh, 0
		b.nameTabs()
		b.lists[storyPage].Set(b.story()...)
		b.lists[groundPage].Set(b.ground()...)
		b.lists[enemyPage] = ui.List{}
		b.lists[enemyPage].Set(b.enemy()...)
		then()
	})
}

// note applies an action that leaves the battle on the table, and shows the briefing afresh.
func (b *briefing) note(action view.Action, then func()) { b.s.Draft(action, func() { b.load(then) }) }

// leave closes the briefing with an action that moves the campaign on.
func (b *briefing) leave(action view.Action) {
	b.s.Ready(func() {
		b.s.App.BackTo(b)
		b.s.App.Back()
		b.s.Play(action)
	})()
}

func (b *briefing) Draw(f ui.Frame) {
	const readable = 110
	if b.Battle == 0 {
		f.PrintCentre(f.H/2, text.Dim("Laying out the table…"))
		return
	}
	tabs, body := f.TitleBar(text.Line{text.Strong(b.Title)}, text.Plain(b.Dateline)).Above(2)
	b.drawTabs(tabs)
	switch list := &b.lists[b.tabs.At]; {
	case b.OnSquares() && b.tabs.At != armiesPage:
		list.Draw(body.Column(readable))
	case b.tabs.At == groundPage:
		list.Draw(b.drawMap(body, nil))
	case b.tabs.At == enemyPage && b.Opponent != nil && !b.Opponent.Sealed:
		list.Draw(b.drawMap(body, b.Opponent.Plans[0].Pieces))
	case b.tabs.At == armiesPage:
		if b.width != body.W {
			b.width = body.W
			list.Set(b.armies(body.W)...)
		}
		list.Draw(body)
	case b.tabs.At == storyPage && body.W > readable+readable/4:
		list.Draw(b.drawMap(body, nil))
	default:
		list.Draw(body.Column(readable))
	}
}

// nameTabs names the pages that this battle has. Only a field battle has a programmed enemy.
func (b *briefing) nameTabs() {
	b.tabs.Names = pageNames[:]
	if b.Board.Grid != view.OpenTable {
		b.tabs.Names = pageNames[:enemyPage]
	}
}

func (b *briefing) drawTabs(f ui.Frame) {
	if x := b.tabs.Draw(f.Inset(1, 0)); f.W-x > 28 {
		f.Inset(1, 0).PrintRight(0, text.Dim("It will wait for you here"))
	}
	f.Rule(1, "")
}

func (b *briefing) Keys() []ui.Key {
	back := ui.Key{Press: "esc q", Label: "map", Help: "Leave the battle waiting. Enter on the map brings it back", Do: b.s.App.Back}
	if b.Battle == 0 {
		return []ui.Key{back}
	}
	keys := append(append(b.enemyKeys(), b.tabs.Keys("page", "The next page; its number goes straight to one")...),
		ui.Key{Press: "r", Label: "result", Help: "Enter the result", Do: b.s.Ready(b.openForm)},
		ui.Key{Press: "p", Label: "print", Help: "Write the briefing to a file, for printing", Do: b.openPrint},
		ui.Key{Press: "o", Help: "Fight it some other way", Do: func() { b.leave(view.Action{Option: view.Reconsider}) }})
	if b.Board.Grid == view.OpenTable {
		keys = append(keys, ui.Key{Press: "t", Label: "my table", Help: "Your table's size, your terrain and your units a side", Do: b.s.Ready(b.openKit)})
	}
	for i := range b.tabs.Names {
		keys = append(keys, ui.Key{Press: fmt.Sprint(i + 1), Do: func() { b.tabs.At = i }})
	}
	return append(append(keys, b.lists[b.tabs.At].Keys("")...), b.lists[b.tabs.At].ReadOnKey(), back)
}

func (b *briefing) Explain() string {
	if b.OnSquares() {
		return "Fight this raid on your own table, playing both sides. Enter the winner, the gold, the settlements and each captain's fate when you are done. You may quit meanwhile."
	}
	if b.OnHexes() {
		return "Fight this battle on your own board of hexes, playing both sides. Enter the result, with each noble's and heir's fate, when you are done. You may quit meanwhile."
	}
	return "Fight this battle with your own rules and figures. Lay out the ground, deploy, unseal the enemy's plan, and enter the result when you are done. You may quit meanwhile."
}
