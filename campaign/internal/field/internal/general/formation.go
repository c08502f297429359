package general

import (
	"cmp"
	"slices"

	"triban/campaign/internal/field/internal/geom"
	"triban/campaign/internal/field/internal/rules"
	"triban/data"
)

// An arm is the part that a unit plays in an army.
type arm int

const (
	foot arm = iota
	horse
	shot
	engines
	leaders
)

func armOf(u *rules.Unit) arm {
	const gallop, longRange = 8, 18 * geom.Inch
	switch {
	case u.Individual:
		return leaders
	case u.Engine:
		return engines
	case u.Speed >= gallop || u.Type == data.Cavalry:
		return horse
	case u.Range >= longRange:
		return shot
	}
	return foot
}

// A formation is a deployment being drawn up, rank by rank from the front.
type formation struct {
	*rules.Battle
	side int
	zone geom.Box
	// used is the depth that the ranks so far take up.
	used  geom.Length
	posts []geom.Pose
}

func newFormation(b *rules.Battle, side int) *formation {
	return &formation{Battle: b, side: side, zone: b.Ground.Zones[side], posts: make([]geom.Pose, len(b.Units))}
}

// interval is the room left between neighbours, so that they can wheel.
const interval = 3 * geom.Inch / 4

// extent gives half of a unit's size across the table and along it.
func (f *formation) extent(u *rules.Unit) geom.Point {
	base := u.BaseAt(geom.Pose{Facing: f.DeployFacing(f.side)})
	return base.Box().Max
}

func (f *formation) frontage(units []*rules.Unit) geom.Length {
	width := -interval
	for _, u := range units {
		width += 2*f.extent(u).X + interval
	}
	return width
}

// rank posts units from the general's left to his right. If there is no
// room, the cheapest that cannot shoot go behind.
func (f *formation) rank(units []*rules.Unit) {
	var behind []*rules.Unit
	for units = slices.Clone(units); len(units) > 1 && f.frontage(units) > f.zone.Max.X-f.zone.Min.X; {
		spare := slices.MinFunc(units, func(u, v *rules.Unit) int {
			return cmp.Or(cmp.Compare(u.Range, v.Range), cmp.Compare(u.Points, v.Points))
		})
		behind = append(behind, spare)
		units = slices.DeleteFunc(units, func(u *rules.Unit) bool { return u == spare })
	}
	half, way := f.frontage(units)/2, geom.Length(1-2*f.side)
	x := geom.Clamp(f.focus(), f.zone.Min.X+half, f.zone.Max.X-half) - way*half
	edge, deepest := [2]geom.Length{f.zone.Max.Y, f.zone.Min.Y}[f.side]-way*f.used, geom.Length(0)
	for _, u := range units {
		size := f.extent(u)
		f.posts[u.ID-1] = geom.Pose{At: geom.Pt(x+way*size.X, edge-way*size.Y), Facing: f.DeployFacing(f.side)}
		x += way * (2*size.X + interval)
		deepest = max(deepest, 2*size.Y)
	}
	if f.used += deepest + interval/2; len(behind) > 0 {
		f.rank(behind)
	}
}

// focus is the part of the table that the army draws up before.
func (f *formation) focus() geom.Length {
	if f.Ground.Prize != nil {
		return f.Ground.Prize.Box.Centre().X
	}
	return f.zone.Centre().X
}

// drawUp deploys for a plan: the best foot in the centre, shot beside it, horse
// on the wings and leaders behind.
func drawUp(b *rules.Battle, side int, p *plan) []geom.Pose {
	var arms [leaders + 1][]*rules.Unit
	for _, u := range b.Units {
		if u.Side == side {
			arms[armOf(u)] = append(arms[armOf(u)], u)
		}
	}
	var line []*rules.Unit
	for _, arm := range [...]arm{foot, shot, engines, horse} {
		slices.SortStableFunc(arms[arm], func(u, v *rules.Unit) int {
			return cmp.Or(cmp.Compare(u.Range, v.Range), cmp.Compare(v.Points, u.Points))
		})
		for i, u := range arms[arm] {
			if p.onLeft(arm, i, len(arms[arm]), len(line)) {
				line = slices.Insert(line, 0, u)
			} else {
				line = append(line, u)
			}
		}
	}
	f := newFormation(b, side)
	f.rank(line)
	f.rank(arms[leaders])
	f.takeHills(slices.Concat(arms[engines], arms[shot]))
	f.dress()
	return f.posts
}

// dress moves each post to where there is room for it.
func (f *formation) dress() {
	rehearsal := f.Rehearsal()
	for i, u := range rehearsal.Units {
		if u.Side != f.side {
			continue
		}
		if order := rehearsal.DeployNear(u, f.posts[i]); order.Kind == rules.Deploy {
			f.posts[i] = order.Pose
			rehearsal.Deploy(u, order.Pose)
		}
	}
}

// takeHills gives each hill in the zone to the shooter posted nearest it.
func (f *formation) takeHills(shooters []*rules.Unit) {
	for i := range f.Ground.Features {
		hill := &f.Ground.Features[i]
		top := f.zone.Grown(-geom.Inch).Nearest(hill.Box.Centre())
		if hill.Kind != data.Hill || len(shooters) == 0 || !hill.Outline.Contains(top) {
			continue
		}
		away := func(u *rules.Unit) geom.Length { return geom.Abs(f.posts[u.ID-1].At.X - top.X) }
		u := slices.MinFunc(shooters, func(u, v *rules.Unit) int { return cmp.Compare(away(u), away(v)) })
		if away(u) < 12*geom.Inch {
			f.posts[u.ID-1].At = top
			shooters = slices.DeleteFunc(shooters, func(v *rules.Unit) bool { return v == u })
		}
	}
}
