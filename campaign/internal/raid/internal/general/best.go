package general

import (
	"fmt"

	"triban/campaign/internal/raid/internal/rules"
	"triban/campaign/view"
	"triban/data"
)

// The best general prices everything in hundredths of a gold piece, and does nothing for a trifle.
const (
	gold   = 100
	trifle = gold / 5
)

// A plan is an order with what it should gain. If it has a town, why has a %s for its name.
type plan struct {
	rules.Order
	gain int
	why  string
	town *post
}

func (p plan) decision() Decision {
	if p.town != nil {
		return Decision{p.Order, fmt.Sprintf(p.why, p.town.Name)}
	}
	return Decision{p.Order, p.why}
}

func (p *plan) consider(other plan) {
	if other.gain > p.gain {
		*p = other
	}
}

func (p *plan) attacks() bool {
	return p.Kind == view.Strike || p.Kind == view.Shoot || p.Kind == view.Charge || p.Kind == view.TakeCaptive
}

func (s *Staff) best(only *rules.Figure) plan {
	b := s.b
	question, side := b.Asks()
	s.survey(side)
	s.assign()
	switch question {
	case rules.AskMarket:
		return plan{Order: rules.Order{Kind: view.SellCaptive, Piece: b.Sellers()[0].Piece}, why: "A captive who is sold pays, and cannot be freed."}
	case rules.AskVortex:
		return s.landing(b.Figure(b.Thrown))
	case rules.AskCounter:
		return s.counter()
	case rules.AskDrive:
		return s.drive(b.Figure(b.Drive.Chariot))
	}
	if only != nil {
		if p := s.action([]*rules.Figure{only}); p.Acts() {
			return p
		}
	}
	if p, ok := s.spend(); ok {
		return p
	}
	p := s.action(b.Present())
	if card, ok := s.trick(&p); ok {
		return card
	}
	return p
}

// action gives the order to any of some figures that gains most, or the end of the turn.
// Chariots and the beast come last, since their searches can often be spared.
func (s *Staff) action(figures []*rules.Figure) plan {
	best := plan{Order: rules.Order{Kind: view.EndPhase}, gain: trifle, why: "Nothing more is worth an action."}
	if s.b.Phase == view.DeployPhase {
		best.why = "The rest of the gold is better kept."
		return best
	}
	for _, f := range figures {
		if f.Side == s.side && !f.IsChariot() && s.b.Ready(f) == "" {
			if f.Aboard == 0 {
				s.deeds(f, &best)
			}
			s.march(f, &best)
		}
	}
	for _, f := range figures {
		switch {
		case s.b.Ready(f) != "":
		case f.IsChariot():
			s.activate(f, &best)
		case f.Kind == view.BeastPiece:
			s.herd(f, &best)
		}
	}
	return best
}

// pushed is what is left of a gain if the figure must be pushed for it. It could mostly have it a turn later for nothing.
func (s *Staff) pushed(f *rules.Figure, gain int) int {
	switch {
	case f.Tokens == 0:
		return gain
	case f.IsWarrior() && f.Left(view.FrontSection) <= s.b.Rules.Push:
		return 0
	case s.left > 0:
		gain = percent(gain, haste)
	}
	return gain - s.hurt(f, view.FrontSection, s.b.Rules.Push)
}

// trick gives a card that would help the action in hand, or the rest of the turn.
func (s *Staff) trick(next *plan) (plan, bool) {
	for _, c := range s.b.Own().Hand {
		if why := s.use(s.b.Card(c).Effect, next); why != "" && s.b.Playable(c) == "" {
			return plan{Order: rules.Order{Kind: view.PlayCommand, Card: c}, why: why}, true
		}
	}
	return plan{}, false
}

// use says why a card with an effect should be played before an action, or gives "".
func (s *Staff) use(effect data.RaidEffect, next *plan) string {
	b := s.b
	f, last := b.Figure(next.Piece), b.Own().Actions <= 1 || !next.Acts()
	ours := f != nil && f.Side == s.side
	switch effect {
	case data.CheapHire, data.CheapWalls:
		return ""
	case data.MoreAttack:
		return when(ours && next.attacks(), "It helps the attack that comes next.")
	case data.MoreDamage:
		return when(ours && next.attacks() && next.Kind != view.TakeCaptive, "It adds to the blow that comes next.")
	case data.MoreDefence:
		return when(last && s.inContact(), "The enemy is close enough to strike.")
	case data.MoreSpeed:
		return when(ours && next.Kind == view.MoveTo && s.errands[f.Piece].distance(next.To) > 0, "There is a long way to go.")
	case data.MoreActions:
		return when(last && ours && s.fresh() > 1, "More figures are fresh than there are actions left.")
	case data.RestFigures:
		return when(!next.Acts() || ours && f.Tokens > 0, "Rested figures can act without being pushed.")
	}
	return "It does no good in the hand."
}

func when(so bool, why string) string {
	if so {
		return why
	}
	return ""
}

// fresh counts the figures that could act without a push, and are not tied to a settlement.
func (s *Staff) fresh() int {
	n := 0
	for _, f := range s.spare {
		if f.Tokens == 0 && !f.Acted {
			n++
		}
	}
	return n
}

// inContact reports whether an enemy could attack any figure of the side without moving.
func (s *Staff) inContact() bool {
	for _, f := range s.b.Present() {
		for _, foe := range s.foes {
			if f.Side == s.side && f.Standing() && rules.Span(f.At, foe.At) <= max(foe.Range*foe.Range, touching) {
				return true
			}
		}
	}
	return false
}
