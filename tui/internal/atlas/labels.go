package atlas

import (
	"cmp"
	"image"
	"slices"
	"strconv"

	"triban/campaign/view"
	"triban/tui/internal/canvas"
	"triban/tui/internal/text"
)

// Marks gives the signs of a Triban: what it is to its realm, and to trade.
func Marks(t *view.Triban, realm *view.Realm) string {
	sign := ""
	switch {
	case realm.Capital == t.ID && realm.Rank == view.Empire:
		sign = imperialSign
	case realm.Capital == t.ID && realm.Rank == view.Kingdom, slices.Contains(realm.KingdomCapitals, t.ID):
		sign = capitalSign
	case t.City:
		sign = citySign
	case t.Walled:
		sign = wallSign
	}
	if t.Centre {
		sign += centreSign
	}
	return sign
}

// Enemies is the realms that are at war with a realm.
func Enemies(w *view.World, id view.RealmID) map[view.RealmID]bool {
	enemies := map[view.RealmID]bool{}
	for _, r := range w.Relations {
		if r.War && r.A == id {
			enemies[r.B] = true
		} else if r.War && r.B == id {
			enemies[r.A] = true
		}
	}
	return enemies
}

// longest is the most of a name that the map shows.
const longest = 18

// greatRank is the least rank of a name that is shown from afar.
const greatRank = 1 << 10

// rank orders labels, so that those which matter most find room first.
func (s *sheet) rank(p *plot) int {
	capital := p.realm.Capital == p.ID
	switch {
	case p.ID == s.cursor:
		return 1 << 20
	case s.Lit[p.ID]:
		return 1 << 19
	case p.own && capital:
		return 1 << 18
	case capital && p.realm.Size > 1:
		return greatRank + p.realm.Size
	case p.own:
		return 3
	case p.Centre:
		return 2
	case p.Seen:
		return 1
	}
	return 0
}

func (s *sheet) drawLabels() {
	var shown []*plot
	for i := range s.plots {
		if s.cell(s.plots[i].ID).In(image.Rect(0, 0, s.f.W, s.f.H)) {
			shown = append(shown, &s.plots[i])
		}
	}
	slices.SortStableFunc(shown, func(a, b *plot) int { return cmp.Compare(s.rank(b), s.rank(a)) })
	if s.drawStakes(shown); s.span() < legible || s.Sparse && s.span() < comfortable {
		s.drawFromAfar(shown)
		return
	}
	rows := make(map[view.TribanID]int, len(shown))
	for _, p := range shown {
		rows[p.ID] = s.drawName(p)
	}
	s.drawForces(rows)
	for _, p := range shown {
		if p.war != nil {
			s.drawPlaces(p)
		} else if note := s.note(p); note != "" && s.span() >= comfortable*2/3 {
			style := s.plate(p)
			style.Fg = style.Fg.Mix(style.Bg, 30)
			s.place(s.cell(p.ID).X, []int{rows[p.ID] + 1}, note, 1, style)
		}
	}
}

// drawName labels a Triban as fully as there is room for, and returns the row it took.
func (s *sheet) drawName(p *plot) int {
	if y, ok := s.named[p.ID]; ok {
		return y
	}
	at, marks := s.cell(p.ID), Marks(p.Triban, p.realm)
	if s.enemies[p.Realm] && s.Paints == nil {
		marks = EnemySign + " " + marks
	}
	style := s.nameStyle(p)
	labels := []string{marks + text.Cut(p.Name, longest), marks + text.Cut(p.Name, max(s.span()-2, legible)), marks}
	for _, label := range labels {
		if y, ok := s.place(at.X, []int{at.Y, at.Y - 1, at.Y + 1}, label, 1, style); ok {
			return y
		}
	}
	return at.Y
}

// nameStyle is bold for a capital or the player's land, and stands out for the cursor.
func (s *sheet) nameStyle(p *plot) canvas.Style {
	style := s.plate(p)
	if p.realm.Capital == p.ID && p.realm.Size > 1 || p.own {
		style.Attr = canvas.Bold
	}
	if p.ID == s.cursor {
		style = canvas.Style{Fg: s.f.Theme.Pick(0xffffff, 0xffffff, -1), Bg: s.f.Theme.Pick(0x14110c, 0x14110c, -1), Attr: canvas.Bold}
		if !s.f.Theme.Rich() {
			style.Attr |= canvas.Reverse
		}
	}
	return style
}

// drawForces puts armies and sieges under the names.
func (s *sheet) drawForces(rows map[view.TribanID]int) {
	put := func(id view.TribanID, label string, style canvas.Style) {
		if y, ok := rows[id]; ok {
			s.place(s.cell(id).X, []int{y + 1, y - 1, y + 2, y - 2}, label, 0, style)
		}
	}
	for _, army := range s.world.Armies {
		style := s.alarm()
		if realm, ok := s.world.Realm(army.Realm); ok {
			style.Bg = s.f.Theme.Realm(realm.Colour).Shade(-55)
			style.Fg = style.Bg.Ink()
		}
		put(army.At, ArmySign+strconv.Itoa(len(army.Units))+s.allegiance(army), style)
	}
	for _, p := range s.plots {
		if p.Siege != nil {
			put(p.ID, siegeSign+"siege", s.alarm())
		}
	}
}

// allegiance names the realm of an army that stands on another's land.
func (s *sheet) allegiance(army view.Army) string {
	realm, ok := s.world.Realm(army.Realm)
	if host, known := s.world.Triban(army.At); !ok || !known || host.Realm == army.Realm || s.span() < comfortable/2 {
		return ""
	}
	return " " + text.Cut(realm.Name, max(s.span()-3, 4))
}

// note says in words what the layer says in colour.
func (s *sheet) note(p *plot) string {
	switch {
	case s.Layer == Terrain:
		return p.Terrain
	case s.Layer == Unrest && p.Seen && p.Unrest > 0:
		return "unrest " + strconv.Itoa(p.Unrest)
	case s.Layer != Political || p.realm.Capital == p.ID || p.realm.Name == p.Name:
	case !s.f.Theme.Rich() || s.span() >= comfortable && (!p.own || len(s.world.Players) > 1):
		return "of " + text.Cut(p.realm.Name, s.span())
	}
	return ""
}

// place centres a label on the first of the rows where it keeps a gap from the others.
func (s *sheet) place(centre int, rows []int, label string, gap int, style canvas.Style) (int, bool) {
	width := text.Width(label)
	x := min(max(centre-width/2, 0), s.f.W-width)
	for _, y := range rows {
		if x < 0 || y < 0 || y >= s.f.H {
			continue
		}
		row := s.taken[y*s.f.W : (y+1)*s.f.W]
		if slices.Contains(row[max(x-gap, 0):min(x+width+gap, s.f.W)], true) {
			continue
		}
		for i := range width {
			row[x+i] = true
		}
		s.f.Part(x, y, width, 1).Fill(" ", style)
		s.f.Write(x, y, label, style)
		return y, true
	}
	return 0, false
}

// plate is the look of a Triban's labels: its own colour, so that no border or shore cuts through them.
func (s *sheet) plate(p *plot) canvas.Style {
	ground := s.lighted(p, p.colour)
	if p.faded && !s.f.Theme.Rich() {
		ground = s.f.Theme.Pick(0, 0, 8)
	}
	return canvas.Style{Fg: ground.Ink(), Bg: ground}
}
