package land

import (
	"fmt"
	"slices"
	"strings"

	"triban/data"
	"triban/world/internal/chart"
	"triban/world/internal/grid"
	"triban/world/internal/layout"
	"triban/world/internal/names"
)

// sketched is land that is drawn round places, so that two touch if they have a border and not otherwise.
type sketched struct {
	*land
	borders layout.Graph
	sites   []int
	// spine has the area that each pixel must have, or NoArea: roads run from each site to meet those of its neighbours.
	spine []int
	// apart are the neighbours that could not be made to touch.
	apart [][2]int
}

// Sketch draws the rows of a spreadsheet, with enough pixels to cut each into so many provinces.
// If no row has a border, those that touch are neighbours.
func Sketch(rows []data.SheetArea, provinces int, peoples []data.People) *chart.Chart {
	s := &sketched{}
	bordered := slices.ContainsFunc(rows, func(a data.SheetArea) bool { return len(a.Borders) > 0 })
	points := s.arrange(rows, bordered)
	s.frame(points, provinces)
	s.layRoads()
	s.raiseLand()
	s.share()
	if bordered {
		s.copyBorders()
	} else {
		s.sinkScraps()
		s.TraceBorders()
	}
	if bordered && slices.ContainsFunc(rows, func(a data.SheetArea) bool { return a.Placed }) {
		s.raiseHinterland()
	}
	s.crop()
	s.copyRows(rows)
	Furnish(s.Chart, peoples)
	return s.Chart
}

// arrange finds a position for each row, and the borders to draw.
func (s *sketched) arrange(rows []data.SheetArea, bordered bool) []layout.Point {
	points, placed := make([]layout.Point, len(rows)), make([]bool, len(rows))
	var lanes, either layout.Graph
	for i, a := range rows {
		points[i], placed[i] = layout.Point{X: a.East, Y: a.South}, a.Placed
		s.borders, lanes, either = append(s.borders, a.Borders), append(lanes, a.Lanes), append(either, slices.Concat(a.Borders, a.Lanes))
	}
	switch {
	case slices.Contains(placed, true):
		points = layout.Fit(points, placed, either)
	case bordered || slices.ContainsFunc(lanes, func(to []int) bool { return len(to) > 0 }):
		return layout.Fit(layout.Arrange(s.borders, lanes), slices.Repeat([]bool{true}, len(rows)), either)
	default:
		inRows := layout.Rows(len(rows))
		for n, i := range byRealm(rows) {
			points[i] = inRows[n]
		}
	}
	if !bordered {
		s.borders = layout.Near(points)
	}
	return points
}

// byRealm orders the rows so that those of a realm are together.
func byRealm(rows []data.SheetArea) []int {
	order := make([]int, len(rows))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return strings.Compare(rows[a].Realm, rows[b].Realm) })
	return order
}

// frame scales the points to pixels, each to its own.
func (s *sketched) frame(points []layout.Point, provinces int) {
	const mostPixels = 1_200_000
	low, high := layout.Bounds(points)
	rim := layout.Point{X: layout.Unit * 11 / 10, Y: layout.Unit * 11 / 10}
	low, high = low.Minus(rim), high.Plus(rim)
	box := high.Minus(low)
	pitch := int64(max(22, 14*grid.Sqrt(provinces), 20+90/grid.Sqrt(len(points))))
	for box.X*pitch/layout.Unit*box.Y*pitch/layout.Unit > mostPixels {
		pitch--
	}
	box = box.Times(pitch, layout.Unit)
	s.land = &land{Chart: chart.New(grid.Grid{W: int(box.X), H: int(box.Y)}, len(points)), pitch: int(pitch)}
	s.spine = slices.Repeat([]int{chart.NoArea}, s.Len())
	for i, p := range points {
		p = p.Minus(low).Times(pitch, layout.Unit)
		at := s.Index(int(p.X), int(p.Y))
		for s.spine[at] != chart.NoArea {
			at = (at + 3) % s.Len()
		}
		s.spine[at], s.sites = i, append(s.sites, at)
	}
}

// share grows the areas from their roads, later the further a road is from home, so that they come out rounded.
func (s *sketched) share() {
	const toll = 16
	whim := s.noise(s.luck("areas"), s.pitch*2/3, 3, 70)
	race := s.NewRace()
	race.SetTolls(func(at int) int {
		if s.IsWater(at) || s.spine[at] != chart.NoArea {
			return grid.Wall
		}
		return max(toll/3, toll+whim[at]*toll*2/one)
	})
	var sources []grid.Source
	for at, area := range s.spine {
		if area != chart.NoArea {
			sources = append(sources, grid.Source{At: at, Owner: area, Delay: s.between(at, s.sites[area]) * grid.Step * toll * 2 / 3})
		}
	}
	race.Run(sources)
	for at := range s.Pixels {
		s.Pixels[at].Area = int16(race.Owner(at))
	}
}

func (l *land) between(a, b int) int { return grid.Sqrt(l.SquareDistance(a, b)) }

// copyBorders keeps the borders as given, floods any others, and tells of those that could not be drawn.
func (s *sketched) copyBorders() {
	s.partStrangers()
	s.sinkScraps()
	s.TraceBorders()
	for a, around := range s.borders {
		for _, b := range around {
			if a < b && !slices.Contains(s.Areas[a].Borders, b) {
				s.apart = append(s.apart, [2]int{a, b})
			}
		}
	}
	for a := range s.Areas {
		s.Areas[a].Borders = slices.Clone(s.borders[a])
	}
}

func (s *sketched) copyRows(rows []data.SheetArea) {
	taken := names.Register{}
	for i, row := range rows {
		area := &s.Areas[i]
		if area.Name = names.Clean(row.Name); !taken.Claim(area.Name) {
			area.Name = taken.ClaimNumbered(names.Clean(row.Name + " Land"))
		}
		area.People, area.Terrain, area.Value = names.Clean(row.People), chart.TerrainNamed(row.Terrain), row.Value
		area.Realm, area.Centre = names.Clean(row.Realm), row.Centre
		for _, to := range row.Lanes {
			if !slices.Contains(area.Borders, to) {
				s.Lane(i, to)
			}
		}
	}
	var pairs []string
	for _, pair := range s.apart {
		pairs = append(pairs, s.Areas[pair[0]].Name+" and "+s.Areas[pair[1]].Name)
	}
	if len(pairs) > 0 {
		s.Remarks = append(s.Remarks, fmt.Sprintf("these are neighbours in play, but others lie between them on the picture: %s", someOf(pairs, "; ")))
	}
}

// someOf lists the first few.
func someOf(items []string, between string) string {
	const most = 8
	if len(items) > most {
		return fmt.Sprintf("%s%sand %d more", strings.Join(items[:most], between), between, len(items)-most)
	}
	return strings.Join(items, between)
}
