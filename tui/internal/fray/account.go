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

// openAccount lists every blow with its dice, to go to any of them. It opens at the last one seen.
func (b *Battle) openAccount() {
	items := make([]ui.Item, len(b.Lines))
	for i := range items {
		items[i].Line, items[i].Below = b.stage.Tell(i)
		items[i].Choose = b.App.Closing(func() { b.Review(i) })
	}
	page := ui.NewPage(b.App, "Blow by blow", items...)
	page.Verb = "see it"
	page.Select(b.Seen() - 1)
	b.App.Push(page)
}

// Moments lists the turning points, each of which leads to its blow.
func (b *Battle) Moments(width int) Block {
	moments := Block{Title: "Turning points"}
	for _, moment := range campaign.Moments(b.Record) {
		line := text.Line{text.Dim(fmt.Sprint(moment.Round, " ")), text.Plain(moment.Text)}
		moments.Rows = append(moments.Rows, Clickable(line, width, false, func() { b.Review(moment.Blow) })...)
	}
	return moments
}
