package paint

import (
	"triban/world/internal/chart"
	"triban/world/internal/grid"
)

// A frame crops a picture to its land, and scales it to a chart.
type frame struct {
	grid.Grid
	corner grid.Point // of the land, in the picture
	// A length in the picture is over/under times as long on the chart, which has so much sea round the land.
	over, under int
	rim         grid.Point
}

func (r *reading) frame(provinces int) frame {
	const leastRim, leastSide = 4, 40
	var held []int
	for at, owner := range r.owner {
		if owner != grid.Nobody && r.areaOf[owner] != chart.NoArea {
			held = append(held, at)
		}
	}
	low, high := r.bounds(held)
	w, h := high.X-low.X+1, high.Y-low.Y+1
	square := 200 + grid.Sqrt(700*min(chart.MaxAreas, len(r.chiefs)*provinces))
	f := frame{corner: low, over: square, under: max(grid.Sqrt(w*h), max(w, h)/2, 1)}
	w, h = w*f.over/f.under, h*f.over/f.under
	f.rim = grid.Point{X: max(leastRim, (leastSide-w)/2), Y: max(leastRim, (leastSide-h)/2)}
	f.Grid = grid.Grid{W: w + 2*f.rim.X, H: h + 2*f.rim.Y}
	return f
}

// draw trusts the picture for borders, since the chart can miss a short one.
func (r *reading) draw(provinces int) *chart.Chart {
	f := r.frame(provinces)
	c := chart.New(f.Grid, len(r.chiefs))
	for at := range c.Pixels {
		x, y := c.XY(at)
		x, y = x-f.rim.X, y-f.rim.Y
		fromX, fromY := f.corner.X+(2*x+1)*f.under/(2*f.over), f.corner.Y+(2*y+1)*f.under/(2*f.over)
		if x < 0 || y < 0 || !r.Contains(fromX, fromY) {
			continue
		}
		if area := r.areaOf[r.owner[r.Index(fromX, fromY)]]; area != chart.NoArea {
			c.Pixels[at] = chart.Pixel{Area: int16(area), Terrain: chart.Plain}
		}
	}
	r.keepTheSmallest(c, f)
	for i, around := range r.neighbours {
		for _, other := range around {
			c.Border(r.areaOf[i], r.areaOf[other])
		}
	}
	return c
}

// keepTheSmallest gives each area a pixel at its heart, and a few more if scaling left it next to none.
func (r *reading) keepTheSmallest(c *chart.Chart, f frame) {
	hearts, taken := make([]int, len(r.chiefs)), map[int]bool{}
	for i, ground := range c.CountGround() {
		x, y := r.XY(r.chiefs[i].heart)
		at := c.Index(f.rim.X+(2*(x-f.corner.X)+1)*f.over/(2*f.under), f.rim.Y+(2*(y-f.corner.Y)+1)*f.over/(2*f.under))
		for taken[at] {
			at = (at + 1) % c.Len()
		}
		if hearts[i], taken[at] = at, true; ground.Size < 9 {
			for next := range c.Around(at) {
				c.Pixels[next] = chart.Pixel{Area: int16(i), Terrain: chart.Plain}
			}
		}
	}
	for i, at := range hearts {
		c.Pixels[at] = chart.Pixel{Area: int16(i), Terrain: chart.Plain}
	}
}
