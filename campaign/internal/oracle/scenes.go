package oracle

import (
	"fmt"
	"slices"

	"triban/campaign/internal/state"
	"triban/campaign/view"
	"triban/data"
)

// A stage gathers scenes.
type stage struct {
	Knowledge
	scenes []scene
}

func (k Knowledge) scenes() []scene {
	s := stage{Knowledge: k}
	for i := range k.Tribans {
		s.addPlace(&k.Tribans[i])
	}
	for i := range k.Realms {
		s.addCourt(&k.Realms[i])
	}
	for _, r := range k.Relations {
		s.addRelation(r, r.A, r.B)
		s.addRelation(r, r.B, r.A)
	}
	for _, r := range k.Routes {
		if from, to := s.triban(r.From), s.triban(r.To); r.Shut == "" {
			s.add("route", facts{"place": from.Name, "beyond": to.Name}, from.ID, to.ID, from.Realm, to.Realm)
		}
	}
	for _, a := range k.Armies {
		s.addUnits(a.Units, s.triban(a.At), a.Realm)
	}
	for i := range k.CrownWars {
		s.addCrownWar(&k.CrownWars[i])
	}
	return s.scenes
}

// add leaves out a scene that lacks a name, as one with an army from beyond the map does.
func (s *stage) add(kind string, f facts, touches ...fmt.Stringer) {
	for _, name := range f {
		if name == "" {
			return
		}
	}
	s.scenes = append(s.scenes, scene{kind, f, touches})
}

func (s *stage) triban(id view.TribanID) *view.Triban {
	if t, ok := s.Triban(id); ok {
		return t
	}
	return &view.Triban{}
}

func (s *stage) realmName(id view.RealmID) string {
	if r, ok := s.Realm(id); ok {
		return r.Name
	}
	return ""
}

func (s *stage) addPlace(t *view.Triban) {
	here := facts{"place": t.Name}
	s.add("place", here, t.ID, t.Realm)
	if t.Unrest > 1 {
		s.add("unrest", here, t.ID, t.Realm)
	}
	if t.Siege != nil {
		s.add("siege", here.with(facts{"foe": s.realmName(t.Siege.By)}), t.ID, t.Realm, t.Siege.By)
	}
	for _, id := range t.Neighbours {
		if beyond := s.triban(id); beyond.Realm != t.Realm && !slices.Contains(t.SeaLanes, id) {
			s.add("border", here.with(facts{"beyond": beyond.Name}), t.ID, id, t.Realm, beyond.Realm)
		}
	}
	s.addUnits(t.Units, t, t.Realm)
}

func (s *stage) addUnits(units []view.Unit, at *view.Triban, realm view.RealmID) {
	for _, u := range units {
		s.add("unit", facts{"unit": "the " + u.Name, "place": at.Name}, u.ID, realm)
	}
}

func (s *stage) addCourt(r *view.Realm) {
	for _, c := range r.Characters {
		person := facts{"who": c.Name, "realm": r.Name, "place": s.triban(r.Capital).Name, "he": "he", "him": "him", "his": "his"}
		if c.Female {
			person = person.with(facts{"he": "she", "him": "her", "his": "her"})
		}
		s.add("person", person, c.ID, r.ID)
		for _, trait := range c.Traits {
			s.add(string(trait), person, c.ID, r.ID)
		}
		for _, other := range r.Characters {
			if other.Name != c.Name {
				s.add("court", person.with(facts{"other": other.Name}), c.ID, other.ID, r.ID)
			}
		}
		for _, m := range s.Memories[c.ID] {
			kind, name := "grudge", s.realmName(m.Realm)
			if m.Deed.Grudge() < 0 {
				kind = "debt"
			}
			s.add(kind, person.with(facts{"foe": name, "friend": name, "deed": data.Oracle().Deeds[string(m.Deed)],
				"year": s.Calendar.Year(view.DateOf(m.Turn).Year)}), c.ID, r.ID, m.Realm)
		}
	}
}

func (s *stage) addRelation(r view.Relation, realm, other view.RealmID) {
	pair := facts{"realm": s.realmName(realm), "foe": s.realmName(other), "friend": s.realmName(other)}
	switch {
	case r.War:
		s.add("war", pair, realm, other)
	case r.Score >= state.Unfriendly:
		s.add("rivals", pair, realm, other)
	case r.Score <= state.FairAlly:
		s.add("friends", pair, realm, other)
	}
}

func (s *stage) addCrownWar(w *view.CrownWar) {
	for _, f := range w.Factions {
		for _, rival := range w.Factions {
			if f.ID == rival.ID || len(rival.Nobles) == 0 {
				continue
			}
			for i, n := range f.Nobles {
				other := rival.Nobles[i%len(rival.Nobles)]
				s.add("crown", facts{"who": n.Name, "other": other.Name}, n.ID, other.ID, w.Realm)
			}
		}
	}
}
