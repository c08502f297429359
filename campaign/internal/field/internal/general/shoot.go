package general

import "triban/campaign/internal/field/internal/rules"

// shoot takes the shot that adds most to the enemy's likely loss.
func (m *mind) shoot(u *rules.Unit) Decision {
	best, most := Decision{halt(u), "Nothing can be hurt from here."}, 0
	for _, t := range m.b.Enemies(u) {
		shot, bar := m.b.Shot(u, t, nil)
		if bar != "" {
			continue
		}
		// Damage already done makes more worth adding: it brings the unit nearer to breaking.
		worth := (m.toll(t, shot.Mean()).worth - m.toll(t, 0).worth + shot.Mean()) * (t.Rout + t.Damage) / t.Rout
		if worth > most {
			best, most = Decision{attack(rules.Shoot, u, t), "It can do most harm there."}, worth
		}
	}
	for i := range m.b.Ground.Features {
		shot, bar := m.b.Bombardment(u, i+1, nil)
		if bar != "" {
			continue
		}
		if worth := m.breach(i, shot); worth > most {
			best, most = Decision{rules.Order{Kind: rules.Batter, Unit: u.ID, Wall: i + 1}, "A breach will open the way for the assault."}, worth
		}
	}
	return best
}

// breach is the worth of a shot at a wall: a share of the units that it shelters.
func (m *mind) breach(wall int, shot rules.Attack) int {
	const share = 200
	f, sheltered := &m.b.Ground.Features[wall], 0
	for _, t := range m.b.Army(1 - m.side) {
		if x := t.Rect.At.X; f.Box.Min.X <= x && x <= f.Box.Max.X && m.b.Ground.Walled(t, m.b.Ground.Table.Min) {
			sheltered += t.Points
		}
	}
	left := (m.b.Rules.WallStrength - f.Damage) * rules.Point
	return sheltered * share * min(shot.Mean(), left) / left * m.ownTurns / 100
}
