package tabletop

import (
	"strconv"

	"triban/campaign/view"
	"triban/data"
	"triban/tui/internal/canvas"
	"triban/tui/internal/livery"
)

// arrow points the way that a facing looks on the screen.
func (l Lens) arrow(facing view.Angle) string {
	const eighth = 45 * view.Degree
	if l.turned {
		facing += 4 * eighth
	}
	return livery.Arrow(int((Signed(facing) + 8*eighth + eighth/2) / eighth))
}

// colour is brighter for a piece that has still to act, and differs a little between neighbours.
func (p *Picture) colour(piece *view.Piece, chosen bool) canvas.Colour {
	colour := livery.Colour(p.f.Theme, p.board, piece.Side)
	switch {
	case chosen && p.f.Theme.Rich():
		return colour.Mix(canvas.RGB(0xffd45c), 88)
	case piece.Waiting:
		return colour.Shade(8 + 7*int(piece.ID%2))
	}
	return colour.Shade(-14 + 7*int(piece.ID%2))
}

func (p *Picture) stand(piece *view.Piece, chosen bool) {
	colour, thinnest := p.colour(piece, chosen), p.Across()
	width, depth := max(piece.Width, thinnest), max(piece.Depth, thinnest)
	p.fill(base(piece.Pose, width, depth), func(_ *cell, px *pixel) { *px = pixel{colour, body, piece.ID} })
	if depth >= 3*thinnest {
		front := view.Pose{At: Offset(piece.Pose, 0, (depth-thinnest)/2), Facing: piece.Pose.Facing}
		p.fill(base(front, width, thinnest), func(_ *cell, px *pixel) { *px = pixel{colour.Shade(35), frontRank, piece.ID} })
	}
}

// Ghost shows where a piece would stand, or where it may not.
func (p *Picture) Ghost(piece *view.Piece, pose view.Pose, barred bool) {
	ink, words := livery.ChosenInk, p.arrow(pose.Facing)
	if barred {
		ink, words = livery.BadInk, "×"
	}
	if piece.Presence != view.OnBoard {
		words = livery.Tag(p.board, piece.ID) + words
	}
	style := p.style(ink, 0)
	if p.f.Theme.Rich() {
		shadow := p.paint(0x37492e, 0xc5d6a2).Mix(style.Fg, 50)
		style = canvas.Style{Fg: shadow.Ink(), Bg: shadow}
	}
	outline := base(pose, max(piece.Width, p.Across()), max(piece.Depth, p.Across()))
	colour := style.Bg
	if colour == 0 {
		colour = style.Fg
	}
	p.fill(outline, func(_ *cell, px *pixel) { *px = pixel{colour, ghost, piece.ID} })
	p.notes = append(p.notes, note{at: pose.At, words: words, style: style})
}

// labelPieces gives the chosen piece the first pick of cells, and the small ones the last.
func (p *Picture) labelPieces(chosen view.PieceID) {
	for pass := range 3 {
		for i := range p.board.Pieces {
			piece, turn := &p.board.Pieces[i], 1
			if piece.ID == chosen {
				turn = 0
			} else if piece.Profile.Type == data.Hero {
				turn = 2
			}
			if piece.Presence == view.OnBoard && turn == pass {
				p.write(note{at: piece.Pose.At, words: p.label(piece, pass == 0), style: p.labelStyle(piece, pass == 0), owner: piece.ID})
			}
		}
	}
}

// label gives a piece's tag and facing, and its damage if the base has room.
func (p *Picture) label(piece *view.Piece, chosen bool) string {
	label := livery.Tag(p.board, piece.ID)
	if piece.Character != 0 && p.f.Theme.Depth != canvas.NoColour {
		label = livery.Star
	}
	if piece.Profile.Type != data.Hero || chosen {
		label += p.arrow(piece.Pose.Facing)
	}
	if damage := strconv.Itoa(piece.Damage); piece.Damage > 0 && int(piece.Width/max(p.Across(), 1)) >= 2+len(damage) {
		label += damage
	}
	if piece.Wavering {
		label += "!"
	}
	if chosen && !p.f.Theme.Rich() {
		return "[" + label + "]"
	}
	return label
}

func (p *Picture) labelStyle(piece *view.Piece, chosen bool) canvas.Style {
	if colour := p.colour(piece, chosen); p.f.Theme.Rich() {
		return canvas.Style{Fg: canvas.RGB(0x17130e), Bg: colour, Attr: canvas.Bold}
	} else if colour != 0 {
		return canvas.Style{Fg: colour.Ink(), Bg: colour, Attr: canvas.Bold}
	}
	if piece.Side%2 == 0 {
		return canvas.Style{Attr: canvas.Reverse | canvas.Bold}
	}
	return canvas.Style{Attr: canvas.Bold}
}

// markFallen puts a cross where each piece was routed, if the ground there is clear.
func (p *Picture) markFallen() {
	for i := range p.board.Pieces {
		piece := &p.board.Pieces[i]
		x, y := p.Cell(piece.Pose.At)
		if c := p.cell(x, y); c != nil && piece.Presence == view.Removed && piece.Pose != (view.Pose{}) && !c.taken && !c.occupied() {
			p.f.Write(x, y, "×", p.style(livery.SideInk(piece.Side), c.pixels[0].colour))
		}
	}
}
