package azgaar

import (
	"math"

	"triban/world/internal/grid"
)

// frame crops the export to its land, with some sea round it, and scales it to pixels.
type frame struct {
	grid.Grid
	left, top int64
	span      int64 // of the longer side, in hundredths
}

const seaMargin = 6 // pixels

// frame takes about eight pixels to the side of a cell, within bounds that keep a save small.
func (e *export) frame() frame {
	low, high := [2]int64{math.MaxInt32, math.MaxInt32}, [2]int64{math.MinInt32, math.MinInt32}
	for _, c := range e.Pack.Cells {
		if !c.isLand() {
			continue
		}
		for _, corner := range c.Corners {
			for axis, at := range e.Pack.Vertices[corner].At {
				low[axis], high[axis] = min(low[axis], int64(at)), max(high[axis], int64(at))
			}
		}
	}
	f := frame{left: low[0], top: low[1], span: max(1, high[0]-low[0], high[1]-low[1])}
	longer := int64(min(max(14*grid.Sqrt(len(e.Pack.Cells)), 200), 1200))
	f.W = int((high[0]-low[0])*longer/f.span) + 2*seaMargin
	f.H = int((high[1]-low[1])*longer/f.span) + 2*seaMargin
	return f
}

// place finds a position on the grid. One beyond the frame is brought to its edge.
func (f frame) place(at [2]hundredths) grid.Point {
	longer := int64(max(f.W, f.H)-2*seaMargin) * grid.Fine
	along := func(offset int64, side int) int {
		return int(min(max(offset*longer/f.span+seaMargin*grid.Fine, 0), int64(side*grid.Fine-1)))
	}
	return grid.Point{X: along(int64(at[0])-f.left, f.W), Y: along(int64(at[1])-f.top, f.H)}
}
