package report

import (
	"slices"

	"triban/campaign/view"
	"triban/cmd/triban/internal/page"
)

// Pen lists the umpire's edits. One alone comes with all that its arguments can be.
func Pen(p *page.Page, pen []view.Option, path string) {
	var t page.Table
	for _, option := range pen {
		t.Row(usage(option), describe(option))
	}
	p.Section("The umpire's pen", &t)
	if len(pen) == 1 {
		for _, arg := range pen[0].Args {
			argument(p, arg)
		}
		return
	}
	p.Gap()
	p.Linef("To see what one takes, run: triban edit %s EDIT", page.Quote(path))
	p.Linef("To throw a die again, or enter a real one, run: triban rethrow %s EVENT", page.Quote(path))
}

// Edited tells what came of an edit, and what waits.
func Edited(p *page.Page, now *Situation) {
	news(p, now.World.Calendar, slices.DeleteFunc(slices.Clone(now.News), func(line view.Line) bool { return !Newsworthy(line) }))
	Waiting(p, now)
}
