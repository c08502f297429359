package livery

import (
	"triban/campaign/view"
	"triban/tui/internal/text"
)

// Star stands for any leader on a coloured ground, where a hollow sign is too faint. BeastSign is a raid's beast.
const (
	Star      = "★"
	BeastSign = "♞"
)

// Each side has an alphabet, and a sign for its leader.
var (
	leaders   = [...]string{Star, "☆", "♚", "♔"}
	alphabets = [...][]rune{[]rune("ABCDEFGHJKLMNOPQRSTUVWXYZ"), []rune("abcdefghjkmnopqrstuvwxyz"), []rune("αβγδεζηθλμξπστφψω"), []rune("БДЖИЛФЦЧШЩЭЮЯЪЫЙ")}
)

// Alphabet gives a side's leader and its first three letters.
func Alphabet(side int) string { return leaders[side%4] + " " + string(alphabets[side%4][:3]) }

// Tag is the one character that stands for a piece: a star for a commander, a noble or a captain, a crown for an heir, and otherwise a letter.
func Tag(board *view.Board, id view.PieceID) string {
	switch piece := board.Piece(id); {
	case piece == nil:
		return ""
	case piece.Side == view.NoSide:
		return BeastSign
	case piece.Kind == view.HeirPiece:
		return leaders[2+piece.Side%2]
	case leads(board, piece):
		return leaders[piece.Side%4]
	default:
		return string(letter(board, piece))
	}
}

func leads(board *view.Board, piece *view.Piece) bool {
	if board.Grid == view.SquareGrid {
		return piece.Chief
	}
	return piece.Character != 0 || piece.Kind == view.NoblePiece || piece.Kind == view.HeirPiece
}

// letter is the next of its side's alphabet. The second time round it passes over a raid's figures that are still on the board.
func letter(board *view.Board, piece *view.Piece) rune {
	letters := alphabets[piece.Side%len(alphabets)]
	next, inUse := -1, uint32(0)
	for i := range board.Pieces[:piece.ID] {
		if other := &board.Pieces[i]; other.Side == piece.Side && !leads(board, other) {
			for range letters {
				if next = (next + 1) % len(letters); inUse>>next&1 == 0 {
					break
				}
			}
			if other.Stance.At != 0 {
				inUse |= 1 << next
			}
		}
	}
	return letters[next]
}

// Badge is a piece's tag in its side's colour, and a space.
func Badge(board *view.Board, id view.PieceID) text.Span {
	if board.Piece(id) == nil {
		return text.Span{}
	}
	return text.Span{Text: Tag(board, id) + " ", Tone: Tone(board.Grid, board.Piece(id).Side)}
}
