package realtable

import (
	"strconv"
	"strings"

	"triban/campaign/view"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

func (b *briefing) squareGround() []ui.Item {
	items := append(sheetItems(b.Sheets[0]), ui.Item{})
	items = append(append(items, ui.Plain(b.Layout...)...), ui.Item{})
	for _, row := range b.Plan {
		// The spaces must not be taken for places to wrap or trim.
		items = append(items, ui.Item{Line: text.Line{text.Plain(strings.ReplaceAll(row, " ", "\u00a0"))}, Clip: true})
	}
	return items
}

func (b *briefing) bands() (items []ui.Item) {
	for side, army := range b.Armies {
		items = append(append(items, b.armyHead(side, army)), sheetItems(view.Sheet{Rows: army.Band()})...)
		items = append(items, ui.Item{})
	}
	for _, sheet := range b.Sheets[1:] {
		items = append(append(items, sheetItems(sheet)...), ui.Item{})
	}
	return items
}

// sheetItems lines up a sheet's columns, and lets the last one wrap.
func sheetItems(sheet view.Sheet) (items []ui.Item) {
	const widest = 24
	if sheet.Title != "" {
		items = append(items, ui.Title(sheet.Title))
	}
	items = append(items, ui.Plain(sheet.Text...)...)
	widths := map[int]int{}
	for _, row := range sheet.Rows {
		for i, cell := range row {
			widths[i] = min(max(widths[i], text.Width(cell)), widest)
		}
	}
	for y, row := range sheet.Rows {
		lead := ""
		for i, cell := range row[:len(row)-1] {
			lead += text.Pad(cell, max(widths[i], text.Width(cell))) + "  "
		}
		line := text.Line{text.Strong(lead), text.Plain(row[len(row)-1])}
		if y == 0 {
			line = text.Line{text.Dim(lead + row[len(row)-1])}
		}
		items = append(items, ui.Item{Line: line, Hang: min(text.Width(lead), 2*widest)})
	}
	return items
}

// countItem is a line of the form that holds a number.
func (f *form) countItem(label string, value *int, most int) ui.Item {
	var ask func(typed string)
	ask = func(typed string) {
		f.b.s.App.Ask(label, "How many, from 0 to "+strconv.Itoa(most)+"?", typed, func(typed string) {
			n, err := strconv.Atoi(strings.TrimSpace(typed))
			if err != nil || n < 0 || n > most {
				ask(typed)
				f.b.s.App.Say("That is not a number from 0 to " + strconv.Itoa(most) + ".")
				return
			}
			*value = n
			f.edits++
			f.fill()
			f.list.Select(f.list.Cursor() + 1)
		})
	}
	return ui.Item{Line: text.Line{text.Plain(text.Pad("", keyWidth) + label)}, Right: text.Line{text.Heading(strconv.Itoa(*value) + " ")}, Clip: true, Choose: func() { ask("") }}
}
