package atlas

import (
	"math"

	"triban/world"
)

const (
	zoomStep = 1.4
	// How many screen pixels a Triban spans: when it has room for a name, when that is easy to read, and at most.
	legible, comfortable, closest = 5, 11, 48
)

type point struct{ x, y float64 }

// A camera says which part of the land is on screen.
type camera struct {
	// low and high are the corners of the land, and breadth is that of a typical Triban.
	low, high point
	breadth   float64

	centre point
	// scale is map pixels to a screen pixel.
	scale float64
	// w and h are the screen pixels of the last drawing.
	w, h int
	// follow asks the next drawing to bring the cursor into sight.
	follow bool
	// reach asks it to show that much on each side of the centre, if names can still be read.
	reach point
}

func newCamera(land *world.Map) camera {
	c := camera{low: point{float64(land.Width), float64(land.Height)}, scale: math.Inf(1), w: 1, h: 1}
	step, dry := max(land.Width/160, 1), 0
	for y := 0; y < land.Height; y += step {
		for x := 0; x < land.Width; x += step {
			if land.At(x, y).Area >= 0 {
				c.include(x, y)
				dry++
			}
		}
	}
	for _, area := range land.Areas {
		c.include(area.Seat.X, area.Seat.Y)
	}
	c.breadth = max(float64(step)*math.Sqrt(float64(dry)/float64(len(land.Areas))), 1)
	return c
}

func (c *camera) include(x, y int) {
	c.low = point{min(c.low.x, float64(x)), min(c.low.y, float64(y))}
	c.high = point{max(c.high.x, float64(x+1)), max(c.high.y, float64(y+1))}
}

// shore is the screen pixels of sea kept round the land.
const shore = 2

// whole is the scale at which all the land fits.
func (c *camera) whole() float64 {
	return max((c.high.x-c.low.x)/float64(max(c.w-2*shore, 1)), (c.high.y-c.low.y)/float64(max(c.h-2*shore, 1)))
}

// frame fits the camera to a screen, and keeps it over the land.
func (c *camera) frame(w, h int, cursor point) {
	wasWhole := c.scale >= c.whole() && c.w > 1
	c.w, c.h = w, h
	wanted := max(c.reach.x/float64(max(w/2-comfortable/2, 1)), c.reach.y/float64(max(h/2-shore, 1)))
	c.scale, c.reach = max(c.scale, min(wanted, c.breadth/legible)), point{}
	if c.scale = min(max(c.scale, c.breadth/closest), c.whole()); wasWhole {
		c.scale = c.whole()
	}
	if x, y := c.screenPixel(cursor); c.follow && (x < w/6 || x > w-w/6 || y < h/6 || y > h-h/6) {
		c.centre = cursor
	}
	c.follow = false
	c.centre = point{c.within(c.centre.x, c.low.x, c.high.x, w), c.within(c.centre.y, c.low.y, c.high.y, h)}
}

func (c *camera) within(centre, low, high float64, pixels int) float64 {
	half := (float64(pixels)/2 - shore) * c.scale
	if high-low <= 2*half {
		return (low + high) / 2
	}
	return min(max(centre, low+half), high-half)
}

// span is how many screen pixels a typical Triban covers.
func (c *camera) span() int { return int(c.breadth/c.scale + 0.5) }

func (c *camera) mapPixel(x, y int) (int, int) {
	return int(math.Floor(c.centre.x + (float64(x-c.w/2)+0.5)*c.scale)), int(math.Floor(c.centre.y + (float64(y-c.h/2)+0.5)*c.scale))
}

func (c *camera) screenPixel(p point) (int, int) {
	return int(math.Floor((p.x-c.centre.x)/c.scale)) + c.w/2, int(math.Floor((p.y-c.centre.y)/c.scale)) + c.h/2
}

func (c *camera) pan(dx, dy float64) {
	scale := min(c.scale, c.whole())
	c.centre = point{c.centre.x + dx*scale, c.centre.y + dy*scale}
}

func (c *camera) zoom(by float64) {
	c.scale = min(max(min(c.scale, c.whole())*by, c.breadth/closest), c.whole())
}

// zoomAt keeps the land under a screen pixel where it is.
func (c *camera) zoomAt(x, y int, by float64) {
	dx, dy := float64(x-c.w/2), float64(y-c.h/2)
	c.pan(dx, dy)
	c.zoom(by)
	c.pan(-dx, -dy)
}
