package atlas

import (
	"image"

	"triban/tui/internal/text"
)

// drawFromAfar has room only for the greatest names, and a sign for each army.
func (s *sheet) drawFromAfar(shown []*plot) {
	const cellsForEach = 120
	for _, p := range shown[:min(len(shown), 1+s.f.W*s.f.H/cellsForEach)] {
		if _, done := s.named[p.ID]; !done && s.rank(p) >= greatRank && (s.span() >= legible || !s.nameOffshore(p)) {
			s.drawName(p)
		}
	}
	for _, army := range s.world.Armies {
		if at := s.cell(army.At); at.In(image.Rect(0, 0, s.f.W, s.f.H)) {
			s.place(at.X, []int{at.Y}, ArmySign, 0, s.alarm())
		}
	}
}

// nameOffshore marks a Triban's seat and writes its name just off the nearer coast, where it hides nobody's land.
// It reports whether there was such a place.
func (s *sheet) nameOffshore(p *plot) bool {
	const farthest = 7
	at, name := s.cell(p.ID), text.Cut(p.Name, longest)
	width := text.Width(name)
	for gap := 1; gap <= farthest && !s.taken[at.Y*s.f.W+at.X]; gap++ {
		for _, x := range []int{at.X + 1 + gap, at.X - gap - width} {
			if !s.offshore(x, at.Y, width) {
				continue
			}
			if _, ok := s.place(x+width/2, []int{at.Y}, name, 1, s.nameStyle(p)); ok {
				s.place(at.X, []int{at.Y}, string([]rune(Marks(p.Triban, p.realm) + "•")[0]), 0, s.nameStyle(p))
				return true
			}
		}
	}
	return false
}

// offshore reports whether a run of cells is on screen, and covers no Triban.
func (s *sheet) offshore(x, y, width int) bool {
	for i := x; i < x+width; i++ {
		if i < 0 || i >= s.f.W || s.at(i, 2*y).Area >= 0 || s.at(i, 2*y+1).Area >= 0 {
			return false
		}
	}
	return true
}
