package picture

import (
	"fmt"
	"math"
	"slices"

	"triban/save/internal/picture/internal/ink"
)

// A caption names a power on one stretch of its land.
type caption struct {
	marks []*ink.Mark
	room  ink.Box
	// hides are the areas whose own names must make way for it.
	hides []int
}

// captionsOf names every stretch of land that a Triban's own name does not explain, so that colour is never the only sign.
func (a *Atlas) captionsOf(s *scene) (captions []*caption) {
	var taken []ink.Box
	for holder := range s.powers {
		p := &s.powers[holder]
		for nth, part := range a.parts(s, holder) {
			if len(p.areas) == 1 && p.name == a.world.Areas[part[0]].Name && a.areas[part[0]].name != nil {
				continue
			}
			key := fmt.Sprint(p.title(), p.note, p.colour, nth == 0, part)
			c := a.captions.get(key, func() *caption { return a.caption(p, part, nth == 0, nil) })
			if near := within(taken, c.room); len(near) > 0 {
				c = a.captions.get(fmt.Sprint(key, near), func() *caption { return a.caption(p, part, nth == 0, taken) })
			}
			if len(c.marks) > 0 && !slices.ContainsFunc(taken, c.room.Meets) {
				captions, taken = append(captions, c), append(taken, c.room)
			}
		}
	}
	return captions
}

// caption weighs sizes and places. It would rather be small than stray, and rather stray than hide a name.
func (a *Atlas) caption(p *power, part []int, chief bool, taken []ink.Box) *caption {
	own := make([]bool, len(a.areas))
	for _, i := range part {
		own[i] = true
	}
	spots, middle, bounds := a.spots(part, own)
	near := a.areasNear(bounds.Grown(2 * a.pitch))
	best, least, chosen := &caption{}, math.Inf(1), block{}
	for shrunk, b := range a.captionBlocks(p, len(part), chief) {
		for _, spot := range spots {
			room := b.around(spot)
			cost := 0.55*float64(shrunk) + 2.5*spot.Sub(middle).Len()/bounds.Size().Len()
			if cost >= least || !a.panel.Holds(room) || slices.ContainsFunc(taken, room.Meets) {
				continue
			}
			if cost += 11 * a.astray(room, func(region int) bool { return own[region] }); cost >= least {
				continue
			}
			if hides, free := a.covered(room, near); free && cost+6*float64(len(hides)) < least {
				best.room, best.hides, least, chosen = room, hides, cost+6*float64(len(hides)), b
			}
		}
	}
	best.marks = chosen.write(best.room, lettering(p.colour))
	return best
}

// captionBlocks gives the ways to set a power's name, the grandest first.
func (a *Atlas) captionBlocks(p *power, areas int, chief bool) (blocks []block) {
	smallest := math.Round(a.letter * 0.8)
	size := math.Round(min(a.letter*(0.8+0.42*math.Sqrt(float64(areas))), a.letter*5))
	if !chief || areas == 1 {
		size = math.Round(max(size*0.75, smallest))
	}
	for ; size >= smallest; size = math.Floor(size * 0.86) {
		var head block
		small := ink.Type{Size: math.Round(max(size*0.52, a.letter*0.72)), Face: ink.Italic}
		if chief && p.style != "" && size >= a.letter {
			head = head.with(small, p.style, math.Inf(1))
		}
		large, ways := ink.Type{Size: size, Face: ink.Bold, Spacing: math.Round(size*0.7) / 10}, settings(p.name)
		if !chief && areas == 1 {
			large, ways = ink.Type{Size: size, Face: ink.Italic}, settings("("+p.name+")")
		}
		for _, line := range ways[len(ways)-1] {
			head = head.with(large, line, 28*size)
		}
		head.size.X += size / 2
		if chief && p.note != "" {
			head = head.with(small, p.note, math.Inf(1))
		}
		blocks = append(blocks, head)
	}
	return blocks
}

// spots are the places to try: all over the land, and above and below each seat.
func (a *Atlas) spots(part []int, own []bool) (spots []ink.Point, middle ink.Point, bounds ink.Box) {
	bounds = a.seatRoom(part[0])
	for _, i := range part {
		bounds = bounds.Union(a.areas[i].outline.Bounds())
	}
	step := max(a.letter*0.45, a.pitch*math.Sqrt(float64(len(part)))/24)
	for y := bounds.Min.Y; y < bounds.Max.Y; y += step {
		for x := bounds.Min.X; x < bounds.Max.X; x += step {
			if region := a.regionAt(ink.Pt(x, y)); region >= 0 && own[region] {
				spots, middle = append(spots, ink.Pt(x, y)), middle.Add(ink.Pt(x, y))
			}
		}
	}
	middle = middle.Add(a.areas[part[0]].seat).Mul(1 / float64(len(spots)+1))
	for _, i := range part {
		for _, rise := range []float64{-2.3, -1.1, 1.1, 2.3} {
			spots = append(spots, a.areas[i].seat.Add(ink.Pt(0, rise*a.letter)))
		}
	}
	return spots, middle, bounds
}

func (a *Atlas) areasNear(reach ink.Box) (near []int) {
	reach = reach.Grown(26 * a.letter)
	for i := range a.areas {
		if a.seatRoom(i).Meets(reach) {
			near = append(near, i)
		}
	}
	return near
}

// covered gives the areas whose names lie under a box. It is not free if a seat does.
func (a *Atlas) covered(b ink.Box, near []int) (areas []int, free bool) {
	for _, i := range near {
		if b.Meets(a.seatRoom(i)) {
			return nil, false
		}
		if b.Meets(a.areas[i].room) {
			areas = append(areas, i)
		}
	}
	return areas, true
}
