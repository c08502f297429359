package battlefield

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"triban/campaign/view"
	"triban/data"
	"triban/tui/internal/fray"
	"triban/tui/internal/tabletop"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// pieceBlocks show the piece in the panel, and what it could do and suffer.
func (s *screen) pieceBlocks(width int) []fray.Block {
	piece := s.Board.Piece(s.Studied)
	if piece == nil {
		return nil
	}
	var rest []fray.Block
	about, details := profile(piece), s.openDetails
	if s.hexed() {
		about, details, rest = []text.Line{s.account(piece)}, s.openCounter, s.hexOpenings(width)
	} else if s.Study != nil {
		about, rest = append(about, s.seen()), s.fieldOpenings(width)
	}
	head := fray.Block{Rows: []fray.Row{{Line: text.Line{s.Badge(piece.ID), text.Strong(piece.Name)}, Click: func() { details(piece) }}}}
	for _, line := range about {
		head.Rows = append(head.Rows, fray.Wrapped(line, width)...)
	}
	return append([]fray.Block{head}, rest...)
}

// fieldOpenings are the studied piece's charges and shots, this phase's first, and the threats to it.
func (s *screen) fieldOpenings(width int) (blocks []fray.Block) {
	if reach := s.Study.Charge; reach > 0 {
		blocks = append(blocks, s.openingsBlock("Charge "+inches(reach), open(s.Study.Charges), width))
	}
	if reach := s.Study.Range; reach > 0 {
		blocks = append(blocks, s.openingsBlock("Shoot "+inches(reach), open(s.Study.Shots), width))
	}
	if s.Board.Phase == view.ShootPhase {
		slices.Reverse(blocks)
	}
	if len(s.Study.Threats) > 0 {
		blocks = append(blocks, s.openingsBlock("Threats", s.Study.Threats, width))
	}
	return blocks
}

func profile(piece *view.Piece) []text.Line {
	p := piece.Profile
	score := func(n int) string {
		if n == 0 {
			return "-"
		}
		return strconv.Itoa(n) + "+"
	}
	lines := []text.Line{
		{text.Dim(text.Dotted(kind(p), strconv.Itoa(p.Points)))},
		{text.Dim("Sp  Me  Ra  De  At  Nerve")},
		{text.Plain(fmt.Sprintf("%-3d %-3s %-3s %-3s %-3d %s", p.Speed, score(p.Melee), score(p.Ranged), score(p.Defence), p.Attacks, p.Nerve()))},
		{text.Accent(text.Join(p.Special))},
		{text.Bad(text.Capital(plight(piece)))},
	}
	return slices.DeleteFunc(lines, func(line text.Line) bool { return line.Width() == 0 })
}

func kind(p data.Profile) string {
	if p.Size == "" {
		return text.Capital(p.Type)
	}
	return text.Capital(p.Type) + " " + string(p.Size)
}

func plight(piece *view.Piece) string {
	if piece.Presence == view.Removed {
		return "routed"
	}
	var ills []string
	if piece.Damage > 0 {
		ills = append(ills, fmt.Sprint("damage ", piece.Damage))
	}
	if piece.Wavering {
		ills = append(ills, "wavering")
	}
	if piece.Disordered {
		ills = append(ills, "disordered")
	}
	return text.Join(ills)
}

// seen lists the enemies that the studied piece sees.
func (s *screen) seen() text.Line {
	line := text.Line{text.Dim("Sees ")}
	for _, other := range s.Study.Others {
		if other.Seen && s.Board.Piece(other.Piece).Side != s.Board.Piece(s.Studied).Side {
			line = append(line, s.Badge(other.Piece))
		}
	}
	if len(line) == 1 {
		return text.Line{text.Dim("Sees no enemy")}
	}
	return line
}

// openingsBlock lists attacks under a title, each by the other piece in it.
func (s *screen) openingsBlock(title string, openings []view.Opening, width int) fray.Block {
	b := fray.Block{Title: title, Heads: text.Either(len(openings) == 0, "no target", "rout wav")}
	o, ordering := s.mode.(*order)
	for _, opening := range openings {
		other := s.opposite(opening)
		odds := text.Line{text.Accent(arcName(opening.Arc)), text.Plain(fmt.Sprintf(" %4s %3s", fray.Percent(opening.Odds.Rout), fray.Percent(opening.Odds.Waver)))}
		b.Rows = append(b.Rows, fray.Row{Line: text.Line{s.Badge(other.ID), text.Plain(shortName(other, width-odds.Width()-3))}, Right: odds, Click: s.clickOn(other),
			Chosen: ordering && opening.From == o.actor && opening.Target == o.preview.Target && (opening.Arc != "") == o.offers(view.Charge)})
	}
	return b
}

// opposite is the piece in an attack that is not the one in the panel.
func (s *screen) opposite(opening view.Opening) *view.Piece {
	if opening.Target == s.Studied {
		return s.Board.Piece(opening.From)
	}
	return s.Board.Piece(opening.Target)
}

// shortName is a piece's name if it fits, and otherwise its kind of troops.
func shortName(piece *view.Piece, width int) string {
	if text.Width(piece.Name) <= width || piece.Character != 0 {
		return piece.Name
	}
	return cmp.Or(piece.Profile.Name, piece.Name)
}

// clickOn makes a click on a row mean the same as one on its piece.
func (s *screen) clickOn(piece *view.Piece) func() {
	return func() {
		if o, ordering := s.doing().(*order); ordering && piece.ID == o.actor {
			s.Examine(piece.ID)
		} else {
			s.doing().point(pointer{at: piece.Pose.At, piece: piece.ID})
		}
	}
}

// drawArmies lists the deciding side's pieces and then the enemy's, at the foot of what room is left.
func (o *order) drawArmies(f ui.Frame) {
	pieces := slices.DeleteFunc(slices.Clone(o.Board.Pieces), func(p view.Piece) bool { return p.Presence == view.Removed })
	if f.H < len(pieces)+len(o.Board.Sides) {
		pieces = slices.DeleteFunc(pieces, func(p view.Piece) bool { return p.Side != o.Board.Active })
	}
	if f.H <= len(pieces) {
		o.drawWaiting(f)
		return
	}
	slices.SortStableFunc(pieces, func(a, b view.Piece) int { return (b.Side ^ o.Board.Active) - (a.Side ^ o.Board.Active) })
	y := f.H - 1
	for i := len(pieces) - 1; i >= 0; i-- {
		o.drawRoll(f.Row(y), &pieces[i])
		if y--; i == 0 || pieces[i-1].Side != pieces[i].Side {
			f.Rule(y, o.Board.Sides[pieces[i].Side].Name)
			y--
		}
	}
}

func (o *order) drawRoll(row ui.Frame, piece *view.Piece) {
	var state text.Line
	if piece.Damage > 0 {
		state = append(state, text.Bad(fmt.Sprintf(" %d", piece.Damage)), text.Dim(fmt.Sprintf("/%d", piece.Profile.Rout)))
	}
	switch {
	case piece.Wavering:
		state = append(state, text.Bad(" wavers"))
	case piece.Handed:
		state = append(state, text.Dim(" general"))
	case o.waits(piece):
		state = append(state, text.Accent(" waits"))
	case piece.Charging != 0:
		state = append(state, text.Dim(" charged"))
	}
	x := row.PrintRight(0, append(state, text.Plain(" "))...)
	row.Part(0, 0, x, 1).Print(1, 0, o.Badge(piece.ID), text.Plain(shortName(piece, x-3)))
	if piece.ID == o.actor {
		row.Highlight(row.Theme.Chosen)
	}
	row.OnClick(o.clickOn(piece))
}

// drawWaiting names in one row the pieces that have still to act.
func (o *order) drawWaiting(f ui.Frame) {
	if f.H == 0 {
		return
	}
	line := text.Line{text.Dim("To act ")}
	for i := range o.Board.Pieces {
		if piece := &o.Board.Pieces[i]; o.waits(piece) {
			line = append(line, o.Badge(piece.ID))
		}
	}
	f.Print(1, f.H-1, line...)
}

// openDetails tells all of the studied piece: how every other stands to it, and why each attack is barred.
func (s *screen) openDetails(piece *view.Piece) {
	page := ui.NewPage(s.App, piece.Name)
	for _, line := range profile(piece) {
		page.Add(ui.Words(line...))
	}
	if s.Study != nil {
		page.Add(ui.Words(text.Dim(fmt.Sprintf("Height %d, on %s", s.Study.Height, tabletop.GroundAt(&s.Board, piece.Pose.At)))))
		for _, other := range slices.SortedStableFunc(slices.Values(s.Study.Others), func(a, b view.Sighting) int { return int(a.Distance - b.Distance) }) {
			if s.Board.Piece(other.Piece).Side != piece.Side {
				page.Add(s.details(other)...)
			}
		}
	}
	s.App.Push(page)
}

func (s *screen) details(other view.Sighting) []ui.Item {
	items := []ui.Item{{}, ui.Words(s.Badge(other.Piece), text.Strong(s.Board.Piece(other.Piece).Name),
		text.Dim(" · "+other.Distance.String()+`" · `+sighting(other)))}
	for i, openings := range [][]view.Opening{s.Study.Charges, s.Study.Shots, s.Study.Threats} {
		for _, opening := range openings {
			if opening.Target != other.Piece && opening.From != other.Piece || i == 1 && s.Study.Range == 0 {
				continue
			}
			label := text.Pad([...]string{"  Charge", "  Shoot", "  Threat"}[i], 10)
			items = append(items, ui.Item{Line: text.Line{text.Accent(label), text.Plain(opening.Text), text.Dim(opening.Barred)}, Hang: 10})
		}
	}
	return items
}
