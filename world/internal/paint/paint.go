// Package paint reads a map from a paint program: a PNG with one flat colour to an area.
package paint

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"triban/world/internal/chart"
	"triban/world/internal/grid"
)

// mostPatches allows for the islands of the most areas.
const mostPatches = 5 * chart.MaxAreas

var (
	errTooMany = errors.New("the picture has more than 1,000 areas, which is the limit: merge some, and paint each in one flat colour")
	errTooFew  = errors.New("a campaign needs at least 2 areas, and the picture has fewer: paint each in a flat colour of its own, on a white, blue or transparent sea")
)

// A reading is a picture on its way to being a chart.
type reading struct {
	picture
	spread
	patches    []*patch
	neighbours [][]int
	areaOf     []int    // for each patch; NoArea for the sea
	chiefs     []*patch // the largest patch of each area
}

// Read gives a chart with coasts, areas and borders, and enough pixels to cut each area into so many provinces.
func Read(content []byte, provinces int) (*chart.Chart, error) {
	p, err := decode(content)
	if err != nil {
		return nil, err
	}
	r := &reading{picture: p}
	seas, err := r.findPatches()
	if err != nil {
		return nil, err
	}
	reused := r.findAreas()
	switch {
	case len(r.chiefs) > chart.MaxAreas:
		return nil, errTooMany
	case len(r.chiefs) < 2:
		return nil, errTooFew
	}
	c := r.draw(provinces)
	for _, chief := range r.chiefs {
		c.Paints = append(c.Paints, uint32(chief.colour))
	}
	if len(seas) == 0 {
		c.Remarks = append(c.Remarks, "no colour was taken for sea: if one should be, make it transparent")
	} else if i := slices.IndexFunc(seas, func(c colour) bool { return c != transparent && !c.isWhite() && !c.isBlue() }); i >= 0 {
		c.Remarks = append(c.Remarks, fmt.Sprintf("the colour %s lies all round the land, and was taken for sea", seas[i]))
	}
	if len(reused) > 0 {
		c.Remarks = append(c.Remarks, "a colour that is used for lands apart makes an area of each: "+strings.Join(reused[:min(len(reused), 8)], ", "))
	}
	return c, nil
}

func (r *reading) findPatches() (seas []colour, err error) {
	if r.patches, err = r.flatPatches(); err != nil {
		return nil, err
	}
	if len(r.patches) == 0 {
		return nil, errPhotograph
	}
	seas = r.markSea(r.patches)
	switch r.patches = r.withoutInk(r.patches); {
	case len(r.patches) > mostPatches:
		return nil, errTooMany
	case len(r.patches) < 2:
		return nil, errTooFew
	}
	r.closeGaps()
	if kept := withoutMarks(r.patches, r.neighbours); len(kept) < len(r.patches) && max(r.W, r.H) > tiny {
		r.patches = kept
		r.closeGaps()
	}
	return seas, r.checkFlatness()
}

// checkFlatness refuses a shaded picture on a plain ground, where more of the land is guessed than painted.
func (r *reading) checkFlatness() error {
	painted, guessed := 0, 0
	for at, owner := range r.owner {
		switch {
		case r.steps[at] == 0 && !r.patches[owner].sea:
			painted++
		case r.steps[at] > 0 && !r.colours[at].isBlack():
			guessed++
		}
	}
	if guessed > painted {
		return errPhotograph
	}
	return nil
}

func (r *reading) closeGaps() {
	r.spread = r.picture.spread(r.patches)
	r.neighbours = r.picture.neighbours(r.patches, r.spread)
}

// findAreas makes an area of each patch that is not an outlier of another, and
// numbers them from north to south. It gives the colours that made more than one.
func (r *reading) findAreas() (reused []string) {
	usual := typical(r.patches)
	chiefOf, ofColour := make([]*patch, len(r.patches)), map[colour][]*patch{}
	for i, own := range r.patches {
		if own.sea {
			continue
		}
		if chiefOf[i] = r.homeOf(i, ofColour[own.colour], usual); chiefOf[i] == own {
			r.chiefs, ofColour[own.colour] = append(r.chiefs, own), append(ofColour[own.colour], own)
			if len(ofColour[own.colour]) == 2 {
				reused = append(reused, own.colour.String())
			}
		}
	}
	slices.SortFunc(r.chiefs, func(a, b *patch) int { return a.heart - b.heart })
	for _, chief := range chiefOf {
		r.areaOf = append(r.areaOf, slices.Index(r.chiefs, chief))
	}
	return reused
}

// homeOf gives the nearest area of a patch's colour, if the patch is a scrap or an island just off it. Otherwise it gives the patch.
func (r *reading) homeOf(i int, alike []*patch, usual *patch) *patch {
	own := r.patches[i]
	if len(alike) == 0 {
		return own
	}
	home := slices.MinFunc(alike, func(a, b *patch) int {
		return r.SquareDistance(a.heart, own.heart) - r.SquareDistance(b.heart, own.heart)
	})
	size, homeSize := len(own.pixels), len(home.pixels)
	island := !slices.ContainsFunc(r.neighbours[i], func(other int) bool { return !r.patches[other].sea })
	near := grid.Sqrt(r.SquareDistance(home.heart, own.heart)) <= 2*grid.Sqrt(homeSize)
	if size*8 < min(homeSize, len(usual.pixels)) && (island || near) || island && near && size*2 <= homeSize {
		return home
	}
	return own
}
