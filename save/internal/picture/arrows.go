package picture

import (
	"math"
	"slices"

	"triban/campaign/view"
	"triban/save/internal/picture/internal/ink"
)

// arrows show the few longest moves of each side's weightiest pieces.
func (t *table) arrows(s stage) (marks []*ink.Mark) {
	const most, shortest = 5, 46
	type move struct {
		from, via, to ink.Point
		weight, short float64
	}
	for side := range t.Sides {
		var moves []move
		for i := range t.Pieces {
			p, track := &t.Pieces[i], s.tracks[t.Pieces[i].ID]
			if p.Side != side || track == nil || isPerson(p) {
				continue
			}
			m := move{from: t.at(track.poses[0].At), via: t.at(track.poses[len(track.poses)/2].At), to: t.at(track.last().At)}
			if length := m.to.Sub(m.from).Len(); length >= shortest {
				m.weight, m.short = length*math.Sqrt(float64(p.Profile.Points+1)), 10
				if !track.lost {
					m.short = min(t.base(p, view.Pose{}).Bounds().Size().Y/2+4, length/3)
				}
				moves = append(moves, m)
			}
		}
		slices.SortStableFunc(moves, func(a, b move) int { return int(b.weight) - int(a.weight) })
		var shapes ink.Path
		for _, m := range moves[:min(len(moves), most)] {
			shapes = append(shapes, arrow(m.from, m.via, m.to, m.short))
		}
		marks = append(marks, ink.Filled(shapes, sideColour(side).Faint(42)))
	}
	return marks
}

// arrow tapers to its tail, bends towards via, and stops short of its goal.
func arrow(from, via, to ink.Point, short float64) ink.Line {
	const steps, head = 5, 16
	along := to.Sub(from)
	bow := min(max(along.Cross(via.Sub(from))/along.Dot(along), -0.2), 0.2)
	control := from.Towards(to, 0.5).Add(ink.Pt(-along.Y, along.X).Mul(1.6 * bow))
	way := to.Sub(control).Mul(1 / to.Sub(control).Len())
	tip := to.Sub(way.Mul(short))
	neck, across := tip.Sub(way.Mul(head)), ink.Pt(-way.Y, way.X)
	control = control.Towards(from, min((short+head)/along.Len(), 1))
	var left, right []ink.Point
	for step := range steps + 1 {
		f := float64(step) / steps
		p, out := from.Towards(control, f).Towards(control.Towards(neck, f), f), across.Mul(1.5+3.5*f)
		left, right = append(left, p.Add(out)), append(right, p.Sub(out))
	}
	slices.Reverse(right)
	return ink.Line{Points: slices.Concat(left, []ink.Point{neck.Add(across.Mul(12)), tip, neck.Sub(across.Mul(12))}, right), Closed: true}
}
