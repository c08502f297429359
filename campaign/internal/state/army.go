package state

import (
	"iter"
	"slices"
	"strconv"

	"triban/campaign/internal/field"
	"triban/campaign/view"
	"triban/data"
)

// A Unit is a named body of troops (army.units).
type Unit struct {
	ID   view.UnitID   `json:"id"`
	Home view.TribanID `json:"home"`
	// Slot is its place in its people's muster. People is set only if it is not that of its home.
	Slot    int          `json:"slot,omitzero"`
	People  string       `json:"people,omitzero"`
	Service view.Service `json:"service,omitzero"`
	// Battles counts those that it came through unrouted.
	Battles int      `json:"battles,omitzero"`
	Honours []string `json:"honours,omitzero"`
	// Name is set if the player has given it one.
	Name string `json:"name,omitzero"`
}

// An Army is units in the field. It lies in the Triban where it stands.
type Army struct {
	// Realm and Leader are 0 for a horde.
	Realm  view.RealmID     `json:"realm,omitzero"`
	Leader view.CharacterID `json:"leader,omitzero"`
	Horde  *data.NewsHorde  `json:"horde,omitzero"`
	Units  []Unit           `json:"units"`
	// From is where it last came from.
	From view.TribanID `json:"from,omitzero"`
	// Sheltering is true while it is behind besieged walls.
	Sheltering bool `json:"sheltering,omitzero"`
	// Cause is the last event of its doings.
	Cause view.EventID `json:"cause,omitzero"`
}

// ArmyOf finds the army that a character leads.
func (s *State) ArmyOf(c *Character) *Army {
	if c.Camp == 0 {
		return nil
	}
	return s.Triban(c.Camp).ArmyLedBy(c.ID)
}

func (t *Triban) ArmyLedBy(leader view.CharacterID) *Army {
	for _, army := range t.Armies {
		if army.Leader == leader {
			return army
		}
	}
	return nil
}

func (t *Triban) RemoveArmy(army *Army) {
	t.Armies = Without(t.Armies, army)
}

// EachUnit yields every unit, at home or in the field.
func (s *State) EachUnit() iter.Seq[*Unit] {
	return func(yield func(*Unit) bool) {
		for i := range s.Tribans {
			lists := [][]Unit{s.Tribans[i].Units}
			for _, army := range s.Tribans[i].Armies {
				lists = append(lists, army.Units)
			}
			for _, units := range lists {
				for j := range units {
					if !yield(&units[j]) {
						return
					}
				}
			}
		}
	}
}

// Without removes an item, and gives nil for nothing, so that a list encodes the
// same whether or not the game was closed in between.
func Without[T comparable](list []T, item T) []T {
	return Filter(list, func(other T) bool { return other != item })
}

// Filter gives a new list of the items to keep, or nil for none.
func Filter[T any](list []T, keep func(T) bool) []T {
	var kept []T
	for _, item := range list {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

func (s *State) Veteran(u Unit) bool { return u.Service == "" && u.Battles >= s.Rules.Army.Veteran }

// Profile is shared, and must not be changed.
func (s *State) Profile(u Unit) *data.Profile {
	people := s.setting.People(u.People, u.Home)
	switch {
	case u.Service == view.Militia:
		return &people.Army.Militia
	case u.Service == view.Mercenary:
		return &people.Army.Mercenary
	case s.Veteran(u):
		return &people.veterans[s.fills(u.Slot, people.Army.Muster)]
	}
	return &people.Army.Muster[s.fills(u.Slot, people.Army.Muster)]
}

// fills gives the troops of a muster that fill a slot. In a historical setting, troops from the head of the list stand in for fantastic ones.
func (s *State) fills(slot int, muster []data.Profile) int {
	const head = 3
	at := slot % len(muster)
	for i := 0; s.Rules.Play.Historical && muster[at].Fantastic && i < len(muster); i++ {
		at = (slot%head + i) % len(muster)
	}
	return at
}

func (s *State) Points(units []Unit) int {
	total := 0
	for _, u := range units {
		total += s.Profile(u).Points
	}
	return total
}

var ordinals = []string{"", "Second ", "Third ", "Fourth "}

// UnitName is "Aldmere Spears", or "Second Aldmere Spears".
func (s *State) UnitName(u Unit) string {
	if u.Name != "" {
		return u.Name
	}
	name := s.Profile(u).Name
	muster := s.setting.People(u.People, u.Home).Army.Muster
	earlier := 0
	for slot := range u.Slot {
		if u.Service != "" || muster[s.fills(slot, muster)].Name == name {
			earlier++
		}
	}
	if u.People == "" {
		name = s.TribanName(u.Home) + " " + name
	}
	if earlier < len(ordinals) {
		return ordinals[earlier] + name
	}
	return name + " " + strconv.Itoa(earlier+1)
}

func (s *State) ShowUnit(u Unit) view.Unit {
	return view.Unit{ID: u.ID, Name: s.UnitName(u), Profile: *s.Profile(u), Service: u.Service,
		Veteran: s.Veteran(u), Honours: slices.Clone(u.Honours)}
}

// Hero is a character's profile on the field.
func (s *State) Hero(c *Character) data.Profile {
	return field.Hero(s.setting.People("", c.Home).Army.Hero, c.Points, c.Type == view.Warrior)
}
