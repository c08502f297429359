package raidfield

import (
	"cmp"
	"slices"
	"strings"

	"triban/campaign"
	"triban/campaign/view"
	"triban/data"
	"triban/tui/internal/fray"
	"triban/tui/internal/livery"
	"triban/tui/internal/squares"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// pageWidth is what a dial may take on a page, in the smallest terminal.
const pageWidth = 54

// openDetails gives every dial of the piece in the panel, and each attack that it could make or suffer.
func (s *screen) openDetails(piece *view.Piece) {
	blocks := []fray.Block{{Rows: []fray.Row{s.nameRow(piece), {Line: s.tagged(text.Plain(s.studyOrBlank().Text))}, {Line: s.condition(piece)}}}}
	for i, dial := range squares.Dials(piece) {
		b := fray.Block{Title: "Dial", Rows: append(dialRows(dial, piece.Stance.Clicks[i], pageWidth), fray.Row{Line: abilityLine(dial, piece.Stance.Clicks[i])})}
		if piece.Kind == view.ChariotPiece {
			b.Title = text.Capital(view.ChariotSection(i).String())
		}
		blocks = append(blocks, b)
	}
	deeds, threats, steps := fray.Block{Title: "It could attack"}, fray.Block{Title: "Threats"}, fray.Block{Title: "Steps"}
	for _, deed := range known(s.studyOrBlank()).Deeds {
		deeds.Rows = append(deeds.Rows, fray.Row{Line: s.deedLine(deed)})
	}
	for _, deed := range known(s.studyOrBlank()).Threats {
		threats.Rows = append(threats.Rows, fray.Row{Line: s.deedLine(deed)})
	}
	for _, step := range known(s.studyOrBlank()).Steps {
		steps.Rows = append(steps.Rows, fray.Row{Line: text.Line{text.Strong(wayNames[step.Way] + ". "), text.Plain(cmp.Or(step.Barred, text.Count(step.Cost, "point")))}})
	}
	s.App.Push(ui.NewPage(s.App, piece.Name, fray.Items(append(blocks, s.abilities(piece), steps, deeds, threats)...)...))
}

func (s *screen) deedLine(deed view.Deed) text.Line {
	return append(s.tagged(text.Strong(deed.Label+". "), deed.Piece, deed.Target), s.tagged(text.Plain(deed.Text))...)
}

// rulebook gives the rules of this raid, and a title for some of them. A past raid has not kept its numbers.
func (s *screen) rulebook(title string) ([]view.Rule, fray.Block) {
	if s.Fight == nil {
		return campaign.Rules(), fray.Block{Title: title + ", by the standard rules"}
	}
	return s.Fight.RaidRules(), fray.Block{Title: title}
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
func (s *screen) abilities(piece *view.Piece) fray.Block {
	var all data.Abilities
	for _, click := range slices.Concat(squares.Dials(piece)...) {
		all |= click.Abilities
	}
	rules, b := s.rulebook("Abilities")
	for line := range strings.Lines(ruleText(rules, view.AbilitiesRule)) {
		name, meaning, _ := strings.Cut(strings.Trim(line, "| \n"), " | ")
		if slices.Contains(all.Names(), strings.ReplaceAll(strings.ToLower(name), " ", "-")) {
			b.Rows = append(b.Rows, fray.Row{Line: text.Line{text.Good(name + ". "), text.Plain(meaning + ".")}})
		}
	}
	return b
}

// rareRules quotes the rule of each kind of rare piece on the ground.
func (s *screen) rareRules() fray.Block {
	rules, b := s.rulebook("Rare pieces")
	seen := map[data.RarePiece]bool{}
	for _, rarity := range s.Board.Raid.Rarities {
		if rarity.At != 0 && !seen[rarity.Kind] {
			seen[rarity.Kind] = true
			b.Rows = append(b.Rows, fray.Row{Line: text.Line{text.Heading(squares.RaritySign(rarity.Kind) + " "),
				text.Strong(text.Capital(squares.RarityName(rarity.Kind)) + ". "), text.Plain(ruleText(rules, "rare."+view.RuleID(rarity.Kind)))}})
		}
	}
	return b
}

func (s *screen) openSides() {
	s.App.Push(ui.NewPage(s.App, "Sides and settlements", append([]ui.Item{ui.Words(text.Plain(s.Board.Aim)), {}}, fray.Items(append(s.overview(), s.rareRules())...)...)...))
}

var signs = [][2]string{
	{"B↗", "A warrior and its facing. It is darker for each action token, and underlined within a settlement's wall."},
	{"● 4 +c", "Zoomed in: its tokens, the clicks that it has left, and a captive."},
	{livery.BeastSign + " C" + squares.CatapultSign, "The beast, and the catapult."},
	{"↑↑ D ══", "A chariot's front, left and rear. Its passenger shows on the right, and × on a dead section."},
	{"⌂ ♜ ⚒", "A town, a fort or a castle, and a mine. The walls are dotted, thick or double, and the holder's sign and a fort's or a castle's wall are by the name."},
	{"· + !", "Squares that a figure can reach, can shoot at, and holds an enemy on."},
	{"58%", "The chance of the attack."},
	{"×× //", "What blocks a line of fire, and what hinders it."},
	{"Dial", "It reads from the left, a click for each point of damage, as far as the skulls ×. The letters below are abilities."},
}

func (s *screen) openLegend() {
	var sides []ui.Item
	for i, side := range s.Board.Sides {
		sides = append(sides, ui.Item{Line: text.Line{swatch(i), {Text: text.Pad(livery.Alphabet(i), fray.LegendMargin-2), Tone: swatch(i).Tone},
			text.Plain(side.Name + ": its sign, its captain and its warriors.")}, Hang: fray.LegendMargin})
	}
	s.App.Open(s.Legend(signs, sides...))
}
