package rules

import (
	"triban/campaign/view"
	"triban/data"
)

// An Activation is what a chariot has done in its action so far (chariot.activation).
type Activation struct {
	Chariot view.PieceID `json:"chariot"`
	// Spent is the front section's speed points that have gone on movement.
	Spent   int  `json:"spent,omitzero"`
	Moved   bool `json:"moved,omitzero"`
	Stopped bool `json:"stopped,omitzero"`
	// Free is true from breaking away until it is clear of every enemy's front.
	Free bool `json:"free,omitzero"`
	// Engaged is true if its front began touching an enemy.
	Engaged  bool    `json:"engaged,omitzero"`
	Attacked [4]bool `json:"attacked,omitzero"`
}

// A Counter is a section that may strike back at the chariot in activation (chariot.counter).
type Counter struct {
	Piece   view.PieceID        `json:"piece"`
	Section view.ChariotSection `json:"section,omitzero"`
	// For is the section that attacked it.
	For view.ChariotSection `json:"for,omitzero"`
}

// activation gives a chariot's, which is empty unless it has begun.
func (b *Battle) activation(c *Figure) Activation {
	if b.Drive.Chariot == c.Piece {
		return b.Drive
	}
	return Activation{}
}

func (b *Battle) activate(c *Figure) Activation {
	return Activation{Chariot: c.Piece, Engaged: b.Engaged(c.Side, c.Part(view.FrontSection))}
}

// driven gives the chariot of whose activation an order is a part, or nil.
func (b *Battle) driven(f *Figure, kind string) *Figure {
	switch {
	case f.IsChariot():
		return f
	case kind == view.Strike || kind == view.Shoot:
		return b.Figure(f.Aboard)
	}
	return nil
}

func (f *Figure) middle() Body {
	return Body{[6]view.Square{f.At, f.At.Next(f.Facing.Turned(2))}, 2}
}

// checkSection holds an attack by a section or a passenger to what the activation has left.
func (b *Battle) checkSection(f *Figure, o Order) Bar {
	c := b.driven(f, o.Kind)
	if c == nil {
		return ""
	}
	switch a := b.activation(c); {
	case c != f && o.Kind == view.Shoot && a.Moved:
		return "a passenger shoots only before the chariot moves"
	case c != f:
		return ""
	case a.Attacked[o.By]:
		return "that section has attacked"
	case o.By != view.FrontSection || a.Spent == 0:
		return ""
	case !c.Click().Has(data.Charging):
		return "a section used for movement cannot attack"
	case a.Engaged:
		return "its front began touching an enemy, so it cannot both move and attack"
	case a.Spent > half(c.Click().Speed):
		return "its front has moved more than half its speed, and cannot attack"
	}
	return ""
}

// drive carries out an order to a chariot or its passenger.
func (b *Battle) drive(c, f *Figure, o Order) {
	if b.Drive.Chariot == 0 {
		b.Own().Actions--
		b.Drive = b.activate(c)
		b.note(view.ActivationRule, "begun", c)
	}
	switch {
	case o.Kind == view.MoveTo:
		for _, way := range b.Routes(c).Ways(o) {
			if !b.step(c, way) {
				break
			}
		}
	case o.Way == view.StopWay:
		b.note(view.ChariotMoveRule, string(view.StopWay), c)
		b.stop(c)
	case o.Kind == view.StepChariot:
		b.step(c, o.Way)
	default:
		if b.stop(c); b.Aim(o).Bar == "" {
			b.attackFromChariot(c, f, o)
		}
	}
}

// stop ends a chariot's move, if it has made one. Each section that shows ram then rams (chariot.ram).
func (b *Battle) stop(c *Figure) {
	if !b.Drive.Moved || b.Drive.Stopped {
		return
	}
	b.Drive.Stopped = true
	b.arrive(c)
	for by := range c.Sections() {
		for _, enemy := range b.present {
			if c.Shows(by).Has(data.Ramming) && enemy.Opposes(c.Side) && enemy.Standing() {
				b.ram(view.RammingRule, c, by, enemy)
			}
		}
	}
}

func (b *Battle) attackFromChariot(c, f *Figure, o Order) {
	if f != c {
		b.attack(o)
		b.tire(f)
		return
	}
	if b.Drive.Attacked[o.By] = true; o.By == view.FrontSection && b.Drive.Spent > 0 {
		b.record(view.Blow{Rule: view.WagonRule, Outcome: "charge", Piece: c.Piece, Target: o.Target})
	}
	b.attack(o)
	if t := b.Figure(o.Target); t.IsChariot() && t.At != 0 && c.At != 0 {
		b.Counter = Counter{Piece: t.Piece, Section: o.On, For: o.By}
		for on := range c.Sections() {
			if b.checkCounter(on) == "" {
				return
			}
		}
		b.Counter = Counter{}
	}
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

func (b *Battle) endDrive() {
	c := b.Figure(b.Drive.Chariot)
	if c.At != 0 {
		b.stop(c)
		b.note(view.ActivationRule, "ended", c)
	}
	b.Drive = Activation{}
	b.tire(c)
}

// driveDone reports whether an activation has nothing left to decide.
func (b *Battle) driveDone() bool {
	c := b.Figure(b.Drive.Chariot)
	if c.At == 0 {
		return true
	}
	for _, way := range Ways {
		if b.checkStep(c, way) == "" {
			return false
		}
	}
	var room [16]Order
	deeds := b.Deeds(c, room[:0])
	if passenger := b.Rider(c); passenger != nil && b.Ready(passenger) == "" {
		deeds = b.Deeds(passenger, deeds)
	}
	return len(deeds) == 0
}

func (b *Battle) blowThrough(attacker, c *Figure, clicks, which int) {
	passenger := b.Rider(c)
	if passenger == nil {
		return
	}
	roll, throws := b.d6(view.BlowThroughRule, attacker.Piece, which, b.Rules.BlowThrough)
	blow := view.Blow{Rule: view.BlowThroughRule, Outcome: "stopped", Piece: attacker.Piece, Target: passenger.Piece, Throws: throws}
	if roll >= b.Rules.BlowThrough {
		blow.Outcome, blow.Damage = "passenger", wound(passenger, view.FrontSection, clicks)
	}
	b.record(blow)
	b.reckon(passenger)
}

func (b *Battle) explode(c *Figure) {
	where, passenger := c.At, b.Rider(c)
	blow := view.Blow{Rule: view.ExplodeRule, Outcome: "exploded", Piece: c.Piece}
	b.remove(c)
	if b.Blood = b.Round; passenger == nil {
		b.record(blow)
		return
	}
	b.put(passenger, where, c.Facing)
	roll, throws := b.d6(view.ExplodeRule, c.Piece, 0, 0)
	blow.Outcome, blow.Target, blow.Throws, blow.Damage = "passenger", passenger.Piece, throws, wound(passenger, view.FrontSection, roll)
	b.record(blow)
	b.reckon(passenger)
}

// beside reports whether a square touches the rear or a side of a chariot, and not only its front.
func (b *Battle) beside(c *Figure, s view.Square) bool {
	for part := view.LeftSection; part <= view.RearSection; part++ {
		body := c.Part(part)
		for _, own := range body.Squares() {
			if own.Apart(s) == 1 && !b.sealed(own, s) {
				return true
			}
		}
	}
	return false
}

func (b *Battle) checkBoard(f, c *Figure) Bar {
	switch {
	case !f.IsWarrior() || !c.IsChariot() || c.Side != f.Side:
		return "only a warrior boards, and only a chariot of its own side"
	case !b.beside(c, f.At):
		return "it must touch the chariot's rear or side"
	case b.Rider(c) != nil:
		return "the chariot has a passenger"
	case b.Rider(f) != nil || b.Load(f) != nil:
		return "it cannot board with a captive or a load"
	case b.Holder(f) != nil:
		return "it cannot board from an enemy's front"
	}
	return ""
}

func (b *Battle) board(f, c *Figure) {
	b.cover(f, 0)
	f.At, f.Aboard = c.At, c.Piece
	b.record(view.Blow{Rule: view.PassengerRule, Outcome: "boarded", Piece: f.Piece, Target: c.Piece})
}

func (b *Battle) checkSetDown(f *Figure, to view.Square) Bar {
	switch {
	case f.Aboard == 0:
		return "it is no passenger"
	case !b.room(to) || !b.beside(b.Figure(f.Aboard), to):
		return "it is set down on a free square that touches the chariot's rear or side"
	}
	return ""
}

// Footholds lists the squares on which a passenger could be set down.
func (b *Battle) Footholds(f *Figure) []view.Square {
	var squares []view.Square
	around(f.At, 2, func(s view.Square) {
		if b.checkSetDown(f, s) == "" {
			squares = append(squares, s)
		}
	})
	return squares
}

func (b *Battle) setDown(f *Figure, to view.Square) {
	chariot := f.Aboard
	b.put(f, to, b.FacingAfter(f, Order{To: to}))
	b.record(view.Blow{Rule: view.PassengerRule, Outcome: "set-down", Piece: f.Piece, Target: chariot})
	b.arrive(f)
}
