// Package land generates worlds. All its arithmetic is in integers that fit 32
// bits or are declared wider, so a seed gives the same world on any machine.
package land

import (
	"triban/data"
	"triban/world/internal/chart"
	"triban/world/internal/grid"
)

// land is a chart, and what the stages of its making hand on to each other.
type land struct {
	*chart.Chart
	seed   uint64
	pitch  int   // the width of a typical area, in pixels
	dry    []int // the pixels above the sea
	inland []int // each pixel's distance from water
	relief []int // and its height, finer than the chart's
	warmth []int // 0 to 100
	damp   []int // only its order matters
}

// landShare is the part of the frame that is land, in hundredths.
const landShare = 57

// Generate needs at least one people, each with a stem for its place names.
func Generate(seed uint64, areas int, peoples []data.People) *chart.Chart {
	width := (62 + grid.Sqrt(546*areas)) / 4 * 4
	frame := grid.Grid{W: width, H: width * 3 / 4}
	l := &land{Chart: chart.New(frame, areas), seed: seed, pitch: grid.Sqrt(frame.Len() * landShare / 100 / areas)}
	l.drawCoasts()
	l.raiseGround()
	l.setClimate()
	l.runRivers()
	l.coverGround()
	l.divide()
	l.TraceBorders()
	grounds := l.Survey()
	l.Appraise(wealth(grounds))
	l.name(peoples, l.settle(peoples, grounds))
	return l.Chart
}

var yields = [chart.Terrains]int{
	chart.Plain: 100, chart.Wood: 80, chart.Hills: 60, chart.Forest: 50, chart.Marsh: 35, chart.Mountain: 25, chart.Desert: 10,
}

// wealth is the yield of each area's soil, with something for its rivers and harbours.
func wealth(grounds []chart.Ground) []int64 {
	all := make([]int64, len(grounds))
	for i, g := range grounds {
		soil := 0
		for terrain, pixels := range g.Of {
			soil += yields[terrain] * pixels
		}
		width := grid.Sqrt(g.Size)
		all[i] = int64(soil*100/g.Size + min(2000, g.River*600/width) + min(1000, g.Coast*500/width))
	}
	return all
}
