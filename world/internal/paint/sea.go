package paint

import (
	"slices"

	"triban/world/internal/grid"
)

// markSea finds the colours of the sea: none at all, that which surrounds the
// land, and a blue that has more of the picture than any area could.
func (p picture) markSea(patches []*patch) (seas []colour) {
	rim, round := p.rim(patches)
	for _, own := range patches {
		c := own.colour
		if !slices.Contains(seas, c) && (c == transparent || c.isWhite() && rim[c]*10 > round || c.isBlue() && rim[c]*2 > round || rim[c]*10 > round*9) {
			seas = append(seas, c)
		}
	}
	dry := slices.DeleteFunc(slices.Clone(patches), func(own *patch) bool { return slices.Contains(seas, own.colour) || own.colour.isBlack() })
	if len(dry) > 2 && dry[0].colour.isBlue() && len(dry[0].pixels) > 2*len(dry[1].pixels) && !slices.ContainsFunc(seas, colour.isBlue) &&
		(len(seas) == 0 || p.surrounds(dry[0], dry[1:])) {
		seas = append(seas, dry[0].colour)
	}
	// In a line drawing the land is as blank as the sea.
	for _, own := range patches {
		own.sea = slices.Contains(seas, own.colour) && (len(dry) > 0 || slices.ContainsFunc(own.pixels, p.nearFrame))
	}
	return seas
}

func (p picture) nearFrame(at int) bool {
	x, y := p.XY(at)
	return min(x, y, p.W-1-x, p.H-1-y) <= 1
}

// rim counts the colours met first on going in from each pixel of the frame, past any line that is ruled round it.
func (p picture) rim(patches []*patch) (rim map[colour]int, round int) {
	rim = map[colour]int{}
	owner, ruled := p.owners(patches), min(p.W, p.H)/40
	look := func(at, step int) {
		for n := 0; n <= ruled; n, at = n+1, at+step {
			if i := owner[at]; i != grid.Nobody && (n == ruled || !patches[i].colour.isBlack()) {
				rim[patches[i].colour]++
				break
			}
		}
		round++
	}
	for x := range p.W {
		look(x, p.W)
		look(p.Index(x, p.H-1), -p.W)
	}
	for y := range p.H {
		look(p.Index(0, y), 1)
		look(p.Index(p.W-1, y), -1)
	}
	return rim, round
}

// surrounds reports whether a patch reaches beyond the hearts of the others on all sides, as a sea does within a blank margin.
func (p picture) surrounds(sea *patch, others []*patch) bool {
	low, high := p.bounds(sea.pixels)
	return !slices.ContainsFunc(others, func(other *patch) bool {
		x, y := p.XY(other.heart)
		return other.depth*4 > others[0].depth && (x < low.X || x > high.X || y < low.Y || y > high.Y)
	})
}

func (p picture) bounds(pixels []int) (low, high grid.Point) {
	low = grid.Point{X: p.W, Y: p.H}
	for _, at := range pixels {
		x, y := p.XY(at)
		low, high = grid.Point{X: min(low.X, x), Y: min(low.Y, y)}, grid.Point{X: max(high.X, x), Y: max(high.Y, y)}
	}
	return low, high
}
