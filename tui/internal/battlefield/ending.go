package battlefield

import (
	"fmt"

	"triban/campaign/view"
	"triban/tui/internal/tabletop"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// ending is the mode of a battle that is over.
type ending struct{ *screen }

func (e ending) keys() []ui.Key { return e.EndKeys() }

func (e ending) point(m pointer) { e.browse(m) }

func (e ending) mark(*tabletop.Picture) view.PieceID { return e.Studied }

func (e ending) strip() []text.Line {
	if e.hexed() {
		return e.loreVerdict()
	}
	lines := []text.Line{append(e.Verdict(), text.Dim(fmt.Sprintf(" A lead of %d points was needed.", e.Board.Margin)))}
	for index, side := range e.Board.Sides {
		brought, routed := 0, 0
		for _, piece := range e.Board.Pieces {
			if piece.Side == index {
				brought++
			}
			if piece.Side == index && piece.Presence == view.Removed {
				routed++
			}
		}
		lines = append(lines, text.Line{e.Swatch(index), text.Plain(fmt.Sprintf("%s scored %d, and had %d of %d routed.", side.Name, side.Score, routed, brought))})
	}
	return lines
}
