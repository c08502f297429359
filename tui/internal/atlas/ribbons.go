package atlas

import (
	"slices"

	"triban/campaign/view"
	"triban/tui/internal/canvas"
	"triban/tui/internal/text"
)

// A ribbon is a label whose every cell has its own look.
type ribbon struct {
	signs string
	looks []canvas.Style
}

func (r *ribbon) add(signs string, look canvas.Style) {
	r.signs, r.looks = r.signs+signs, append(r.looks, slices.Repeat([]canvas.Style{look}, text.Width(signs))...)
}

// tie puts a ribbon on the first row that has room, counted from an area's seat.
func (s *sheet) tie(id view.TribanID, r ribbon, offsets ...int) {
	at, rows := s.cell(id), slices.Clone(offsets)
	for i := range rows {
		rows[i] += at.Y
	}
	if len(r.looks) == 0 {
		return
	}
	if y, ok := s.place(at.X, rows, r.signs, 0, canvas.Style{}); ok {
		x, cell := min(max(at.X-len(r.looks)/2, 0), s.f.W-len(r.looks)), 0
		for glyph, width := range text.Glyphs(r.signs) {
			s.f.Write(x+cell, y, glyph, r.looks[min(cell, len(r.looks)-1)])
			cell += width
		}
	}
}

// stacksAt is the stacks of an area, side by side. They are named where there is room, or no colour to tell them by.
func (s *sheet) stacksAt(p *plot) (r ribbon) {
	for i := range p.war.Factions {
		f := &p.war.Factions[i]
		for _, stack := range Stacks(f) {
			if stack.Chief().At != p.ID {
				continue
			}
			r.add(stack.Badge(), s.banner(f))
			if s.span() >= 2*comfortable || s.f.Theme.Depth == canvas.NoColour && s.span() >= legible {
				r.add(" "+text.Cut(f.Name, max(s.span()/2, 4))+" ", s.banner(f))
			}
		}
	}
	return r
}

// placesAt is an area's towns and castles in their holders' colours, each with the heirs who wait there.
// From further off the places that nobody holds are left out, and then all but the heirs.
func (s *sheet) placesAt(p *plot) (r ribbon) {
	theme := s.f.Theme
	ground := theme.Pick(0x33302a, 0x33302a, -1)
	for _, place := range p.war.Places {
		if place.At != p.ID {
			continue
		}
		heirs := HeirSigns(Waiting(p.war, place.Name)...)
		if holder := factionOf(p.war, place.Holder); holder != nil && s.span() >= legible {
			r.add(PlaceSign(place.Kind), canvas.Style{Fg: theme.Realm(holder.Colour), Bg: ground})
		} else if s.span() > surveyed || heirs != "" && s.span() >= legible {
			r.add(PlaceSign(place.Kind), canvas.Style{Fg: theme.Pick(0xd8d4c8, 0xd8d4c8, -1), Bg: ground})
		}
		r.add(heirs, canvas.Style{Fg: theme.Pick(0xffe27a, 0xffe27a, 11), Bg: ground})
	}
	return r
}

// awaited reports whether an heir waits in an area.
func awaited(p *plot) bool {
	return slices.ContainsFunc(p.war.Heirs, func(h view.Heir) bool { return !h.Dead && h.Place != "" && h.At == p.ID })
}

// drawStakes claims room for the stacks and the heirs of crown wars, before any name but the cursor's.
func (s *sheet) drawStakes(shown []*plot) {
	disputed := slices.DeleteFunc(slices.Clone(shown), func(p *plot) bool { return p.war == nil })
	if len(disputed) > 0 && shown[0].ID == s.cursor {
		s.named = map[view.TribanID]int{s.cursor: s.drawName(shown[0])}
	}
	rows := []int{1, 0, -1, 2}
	if s.span() < legible {
		rows = []int{0, 1, -1}
	}
	for _, p := range disputed {
		s.tie(p.ID, s.stacksAt(p), rows...)
	}
	for _, p := range disputed {
		if awaited(p) {
			s.tie(p.ID, s.placesAt(p), rows[0], -1, 1-rows[0])
		}
	}
}

// drawPlaces gives the places of an area that drawStakes left out.
func (s *sheet) drawPlaces(p *plot) {
	if !awaited(p) {
		s.tie(p.ID, s.placesAt(p), 1, -1)
	}
}
