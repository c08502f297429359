package realtable

import (
	"strings"

	"triban/tui/internal/livery"
	"triban/tui/internal/tabletop"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// drawHexes shows a lore board with both armies on it, and gives the room that is left beside it.
func (b *briefing) drawHexes(f ui.Frame) ui.Frame {
	const beside = 26
	w, h := tabletop.HexRoom(max(f.W/2, min(f.W-beside, 54)), f.H-2)
	left, right := f.Beside(w + 1)
	tabletop.Sketch(left.Part(0, 1, w, h), &b.Board, tabletop.Camera{}).Finish(0)
	left.PrintCentre(0, livery.Swatch(b.Board.Grid, 1), text.Plain(b.Armies[1].Name), text.Dim(" · north"))
	left.PrintCentre(h+1, livery.Swatch(b.Board.Grid, 0), text.Plain(b.Armies[0].Name), text.Dim(" · south"))
	return right
}

func (b *briefing) hexGround() []ui.Item {
	items := []ui.Item{{Line: tabletop.Legend(b.Board)}}
	for _, l := range b.Terrain {
		items = append(items, ui.Words(text.Heading(l.Name+" "), text.Plain(l.Size)), ui.Words(text.Dim(l.Effect)))
	}
	return append(append(items, ui.Item{}), ui.Plain(b.Layout...)...)
}

func (b *briefing) hexArmies() (items []ui.Item) {
	const nameWidth = 26
	row := func(key string, name text.Span, about string) {
		line := text.Line{text.Accent(text.Pad(key, keyWidth)), name}
		items = append(items, ui.Item{Line: append(line, text.Plain(about)), Hang: keyWidth + nameWidth})
	}
	padded := func(name string) string { return text.Pad(name, max(nameWidth-1, text.Width(name))) + " " }
	for side, army := range b.Armies {
		items = append(items, b.armyHead(side, army), ui.Words(text.Dim("War Council: "), text.Plain(army.Council)), ui.Words(text.Dim("Hand: "), text.Plain(army.Hand)))
		for _, n := range army.Nobles {
			row(n.Key, text.Strong(padded(n.Name)), text.Dotted(n.About, n.Profile))
		}
		for _, u := range army.Units {
			figures, _, _ := strings.Cut(u.Strength, " ")
			row(u.Key, text.Plain(padded(u.Called())), text.Dotted(figures+" "+u.Weight+" "+u.Role, u.Profile))
		}
		items = append(items, ui.Item{})
	}
	return items
}
