package state

import (
	"slices"

	"triban/campaign/view"
)

// A Character is a ruler, a successor or a colleague.
type Character struct {
	ID       view.CharacterID   `json:"id"`
	Name     string             `json:"name"`
	House    string             `json:"house"`
	Home     view.TribanID      `json:"home"`
	Female   bool               `json:"female,omitzero"`
	Born     int                `json:"born"`
	Type     view.CharacterType `json:"type"`
	Role     view.Role          `json:"role"`
	Points   int                `json:"points"`
	Traits   []view.Trait       `json:"traits"`
	Ambition view.Ambition      `json:"ambition"`
	// Outsider is true for a successor who came from the conquered.
	Outsider bool `json:"outsider,omitzero"`
	// Captor is the realm that holds the character, and WoundedUntil the last turn of a wound.
	Captor       view.RealmID `json:"captor,omitzero"`
	WoundedUntil int          `json:"wounded_until,omitzero"`

	// The rest is known only to the character's realm. Camp is where its army stands.
	Order    *Order        `json:"order,omitzero"`
	Camp     view.TribanID `json:"camp,omitzero"`
	Memories []Memory      `json:"memories,omitzero"`
}

// An Order stands until it is done or changed.
type Order struct {
	Kind view.OrderKind `json:"kind"`
	// Its target is a Triban, a realm or nothing, by its kind.
	Triban view.TribanID `json:"triban,omitzero"`
	Realm  view.RealmID  `json:"realm,omitzero"`
	// Units is how many to muster or hire; 0 is all that a march can. Gifts add to a politician's throw.
	Units int `json:"units,omitzero"`
	Gifts int `json:"gifts,omitzero"`
	// Progress is what failed throws add to the next.
	Progress int `json:"progress,omitzero"`
	// Given is the turn in which it was given. Reason is set if the computer gave it.
	Given  int          `json:"given"`
	Reason *view.Reason `json:"reason,omitzero"`
}

// Same reports whether two orders are to do the same thing.
func (o *Order) Same(other *Order) bool {
	return o != nil && other != nil && o.Kind == other.Kind && o.Triban == other.Triban && o.Realm == other.Realm
}

// A Memory is a wrong or a favour done by a realm (character.traits).
type Memory struct {
	Deed  Deed         `json:"deed"`
	Realm view.RealmID `json:"realm"`
	Turn  int          `json:"turn"`
	Cause view.EventID `json:"cause"`
}

// Deed is what is remembered.
type Deed string

const (
	Raided    Deed = "raid"
	Betrayed  Deed = "treachery"
	Robbed    Deed = "conquest"
	Humbled   Deed = "tribute"
	Outraged  Deed = "homage-refused"
	Incited   Deed = "incitement"
	KinSlain  Deed = "kin-slain"
	Murdered  Deed = "captive-killed"
	Spared    Deed = "captive-freed"
	Succoured Deed = "help"
)

// Grudge is how much a deed rankles. A favour's is below 0.
func (d Deed) Grudge() int {
	switch d {
	case Spared:
		return -3
	case Succoured:
		return -1
	case Murdered, Outraged:
		return 4
	case Betrayed, Robbed, KinSlain:
		return 2
	}
	return 1
}

// Grudge sums what a character remembers of a realm, and gives the heaviest memory.
func (c *Character) Grudge(against view.RealmID) (grudge int, heaviest Memory) {
	most := 0
	for _, memory := range c.Memories {
		if memory.Realm != against {
			continue
		}
		weight := memory.Deed.Grudge()
		grudge += weight
		if size := max(weight, -weight); size >= most {
			most, heaviest = size, memory
		}
	}
	return grudge, heaviest
}

func (c *Character) Is(trait view.Trait) bool { return slices.Contains(c.Traits, trait) }

func (s *State) Age(c *Character) int { return s.Date().Year - c.Born }

func (s *State) Grade(c *Character) view.Grade {
	switch {
	case c.Points >= s.Rules.Character.Exceptional:
		return view.Exceptional
	case c.Points >= s.Rules.Character.Reliable:
		return view.Reliable
	}
	return view.Ordinary
}

// Able reports whether a character can give an order.
func (s *State) Able(c *Character) bool { return c.Captor == 0 && c.WoundedUntil < s.Now() }

// Character finds one of the realm's characters, or gives nil.
func (r *Realm) Character(id view.CharacterID) *Character {
	return first(r.Characters, func(c *Character) bool { return c.ID == id })
}

// InRole finds the first character in a role, or gives nil.
func (r *Realm) InRole(role view.Role) *Character {
	return first(r.Characters, func(c *Character) bool { return c.Role == role })
}

// Ruler is nil only between a death and the succession.
func (r *Realm) Ruler() *Character { return r.InRole(view.Ruler) }

// An Exile is the heir of the player's fallen realm (time.end).
type Exile struct {
	Heir     *Character      `json:"heir"`
	Realm    view.RealmID    `json:"realm"`
	Name     string          `json:"name"`
	Homeland []view.TribanID `json:"homeland"`
}
