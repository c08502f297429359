package squares

import (
	"image"

	"triban/campaign/view"
)

// Zoom is the size at which a square is drawn.
type Zoom int

// The zooms. Whole gives a square half a cell or less, Near two cells, and Close four by two.
const (
	Whole Zoom = iota
	Near
	Close
)

func (z Zoom) cell() image.Point { return image.Pt(2*int(z), int(z)) }

// Room is the cells that all of a board takes at a zoom.
func (z Zoom) Room(board *view.Board) (cols, rows int) {
	size := sizeOf(board)
	if z == Whole {
		return size.X, (size.Y + 1) / 2
	}
	return size.X * z.cell().X, size.Y * z.cell().Y
}

// Fitting is the closest zoom that shows all of a board in so many cells.
func Fitting(board *view.Board, cols, rows int) Zoom {
	for z := Close; z > Whole; z-- {
		if w, h := z.Room(board); w <= cols && h <= rows {
			return z
		}
	}
	return Whole
}

func sizeOf(board *view.Board) image.Point {
	return image.Pt(max(int(board.Width/view.Inch), 1), max(int(board.Depth/view.Inch), 1))
}

// A Camera says which part of a board is shown.
type Camera struct {
	Zoom Zoom
	// corner is the columns and rows of squares that lie beyond the left edge and the top.
	corner image.Point
}

// Pan moves the view by so many squares.
func (c *Camera) Pan(right, up int) { c.corner = c.corner.Add(image.Pt(right, -up)) }

// Keep moves the view the least way that shows each square in turn, with some ground round it.
func (c *Camera) Keep(board *view.Board, cols, rows int, wanted ...view.Square) {
	if c.Zoom == Whole {
		return
	}
	size, window := sizeOf(board), image.Pt(cols/c.Zoom.cell().X, rows/c.Zoom.cell().Y)
	keep := func(corner, at, window int) int {
		margin := window / 5
		return min(max(corner, at+margin+1-window), at-margin)
	}
	for _, square := range wanted {
		if at := fromTop(size, square); square != 0 {
			c.corner = image.Pt(keep(c.corner.X, at.X, window.X), keep(c.corner.Y, at.Y, window.Y))
		}
	}
	c.corner = image.Pt(max(min(c.corner.X, size.X-window.X), 0), max(min(c.corner.Y, size.Y-window.Y), 0))
}

// fromTop counts a square's column and row from the top left, from 0.
func fromTop(size image.Point, square view.Square) image.Point {
	x, y := square.Place()
	return image.Pt(x-1, size.Y-y)
}

// Beside is the square so far to the right and up from another, or the nearest to it on the board.
func Beside(board *view.Board, square view.Square, right, up int) view.Square {
	x, y := square.Place()
	return view.SquareOn(min(max(x+right, 1), sizeOf(board).X), min(max(y+up, 1), sizeOf(board).Y))
}

// A Lens is a camera fitted to a frame. It turns squares into cells, and back.
type Lens struct {
	Camera
	// size is the board's, in squares. The whole of it takes span cells, from origin.
	size, span, origin image.Point
}

func (c Camera) lens(board *view.Board, cols, rows int) Lens {
	l := Lens{Camera: c, size: sizeOf(board)}
	l.span.X, l.span.Y = c.Zoom.Room(board)
	if c.Zoom == Whole {
		across := max(min(l.size.X, cols, 2*rows*l.size.X/l.size.Y), 1)
		l.span, l.corner = image.Pt(across, max((across*l.size.Y/l.size.X+1)/2, 1)), image.Point{}
	}
	cell := c.Zoom.cell()
	l.origin = image.Pt(max(cols-l.span.X, 0)/2-l.corner.X*cell.X, max(rows-l.span.Y, 0)/2-l.corner.Y*cell.Y)
	return l
}

// Cell is the top left cell of a square.
func (l Lens) Cell(square view.Square) image.Point {
	at := fromTop(l.size, square)
	return l.origin.Add(image.Pt(at.X*l.span.X/l.size.X, at.Y*l.span.Y/l.size.Y))
}

// under is the square under a half of a cell, the halves being counted down the frame.
func (l Lens) under(x, half int) view.Square {
	x, half = x-l.origin.X, half-2*l.origin.Y
	if x < 0 || half < 0 || x >= l.span.X || half >= 2*l.span.Y {
		return 0
	}
	return view.SquareOn(1+x*l.size.X/l.span.X, l.size.Y-half*l.size.Y/(2*l.span.Y))
}
