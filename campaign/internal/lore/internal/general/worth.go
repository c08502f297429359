package general

import (
	"triban/campaign/internal/lore/internal/rules"
	"triban/campaign/view"
	"triban/data"
)

// What the best general thinks things are worth.
const (
	figureWorth = 100
	flagWorth   = 300
	nobleWorth  = 120
	boldWorth   = 14
	// hexWorth is for each hex nearer the enemy. It grows with the turns, so that no stand-off lasts.
	hexWorth = 14
	// caution is the percentage of what the enemy could do to a unit that he is expected to have the cards for.
	caution = 22
)

// toll is what dice that hit on so many faces can be expected to cost a unit's side.
func (m *mind) toll(dice, faces int, t *rules.Piece) int {
	prize := flagWorth + nobleWorth*m.Nobles(t.Side, t.At)
	if enemy := &m.Sides[1-t.Side]; enemy.Flags+1 >= enemy.FlagsToWin {
		prize *= 2
	}
	if t.Arm == data.CreatureArm {
		return dice * faces * (prize + 4*figureWorth) / 36
	}
	figures := 0
	for n := 1; n <= t.Left(); n++ {
		figures += rules.Chance(dice, faces, n)
	}
	// A figure counts for more the fewer are left.
	each := figureWorth * (2*t.Figures + t.Damage) / (2 * t.Figures)
	return (figures*each + rules.Chance(dice, faces, t.Left())*prize) / 1000
}

// faces counts those that hit, taking swords that may be parried for none.
func faces(a rules.Attack) int {
	n := 1
	if a.Swords && a.Parried == 0 {
		n++
	}
	if a.Lore {
		n++
	}
	return n
}

// profit is what an attack can be expected to gain, less the blow that may come back.
func (m *mind) profit(u *rules.Piece, from rules.Step, t *rules.Piece, a rules.Attack) int {
	profit := m.toll(a.Dice, faces(a), t)
	bold, _ := m.Bold(t, t.At)
	switch {
	case !bold && rules.Rank(t.Side, t.At) == 0:
		profit += a.Dice * figureWorth / 6
	case bold && a.Melee:
		back := m.AttackOn(t, t.Here(), u, from.Hex, nil)
		profit -= m.toll(back.Dice, faces(back), u) * (1000 - rules.Chance(a.Dice, faces(a), t.Left())) / 1400
	}
	return profit
}

// quarry gives a unit's most profitable target from a step, or nil if none is worth attacking.
func (m *mind) quarry(u *rules.Piece, from rules.Step) (best *rules.Piece, top int) {
	for _, t := range m.Army(1 - u.Side) {
		if rules.Distance(from.Hex, t.At) > u.Range {
			continue
		}
		if a, bar := m.Aim(u, from, t, nil); bar == "" {
			if profit := m.profit(u, from, t, a); profit > top {
				best, top = t, profit
			}
		}
	}
	return best, top
}

// danger is what the enemies who could reach a hex might do to a unit in it.
func (m *mind) danger(u *rules.Piece, h rules.Hex) int {
	hitting, most := 0, 6
	if m.Ground[h].Slow() || m.Ground[h] == rules.Hill {
		most = m.Rules.CoverDice
	}
	for _, e := range m.Army(1 - u.Side) {
		switch d := rules.Distance(h, e.At); {
		case e.Range > 1 && d > 1 && d <= e.Range:
			hitting += e.Dice
		case d <= e.Move+1 && (u.Arm != data.HorseArm || !e.Foot()):
			hitting += min(e.Dice, most) * (2 + min(m.Nobles(e.Side, e.At), 1))
		case d <= e.Move+1:
			hitting += min(e.Dice, most) * (1 + min(m.Nobles(e.Side, e.At), 1))
		}
	}
	if hitting == 0 {
		return 0
	}
	return m.toll(min((hitting+1)/2, 7), 2, u)
}

// stance is how well a unit would be placed in a hex.
func (m *mind) stance(u *rules.Piece, h rules.Hex) int {
	worth := boldWorth*min(m.Friends(u, h), m.Rules.Support) - m.danger(u, h)*caution/100
	// A unit that is nearly spent is worth more alive than at the front.
	if spent := 3*u.Left() <= u.Figures; !spent {
		worth -= (hexWorth + m.Round) * max(m.gap(h)-max(u.Range-1, 1), 0)
	}
	if rules.Rank(u.Side, h) == 0 {
		worth -= boldWorth
	}
	return worth + 2*nobleWorth*m.Nobles(1-u.Side, h)
}

// haven is how safe a noble would be in a hex, and how useful.
func (m *mind) haven(noble *rules.Piece, h rules.Hex) int {
	u := m.UnitAt(h)
	if u == nil || u.Side != noble.Side {
		return 10*min(m.gap(h), 5) - 10*m.Nearest(noble.Side, h) - 2*nobleWorth
	}
	worth := 4 * u.Dice
	if others := m.Nobles(noble.Side, h); others == 0 || others == 1 && h == noble.At {
		worth *= 2
	}
	if u.Left() == 1 && u.Arm != data.CreatureArm && m.gap(h) <= 4 {
		worth -= nobleWorth / 2
	}
	return worth
}

// prospect is a piece's best step, what it gains over having no order, and whom it would then attack.
type prospect struct {
	step   rules.Step
	gain   int
	target *rules.Piece
}

func (m *mind) prospect(p *rules.Piece) prospect {
	m.steps = m.Steps(m.steps[:0], p)
	if p.Kind == view.NoblePiece {
		if len(m.steps) == 1 {
			return prospect{}
		}
		step, worth := most(m.steps[1:], func(s rules.Step) int { return m.haven(p, s.Hex) })
		return prospect{step: step, gain: worth - m.haven(p, p.At) - 12}
	}
	move, _ := m.Pace(p)
	best, idle := prospect{step: m.steps[0]}, m.stance(p, p.At)
	for _, step := range m.steps {
		next := prospect{step: step}
		if step.Hexes <= move {
			next.target, next.gain = m.quarry(p, step)
		}
		if next.gain += m.stance(p, step.Hex) - idle; next.gain > best.gain {
			best = next
		}
	}
	return best
}
