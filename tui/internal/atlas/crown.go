package atlas

import (
	"cmp"
	"image"
	"slices"
	"strconv"

	"triban/campaign/view"
	"triban/data"
	"triban/tui/internal/canvas"
	"triban/tui/internal/text"
)

// The signs of a crown war.
const (
	HeirSign   = "♙"
	KingSign   = "♚"
	TownSign   = "●"
	InsideSign = "⌂"
)

// CrownSigns explains them.
var CrownSigns = [][2]string{
	{ArmySign, "troops"}, {HeirSign, "heir"}, {KingSign, "crowned heir"}, {WallSign, "castle"}, {TownSign, "town"}, {CitySign, "city"}, {InsideSign, "troops behind walls"},
}

// PlaceSign is the sign of a town or a castle.
func PlaceSign(kind data.PlaceKind) string {
	return cmp.Or(map[data.PlaceKind]string{data.Town: TownSign, data.City: CitySign}[kind], WallSign)
}

// HeirSigns gives a sign for each heir.
func HeirSigns(heirs ...view.Heir) (signs string) {
	for _, h := range heirs {
		if h.Crowned {
			signs += KingSign
		} else {
			signs += HeirSign
		}
	}
	return signs
}

// A Stack is nobles of one faction who stand together, the strongest first.
type Stack struct {
	Nobles []view.Noble
	Troops int
	Heirs  []view.Heir
}

// Chief is the noble that it is named for.
func (s Stack) Chief() *view.Noble { return &s.Nobles[0] }

// Name is "Percy +2".
func (s Stack) Name() string {
	if len(s.Nobles) == 1 {
		return s.Chief().Name
	}
	return s.Chief().Name + " +" + strconv.Itoa(len(s.Nobles)-1)
}

// Badge is its sign, its troops and its heirs.
func (s Stack) Badge() string {
	sign := InsideSign
	if slices.ContainsFunc(s.Nobles, func(n view.Noble) bool { return n.Inside == "" }) {
		sign = ArmySign
	}
	return sign + strconv.Itoa(s.Troops) + HeirSigns(s.Heirs...)
}

// Stacks gathers a faction's nobles by area, the strongest stack first.
func Stacks(f *view.Faction) []Stack {
	var stacks []Stack
	for _, n := range slices.SortedStableFunc(slices.Values(f.Nobles), func(a, b view.Noble) int { return b.Troops - a.Troops }) {
		at := slices.IndexFunc(stacks, func(s Stack) bool { return s.Chief().At == n.At })
		if at < 0 {
			at, stacks = len(stacks), append(stacks, Stack{})
		}
		s := &stacks[at]
		s.Nobles, s.Troops, s.Heirs = append(s.Nobles, n), s.Troops+n.Troops, append(s.Heirs, n.Heirs...)
	}
	slices.SortStableFunc(stacks, func(a, b Stack) int { return b.Troops - a.Troops })
	return stacks
}

// Waiting is the heirs who wait in a place.
func Waiting(war *view.CrownWar, place string) []view.Heir {
	return slices.DeleteFunc(slices.Clone(war.Heirs), func(h view.Heir) bool { return h.Dead || h.Place != place })
}

// Survey shows as much of the land round the cursor as it can while stacks can be told apart.
func (a *Atlas) Survey() {
	const span = 8
	a.centre, a.scale = a.seat(a.cursor), a.breadth/span
}

// warOf is the crown war of a realm, if there is one and the layer shows it.
func (a *Atlas) warOf(realm view.RealmID) *view.CrownWar {
	if at := slices.IndexFunc(a.world.CrownWars, func(w view.CrownWar) bool { return w.Realm == realm }); at >= 0 && a.Layer == Political {
		return &a.world.CrownWars[at]
	}
	return nil
}

func factionOf(war *view.CrownWar, id view.FactionID) *view.Faction {
	if at := slices.IndexFunc(war.Factions, func(f view.Faction) bool { return f.ID == id }); at >= 0 {
		return &war.Factions[at]
	}
	return nil
}

// disputedColour is bare parchment, washed with the colour of whoever holds the area's strongest place.
func (s *sheet) disputedColour(war *view.CrownWar, id view.TribanID) canvas.Colour {
	bare, strongest := s.f.Theme.Pick(0xa8a28c, 0xe4dcc0, 7), view.Place{}
	for _, place := range war.Places {
		if place.At == id && place.Holder != 0 && place.Needs > strongest.Needs {
			strongest = place
		}
	}
	holder := factionOf(war, strongest.Holder)
	switch {
	case holder == nil:
		return bare
	case !s.f.Theme.Rich():
		return s.f.Theme.Realm(holder.Colour)
	}
	return bare.Mix(s.f.Theme.Realm(holder.Colour), 70)
}

// drawErrands shows the way that the player's stacks will go.
func (s *sheet) drawErrands() {
	for _, war := range s.world.CrownWars {
		for _, f := range war.Factions {
			for _, n := range f.Nobles {
				if n.Order != nil && f.Seat == view.ByPlayer && s.Layer == Political {
					s.drawArrows(n.Order.Path, s.banner(&f))
				}
			}
		}
	}
}

// banner is the look of a faction's troops. The player's stand out.
func (s *sheet) banner(f *view.Faction) canvas.Style {
	ground := s.f.Theme.Realm(f.Colour)
	if !s.f.Theme.Rich() {
		return canvas.Style{Fg: ground, Attr: canvas.Bold | canvas.Reverse}
	}
	if f.Seat != view.ByComputer {
		return canvas.Style{Fg: canvas.RGB(0xffffff), Bg: ground.Shade(-35), Attr: canvas.Bold}
	}
	return canvas.Style{Fg: ground.Shade(35), Bg: ground.Shade(-72), Attr: canvas.Bold}
}

// drawStacks puts every stack under its area's name.
func (s *sheet) drawStacks() {
	for i := range s.world.CrownWars {
		war := &s.world.CrownWars[i]
		for j := range war.Factions {
			f := &war.Factions[j]
			for _, stack := range Stacks(f) {
				badge := stack.Badge()
				if s.span() >= 2*comfortable || s.f.Theme.Depth == canvas.NoColour && s.span() >= legible {
					badge += " " + text.Cut(f.Name, max(s.span()/2, 4))
				}
				s.post(stack.Chief().At, badge, s.banner(f))
			}
		}
	}
}

// post puts a label as near below an area's seat as there is room.
func (s *sheet) post(id view.TribanID, label string, style canvas.Style) (image.Point, bool) {
	at := s.cell(id)
	rows := []int{at.Y + 1, at.Y, at.Y - 1, at.Y + 2}
	if s.span() < legible {
		rows = []int{at.Y, at.Y + 1, at.Y - 1}
	}
	if !at.In(image.Rect(0, 0, s.f.W, s.f.H)) {
		return at, false
	}
	y, ok := s.place(at.X, rows, label, 0, style)
	width := text.Width(label)
	return image.Pt(min(max(at.X-width/2, 0), s.f.W-width), y), ok
}

// drawPlaces gives an area's towns and castles in their holders' colours, each with the heirs who wait there.
// It draws them only if withHeirs is true of the area, and from afar shows just the heirs.
func (s *sheet) drawPlaces(p *plot, withHeirs bool) {
	plain := canvas.Style{Fg: s.f.Theme.Pick(0xd8d4c8, 0xd8d4c8, -1), Bg: s.f.Theme.Pick(0x33302a, 0x33302a, -1)}
	gold := s.f.Theme.Pick(0xffe27a, 0xffe27a, 11)
	var label, heirs string
	var inks []canvas.Colour
	for _, place := range p.war.Places {
		if place.At != p.ID {
			continue
		}
		ink, waiting := plain.Fg, HeirSigns(Waiting(p.war, place.Name)...)
		if holder := factionOf(p.war, place.Holder); holder != nil {
			ink = s.f.Theme.Realm(holder.Colour)
		}
		label, heirs = label+PlaceSign(place.Kind)+waiting, heirs+waiting
		inks = append(append(inks, ink), slices.Repeat([]canvas.Colour{gold}, text.Width(waiting))...)
	}
	if s.span() < legible {
		label, inks = heirs, slices.Repeat([]canvas.Colour{gold}, text.Width(heirs))
	}
	if withHeirs != (heirs != "") || label == "" || !withHeirs && s.span() < comfortable*2/3 {
		return
	}
	if at, ok := s.post(p.ID, label, plain); ok {
		for i, sign := range []rune(label) {
			s.f.Write(at.X+i, at.Y, string(sign), canvas.Style{Fg: inks[i], Bg: plain.Bg})
		}
	}
}

// drawCrownWars claims room for what a crown war turns on, before the names are placed.
func (s *sheet) drawCrownWars(shown []*plot) {
	if len(s.world.CrownWars) == 0 || s.Layer != Political {
		return
	}
	if len(shown) > 0 && shown[0].ID == s.cursor {
		s.named = map[view.TribanID]int{s.cursor: s.drawName(shown[0])}
	}
	s.drawStacks()
	for _, p := range shown {
		if p.war != nil {
			s.drawPlaces(p, true)
		}
	}
}
