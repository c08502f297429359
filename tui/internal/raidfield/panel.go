package raidfield

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"triban/campaign/view"
	"triban/tui/internal/describe"
	"triban/tui/internal/fray"
	"triban/tui/internal/livery"
	"triban/tui/internal/squares"
	"triban/tui/internal/text"
)

// figure is the block of the piece in the panel. Of a chariot it picks out the section on a square.
func (s *screen) figure(at view.Square, width int) fray.Block {
	piece := s.Board.Piece(s.Studied)
	if piece == nil {
		return fray.Block{}
	}
	b := s.portrait("", piece.ID, at, width)
	if piece.Kind == view.BeastPiece || piece.Kind == view.CatapultPiece {
		b.Rows = append(b.Rows[:1], fray.Wrapped(text.Line{text.Plain(s.studyOrBlank().Text)}, width)...)
	}
	b.Rows = append(b.Rows, fray.Wrapped(s.condition(piece), width)...)
	return b
}

// portrait is a piece's name and dial under a title.
func (s *screen) portrait(title string, id view.PieceID, at view.Square, width int) fray.Block {
	piece := s.Board.Piece(id)
	if piece == nil {
		return fray.Block{}
	}
	return fray.Block{Title: title, Rows: append([]fray.Row{s.nameRow(piece)}, warriorRows(piece.Warrior, piece.Stance.Clicks, sectionAt(piece, at), width)...)}
}

// sectionAt is the section of a chariot on a square, or else the first.
func sectionAt(piece *view.Piece, at view.Square) view.ChariotSection {
	return view.SectionOf(max(slices.Index(piece.Squares(), at), 0))
}

func (s *screen) nameRow(piece *view.Piece) fray.Row {
	right := text.Line{text.Accent(squares.Tokens(piece))}
	if piece.Warrior != nil && piece.Warrior.Range > 0 {
		right = append(right, text.Dim(fmt.Sprint(" range ", piece.Warrior.Range)))
	}
	return fray.Row{Line: text.Line{s.Badge(piece.ID), text.Strong(piece.Name)}, Right: right}
}

// condition says what a piece carries or is carried by, and what acting would cost it.
func (s *screen) condition(piece *view.Piece) text.Line {
	line := s.company(piece)
	study := known(s.studyOrBlank())
	switch {
	case piece.Stance.At == 0:
		line = append(line, text.Bad("Gone from the field. "))
	case study.Barred != "" && piece.Side == s.Board.Active && s.Board.Phase == view.ActionPhase:
		line = append(line, text.Dim(study.Barred+" "))
	case study.Pushing:
		line = append(line, text.Bad("Acting pushes it: a click. "))
	}
	if study.Held {
		line = append(line, text.Bad("It must throw to leave. "))
	}
	return line
}

// company names a piece's captor, chariot, captives, passenger and burdens.
func (s *screen) company(piece *view.Piece) text.Line {
	var line text.Line
	add := func(words string, id view.PieceID) {
		if other := s.Board.Piece(id); other != nil {
			line = append(line, text.Accent(words), s.Badge(id), text.Plain(other.Name+". "))
		}
	}
	add("Captive of ", piece.Stance.Captor)
	add("Aboard ", piece.Stance.Aboard)
	for _, carried := range squares.Carried(&s.Board, piece.ID) {
		add(text.Either(carried.Stance.Captor == piece.ID, "Holds ", "Carries "), carried.ID)
	}
	for _, rarity := range s.Board.Raid.Rarities {
		if rarity.Bearer == piece.ID && rarity.At != 0 {
			line = append(line, text.Accent("Bears the "+squares.RarityName(rarity.Kind)+". "))
		}
	}
	return line
}

// prospects are the studied piece's attacks and the threats to it, one for each enemy.
func (s *screen) prospects() []fray.Block {
	attacks := fray.Block{Title: "It could attack"}
	for _, deed := range firstAtEach(known(s.studyOrBlank()).Deeds) {
		attacks.Rows = append(attacks.Rows, s.deedRow(deed))
	}
	return []fray.Block{attacks, s.threats(s.studyOrBlank(), "Threats")}
}

func (s *screen) deedRow(deed view.Deed) fray.Row {
	return fray.Row{Line: text.Line{s.Badge(deed.Target), text.Plain(s.brief(deed))}, Right: text.Line{text.Accent(chance(deed))}}
}

// brief names a deed in a few words, such as "shoot (left) its rear".
func (s *screen) brief(deed view.Deed) string {
	words, args := []string{deed.Action.Option}, deed.Action.Args
	if mates := piecesIn(args["with"]); len(mates) > 0 {
		words = append(words, fmt.Sprint("×", len(mates)+1))
	}
	if args["by"] != "" {
		words = append(words, "("+args["by"]+")")
	}
	if args["section"] != "" {
		return strings.Join(append(words, "its", args["section"]), " ")
	}
	return strings.Join(append(words, s.Board.Piece(deed.Target).Name), " ")
}

func (s *screen) threats(study *view.Study, title string) fray.Block {
	threats := fray.Block{Title: title}
	for _, deed := range firstFromEach(known(study).Threats) {
		threats.Rows = append(threats.Rows, fray.Row{Line: text.Line{s.Badge(deed.Piece), text.Plain(s.Board.Piece(deed.Piece).Name)}, Right: text.Line{text.Bad(chance(deed))}})
	}
	return threats
}

// firstFromEach keeps the first deed of each piece.
func firstFromEach(deeds []view.Deed) []view.Deed {
	return slices.CompactFunc(slices.Clone(deeds), func(a, b view.Deed) bool { return a.Piece == b.Piece })
}

// overview has the side that is acting, the settlements, and then the other sides.
func (s *screen) overview() []fray.Block {
	blocks := s.bands()
	return append(slices.Insert(blocks, min(len(blocks), 1), s.settlements()), s.strays())
}

func (s *screen) bands() []fray.Block {
	var blocks []fray.Block
	for i := range s.Board.Sides {
		blocks = append(blocks, s.band((s.Board.Active+i)%len(s.Board.Sides)))
	}
	return blocks
}

// band lists a side's figures, with their tokens and the clicks that they have left.
func (s *screen) band(index int) fray.Block {
	side := &s.Board.Sides[index]
	b := fray.Block{Title: side.Name}
	if side.Band.Out {
		b.Rows = []fray.Row{{Line: text.Line{swatch(index), text.Dim("It has lost its captain.")}}}
		return b
	}
	b.Rows = []fray.Row{{Line: text.Line{swatch(index), text.Plain(text.Dotted(fmt.Sprint(side.Band.Gold, "g"), text.Count(side.Band.Cards, "card")))},
		Right: text.Line{text.Dim(fmt.Sprint("score ", side.Score))}}}
	if boons := boonWords(side.Band.Boons); boons != "" {
		b.Rows = append(b.Rows, fray.Row{Line: text.Line{text.Good("  " + boons)}})
	}
	for _, id := range s.standing(func(p *view.Piece) bool { return p.Side == index }) {
		b.Rows = append(b.Rows, s.rosterRow(s.Board.Piece(id)))
	}
	return b
}

func (s *screen) rosterRow(piece *view.Piece) fray.Row {
	r := fray.Row{Line: text.Line{s.Badge(piece.ID), text.Plain(piece.Name)}, Right: text.Line{text.Accent(squares.Tokens(piece) + " ")}, Click: func() {
		if o, ordering := s.mode.(*order); ordering && o.mayOrder(piece) {
			o.turnTo(piece.ID)
			return
		}
		s.Examine(piece.ID)
		s.keepInSight(piece.Stance.At)
	}}
	if carrier := cmp.Or(piece.Stance.Captor, piece.Stance.Aboard); carrier != 0 {
		r.Line = append(r.Line, text.Dim(text.Either(piece.Stance.Captor != 0, " held by ", " in ")), s.Badge(carrier))
	}
	left, whole := 0, 0
	for i, dial := range squares.Dials(piece) {
		left, whole = left+squares.Left(piece, view.ChariotSection(i)), whole+len(dial)
	}
	if whole > 0 && piece.Kind != view.BeastPiece && piece.Kind != view.CatapultPiece {
		r.Right = append(r.Right, describe.Bar(left, whole, 5, livery.Tone(view.SquareGrid, piece.Side))...)
	}
	return r
}

func boonWords(b view.Boons) string {
	var words []string
	for i, value := range [...]int{b.Speed, b.Attack, b.Defence, b.Damage, -b.Hire, -b.Build} {
		if value != 0 {
			words = append(words, fmt.Sprintf("%s %+d", [...]string{"speed", "attack", "defence", "damage", "hiring", "building"}[i], value))
		}
	}
	if b.Wild {
		words = append(words, "the beast is wild")
	}
	return text.Join(words)
}

func (s *screen) settlements() fray.Block {
	b := fray.Block{Title: "Settlements"}
	for _, place := range s.Board.Raid.Settlements {
		b.Rows = append(b.Rows, fray.Row{
			Line:  text.Line{swatch(place.Holder), text.Plain(squares.SettlementSign(&place) + " " + place.Name)},
			Right: text.Line{text.Dim(strings.TrimSpace(place.People + " " + place.Kind()))}, Click: func() { s.keepInSight(place.At) },
		})
	}
	return b
}

// strays are the beast and the rare pieces.
func (s *screen) strays() fray.Block {
	b := fray.Block{Title: "Also on the ground"}
	for _, id := range s.standing(func(p *view.Piece) bool { return p.Side == view.NoSide }) {
		b.Rows = append(b.Rows, s.rosterRow(s.Board.Piece(id)))
	}
	for _, rarity := range s.Board.Raid.Rarities {
		if rarity.At != 0 {
			b.Rows = append(b.Rows, fray.Row{Line: text.Line{text.Plain(squares.RaritySign(rarity.Kind) + " " + text.Capital(squares.RarityName(rarity.Kind)))},
				Right: text.Line{s.Badge(rarity.Bearer), text.Dim(rarity.At.String())}, Click: func() { s.keepInSight(rarity.At) }})
		}
	}
	return b
}
