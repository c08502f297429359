package raid

import (
	"fmt"

	"triban/campaign/internal/battle"
	"triban/campaign/view"
)

// A witness watches a replay for its turning points. Its board is as it was before the blow in hand.
type witness struct {
	battle.Witness
	// harm is the latest blow that dealt damage.
	harm view.Blow
	// held has the last side to have held each settlement.
	held map[int]int
}

// Moments gives a raid's turning points in order: four at most, and no two alike for one side.
func Moments(record view.BattleRecord) []view.Moment {
	w := witness{held: map[int]int{}}
	return w.Watch(record, w.watch)
}

func worth(p *view.Piece) int {
	const captain = 100
	switch {
	case p.Chief:
		return captain
	case p.Warrior == nil:
		return 0
	}
	return p.Warrior.Points
}

func (w *witness) watch(blow view.Blow) {
	if blow.Damage > 0 || blow.Outcome == "fumbled" {
		w.harm = blow
	}
	piece, target := w.Piece(blow.Piece), w.Piece(blow.Target)
	switch {
	case blow.Raid != nil && (blow.Outcome == "taken" || blow.Outcome == "mustered"):
		w.seize(blow)
	case piece == nil:
	case blow.Rule == view.RaidDialRule || blow.Rule == view.ExplodeRule:
		w.loss(piece)
	case blow.Rule == view.VortexRule && blow.Outcome == "lost" && piece.Side >= 0:
		w.against(view.VortexMoment, w.rival(piece.Side), nil, piece, "The vortex swallowed "+piece.Name+".", 3*worth(piece))
	case blow.Rule == view.ChestRule && blow.Outcome == "delivered":
		text := fmt.Sprintf("%s hauled in a chest of %d gold.", piece.Name, blow.Count)
		w.Note(view.Moment{Kind: view.TreasureMoment, Side: blow.Side, Unit: piece.Name, Text: text}, 2*blow.Count)
	case target == nil:
	case blow.Rule == view.RaidCaptureRule && blow.Outcome == "captured":
		kind := view.CaptiveMoment
		if target.Chief {
			kind = view.FellMoment
		}
		w.against(kind, blow.Side, piece, target, target.Name+" was taken alive by "+piece.Name+".", worth(target)+2)
	case blow.Rule == view.CatapultDestroyRule:
		w.against(view.WreckMoment, blow.Side, piece, target, piece.Name+" broke up the catapult.", worth(target))
	}
}

// seize notes a settlement that is taken from an enemy, or a mine from anyone.
func (w *witness) seize(blow view.Blow) {
	number := blow.Raid.Settlement
	if number < 1 || number > len(w.Raid.Settlements) {
		return
	}
	town := &w.Raid.Settlements[number-1]
	m := view.Moment{Kind: view.PrizeMoment, Side: blow.Side, Text: w.SideName(blow.Side) + " seized " + town.Name + "."}
	if before, was := w.held[number]; was && before != blow.Side {
		m.Text = fmt.Sprintf("%s took %s from %s.", w.SideName(blow.Side), town.Name, w.SideName(before))
		w.Note(m, 10+w.Round)
	} else if !was && town.Mine {
		w.Note(m, 6)
	}
	w.held[number] = blow.Side
}

// loss lays a figure's fall to whoever last dealt damage.
func (w *witness) loss(lost *view.Piece) {
	by, side := w.Piece(w.harm.Piece), w.harm.Side
	kind, text := view.BrokeMoment, "%s cut down %s."
	switch {
	case by == nil || side == lost.Side:
		if lost.Chief {
			w.against(view.FellMoment, w.rival(lost.Side), nil, lost, lost.Name+" sank down, wounded and worn out.", worth(lost))
		}
		return
	case lost.Chief:
		kind, text = view.FellMoment, "%[2]s was struck down by %[1]s."
	case lost.Kind == view.ChariotPiece:
		kind, text = view.WreckMoment, "%s smashed %s to pieces."
	case by.Kind == view.BeastPiece:
		w.against(view.BeastMoment, side, by, lost, "The beast ran wild and killed "+lost.Name+".", 3*worth(lost))
		return
	case w.harm.Raid != nil && w.harm.Raid.Shot:
		kind, text = view.VolleyMoment, "%s shot down %s."
	}
	w.against(kind, side, by, lost, fmt.Sprintf(text, by.Name, lost.Name), worth(lost))
}

// rival is the side that gains most by another's loss: the strongest of the rest.
func (w *witness) rival(side int) int {
	rival := (side + 1) % len(w.Sides)
	for other := range w.Sides {
		if other != side && w.Sides[other].Score > w.Sides[rival].Score {
			rival = other
		}
	}
	return rival
}

func (w *witness) against(kind view.MomentKind, side int, by, lost *view.Piece, text string, weight int) {
	m := view.Moment{Kind: kind, Side: side, Enemy: lost.Name, Character: lost.Character, Text: text}
	if by != nil {
		m.Unit = by.Name
	}
	w.Note(m, weight)
}
