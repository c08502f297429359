package state

import (
	"slices"

	"triban/campaign/view"
	"triban/world"
)

// A Triban is the changing part of one area.
type Triban struct {
	ID     view.TribanID `json:"id"`
	Realm  view.RealmID  `json:"realm"`
	Value  int           `json:"value"`
	City   bool          `json:"city,omitzero"`
	Centre bool          `json:"centre,omitzero"`
	// Walls are those that were built. Cities and capitals need none: see State.Walled.
	Walls bool `json:"walls,omitzero"`
	// Report is what the world heard of it last winter.
	Report Report `json:"report"`

	// The rest is hidden from those who do not see it.
	Unrest int `json:"unrest,omitzero"`
	Blight int `json:"blight,omitzero"`
	Tithes int `json:"tithes,omitzero"`
	// Taken is the turn in which its present foreign rule began, and Grievance that event.
	Taken     int          `json:"taken,omitzero"`
	Grievance view.EventID `json:"grievance,omitzero"`
	// Trampled is the last turn in which war blighted it.
	Trampled int `json:"trampled,omitzero"`
	// Units are those at home, and Armies those in the field here, in their order of arrival.
	Units  []Unit  `json:"units,omitzero"`
	Armies []*Army `json:"armies,omitzero"`
	Siege  *Siege  `json:"siege,omitzero"`
	Yield  *Yield  `json:"yield,omitzero"`
}

// A Yield is ground that its defenders have given up this turn. The conquests settle what follows.
type Yield struct {
	To view.RealmID `json:"to"`
	// Stormed is true when the walls went with it.
	Stormed bool         `json:"stormed,omitzero"`
	Cause   view.EventID `json:"cause"`
}

// A Report is a dated, rough count of a Triban's units (fog.reports).
type Report struct {
	Turn  int `json:"turn"`
	Units int `json:"units"`
}

// A Siege lasts while an army of By holds the ground outside the walls.
type Siege struct {
	By view.RealmID `json:"by"`
	// Left is how many more turns the walls hold.
	Left  int          `json:"left"`
	Cause view.EventID `json:"cause"`
}

func (s *State) Triban(id view.TribanID) *Triban { return &s.Tribans[id-1] }

func (s *State) TribanCount() int { return len(s.Tribans) }

func (s *State) Area(id view.TribanID) *world.Area { return &s.setting.Map.Areas[id-1] }

func (s *State) TribanName(id view.TribanID) string { return s.Area(id).Name }

// Neighbours are by land or sea, in the order of their ids. The list must not be changed.
func (s *State) Neighbours(id view.TribanID) []view.TribanID { return s.setting.neighbours[id-1] }

func (s *State) Owner(id view.TribanID) view.RealmID { return s.Tribans[id-1].Realm }

// BySea reports whether only a sea lane joins two neighbours.
func (s *State) BySea(a, b view.TribanID) bool { return slices.Contains(s.Area(a).SeaLanes, int(b-1)) }

// Hard reports whether an army must stop on entering (army.march).
func (s *State) Hard(id view.TribanID) bool {
	switch s.Area(id).Terrain {
	case world.Forest, world.Marsh, world.Mountain, world.Desert:
		return true
	}
	return false
}

// Walled reports whether a Triban must be besieged (war.siege).
func (s *State) Walled(id view.TribanID) bool {
	t := s.Triban(id)
	if t.Walls || t.City {
		return true
	}
	r := s.Realm(t.Realm)
	return r.Rank() != view.Lone && r.LandOf(id).Capital == id
}

func (s *State) Desolate(t *Triban) bool { return t.Blight >= s.Rules.Land.Desolate }

// Invaders are the armies in a Triban that are at war with its holder.
func (s *State) Invaders(t *Triban) []*Army {
	var invaders []*Army
	for _, army := range t.Armies {
		if s.Hostile(army.Realm, t.Realm) {
			invaders = append(invaders, army)
		}
	}
	return invaders
}

// MilitiaCount is how many militia a Triban turns out (army.militia).
func (s *State) MilitiaCount(id view.TribanID) int {
	t := s.Triban(id)
	return max(t.Value*s.Rules.Army.MilitiaPercent/100+s.Favour(t.Realm)*s.Rules.Time.Handicap, 0)
}
