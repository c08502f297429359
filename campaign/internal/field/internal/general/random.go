package general

import (
	"triban/campaign/internal/dice"
	"triban/campaign/internal/field/internal/geom"
	"triban/campaign/internal/field/internal/rules"
)

// atRandom draws orders until one is legal.
func atRandom(b *rules.Battle, u *rules.Unit) rules.Order {
	const draws = 12
	d := dice.Seed(b.Seed).For(len(b.Blows), "field.random", int(u.ID))
	if u.Waiting && b.Offered()[0] == rules.Deploy {
		zone := b.Ground.Zones[u.Side]
		size := zone.Max.Sub(zone.Min)
		at := zone.Min.Add(geom.Pt(geom.Length(d.Pick(int(size.X))), geom.Length(d.Pick(int(size.Y)))))
		return b.DeployNear(u, geom.Pose{At: at, Facing: b.DeployFacing(u.Side)})
	}
	for range draws {
		if order := draw(b, u, &d); b.Check(order) == "" {
			return order
		}
	}
	return halt(u)
}

func draw(b *rules.Battle, u *rules.Unit, d *dice.Dice) rules.Order {
	kind := dice.One(d, b.Offered())
	run, pivots := u.Allowance(kind)
	run = geom.Length(d.Pick(int(run) + 1))
	pivot := (geom.Angle(d.Pick(2*int(b.PivotLimit())+1)) - b.PivotLimit()) * geom.Angle(min(pivots, 1))
	switch kind {
	case rules.Face:
		return face(u, geom.Angle(d.Pick(int(geom.Full))))
	case rules.Sidestep:
		return march(kind, u, pivot, run*geom.Length(1-2*d.Pick(2)), 0)
	case rules.Advance, rules.Double, rules.Back:
		return march(kind, u, pivot, run, 0)
	case rules.Batter:
		return rules.Order{Kind: kind, Unit: u.ID, Wall: d.Pick(len(b.Ground.Features)) + 1}
	case rules.Charge, rules.Shoot:
		if enemies := b.Enemies(u); len(enemies) > 0 {
			return attack(kind, u, dice.One(d, enemies))
		}
		return halt(u)
	}
	return rules.Order{Kind: kind, Unit: u.ID}
}
