package general

import (
	"cmp"
	"slices"

	"triban/campaign/internal/field/internal/geom"
	"triban/campaign/internal/field/internal/rules"
	"triban/campaign/view"
)

// simply advances on the nearest enemy, and shoots or charges the nearest that it can.
func simply(b *rules.Battle, u *rules.Unit) Decision {
	if b.Phase == view.DeployPhase {
		return Decision{b.DeployNear(u, inMusterOrder(b, u)), "It takes its place in the line."}
	}
	enemies := nearestFirst(b, u)
	if len(enemies) == 0 {
		return Decision{halt(u), "No enemy is left."}
	}
	shot, shoots := firstLegal(b, rules.Shoot, u, enemies)
	switch b.Phase {
	case view.ShootPhase:
		return Decision{shot, "It shoots at the nearest enemy that it can."}
	case view.MovePhase:
		if charge, ok := firstLegal(b, rules.Charge, u, enemies); ok {
			return Decision{charge, "It charges the nearest enemy that it can."}
		}
		if shoots {
			return Decision{halt(u), "It has something to shoot at."}
		}
	}
	at := enemies[0].Pose.At
	if turn := turnTo(u.Pose, at); b.Phase == view.MeleePhase || u.Wavering || geom.Abs(turn) > b.PivotLimit() {
		if order := face(u, u.Pose.Facing+turn); b.Check(order) == "" {
			return Decision{order, "It turns to the nearest enemy."}
		}
		return Decision{halt(u), "It has no room to turn."}
	}
	return Decision{Steer(b, u, Goal{At: at}), "It goes for the nearest enemy."}
}

func nearestFirst(b *rules.Battle, u *rules.Unit) []*rules.Unit {
	enemies, leader := slices.Clone(b.Enemies(u)), u.Rect.Leader()
	slices.SortStableFunc(enemies, func(e, f *rules.Unit) int {
		return cmp.Compare(e.Rect.DistanceTo(leader), f.Rect.DistanceTo(leader))
	})
	return enemies
}

func firstLegal(b *rules.Battle, kind rules.Kind, u *rules.Unit, targets []*rules.Unit) (rules.Order, bool) {
	for _, t := range targets {
		if order := attack(kind, u, t); b.Check(order) == "" {
			return order, true
		}
	}
	return halt(u), false
}

// inMusterOrder gives a unit's place in one line, with heroes behind it.
func inMusterOrder(b *rules.Battle, u *rules.Unit) geom.Pose {
	var line, heroes []*rules.Unit
	for _, friend := range b.Units {
		if friend.Side == u.Side && friend.Individual {
			heroes = append(heroes, friend)
		} else if friend.Side == u.Side {
			line = append(line, friend)
		}
	}
	f := newFormation(b, u.Side)
	f.rank(line)
	f.rank(heroes)
	return f.posts[u.ID-1]
}
