// Package general is the computer's play of a raid. A general looks at no hand but his own, and at no pile.
package general

import (
	"triban/campaign/internal/raid/internal/rules"
	"triban/campaign/view"
)

// A Decision is an order, and the reason for it in a sentence.
type Decision struct {
	rules.Order
	Why string
}

// A Staff decides for every side of one raid. What it keeps between decisions is only scratch:
// the same raid always gets the same decision, and is left as it was.
type Staff struct {
	b      *rules.Battle
	orders []rules.Order

	outlook
	errands, open []errand
	contacts      []contact
	shots         []shot
	broadsides    []broadside
}

// NewStaff gives a raid its generals.
func NewStaff(b *rules.Battle) *Staff { return &Staff{b: b} }

// Decide gives a general's answer to the question in hand, which Check allows. If only is
// not nil it is a figure that is Ready, and he gives it an order if it has a useful one.
func (s *Staff) Decide(who view.General, only *rules.Figure) Decision {
	switch who {
	case view.RandomGeneral:
		return Decision{s.random(), "The dice chose it."}
	case view.SimpleGeneral:
		return s.simple(only)
	}
	return s.best(only).decision()
}

// ready lists the figures that could be given an order.
func (s *Staff) ready() []*rules.Figure {
	var ready []*rules.Figure
	for _, f := range s.b.Present() {
		if s.b.Ready(f) == "" {
			ready = append(ready, f)
		}
	}
	return ready
}
