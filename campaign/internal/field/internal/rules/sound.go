package rules

import (
	"slices"

	"triban/campaign/internal/field/internal/geom"
	"triban/campaign/view"
)

// Sound reports whether a decoded battle is whole enough to be prepared and played.
func (b *Battle) Sound() bool {
	for i, u := range b.Units {
		if u == nil || u.ID != view.PieceID(i+1) || !isSide(u.Side) || len(u.Faults()) > 0 || !b.soundUnit(u) {
			return false
		}
	}
	flat := func(f Feature) bool { return len(f.Outline) < 3 }
	return isSide(b.Active) && isSide(b.First) && isSide(b.Holder) && !slices.ContainsFunc(b.Ground.Features, flat) &&
		b.Rules.Turns > 0 && b.Rules.Pivot > 0 && b.Ground.Table.Max.X > 0 &&
		(b.Phase == view.OverPhase || b.Offered() != nil && b.Waiting(b.Active) != nil)
}

func (b *Battle) soundUnit(u *Unit) bool {
	return u.Damage >= 0 && u.Moved < Kinds && u.Contact.Arc >= geom.Front && u.Contact.Arc <= geom.Left &&
		(u.Contact.Target == 0 || b.Unit(u.Contact.Target) != nil)
}

func isSide(side int) bool { return side == Attacker || side == Defender }
