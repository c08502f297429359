package atlas

import (
	"cmp"
	"slices"
	"strconv"

	"triban/campaign/view"
	"triban/data"
	"triban/tui/internal/canvas"
)

// The signs of a crown war.
const (
	heirSign   = "♙"
	kingSign   = "♚"
	townSign   = "●"
	insideSign = "⌂"
)

// CrownSigns explains them.
var CrownSigns = [][2]string{
	{ArmySign, "troops"}, {heirSign, "heir"}, {kingSign, "crowned heir"}, {wallSign, "castle"}, {townSign, "town"}, {citySign, "city"}, {insideSign, "troops behind walls"},
}

// PlaceSign is the sign of a town or a castle.
func PlaceSign(kind data.PlaceKind) string {
	return cmp.Or(map[data.PlaceKind]string{data.Town: townSign, data.City: citySign}[kind], wallSign)
}

// HeirSigns gives a sign for each heir.
func HeirSigns(heirs ...view.Heir) (signs string) {
	for _, h := range heirs {
		if h.Crowned {
			signs += kingSign
		} else {
			signs += heirSign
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
	sign := insideSign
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

// surveyed is how many screen pixels an area spans in a survey.
const surveyed = 8

// Survey shows as much of the land round the cursor as it can while stacks can be told apart.
func (a *Atlas) Survey() {
	a.centre, a.scale = a.seat(a.cursor), a.breadth/surveyed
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
// Among other realms that would hide whose land it is, so it is only for a realm that stands alone.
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
