package battlefield

import (
	"cmp"
	"fmt"
	"slices"

	"triban/campaign/view"
	"triban/tui/internal/fray"
	"triban/tui/internal/tabletop"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// drawCamps puts each side's lore and council at the foot of the panel, and returns what is above them.
func (s *screen) drawCamps(f ui.Frame) ui.Frame {
	roomy := f.W >= 40 && f.H >= 24
	for i, side := range slices.Backward(s.Board.Sides) {
		lines := text.Line{text.Dim(tabletop.Council(side.Camp.Council))}.Wrap(f.W-1, 0)
		stock, played := fmt.Sprint(side.Camp.Lore, " lore"), side.Camp.Spell
		if roomy {
			stock, played = stock+", "+text.Count(side.Camp.LoreCards, "lore card"), text.Dotted(side.Camp.Played, played)
		}
		if played != "" {
			lines = append(lines, text.Line{text.Accent(played)})
		}
		var camp ui.Frame
		f, camp = f.Above(max(f.H-len(lines)-1, 0))
		camp.Rule(0, "")
		x := camp.PrintRight(0, text.Plain(" "+stock+" "))
		camp.Print(0, 0, text.Plain(" "), s.Swatch(i), text.Strong(text.Cut(side.Name, x-4)+" "))
		for y, line := range lines {
			camp.Print(1, y+1, line...)
		}
		camp.OnClick(s.openCamps)
	}
	return f
}

// account says what a piece is: all of it in the battle as it stands, and in a replay what the board knows.
func (s *screen) account(piece *view.Piece) text.Line {
	switch {
	case s.Study != nil:
		return text.Line{text.Plain(s.Study.Text)}
	case piece.Kind != view.UnitPiece:
		return text.Line{text.Plain(text.Dotted(text.Capital(piece.Kind), string(piece.Fate), piece.Hex().String()))}
	}
	return text.Line{text.Plain(fmt.Sprintf("%s: %d of %s.", piece.Profile.Name, max(piece.Figures-piece.Damage, 0), text.Count(piece.Figures, "figure")))}
}

// hexOpenings are the studied piece's attacks, and the threats to it.
func (s *screen) hexOpenings(width int) []fray.Block {
	if s.Study == nil {
		return nil
	}
	return []fray.Block{s.attacksBlock("Attacks", attacks(s.Study), width), s.attacksBlock("Threats", s.Study.Threats, width)}
}

// attacksBlock gives the figures that each kills on average, and its chances of destroying and of driving back.
func (s *screen) attacksBlock(title string, openings []view.Opening, width int) fray.Block {
	const roomForNames = 34
	b := fray.Block{Title: title, Heads: text.Either(len(openings) == 0, "", "kills wipe back")}
	p, playing := s.mode.(*play)
	for _, opening := range openings {
		other := s.opposite(opening)
		odds := fmt.Sprintf("%.1f %4s %4s", opening.Odds.MeanDamage, fray.Percent(opening.Odds.Rout), fray.Percent(opening.Odds.Waver))
		b.Rows = append(b.Rows, fray.Row{Right: text.Line{text.Plain(odds)}, Click: s.clickOn(other),
			Line:   text.Line{s.Badge(other.ID), tabletop.Troops(other), text.Plain(text.Either(width >= roomForNames, " "+other.Name, ""))},
			Chosen: playing && p.shown.Option == view.Strike && opening.From == p.actor && opening.Target == p.preview.Target})
	}
	return b
}

// openCamps shows each side in full: flags, council, lore, people and, for the player's, the cards.
func (s *screen) openCamps() {
	page := ui.NewPage(s.App, "Cards and councils")
	sides := slices.Clone(s.Board.Sides)
	if s.Commanding() {
		// A board that is being replayed has no hands.
		for i, now := range s.Fight.Board().Sides {
			sides[i].Hand = now.Hand
		}
	}
	first := max(slices.IndexFunc(sides, holdsCards), 0)
	for _, i := range []int{first, 1 - first} {
		side := sides[i]
		page.Add(ui.Words(s.Swatch(i), text.Heading(side.Name), text.Plain(fmt.Sprintf(" has %d of %s, %d lore, %s and %s.", side.Score,
			text.Count(side.Camp.FlagsToWin, "flag"), side.Camp.Lore, text.Count(side.Camp.Commands, "command card"), text.Count(side.Camp.LoreCards, "lore card")))),
			ui.Words(text.Dim("War Council: "), text.Plain(tabletop.Council(side.Camp.Council))), ui.Words(s.people(i)...))
		if played := text.Dotted(side.Camp.Played, side.Camp.Spell); played != "" {
			page.Add(ui.Words(text.Dim("Last played: "), text.Plain(played)))
		}
		for n, card := range side.Hand {
			line := text.Line{text.Heading(fmt.Sprint(n+1, " ")), text.Strong(card.Name + " "), text.Plain(card.Text)}
			if card.Class != "" {
				line = append(line, text.Accent(fmt.Sprintf(" %s, %d lore. ", text.Capital(card.Class), card.Cost)), text.Bad(card.Barred), text.Dim(" "+card.Flavour))
			}
			page.Add(ui.Item{Line: line, Hang: 2})
		}
		page.Add(ui.Item{})
	}
	s.App.Push(page)
}

// people lists a side's nobles and heirs, each with his hex or his fate.
func (s *screen) people(side int) text.Line {
	var line text.Line
	for i := range s.Board.Pieces {
		if piece := &s.Board.Pieces[i]; piece.Side == side && piece.Kind != view.UnitPiece {
			where := text.Dim(" " + cmp.Or(piece.Hex().String(), "off the field") + "  ")
			if piece.Fate == view.Killed || piece.Fate == view.Captured {
				where = text.Bad(" " + string(piece.Fate) + "  ")
			}
			line = append(line, s.Badge(piece.ID), text.Plain(piece.Name), where)
		}
	}
	return line
}

// openCounter tells all of a piece of a lore battle: each enemy's distance, and each attack or why it is barred.
func (s *screen) openCounter(piece *view.Piece) {
	page := ui.NewPage(s.App, piece.Name, ui.Words(s.account(piece)...))
	study := cmp.Or(s.Study, &view.Study{})
	for _, other := range slices.SortedStableFunc(slices.Values(study.Others), func(a, b view.Sighting) int { return int(a.Distance - b.Distance) }) {
		enemy := s.Board.Piece(other.Piece)
		if enemy.Side == piece.Side || enemy.Kind != view.UnitPiece {
			continue
		}
		page.Add(ui.Item{}, ui.Words(s.Badge(enemy.ID), text.Strong(enemy.Name+" "), tabletop.Troops(enemy),
			text.Dim(fmt.Sprintf(" · %s · %d away", enemy.Hex(), other.Distance/view.HexWidth))))
		for _, opening := range slices.Concat(study.Charges, study.Shots, study.Threats) {
			if label := map[view.PieceID]string{opening.Target: "  Attack  ", opening.From: "  Threat  "}[enemy.ID]; label != "" {
				page.Add(ui.Item{Line: text.Line{text.Accent(label), text.Plain(opening.Text), text.Dim(opening.Barred)}, Hang: 10})
			}
		}
	}
	s.App.Push(page)
}
