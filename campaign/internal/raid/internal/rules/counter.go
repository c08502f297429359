package rules

import "triban/campaign/view"

// A Counter is a section that may strike back at the chariot in activation (chariot.counter).
type Counter struct {
	Piece   view.PieceID        `json:"piece"`
	Section view.ChariotSection `json:"section,omitzero"`
	// For is the section that attacked it.
	For view.ChariotSection `json:"for,omitzero"`
}

// Riposte gives the counter-attack on a section: a close attack if they touch, and otherwise a shot.
func (b *Battle) Riposte(on view.ChariotSection) (Order, Aim) {
	f, o := b.Figure(b.Counter.Piece), Order{Kind: view.Shoot, Piece: b.Counter.Piece, By: b.Counter.Section, Target: b.Drive.Chariot, On: on}
	if f.Part(o.By).Touches(b.Figure(o.Target).Part(on)) {
		o.Kind = view.Strike
	}
	if bar := b.checkPair(f, o); bar != "" {
		return o, Aim{Bar: bar}
	}
	return o, b.aim(f, f.Part(o.By), o)
}

func (b *Battle) checkCounter(on view.ChariotSection) Bar {
	_, aim := b.Riposte(on)
	return aim.Bar
}

func (b *Battle) counter(o Order) {
	riposte, aim := b.Riposte(o.On)
	which := 4*int(b.Drive.Chariot) + int(b.Counter.For)
	if b.Counter = (Counter{}); o.Kind == view.Halt {
		b.note(view.CounterRule, "declined", b.Figure(riposte.Piece))
		return
	}
	b.strike(view.CounterRule, riposte, &aim, which)
}
