package land

import (
	"cmp"
	"fmt"
	"slices"

	"triban/data"
	"triban/world/internal/chart"
	"triban/world/internal/grid"
)

// leastProvince is the fewest pixels in a province.
const leastProvince = 30

// Cut divides each area of a finished chart into so many provinces, which start as one
// realm. The one that has its seat keeps its name. An area too small for so many has fewer.
func Cut(nations *chart.Chart, each int, peoples []data.People) (*chart.Chart, error) {
	if len(nations.Areas)*each > chart.MaxAreas {
		return nil, fmt.Errorf("%d areas of %d provinces each are %d Tribans, and the limit is 1,000: ask for at most %d provinces",
			len(nations.Areas), each, len(nations.Areas)*each, chart.MaxAreas/len(nations.Areas))
	}
	c := &chart.Chart{Grid: nations.Grid, Name: nations.Name, Pixels: slices.Clone(nations.Pixels), Remarks: nations.Remarks}
	lots := make([][]int, len(nations.Areas))
	for at, p := range nations.Pixels {
		if p.Area != chart.NoArea {
			lots[p.Area] = append(lots[p.Area], at)
		}
	}
	var nationOf []int
	var small []string
	for i, lot := range lots {
		count := min(each, max(1, len(lot)/leastProvince))
		if count < each {
			small = append(small, nations.Areas[i].Name)
		}
		carve(c, lot, count)
		nationOf = append(nationOf, slices.Repeat([]int{i}, count)...)
	}
	if len(small) > 0 {
		c.Remarks = append(c.Remarks, fmt.Sprintf("these are too small for %d provinces, and have fewer: %s", each, someOf(small, ", ")))
	}
	l := onChart(c)
	l.inheritNeighbours(nations, nationOf)
	l.Appraise(wealth(l.Survey()))
	l.inheritParticulars(nations, nationOf)
	l.nameTheRest(peoples)
	return c, nil
}

// carve adds so many areas to the chart, by dividing some pixels as if they were a world of their own.
func carve(c *chart.Chart, lot []int, count int) {
	corners := make([]grid.Point, len(lot))
	for i, at := range lot {
		corners[i].X, corners[i].Y = c.XY(at)
	}
	low, high := grid.Bounds(corners)
	own := chart.New(grid.Grid{W: high.X - low.X + 1 + 2*margin, H: high.Y - low.Y + 1 + 2*margin}, count)
	within := func(i int) int { return own.Index(corners[i].X-low.X+margin, corners[i].Y-low.Y+margin) }
	for i, at := range lot {
		own.Pixels[within(i)] = c.Pixels[at]
		own.Pixels[within(i)].Area = chart.NoArea
	}
	l := onChart(own)
	l.seed, l.pitch = uint64(len(c.Areas)), max(4, grid.Sqrt(len(lot)/count))
	l.divide()
	for i, at := range lot {
		c.Pixels[at].Area = int16(len(c.Areas) + own.AreaAt(within(i)))
	}
	c.Areas = append(c.Areas, own.Areas...)
}

// inheritNeighbours joins provinces that touch, if their nations are neighbours.
// Where two nations are neighbours and do not touch, it joins their nearest provinces.
func (l *land) inheritNeighbours(nations *chart.Chart, nationOf []int) {
	touching := map[[2]int]bool{}
	for at, next := range l.Pairs() {
		a, b := l.AreaAt(at), l.AreaAt(next)
		if a == b || a == chart.NoArea || b == chart.NoArea {
			continue
		}
		if x, y := nationOf[a], nationOf[b]; x == y || slices.Contains(nations.Areas[x].Borders, y) {
			l.Border(a, b)
			touching[[2]int{min(x, y), max(x, y)}] = true
		}
	}
	edges := make([][]int, len(nations.Areas))
	for at := range l.Pixels {
		for next := range l.Beside(at) {
			if own := nations.AreaAt(at); own != chart.NoArea && own != nations.AreaAt(next) {
				edges[own] = append(edges[own], at)
			}
		}
	}
	for x, nation := range nations.Areas {
		for _, y := range nation.Neighbours() {
			if x > y || touching[[2]int{x, y}] {
				continue
			}
			if a, b := l.nearest(thin(edges[x], 100), thin(edges[y], 100)); slices.Contains(nation.Lanes, y) {
				l.Lane(l.AreaAt(a), l.AreaAt(b))
			} else {
				l.Border(l.AreaAt(a), l.AreaAt(b))
			}
		}
	}
}

func (l *land) nearest(these, those []int) (a, b int) {
	a, b = these[0], those[0]
	for _, this := range these {
		for _, that := range those {
			if l.SquareDistance(this, that) < l.SquareDistance(a, b) {
				a, b = this, that
			}
		}
	}
	return a, b
}

// inheritParticulars leaves a province's value half to its nation's and half to its own ground.
func (l *land) inheritParticulars(nations *chart.Chart, nationOf []int) {
	for i := range l.Areas {
		province, nation := &l.Areas[i], nations.Areas[nationOf[i]]
		province.People, province.Realm = nation.People, cmp.Or(nation.Realm, nation.Name)
		province.Value = (province.Value + nation.Value + i%2) / 2
		if l.AreaAt(nation.Seat) == i {
			province.Name, province.Centre, province.Value = nation.Name, nation.Centre, nation.Value
		}
	}
}
