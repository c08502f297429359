package paint

import (
	"slices"

	"triban/world/internal/grid"
)

// typical gives the patch in the middle by weight of paint, leaving out what may be sea or ink.
func typical(patches []*patch) *patch {
	painted := slices.DeleteFunc(slices.Clone(patches), func(p *patch) bool { return p.sea || p.colour.isBlack() || p.colour == transparent })
	if len(painted) > 2 && !slices.ContainsFunc(patches, func(p *patch) bool { return p.sea }) {
		painted = painted[1:]
	}
	// The weight is the width, so that one vast area does not make specks of the rest.
	weight := 0
	for _, p := range painted {
		weight += p.depth - 1
	}
	for _, p := range painted {
		if weight -= 2 * (p.depth - 1); weight < 0 {
			return p
		}
	}
	return patches[len(patches)/2]
}

// withoutInk leaves out outlines, lettering and specks.
func (p picture) withoutInk(patches []*patch) []*patch {
	if max(p.W, p.H) <= tiny {
		return slices.DeleteFunc(patches, func(own *patch) bool { return own.colour.isBlack() && own.depth == 1 && len(own.pixels) > 4 })
	}
	usual, deepest, pieces := typical(patches), map[colour]int{}, map[colour]int{}
	for _, own := range patches {
		deepest[own.colour] = max(deepest[own.colour], own.depth)
		pieces[own.colour]++
	}
	return slices.DeleteFunc(patches, func(own *patch) bool {
		size, thin := len(own.pixels), own.depth*4 <= usual.depth
		stringy := size > 40*own.depth*own.depth
		switch {
		case size < min(p.Len()/20_000, len(usual.pixels)/50):
			return true
		case own.colour.isWhite() && own.sea:
			return own.depth*8 <= usual.depth && !slices.ContainsFunc(own.pixels, p.nearFrame)
		case own.colour.isBlack():
			return thin || stringy && own.depth < usual.depth
		}
		return thin && (stringy || pieces[own.colour] >= 3 && deepest[own.colour]*4 <= usual.depth)
	})
}

// A spread is the picture with each pixel given to the nearest patch.
type spread struct {
	owner []int32
	// steps is how far each pixel is from its patch.
	steps []int32
}

// spread closes the gaps that ink has left. Water too narrow to be flat is a line, and is closed too.
func (p picture) spread(patches []*patch) spread {
	s := spread{p.owners(patches), make([]int32, p.Len())}
	if max(p.W, p.H) > tiny {
		p.dryLines(patches, s.owner)
	}
	var queue []int
	for at, next := range p.Pairs() {
		if s.owner[at] == grid.Nobody && s.owner[next] != grid.Nobody {
			queue = append(queue, next)
		} else if s.owner[next] == grid.Nobody && s.owner[at] != grid.Nobody {
			queue = append(queue, at)
		}
	}
	for i := 0; i < len(queue); i++ {
		for at := range p.Beside(queue[i]) {
			if s.owner[at] == grid.Nobody {
				s.owner[at], s.steps[at], queue = s.owner[queue[i]], s.steps[queue[i]]+1, append(queue, at)
			}
		}
	}
	return s
}

func (p picture) dryLines(patches []*patch, owner []int32) {
	wet := func(at int) bool { return owner[at] != grid.Nobody && patches[owner[at]].sea }
	fromShore := p.Distance(func(at int) bool { return !wet(at) })
	fromOpenWater := p.Distance(func(at int) bool { return fromShore[at] >= 2*grid.Step })
	for at, far := range fromOpenWater {
		if far >= 2*grid.Step && wet(at) {
			owner[at] = grid.Nobody
		}
	}
}

// A contact is where two patches meet, once the gaps are closed.
type contact struct{ length, gap int }

// isBorder is false where two areas only meet across the corner at which outlines cross.
func (p picture) isBorder(c contact) bool { return c.length > 2*c.gap+max(p.W, p.H)/300 }

func (p picture) contacts(s spread) map[[2]int]contact {
	all := map[[2]int]contact{}
	for at, next := range p.Pairs() {
		if a, b := int(s.owner[at]), int(s.owner[next]); a != b {
			pair, gap := [2]int{min(a, b), max(a, b)}, int(s.steps[at]+s.steps[next])
			if c, met := all[pair]; met {
				all[pair] = contact{c.length + 1, min(c.gap, gap)}
			} else {
				all[pair] = contact{1, gap}
			}
		}
	}
	return all
}

// neighbours lists, in order, the patches that border each.
func (p picture) neighbours(patches []*patch, s spread) [][]int {
	all := make([][]int, len(patches))
	for pair, c := range p.contacts(s) {
		if p.isBorder(c) {
			all[pair[0]], all[pair[1]] = append(all[pair[0]], pair[1]), append(all[pair[1]], pair[0])
		}
	}
	for _, around := range all {
		slices.Sort(around)
	}
	return all
}

// withoutMarks leaves out a small patch that lies wholly within a far larger area: a town, a stray dab, the eye of a letter.
func withoutMarks(patches []*patch, neighbours [][]int) []*patch {
	var kept []*patch
	for i, own := range patches {
		if around := neighbours[i]; len(around) != 1 || patches[around[0]].sea || len(own.pixels)*40 > len(patches[around[0]].pixels) {
			kept = append(kept, own)
		}
	}
	return kept
}
