package raidfield

import (
	"fmt"
	"slices"

	"triban/campaign"
	"triban/campaign/view"
	"triban/tui/internal/squares"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// ending is the mode of a raid that is over.
type ending struct{ *screen }

func (e ending) keys() []ui.Key {
	return append([]ui.Key{
		{Press: "enter", Label: "leave the field", Help: "Leave the field", Do: e.Finish},
		{Press: "r", Label: "see it again", Help: "See the raid again", Do: func() { e.follow(0, e.Deployed()).Play() }},
	}, e.studyKeys()...)
}

func (e ending) point(at view.Square, drag bool) { e.browse(at, drag) }

func (e ending) mark(*squares.Picture) view.PieceID { return e.studied }

func (e ending) strip() []text.Line {
	verdict := text.Line{text.Heading("The raid is drawn.")}
	if side := e.board.Winner.Side(); side >= 0 {
		verdict = text.Line{squares.Swatch(side), text.Heading("Victory for " + e.board.Sides[side].Name + ".")}
	}
	// A short strip has two sides to a line.
	const roomFor = 2
	lines := []text.Line{verdict}
	for i := range e.board.Sides {
		if i%2 == 1 && len(e.board.Sides) > roomFor && !e.logged {
			lines[len(lines)-1] = slices.Concat(lines[len(lines)-1], text.Line{text.Plain("  ")}, e.fortune(i))
		} else {
			lines = append(lines, e.fortune(i))
		}
	}
	return lines
}

// fortune gives a side's score, and what became of its captain.
func (e ending) fortune(side int) text.Line {
	line := text.Line{squares.Swatch(side), text.Plain(fmt.Sprintf("%s scored %d.", e.board.Sides[side].Name, e.board.Sides[side].Score))}
	for _, piece := range e.board.Pieces {
		if piece.Side == side && piece.Chief && piece.Fate != "" && piece.Fate != view.Unhurt {
			line = append(line, text.Plain(" "), e.badge(piece.ID), text.Bad(string(piece.Fate)+"."))
		}
	}
	return line
}

func (e ending) panel(width int) []block {
	moments := block{title: "Turning points"}
	for _, moment := range campaign.Moments(e.Record) {
		for _, line := range (text.Line{text.Dim(fmt.Sprint(moment.Round, " ")), text.Plain(moment.Text)}).Wrap(width, 2) {
			moments.rows = append(moments.rows, row{line: line, click: func() { e.review(moment.Blow) }})
		}
	}
	return []block{e.figure(0, width), moments}
}
