// Package squares draws a raid's board.
package squares

import (
	"cmp"
	"image"

	"triban/campaign/view"
	"triban/tui/internal/canvas"
	"triban/tui/internal/livery"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// A Picture is a board on its way to the screen. Marks are added to a Sketch, and Finish draws it.
type Picture struct {
	Lens
	f      ui.Frame
	board  *view.Board
	washes map[view.Square]wash
	lines  []line
	pins   []pin
	ghosts []pin
	notes  []pin
	// seats and seated join figures to their cells, in a view of the whole.
	seats  map[view.Square]image.Point
	seated map[image.Point]view.Square
	// dots has the braille of the lines in each cell.
	dots map[image.Point]rune
	// taken has the cells that no label may cover.
	taken map[image.Point]bool
}

type wash struct {
	ink      livery.Ink
	strength int
	sign     string
}

type line struct {
	from, to view.Square
	ink      livery.Ink
}

type pin struct {
	square view.Square
	words  string
	ink    livery.Ink
}

// Sketch begins a picture.
func Sketch(f ui.Frame, board *view.Board, camera Camera) *Picture {
	return &Picture{Lens: camera.lens(board, f.W, f.H), f: f, board: board,
		washes: map[view.Square]wash{}, dots: map[image.Point]rune{}, taken: map[image.Point]bool{}}
}

// Draw shows the whole board, as large as fits.
func Draw(f ui.Frame, board *view.Board) {
	Sketch(f, board, Camera{Zoom: Fitting(board, f.W, f.H)}).Finish(0)
}

// Wash tints a square by a percentage or, with few colours, gives it a sign.
func (p *Picture) Wash(square view.Square, ink livery.Ink, strength int, sign string) {
	p.washes[square] = wash{ink, strength, sign}
}

// Line joins the middles of two squares.
func (p *Picture) Line(from, to view.Square, ink livery.Ink) {
	if from != 0 && to != 0 {
		p.lines = append(p.lines, line{from, to, ink})
	}
}

// Pin fills a square with an ink and a sign or two. On a figure it keeps the figure's own signs.
func (p *Picture) Pin(square view.Square, signs string, ink livery.Ink) {
	p.pins = append(p.pins, pin{square, signs, ink})
}

// Ghost shows a square that a figure would stand on, over whatever is there now.
func (p *Picture) Ghost(square view.Square, signs string, ink livery.Ink) {
	p.ghosts = append(p.ghosts, pin{square, signs, ink})
}

// Note writes a few characters beside a square.
func (p *Picture) Note(square view.Square, words string, ink livery.Ink) {
	p.notes = append(p.notes, pin{square, words, ink})
}

func (p *Picture) colour(ink livery.Ink) canvas.Colour { return ink.On(p.f.Theme, p.board) }

// Finish draws the picture, with one piece picked out.
func (p *Picture) Finish(chosen view.PieceID) {
	if p.Zoom == Whole {
		p.seatFigures()
	}
	p.layGround()
	for i := range p.board.Raid.Settlements {
		p.layWalls(&p.board.Raid.Settlements[i])
	}
	for _, l := range p.lines {
		p.drawLine(l)
	}
	for i := range p.board.Pieces {
		if piece := &p.board.Pieces[i]; piece.ID != chosen {
			p.drawFigure(piece, false)
		}
	}
	if piece := p.board.Piece(chosen); piece != nil {
		p.drawFigure(piece, true)
	}
	for _, pin := range p.pins {
		p.drawPin(pin)
	}
	for _, ghost := range p.ghosts {
		p.fill(ghost.square, canvas.Solid(p.colour(ghost.ink)), ghost.words)
	}
	if p.Zoom == Whole {
		return
	}
	for _, note := range p.notes {
		p.drawNote(note)
	}
	for i := range p.board.Raid.Settlements {
		p.nameSettlement(&p.board.Raid.Settlements[i])
	}
}

// seatFigures gives each figure a cell of its own where two squares share one, moving the second aside.
func (p *Picture) seatFigures() {
	p.seats, p.seated = map[view.Square]image.Point{}, map[image.Point]view.Square{}
	for _, shifts := range [][]image.Point{{{0, 0}}, {{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, 1}, {-1, -1}, {1, -1}, {-1, 1}}} {
		for i := range p.board.Pieces {
			for _, square := range p.board.Pieces[i].Squares() {
				p.seat(square, shifts)
			}
		}
	}
}

func (p *Picture) seat(square view.Square, shifts []image.Point) {
	for _, by := range shifts {
		at := p.Cell(square).Add(by)
		if _, done := p.seats[square]; !done && p.seated[at] == 0 && p.under(at.X, 2*at.Y) != 0 {
			p.seats[square], p.seated[at] = at, square
		}
	}
}

// SquareAt is the square that a click on a cell of a finished picture means, or 0.
func (p *Picture) SquareAt(x, y int) view.Square {
	return cmp.Or(p.seated[image.Pt(x, y)], p.under(x, 2*y))
}

func (p *Picture) write(at image.Point, words string, style canvas.Style) {
	for x := range text.Width(words) {
		p.taken[at.Add(image.Pt(x, 0))] = true
	}
	p.f.Write(at.X, at.Y, words, style)
}

// label writes words at the first of some places where they cover nothing.
func (p *Picture) label(words string, style canvas.Style, places ...image.Point) {
	for _, at := range places {
		free := at.X >= 0 && at.X+text.Width(words) <= p.f.W && at.Y >= 0 && at.Y < p.f.H
		for x := range text.Width(words) {
			free = free && !p.taken[at.Add(image.Pt(x, 0))] && p.under(at.X+x, 2*at.Y) != 0
		}
		if free {
			p.write(at, words, style)
			return
		}
	}
}

func (p *Picture) drawNote(note pin) {
	at, cell, width := p.Cell(note.square), p.Zoom.cell(), text.Width(note.words)
	p.label(note.words, canvas.Style{Fg: p.colour(note.ink), Attr: canvas.Bold},
		at.Add(image.Pt(cell.X, 0)), at.Sub(image.Pt(width, 0)), at.Sub(image.Pt(0, 1)), at.Add(image.Pt(0, cell.Y)))
}

func (p *Picture) drawPin(pin pin) {
	at, cell, figure := p.Cell(pin.square), p.Zoom.cell(), FigureAt(p.board, pin.square)
	style := canvas.Solid(p.colour(pin.ink))
	if figure == nil {
		p.fill(pin.square, style, map[Zoom]string{Close: " "}[p.Zoom]+pin.words)
		return
	}
	// A figure keeps its colours between two brackets, unless its neighbours leave no room for them.
	left, right := at.Sub(image.Pt(1, 0)), at.Add(image.Pt(cell.X, 0))
	if p.Zoom == Whole || p.standsAt(left) && p.standsAt(right) || figure.Kind == view.ChariotPiece {
		p.fill(pin.square, style, p.face(figure, pin.square)...)
		return
	}
	for i, edge := range []image.Point{left, right} {
		if !p.standsAt(edge) {
			p.write(edge, [...]string{"▸", "◂"}[i], canvas.Style{Fg: p.colour(pin.ink), Attr: canvas.Bold})
		}
	}
}

func (p *Picture) standsAt(cell image.Point) bool {
	return FigureAt(p.board, p.under(cell.X, 2*cell.Y)) != nil
}

// fill covers a square with rows of signs, as many as it has room for.
func (p *Picture) fill(square view.Square, style canvas.Style, rows ...string) {
	cell := p.Zoom.cell()
	corner, seated := p.seats[square]
	if rows = append(rows, "", ""); !seated {
		corner = p.Cell(square)
	}
	for y := range max(cell.Y, 1) {
		p.write(corner.Add(image.Pt(0, y)), string([]rune(rows[y] + "    ")[:max(cell.X, 1)]), style)
	}
}

// drawLine dots a line in braille, which has two dots across a cell and four down.
func (p *Picture) drawLine(l line) {
	middle := func(square view.Square) image.Point {
		at := fromTop(p.size, square)
		return image.Pt((2*at.X+1)*p.span.X/p.size.X, (2*at.Y+1)*2*p.span.Y/p.size.Y)
	}
	from, run := middle(l.from), middle(l.to).Sub(middle(l.from))
	steps := max(run.X, -run.X, run.Y, -run.Y, 1)
	for step := range steps + 1 {
		dot := from.Add(run.Mul(step).Div(steps))
		at := p.origin.Add(image.Pt(dot.X>>1, dot.Y>>2))
		p.dots[at] |= canvas.Dot(dot.X, dot.Y)
		p.write(at, canvas.Braille(p.dots[at]), canvas.Style{Fg: p.colour(l.ink), Attr: canvas.Bold})
	}
}
