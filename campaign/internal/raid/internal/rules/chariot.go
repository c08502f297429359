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
