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

// drawPiece shows a piece's profile and what it could do, and returns the rows used.
func (s *screen) drawPiece(f ui.Frame, piece *view.Piece) int {
	if s.hexed() {
		return s.drawCounter(f, piece)
	}
	in := f.Inset(1, 0)
	in.Print(0, 0, tabletop.Badge(&s.board, piece.ID), text.Strong(piece.Name))
	f.Row(0).OnClick(s.openDetails)
	y := in.Paragraphs(1, profile(piece)...)
	if s.study == nil {
		return y
	}
	y = in.Paragraphs(y, s.seen())
	groups := []struct {
		title    string
		reach    view.Length
		openings []view.Opening
	}{{"Charge", s.study.Charge, s.study.Charges}, {"Shoot", s.study.Range, s.study.Shots}}
	if s.board.Phase == view.ShootPhase {
		slices.Reverse(groups)
	}
	for _, group := range groups {
		if group.reach > 0 {
			y = s.drawOpenings(f, y, group.title+" "+inches(group.reach), open(group.openings))
		}
	}
	if len(s.study.Threats) > 0 {
		y = s.drawOpenings(f, y, "Threats", s.study.Threats)
	}
	return min(y, f.H)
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
	for _, other := range s.study.Others {
		if other.Seen && s.board.Piece(other.Piece).Side != s.board.Piece(s.studied).Side {
			line = append(line, tabletop.Badge(&s.board, other.Piece))
		}
	}
	if len(line) == 1 {
		return text.Line{text.Dim("Sees no enemy")}
	}
	return line
}

// drawOpenings lists attacks under a title, each by the other piece in it, and returns the row after them.
func (s *screen) drawOpenings(f ui.Frame, y int, title string, openings []view.Opening) int {
	f.Rule(y, title)
	heads := " rout wav "
	if len(openings) == 0 {
		heads = " no target "
	}
	f.PrintRight(y, text.Dim(heads))
	for _, opening := range openings {
		y++
		other, row := s.board.Piece(opening.Target), f.Row(y)
		if other.ID == s.studied {
			other = s.board.Piece(opening.From)
		}
		odds := fmt.Sprintf(" %4s %3s ", fray.Percent(opening.Odds.Rout), fray.Percent(opening.Odds.Waver))
		x := row.PrintRight(0, text.Accent(" "+arcName(opening.Arc)), text.Plain(odds))
		row.Part(0, 0, x, 1).Print(1, 0, tabletop.Badge(&s.board, other.ID), text.Plain(shortName(other, x-3)))
		if o, ordering := s.mode.(*order); ordering && opening.From == o.actor && opening.Target == o.preview.Target && (opening.Arc != "") == o.offers(view.Charge) {
			row.Highlight(row.Theme.Chosen)
		}
		s.offer(row, other)
	}
	return y + 1
}

// shortName is a piece's name if it fits, and otherwise its kind of troops.
func shortName(piece *view.Piece, width int) string {
	if text.Width(piece.Name) <= width || piece.Character != 0 {
		return piece.Name
	}
	return cmp.Or(piece.Profile.Name, piece.Name)
}

// offer makes a click on a row mean the same as one on its piece.
func (s *screen) offer(row ui.Frame, piece *view.Piece) {
	row.OnClick(func() {
		if o, ordering := s.doing().(*order); ordering && piece.ID == o.actor {
			s.examine(piece.ID)
		} else {
			s.doing().point(pointer{at: piece.Pose.At, piece: piece.ID})
		}
	})
}

// drawArmies lists the deciding side's pieces and then the enemy's, at the foot of what room is left.
func (o *order) drawArmies(f ui.Frame) {
	pieces := slices.DeleteFunc(slices.Clone(o.board.Pieces), func(p view.Piece) bool { return p.Presence == view.Removed })
	if f.H < len(pieces)+len(o.board.Sides) {
		pieces = slices.DeleteFunc(pieces, func(p view.Piece) bool { return p.Side != o.board.Active })
	}
	if f.H <= len(pieces) {
		o.drawWaiting(f)
		return
	}
	slices.SortStableFunc(pieces, func(a, b view.Piece) int { return (b.Side ^ o.board.Active) - (a.Side ^ o.board.Active) })
	y := f.H - 1
	for i := len(pieces) - 1; i >= 0; i-- {
		o.drawRoll(f.Row(y), &pieces[i])
		if y--; i == 0 || pieces[i-1].Side != pieces[i].Side {
			f.Rule(y, o.board.Sides[pieces[i].Side].Name)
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
	row.Part(0, 0, x, 1).Print(1, 0, tabletop.Badge(&o.board, piece.ID), text.Plain(shortName(piece, x-3)))
	if piece.ID == o.actor {
		row.Highlight(row.Theme.Chosen)
	}
	o.offer(row, piece)
}

// drawWaiting names in one row the pieces that have still to act.
func (o *order) drawWaiting(f ui.Frame) {
	if f.H == 0 {
		return
	}
	line := text.Line{text.Dim("To act ")}
	for i := range o.board.Pieces {
		if piece := &o.board.Pieces[i]; o.waits(piece) {
			line = append(line, tabletop.Badge(&o.board, piece.ID))
		}
	}
	f.Print(1, f.H-1, line...)
}

// openDetails tells all of the studied piece: how every other stands to it, and why each attack is barred.
func (s *screen) openDetails() {
	piece := s.board.Piece(s.studied)
	if piece == nil {
		s.App.Say("Choose a unit first, with tab or a click.")
		return
	}
	if s.hexed() {
		s.openCounter(piece)
		return
	}
	page := ui.NewPage(s.App, piece.Name)
	for _, line := range profile(piece) {
		page.Add(ui.Words(line...))
	}
	if s.study != nil {
		page.Add(ui.Words(text.Dim(fmt.Sprintf("Height %d, on %s", s.study.Height, tabletop.GroundAt(&s.board, piece.Pose.At)))))
		for _, other := range slices.SortedStableFunc(slices.Values(s.study.Others), func(a, b view.Sighting) int { return int(a.Distance - b.Distance) }) {
			if s.board.Piece(other.Piece).Side != piece.Side {
				page.Add(s.details(other)...)
			}
		}
	}
	s.App.Push(page)
}

func (s *screen) details(other view.Sighting) []ui.Item {
	items := []ui.Item{{}, ui.Words(tabletop.Badge(&s.board, other.Piece), text.Strong(s.board.Piece(other.Piece).Name),
		text.Dim(" · "+other.Distance.String()+`" · `+sighting(other)))}
	for i, openings := range [][]view.Opening{s.study.Charges, s.study.Shots, s.study.Threats} {
		for _, opening := range openings {
			if opening.Target != other.Piece && opening.From != other.Piece || i == 1 && s.study.Range == 0 {
				continue
			}
			label := text.Pad([...]string{"  Charge", "  Shoot", "  Threat"}[i], 10)
			items = append(items, ui.Item{Line: text.Line{text.Accent(label), text.Plain(opening.Text), text.Dim(opening.Barred)}, Hang: 10})
		}
	}
	return items
}
