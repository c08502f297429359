package raidfield

import (
	"cmp"
	"slices"
	"strings"

	"triban/campaign"
	"triban/campaign/view"
	"triban/data"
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
	blocks := []block{{rows: []row{s.nameRow(piece), {line: s.tagged(text.Plain(s.study.Text))}, {line: s.condition(piece)}}}}
	for i, dial := range squares.Dials(piece) {
		b := block{title: "Dial", rows: append(dialRows(dial, piece.Stance.Clicks[i], pageWidth), row{line: abilityLine(dial, piece.Stance.Clicks[i])})}
		if piece.Kind == view.ChariotPiece {
			b.title = text.Capital(view.ChariotSection(i).String())
		}
		blocks = append(blocks, b)
	}
	deeds, threats, steps := block{title: "It could attack"}, block{title: "Threats"}, block{title: "Steps"}
	for _, deed := range known(&s.study).Deeds {
		deeds.rows = append(deeds.rows, row{line: s.deedLine(deed)})
	}
	for _, deed := range known(&s.study).Threats {
		threats.rows = append(threats.rows, row{line: s.deedLine(deed)})
	}
	for _, step := range known(&s.study).Steps {
		steps.rows = append(steps.rows, row{line: text.Line{text.Strong(wayNames[step.Way] + ". "), text.Plain(cmp.Or(step.Barred, text.Count(step.Cost, "point")))}})
	}
	s.App.Push(ui.NewPage(s.App, piece.Name, items(append(blocks, s.abilities(piece), steps, deeds, threats)...)...))
}

func (s *screen) deedLine(deed view.Deed) text.Line {
	return append(s.tagged(text.Strong(deed.Label+". "), deed.Piece, deed.Target), s.tagged(text.Plain(deed.Text))...)
}

// rulebook gives the rules of this raid, and a title for some of them. A past raid has not kept its numbers.
func (s *screen) rulebook(title string) ([]view.Rule, block) {
	if s.Fight == nil {
		return campaign.Rules(), block{title: title + ", by the standard rules"}
	}
	return s.Fight.RaidRules(), block{title: title}
}

// ruleText is the text of a rule, without its emphasis.
func ruleText(rules []view.Rule, id view.RuleID) string {
	for _, rule := range rules {
		if rule.ID == id {
			return strings.NewReplacer("**", "", "`", "").Replace(rule.Text)
		}
	}
	return ""
}

// abilities quotes the rule's table for each ability on a piece's dials.
func (s *screen) abilities(piece *view.Piece) block {
	var all data.Abilities
	for _, click := range slices.Concat(squares.Dials(piece)...) {
		all |= click.Abilities
	}
	rules, b := s.rulebook("Abilities")
	for line := range strings.Lines(ruleText(rules, view.AbilitiesRule)) {
		name, meaning, _ := strings.Cut(strings.Trim(line, "| \n"), " | ")
		if slices.Contains(all.Names(), strings.ReplaceAll(strings.ToLower(name), " ", "-")) {
			b.rows = append(b.rows, row{line: text.Line{text.Good(name + ". "), text.Plain(meaning + ".")}})
		}
	}
	return b
}

// rareRules quotes the rule of each kind of rare piece on the ground.
func (s *screen) rareRules() block {
	rules, b := s.rulebook("Rare pieces")
	seen := map[data.RarePiece]bool{}
	for _, rarity := range s.board.Raid.Rarities {
		if rarity.At != 0 && !seen[rarity.Kind] {
			seen[rarity.Kind] = true
			b.rows = append(b.rows, row{line: text.Line{text.Heading(squares.RaritySign(rarity.Kind) + " "),
				text.Strong(text.Capital(squares.RarityName(rarity.Kind)) + ". "), text.Plain(ruleText(rules, "rare."+view.RuleID(rarity.Kind)))}})
		}
	}
	return b
}

func (s *screen) openSides() {
	s.App.Push(ui.NewPage(s.App, "Sides and settlements", append([]ui.Item{ui.Words(text.Plain(s.board.Aim)), {}}, items(append(s.overview(), s.rareRules())...)...)...))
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
	add("↑↑ D ══", "A chariot's front, left and rear. Its passenger shows on the right, and × on a dead section.")
	add("⌂ ♜ ⚒", "A town, a fort or a castle, and a mine. The walls are dotted, thick or double, and the holder's sign is by the name.")
	add("· + !", "Squares that a figure can reach, can shoot at, and holds an enemy on.")
	add("58%", "The chance of the attack.")
	add("×× //", "What blocks a line of fire, and what hinders it.")
	add("Dial", "It reads from the left, a click for each point of damage, as far as the skulls ×. The letters below are abilities.")
	menu.Add(ui.Item{}, ui.Words(squares.Legend(&s.board)...))
	s.App.Open(menu)
}
