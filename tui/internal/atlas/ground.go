package atlas

import (
	"slices"

	"triban/campaign/view"
	"triban/tui/internal/canvas"
	"triban/tui/internal/ui"
	"triban/world"
)

// A sheet is one drawing of the map.
type sheet struct {
	*Atlas
	f ui.Frame
	// ground has a pixel more than the screen on every side.
	ground []world.Ground
	// plots holds what is drawn of each area.
	plots []plot
	// taken marks the cells that labels cover.
	taken   []bool
	enemies map[view.RealmID]bool
	// named holds the row of each name that was placed ahead of the rest.
	named map[view.TribanID]int
}

type plot struct {
	*view.Triban
	realm  *view.Realm
	colour canvas.Colour
	own    bool
	faded  bool
	war    *view.CrownWar
}

func newSheet(a *Atlas, f ui.Frame) *sheet {
	s := &sheet{Atlas: a, f: f, ground: make([]world.Ground, 0, (a.w+2)*(a.h+2)), taken: make([]bool, f.W*f.H)}
	for y := -1; y <= a.h; y++ {
		for x := -1; x <= a.w; x++ {
			s.ground = append(s.ground, a.groundAt(a.mapPixel(x, y)))
		}
	}
	s.enemies = Enemies(a.world, a.viewer())
	onRoute := map[view.TribanID]bool{}
	for _, route := range a.world.Routes {
		for _, id := range Stops(route) {
			onRoute[id] = true
		}
	}
	s.plots = make([]plot, len(a.world.Tribans))
	for i := range s.plots {
		s.plots[i] = s.plotOf(&a.world.Tribans[i], onRoute)
	}
	return s
}

// groundAt carries nobody's land on past the edge of the frame, where there is no coast. It is level, or its heights would be drawn out into stripes.
func (a *Atlas) groundAt(x, y int) world.Ground {
	const lowland = 30
	if edge := a.land.At(min(max(x, 0), a.land.Width-1), min(max(y, 0), a.land.Height-1)); edge.Area < 0 {
		if outside := x < 0 || y < 0 || x >= a.land.Width || y >= a.land.Height; outside && !edge.Water {
			edge.Terrain, edge.Height = world.Plain, lowland
		}
		return edge
	}
	return a.land.At(x, y)
}

func (s *sheet) plotOf(t *view.Triban, onRoute map[view.TribanID]bool) plot {
	realm, ok := s.world.Realm(t.Realm)
	if !ok {
		realm = &view.Realm{}
	}
	p := plot{Triban: t, realm: realm, own: slices.Contains(s.world.Players, t.Realm), faded: s.Lit != nil && !s.Lit[t.ID]}
	switch p.war = s.warOf(t.Realm); {
	case len(s.Paints) >= int(t.ID):
		p.colour, p.own = canvas.RGB(s.Paints[t.ID-1]), t.ID == s.cursor
	case p.war != nil && len(s.world.Realms) == 1:
		p.colour = s.disputedColour(p.war, t.ID)
	case s.Layer == Unrest:
		p.colour = unrestTint(t).in(s.f.Theme)
	case s.Layer == Terrain:
		p.colour = terrainTints[world.Terrain(t.Terrain)].in(s.f.Theme)
	case s.Layer == Political:
		p.colour = s.f.Theme.Realm(realm.Colour)
	case t.Centre:
		p.colour = tradeTints[2].in(s.f.Theme)
	case onRoute[t.ID]:
		p.colour = tradeTints[1].in(s.f.Theme)
	default:
		p.colour = tradeTints[0].in(s.f.Theme)
	}
	return p
}

func (s *sheet) at(x, y int) *world.Ground { return &s.ground[(y+1)*(s.w+2)+x+1] }

// An edge is the greatest border that a pixel lies on.
type edge int

const (
	noEdge edge = iota
	tribanEdge
	realmEdge
)

// edgeAt looks only right and down, so that a border is one pixel thick.
func (s *sheet) edgeAt(x, y int) edge {
	here, found := s.at(x, y).Area, noEdge
	for _, there := range [...]int{s.at(x+1, y).Area, s.at(x, y+1).Area} {
		switch {
		case there < 0 || there == here:
		case s.plots[there].Realm != s.plots[here].Realm:
			return realmEdge
		default:
			found = tribanEdge
		}
	}
	return found
}

func (s *sheet) beside(x, y int, is func(*world.Ground) bool) bool {
	return is(s.at(x-1, y)) || is(s.at(x+1, y)) || is(s.at(x, y-1)) || is(s.at(x, y+1))
}

func dry(g *world.Ground) bool { return !g.Water }

func (s *sheet) paintGround() {
	switch s.f.Theme.Depth {
	case canvas.NoColour:
		s.f.Paint(s.inkPixel)
		s.stipple()
	case canvas.Colours16:
		s.f.Paint(s.flatPixel)
		s.stipple()
	default:
		s.f.Paint(s.shadedPixel)
	}
	if s.span() >= comfortable && (s.Layer == Terrain || s.Layer == Political && s.f.Theme.Rich()) {
		s.engrave()
	}
}

func (s *sheet) shadedPixel(x, y int) canvas.Colour {
	g, theme := s.at(x, y), s.f.Theme
	switch {
	case g.Water:
		return seaColour(theme, s.beside(x, y, dry))
	case g.Area < 0:
		return theme.Pick(0x4d5150, 0xc9c6ba, 0).Shade(s.relief(x, y))
	}
	p := &s.plots[g.Area]
	return s.bordered(x, y, p, s.lighted(p, s.landColour(x, y, p)))
}

// lighted fades what is out of sight or out of the choice, and lightens the cursor.
func (s *sheet) lighted(p *plot, colour canvas.Colour) canvas.Colour {
	if s.Paints != nil {
		return colour
	}
	if mist := s.f.Theme.Pick(0x353b44, 0xdddbd4, 0); p.faded {
		colour = colour.Mix(mist, 70)
	} else if !p.Seen && s.Layer == Political && s.Lit == nil {
		colour = colour.Mix(mist, 38)
	}
	if p.ID == s.cursor {
		colour = colour.Shade(24)
	}
	return colour
}

func seaColour(theme *ui.Theme, shallow bool) canvas.Colour {
	switch {
	case theme.Depth == canvas.Colours256 && shallow:
		return theme.Pick(0x005f87, 0x87afd7, 0)
	case theme.Depth == canvas.Colours256:
		return theme.Pick(0x262626, 0xafd7ff, 0)
	case shallow:
		return theme.Pick(0x24455f, 0xb2d0e3, 0)
	}
	return theme.Pick(0x172c40, 0xd0e4f0, 0)
}

func (s *sheet) landColour(x, y int, p *plot) canvas.Colour {
	g, colour := s.at(x, y), p.colour
	if s.Layer == Terrain {
		if s.riverAt(x, y) {
			return canvas.RGB(0x5b93bd)
		}
		// The rules go by the whole Triban's terrain, so that shows through.
		colour = terrainTints[g.Terrain].in(s.f.Theme).Mix(colour, 45)
		return colour.Shade(s.relief(x, y))
	}
	if s.Layer == Political && p.war == nil && s.Paints == nil {
		return colour.Shade(s.relief(x, y))
	}
	return colour
}

// riverAt looks along a cross through a screen pixel, so that a river stays
// unbroken when the map is shrunk. From far off there are none.
func (s *sheet) riverAt(x, y int) bool {
	const farthest = 4
	mx, my := s.mapPixel(x, y)
	reach := int(s.scale + 0.5)
	for i := -reach / 2; i < max(reach-reach/2, 1) && reach <= farthest; i++ {
		if s.land.At(mx+i, my).River || s.land.At(mx, my+i).River {
			return true
		}
	}
	return false
}

// relief is the light on a slope, from the north-west, as a percentage.
func (s *sheet) relief(x, y int) int {
	from, to := s.at(x-1, y-1), s.at(x+1, y+1)
	if from.Water || to.Water || s.f.Theme.Depth < canvas.TrueColour {
		return 0
	}
	const step, most = 4, 12
	return min(max((to.Height-from.Height)/step*step, -most), most)
}

// bordered darkens the borders, and rims the player's own land with light.
func (s *sheet) bordered(x, y int, p *plot, colour canvas.Colour) canvas.Colour {
	foreign := func(g *world.Ground) bool {
		return g.Area < 0 || s.plots[g.Area].Realm != p.Realm || !s.plots[g.Area].own
	}
	rimmed := p.own && (len(s.world.Players) < len(s.world.Realms) || s.Paints != nil)
	if rimmed && s.span() >= legible && s.beside(x, y, foreign) {
		return colour.Mix(s.f.Theme.Pick(0xfff8e0, 0x2a1c08, 0), 75)
	}
	strength := min(s.span(), 10)
	switch s.edgeAt(x, y) {
	case realmEdge:
		return colour.Shade(-4 * strength)
	case tribanEdge:
		if p.war != nil {
			return colour.Shade(-2 * strength)
		}
		return colour.Shade(-3 * strength / 2)
	}
	return colour
}

var engravings = map[world.Terrain]string{world.Mountain: "▲", world.Hills: "∩", world.Forest: "♣", world.Marsh: "„", world.Desert: "∴"}

// engrave scatters faint signs of rough ground, in a pattern that moves with the land.
func (s *sheet) engrave() {
	left, top := s.screenPixel(point{})
	for y := range s.f.H {
		for x := range s.f.W {
			upper, lower := s.at(x, 2*y), s.at(x, 2*y+1)
			sign, rough := engravings[upper.Terrain]
			if !rough || (x-left+3*(y-top>>1))%7 != 0 || upper.Area < 0 || !s.inland(x, 2*y) || !s.inland(x, 2*y+1) || upper.River || lower.River {
				continue
			}
			ground := s.f.Ground(x, y)
			if s.f.Theme.Rich() {
				s.f.Write(x, y, sign, canvas.Style{Fg: ground.Shade(-22)})
			} else {
				s.mark(x, y, sign)
			}
		}
	}
}

func (s *sheet) inland(x, y int) bool {
	here := s.at(x, y).Area
	return !s.beside(x, y, func(g *world.Ground) bool { return g.Area != here })
}

// mark writes in an ink that shows on the ground beneath.
func (s *sheet) mark(x, y int, glyph string) {
	s.f.Write(x, y, glyph, canvas.Style{Fg: s.f.Ground(x, y).Ink()})
}
