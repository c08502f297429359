package general

import (
	"triban/campaign/internal/field/internal/geom"
	"triban/campaign/internal/field/internal/rules"
	"triban/campaign/view"
)

// A mind is the best general of one side. It keeps its plan, which follows from
// the set-up. All else is room to think in, and is filled afresh for each decision.
type mind struct {
	weights
	b       *rules.Battle
	side    int
	plan    *plan
	posts   []geom.Pose
	wings   []int
	chances *chanceTable

	// ownTurns and enemyTurns are the percent chances that each side moves again.
	ownTurns, enemyTurns int
	ahead                bool
	// outshot is how much more damage the enemy's shooting does than ours, for each of our units.
	outshot  int
	inspired []bool
	foes     []foe
	outlook  outlook
	moves    []move
	sallies  []sally
}

// A foe is an enemy, as it stands to the whole army.
type foe struct {
	*rules.Unit
	leader geom.Point
	// struck is the mean damage of the charges already made on it, and fate their likely result.
	struck int
	fate   toll
	// menace is the percentage of its charge to be feared by a unit that it is not fighting.
	menace int
	// bait is the worth of its best charge on a unit that has already moved, and
	// eyed the mean damage of the best that such a unit has ready for it.
	bait, eyed int
}

func newMind(b *rules.Battle, side int, w weights) *mind {
	three, chosen := shortlist(b, side)
	m := &mind{weights: w, b: b, side: side, plan: three[chosen].plan, chances: chances(), inspired: make([]bool, len(b.Units))}
	m.posts = drawUp(b, side, m.plan)
	m.wings = wingsOf(b, side, m.posts)
	for _, trait := range b.Sides[side].Traits {
		switch trait {
		case view.Bold:
			m.Fear -= m.Fear / 8
		case view.Cautious:
			m.Fear += m.Fear / 8
		}
	}
	return m
}

func (m *mind) decide(u *rules.Unit) Decision {
	free := u == nil
	if free {
		u = m.next()
	}
	if m.b.Phase == view.DeployPhase {
		return Decision{m.b.DeployNear(u, m.posts[u.ID-1]), m.plan.name + ". " + m.plan.task(u, m.wings[u.ID-1])}
	}
	if len(m.b.Enemies(u)) == 0 {
		return Decision{halt(u), "No enemy is left."}
	}
	m.survey()
	switch m.b.Phase {
	case view.ShootPhase:
		return m.shoot(u)
	case view.MeleePhase:
		return m.regroup(u)
	case view.MovePhase:
		chargers := []*rules.Unit{u}
		if free && m.onlyCharged() {
			chargers = m.b.Army(m.side)
		}
		if charge, ok := m.charge(chargers); ok {
			return charge
		}
	}
	return m.manoeuvre(u)
}

// next takes the arms in order, so that the line is set before those who keep station on it.
func (m *mind) next() *rules.Unit {
	var next *rules.Unit
	for _, u := range m.b.Units {
		if u.Waiting && u.Side == m.side && (next == nil || armOf(u) < armOf(next)) {
			next = u
		}
	}
	return next
}

// onlyCharged reports whether every order of this phase so far was a charge.
func (m *mind) onlyCharged() bool {
	for _, u := range m.b.Army(m.side) {
		if !u.Waiting && u.Moved != rules.Charge {
			return false
		}
	}
	return true
}

// survey takes in the state of the battle.
func (m *mind) survey() {
	b := m.b
	m.ownTurns, m.enemyTurns = m.chanceOfRound(b.Round+1), 100
	if m.side != b.First {
		m.enemyTurns = m.ownTurns
	}
	scores := b.Scores()
	m.ahead = scores[m.side]-scores[1-m.side] >= b.Margin()
	var fire [2]int
	for side := range b.Sides {
		for _, u := range b.Army(side) {
			m.inspired[u.ID-1] = b.Inspired(u)
			fire[side] += firepower(u)
		}
	}
	m.outshot = max(fire[1-m.side]-fire[m.side], 0) / max(len(b.Army(m.side)), 1)
	m.foes = m.foes[:0]
	for _, e := range b.Army(1 - m.side) {
		m.foes = append(m.foes, foe{Unit: e, leader: e.Rect.Leader()})
		m.size(&m.foes[len(m.foes)-1])
	}
}

// goesIn reports whether a unit's wing is to close, and take the enemy's charge if it must.
// Each unit alone would wait for ever for the enemy to come within its reach.
func (m *mind) goesIn(u *rules.Unit) bool {
	return armOf(u) <= horse && !m.ahead && m.b.Round >= (m.b.Rules.Turns+1)/2+m.plan.waits[m.wings[u.ID-1]]/2
}

// patient reports whether the army is so much the larger that, until late, it
// can wait for its numbers to find a flank.
func (m *mind) patient() bool {
	return 8*m.b.Sides[m.side].Points >= 9*m.b.Sides[1-m.side].Points && m.b.Round < m.b.Rules.Turns-1
}

// firepower is a unit's mean damage from shooting at ordinary troops.
func firepower(u *rules.Unit) int {
	const ordinary = 4
	if u.Range == 0 {
		return 0
	}
	return rules.Attack{Dice: u.Attacks, Hit: u.Ranged, Wound: ordinary - u.Piercing, Blast: u.Blast}.Mean()
}

func (m *mind) chanceOfRound(round int) int {
	switch {
	case round <= m.b.Rounds:
		return 100
	case round == m.b.Rules.Turns+1:
		return (7 - m.b.Rules.ExtraTurn) * 100 / 6
	}
	return 0
}

// size works out how far an enemy is taken up with the units that have already moved.
func (m *mind) size(f *foe) {
	f.menace = 100
	engaged := false
	for _, u := range m.b.Army(m.side) {
		switch {
		case u.Contact.Target == f.ID:
			f.struck += m.b.Melee(u, f.Unit, &u.Contact, nil).Mean()
			engaged = true
		case !u.Waiting && !u.Individual:
			m.pair(u, f)
		}
	}
	switch {
	case f.Wavering && f.Headstrong:
		f.menace = 50
	case f.Wavering || f.Reach() == 0:
		f.menace = 0
	}
	if engaged {
		f.fate = m.toll(f.Unit, f.struck)
		f.menace = f.menace * m.Busy * (sure - f.fate.stopped()) / (100 * sure)
	}
}

// pair notes the charges that an enemy and a unit that has moved could make on each other.
func (m *mind) pair(u *rules.Unit, f *foe) {
	if arc, reached := reaches(f.Unit, f.leader, &u.Rect); reached {
		f.bait = max(f.bait, m.toll(u, m.b.Melee(f.Unit, u, &rules.Contact{Arc: arc, From: f.Rect.At}, nil).Mean()).worth)
	}
	if arc, reached := reaches(u, u.Rect.Leader(), &f.Rect); reached && u.Moved != rules.Charge {
		f.eyed = max(f.eyed, m.b.Melee(u, f.Unit, &rules.Contact{Arc: arc, From: u.Rect.At}, nil).Mean()*m.Gang/100)
	}
}

// reaches reports whether a unit has a base in its reach and its front arc, and on which side it would strike.
func reaches(u *rules.Unit, leader geom.Point, base *geom.Rect) (geom.Arc, bool) {
	reach := u.Reach()
	if u.Individual {
		reach += 2 * u.Rect.D
	}
	local := base.Local(leader)
	if off := base.Outside(local); off.Dot(off) > reach*reach {
		return 0, false
	}
	return base.ArcOfLocal(local), u.Individual || inFront(&u.Rect, base)
}

// inFront reports whether a corner or the middle of a base is in a viewer's front arc.
func inFront(viewer, base *geom.Rect) bool {
	ahead := func(p geom.Point) bool {
		local := viewer.Local(p)
		return local.Y > viewer.D && geom.Abs(local.X)-viewer.W < local.Y-viewer.D
	}
	if ahead(base.At) {
		return true
	}
	corners := base.Corners()
	return ahead(corners[0]) || ahead(corners[1]) || ahead(corners[2]) || ahead(corners[3])
}
