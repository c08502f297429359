package rules

import (
	"triban/campaign/internal/field/internal/geom"
	"triban/campaign/view"
)

// MayShoot says why a unit may not shoot after an order (field.shoot).
func (u *Unit) MayShoot(moved Kind) Bar {
	switch {
	case u.Range == 0:
		return "it has nothing to shoot with"
	case u.Wavering:
		return "it is wavering"
	case u.Disordered:
		return "it is disordered"
	case moved == Double || moved == Charge:
		return "it has charged or gone at the double"
	case u.Reload && moved != Halt:
		return "it must halt to reload"
	}
	return ""
}

// RangeOf is how far a unit shoots in this weather.
func (b *Battle) RangeOf(u *Unit) geom.Length {
	if b.Ground.Weather == view.Mist {
		return min(u.Range, geom.Inches(b.Rules.MistRange))
	}
	return u.Range
}

// InRange says why a unit may not shoot at that distance.
func (b *Battle) InRange(u *Unit, distance geom.Length) Bar {
	switch {
	case distance > b.RangeOf(u):
		return "the target is out of range"
	case u.Indirect && distance < geom.Inches(b.Rules.IndirectMinimum):
		return "the target is too near for indirect shooting"
	}
	return ""
}

// Shot works out u's shot at t, or why it cannot be made.
func (b *Battle) Shot(u, t *Unit, n *Notes) (Attack, Bar) {
	if t.Presence != view.OnBoard || t.Side == u.Side {
		return Attack{}, "the target is no enemy on the table"
	}
	if bar := u.MayShoot(u.Moved); bar != "" {
		return Attack{}, bar
	}
	distance := t.Rect.DistanceTo(u.Rect.Leader())
	switch bar := b.InRange(u, distance); {
	case bar != "":
		return Attack{}, bar
	case b.engaged(t):
		return Attack{}, "the target is in a melee"
	case !b.Sees(u, t):
		return Attack{}, "it cannot see the target"
	}
	return b.Volley(u, t, Aim{Distance: distance, Moved: u.Moved, Cover: b.InCover(u, t)}, n), ""
}

// An Aim is how a shot is taken.
type Aim struct {
	Distance geom.Length
	Moved    Kind
	Cover    bool
}

// Volley gives the dice of a shot, without asking whether it can be made.
func (b *Battle) Volley(u, t *Unit, aim Aim, n *Notes) Attack {
	onFront := t.BigShield && t.Rect.ArcOf(u.Rect.Leader()) == geom.Front
	a := b.aimedAt(u, t, u.Ranged, onFront, b.Ground.Walled(t, u.Rect.At), n)
	b.loose(u, &a, aim, n)
	a.toHit(n, t.Stealthy, "stealthy", -b.Rules.ElusivePenalty)
	a.toHit(n, t.Individual, "individual", -b.Rules.ElusivePenalty)
	return a
}

// loose applies the modifiers that do not depend on what is shot at.
func (b *Battle) loose(u *Unit, a *Attack, aim Aim, n *Notes) {
	strung := !u.Engine && (!u.Thrown || u.Bows || u.Crossbows)
	spoiled := b.Ground.Weather == view.Rain && strung || b.Ground.Weather == view.Wind && !strung
	a.Blast = u.Blast
	a.toHit(n, aim.Moved != Halt && !u.Nimble, "moved", -b.Rules.MovedPenalty)
	a.toHit(n, aim.Cover, "cover", -b.Rules.CoverPenalty)
	a.toHit(n, spoiled && aim.Distance > u.Range/2, string(b.Ground.Weather), -b.Rules.WeatherPenalty)
	a.toWound(n, true, "piercing", u.Piercing)
}

func (b *Battle) shoot(u, t *Unit) {
	var notes Notes
	attack, _ := b.Shot(u, t, &notes)
	b.strike(u, t, attack, &notes, view.Blow{Rule: view.ShootRule})
}

// Bombardment works out a war engine's shot at a length of wall, or why it
// cannot be made. A wall is too large to be hidden (field.wall).
func (b *Battle) Bombardment(u *Unit, wall int, n *Notes) (Attack, Bar) {
	if wall < 1 || wall > len(b.Ground.Features) {
		return Attack{}, "there is no such wall"
	}
	f, eye := &b.Ground.Features[wall-1], u.Rect.Leader()
	aim := Aim{Distance: f.Box.Nearest(eye).Sub(eye).Len(), Moved: u.Moved}
	switch {
	case !f.Rampart || f.Breached:
		return Attack{}, "that is no standing wall"
	case !u.Engine || u.Side != Attacker:
		return Attack{}, "only the attacker's war engines batter a wall"
	case u.MayShoot(u.Moved) != "":
		return Attack{}, u.MayShoot(u.Moved)
	case u.Rect.ArcOf(f.Box.Centre()) != geom.Front:
		return Attack{}, "the wall is not in its front arc"
	}
	a := Attack{Dice: u.Attacks, Hit: u.Ranged, Wound: b.Rules.Masonry, Elite: u.Elite, Vicious: u.Vicious}
	b.loose(u, &a, aim, n)
	a.toHit(n, true, "a wall", 1)
	return a, b.InRange(u, aim.Distance)
}

func (b *Battle) batter(u *Unit, wall int) {
	var notes Notes
	attack, _ := b.Bombardment(u, wall, &notes)
	d := b.throw(view.WallRule, u.ID, wall)
	blow := view.Blow{Rule: view.WallRule, Outcome: "stands", Piece: u.ID, Feature: wall}
	blow.Throws, blow.Damage = attack.roll(&d, &notes)
	f := &b.Ground.Features[wall-1]
	if f.Damage += blow.Damage; f.Damage >= b.Rules.WallStrength {
		f.Breached, blow.Outcome = true, "breached"
		b.Ground.prepare()
	}
	b.record(blow)
}

// hasShot reports whether a unit has anything to shoot at.
func (b *Battle) hasShot(u *Unit) bool {
	if u.MayShoot(u.Moved) != "" {
		return false
	}
	for _, t := range b.Enemies(u) {
		if _, bar := b.Shot(u, t, nil); bar == "" {
			return true
		}
	}
	for i := range b.Ground.Features {
		if _, bar := b.Bombardment(u, i+1, nil); bar == "" {
			return true
		}
	}
	return false
}
