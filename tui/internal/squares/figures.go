package squares

import (
	"fmt"
	"slices"
	"strings"

	"triban/campaign/view"
	"triban/data"
	"triban/tui/internal/canvas"
	"triban/tui/internal/livery"
	"triban/tui/internal/text"
)

// CatapultSign follows a catapult's letter.
const CatapultSign = "¤"

// Arrow points along a bearing.
func Arrow(b view.Bearing) string { return livery.Arrow(int(b)) }

// FigureAt is the piece that stands on a square, or nil.
func FigureAt(board *view.Board, square view.Square) *view.Piece {
	for i := range board.Pieces {
		if piece := &board.Pieces[i]; piece.Stance.At.Apart(square) <= 2 && slices.Contains(piece.Squares(), square) {
			return piece
		}
	}
	return nil
}

// Carried lists a piece's passenger and captives.
func Carried(board *view.Board, id view.PieceID) []*view.Piece {
	var carried []*view.Piece
	for i := range board.Pieces {
		if p := &board.Pieces[i]; p.Stance.At != 0 && (p.Stance.Captor == id || p.Stance.Aboard == id) {
			carried = append(carried, p)
		}
	}
	return carried
}

// Dials are a piece's: none, one, or a chariot's four.
func Dials(piece *view.Piece) []data.Dial {
	if piece.Warrior == nil {
		return nil
	}
	return piece.Warrior.Dials
}

// Left is the clicks that a dial of a piece has before its skulls.
func Left(piece *view.Piece, section view.ChariotSection) int {
	if int(section) >= len(Dials(piece)) {
		return 0
	}
	return max(len(Dials(piece)[section])-piece.Stance.Clicks[section], 0)
}

// Tokens has a dot for each action token.
func Tokens(piece *view.Piece) string { return strings.Repeat("●", piece.Stance.Tokens) }

func (p *Picture) drawFigure(piece *view.Piece, chosen bool) {
	for i, square := range piece.Squares() {
		style := p.figureStyle(piece, chosen)
		if section := view.SectionOf(i); piece.Kind == view.ChariotPiece && p.f.Theme.Rich() {
			style = canvas.Solid(style.Bg.Shade([...]int{20, 0, -10, -25}[section]))
		}
		if s := settlementAt(p.board, square); s != nil && p.Zoom != Whole {
			// It hides the wall there.
			style.Attr |= canvas.Underline
		}
		p.fill(square, style, p.face(piece, square)...)
	}
}

// figureStyle is darker for each token. Without colour the first and third sides are solid.
func (p *Picture) figureStyle(piece *view.Piece, chosen bool) canvas.Style {
	theme := p.f.Theme
	switch colour := livery.Colour(theme, p.board, piece.Side); {
	case theme.Depth == canvas.NoColour && piece.Side%2 != 0:
		return canvas.Style{Attr: canvas.Bold}
	case chosen && theme.Rich():
		return canvas.Solid(colour.Shade(55))
	default:
		// Neighbours differ a little, so that a rank of them is not one block.
		x, y := piece.Stance.At.Place()
		return canvas.Solid(colour.Shade(4 + 8*((x+y)%2) - 22*piece.Stance.Tokens))
	}
}

// face gives the rows of signs that a figure shows on one of its squares.
func (p *Picture) face(piece *view.Piece, square view.Square) []string {
	if piece.Kind == view.ChariotPiece && p.Zoom != Whole {
		return p.chariotFace(piece, slices.Index(piece.Squares(), square))
	}
	tag, arrow := livery.Tag(p.board, piece.ID), Arrow(piece.Stance.Facing)
	switch {
	case piece.Kind == view.BeastPiece:
		return []string{map[Zoom]string{Close: " "}[p.Zoom] + tag}
	case piece.Kind == view.CatapultPiece && p.Zoom == Near:
		return []string{tag + CatapultSign}
	case piece.Kind == view.CatapultPiece:
		return []string{tag + arrow + CatapultSign, Tokens(piece)}
	case piece.Chief && p.f.Theme.Depth != canvas.NoColour:
		// A hollow sign is too faint on a colour.
		tag = livery.Star
	}
	return []string{tag + arrow + p.burden(piece), text.Pad(Tokens(piece), 2) + fmt.Sprintf("%2d", Left(piece, 0))}
}

// burden is the sign of a captive or a rare piece that a warrior has with it.
func (p *Picture) burden(piece *view.Piece) string {
	signs := ""
	for _, captive := range Carried(p.board, piece.ID) {
		signs += "+" + livery.Tag(p.board, captive.ID)
	}
	for _, rarity := range p.board.Raid.Rarities {
		if rarity.Bearer == piece.ID && rarity.At != 0 {
			signs += " " + RaritySign(rarity.Kind)
		}
	}
	return signs
}

// chariotFace has arrows at the front, the tag on the left, the passenger on the right, and crosses on a dead section.
func (p *Picture) chariotFace(piece *view.Piece, index int) []string {
	section, arrow := view.SectionOf(index), Arrow(piece.Stance.Facing)
	signs := [...]string{arrow + arrow, livery.Tag(p.board, piece.ID), p.burden(piece), "══"}[section]
	left := fmt.Sprintf("%4d", Left(piece, section))
	if Left(piece, section) == 0 {
		signs, left = [...]string{arrow, signs, strings.TrimPrefix(signs, "+"), "×"}[section]+"×", "   ×"
	}
	if p.Zoom == Near {
		return []string{signs}
	}
	if index == 1 || index == 5 {
		return []string{" " + signs, Tokens(piece)}
	}
	return []string{" " + signs, [...]string{"frt", "lft", "rgt", "rr "}[section] + left[3:]}
}
