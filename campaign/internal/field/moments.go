package field

import (
	"fmt"
	"slices"

	"triban/campaign/internal/battle"
	"triban/campaign/internal/field/internal/rules"
	"triban/campaign/view"
)

// A witness watches a replay for its turning points.
type witness struct {
	herald
	blow int
	// worst has the heaviest blow on each piece in this phase, and stood how many melees each has come through.
	worst map[view.PieceID]view.Blow
	stood map[view.PieceID]int
	seen  []battle.Turning
}

// Moments gives a battle's turning points in order: four at most, and no two alike for one side.
func Moments(record view.BattleRecord) []view.Moment {
	w := witness{herald: herald{battle.Herald{Board: record.BoardAfter(0)}}, worst: map[view.PieceID]view.Blow{}, stood: map[view.PieceID]int{}}
	for i, blow := range record.Replay.Blows {
		w.blow = i
		w.watch(blow)
		w.Show(blow)
	}
	return battle.Greatest(w.seen, w.Winner)
}

func (w *witness) watch(blow view.Blow) {
	const decisive = 1000
	piece := w.Piece(blow.Piece)
	switch {
	case blow.Turn != nil:
		clear(w.worst)
	case blow.Rule == view.PrizeRule:
		w.forget(func(t battle.Turning) bool { return t.Kind == view.PrizeMoment })
		side, verb := battle.Named(blow.Outcome), "won back"
		if side == rules.Attacker {
			verb = "took"
		}
		w.note(view.Moment{Kind: view.PrizeMoment, Side: side, Text: fmt.Sprintf("%s %s %s.", w.SideName(side), verb, w.prize())}, decisive/3)
	case piece == nil:
	case blow.Outcome == "breached":
		w.note(w.feat(view.BreachMoment, piece, nil, piece.Name+" breached the wall."), decisive/3)
	case blow.Rule == view.CommanderRule:
		w.fell(piece, blow.Outcome, decisive)
	case blow.Rule == view.NerveRule:
		w.tested(piece, blow.Outcome)
	case blow.Damage > w.worst[blow.Target].Damage:
		w.worst[blow.Target] = blow
	}
}

func (w *witness) note(m view.Moment, weight int) {
	m.Blow, m.Round = w.blow, w.Round
	w.seen = append(w.seen, battle.Turning{Moment: m, Weight: weight})
}

func (w *witness) forget(which func(battle.Turning) bool) { w.seen = slices.DeleteFunc(w.seen, which) }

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
	w.note(w.feat(view.FellMoment, doer, commander, fmt.Sprintf("%s was %s by %s.", commander.Name, ending, doer.Name)), weight)
}

// tested notes a rout, or a unit that has stood more often than most.
func (w *witness) tested(piece *view.Piece, outcome string) {
	const often = 3
	cause := w.worst[piece.ID]
	doer := w.Piece(cause.Piece)
	if doer == nil || piece.Character != 0 || outcome != rules.Routed && cause.Rule != view.MeleeRule {
		return
	}
	w.forget(func(t battle.Turning) bool {
		return t.Kind == view.HeldMoment && t.Side == piece.Side && t.Unit == piece.Name
	})
	if outcome == rules.Routed {
		w.broke(doer, piece, cause)
	} else if w.stood[piece.ID]++; w.stood[piece.ID] >= often {
		text := fmt.Sprintf("%s stood through %d assaults and never broke.", piece.Name, w.stood[piece.ID])
		w.note(w.feat(view.HeldMoment, piece, doer, text), piece.Profile.Points*w.stood[piece.ID]/often)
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
	w.note(w.feat(kind, doer, piece, fmt.Sprintf(text, doer.Name, piece.Name)), weight)
}
