package general

import (
	"triban/campaign/internal/raid/internal/rules"
	"triban/campaign/view"
	"triban/data"
)

func (s *Staff) activate(c *rules.Figure, best *plan) {
	if best.gain >= s.pushed(c, outing*gold) {
		return
	}
	if p := s.drive(c); p.Kind != view.Halt {
		p.gain = s.pushed(c, min(p.gain, outing*gold))
		best.consider(p)
	}
}

// drive gives the next order of an activation, with the gain of the whole: the passenger's shot, the move, and then every attack.
func (s *Staff) drive(c *rules.Figure) plan {
	b := s.b
	next := plan{Order: rules.Order{Kind: view.Halt}, why: "It has nothing more to strike."}
	s.orders = b.Deeds(c, s.orders[:0])
	if passenger := b.Rider(c); passenger != nil && passenger.Tokens == 0 && b.Ready(passenger) == "" {
		s.orders = b.Deeds(passenger, s.orders)
	}
	var sections [view.RearSection + 2]int
	for _, o := range s.orders {
		p, by := s.attack(o), o.By
		if o.Piece != c.Piece {
			if by = view.RearSection + 1; o.Kind == view.Shoot && p.gain > 0 {
				p.gain += outing * gold / 2
				return p
			}
		}
		if o.Kind == view.Strike || o.Kind == view.Shoot {
			sections[by] = max(sections[by], p.gain)
			next.consider(p)
		}
	}
	next.gain = 0
	for _, gain := range sections {
		next.gain += gain
	}
	if !b.Drive.Moved && b.Drive.Attacked == [4]bool{} && b.Speed(c) > 0 {
		if p := s.route(c); p.gain > trifle {
			p.gain += next.gain
			return p
		}
	}
	return next
}

// A broadside has what each section of a chariot might gain against one contact.
type broadside struct{ strike, shot [4]int }

// route gives the move to the best berth, and what it gains on staying.
func (s *Staff) route(c *rules.Figure) plan {
	b, e := s.b, &s.errands[c.Piece]
	s.sight(c, b.Speed(c))
	s.broadsides = s.broadsides[:0]
	for _, t := range s.contacts {
		var side broadside
		for by := range c.Sections() {
			side.strike[by] = s.prospect(c, by, t.foe, t.on, false, s.shelterOf(t.foe))
			if by != view.FrontSection {
				side.shot[by] = s.prospect(c, by, t.foe, t.on, true, s.shelterOf(t.foe))
			}
		}
		s.broadsides = append(s.broadsides, side)
	}
	routes := b.Routes(c)
	here := s.berthed(c, c.Berth(), 0)
	p, most := plan{}, here
	for _, berth := range routes.Berths[1:] {
		cost, _ := routes.Cost(berth)
		if worth := s.berthed(c, berth, cost); worth > most && !b.Whirled(berth) {
			p.Order, most = rules.Order{Kind: view.MoveTo, Piece: c.Piece, To: berth.At, Facing: berth.Facing, Faces: true}, worth
		}
	}
	if p.gain, p.why = most-here, "From there its sections bear best on the enemy."; p.gain > 0 && e.distance(p.To) > gates && e.pull(p.To) > e.pull(c.At) {
		p.why, p.town = reasons[e.kind], e.town
	}
	return p
}

// sectionOf has the section of each of view.ChariotSquares.
var sectionOf = [6]view.ChariotSection{view.FrontSection, view.FrontSection, view.LeftSection, view.RightSection, view.RearSection, view.RearSection}

// berthed is what a berth is worth to a chariot that spends so many points on the way: its errand, its rams and its attacks.
func (s *Staff) berthed(c *rules.Figure, p rules.Berth, cost int) int {
	// No square of a chariot is more than a square from its left section, so it touches nothing beyond this Span.
	const beyond = 8
	squares := view.ChariotSquares(p.At, p.Facing)
	worth := s.errands[c.Piece].pull(squares[0])
	var strikes, shots, rams [4]int
	for i := range s.contacts {
		t, side := &s.contacts[i], &s.broadsides[i]
		span := rules.Span(p.At, t.at)
		for n := 0; span <= beyond && n < len(squares); n++ {
			if by := sectionOf[n]; rules.Span(squares[n], t.at) <= touching {
				strikes[by] = max(strikes[by], side.strike[by])
				if cost > 0 && c.Shows(by).Has(data.Ramming) && t.foe.Kind != view.CatapultPiece {
					rams[by] = max(rams[by], s.hurt(t.foe, t.on, s.b.Rules.Ramming))
				}
			}
		}
		for n := 2; span < c.Range*c.Range && n <= 4; n++ {
			// A section's line is clear of its own chariot if the target is on its side.
			if by := sectionOf[n]; rules.Span(squares[n], t.at) <= rules.Span(squares[[...]int{3, 2, 2}[n-2]], t.at) {
				shots[by] = max(shots[by], side.shot[by]*2/3)
			}
		}
	}
	if front := c.Click(); cost > 0 && (!front.Has(data.Charging) || cost > (front.Speed+1)/2) {
		strikes[view.FrontSection] /= 3
	}
	for by := range strikes {
		worth += max(strikes[by], shots[by]) + rams[by]
	}
	return worth
}

func (s *Staff) counter() plan {
	best := plan{Order: rules.Order{Kind: view.Halt}, gain: -1, why: "There is nothing to strike back at."}
	for on := range view.RearSection + 1 {
		if o, aim := s.b.Riposte(on); aim.Bar == "" {
			best.consider(plan{Order: rules.Order{Kind: view.CounterAttack, On: on}, gain: s.aimed(o, &aim).gain, why: "The blow is free, and does most harm there."})
		}
	}
	return best
}

// boarding is worth more than the drive that follows, if the warrior has far to go: he rides safe, and fights in the chariot's action.
func (s *Staff) boarding(f *rules.Figure, o rules.Order) plan {
	c, e := s.b.Figure(o.Target), &s.errands[f.Piece]
	if f.Chief || s.keeps(f) || e.kind != assault && e.kind != relieve || e.distance(f.At) <= gates || s.failing(c) {
		return plan{}
	}
	return plan{Order: o, gain: (outing+1)*gold + f.Range, why: "It has far to go, and a passenger rides and fights in the chariot's action."}
}

// failing reports whether a chariot can no longer move, or is close to exploding.
func (s *Staff) failing(c *rules.Figure) bool {
	return c.Left(view.FrontSection) == 0 || c.Skulls() >= s.b.Rules.Skulls-2
}

// alight sets a passenger down in a settlement that the side lacks, or anywhere if the chariot is failing.
func (s *Staff) alight(f *rules.Figure, best *plan) {
	e, failing := &s.errands[f.Piece], s.failing(s.b.Figure(f.Aboard))
	if e.distance(f.At) > gates && !failing {
		return
	}
	for _, to := range s.b.Footholds(f) {
		p := plan{Order: rules.Order{Kind: view.SetDown, Piece: f.Piece, To: to}}
		switch town := s.postAt(to); {
		case town != nil && town.empty():
			p.gain, p.why, p.town = town.worth, reasons[occupy], town
		case town != nil && town.Holder != s.side && town.garrison[s.side] == 0:
			p.gain, p.why, p.town = percent(town.worth, foothold), "Only a warrior on foot can take %s.", town
		case failing:
			p.gain, p.why = s.worth[f.Piece]/3+e.pull(to)/10, "The chariot is nearly a wreck."
		case e.kind == occupy:
			p.gain, p.why, p.town = e.pull(to)/4, reasons[occupy], e.town
		}
		p.gain = s.pushed(f, p.gain)
		best.consider(p)
	}
}
