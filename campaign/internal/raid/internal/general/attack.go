package general

import (
	"triban/campaign/internal/raid/internal/rules"
	"triban/campaign/view"
	"triban/data"
)

// throws is how many ways two dice can fall.
const throws = 36

// deeds weighs what a figure could do where it stands.
func (s *Staff) deeds(f *rules.Figure, best *plan) {
	s.orders = s.b.Deeds(f, s.orders[:0])
	for _, o := range s.orders {
		var p plan
		switch o.Kind {
		case view.HealFriend:
			p = s.healing(o)
		case view.BoardChariot:
			p = s.boarding(f, o)
		default:
			p = s.attack(o)
			best.consider(s.together(f, p))
		}
		p.gain = s.pushed(f, p.gain)
		best.consider(p)
	}
}

func (s *Staff) healing(o rules.Order) plan {
	t := s.b.Figure(o.Target)
	clicks := min(t.Clicks[0], s.b.Rules.Healing)
	return plan{Order: o, gain: s.worth[t.Piece] * clicks / (2 * (t.Left(view.FrontSection) + clicks)), why: "Healing is the best use of the action."}
}

// attack weighs a close attack, a shot, a charge or a capture.
func (s *Staff) attack(o rules.Order) plan {
	aim := s.b.Aim(o)
	return s.aimed(o, &aim)
}

func (s *Staff) aimed(o rules.Order, aim *rules.Aim) plan {
	f, t := s.b.Figure(o.Piece), s.b.Figure(o.Target)
	p := plan{Order: o, gain: s.hurt(t, o.On, aim.Damage), why: "It is the attack that should do most harm."}
	switch town := s.postAt(t.At); {
	case t.Kind == view.CatapultPiece:
		return plan{Order: o, gain: s.worth[t.Piece], why: "It destroys the catapult without a throw."}
	case o.Kind == view.TakeCaptive:
		p.gain, p.why = s.ransom(t), "A capture takes the enemy out of the fight at one throw."
	case t.Chief:
		p.why = "A band is out when its captain falls."
	case town != nil && town.Holder == t.Side && t.IsWarrior():
		p.why, p.town = "The enemy holds %s only while he has a warrior in it.", town
	case aim.Damage >= t.Left(o.On) && t.IsWarrior():
		p.why = "One hit would finish it."
	}
	if f.Kind == view.CatapultPiece {
		p.gain = s.bombard(t, o.On)
	}
	p.gain = p.gain * aim.Chance() / throws
	if f.IsWarrior() {
		p.gain -= s.hurt(f, o.By, 1) / throws
	}
	if o.Kind == view.Charge && s.keeps(f) && s.postAt(aim.From) != s.postAt(f.At) && s.postAt(f.At).garrison[f.Side] == 1 {
		p.gain -= s.postAt(f.At).worth
	}
	return p
}

// ransom is the worth of taking a warrior alive. Any but a captain may yet be freed.
func (s *Staff) ransom(t *rules.Figure) int {
	if t.Chief {
		return s.worth[t.Piece]
	}
	return percent(s.worth[t.Piece], keeping)
}

// bombard is the mean worth of a hit by the catapult.
func (s *Staff) bombard(t *rules.Figure, on view.ChariotSection) int {
	sum := 0
	for roll := 1; roll <= 6; roll++ {
		sum += s.hurt(t, on, max(roll-s.b.Rules.CatapultLess, 0))
	}
	return sum / 6
}

func (s *Staff) soaked(t *rules.Figure, on view.ChariotSection, clicks int) int {
	if t.Shows(on).Has(data.Toughness) {
		clicks -= s.b.Rules.Toughness
	}
	return max(clicks, 0)
}

// together gives an attack with the fresh warriors who could join it, less what they might have done by themselves.
func (s *Staff) together(f *rules.Figure, alone plan) plan {
	if alone.Kind != view.Strike && alone.Kind != view.Shoot || !f.IsWarrior() || f.Tokens > 0 {
		return plan{}
	}
	o := alone.Order
	mates := s.enlist(f, &o, func(mate *rules.Figure) bool {
		return s.b.Aim(rules.Order{Kind: o.Kind, Piece: mate.Piece, Target: o.Target, On: o.On}).Bar == ""
	})
	if mates == 0 {
		return plan{}
	}
	p := s.attack(o)
	p.gain -= alone.gain * min(mates, s.b.Own().Actions-1) * 2 / 3
	p.why, p.town = "Together they are likelier to hit, for one action.", nil
	return p
}

// enlist adds to an order the fresh warriors who touch its leader and will do, and counts them.
func (s *Staff) enlist(leader *rules.Figure, o *rules.Order, will func(*rules.Figure) bool) int {
	n := 0
	for way := range view.Bearing(8) {
		f := s.b.FigureAt(leader.At.Next(way))
		if n+1 < s.b.Rules.Formation && f != nil && f.Side == s.side && f.IsWarrior() && f.People == leader.People && f.Tokens == 0 && !f.Acted && will(f) {
			o.With[n] = f.Piece
			n++
		}
	}
	return n
}

// prospect is the mean worth of an attack by one section on another, if they were placed for it, with so much more defence.
func (s *Staff) prospect(f *rules.Figure, by view.ChariotSection, t *rules.Figure, on view.ChariotSection, shot bool, shelter int) int {
	r := &s.b.Rules
	switch {
	case t.Kind == view.CatapultPiece && f.IsWarrior() && !shot:
		return s.worth[t.Piece]
	case t.Kind == view.CatapultPiece, f.Left(by) == 0, t.Left(on) == 0, shot && f.Range == 0, !shot && f.Kind == view.CatapultPiece:
		return 0
	}
	own, other := f.Shows(by), t.Shows(on)
	need := other.Defence + shelter - own.Attack
	if shot && other.Has(data.Armour) {
		need += r.Armour
	}
	if f.Kind == view.CatapultPiece {
		return chance(need) * s.bombard(t, on) / throws
	}
	worth := chance(need) * s.hurt(t, on, s.soaked(t, on, own.Damage))
	if !shot && f.IsWarrior() && t.IsWarrior() && (!t.Chief || t.Clicks[0] >= r.Cornered) && s.b.Rider(f) == nil {
		worth = max(worth, chance(need+r.Capture)*s.ransom(t))
	}
	return worth / throws
}

func chance(need int) int {
	aim := rules.Aim{Need: min(max(need, 3), 12)}
	return aim.Chance()
}

// shelterOf is what a settlement adds to a figure's defence where it stands.
func (s *Staff) shelterOf(f *rules.Figure) int {
	if p := s.postAt(f.At); p != nil && p.Holder == f.Side && f.IsWarrior() {
		return (1 + p.Walls) * s.b.Rules.Shelter
	}
	return 0
}
