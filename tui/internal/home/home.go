// Package home is the first screen, and the making of a new campaign.
package home

import (
	"cmp"
	"path/filepath"
	"strings"

	"triban/campaign"
	"triban/save"
	"triban/tui/internal/history"
	"triban/tui/internal/session"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

type home struct {
	ui.List
	app  *ui.App
	play func(*session.Session)
	// listed is false when the campaigns must be read again.
	listed, opening bool
}

// Open shows the home screen, which hands each campaign that is opened to play.
func Open(app *ui.App, play func(*session.Session)) {
	h := &home{app: app, play: play}
	app.Push(h)
	h.Attend()
}

// Attend reads the list of campaigns, at first and on coming back from one.
func (h *home) Attend() {
	if h.listed {
		return
	}
	h.listed = true
	ui.Work(h.app, save.Recent, func(recent []save.Summary, err error) {
		h.list(recent)
		if err != nil {
			h.app.Say("Your campaigns could not be listed: " + err.Error())
		}
	})
}

func (h *home) list(recent []save.Summary) {
	var items []ui.Item
	if len(recent) > 0 {
		latest := h.campaignItem(recent[0])
		latest.Line = append(text.Line{text.Plain("Continue ")}, latest.Line...)
		items = append(items, latest, ui.Item{})
	} else {
		items = append(items, ui.Choice("Start here: The First Crown", "Eight Tribans, and an evening's play to a crown", func() { h.found(firstCrown) }), ui.Item{})
	}
	items = append(items, ui.Choice("New campaign", "", h.create), ui.Choice("Open a campaign file", "", h.askPath))
	items = append(append(items, h.battleItems()...),
		ui.Choice("The rules", "", h.rules), ui.Choice("Quit", "", h.app.Quit))
	if len(recent) > 1 {
		items = append(items, ui.Item{}, ui.Title("Other campaigns"))
		for _, summary := range recent[1:] {
			items = append(items, h.campaignItem(summary))
		}
	}
	h.Set(items...)
	h.Select(0)
}

func (h *home) campaignItem(c save.Summary) ui.Item {
	item := ui.Item{Line: text.Line{text.Strong(cmp.Or(c.Name, filepath.Base(c.Path)))}, Clip: true, Choose: func() { h.open(c.Path) }}
	if c.Err != nil {
		item.Below = text.Line{text.Bad("It cannot be opened. Choose it to see why.")}
		return item
	}
	when := text.Capital(c.Calendar.Date(c.Turn + 1))
	if c.Over {
		when = "Ended"
	}
	item.Right = text.Line{text.Dim(c.Played.Local().Format("2 Jan 2006"))}
	item.Below = text.Line{text.Dim(text.Dotted(cmp.Or(c.Realm, "Umpire"), when))}
	return item
}

func (h *home) open(path string) {
	h.start("It could not be opened", func() (*save.Campaign, error) { return save.Open(path) }, nil)
}

// start opens or creates a campaign, and plays it. The areas of a map that has just been painted are named first.
func (h *home) start(failure string, open func() (*save.Campaign, error), paints []uint32) {
	if h.opening {
		return
	}
	h.opening = true
	ui.Work(h.app, func() (*session.Session, error) { return session.New(h.app, open) }, func(s *session.Session, err error) {
		if h.opening = false; err != nil {
			h.app.Fail(failure, err)
			return
		}
		h.app.BackTo(h)
		h.listed = false
		if h.play(s); len(paints) > 0 {
			nameAreas(s, paints)
		}
	})
}

func (h *home) askPath() {
	h.app.AskPath("Open a campaign", "The path of a .triban file:", "", []string{".triban"}, func(path string) {
		if strings.TrimSpace(path) != "" {
			h.open(ui.ExpandPath(path))
		}
	})
}

func (h *home) rules() { history.ShowRules(h.app, campaign.Rules()) }

func (h *home) Keys() []ui.Key {
	return append(h.List.Keys("choose"),
		ui.Key{Press: "n", Label: "new campaign", Help: "Start a new campaign", Do: h.create},
		ui.Key{Press: "s", Label: "single battle", Help: "Fight one battle, outside any campaign", Do: h.skirmish},
		ui.Key{Press: "r", Label: "raid", Help: "Fight a raid by itself, for two to four sides", Do: h.raid},
		ui.Key{Press: "o", Help: "Open a campaign file", Do: h.askPath},
		ui.Key{Press: "R", Help: "The rules", Do: h.rules},
		ui.Key{Press: "q", Label: "quit", Help: "Quit", Do: h.app.Quit})
}

func (h *home) Draw(f ui.Frame) {
	const width = 56
	scale := 1
	if f.W >= 100 && f.H >= 36 {
		scale = 2
	}
	head := bannerRows*scale + 3
	_, f = f.Above(max((f.H-head-h.Height(width))*2/5, 1))
	drawBanner(f, scale)
	f.PrintCentre(head-2, text.Dim("From a lone Triban to an empire: a solo campaign"))
	_, menu := f.Above(head)
	h.List.Draw(menu.Column(width))
}
