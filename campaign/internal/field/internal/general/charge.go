package general

import (
	"triban/campaign/internal/field/internal/geom"
	"triban/campaign/internal/field/internal/rules"
)

// A sally is a charge that can be made.
type sally struct {
	u     *rules.Unit
	foe   *foe
	onset rules.Onset
	mean  int
}

// charge gives the best charge of any of the units, if one is better than waiting.
func (m *mind) charge(units []*rules.Unit) (Decision, bool) {
	m.sallies = m.sallies[:0]
	for _, u := range units {
		m.listSallies(u)
	}
	var best *sally
	var o *outlook
	most, waiting := 0, 0
	for i := range m.sallies {
		s := &m.sallies[i]
		if o == nil || o.u != s.u {
			o = m.look(s.u)
			waiting = m.waiting(o)
		}
		if worth := m.weigh(o, s) - waiting; worth > most {
			best, most = s, worth
		}
	}
	if best == nil {
		return Decision{}, false
	}
	return Decision{attack(rules.Charge, best.u, best.foe.Unit), best.reason()}, true
}

func (m *mind) listSallies(u *rules.Unit) {
	if !u.Waiting {
		return
	}
	for i := range m.foes {
		f := &m.foes[i]
		if !f.Rect.At.Within(u.Reach()+u.Rect.D+f.Rect.W+f.Rect.D, u.Rect.At) && !rules.Counters(u, f.Unit) {
			continue
		}
		if onset, bar := m.b.Charge(u, f.Unit); bar == "" {
			m.sallies = append(m.sallies, sally{u, f, onset, m.b.Melee(u, f.Unit, &onset.Contact, nil).Mean()})
		}
	}
}

// waiting is the worth of not charging, taken to be that of standing still.
func (m *mind) waiting(o *outlook) int {
	u := o.u
	danger := m.danger(o, &u.Rect, m.b.Ground.Under(&u.Rect, rules.Rough|rules.Fenced), nil, 0).worth
	if u.Nimble {
		danger /= 2
	}
	kept := m.fire(o, &u.Rect, rules.Halt, nil) - danger*m.Fear/100
	return kept*m.Forgone/100 + m.prize(u, u.Rect.At) + m.inspiration(u, &u.Rect)
}

// weigh gives the worth of a charge: what it adds to the blows on its target,
// alone or with a friend who can follow, less the risk where it ends.
func (m *mind) weigh(o *outlook, s *sally) int {
	u, f := s.u, s.foe
	fate := m.toll(f.Unit, f.struck+s.mean)
	worth := fate.worth - f.fate.worth
	if help := m.help(s); help > 0 {
		together := m.toll(f.Unit, f.struck+s.mean+help)
		worth += max((together.worth-f.fate.worth)*s.mean/(s.mean+help)-worth, 0) * m.Help / 100
		fate.rout += (together.rout - fate.rout) * m.Help / 100
	}
	riposte := 0
	if f.Reach() > 0 {
		riposte = m.b.Melee(f.Unit, u, &rules.Contact{From: f.Rect.At}, nil).Mean() * max(sure-fate.stopped(), 0) / sure * m.Riposte / 100
	}
	if f.struck > 0 {
		riposte /= 2
	}
	base := u.BaseAt(s.onset.Place)
	base.At = base.World(geom.Pt(0, -rules.Berth))
	risk := m.danger(o, &base, 0, f, riposte).worth * m.Exposure / 100
	return worth - risk + m.silence(u, f) + m.Eager*u.Points*s.mean/(4*rules.Point) + m.prize(u, base.At) + m.inspiration(u, &base)
}

// help is the mean damage of the strongest other charge that could be made on the same target.
func (m *mind) help(s *sally) int {
	most := 0
	for i := range m.sallies {
		if other := &m.sallies[i]; other.foe == s.foe && other.u != s.u {
			most = max(most, other.mean)
		}
	}
	return most
}

func (s *sally) reason() string {
	switch {
	case s.onset.Arc == geom.Rear:
		return "It has the enemy's rear."
	case s.onset.Arc != geom.Front:
		return "It has the enemy's flank."
	case s.foe.struck > 0:
		return "Together they may break it."
	case s.onset.Counter:
		return "It strikes back."
	case s.foe.Range > 0:
		return "A blow will stop it shooting."
	}
	return "It is better to strike first."
}
