package rules

import (
	"triban/campaign/internal/field/internal/geom"
	"triban/campaign/view"
	"triban/data"
)

// Sees reports whether u sees t (field.sight).
func (b *Battle) Sees(u, t *Unit) bool { return b.seesFrom(u, &u.Rect, t) }

// seesFrom leaves in b.sight the lines that are open.
func (b *Battle) seesFrom(u *Unit, stance *geom.Rect, t *Unit) bool {
	if !b.sight.Aim(stance, &t.Rect) {
		return false
	}
	eye, taller := stance.Leader(), max(u.Height, t.Height)
	between := t.Box.Join(geom.Box{Min: eye, Max: eye})
	for _, o := range b.Units {
		if o.Height >= taller && o.Box.Meets(between) && o != u && o != t && !o.Individual && o.Presence == view.OnBoard {
			corners := o.Rect.Corners()
			if b.sight.Block(corners[:]); !b.sight.Clear() {
				return false
			}
		}
	}
	for i := range b.Ground.Features {
		if f := &b.Ground.Features[i]; f.Height >= taller && f.Box.Meets(between) && f.screens(stance, &t.Rect) {
			b.sight.Block(f.Outline)
		}
	}
	return b.sight.Clear()
}

// screens reports whether terrain that is tall enough can come between a viewer
// and a target (field.terrain, field.hill).
func (f *Feature) screens(viewer, target *geom.Rect) bool {
	switch f.Kind {
	case data.Difficult:
		return !f.Outline.Touches(target) && !f.Outline.Contains(viewer.Leader())
	case data.Hill:
		return !f.Outline.Touches(target) && !f.Outline.Touches(viewer)
	}
	return f.Kind == data.Blocking
}

// obstacleHeight is the height of every obstacle, for cover.
const obstacleHeight = 1

// InCover must follow a call of Sees that was true. A shooter ignores an obstacle that it lines.
func (b *Battle) InCover(u, t *Unit) bool {
	if u.Indirect {
		return false
	}
	if b.Ground.halfInRough(t) || b.Ground.Walled(t, u.Rect.At) {
		return true
	}
	if max(u.Height, t.Height) <= obstacleHeight {
		near, between := u.Rect.Grown(geom.Inch), t.Box.Join(u.Box)
		for i := range b.Ground.Features {
			if f := &b.Ground.Features[i]; f.going == Fenced && f.Box.Meets(between) && !f.Outline.Touches(&near) {
				b.sight.Block(f.Outline)
			}
		}
	}
	return b.sight.Seen() <= geom.Whole/2
}
