package battle

import (
	"slices"

	"triban/campaign/view"
)

// A Steered fight is one whose generals a Helm can put to work.
type Steered interface {
	Deciding() (side int, ok bool)
	// Blows are all that have been struck so far.
	Blows() []view.Blow
	// Proposal is what a general would do about the decision in hand, and Follow does it.
	Proposal(view.General) view.Advice
	Follow(view.General)
	// StandIn lets the best general decide for the side if that has been left to him, and reports whether it had.
	StandIn(side int) bool
}

// A Helm gives the fight that embeds it Advise and Play.
type Helm struct{ fight Steered }

// Steer gives a fight its helm.
func Steer(fight Steered) Helm { return Helm{fight} }

// Advise implements Fight.
func (h Helm) Advise(who view.General) view.Advice {
	if _, deciding := h.fight.Deciding(); !deciding {
		return view.Advice{}
	}
	return h.fight.Proposal(who)
}

// Play implements Fight.
func (h Helm) Play(who view.General) []view.Blow {
	if _, deciding := h.fight.Deciding(); !deciding {
		return nil
	}
	return h.Do(func() { h.fight.Follow(who) })
}

// Do takes a step, lets the general play what has been left to him, and gives the blows of both.
func (h Helm) Do(step func()) []view.Blow {
	before := len(h.fight.Blows())
	step()
	for {
		if side, deciding := h.fight.Deciding(); !deciding || !h.fight.StandIn(side) {
			return slices.Clip(h.fight.Blows()[before:])
		}
	}
}

// Hand leaves the rest of a phase (view.HandPhase) or of the battle (view.HandBattle) to the general.
func (s *Seat) Hand(option string, now view.BattleTurn) {
	if option == view.HandBattle {
		s.Handed = true
	} else {
		s.Lent = now
	}
}

// Left reports whether a phase has been left to the general.
func (s *Seat) Left(now view.BattleTurn) bool { return s.Handed || s.Lent == now }
