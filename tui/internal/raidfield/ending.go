package raidfield

import (
	"fmt"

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
	var scores text.Line
	for i, side := range e.board.Sides {
		scores = append(scores, squares.Swatch(i), text.Plain(fmt.Sprintf("%s scored %d", side.Name, side.Score)))
		for _, piece := range e.board.Pieces {
			if piece.Side == i && piece.Chief && piece.Fate != "" && piece.Fate != view.Unhurt {
				scores = append(scores, text.Plain(", its captain "), text.Bad(string(piece.Fate)))
			}
		}
		scores = append(scores, text.Plain(".  "))
	}
	return []text.Line{verdict, scores}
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
