package tabletop

import (
	"image"
	"math"

	"triban/campaign/view"
	"triban/tui/internal/canvas"
	"triban/tui/internal/livery"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// A Picture is a board on its way to the screen. Sketch lays the ground, marks
// are then added, and Finish puts the pieces on it.
//
// Each cell has four pixels for areas and eight dots for lines.
type Picture struct {
	Lens
	f     ui.Frame
	board *view.Board
	cells []cell
	notes []note
	pins  map[view.Hex]pin
	held  map[view.Hex]*view.Piece
	// owners has the piece drawn in each cell, once the picture is finished.
	owners map[image.Point]view.PieceID
}

type cell struct {
	pixels [4]pixel
	// sign is the texture of the ground, or a letter of its name.
	sign    string
	signInk canvas.Colour
	dots    rune
	dotInk  livery.Ink
	taken   bool
}

type pixel struct {
	colour canvas.Colour
	layer  layer
	piece  view.PieceID
}

// A layer says which of two pixels keeps its colour when a cell cannot show both.
type layer int

const (
	offBoard layer = iota
	turf
	terrain
	ghost
	body
	frontRank
)

// Sketch begins a picture with the ground.
func Sketch(f ui.Frame, board *view.Board, camera Camera) *Picture {
	p := &Picture{Lens: camera.Lens(board, f.W, f.H), f: f, board: board, owners: map[image.Point]view.PieceID{}}
	p.cells = make([]cell, p.cols*p.rows)
	if board.Grid == view.HexGrid {
		p.layHexes()
	} else {
		p.layGround()
	}
	return p
}

func (p *Picture) cell(x, y int) *cell {
	if x < 0 || y < 0 || x >= p.cols || y >= p.rows {
		return nil
	}
	return &p.cells[y*p.cols+x]
}

// fill visits the pixels inside an outline.
func (p *Picture) fill(outline []view.Point, visit func(*cell, *pixel)) {
	left, top, right, bottom := math.Inf(1), math.Inf(1), math.Inf(-1), math.Inf(-1)
	for _, corner := range outline {
		x, y := p.place(corner)
		left, top, right, bottom = min(left, x), min(top, y), max(right, x), max(bottom, y)
	}
	for y := int(max(2*top, 0)); y < 2*p.rows && float64(y) <= 2*bottom; y++ {
		for x := int(max(2*left, 0)); x < 2*p.cols && float64(x) <= 2*right; x++ {
			if inside(outline, p.point((float64(x)+0.5)/2, (float64(y)+0.5)/2)) {
				c := p.cell(x/2, y/2)
				visit(c, &c.pixels[y%2*2+x%2])
			}
		}
	}
}

// trace visits the places along a line, in halves of a cell across and quarters down.
func (p *Picture) trace(from, to view.Point, visit func(c *cell, x, y, step int)) {
	ax, ay := p.place(from)
	bx, by := p.place(to)
	steps := max(math.Abs(bx-ax)*2, math.Abs(by-ay)*4, 1)
	for step := range int(steps) + 1 {
		part := float64(step) / steps
		x, y := int(math.Floor(2*(ax+(bx-ax)*part))), int(math.Floor(4*(ay+(by-ay)*part)))
		if c := p.cell(x>>1, y>>2); c != nil {
			visit(c, x&1, y&3, step)
		}
	}
}

// Finish draws the picture, with one piece picked out.
func (p *Picture) Finish(chosen view.PieceID) {
	if p.board.Grid == view.HexGrid {
		p.finishHexes(chosen)
		return
	}
	for i := range p.board.Pieces {
		if piece := &p.board.Pieces[i]; piece.Presence == view.OnBoard {
			p.stand(piece, piece.ID == chosen)
		}
	}
	p.drawCells()
	p.labelPieces(chosen)
	for _, n := range p.notes {
		p.write(n)
	}
	p.markFallen()
}

func (p *Picture) drawCells() {
	for y := range p.rows {
		for x := range p.cols {
			p.f.Part(x, y, 1, 1).Fill(p.look(p.cell(x, y)))
		}
	}
}

// PieceAt is the piece drawn in a cell of a finished picture, or 0.
func (p *Picture) PieceAt(x, y int) view.PieceID {
	if id, labelled := p.owners[image.Pt(x, y)]; labelled || p.cell(x, y) == nil {
		return id
	}
	if top, _ := p.cell(x, y).extremes(); top.layer >= body {
		return top.piece
	}
	return 0
}

func (c *cell) extremes() (top, bottom pixel) {
	top, bottom = c.pixels[0], c.pixels[0]
	for _, px := range c.pixels[1:] {
		if px.layer > top.layer {
			top = px
		} else if px.layer < bottom.layer || bottom.colour == top.colour && px.layer == bottom.layer {
			bottom = px
		}
	}
	return top, bottom
}

// commonest is the pixel of a piece that the cell has most of, the lower layer winning a tie.
func (c *cell) commonest() (best pixel) {
	most := 0
	for _, px := range c.pixels {
		n := 0
		for _, other := range c.pixels {
			if other == px {
				n++
			}
		}
		if px.layer >= ghost && (n > most || n == most && px.layer < best.layer) {
			best, most = px, n
		}
	}
	return best
}

func (c *cell) occupied() bool {
	top, _ := c.extremes()
	return top.layer >= ghost
}

var quadrants = [16]string{" ", "▘", "▝", "▀", "▖", "▌", "▞", "▛", "▗", "▚", "▐", "▜", "▄", "▙", "▟", "█"}

// look chooses the glyph and two colours that show a cell best.
func (p *Picture) look(c *cell) (string, canvas.Style) {
	top, bottom := c.extremes()
	mask := 0
	for i, px := range c.pixels {
		if px.colour != bottom.colour && (px.layer >= ghost || top.layer < ghost) {
			mask |= 1 << i
		}
	}
	switch {
	case top.layer >= ghost && !p.f.Theme.Rich():
		return p.plainLook(c, top)
	case top.layer >= ghost && bottom.layer < ghost:
		top = c.commonest()
	case top.layer >= ghost:
	case bottom.layer == offBoard && c.dots == 0:
		return " ", canvas.Style{Bg: top.colour}
	case c.dots != 0:
		return canvas.Braille(c.dots), p.style(c.dotInk, top.colour.Mix(bottom.colour, 50))
	case c.sign != "" && (mask == 0 || !p.f.Theme.Rich()):
		return c.sign, p.signStyle(c, top.colour)
	}
	return quadrants[mask], canvas.Style{Fg: top.colour, Bg: bottom.colour}
}

// plainLook shows a piece where there are few colours: with none, the second side is hatched.
func (p *Picture) plainLook(c *cell, top pixel) (string, canvas.Style) {
	mask, count := 0, 0
	for i, px := range c.pixels {
		if px.layer >= body || px.layer == top.layer {
			mask, count = mask|1<<i, count+1
		}
	}
	glyph := quadrants[mask]
	switch hatched := p.f.Theme.Depth == canvas.NoColour && p.board.Piece(top.piece).Side%2 == 1; {
	case (top.layer == ghost || hatched) && count < 2:
		glyph = " "
	case top.layer == ghost:
		glyph = "░"
	case hatched:
		glyph = "▒"
	}
	return glyph, canvas.Style{Fg: top.colour}
}

// A note is a few characters at a point, or as near as there is room.
type note struct {
	at    view.Point
	words string
	style canvas.Style
	// owner is the piece that a click on it means.
	owner view.PieceID
	// aside keeps it off the pieces.
	aside bool
}

func (p *Picture) write(n note) {
	width := text.Width(n.words)
	fx, fy := p.place(n.at)
	if fx < 0 || fy < 0 || fx > float64(p.cols) || fy > float64(p.rows) {
		return
	}
	x, y := int(math.Round(fx-float64(width)/2)), min(int(fy), p.rows-1)
	shifts := []image.Point{{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}, {2, 0}, {-2, 0}, {width, 0}, {-width, 0}, {0, 2}, {0, -2}, {width + 1, 1}, {-width - 1, 1}, {width + 1, -1}, {-width - 1, -1}}
	for _, by := range shifts {
		if at := image.Pt(min(max(x+by.X, 0), p.cols-width), y+by.Y); p.claim(at, width, n) {
			p.f.Write(at.X, at.Y, n.words, n.style)
			return
		}
	}
}

// claim takes a run of cells, unless one of them is taken or outside the picture.
func (p *Picture) claim(at image.Point, width int, n note) bool {
	for i := range width {
		if c := p.cell(at.X+i, at.Y); c == nil || c.taken || n.aside && c.occupied() {
			return false
		}
	}
	for i := range width {
		p.cell(at.X+i, at.Y).taken, p.owners[image.Pt(at.X+i, at.Y)] = true, n.owner
	}
	return true
}
