package ground

import (
	"slices"

	"triban/campaign/internal/dice"
	"triban/campaign/internal/field/internal/geom"
	"triban/campaign/internal/field/internal/rules"
	"triban/data"
)

// A stock is a kind of terrain piece, with its usual size in inches.
type stock struct {
	name         string
	kind         data.TerrainKind
	height       int
	width, depth int
	square       bool
}

var (
	wood   = stock{"wood", data.Difficult, 4, 9, 7, false}
	marsh  = stock{"marsh", data.Difficult, 0, 10, 7, false}
	scrub  = stock{"scrub", data.Difficult, 0, 8, 6, false}
	field  = stock{"field", data.Difficult, 0, 8, 5, true}
	hill   = stock{"hill", data.Hill, 2, 13, 8, false}
	dunes  = stock{"dunes", data.Hill, 1, 13, 7, false}
	rocks  = stock{"rocks", data.Blocking, 3, 5, 4, false}
	houses = stock{"houses", data.Blocking, 3, 4, 3, true}
	hedge  = stock{"hedge", data.Obstacle, 1, 8, 0, true}
	wall   = stock{"wall", data.Obstacle, 1, 7, 0, true}
)

// countries gives the pieces of a full table for each terrain. A small table takes the first few.
var countries = map[string][]stock{
	"plain":    {hill, field, hedge, wood, houses, hedge},
	"wood":     {wood, wood, hill, hedge, wood, field, houses},
	"forest":   {wood, wood, wood, scrub, wood, wood, hill, wood},
	"hills":    {hill, hill, scrub, wall, hill, wood, rocks},
	"marsh":    {marsh, marsh, wood, marsh, scrub, marsh, dunes},
	"mountain": {hill, rocks, scrub, hill, rocks, wood, hill},
	"desert":   {dunes, scrub, dunes, rocks, dunes},
}

// A surveyor is ground being laid out.
type surveyor struct {
	rules.Ground
	dice dice.Dice
	// taken is where no more terrain may go.
	taken []geom.Box
}

// between picks a whole number of inches.
func (s *surveyor) between(low, high geom.Length) geom.Length {
	return low + geom.Inches(s.dice.Pick(int((high-low)/geom.Inch)+1))
}

func (s *surveyor) add(feature rules.Feature) {
	s.Features = append(s.Features, feature)
	s.taken = append(s.taken, geom.BoxOf(feature.Outline))
}

func (s *surveyor) scatter(country []stock) {
	const fullWidth, tries = 72 * geom.Inch, 12
	count := (len(country)*int(s.Table.Max.X) + int(fullWidth)/2) / int(fullWidth)
	for i := range count {
		piece := country[i%len(country)]
		for range tries {
			if place := s.site(piece); s.free(piece, place) {
				s.add(rules.Feature{Kind: piece.kind, Name: piece.name, Height: piece.height, Outline: s.outline(piece, place)})
				break
			}
		}
	}
}

func (s *surveyor) site(piece stock) geom.Box {
	width := geom.Inches(piece.width - 1 + s.dice.Pick(3))
	depth := max(geom.Inches(piece.depth-s.dice.Pick(2)), geom.Inch/2)
	left := s.between(geom.Inch, s.Table.Max.X-width-geom.Inch)
	near := s.between(4*geom.Inch, s.Table.Max.Y-depth-4*geom.Inch)
	return box(left, near, left+width, near+depth)
}

// free keeps pieces apart, and keeps what would cramp an army out of its zone.
func (s *surveyor) free(piece stock, place geom.Box) bool {
	if piece.kind == data.Blocking || piece.kind == data.Obstacle {
		if slices.ContainsFunc(s.Zones[:], place.Grown(2*geom.Inch).Meets) {
			return false
		}
	} else if piece.kind == data.Difficult && slices.ContainsFunc(s.Zones[:], place.Grown(-2*geom.Inch).Meets) {
		return false
	}
	return !slices.ContainsFunc(s.taken, place.Grown(3*geom.Inch).Meets)
}

// outline fills a box with a rectangle, or with a rough oval.
func (s *surveyor) outline(piece stock, place geom.Box) geom.Polygon {
	if piece.square {
		return place.Outline()
	}
	const corners, grain = 9, geom.Inch / 10
	centre := place.Centre()
	half := place.Max.Sub(centre)
	first := geom.Angle(s.dice.Pick(int(geom.Full)))
	oval := make(geom.Polygon, corners)
	for i := range oval {
		spoke := (first + geom.Full*geom.Angle(i)/corners).Dir().Times(geom.Length(850 + s.dice.Pick(151)))
		oval[i] = geom.Pt((centre.X+half.X*spoke.X/1000)/grain*grain, (centre.Y+half.Y*spoke.Y/1000)/grain*grain)
	}
	return oval
}
