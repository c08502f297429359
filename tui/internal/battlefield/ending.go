package battlefield

import (
	"fmt"
	"slices"

	"triban/campaign/view"
	"triban/tui/internal/tabletop"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// ending is the mode of a battle that is over.
type ending struct{ *screen }

func (e ending) keys() []ui.Key {
	return append([]ui.Key{
		{Press: "enter", Label: "leave the field", Help: "Leave the field", Do: e.Finish},
		{Press: "r", Label: "see it again", Help: "See the battle again", Do: func() { e.follow(0, e.Deployed()).Play() }},
	}, e.studyKeys()...)
}

func (e ending) point(m pointer) { e.browse(m) }

func (e ending) mark(*tabletop.Picture) view.PieceID { return e.studied }

func (e ending) strip() []text.Line {
	verdict := text.Line{text.Heading("The battle is drawn.")}
	if side := slices.Index([]view.Winner{view.AttackerWon, view.DefenderWon}, e.board.Winner); side >= 0 {
		verdict = text.Line{e.swatch(side), text.Heading("Victory for " + e.board.Sides[side].Name + ".")}
	}
	if e.hexed() {
		return e.loreVerdict(verdict)
	}
	lines := []text.Line{append(verdict, text.Dim(fmt.Sprintf(" A lead of %d points was needed.", e.board.Margin)))}
	for index, side := range e.board.Sides {
		brought, routed := 0, 0
		for _, piece := range e.board.Pieces {
			if piece.Side == index {
				brought++
			}
			if piece.Side == index && piece.Presence == view.Removed {
				routed++
			}
		}
		lines = append(lines, text.Line{e.swatch(index), text.Plain(fmt.Sprintf("%s scored %d, and had %d of %d routed.", side.Name, side.Score, routed, brought))})
	}
	return lines
}
