package picture

import (
	"math"
	"slices"
	"strings"

	"triban/save/internal/picture/internal/ink"
)

// seatRoom is kept for the signs of a seat, whatever it may become.
func (a *Atlas) seatRoom(i int) ink.Box {
	return ink.Around(a.areas[i].seat, 2.5*a.letter, 1.15*a.letter)
}

// nameAreas sets each Triban's name by its seat, once for all turns. The smallest choose first.
func (a *Atlas) nameAreas() {
	order, taken := make([]int, len(a.areas)), make([]ink.Box, len(a.areas))
	breadth := make([]float64, len(a.areas))
	for i := range order {
		order[i], taken[i], breadth[i] = i, a.seatRoom(i), a.areas[i].outline.Bounds().Size().Len()
	}
	slices.SortStableFunc(order, func(i, j int) int { return int(breadth[i]) - int(breadth[j]) })
	for _, i := range order {
		near := within(taken, ink.Around(a.areas[i].seat, 54*a.letter, 10*a.letter))
		if a.nameArea(i, near); a.areas[i].name != nil {
			taken = append(taken, a.areas[i].room)
		}
	}
}

func within(boxes []ink.Box, reach ink.Box) (near []ink.Box) {
	for _, b := range boxes {
		if b.Meets(reach) {
			near = append(near, b)
		}
	}
	return near
}

func (a *Atlas) nameArea(i int, taken []ink.Box) {
	seat, here, least := a.seatRoom(i), &a.areas[i], math.Inf(1)
	for shrunk, size := range []float64{a.letter, math.Round(a.letter * 0.85), math.Round(a.letter * 0.7)} {
		for broken, lines := range settings(a.world.Areas[i].Name) {
			b := newBlock(ink.Type{Size: size}, lines, 24*size)
			apart := seat.Size().Add(b.size).Mul(0.5).Add(ink.Pt(0.1, 0.1))
			for nth, way := range [][2]float64{{0, 1}, {0, -1}, {0.5, 1}, {-0.5, 1}, {0.5, -1}, {-0.5, -1}, {1, 0}, {-1, 0}} {
				room := b.around(here.seat.Add(ink.Pt(way[0]*apart.X, way[1]*apart.Y)))
				cost := float64(shrunk) + 0.5*float64(broken) + 0.15*float64(nth) + 5*a.astray(room, func(region int) bool { return region == i })
				if cost < least && a.panel.Holds(room) && !slices.ContainsFunc(taken, room.Meets) {
					least, here.room, here.name = cost, room, b.write(room, black)
				}
			}
		}
	}
	if whole := a.world.Areas[i].Name; here.name != nil && here.name[0].Text.Words != whole {
		here.name[0].Tip = whole
	}
}

// astray is how much of a box lies on others' land. Water counts for less.
func (a *Atlas) astray(b ink.Box, own func(region int) bool) (share float64) {
	const across, down = 6, 3
	size := b.Size()
	for n := range across * down {
		switch region := a.regionAt(b.Min.Add(ink.Pt(size.X*float64(n%across)/(across-1), size.Y*float64(n/across)/(down-1)))); {
		case region < 0:
			share += 0.4
		case !own(region):
			share++
		}
	}
	return share / (across * down)
}

// settings gives a name on one line and, if it has a space, on two as even as may be. A long one gets only that.
func settings(name string) [][]string {
	best := -1
	for at, r := range name {
		if r == ' ' && (best < 0 || max(at, len(name)-at) < max(best, len(name)-best)) {
			best = at
		}
	}
	if best < 0 || len(name) < 12 || strings.TrimSpace(name) != name {
		return [][]string{{name}}
	}
	ways := [][]string{{name}, {name[:best], name[best+1:]}}
	if len(name) > 28 {
		return ways[1:]
	}
	return ways
}

// A block is centred lines of type.
type block struct {
	lines []ink.Text
	size  ink.Point
}

const leading = 1.1

// newBlock cuts short a line that is wider than most.
func newBlock(t ink.Type, lines []string, most float64) (b block) {
	for _, line := range lines {
		b = b.with(t, line, most)
	}
	return b
}

func (b block) with(t ink.Type, words string, most float64) block {
	t, words = t.Fit(words, most, t.Size)
	b.lines = append(slices.Clip(b.lines), ink.Text{Words: words, Type: t})
	b.size = ink.Pt(max(b.size.X, t.Measure(words)+4), b.size.Y+t.Size*leading)
	return b
}

func (b block) around(middle ink.Point) ink.Box { return ink.Around(middle, b.size.X, b.size.Y) }

func (b block) write(room ink.Box, colour ink.Colour) (marks []*ink.Mark) {
	top := room.Min.Y
	for _, line := range b.lines {
		middle := ink.Pt(room.Middle().X, top+line.Size*leading/2-line.Size*0.03)
		marks = append(marks, line.Write(line.Words, middle, colour).Haloed(paper.Faint(70), math.Round(2+line.Size/12)))
		top += line.Size * leading
	}
	return marks
}
