package state

import (
	"slices"

	"triban/campaign/view"
)

// A Realm is a lone Triban, a kingdom or an empire.
type Realm struct {
	ID     view.RealmID `json:"id"`
	Name   string       `json:"name"`
	Colour int          `json:"colour"`
	// Painted is true when its colour was chosen.
	Painted bool `json:"painted,omitzero"`
	// Lands are its kingdoms, the ruling one first. A lone Triban has one, of one Triban.
	Lands []*Land `json:"lands"`
	// Imperial is an empire's capital.
	Imperial view.TribanID `json:"imperial,omitzero"`
	// Founder is the base that a kingdom or an empire keeps (realm.base).
	Founder view.Base `json:"founder,omitzero"`

	Federation view.FederationID `json:"federation,omitzero"`
	Federated  int               `json:"federated,omitzero"`
	// SafeUntil is the last turn of the safety that homage bought; it is never cleared.
	SafeUntil int `json:"safe_until,omitzero"`
	// Rebel is true for a realm born of a revolt.
	Rebel bool `json:"rebel,omitzero"`
	// War is the crown war that divides it, if one does.
	War *CrownWar `json:"war,omitzero"`
	// Reputed is its bank as last winter's talk had it.
	Reputed int `json:"reputed,omitzero"`

	// These two are hidden from those who do not see it.
	Cards      int          `json:"cards"`
	Characters []*Character `json:"characters"`

	Counsel Counsel `json:"counsel"`

	ties []*Relation
}

// Counsel is what only a realm itself knows.
type Counsel struct {
	Aim    Aim `json:"aim,omitzero"`
	Trains int `json:"trains,omitzero"`
	// Fought is the last turn of a war or a founding.
	Fought int `json:"fought,omitzero"`
	// Fortune is this year's battles won, less those lost.
	Fortune int `json:"fortune,omitzero"`
	// Succession is the event of one that has yet to be thrown for (crown.dispute).
	Succession view.EventID `json:"succession,omitzero"`
	// Linked are the empires to which it has made a trade link.
	Linked []view.RealmID `json:"linked,omitzero"`

	// The drafts of this turn, besides its characters' orders.
	Declaring []view.RealmID `json:"declaring,omitzero"`
	Leaving   bool           `json:"leaving,omitzero"`
	Ready     bool           `json:"ready,omitzero"`
}

// A Land is one kingdom of a realm.
type Land struct {
	Name    string        `json:"name"`
	Capital view.TribanID `json:"capital"`
	// Tribans are in the order of their ids.
	Tribans []view.TribanID `json:"tribans"`
}

// An Aim is what a computer ruler is working towards.
type Aim struct {
	Kind   AimKind      `json:"kind"`
	Realm  view.RealmID `json:"realm,omitzero"`
	Since  int          `json:"since"`
	Reason view.Reason  `json:"reason"`
}

type AimKind string

const (
	Conquer  AimKind = "conquer"
	Survive  AimKind = "survive"
	Pacify   AimKind = "pacify"
	Plunder  AimKind = "plunder"
	Prosper  AimKind = "prosper"
	Befriend AimKind = "befriend"
)

// Realm finds a standing realm, or gives nil.
func (s *State) Realm(id view.RealmID) *Realm {
	if at, ok := s.realmAt(id); ok {
		return s.Realms[at]
	}
	return nil
}

// realmAt is a binary search, written out because it is the campaign's hottest call.
func (s *State) realmAt(id view.RealmID) (int, bool) {
	low, high := 0, len(s.Realms)
	for low < high {
		if middle := (low + high) / 2; s.Realms[middle].ID < id {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low, low < len(s.Realms) && s.Realms[low].ID == id
}

func (s *State) Stands(id view.RealmID) bool { return s.Realm(id) != nil }

// RealmName is empty for a realm that has fallen.
func (s *State) RealmName(id view.RealmID) string {
	if r := s.Realm(id); r != nil {
		return r.Name
	}
	return ""
}

// RemoveRealm forgets a realm and its relations.
func (s *State) RemoveRealm(r *Realm) {
	for _, relation := range slices.Clone(r.ties) {
		s.RemoveRelation(relation)
	}
	at, _ := s.realmAt(r.ID)
	s.Realms = slices.Delete(s.Realms, at, at+1)
}

// Rank follows from what a realm holds (realm.rank).
func (r *Realm) Rank() view.Rank {
	switch {
	case len(r.Lands) > 1:
		return view.Empire
	case len(r.Lands[0].Tribans) > 1:
		return view.Kingdom
	}
	return view.Lone
}

func (r *Realm) Title() string { return r.Rank().Title(r.Name) }

// Capital is where the bank is: an empire's is the imperial one.
func (r *Realm) Capital() view.TribanID {
	if r.Imperial != 0 {
		return r.Imperial
	}
	return r.Lands[0].Capital
}

// Tribans gives all that it holds, kingdom by kingdom, in a new list.
func (r *Realm) Tribans() []view.TribanID {
	all := make([]view.TribanID, 0, r.Size())
	for _, land := range r.Lands {
		all = append(all, land.Tribans...)
	}
	return all
}

func (r *Realm) Size() int {
	size := 0
	for _, land := range r.Lands {
		size += len(land.Tribans)
	}
	return size
}

// LandOf finds the kingdom that holds a Triban, or gives nil.
func (r *Realm) LandOf(id view.TribanID) *Land {
	for _, land := range r.Lands {
		if _, ok := slices.BinarySearch(land.Tribans, id); ok {
			return land
		}
	}
	return nil
}

func (l *Land) Add(ids ...view.TribanID) {
	l.Tribans = append(l.Tribans, ids...)
	slices.Sort(l.Tribans)
}

// Places is how many characters a realm must have.
func (r *Realm) Places() int {
	const lone, kingdom = 3, 4
	if r.Rank() == view.Lone {
		return lone
	}
	return kingdom + len(r.Lands) - 1
}

// Base is what a realm lives by (realm.base).
func (s *State) Base(id view.RealmID) view.Base {
	r := s.Realm(id)
	if r.Founder != "" {
		return r.Founder
	}
	return s.TribanBase(r.Capital())
}

// TribanBase is the base that a Triban has, or would have on its own.
func (s *State) TribanBase(id view.TribanID) view.Base {
	if s.Triban(id).Centre || len(s.RoutesAt(id)) > 0 {
		return view.Trader
	}
	return view.Raider
}

// Price is what a realm pays for a thing: great realms pay more (trade.spend).
func (s *State) Price(id view.RealmID, price int) int {
	return price * (1 + s.Realm(id).Size()/s.Rules.Trade.DearerEvery)
}

// Safe reports whether a realm's homage still protects it (war.homage).
func (s *State) Safe(id view.RealmID) bool { return s.Realm(id).SafeUntil >= s.Now() }

// Worth is the sum of a realm's values: the units that it can keep.
func (s *State) Worth(id view.RealmID) int {
	worth := 0
	for _, land := range s.Realm(id).Lands {
		for _, t := range land.Tribans {
			worth += s.Triban(t).Value
		}
	}
	return worth
}
