package state

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"sync"

	"triban/campaign/internal/field"
	"triban/campaign/view"
	"triban/data"
	"triban/world"
)

// A Setting is what never changes in a campaign: its scenario and its map.
type Setting struct {
	Scenario data.Scenario
	Map      *world.Map

	neighbours [][]view.TribanID
	peoples    map[string]*People
	// dwellers gives each area's people.
	dwellers []*People
	digest   func() []byte
}

// A People is a culture with its army list.
type People struct {
	data.People
	Army data.Army
	// veterans are the profiles of Army.Muster, seasoned.
	veterans []data.Profile
}

// NewSetting joins a scenario and a map, whose peoples it must know.
func NewSetting(scenario data.Scenario, m *world.Map) (*Setting, error) {
	s := &Setting{Scenario: scenario, Map: m, peoples: map[string]*People{}}
	for _, people := range scenario.Peoples {
		at := slices.IndexFunc(scenario.Armies, func(a data.Army) bool { return a.People == people.Key })
		if at < 0 || len(scenario.Armies[at].Muster) == 0 {
			return nil, fmt.Errorf("the people %q has no army list", people.Key)
		}
		if len(people.Men) == 0 || len(people.Women) == 0 || len(people.Houses) == 0 {
			return nil, fmt.Errorf("the people %q has no names", people.Key)
		}
		p := &People{People: people, Army: scenario.Armies[at]}
		for _, profile := range p.Army.Muster {
			p.veterans = append(p.veterans, field.Veteran(profile))
		}
		s.peoples[people.Key] = p
	}
	for i := range m.Areas {
		area := &m.Areas[i]
		if s.peoples[area.People] == nil {
			return nil, fmt.Errorf("the people of %s, %q, is not in the scenario", area.Name, area.People)
		}
		s.dwellers = append(s.dwellers, s.peoples[area.People])
		s.neighbours = append(s.neighbours, TribanIDs(area.Neighbours))
	}
	s.digest = sync.OnceValue(func() []byte {
		hash := sha256.New()
		_ = json.NewEncoder(hash).Encode(m.Areas) // plain data always encodes
		return hash.Sum(nil)
	})
	return s, nil
}

// TribanIDs turns indexes of areas into the ids of their Tribans.
func TribanIDs(areas []int) []view.TribanID {
	ids := make([]view.TribanID, len(areas))
	for i, area := range areas {
		ids[i] = view.TribanID(area + 1)
	}
	return ids
}

type storedSetting struct {
	Scenario data.Scenario `json:"scenario"`
	Map      []byte        `json:"map"`
}

func (s *Setting) Encode() ([]byte, error) {
	stored, err := s.Map.MarshalBinary()
	if err != nil {
		return nil, err
	}
	return json.Marshal(storedSetting{s.Scenario, stored})
}

func DecodeSetting(text []byte) (*Setting, error) {
	var stored storedSetting
	if err := json.Unmarshal(text, &stored); err != nil {
		return nil, fmt.Errorf("its scenario cannot be read: %w", err)
	}
	m := new(world.Map)
	if err := m.UnmarshalBinary(stored.Map); err != nil {
		return nil, fmt.Errorf("its map cannot be read: %w", err)
	}
	return NewSetting(stored.Scenario, m)
}

// People finds a people by its key. A key that is not known gives the people of a Triban.
func (s *Setting) People(key string, home view.TribanID) *People {
	if key != "" && s.peoples[key] != nil {
		return s.peoples[key]
	}
	return s.dwellers[home-1]
}

// News finds a kind of chance event by its key.
func (s *Setting) News(key string) (*data.News, bool) {
	at := slices.IndexFunc(s.Scenario.News, func(n data.News) bool { return n.Key == key })
	if at < 0 {
		return nil, false
	}
	return &s.Scenario.News[at], true
}
