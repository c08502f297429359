package battle

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"triban/campaign/internal/words"
	"triban/campaign/view"
)

// Distinct gives a piece's name, with its number if another has the same.
func Distinct(pieces int, id view.PieceID, nameAt func(int) string) string {
	name := nameAt(int(id - 1))
	for i := range pieces {
		if i != int(id-1) && nameAt(i) == name {
			return fmt.Sprintf("%s (%d)", name, id)
		}
	}
	return name
}

// Sentence gives words a capital and a full stop.
func Sentence[Text ~string](text Text) string {
	if text == "" {
		return ""
	}
	return words.Capital(string(text)) + "."
}

// Modifiers gives " (moved -1, cover -1)".
func Modifiers(modifiers []view.Modifier) string {
	if len(modifiers) == 0 {
		return ""
	}
	parts := make([]string, len(modifiers))
	for i, modifier := range modifiers {
		parts[i] = fmt.Sprintf("%s %+d", modifier.Name, modifier.Value)
	}
	return " (" + strings.Join(parts, ", ") + ")"
}

// A Herald tells of a battle from its replay. Its board is as it was before the blow in hand.
type Herald struct{ view.Board }

// PieceName is "" for no piece.
func (h *Herald) PieceName(id view.PieceID) string {
	if h.Piece(id) == nil {
		return ""
	}
	return Distinct(len(h.Pieces), id, func(i int) string { return h.Pieces[i].Name })
}

// SideName is "Neither side" for no side.
func (h *Herald) SideName(side int) string {
	if side < 0 || side >= len(h.Sides) {
		return "Neither side"
	}
	return h.Sides[side].Name
}

// Named gives the side that an outcome names, or -1.
func Named(outcome string) int { return view.Winner(outcome).Side() }

// A Turning is a moment, with how much it mattered in points.
type Turning struct {
	view.Moment
	Weight int
}

// Greatest gives the turning points that mattered most, in order: four at most, and no two alike
// for one side. The winner's count double.
func Greatest(seen []Turning, winner view.Winner) []view.Moment {
	const most = 4
	for i := range seen {
		if seen[i].Side == Named(string(winner)) {
			seen[i].Weight *= 2
		}
	}
	slices.SortStableFunc(seen, func(a, b Turning) int { return cmp.Compare(b.Weight, a.Weight) })
	var moments []view.Moment
	for _, t := range seen {
		alike := func(m view.Moment) bool { return m.Kind == t.Kind && m.Side == t.Side }
		if len(moments) < most && !slices.ContainsFunc(moments, alike) {
			moments = append(moments, t.Moment)
		}
	}
	slices.SortStableFunc(moments, func(a, b view.Moment) int { return cmp.Compare(a.Blow, b.Blow) })
	return moments
}
