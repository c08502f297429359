package general

import (
	"triban/campaign/internal/raid/internal/rules"
	"triban/campaign/view"
	"triban/data"
)

// touching is the greatest Span between squares that touch.
const touching = 2

// A contact is a square of an enemy, as it bears on the figure that is being placed.
type contact struct {
	foe *rules.Figure
	on  view.ChariotSection
	at  view.Square
	// strike and shot are what the figure might gain by attacking it, and struck and shelled what it might lose.
	strike, shot, struck, shelled int
	// fire is the Span of its range. It could charge from rush speed points away, and walk up from stride.
	fire, rush, stride int
}

// sight lists the enemies that could matter to a figure within so many squares of where it is.
func (s *Staff) sight(f *rules.Figure, within int) {
	s.contacts = s.contacts[:0]
	for _, foe := range s.foes {
		click := foe.Click()
		if foe.At.Apart(f.At) > within+max(f.Range, foe.Range, click.Speed/2)+2 {
			continue
		}
		for on := range foe.Sections() {
			c := contact{foe: foe, on: on, fire: foe.Range * foe.Range}
			c.strike, c.shot = s.prospect(f, 0, foe, on, false, s.shelterOf(foe)), s.prospect(f, 0, foe, on, true, s.shelterOf(foe))
			// An enemy with tokens must push or wait.
			c.struck, c.shelled = s.prospect(foe, on, f, 0, false, 0)*2/(2+foe.Tokens), s.prospect(foe, on, f, 0, true, 0)*2/(2+foe.Tokens)
			if foe.IsChariot() {
				c.struck, c.shelled = c.struck/2, c.shelled/2
			}
			if !s.keeps(foe) {
				if c.stride = click.Speed + 1; click.Has(data.Charging) {
					c.rush = click.Speed/2 + 2
				}
			}
			part := foe.Part(on)
			for _, c.at = range part.Squares() {
				s.contacts = append(s.contacts, c)
			}
		}
	}
}

// standing is what a square is worth to a figure of one square, whose enemies have been sighted.
// It may give too little if that is no more than beat, since it then spares itself the lines of fire.
func (s *Staff) standing(f *rules.Figure, e *errand, at view.Square, beat int) int {
	worth, hope, fear, engaged := e.pull(at), 0, 0, false
	for i := range s.contacts {
		switch c, span := &s.contacts[i], rules.Span(at, s.contacts[i].at); {
		case span <= touching:
			hope, fear, engaged = max(hope, c.strike), fear+c.struck, true
		case span <= c.fire:
			fear += c.shelled / 2
		case walk(at, c.at) <= c.rush:
			fear += c.struck / 2
		case (f.Chief || !f.IsWarrior()) && walk(at, c.at) <= c.stride:
			fear += percent(c.struck, stalking)
		}
	}
	if p := s.postAt(at); p != nil && f.IsWarrior() {
		if p.Holder == s.side || p.empty() {
			fear = fear * 2 / (3 + p.Walls)
		} else if s.left > 0 && p.garrison[s.side] == 0 || p.garrison[s.side] == 1 && p.Covers(f.At) {
			// The enemy cannot hire there, and it changes hands as soon as his last warrior falls.
			worth += percent(p.worth, foothold)
		}
	}
	if len(s.b.Rarities) > 0 && s.b.Marked(at, rules.Quicksand) {
		worth -= gold
	}
	if worth -= percent(fear, caution); s.left == 0 {
		return worth
	}
	if f.Range > 0 && (!engaged || !f.IsWarrior()) {
		hope = s.fieldOfFire(f, at, (beat-worth)*100/ardour)
	}
	return worth + percent(hope, ardour)
}

// fieldOfFire is the worth of a figure's best shot from a square, if that is more than least.
func (s *Staff) fieldOfFire(f *rules.Figure, at view.Square, least int) int {
	best := 0
	for i := range s.contacts {
		if c := &s.contacts[i]; c.shot > max(best, least) && s.b.LineOfFire(f, at, c.at) <= rules.Hindered {
			best = c.shot
		}
	}
	return best
}

// anything is less than any square is worth.
const anything = -1 << 30

// march weighs a figure's moves, alone and in formation, or a passenger's getting down.
func (s *Staff) march(f *rules.Figure, best *plan) {
	b, e := s.b, &s.errands[f.Piece]
	speed := b.Speed(f)
	switch {
	case f.Aboard != 0:
		s.alight(f, best)
		return
	case s.keeps(f) && !f.Chief, f.Tokens > 0 && !f.Chief && (e.kind != occupy || e.distance(f.At) > speed):
		return
	}
	s.sight(f, speed)
	if e.kind == idle && len(s.contacts) == 0 || (s.keeps(f) || f.Tokens > 0 && e.kind != occupy) && !s.shaken(f) {
		return
	}
	here, o := s.standing(f, e, f.At, anything), rules.Order{Kind: view.MoveTo, Piece: f.Piece}
	if p := s.postAt(f.At); s.keeps(f) && p.garrison[s.side] == 1 {
		here += p.worth
	}
	p := s.move(f, o, here)
	if b.Holder(f) != nil {
		p.gain = p.gain * (7 - b.Rules.Breakaway) / 6
	} else if f.Tokens == 0 && p.gain > 0 && f.IsWarrior() && !b.Mired(f) {
		best.consider(s.column(f, p, here))
	}
	p.gain = s.pushed(f, p.gain)
	best.consider(p)
}

// move fills in the best square for a move, and what it gains on the square that is left.
func (s *Staff) move(f *rules.Figure, o rules.Order, here int) plan {
	b, e := s.b, &s.errands[f.Piece]
	p, most, pace := plan{Order: o}, here, b.Pace(o)
	reach, whirl := b.Reach(f, b.Speed(f)), s.whirl(f)
	for _, to := range reach.Stops[1:] {
		if cost, _ := reach.Cost(to); cost > pace {
			break
		}
		worth := whirl
		if !b.Marked(to, rules.Vortex) {
			worth = s.standing(f, e, to, most)
		} else if o.With[0] != 0 {
			continue
		}
		if worth > most {
			p.To, most = to, worth
		}
	}
	switch p.gain = most - here; {
	case p.gain == 0:
	case b.Marked(p.To, rules.Vortex):
		p.why = "The vortex is a risk, but could put it wherever it is most needed."
	case e.pull(p.To) > e.pull(f.At):
		p.why, p.town = reasons[e.kind], e.town
	default:
		p.why = reasons[idle]
	}
	return p
}

// whirl is what the vortex is worth to a figure: it lands where it likes, if it is not lost.
func (s *Staff) whirl(f *rules.Figure) int {
	lost := s.b.Rules.Vortex
	return (s.anywhere(f).worth*(6-lost) - s.worth[f.Piece]*lost) / 6
}

// anywhere gives the errand that a figure would choose if distance were nothing.
func (s *Staff) anywhere(f *rules.Figure) *errand {
	best := &s.errands[f.Piece]
	for i := range s.open {
		if e := &s.open[i]; e.worth > best.worth && fit(f, e) && !s.shaken(f) && (s.left > 0 || e.kind == occupy) && e.kind != fetch {
			best = e
		}
	}
	return best
}

// column gives a move with those beside the leader who have the same errand. Each adds most of his gain.
func (s *Staff) column(f *rules.Figure, alone plan, here int) plan {
	e, o := &s.errands[f.Piece], alone.Order
	if e.kind != assault && e.kind != relieve || e.distance(f.At) == 0 {
		return plan{}
	}
	mates := s.enlist(f, &o, func(mate *rules.Figure) bool {
		return s.errands[mate.Piece].town == e.town && s.errands[mate.Piece].kind == e.kind && !s.b.Engaged(s.side, mate.Body()) && !s.b.Mired(mate)
	})
	if mates == 0 {
		return plan{}
	}
	p := s.move(f, o, here)
	p.gain += percent(p.gain*mates, following)
	return p
}

// landing puts a figure that the vortex has thrown as near to its errand as it may be.
func (s *Staff) landing(f *rules.Figure) plan {
	e := s.anywhere(f)
	p := plan{Order: rules.Order{Kind: view.PutDown}, why: reasons[e.kind], town: e.town}
	if e.kind == idle {
		p.To, p.why = s.b.Landing(s.b.Settlement(s.b.Own().Home).At), "It has nothing to do elsewhere, and lands near home."
	} else {
		p.To = s.b.Landing(e.at)
	}
	return p
}
