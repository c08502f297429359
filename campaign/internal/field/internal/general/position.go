package general

import (
	"triban/campaign/internal/field/internal/geom"
	"triban/campaign/internal/field/internal/rules"
	"triban/campaign/view"
)

// A prospect is the worth of standing somewhere, in its parts.
type prospect struct {
	danger, charge, fire, ground int
}

func (p prospect) total() int { return p.charge + p.fire + p.ground - p.danger }

// judge weighs where a move would leave the unit. It takes every shot to be clear.
func (m *mind) judge(o *outlook, pose geom.Pose, moved rules.Kind) prospect {
	base := o.u.BaseAt(pose)
	going := m.b.Ground.Under(&base, rules.Rough|rules.Fenced)
	risk := m.danger(o, &base, going, nil, 0)
	p := prospect{
		danger: risk.worth * m.Fear / 100,
		charge: m.readiness(o, &base) * max(sure-risk.stopped()*m.Spoil/100, 0) / sure,
		fire:   m.fire(o, &base, moved, nil),
		ground: m.progress(o, pose) + m.prize(o.u, pose.At) + m.inspiration(o.u, &base),
	}
	if going&o.u.Hindrances() != 0 {
		p.charge = p.charge * 2 / 3
	}
	return p
}

// danger is the likely cost of the charges that a base is open to. It leaves one
// enemy out, and adds the mean damage of some other blow.
func (m *mind) danger(o *outlook, base *geom.Rect, going rules.Going, but *foe, more int) toll {
	var first, second [4]int
	for i := range o.matches {
		mt := &o.matches[i]
		if mt.menace == 0 || mt.foe == but {
			continue
		}
		arc, reached := reaches(mt.Unit, mt.leader, base)
		if !reached {
			continue
		}
		harm := mt.harm[arc] * mt.menace / 100
		if !mt.Fly && m.screened(o.u, mt.Unit, mt.leader, base.At) {
			harm = harm * m.Screened / 100
		}
		if going&mt.Hindrances() != 0 {
			harm = harm * 3 / 5
		}
		first[arc], second[arc] = max(first[arc], harm), max(second[arc], min(first[arc], harm))
	}
	for arc := range first {
		more += first[arc] + second[arc]*m.Crowded/100
	}
	if more == 0 {
		return toll{}
	}
	risk := m.toll(o.u, more)
	risk.worth = risk.worth * m.enemyTurns / 100
	return risk
}

// screened reports whether a third unit that is staying put stands on the line between two points.
func (m *mind) screened(u, e *rules.Unit, from, to geom.Point) bool {
	between := geom.Box{Min: from, Max: from}.Join(geom.Box{Min: to, Max: to})
	for _, third := range m.b.Units {
		if third.Box.Meets(between) && third != u && third != e && third.Presence == view.OnBoard &&
			!third.Waiting && !third.Individual && third.Rect.Crossed(from, to) {
			return true
		}
	}
	return false
}

// readiness is the worth of the best charge that the unit would have next turn, or soon after.
func (m *mind) readiness(o *outlook, base *geom.Rect) int {
	u, leader, best := o.u, base.Leader(), 0
	reach := u.Reach()
	for i := range o.matches {
		mt := &o.matches[i]
		local := mt.Rect.Local(leader)
		gain := mt.gain[mt.Rect.ArcOfLocal(local)]
		if gain*max(m.Ready, m.Lure) <= best {
			continue
		}
		switch distance := mt.Rect.Outside(local).Len(); {
		case distance >= 2*reach || !u.Individual && !inFront(base, &mt.Rect):
		case distance <= reach && (u.Fly || !m.screened(u, mt.Unit, leader, mt.Rect.At)):
			best = max(best, gain*m.Ready)
		default:
			best = max(best, gain*m.Lure*int(min(2*reach-distance, reach))/int(reach))
		}
	}
	return best / 100 * m.ownTurns / 100
}

// fire is the worth of the best shot now and next turn. If allowed is given, it
// gives the percentage of a shot that the ground allows.
func (m *mind) fire(o *outlook, base *geom.Rect, moved rules.Kind, allowed func(*match) int) int {
	u, leader, best := o.u, base.Leader(), 0
	if u.Range == 0 {
		return 0
	}
	for i := range o.matches {
		mt := &o.matches[i]
		worth := mt.volley[0] * m.Aim / 100 * m.ownTurns / 100
		if u.MayShoot(moved) == "" && m.b.Phase == view.MovePhase {
			worth += mt.volley[min(moved, 1)] * m.Fire / 100
		}
		if worth <= best || m.b.InRange(u, mt.Rect.DistanceTo(leader)) != "" || !inFront(base, &mt.Rect) {
			continue
		}
		if allowed != nil {
			worth = worth * allowed(mt) / 100
		}
		best = max(best, worth)
	}
	return best
}

// progress is the worth of being near the goal, facing it, and in line.
func (m *mind) progress(o *outlook, pose geom.Pose) int {
	u := o.u
	short := max(o.goal.Sub(pose.At).Len()-o.halting, 0)
	worth := -o.press * int(short) / int(geom.Inch)
	if !u.Individual {
		askew := m.Square*int(geom.Abs(turnTo(pose, o.goal))) + m.Front*int(geom.Abs(turnTo(pose, o.body)))
		worth -= askew * u.Points / int(10*geom.Degree)
	}
	if o.keepsLine {
		worth -= m.Straggle * u.Points * int(max(m.up(pose.At)-o.line-2*geom.Inch, 0)) / int(geom.Inch)
	}
	return worth * m.ownTurns / 100
}

// prize is the worth of being at the objective, which grows as the end nears.
func (m *mind) prize(u *rules.Unit, at geom.Point) int {
	prize := m.b.Ground.Prize
	if prize == nil || !u.Holds() || prize.Quota > 0 && m.side == rules.Defender {
		return 0
	}
	urgency := 100 * m.b.Round / m.b.Rules.Turns
	worth := -m.Seek * int(prize.Box.Grown(-geom.Inch).Nearest(at).Sub(at).Len()) / int(geom.Inch) * (50 + urgency) / 100
	if prize.Box.Contains(at) {
		worth += m.Hold * urgency * urgency / (100 * 100)
	}
	return (worth + m.manning(u, at)) * u.Points
}

// manning is the worth to a town's defender of keeping close behind its wall.
func (m *mind) manning(u *rules.Unit, at geom.Point) int {
	if m.side != rules.Defender || m.b.Ground.Objective != view.Storm {
		return 0
	}
	switch behind := at.Y - u.Rect.D - m.b.Ground.Zones[m.side].Min.Y; {
	case behind < -geom.Inch:
		return -4 * m.Hold
	case behind < 2*geom.Inch:
		return m.Hold
	}
	return 0
}

// inspiration is the worth of the friends that an inspiring unit would steady.
func (m *mind) inspiration(u *rules.Unit, base *geom.Rect) int {
	if !u.Inspiring {
		return 0
	}
	worth, reach := 0, geom.Inches(m.b.Rules.InspiringRange)
	for _, friend := range m.b.Army(m.side) {
		if friend != u && friend.Rect.DistanceTo(base.At) <= reach {
			need := 1 + min(friend.Damage, 6)
			if friend.Moved == rules.Charge {
				need += 2
			}
			worth += m.Inspire * friend.Points * need / 4
		}
	}
	return worth * m.enemyTurns / 100
}
