package general

import (
	"triban/campaign/internal/raid/internal/rules"
	"triban/campaign/view"
)

// herd weighs the beast's action. Gone wild it is free, and so comes before any other.
func (s *Staff) herd(beast *rules.Figure, best *plan) {
	const most = 2 * gold
	wild := s.b.Own().Boons.Wild
	if !wild && best.gain >= most {
		return
	}
	var p plan
	s.orders = s.b.Deeds(beast, s.orders[:0])
	for _, o := range s.orders {
		p.consider(s.attack(o))
	}
	if p.gain > 0 {
		p.why, p.town = "The beast has gone wild, and its attack is free.", nil
	} else {
		p = s.goad(beast)
	}
	if wild && p.gain > 0 {
		*best = p
	} else if p.gain = min(p.gain, most); !wild {
		best.consider(p)
	}
}

// goad moves the beast into an enemy's line of fire, or else away from the side's warriors and toward the enemy's, in case it goes wild.
func (s *Staff) goad(beast *rules.Figure) plan {
	s.findShots(beast)
	screened, here := s.screen(beast.At), s.menace(beast.At)
	var best plan
	for _, to := range s.b.Reach(beast, s.b.Speed(beast)).Stops[1:] {
		p := plan{Order: rules.Order{Kind: view.MoveTo, Piece: beast.Piece, To: to}, why: "If the beast goes wild, it had better be near the enemy than near us."}
		if p.gain = s.screen(to) - screened; p.gain > 0 {
			p.why = "The beast would block an enemy's line of fire."
		}
		if p.gain += s.menace(to) - here; !s.b.Marked(to, rules.Vortex) {
			best.consider(p)
		}
	}
	return best
}

// menace is more the nearer a square is to an enemy's warrior, and the further from one of the side's own.
func (s *Staff) menace(at view.Square) int {
	const beyond = 10
	ours, theirs := beyond, beyond
	for _, f := range s.b.Present() {
		if f.IsWarrior() && f.Side == s.side {
			ours = min(ours, walk(at, f.At))
		} else if f.IsWarrior() {
			theirs = min(theirs, walk(at, f.At))
		}
	}
	return (ours - theirs) * gold / 20 * min(s.left, 1)
}

// A shot is one that an enemy could take, and what it should cost.
type shot struct {
	from, to view.Square
	harm     int
}

func (s *Staff) findShots(beast *rules.Figure) {
	s.shots = s.shots[:0]
	for _, foe := range s.foes {
		if !foe.IsWarrior() || foe.Range == 0 || foe.At.Apart(beast.At) > foe.Range+s.b.Speed(beast) {
			continue
		}
		for _, f := range s.b.Present() {
			if f.Side != s.side || !f.IsWarrior() || !f.Standing() {
				continue
			}
			line := shot{foe.At, f.At, s.prospect(foe, 0, f, 0, true, s.shelterOf(f))}
			if sight := s.b.LineOfFire(foe, foe.At, f.At); sight <= rules.Hindered || sight == rules.Blocked && line.crosses(beast.At) {
				s.shots = append(s.shots, line)
			}
		}
	}
}

// crosses reports whether a square lies between the ends, less than half a square off the line.
func (l shot) crosses(at view.Square) bool {
	x, y := l.from.Place()
	u, v := l.to.Place()
	p, q := at.Place()
	steps, off := l.from.Apart(l.to), (u-x)*(q-y)-(v-y)*(p-x)
	return 2*max(off, -off) < steps && at.Apart(l.from) < steps && at.Apart(l.to) < steps
}

func (s *Staff) screen(at view.Square) int {
	spared := 0
	for _, line := range s.shots {
		if line.crosses(at) {
			spared += line.harm
		}
	}
	return spared
}
