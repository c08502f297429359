package fray

import (
	"slices"
	"strconv"

	"triban/campaign/view"
	"triban/tui/internal/tabletop"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// Title gives the round and a word on its phase, or else the opening. A wide one names the battle too.
func (b *Battle) Title(width int, opening, round, phase string) text.Line {
	const wide = 120
	line := text.Line{b.Swatch(b.Board.Active), text.Strong(round), text.Plain(" · " + phase)}
	switch {
	case b.Board.Phase == view.OverPhase:
		line = text.Line{text.Strong("The end")}
	case b.Board.Round == 0:
		line = text.Line{line[0], text.Strong(opening)}
	}
	if width >= wide && b.Record.Setup.Place != "" {
		line = slices.Insert(line, 0, text.Strong(tabletop.Title(b.Record.Setup)+"   "))
	}
	return line
}

// Lay parts the screen into a board of so many cells, the panel beside it and a foot, whose first row has the legend of the ground.
func (b *Battle) Lay(body ui.Frame, cols, rows int) (field, panel, foot ui.Frame) {
	field, panel, foot = body.Board(cols, rows)
	if legend := tabletop.Legend(b.Board); len(legend) > 0 {
		foot.Inset(1, 0).Print(0, 0, slices.Insert(legend, 0, text.Plain(" "))...)
	}
	return field, panel, foot
}

// DrawStrip shows as many lines as fit, leaving out the empty ones, and returns the row after them.
func DrawStrip(f ui.Frame, lines []text.Line) (y int) {
	for _, line := range lines {
		if line.Width() > 0 && y < f.H {
			y = f.Paragraphs(y, line)
		}
	}
	return y
}

// Verdict says who has won.
func (b *Battle) Verdict() text.Line {
	if side := b.Board.Winner.Side(); side >= 0 {
		return text.Line{b.Swatch(side), text.Heading("Victory for " + b.Board.Sides[side].Name + ".")}
	}
	return text.Line{text.Heading("The " + b.noun() + " is drawn.")}
}

// Legend is a menu of the aim and of some signs with their meanings, between any other items and the signs of the ground.
func (b *Battle) Legend(signs [][2]string, first ...ui.Item) *ui.Menu {
	menu := ui.NewMenu(b.App, "The legend", append(ui.Plain(b.Board.Aim, ""), first...)...)
	for _, sign := range signs {
		menu.Add(ui.Term(sign[0], LegendMargin, text.Plain(sign[1])))
	}
	menu.Add(ui.Item{}, ui.Words(tabletop.Legend(b.Board)...))
	return menu
}

// LegendMargin is the room that a legend gives its signs.
const LegendMargin = 9

// CardRows show a card of a hand by its number, with its text beneath if that is given a width.
func CardRows(card view.HandCard, index, textWidth int, chosen bool, take func()) []Row {
	name := Row{Line: text.Line{text.Heading(strconv.Itoa(index+1) + " "), text.Strong(card.Name)}, Click: take, Chosen: chosen}
	if card.Barred != "" {
		name.Line[1].Tone = text.DimTone
	}
	if textWidth == 0 {
		return []Row{name}
	}
	return append([]Row{name}, Clickable(text.Line{text.Dim("  " + card.Text)}, textWidth, chosen, take)...)
}
