package battle

import (
	"cmp"
	"slices"

	"triban/campaign/view"
)

// A Herald tells of a battle from its replay, which it follows on its board.
type Herald struct{ view.Board }

// NewHerald has the board as it was after so many blows.
func NewHerald(record view.BattleRecord, blows int) Herald { return Herald{record.BoardAfter(blows)} }

// PieceName is "" for no piece.
func (h *Herald) PieceName(id view.PieceID) string {
	return Distinct(len(h.Pieces), id, func(i int) string { return h.Pieces[i].Name })
}

// SideName is "Neither side" for no side.
func (h *Herald) SideName(side int) string {
	if side < 0 || side >= len(h.Sides) {
		return "Neither side"
	}
	return h.Sides[side].Name
}

// Line begins the line of the nth blow, from 0, with all that needs no words.
func (h *Herald) Line(n int, blow view.Blow) view.BattleLine {
	line := view.BattleLine{Unit: h.PieceName(blow.Piece), Target: h.PieceName(blow.Target)}
	line.ID, line.Rule, line.Outcome, line.Rolls, line.Detail = view.EventID(n+1), blow.Rule, blow.Outcome, blow.Rolls(), blow.Card
	if len(blow.Throws) > 0 {
		line.Need, line.Modifiers = blow.Throws[0].Need, blow.Throws[0].Modifiers
	}
	return line
}

// A Witness watches a replay for its turning points.
type Witness struct {
	Herald
	blow int
	seen []turning
}

// A turning is a moment, with how much it mattered in points.
type turning struct {
	view.Moment
	weight int
}

// Watch shows each blow to look, with the board as it was before it. It gives the moments
// noted that mattered most, in order: four at most, and no two alike for one side.
func (w *Witness) Watch(record view.BattleRecord, look func(view.Blow)) []view.Moment {
	w.Herald = NewHerald(record, 0)
	for i, blow := range record.Replay.Blows {
		w.blow = i
		look(blow)
		w.Show(blow)
	}
	return w.greatest()
}

// Note keeps a moment of the blow in hand, with how much it mattered in points.
func (w *Witness) Note(m view.Moment, weight int) {
	m.Blow, m.Round = w.blow, w.Round
	w.seen = append(w.seen, turning{m, weight})
}

// Forget drops the moments that a later one has overtaken.
func (w *Witness) Forget(overtaken func(view.Moment) bool) {
	w.seen = slices.DeleteFunc(w.seen, func(t turning) bool { return overtaken(t.Moment) })
}

// greatest counts the winner's moments double.
func (w *Witness) greatest() []view.Moment {
	const most = 4
	for i := range w.seen {
		if w.seen[i].Side == w.Winner.Side() {
			w.seen[i].weight *= 2
		}
	}
	slices.SortStableFunc(w.seen, func(a, b turning) int { return cmp.Compare(b.weight, a.weight) })
	var moments []view.Moment
	for _, t := range w.seen {
		alike := func(m view.Moment) bool { return m.Kind == t.Kind && m.Side == t.Side }
		if len(moments) < most && !slices.ContainsFunc(moments, alike) {
			moments = append(moments, t.Moment)
		}
	}
	slices.SortStableFunc(moments, func(a, b view.Moment) int { return cmp.Compare(a.Blow, b.Blow) })
	return moments
}
