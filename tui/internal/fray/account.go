package fray

import (
	"fmt"

	"triban/campaign"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// Percent gives a chance, and never rounds a small one to nothing.
func Percent(chance float64) string {
	if chance > 0 && chance < 0.005 {
		return "<1%"
	}
	return fmt.Sprintf("%.0f%%", 100*chance)
}

// DrawAccount shows the last of the first n blows, and the first rows of one that does not fit. A blow with no rows is left out.
func DrawAccount(f ui.Frame, n int, entry func(blow int) []text.Line, choose func(blow int)) {
	y := f.H
	for blow := n - 1; blow >= 0 && y > 0; blow-- {
		rows := entry(blow)
		rows = rows[:min(len(rows), y)]
		y -= len(rows)
		part := f.Part(0, y, f.W, len(rows))
		part.Paragraphs(0, rows...)
		part.OnClick(func() { choose(blow) })
	}
}

// OpenAccount lists every blow with its dice, to go to any of them. It opens at the last of so many.
func (b *Battle) OpenAccount(shown int, tell func(blow int) (words, dice text.Line), review func(blow int)) {
	page := ui.NewPage(b.App, "Blow by blow")
	page.Verb = "see it"
	items := make([]ui.Item, len(b.Lines))
	for i := range items {
		items[i].Line, items[i].Below = tell(i)
		items[i].Choose = func() {
			b.App.Back()
			review(i)
		}
	}
	page.Set(items...)
	page.Select(shown - 1)
	b.App.Push(page)
}

// DrawMoments lists the turning points, each of which leads to its blow.
func (b *Battle) DrawMoments(f ui.Frame, review func(blow int)) {
	f.Rule(0, "Turning points")
	in, y := f.Inset(1, 0), 1
	for _, moment := range campaign.Moments(b.Record) {
		rows := text.Line{text.Dim(fmt.Sprint(moment.Round, " ")), text.Plain(moment.Text)}.Wrap(in.W, 2)
		in.Part(0, y, in.W, len(rows)).OnClick(func() { review(moment.Blow) })
		y = in.Paragraphs(y, rows...)
	}
}
