package realtable

import (
	"fmt"
	"strings"

	"triban/campaign/view"
	"triban/tui/internal/livery"
	"triban/tui/internal/tabletop"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

func (b *briefing) story() []ui.Item {
	items := append([]ui.Item{ui.Title("The story so far")}, ui.Plain(b.Story...)...)
	items = append(items, ui.Words(text.Strong(b.Stakes)), ui.Item{}, ui.Title("Objective"))
	items = append(items, ui.Plain(b.Objective...)...)
	if b.Weather == "" {
		return items
	}
	return append(items, ui.Item{}, ui.Words(text.Heading("Weather "), text.Plain(b.Weather)))
}

func (b *briefing) ground() []ui.Item {
	if b.OnHexes() {
		return b.hexGround()
	}
	if b.OnSquares() {
		return b.squareGround()
	}
	items := append(ui.Plain(b.Layout[:1]...), ui.Item{})
	for _, l := range b.Terrain {
		items = append(items, ui.Item{Line: text.Line{text.Heading(l.Key + " "), text.Strong(l.Name), text.Plain(" " + l.Size)}, Hang: 2,
			Right: text.Line{text.Plain(l.West + ", " + l.South)}, Below: text.Line{text.Dim(l.Effect)}})
	}
	return append(append(items, ui.Item{}), ui.Plain(b.Layout[1:]...)...)
}

// drawMap shows the table, with its terrain keyed or else with some pieces, and gives the room that is left beside it.
func (b *briefing) drawMap(f ui.Frame, pieces []view.Piece) ui.Frame {
	if b.OnHexes() {
		return b.drawHexes(f)
	}
	left, right := f.Beside(f.W / 2)
	left = left.Inset(1, 0)
	board := b.Board
	rows := min(tabletop.Rows(board, left.W), left.H-3)
	picture := tabletop.Sketch(left.Part(0, 1, left.W, rows), &board, tabletop.Camera{})
	for _, zone := range board.Zones {
		if zone.Prize == 0 && !f.Theme.Rich() {
			picture.Outline(zone.Outline, livery.SideInk(zone.Side), tabletop.Dotted)
		}
	}
	for i, piece := range pieces {
		picture.Shade(tabletop.Corners(&pieces[i]), livery.SideInk(piece.Side), 70)
		picture.Note(piece.Pose.At, piece.Name[1:], livery.PlainInk)
	}
	for _, l := range b.Terrain {
		if pieces == nil {
			picture.Note(l.At, l.Key, livery.PlainInk)
		}
	}
	picture.Finish(0)
	left.PrintCentre(0, livery.Swatch(view.OpenTable, 1), text.Plain(b.Armies[1].Name), text.Dim(" · north"))
	left.PrintCentre(rows+1, livery.Swatch(view.OpenTable, 0), text.Plain(b.Armies[0].Name), text.Dim(" · south"))
	left.Paragraphs(rows+2, tabletop.Legend(board))
	return right
}

func (b *briefing) armyHead(side int, army view.Host) ui.Item {
	name := army.Name
	if army.Yours {
		name += " (yours)"
	}
	return ui.Words(livery.Swatch(b.Board.Grid, side), text.Heading(name+" "), text.Plain(army.Summary))
}

func (b *briefing) armies(width int) []ui.Item {
	if b.OnHexes() {
		return b.hexArmies()
	}
	if b.OnSquares() {
		return b.bands()
	}
	items := ui.Plain(b.Scaling...)
	for side, army := range b.Armies {
		items = append(items, b.armyHead(side, army))
		if c := army.Commander; c != nil {
			items = append(items, ui.Item{Line: text.Line{text.Accent(text.Pad(c.Key, keyWidth)), text.Strong(c.Called()), text.Plain(": " + c.About), text.Dim(" · " + c.Profile)}, Hang: keyWidth})
		}
		for _, unit := range army.Units {
			items = append(items, unitItems(unit, width)...)
		}
		items = append(items, ui.Item{})
	}
	return append(items, ui.Plain(b.Specials...)...)
}

const keyWidth = 4

// unitItems gives a unit one row where there is the room, and otherwise two.
func unitItems(u view.Company, width int) []ui.Item {
	const wide, described, longestName = 130, 47, 30
	name := max(min(width-described-keyWidth-3, longestName), 1)
	line := text.Line{text.Accent(text.Pad(u.Key, keyWidth)), text.Strong(text.Pad(u.Name, name) + " "),
		text.Plain(text.Pad(u.Role, 13) + text.Pad(u.Weight, 7) + text.Pad(u.Quality, 10) + text.Pad(u.Strength, 15))}
	more := text.Dotted(u.Profile, u.Special, u.Note)
	if u.Figures != "" {
		more = text.Dotted("= your "+u.Figures, more)
	}
	if text.Width(u.Name) > name {
		more = text.Dotted(u.Name, more)
	}
	if width >= wide {
		return []ui.Item{{Line: append(line, text.Dim(more)), Hang: line.Width()}}
	}
	return []ui.Item{{Line: line, Clip: true}, {Line: text.Line{text.Dim(strings.Repeat(" ", keyWidth) + more)}, Hang: keyWidth}}
}

func (b *briefing) enemy() []ui.Item {
	switch o := b.Opponent; {
	case o == nil:
		return ui.Plain("You have both sides, so there is no programmed opponent. To take only one, press o and choose the table again.")
	case o.Sealed:
		return []ui.Item{ui.Title("The plan of " + o.Name + " is sealed"), {},
			ui.Words(text.Plain("The general has three plans that suit character and ground, and a hidden die has chosen one. Deploy your own army, and then press "),
				text.Heading("d"), text.Plain(".")), {},
			ui.Words(text.Dim("For a table with no computer near it, press p and print the sealed page."))}
	}
	return append(answers(b.Opponent.Answers), planItems(b.Opponent)...)
}

// answers shows the last few askings, the newest first.
func answers(all []view.Answer) (items []ui.Item) {
	const shown = 3
	for i := len(all) - 1; i >= max(len(all)-shown, 0); i-- {
		a, tone := all[i], text.Dim
		if i == len(all)-1 {
			tone = text.Strong
		}
		items = append(items, ui.Words(text.Accent(a.Wing), text.Dim(", "+strings.ToLower(a.Standing)+": "+a.Throw)), ui.Words(tone(a.Order)), ui.Item{})
	}
	return items
}

func planItems(o *view.Opponent) []ui.Item {
	plan := o.Plans[0]
	items := []ui.Item{ui.Title(o.Name + ": " + plan.Name), ui.Words(text.Plain(plan.Text+" "), text.Dim(plan.Why))}
	for _, wing := range plan.Wings {
		if len(wing.Stations) > 0 {
			items = append(items, ui.Item{}, ui.Item{Line: text.Line{text.Heading(wing.Name), text.Dim(fmt.Sprintf(" sway %+d", wing.Sway))}, Right: text.Line{text.Dim("west, south")}})
		}
		for _, s := range wing.Stations {
			items = append(items, ui.Item{Line: text.Line{text.Accent(s.Key + " "), text.Strong(s.Name)}, Hang: 2,
				Right: text.Line{text.Plain(s.West + ", " + s.South)}})
		}
	}
	items = append(items, ui.Item{})
	for _, duty := range plan.Duties {
		items = append(items, ui.Item{Line: text.Line{text.Accent(duty.Keys + " "), text.Plain(duty.Task)}, Hang: 2})
	}
	return items
}
