package field

import (
	"fmt"

	"triban/campaign/internal/battle"
	"triban/campaign/internal/field/internal/rules"
	"triban/campaign/view"
)

// A witness watches a replay for its turning points.
type witness struct {
	battle.Witness
	// worst has the heaviest blow on each piece in this phase, and stood how many melees each has come through.
	worst map[view.PieceID]view.Blow
	stood map[view.PieceID]int
}

// Moments gives a battle's turning points in order: four at most, and no two alike for one side.
func Moments(record view.BattleRecord) []view.Moment {
	w := witness{worst: map[view.PieceID]view.Blow{}, stood: map[view.PieceID]int{}}
	return w.Watch(record, w.watch)
}

func (w *witness) watch(blow view.Blow) {
	const decisive = 1000
	piece := w.Piece(blow.Piece)
	switch {
	case blow.Turn != nil:
		clear(w.worst)
	case blow.Rule == view.PrizeRule:
		w.Forget(func(m view.Moment) bool { return m.Kind == view.PrizeMoment })
		side, verb := view.Winner(blow.Outcome).Side(), "won back"
		if side == rules.Attacker {
			verb = "took"
		}
		w.Note(view.Moment{Kind: view.PrizeMoment, Side: side, Text: fmt.Sprintf("%s %s %s.", w.SideName(side), verb, prizeName(w.Zones))}, decisive/3)
	case piece == nil:
	case blow.Outcome == "breached":
		w.Note(w.feat(view.BreachMoment, piece, nil, piece.Name+" breached the wall."), decisive/3)
	case blow.Rule == view.CommanderRule:
		w.fell(piece, blow.Outcome, decisive)
	case blow.Rule == view.NerveRule:
		w.tested(piece, blow.Outcome)
	case blow.Damage > w.worst[blow.Target].Damage:
		w.worst[blow.Target] = blow
	}
}

func (w *witness) feat(kind view.MomentKind, doer, enemy *view.Piece, text string) view.Moment {
	m := view.Moment{Kind: kind, Side: doer.Side, Unit: doer.Name, UnitID: doer.Unit, Text: text}
	if enemy != nil {
		m.Enemy, m.Character = enemy.Name, enemy.Character
	}
	return m
}

func (w *witness) fell(commander *view.Piece, fate string, weight int) {
	doer := w.Piece(w.worst[commander.ID].Piece)
	if doer == nil {
		return
	}
	if fate == "escaped" {
		weight /= 8
	}
	ending := map[string]string{
		"escaped": "driven from the field", "wounded": "wounded", "captured": "taken prisoner", "killed": "killed",
	}[fate]
	w.Note(w.feat(view.FellMoment, doer, commander, fmt.Sprintf("%s was %s by %s.", commander.Name, ending, doer.Name)), weight)
}

// tested notes a rout, or a unit that has stood more often than most.
func (w *witness) tested(piece *view.Piece, outcome string) {
	const often = 3
	cause := w.worst[piece.ID]
	doer := w.Piece(cause.Piece)
	if doer == nil || piece.Character != 0 || outcome != rules.Routed && cause.Rule != view.MeleeRule {
		return
	}
	w.Forget(func(m view.Moment) bool {
		return m.Kind == view.HeldMoment && m.Side == piece.Side && m.Unit == piece.Name
	})
	if outcome == rules.Routed {
		w.broke(doer, piece, cause)
	} else if w.stood[piece.ID]++; w.stood[piece.ID] >= often {
		text := fmt.Sprintf("%s stood through %d assaults and never broke.", piece.Name, w.stood[piece.ID])
		w.Note(w.feat(view.HeldMoment, piece, doer, text), piece.Profile.Points*w.stood[piece.ID]/often)
	}
}

// broke weighs a rout by its points, and more if it came early or from a flank.
func (w *witness) broke(doer, piece *view.Piece, cause view.Blow) {
	kind, text, weight := view.BrokeMoment, "%s charged home and broke %s.", piece.Profile.Points*(14-min(w.Round, 7))/10
	switch arc := view.Arc(cause.Outcome); {
	case cause.Rule == view.ShootRule:
		kind, text = view.VolleyMoment, "The shooting of %s put %s to flight."
	case arc == view.Rear:
		kind, text, weight = view.RearMoment, "%s came round behind %s, who broke.", 2*weight
	case arc != view.Front:
		kind, text, weight = view.FlankMoment, "%s took %s in the flank and routed them.", 3*weight/2
	}
	w.Note(w.feat(kind, doer, piece, fmt.Sprintf(text, doer.Name, piece.Name)), weight)
}
