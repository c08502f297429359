package atlas

import "triban/tui/internal/canvas"

// flatPixel has no shades to work with, so borders are gaps.
func (s *sheet) flatPixel(x, y int) canvas.Colour {
	g := s.at(x, y)
	switch {
	case g.Water:
		return 0
	case g.Area < 0 || s.plots[g.Area].faded:
		return canvas.Basic(8)
	case s.isBorder(x, y):
		return 0
	}
	return s.plots[g.Area].colour
}

// inkPixel draws coasts and the borders of realms whole, and those within a realm dotted.
func (s *sheet) inkPixel(x, y int) canvas.Colour {
	g := s.at(x, y)
	if g.Water && s.beside(x, y, dry) || g.Area >= 0 && s.isBorder(x, y) {
		return canvas.Basic(7)
	}
	return 0
}

func (s *sheet) isBorder(x, y int) bool {
	e := s.edgeAt(x, y)
	return s.span() >= legible && (e == realmEdge || e == tribanEdge && (x+y)%3 == 0)
}

// stipple marks the sea and the player's land, where shades cannot.
func (s *sheet) stipple() {
	for y := range s.f.H {
		for x := range s.f.W {
			top, bottom := s.at(x, 2*y), s.at(x, 2*y+1)
			switch {
			case top.Water && bottom.Water && (x+3*y)%6 == 0 && !s.beside(x, 2*y, dry) && !s.beside(x, 2*y+1, dry):
				s.f.Write(x, y, "~", canvas.Style{Fg: s.f.Theme.Pick(0, 0, 4), Attr: canvas.Faint})
			case top.Area >= 0 && top.Area == bottom.Area && s.plots[top.Area].own && !s.isBorder(x, 2*y) && !s.isBorder(x, 2*y+1):
				s.mark(x, y, "░")
			}
		}
	}
}
