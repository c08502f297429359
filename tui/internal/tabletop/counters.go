package tabletop

import (
	"image"
	"strconv"
	"strings"

	"triban/campaign/view"
	"triban/data"
	"triban/tui/internal/canvas"
	"triban/tui/internal/livery"
	"triban/tui/internal/text"
)

var (
	armLetters = map[data.LoreArm]string{data.FootArm: "f", data.HorseArm: "h", data.BowArm: "a", data.CrossbowArm: "x", data.CreatureArm: "m"}
	armWords   = map[data.LoreArm]string{data.FootArm: "foot", data.HorseArm: "horse", data.BowArm: "bows", data.CrossbowArm: "x-bows", data.CreatureArm: "beast"}
	banners    = map[data.LoreColour]struct {
		rich         uint32
		basic, realm int
	}{data.Green: {0x1f7a34, 2, 3}, data.Blue: {0x2458c4, 4, 1}, data.Red: {0xbb2a24, 1, 0}}
)

// Troops gives a unit's colour, arm and figures as its counter has them: "Rh3" is three figures of red horse.
func Troops(unit *view.Piece) text.Span {
	if unit.Colour == "" {
		return text.Span{}
	}
	return text.Span{Text: text.Capital(unit.Colour)[:1] + armLetters[unit.Arm] + strconv.Itoa(max(unit.Figures-unit.Damage, 0)), Tone: BannerTone(unit.Colour)}
}

// BannerTone is the tone of a colour of troops, or of a die's face.
func BannerTone(colour data.LoreColour) text.Tone {
	if banner, ok := banners[colour]; ok {
		return text.RealmTone + text.Tone(banner.realm)
	}
	return text.PlainTone
}

// holders gives the piece whose counter each hex shows. A unit's covers those of the people with it.
func holders(board *view.Board) map[view.Hex]*view.Piece {
	held := map[view.Hex]*view.Piece{}
	for i := range board.Pieces {
		piece := &board.Pieces[i]
		if h := piece.Hex(); h != 0 && (held[h] == nil || piece.Kind == view.UnitPiece) {
			held[h] = piece
		}
	}
	return held
}

func (p *Picture) finishHexes(chosen view.PieceID) {
	p.tintPins()
	p.drawCells()
	p.nameSections()
	for h := view.Hex(1); h <= view.Hexes; h++ {
		if piece := p.held[h]; piece != nil {
			p.drawCounter(piece, p.board.Piece(chosen) != nil && p.board.Piece(chosen).Hex() == h)
		}
		if pin, ok := p.pins[h]; ok {
			p.writePin(h, pin, p.held[h] != nil)
		}
	}
}

func (p *Picture) drawCounter(piece *view.Piece, chosen bool) {
	face := p.face(piece.Hex())
	head, foot := p.counterStyles(piece, chosen)
	for i, row := range p.counterRows(piece, face.Size()) {
		style := foot
		if i == 0 {
			style = head
		}
		p.f.Write(face.Min.X, face.Min.Y+i, text.Pad(row, face.Dx()), style)
	}
	p.eachCell(p.block(piece.Hex()), func(_ *cell, at image.Point) { p.owners[at] = piece.ID })
	if chosen && p.hex.X > 2 {
		p.f.Write(face.Max.X, face.Min.Y, "◂", p.style(livery.PlainInk, p.f.Ground(face.Max.X, face.Min.Y)))
	}
}

// counterRows gives the tag and the people, and below them the troops, in as many words as fit.
func (p *Picture) counterRows(piece *view.Piece, size image.Point) []string {
	people := p.people(piece)
	if piece.Kind != view.UnitPiece {
		return []string{people, text.Cut(piece.Name, size.X)}[:min(size.Y, 2)]
	}
	tag, troops := livery.Tag(p.board, piece.ID), Troops(piece).Text
	switch left := min(max(piece.Figures-piece.Damage, 0), 4); {
	case size.X == 2:
		return []string{tag + string([]rune(people + " ")[0])}
	case size.Y == 1:
		return []string{tag + troops[:2]}
	case size.Y == 2:
		return []string{tag + people, troops}
	default:
		return []string{" " + tag + " " + people, armWords[piece.Arm], troops[:1] + " " + strings.Repeat("●", left) + strings.Repeat("○", max(min(piece.Figures, 4)-left, 0))}
	}
}

// people has a star if a noble of the piece's side is in its hex, and a crown if an heir is.
func (p *Picture) people(piece *view.Piece) string {
	var noble, heir string
	for i := range p.board.Pieces {
		switch other := &p.board.Pieces[i]; {
		case other.Side != piece.Side || other.Presence != view.OnBoard || other.Pose.At != piece.Pose.At:
		case other.Kind == view.NoblePiece:
			noble = livery.Tag(p.board, other.ID)
		case other.Kind == view.HeirPiece:
			heir = livery.Tag(p.board, other.ID)
		}
	}
	if p.f.Theme.Depth != canvas.NoColour {
		// Hollow signs are too faint on a colour.
		return strings.NewReplacer("☆", "★", "♔", "♚").Replace(noble + heir)
	}
	return noble + heir
}

// counterStyles gives the head its side's colour and the foot its troops'. Without colour the attacker's are solid.
func (p *Picture) counterStyles(piece *view.Piece, chosen bool) (head, foot canvas.Style) {
	theme := p.f.Theme
	if theme.Depth == canvas.NoColour {
		head = canvas.Style{Attr: [...]canvas.Attr{canvas.Reverse | canvas.Bold, canvas.Bold}[piece.Side%2]}
		return head, head
	}
	head = canvas.Solid(livery.Colour(theme, p.board, piece.Side))
	foot = head
	if banner, ok := banners[piece.Colour]; ok {
		foot = canvas.Solid(theme.Pick(banner.rich, banner.rich, banner.basic))
	}
	if chosen {
		head = canvas.Solid(theme.Pick(0xffffff, 0x111111, 15))
	}
	return head, foot
}
