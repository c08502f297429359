package tabletop

import (
	"image"
	"math"

	"triban/campaign/view"
)

// A Camera says which part of a board is shown. The zero Camera shows it all.
type Camera struct {
	// Zoom counts steps inward, up to Closest. Centre matters only when the board does not fit.
	Zoom   int
	Centre view.Point
	// Turned puts the defender at the bottom.
	Turned bool
}

// Closest is the greatest zoom.
const Closest = len(magnifications) - 1

var magnifications = [...]float64{1, 1.3, 1.7, 2.4, 3.5}

// A Lens is a camera fitted to a frame. It turns cells into points of the board, and back.
type Lens struct {
	// across is the length that a cell's width covers. down is what its height covers: on an open table, twice that.
	across, down float64
	left, top    float64
	width, depth float64
	cols, rows   int
	turned       bool
	// hex is the cells that a hex takes, on a board that has them.
	hex image.Point
}

// Lens fits the camera to a board and so many cells.
func (c Camera) Lens(board *view.Board, cols, rows int) Lens {
	l := Lens{width: float64(max(board.Width, 1)), depth: float64(max(board.Depth, 1)), cols: max(cols, 1), rows: max(rows, 1), turned: c.Turned}
	if board.Grid == view.HexGrid {
		return l.fitHexes()
	}
	l.across = max(l.width/float64(l.cols), l.depth/float64(2*l.rows)) / magnifications[min(max(c.Zoom, 0), Closest)]
	l.down = 2 * l.across
	x, y := l.place(c.Centre)
	l.left, l.top = origin(x, l.width/l.across, l.cols), origin(y, l.depth/l.across/2, l.rows)
	return l
}

// Frame gives the camera that shows all the points, in so many cells. It comes no closer than a base needs to be drawn well.
func (c Camera) Frame(board *view.Board, cols, rows int, points []view.Point) Camera {
	const fineEnough, margin = 75, 3 * view.Inch
	c.Zoom = 0
	if len(points) == 0 || board.Grid == view.HexGrid {
		return c
	}
	low, high := bounds(points)
	c.Centre = middle([]view.Point{low, high})
	for closer := c; c.Zoom < Closest && c.Lens(board, cols, rows).across > fineEnough; c = closer {
		closer.Zoom++
		across := closer.Lens(board, cols, rows).Across()
		if high[0]-low[0]+2*margin > across*view.Length(cols) || high[1]-low[1]+2*margin > 2*across*view.Length(rows) {
			break
		}
	}
	return c
}

// origin keeps a window of cells on a span, or centres a span that is shorter.
func origin(centre, span float64, window int) float64 {
	spare := span - float64(window)
	if spare <= 0.01 {
		return math.Ceil(spare/2 - 0.01)
	}
	return math.Round(min(max(centre-float64(window)/2, 0), spare))
}

func nearest(x float64) int { return int(math.Round(x)) }

// place is where a point lies, in cells and their fractions.
func (l Lens) place(p view.Point) (x, y float64) {
	u, v := float64(p[0]), l.depth-float64(p[1])
	if l.turned {
		u, v = l.width-u, l.depth-v
	}
	return u/l.across - l.left, v/l.down - l.top
}

func (l Lens) point(x, y float64) view.Point {
	u, v := (x+l.left)*l.across, (y+l.top)*l.down
	if l.turned {
		u, v = l.width-u, l.depth-v
	}
	return view.Point{view.Length(math.Round(u)), view.Length(math.Round(l.depth - v))}
}

// Cell is the cell that holds a point.
func (l Lens) Cell(p view.Point) (x, y int) {
	fx, fy := l.place(p)
	return int(math.Floor(fx)), int(math.Floor(fy))
}

// Point is the point in the middle of a cell.
func (l Lens) Point(x, y int) view.Point { return l.point(float64(x)+0.5, float64(y)+0.5) }

// Centre is the point in the middle of the frame.
func (l Lens) Centre() view.Point { return l.point(float64(l.cols)/2, float64(l.rows)/2) }

// Across is the length that a cell's width covers.
func (l Lens) Across() view.Length { return view.Length(l.across) }

// Shows reports whether a point lies well inside the frame.
func (l Lens) Shows(p view.Point) bool {
	x, y := l.Cell(p)
	return x >= 1 && y >= 0 && x < l.cols-1 && y < l.rows
}

// Nudge moves a point right and up, as the screen has them, and keeps it on the board.
func (l Lens) Nudge(p view.Point, right, up view.Length) view.Point {
	if l.turned {
		right, up = -right, -up
	}
	return view.Point{min(max(p[0]+right, 0), view.Length(l.width)), min(max(p[1]+up, 0), view.Length(l.depth))}
}
