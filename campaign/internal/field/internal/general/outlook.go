package general

import (
	"triban/campaign/internal/field/internal/geom"
	"triban/campaign/internal/field/internal/rules"
)

// An outlook is the battle as one unit sees it.
type outlook struct {
	u       *rules.Unit
	matches []match
	// quarry is the enemy that it means to fight, and goal where it heads for.
	quarry *match
	goal   geom.Point
	// body is the middle of the enemy, with the nearest counting most.
	body geom.Point
	// press is the worth of an inch nearer the goal, until it is within halting of it.
	press   int
	halting geom.Length
	// line is how far up the table the foot will have come, if it is to keep to that.
	line      geom.Length
	keepsLine bool
}

// A match is how the unit and one enemy would fare against each other.
type match struct {
	*foe
	// gain is the worth of charging each of its sides, and harm the mean damage of its charge on each of ours.
	gain, harm [4]int
	// volley is the worth of a shot, standing and after moving.
	volley [2]int
}

// look fills the outlook for a unit. Enemies too far off to matter soon are left out.
func (m *mind) look(u *rules.Unit) *outlook {
	o := &m.outlook
	*o = outlook{u: u, matches: o.matches[:0]}
	nearest := m.nearest(u)
	for i := range m.foes {
		f := &m.foes[i]
		horizon := 2*u.Pace() + max(f.Reach(), u.Reach(), u.Range) + u.Rect.W + f.Rect.W + 2*geom.Inch
		if f == nearest || f.Rect.At.Within(horizon, u.Rect.At) {
			o.matches = append(o.matches, m.match(u, f))
		}
	}
	return o
}

func (m *mind) nearest(u *rules.Unit) *foe {
	var nearest *foe
	var least int64
	for i := range m.foes {
		off := m.foes[i].Rect.At.Sub(u.Rect.At)
		if distance := off.Dot(off); nearest == nil || distance < least {
			nearest, least = &m.foes[i], distance
		}
	}
	return nearest
}

// match leaves the gains to covet, as a unit that only weighs its charges has no need of them.
func (m *mind) match(u *rules.Unit, f *foe) match {
	mt := match{foe: f}
	if f.Reach() > 0 {
		flank := m.harm(u, f, geom.Right)
		mt.harm = [4]int{m.harm(u, f, geom.Front), flank, m.harm(u, f, geom.Rear), flank}
	}
	if m.goesIn(u) && u.Range == 0 && !m.patient() {
		mt.harm[geom.Front] = mt.harm[geom.Front] * m.Resolve / 100
	}
	if u.Range > 0 && f.struck == 0 {
		for i, moved := range [...]rules.Kind{rules.Halt, rules.Advance} {
			mt.volley[i] = m.toll(f.Unit, m.b.Volley(u, f.Unit, rules.Aim{Moved: moved}, nil).Mean()).worth
		}
	}
	return mt
}

// covet works out what the unit would gain by charging each side of an enemy next turn.
func (m *mind) covet(u *rules.Unit, mt *match) {
	if u.Reach() == 0 {
		return
	}
	contact := rules.Contact{From: u.Rect.At, Hindered: m.b.Ground.Walled(mt.Unit, u.Rect.At)}
	silence, without := m.silence(u, mt.foe), m.toll(mt.Unit, mt.struck+mt.eyed).worth
	for _, contact.Arc = range [...]geom.Arc{geom.Front, geom.Right, geom.Rear} {
		with := m.toll(mt.Unit, m.b.Melee(u, mt.Unit, &contact, nil).Mean()+mt.struck+mt.eyed).worth
		mt.gain[contact.Arc] = (with-without)*(sure-mt.fate.rout)/sure + silence
	}
	mt.gain[geom.Left] = mt.gain[geom.Right]
}

// harm is the mean damage of an enemy's charge, less for his having another as good to make.
func (m *mind) harm(u *rules.Unit, f *foe, arc geom.Arc) int {
	mean := m.b.Melee(f.Unit, u, &rules.Contact{Arc: arc, From: f.Rect.At}, nil).Mean()
	if f.bait == 0 || f.struck > 0 {
		return mean
	}
	drawnOff := min(f.bait*m.Bait/max(m.toll(u, mean).worth, 1), 100)
	return mean * (100 - (100-min(m.Shared, 100))*drawnOff/100) / 100
}

// silence is the worth of disordering an enemy that shoots, if nobody has yet.
func (m *mind) silence(u *rules.Unit, f *foe) int {
	if f.Range == 0 || f.struck > 0 {
		return 0
	}
	return m.toll(u, firepower(f.Unit)).worth * m.Silence / 100 * m.enemyTurns / 100
}

// aim chooses the unit's quarry, and how keenly it goes for it.
func (m *mind) aim(o *outlook) {
	u, best := o.u, 0
	for i := range o.matches {
		mt := &o.matches[i]
		m.covet(u, mt)
		march := mt.Rect.DistanceTo(u.Rect.At) + geom.Length(geom.Abs(turnTo(u.Pose, mt.Rect.At)))*u.Pace()/geom.Length(geom.Quarter)
		worth := max(mt.gain[mt.Rect.ArcOf(u.Rect.At)], mt.volley[0]) + 30*u.Points*(sure-mt.fate.rout)/100
		if score := worth * 100 / int(4+march/geom.Inch); o.quarry == nil || score > best {
			o.quarry, best = mt, score
		}
	}
	o.body = o.middleOfEnemy()
	o.goal, o.halting, o.press = o.quarry.Rect.At, u.Reach()/2+o.quarry.Rect.D, m.Press+m.Hasten*m.b.Round
	arm := armOf(u)
	switch {
	case m.goesIn(u):
		o.press += m.Surge
	case m.b.Round <= m.plan.waits[m.wings[u.ID-1]] && (m.b.Ground.Prize == nil || m.side == rules.Defender):
		o.press = m.Coast / 2
	case m.ahead:
		o.press = m.Coast
	}
	o.press += m.Outshot * m.outshot / rules.Point
	switch {
	case arm == leaders:
		o.goal, o.halting, o.press = m.station(u), 0, m.Press
	case u.Range > 0 && o.quarry.volley[0]*3 > o.quarry.gain[geom.Front]*2:
		o.halting = m.b.RangeOf(u) - geom.Inch
	case arm == foot:
		o.line, o.keepsLine = m.lineOf(u)
	}
	if way, round := m.wayRound(u, o.goal); round && !u.Fly && !u.Rect.At.Within(o.halting, o.goal) {
		o.goal, o.halting = way, 0
	}
	o.press *= u.Points
}

func (o *outlook) middleOfEnemy() geom.Point {
	var sum geom.Point
	var total geom.Length
	for i := range o.matches {
		mt := &o.matches[i]
		away := 4 + mt.Rect.At.Sub(o.u.Rect.At).Len()/geom.Inch
		share := 1 + geom.Length(mt.harm[geom.Right]*(sure-mt.fate.rout)/sure)*100/(away*away)
		sum, total = sum.Add(geom.Pt(mt.Rect.At.X*share, mt.Rect.At.Y*share)), total+share
	}
	return geom.Pt(sum.X/total, sum.Y/total)
}

// up gives how far a point is up the table, as this side sees it.
func (m *mind) up(p geom.Point) geom.Length { return p.Y * geom.Length(1-2*m.side) }

// lineOf gives where the rest of the foot will stand after this turn's march.
func (m *mind) lineOf(u *rules.Unit) (geom.Length, bool) {
	var sum, count geom.Length
	for _, friend := range m.b.Army(m.side) {
		if friend != u && armOf(friend) == foot {
			if sum, count = sum+m.up(friend.Rect.At), count+1; friend.Waiting {
				sum += friend.Pace()
			}
		}
	}
	return sum / max(count, 1), count > 0
}

// station is behind the middle of the army, where a leader does most good.
func (m *mind) station(u *rules.Unit) geom.Point {
	var sum geom.Point
	count := geom.Length(0)
	for _, friend := range m.b.Army(m.side) {
		if arm := armOf(friend); arm < engines {
			share := geom.Length(1 + min(friend.Damage, 3))
			sum, count = sum.Add(geom.Pt(friend.Rect.At.X*share, friend.Rect.At.Y*share)), count+share
		}
	}
	if count == 0 {
		return m.nearest(u).Rect.At
	}
	return geom.Pt(sum.X/count, sum.Y/count).Sub(rules.Forward(m.side).Dir().Times(4 * geom.Inch))
}

// wayRound gives a point beside blocking terrain that lies between a unit and its goal.
func (m *mind) wayRound(u *rules.Unit, goal geom.Point) (geom.Point, bool) {
	off := goal.Sub(u.Rect.At)
	half := min(off.Len(), 3*u.Pace()) / 2
	lane := geom.NewRect(geom.Pose{At: u.Rect.At, Facing: geom.Bearing(off)}, u.Rect.W, half)
	lane.At = lane.Leader()
	f := m.b.Ground.Blocker(&lane)
	if f == nil {
		return goal, false
	}
	left, right := geom.Point{}, geom.Point{}
	for i, corner := range f.Outline {
		local := lane.Local(corner)
		if i == 0 || local.X < left.X {
			left = local
		}
		if i == 0 || local.X > right.X {
			right = local
		}
	}
	berth := u.Rect.W + 2*geom.Inch
	ways := [2]geom.Point{lane.World(left.Add(geom.Pt(-berth, geom.Inch))), lane.World(right.Add(geom.Pt(berth, geom.Inch)))}
	table := m.b.Ground.Table.Grown(-u.Rect.W)
	if table.Contains(ways[1]) && (right.X < -left.X || !table.Contains(ways[0])) {
		return ways[1], true
	}
	return ways[0], true
}
