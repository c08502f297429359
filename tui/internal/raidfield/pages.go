package raidfield

import (
	"cmp"

	"triban/campaign/view"
	"triban/tui/internal/squares"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// pageWidth is what a dial may take on a page, in the smallest terminal.
const pageWidth = 54

// openDetails gives every dial of the piece in the panel, and each attack that it could make or suffer.
func (s *screen) openDetails() {
	piece := s.board.Piece(s.studied)
	if piece == nil {
		s.App.Say("Choose a figure first, with tab or a click.")
		return
	}
	blocks := []block{{rows: []row{s.nameRow(piece), {line: text.Line{text.Plain(s.study.Text)}}, {line: s.condition(piece)}}}}
	for i, dial := range squares.Dials(piece) {
		b := block{"Dial", append(dialRows(dial, piece.Stance.Clicks[i], pageWidth), row{line: abilityLine(dial, piece.Stance.Clicks[i])})}
		if piece.Kind == view.ChariotPiece {
			b.title = text.Capital(view.ChariotSection(i).String())
		}
		blocks = append(blocks, b)
	}
	deeds, threats, steps := block{title: "It could attack"}, block{title: "Threats"}, block{title: "Steps"}
	for _, deed := range known(&s.study).Deeds {
		deeds.rows = append(deeds.rows, row{line: text.Line{s.badge(deed.Target), text.Strong(deed.Label + ". "), text.Plain(deed.Text)}})
	}
	for _, deed := range known(&s.study).Threats {
		threats.rows = append(threats.rows, row{line: text.Line{s.badge(deed.Piece), text.Strong(deed.Label + ". "), text.Plain(deed.Text)}})
	}
	for _, step := range known(&s.study).Steps {
		steps.rows = append(steps.rows, row{line: text.Line{text.Strong(wayNames[step.Way] + ". "), text.Plain(cmp.Or(step.Barred, text.Count(step.Cost, "point")))}})
	}
	s.App.Push(ui.NewPage(s.App, piece.Name, items(append(blocks, steps, deeds, threats)...)...))
}

func (s *screen) openSides() {
	s.App.Push(ui.NewPage(s.App, "Sides and settlements", append([]ui.Item{ui.Words(text.Plain(s.board.Aim)), {}}, items(s.overview()...)...)...))
}

func (s *screen) openLegend() {
	menu := ui.NewMenu(s.App, "The legend", ui.Words(text.Plain(s.board.Aim)), ui.Item{})
	const hang = 9
	add := func(sign, meaning string) {
		menu.Add(ui.Item{Line: text.Line{text.Heading(text.Pad(sign, hang)), text.Plain(meaning)}, Hang: hang})
	}
	for i, side := range s.board.Sides {
		menu.Add(ui.Item{Line: text.Line{squares.Swatch(i), {Text: text.Pad(squares.Alphabet(i), hang-2), Tone: squares.Tone(i)},
			text.Plain(side.Name + ": its sign, its captain and its warriors.")}, Hang: hang})
	}
	add("B↗", "A warrior and its facing. It is darker for each action token.")
	add("● 4 +c", "Zoomed in: its tokens, the clicks that it has left, and a captive.")
	add(squares.BeastSign+" C"+squares.CatapultSign, "The beast, and the catapult.")
	add("↑↑ D oo", "A chariot's front, left and rear. Its passenger shows on the right, and × on a dead section.")
	add("⌂ ♜ ⚒", "A town, a fort or a castle, and a mine. The walls are dotted, thick or double, and the holder's sign is by the name.")
	add("· + !", "Squares that a figure can reach, can shoot at, and holds an enemy on. In colour they are tinted.")
	add("58%", "The chance of the attack.")
	add("×× //", "What blocks a line of fire, and what hinders it.")
	add("Dial", "It reads from the left, a click for each point of damage, as far as the skulls ×. The letters below are abilities.")
	menu.Add(ui.Item{}, ui.Words(squares.Legend(&s.board)...))
	s.App.Open(menu)
}
