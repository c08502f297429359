package rules

import (
	"triban/campaign/internal/field/internal/geom"
	"triban/campaign/view"
	"triban/data"
)

// Ground is the table, and the terms on which it is fought over.
type Ground struct {
	Table     geom.Box       `json:"table"`
	Features  []Feature      `json:"features,omitzero"`
	Weather   view.Weather   `json:"weather"`
	Objective view.Objective `json:"objective"`
	// Zones is where each side deploys.
	Zones [2]geom.Box `json:"zones"`
	Prize *Prize      `json:"prize,omitzero"`
}

// A Feature is a piece of terrain.
type Feature struct {
	Kind    data.TerrainKind `json:"kind"`
	Name    string           `json:"name,omitzero"`
	Height  int              `json:"height,omitzero"`
	Outline geom.Polygon     `json:"outline"`
	// A Rampart is an obstacle that runs across the table, with the defender beyond it.
	Rampart  bool `json:"rampart,omitzero"`
	Damage   int  `json:"damage,omitzero"`
	Breached bool `json:"breached,omitzero"`

	Box geom.Box `json:"-"`
	// going is what it does to a move.
	going Going
}

// A Prize is ground that the defender holds until the attacker takes it.
type Prize struct {
	Name string   `json:"name"`
	Box  geom.Box `json:"box"`
	// Quota, if set, is the percentage of his army that the attacker must get there.
	// Otherwise he needs more points in it than the defender has.
	Quota int `json:"quota,omitzero"`
}

// Going is the set of things that a piece of ground has on it.
type Going uint8

const (
	Blocked Going = 1 << iota
	Rough
	Fenced
)

func (g *Ground) prepare() {
	for i := range g.Features {
		f := &g.Features[i]
		f.Box, f.going = geom.BoxOf(f.Outline), 0
		switch {
		case f.Kind == data.Blocking:
			f.going = Blocked
		case f.Kind == data.Difficult:
			f.going = Rough
		case f.Kind == data.Obstacle && !f.Breached:
			f.going = Fenced
		}
	}
}

// Under gives which of the kinds asked about lie under a rectangle.
func (g *Ground) Under(r *geom.Rect, asked Going) Going {
	var found Going
	box, inner := r.Box(), r.Grown(-slack)
	for i := range g.Features {
		if f := &g.Features[i]; f.going&asked&^found != 0 && f.Box.Meets(box) && f.Outline.Touches(&inner) {
			found |= f.going
		}
	}
	return found
}

// hillUnder gives the height of the highest hill that most of a base is on (field.hill).
func (g *Ground) hillUnder(r *geom.Rect, box geom.Box) int {
	height := 0
	for i := range g.Features {
		if f := &g.Features[i]; f.Box.Meets(box) && f.Kind == data.Hill && f.Outline.Covers(r) > geom.Whole/2 {
			height = max(height, f.Height)
		}
	}
	return height
}

// halfInRough reports whether half of a unit stands in difficult terrain.
func (g *Ground) halfInRough(u *Unit) bool {
	covered := 0
	for i := range g.Features {
		if f := &g.Features[i]; f.going == Rough && f.Box.Meets(u.Box) {
			covered += f.Outline.Covers(&u.Rect)
		}
	}
	return covered >= geom.Whole/2
}

// parapet is how far behind a wall a unit still mans it.
const parapet = 3 * geom.Inch

// Walled reports whether a unit mans a standing wall against an enemy at from (field.wall).
func (g *Ground) Walled(u *Unit, from geom.Point) bool {
	if u.Side != Defender || g.Prize == nil {
		return false
	}
	for i := range g.Features {
		f := &g.Features[i]
		behind := from.Y < f.Box.Min.Y && f.Box.Min.Y < u.Rect.At.Y && u.Box.Min.Y <= f.Box.Max.Y+parapet
		if f.Rampart && !f.Breached && behind && f.Box.Min.X <= u.Rect.At.X && u.Rect.At.X <= f.Box.Max.X {
			return true
		}
	}
	return false
}

// Forward is the facing in which a side looks at the enemy's edge of the table.
func Forward(side int) geom.Angle { return geom.Angle(side) * geom.Half }

// InColumn reports whether a side must deploy on the march, facing along the table.
func (g *Ground) InColumn(side int) bool { return g.Objective == view.Ambush && side == Attacker }

// Blocker gives a piece of blocking terrain under a rectangle, or nil.
func (g *Ground) Blocker(r *geom.Rect) *Feature {
	box := r.Box()
	for i := range g.Features {
		if f := &g.Features[i]; f.going == Blocked && f.Box.Meets(box) && f.Outline.Touches(r) {
			return f
		}
	}
	return nil
}
