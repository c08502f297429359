package battlefield

import (
	"fmt"
	"slices"

	"triban/campaign/view"
	"triban/data"
	"triban/tui/internal/describe"
	"triban/tui/internal/livery"
	"triban/tui/internal/tabletop"
	"triban/tui/internal/text"
)

// stirring reports whether the blows from some point on hold dice, a lore card, or anything that a side did not do itself.
func (s *screen) stirring(from, side int) bool {
	return slices.ContainsFunc(s.Lines[from:], func(line view.BattleLine) bool {
		return len(line.Faces) > 0 || line.Weight >= view.Notable || line.Side == 2-side && (line.Unit != "" || line.Outcome == "played")
	})
}

// oneThrow reports whether some blows are a single attack, which a summary tells as well as a showing.
func oneThrow(lines []view.BattleLine) bool {
	return lines[0].Rule == view.LoreDiceRule && len(lines[0].Faces) > 0 && !slices.ContainsFunc(lines[1:], func(line view.BattleLine) bool {
		return len(line.Faces) > 0 || line.Outcome == "played"
	})
}

// facesLine shows lore dice by the names of their faces.
func facesLine(throw view.Throw) text.Line {
	var line text.Line
	for _, face := range (view.Blow{Throws: []view.Throw{throw}}).Faces() {
		line = append(line, text.Dim("["), text.Span{Text: face, Tone: tabletop.BannerTone(data.LoreColour(face))}, text.Dim("]"), text.Plain(" "))
	}
	if throw.Got > 0 {
		line = append(line, text.Strong("→ "+text.Count(throw.Got, "hit")+" "))
	}
	if len(throw.Modifiers) > 0 {
		line = append(line, text.Accent("("+describe.Sum(throw.Modifiers)+")"))
	}
	return line
}

// loreFortunes tells what some blows came to for a side: its cards, and what it lost.
func (s *screen) loreFortunes(side int, blows []view.Blow) text.Line {
	var cards []string
	var fates text.Line
	lost := 0
	for _, blow := range blows {
		if blow.Card != "" && blow.Side == side {
			cards = append(cards, blow.Card)
		}
		if target := s.Board.Piece(blow.Target); target != nil && target.Side == side {
			lost += max(blow.Damage, 0)
		}
		switch piece := s.Board.Piece(blow.Piece); {
		case piece == nil || piece.Side != side || !blow.Gone:
		case piece.Kind == view.UnitPiece:
			fates = append(fates, text.Plain(" · "), s.Badge(piece.ID), text.Bad("destroyed"))
		default:
			fates = append(fates, text.Plain(" · "+piece.Name+" "), text.Bad(blow.Outcome))
		}
	}
	hurt := "unhurt"
	if lost > 0 {
		hurt = "lost " + text.Count(lost, "figure")
	}
	return append(text.Line{s.Swatch(side), text.Strong(s.Board.Sides[side].Name + ": "), text.Plain(text.Dotted(text.Join(cards), hurt))}, fates...)
}

// lastAttack gives the last attack of some blows, with its dice.
func (s *screen) lastAttack(from, to int) text.Line {
	for i := to - 1; i >= from; i-- {
		if blow := s.Record.Replay.Blows[i]; len(blow.Throws) > 0 && blow.Rule == view.LoreDiceRule && blow.Target != 0 {
			return append(text.Line{s.Badge(blow.Piece), text.Dim("at "), s.Badge(blow.Target)}, facesLine(blow.Throws[0])...)
		}
	}
	return nil
}

// markHexes shows the turn so far: whence each piece came, and the figures that each has lost.
func (r *reel) markHexes(p *tabletop.Picture) {
	lost := map[view.PieceID]int{}
	for _, t := range r.trails {
		if t.blow.To != nil {
			p.Line(t.from, t.to, livery.PlainInk, tabletop.Solid)
		}
	}
	for _, blow := range r.Record.Replay.Blows[r.TurnStart(r.Shown):r.Shown] {
		if target := r.Board.Piece(blow.Target); target != nil && target.Presence == view.OnBoard && (blow.Damage > 0 || blow.Rule == view.LoreDiceRule) {
			lost[target.ID] += blow.Damage
			sign, words := "×", ""
			if lost[target.ID] > 0 {
				words = fmt.Sprint(-lost[target.ID])
			}
			p.Pin(target.Hex(), sign, words, livery.BadInk)
		}
	}
}

// loreVerdict gives each side's flags, and its dead and captured.
func (e ending) loreVerdict() []text.Line {
	lines := []text.Line{e.Verdict()}
	for i, side := range e.Board.Sides {
		line := text.Line{e.Swatch(i), text.Plain(fmt.Sprintf("%s won %d of %s.", side.Name, side.Score, text.Count(side.Camp.FlagsToWin, "flag")))}
		for _, piece := range e.Board.Pieces {
			if piece.Side == i && (piece.Fate == view.Killed || piece.Fate == view.Captured) {
				line = append(line, text.Plain(" "+piece.Name+" "), text.Bad(string(piece.Fate)+"."))
			}
		}
		lines = append(lines, line)
	}
	return lines
}
