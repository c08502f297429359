// Package sight is the one filter between the state and whoever looks at it:
// the screens, the advice and the computer (fog.reports).
package sight

import (
	"slices"

	"triban/campaign/internal/dice"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// A Sight shows the state as some realms know it. What it gives must not be
// changed, and it must not be kept across a change of the state.
type Sight struct {
	state.Public
	// Me is the realm that looks, or nil if several do or none.
	Me *state.Realm

	all    *state.State
	eyes   []view.RealmID
	haunts []view.TribanID
	clear  bool
	realms map[view.RealmID]*state.Realm
}

// Of is the sight of one realm.
func Of(s *state.State, r *state.Realm) *Sight {
	return &Sight{Public: s, Me: r, all: s, eyes: []view.RealmID{r.ID}, clear: !s.Rules.Fog.Enabled}
}

// OfPlayer is the sight of the player's realms together. An umpire sees all, and so does anyone who lifts the fog.
func OfPlayer(s *state.State, lift bool) *Sight {
	sight := &Sight{Public: s, all: s, eyes: s.Players(), clear: !s.Rules.Fog.Enabled}
	switch {
	case lift || s.Umpired():
		sight.clear, sight.eyes = true, nil
		for _, r := range s.Realms {
			sight.eyes = append(sight.eyes, r.ID)
		}
	case s.Exile != nil:
		sight.haunts = s.Exile.Homeland
	}
	return sight
}

// Own reports whether a realm's counsel is open to this sight.
func (s *Sight) Own(id view.RealmID) bool {
	_, ok := slices.BinarySearch(s.eyes, id)
	return ok
}

// Sees reports whether a Triban is the looker's own, next to its land or an army of its, or on one of its routes.
func (s *Sight) Sees(id view.TribanID) bool {
	if s.clear || s.present(id) || slices.ContainsFunc(s.Neighbours(id), s.present) {
		return true
	}
	return slices.ContainsFunc(s.RoutesAt(id), func(route *state.Route) bool {
		return slices.ContainsFunc(route.Path, func(on view.TribanID) bool { return s.Own(s.Owner(on)) })
	})
}

func (s *Sight) present(id view.TribanID) bool {
	t := s.all.Triban(id)
	return s.Own(t.Realm) || slices.Contains(s.haunts, id) ||
		slices.ContainsFunc(t.Armies, func(army *state.Army) bool { return s.Own(army.Realm) })
}

// Triban gives one that is seen as it is, and of any other only what all know.
func (s *Sight) Triban(id view.TribanID) *state.Triban {
	t := s.all.Triban(id)
	if s.Sees(id) {
		return t
	}
	return &state.Triban{ID: id, Realm: t.Realm, Value: t.Value, City: t.City, Centre: t.Centre, Walls: t.Walls, Report: t.Report}
}

// Garrison counts the units at home in a Triban, by report if it is not seen.
func (s *Sight) Garrison(id view.TribanID) int {
	if s.Sees(id) {
		return len(s.all.Triban(id).Units)
	}
	return s.all.Triban(id).Report.Units
}

// SeesBank reports whether a realm's cards are known, and not just reputed.
func (s *Sight) SeesBank(id view.RealmID) bool { return s.Sees(s.all.Realm(id).Capital()) }

// Realm gives the looker's own as it is. Of any other it leaves out the counsel
// and the orders, gives the reputed bank unless its capital is seen, and has no
// characters unless some of its land is. It is nil for a fallen realm.
func (s *Sight) Realm(id view.RealmID) *state.Realm {
	r := s.all.Realm(id)
	if r == nil || s.Own(id) {
		return r
	}
	if s.realms[id] == nil {
		if s.realms == nil {
			s.realms = map[view.RealmID]*state.Realm{}
		}
		s.realms[id] = s.foreign(r)
	}
	return s.realms[id]
}

func (s *Sight) foreign(r *state.Realm) *state.Realm {
	known := *r
	known.Counsel, known.Characters = state.Counsel{}, nil
	if !s.SeesBank(r.ID) {
		known.Cards = r.Reputed
	}
	if slices.ContainsFunc(r.Tribans(), s.Sees) {
		for _, c := range r.Characters {
			face := *c
			face.Order, face.Camp, face.Memories = nil, 0, nil
			known.Characters = append(known.Characters, &face)
		}
	}
	return &known
}

// Whim gives dice for the looker's own fancies, which no rule throws.
func (s *Sight) Whim(subject ...int) dice.Dice {
	return dice.Seed(s.all.Seed).For(s.Now(), "whim", subject...)
}

// Witnesses are the realms that would notice something done openly in a Triban.
func Witnesses(s *state.State, id view.TribanID) []view.RealmID {
	var witnesses []view.RealmID
	for near := range s.Around(id, 1, nil) {
		witnesses = append(witnesses, s.Owner(near))
		for _, army := range s.Triban(near).Armies {
			witnesses = append(witnesses, army.Realm)
		}
	}
	for _, route := range s.RoutesAt(id) {
		for _, on := range route.Path {
			witnesses = append(witnesses, s.Owner(on))
		}
	}
	return witnesses
}
