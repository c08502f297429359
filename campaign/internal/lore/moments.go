package lore

import (
	"fmt"

	"triban/campaign/internal/battle"
	"triban/campaign/view"
)

// A witness watches a replay for its turning points.
type witness struct {
	battle.Witness
	// cause is the latest attack, card or move.
	cause view.Blow
}

// Moments gives a battle's turning points in order: four at most, and no two alike for one side.
func Moments(record view.BattleRecord) []view.Moment {
	var w witness
	return w.Watch(record, func(blow view.Blow) {
		if piece := w.Piece(blow.Piece); sets(blow) {
			w.cause = blow
		} else if piece != nil {
			w.watch(blow, piece)
		}
	})
}

func (w *witness) watch(blow view.Blow, piece *view.Piece) {
	weight := 400
	if piece.Kind == view.HeirPiece {
		weight = 1500
	} else if piece.Chief {
		weight = 1000
	}
	switch {
	case blow.Rule == view.RescueRule:
		w.Note(view.Moment{Kind: view.RescueMoment, Side: piece.Side, Character: piece.Character, Text: "The victory set " + piece.Name + " free."}, weight)
	case blow.Fate == view.Killed:
		w.loss(view.FellMoment, piece, "%[2]s was killed by %[1]s.", 2*weight)
	case blow.Fate == view.Captured:
		w.loss(view.FellMoment, piece, "%[2]s was taken prisoner by %[1]s.", weight)
	case !blow.Gone || piece.Kind != view.UnitPiece:
	case w.cause.Outcome == "cast":
		w.loss(view.SpellMoment, piece, "%s made an end of %s.", 2*piece.Profile.Points)
	case w.cause.Outcome == "shot":
		w.loss(view.VolleyMoment, piece, "The shooting of %s finished %s.", piece.Profile.Points)
	case w.cause.Outcome == "battled-back":
		w.loss(view.HeldMoment, piece, "%s stood firm, and cut down %s.", 3*piece.Profile.Points/2)
	default:
		w.loss(view.BrokeMoment, piece, "%s closed with %s and destroyed them.", piece.Profile.Points)
	}
}

// loss lays a piece's loss to the unit or the card that caused it. The format takes that, and then the piece.
func (w *witness) loss(kind view.MomentKind, lost *view.Piece, format string, weight int) {
	m, by := view.Moment{Kind: kind, Side: 1 - lost.Side, Enemy: lost.Name, Character: lost.Character}, w.cause.Card
	if doer := w.Piece(w.cause.Piece); doer != nil {
		m.Unit, m.UnitID, by = doer.Name, doer.Unit, doer.Name
	}
	m.Text = fmt.Sprintf(format, by, lost.Name)
	w.Note(m, weight)
}
