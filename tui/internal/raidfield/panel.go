package raidfield

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"triban/campaign/view"
	"triban/tui/internal/describe"
	"triban/tui/internal/squares"
	"triban/tui/internal/text"
)

// figure is the block of the piece in the panel. Of a chariot it picks out the section on a square.
func (s *screen) figure(at view.Square, width int) block {
	piece := s.board.Piece(s.studied)
	if piece == nil {
		return block{}
	}
	b := s.portrait("", piece.ID, at, width)
	if piece.Kind == view.BeastPiece || piece.Kind == view.CatapultPiece {
		b.rows = append(b.rows[:1], wrapped(text.Line{text.Plain(s.study.Text)}, width)...)
	}
	b.rows = append(b.rows, wrapped(s.condition(piece), width)...)
	return b
}

// portrait is a piece's name and dial under a title.
func (s *screen) portrait(title string, id view.PieceID, at view.Square, width int) block {
	piece := s.board.Piece(id)
	if piece == nil {
		return block{}
	}
	return block{title: title, rows: append([]row{s.nameRow(piece)}, warriorRows(piece.Warrior, piece.Stance.Clicks, sectionAt(piece, at), width)...)}
}

// sectionAt is the section of a chariot on a square, or else the first.
func sectionAt(piece *view.Piece, at view.Square) view.ChariotSection {
	return view.SectionOf(max(slices.Index(piece.Squares(), at), 0))
}

func (s *screen) nameRow(piece *view.Piece) row {
	right := text.Line{text.Accent(squares.Tokens(piece))}
	if piece.Warrior != nil && piece.Warrior.Range > 0 {
		right = append(right, text.Dim(fmt.Sprint(" range ", piece.Warrior.Range)))
	}
	return row{line: text.Line{s.badge(piece.ID), text.Strong(piece.Name)}, right: right}
}

// condition says what a piece carries or is carried by, and what acting would cost it.
func (s *screen) condition(piece *view.Piece) text.Line {
	line := s.company(piece)
	study := known(&s.study)
	switch {
	case piece.Stance.At == 0:
		line = append(line, text.Bad("Gone from the field. "))
	case study.Barred != "" && piece.Side == s.board.Active && s.board.Phase == view.ActionPhase:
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
		if other := s.board.Piece(id); other != nil {
			line = append(line, text.Accent(words), s.badge(id), text.Plain(other.Name+". "))
		}
	}
	add("Captive of ", piece.Stance.Captor)
	add("Aboard ", piece.Stance.Aboard)
	for _, carried := range squares.Carried(&s.board, piece.ID) {
		add(text.Either(carried.Stance.Captor == piece.ID, "Holds ", "Carries "), carried.ID)
	}
	for _, rarity := range s.board.Raid.Rarities {
		if rarity.Bearer == piece.ID && rarity.At != 0 {
			line = append(line, text.Accent("Bears the "+squares.RarityName(rarity.Kind)+". "))
		}
	}
	return line
}

// prospects are the studied piece's attacks and the threats to it, one for each enemy.
func (s *screen) prospects() []block {
	attacks := block{title: "It could attack"}
	for _, deed := range firstAtEach(known(&s.study).Deeds) {
		attacks.rows = append(attacks.rows, s.deedRow(deed))
	}
	return []block{attacks, s.threats(&s.study, "Threats")}
}

func (s *screen) deedRow(deed view.Deed) row {
	return row{line: text.Line{s.badge(deed.Target), text.Plain(s.brief(deed))}, right: text.Line{text.Accent(chance(deed))}}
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
	return strings.Join(append(words, s.board.Piece(deed.Target).Name), " ")
}

func (s *screen) threats(study *view.Study, title string) block {
	threats := block{title: title}
	for _, deed := range firstFromEach(known(study).Threats) {
		threats.rows = append(threats.rows, row{line: text.Line{s.badge(deed.Piece), text.Plain(s.board.Piece(deed.Piece).Name)}, right: text.Line{text.Bad(chance(deed))}})
	}
	return threats
}

// firstFromEach keeps the first deed of each piece.
func firstFromEach(deeds []view.Deed) []view.Deed {
	return slices.CompactFunc(slices.Clone(deeds), func(a, b view.Deed) bool { return a.Piece == b.Piece })
}

// overview has the side that is acting, the settlements, and then the other sides.
func (s *screen) overview() []block {
	blocks := s.bands()
	return append(slices.Insert(blocks, min(len(blocks), 1), s.settlements()), s.strays())
}

func (s *screen) bands() []block {
	var blocks []block
	for i := range s.board.Sides {
		blocks = append(blocks, s.band((s.board.Active+i)%len(s.board.Sides)))
	}
	return blocks
}

// band lists a side's figures, with their tokens and the clicks that they have left.
func (s *screen) band(index int) block {
	side := &s.board.Sides[index]
	b := block{title: side.Name}
	if side.Band.Out {
		b.rows = []row{{line: text.Line{squares.Swatch(index), text.Dim("It has lost its captain.")}}}
		return b
	}
	b.rows = []row{{line: text.Line{squares.Swatch(index), text.Plain(text.Dotted(fmt.Sprint(side.Band.Gold, "g"), text.Count(side.Band.Cards, "card")))},
		right: text.Line{text.Dim(fmt.Sprint("score ", side.Score))}}}
	if boons := boonWords(side.Band.Boons); boons != "" {
		b.rows = append(b.rows, row{line: text.Line{text.Good("  " + boons)}})
	}
	for _, id := range s.standing(func(p *view.Piece) bool { return p.Side == index }) {
		b.rows = append(b.rows, s.rosterRow(s.board.Piece(id)))
	}
	return b
}

func (s *screen) rosterRow(piece *view.Piece) row {
	r := row{line: text.Line{s.badge(piece.ID), text.Plain(piece.Name)}, right: text.Line{text.Accent(squares.Tokens(piece) + " ")}, click: func() {
		if o, ordering := s.mode.(*order); ordering && o.mayOrder(piece) {
			o.turnTo(piece.ID)
			return
		}
		s.examine(piece.ID)
		s.lookAt(piece.Stance.At)
	}}
	if carrier := cmp.Or(piece.Stance.Captor, piece.Stance.Aboard); carrier != 0 {
		r.line = append(r.line, text.Dim(text.Either(piece.Stance.Captor != 0, " held by ", " in ")), s.badge(carrier))
	}
	left, whole := 0, 0
	for i, dial := range squares.Dials(piece) {
		left, whole = left+squares.Left(piece, view.ChariotSection(i)), whole+len(dial)
	}
	if whole > 0 && piece.Kind != view.BeastPiece && piece.Kind != view.CatapultPiece {
		r.right = append(r.right, describe.Bar(left, whole, 5, squares.Tone(piece.Side))...)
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

func (s *screen) settlements() block {
	b := block{title: "Settlements"}
	for _, place := range s.board.Raid.Settlements {
		b.rows = append(b.rows, row{
			line:  text.Line{squares.Swatch(place.Holder), text.Plain(squares.SettlementSign(&place) + " " + place.Name)},
			right: text.Line{text.Dim(strings.TrimSpace(place.People + " " + place.Kind()))}, click: func() { s.lookAt(place.At) },
		})
	}
	return b
}

// strays are the beast and the rare pieces.
func (s *screen) strays() block {
	b := block{title: "Also on the ground"}
	for _, id := range s.standing(func(p *view.Piece) bool { return p.Side == view.NoSide }) {
		b.rows = append(b.rows, s.rosterRow(s.board.Piece(id)))
	}
	for _, rarity := range s.board.Raid.Rarities {
		if rarity.At != 0 {
			b.rows = append(b.rows, row{line: text.Line{text.Plain(squares.RaritySign(rarity.Kind) + " " + text.Capital(squares.RarityName(rarity.Kind)))},
				right: text.Line{s.badge(rarity.Bearer), text.Dim(rarity.At.String())}, click: func() { s.lookAt(rarity.At) }})
		}
	}
	return b
}
