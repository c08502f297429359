package atlas

import (
	"image"
	"math"
	"slices"

	"triban/campaign/view"
	"triban/tui/internal/canvas"
)

// Stops lists the Tribans of a route, from end to end.
func Stops(route view.Route) []view.TribanID {
	return slices.Concat([]view.TribanID{route.From}, route.Via, []view.TribanID{route.To})
}

// cell is where a Triban's seat is drawn.
func (s *sheet) cell(id view.TribanID) image.Point {
	x, y := s.screenPixel(s.seat(id))
	return image.Pt(x, y>>1)
}

// walk visits the cells between two seats, with the number of each step.
func (s *sheet) walk(from, to view.TribanID, visit func(at image.Point, step int)) {
	a, b := s.cell(from), s.cell(to)
	reach := image.Rectangle{a, b}.Canon()
	if !reach.Inset(-1).Overlaps(image.Rect(0, 0, s.f.W, s.f.H)) {
		return
	}
	steps := max(reach.Dx(), reach.Dy())
	between := func(from, to, step int) int { return from + int(math.Round(float64((to-from)*step)/float64(steps))) }
	for step := 1; step < steps; step++ {
		visit(image.Pt(between(a.X, b.X, step), between(a.Y, b.Y, step)), step)
	}
}

func (s *sheet) drawWays() {
	s.drawSeaLanes()
	s.drawErrands()
	if s.Layer == Trade || s.Layer == Political && s.span() >= comfortable*2/3 {
		for _, route := range s.world.Routes {
			s.drawRoute(route)
		}
	}
	for i := range s.world.Realms {
		for _, c := range s.world.Realms[i].Characters {
			if c.Order != nil && slices.Contains(s.world.Players, s.world.Realms[i].ID) {
				s.drawArrows(c.Order.Path, s.alarm())
			}
		}
	}
}

func (s *sheet) drawSeaLanes() {
	ink := s.f.Theme.Pick(0x6f9cbd, 0x4f7fa3, 6)
	for _, p := range s.plots {
		for _, other := range p.SeaLanes {
			if other < p.ID {
				continue
			}
			s.walk(p.ID, other, func(at image.Point, step int) {
				if step%2 == 0 && at.In(image.Rect(0, 0, s.f.W, s.f.H)) && s.at(at.X, 2*at.Y).Water {
					s.f.Write(at.X, at.Y, "≈", canvas.Style{Fg: ink})
				}
			})
		}
	}
}

// drawRoute shows every route on the trade layer, and elsewhere only the open ones through the cursor.
func (s *sheet) drawRoute(route view.Route) {
	glyph, gap := "·", 1
	if s.Layer == Trade {
		glyph = "•"
	}
	if route.Shut != "" {
		glyph, gap = shutSign, gap+1
	}
	path := Stops(route)
	if s.Layer != Trade && (route.Shut != "" || !slices.Contains(path, s.cursor)) {
		return
	}
	for i := 1; i < len(path); i++ {
		s.walk(min(path[i-1], path[i]), max(path[i-1], path[i]), func(at image.Point, step int) {
			if step%gap == 0 && (s.Layer == Trade || s.clear(at)) {
				s.mark(at.X, at.Y, glyph)
			}
		})
	}
}

// clear reports whether a cell is on screen, and can take a sign without blurring a border.
func (s *sheet) clear(at image.Point) bool {
	return at.In(image.Rect(0, 0, s.f.W, s.f.H)) && s.inland(at.X, 2*at.Y) && s.inland(at.X, 2*at.Y+1)
}

func (s *sheet) drawArrows(path []view.TribanID, style canvas.Style) {
	heads := [...]string{"→", "↘", "↓", "↙", "←", "↖", "↑", "↗"}
	for i := 1; i < len(path); i++ {
		from, to := s.seat(path[i-1]), s.seat(path[i])
		eighth := int(math.Round(math.Atan2(to.y-from.y, to.x-from.x)/(math.Pi/4))) + len(heads)
		s.walk(path[i-1], path[i], func(at image.Point, _ int) {
			s.f.Write(at.X, at.Y, heads[eighth%len(heads)], style)
		})
	}
}

// alarm is the look of war: marches, enemy armies and sieges.
func (s *sheet) alarm() canvas.Style {
	return canvas.Style{Fg: s.f.Theme.Pick(0xffffff, 0xffffff, 15), Bg: s.f.Theme.Pick(0x9c2a22, 0x9c2a22, 1), Attr: canvas.Bold}
}
