package raidfield

import (
	"fmt"
	"slices"

	"triban/campaign/view"
	"triban/tui/internal/fray"
	"triban/tui/internal/squares"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// ending is the mode of a raid that is over.
type ending struct{ *screen }

func (e ending) keys() []ui.Key { return e.EndKeys() }

func (e ending) point(at view.Square, drag bool) { e.browse(at, drag) }

func (e ending) mark(*squares.Picture) view.PieceID { return e.Studied }

func (e ending) strip() []text.Line {
	// A short strip has two sides to a line.
	const roomFor = 2
	lines := []text.Line{e.Verdict()}
	for i := range e.Board.Sides {
		if i%2 == 1 && len(e.Board.Sides) > roomFor && !e.logged {
			lines[len(lines)-1] = slices.Concat(lines[len(lines)-1], text.Line{text.Plain("  ")}, e.fortune(i))
		} else {
			lines = append(lines, e.fortune(i))
		}
	}
	return lines
}

// fortune gives a side's score, and what became of its captain.
func (e ending) fortune(side int) text.Line {
	line := text.Line{swatch(side), text.Plain(fmt.Sprintf("%s scored %d.", e.Board.Sides[side].Name, e.Board.Sides[side].Score))}
	for _, piece := range e.Board.Pieces {
		if piece.Side == side && piece.Chief && piece.Fate != "" && piece.Fate != view.Unhurt {
			line = append(line, text.Plain(" "), e.Badge(piece.ID), text.Bad(string(piece.Fate)+"."))
		}
	}
	return line
}

func (e ending) panel(width int) []fray.Block {
	return []fray.Block{e.figure(0, width), e.Moments(width)}
}
