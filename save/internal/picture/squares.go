package picture

import (
	"math"
	"strings"

	"triban/campaign/view"
	"triban/save/internal/picture/internal/ink"
	"triban/save/internal/picture/internal/trace"
)

// goings are the kinds of ground in a raid that are not clear, the lowest first.
var goings = []struct {
	view.Going
	cover
}{
	{view.HinderingGoing, cover{0xc3d4a0, 0x6f8f4e, dot, 5, 24}},
	{view.ShallowGoing, cover{fill: 0xcde3f0, edge: 0x7fa9cb}},
	{view.DeepGoing, cover{0x92bde0, 0x4f86b5, ripple, 1.2, 30}},
	{view.WallGoing, cover{fill: 0x7b766f, edge: 0x4a463e}},
}

func (t *table) inch() float64 { return float64(view.Inch) * t.scale }

// squares draws the ground of a raid, and what is built or has appeared on it.
func (t *table) squares() (marks []*ink.Mark) {
	g := trace.Grid{Width: int(t.Width / view.Inch), Height: int(t.Depth / view.Inch), Outside: int(view.ClearGoing)}
	for at := range g.Width * g.Height {
		g.Regions = append(g.Regions, int(t.Raid.Going(view.SquareOn(at%g.Width+1, g.Height-at/g.Width))))
	}
	edges := g.Steps()
	for _, going := range goings {
		rings := trace.Outline(edges, func(region int) bool { return region == int(going.Going) })
		marks = append(marks, going.over(rings.Placed(t.box.Min, t.inch()))...)
	}
	var grid ink.Path
	for x := 1; x < g.Width; x++ {
		grid = append(grid, ink.Open(float64(x), 0, float64(x), float64(g.Height)))
	}
	for y := 1; y < g.Height; y++ {
		grid = append(grid, ink.Open(0, float64(y), float64(g.Width), float64(y)))
	}
	marks = append(marks, ink.Stroked(grid.Placed(t.box.Min, t.inch()), sepia.Faint(14), 1))
	return append(marks, t.landmarks()...)
}

// landmarks are the settlements, each in its holder's colour, and the rare pieces.
func (t *table) landmarks() (marks []*ink.Mark) {
	var names []*ink.Mark
	name := func(words string, b ink.Box) {
		style, words := ink.Type{Size: 14, Face: ink.Italic}.Fit(words, 190, 11)
		half := style.Measure(words)/2 + 3
		at := ink.Pt(min(max(b.Middle().X, t.box.Min.X+half), t.box.Max.X-half), b.Min.Y-13)
		if at.Y < t.box.Min.Y+8 {
			at.Y = b.Max.Y + 13
		}
		names = append(names, style.Write(words, at, black).Haloed(cloth, 3))
	}
	for _, s := range t.Raid.Settlements {
		b, edge, held := ink.Around(t.at(s.At.Centre()), 3*t.inch(), 3*t.inch()), sepia, ""
		if s.Holder >= 0 {
			edge, held = sideColour(s.Holder), ", "+sideLetter(s.Holder)
		}
		marks = append(marks, ink.Outlined(b.Path(), ink.Opaque|0xe9cfae, edge, 2+2.5*float64(s.Walls)))
		name(s.Name+" ("+s.Kind()+held+")", b)
	}
	for _, r := range t.Raid.Rarities {
		if r.At != 0 && r.Bearer == 0 {
			across := float64(2*r.Spread+1) * t.inch()
			b := ink.Around(t.at(r.At.Centre()), across, across)
			marks = append(marks, ink.Outlined(b.Path(), gold.Faint(30), ochre, 1.5).Dashed(3, 4))
			name(strings.ReplaceAll(string(r.Kind), "-", " "), b)
		}
	}
	return append(marks, names...)
}

// figureLabel is a figure's side, and under it what it is unless it is a warrior.
func (t *table) figureLabel(p *view.Piece, letters ink.Colour) (marks []*ink.Mark) {
	at := t.at(p.Pose.At)
	if p.Side >= 0 {
		marks = append(marks, ink.Type{Size: math.Round(min(t.inch()*0.6, 16)), Face: ink.Bold}.Write(sideLetter(p.Side), at, letters))
	}
	if p.Kind != view.WarriorPiece {
		at.Y = t.base(p, p.Pose).Bounds().Max.Y + 9
		marks = append(marks, ink.Type{Size: 12, Face: ink.Italic}.Write(string(p.Kind), at, black).Haloed(cloth, 3))
	}
	return marks
}
