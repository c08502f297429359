package paint

import (
	"errors"
	"slices"

	"triban/world/internal/grid"
)

// A patch is a run of one colour.
type patch struct {
	colour colour
	pixels []int
	depth  int // from its edge to its heart, in pixels
	heart  int
	sea    bool
}

var errPhotograph = errors.New("this looks like a photograph or a shaded picture: paint each area in one flat colour, and save it as a PNG")

// grain is how much a flat colour may vary, in a picture that was once a JPEG.
const grain = 6

// tiny is the longest side of a picture in which every pixel is meant.
const tiny = 64

// flatPatches finds the runs of colour that are broad enough to be meant, and not the blend at a soft edge.
func (p picture) flatPatches() ([]*patch, error) {
	if max(p.W, p.H) <= tiny {
		return p.measure(p.Patches(func(at int) int { return int(p.colours[at]) })), nil
	}
	flat, _ := p.flat(0)
	grainy, grainyCount := p.flat(grain)
	var runs [][]int
	covered, specks := 0, 0
	for _, run := range p.Patches(func(at int) int { return int(p.colours[at]) }) {
		if slices.ContainsFunc(run, func(at int) bool { return flat[at] }) {
			runs, covered = append(runs, run), covered+len(run)
		} else if grainy[run[0]] {
			specks++
		}
	}
	if specks > p.Len()/200 || covered < max(grainyCount, p.Len()/3) {
		if patches, err := p.grainyPatches(grainy, grainyCount); err == nil || covered < p.Len()*2/3 {
			return patches, err
		}
	}
	return p.measure(runs), nil
}

// flat marks the pixels that are like all those round them.
func (p picture) flat(tolerance int) (flat []bool, count int) {
	flat = make([]bool, p.Len())
	for at, own := range p.colours {
		flat[at] = true
		for next := range p.Around(at) {
			if other := p.colours[next]; other != own && (tolerance == 0 || other.from(own) > tolerance) {
				flat[at] = false
				break
			}
		}
		if flat[at] {
			count++
		}
	}
	return flat, count
}

// grainyPatches takes the runs that have no edge in them. They must be even, and fill much of the picture.
func (p picture) grainyPatches(flat []bool, count int) ([]*patch, error) {
	if count < p.Len()/3 {
		return nil, errPhotograph
	}
	patches := p.measure(p.Patches(func(at int) int {
		if flat[at] {
			return 0
		}
		return grid.Nobody
	}))
	// The ripples at an edge leave flecks between them.
	patches = slices.DeleteFunc(patches, func(fleck *patch) bool { return fleck.depth <= 2 })
	uneven := 0
	for i, patch := range patches {
		patch.colour = p.mean(patch.pixels)
		if like := slices.IndexFunc(patches[:min(i, mostPatches)], patch.isLike); like >= 0 {
			patch.colour = patches[like].colour
		}
		for _, at := range patch.pixels {
			if p.colours[at].from(patch.colour) > 2*grain {
				uneven++
			}
		}
	}
	if uneven > count/8 {
		return nil, errPhotograph
	}
	return patches, nil
}

func (p *patch) isLike(other *patch) bool { return p.colour.from(other.colour) <= grain }

func (p picture) mean(pixels []int) colour {
	if p.colours[pixels[0]] == transparent {
		return transparent
	}
	var red, green, blue int
	for _, at := range pixels {
		r, g, b := p.colours[at].channels()
		red, green, blue = red+r, green+g, blue+b
	}
	return colour(red/len(pixels)<<16 | green/len(pixels)<<8 | blue/len(pixels))
}

// measure makes patches of runs, the largest first.
func (p picture) measure(runs [][]int) []*patch {
	slices.SortStableFunc(runs, func(a, b []int) int { return len(b) - len(a) })
	patches := make([]*patch, len(runs))
	for i, run := range runs {
		patches[i] = &patch{colour: p.colours[run[0]], pixels: run}
	}
	owner := p.owners(patches)
	depth := p.Distance(func(at int) bool {
		x, y := p.XY(at)
		return x == 0 || y == 0 || x == p.W-1 || y == p.H-1 ||
			owner[at-1] != owner[at] || owner[at+1] != owner[at] || owner[at-p.W] != owner[at] || owner[at+p.W] != owner[at]
	})
	for _, patch := range patches {
		patch.heart = slices.MaxFunc(patch.pixels, func(a, b int) int { return depth[a] - depth[b] })
		patch.depth = 1 + depth[patch.heart]/grid.Step
	}
	return patches
}

// owners gives the index of each pixel's patch, or Nobody.
func (p picture) owners(patches []*patch) []int32 {
	owner := slices.Repeat([]int32{grid.Nobody}, p.Len())
	for i, patch := range patches {
		for _, at := range patch.pixels {
			owner[at] = int32(i)
		}
	}
	return owner
}
