package data

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"triban/data/internal/tomlfile"
)

// auditMap gives each fault in the scenario's map its line. A map that has any is dropped.
func (s *Scenario) auditMap(top tomlfile.Table) {
	if s.Map != nil {
		t := top.Under("map")
		if s.MapSeed != nil {
			top.Flaw("map_seed", "map_seed is for a generated world, and this scenario has a [map]: keep one")
		}
		if s.Map.File != "" && !filepath.IsAbs(s.Map.File) {
			s.Map.File = filepath.Join(filepath.Dir(top.Source()), strings.ReplaceAll(s.Map.File, `\`, "/"))
		}
		s.Map.tidy(s.Peoples)
		s.Map.origin = t
		s.Map.audit(t, s.Peoples)
		if s.Crown == nil && s.Map.Provinces < 2 && !t.Spoilt("area", "file") {
			s.start.planned = s.Map.sites()
		}
	}
	if top.SpoiltWithin("map") {
		s.Map, s.start.unmapped = nil, true
	}
}

func (m *Map) sites() (sites []Site) {
	for _, a := range m.Areas {
		if a.Name == "" {
			return nil
		}
		sites = append(sites, Site{Name: a.Name, Realm: a.Realm, Value: a.Value, Centre: a.Centre})
	}
	return sites
}

// Fault gives a fault that shows only when the plan is drawn its file and line. The key is such as "name" or "area.3".
func (m *Map) Fault(key string, err error) error {
	if m.origin.Source() == "" || err == nil {
		return err
	}
	return fmt.Errorf("%s, line %d: %w", m.origin.Source(), m.origin.Line(key), err)
}

// tidy puts a map's words as the game spells them.
func (m *Map) tidy(peoples []People) {
	m.Level = strings.ToLower(m.Level)
	for i := range m.Areas {
		a := &m.Areas[i]
		if a.Terrain = strings.ToLower(a.Terrain); findPeople(peoples, a.People) >= 0 {
			a.People = peoples[findPeople(peoples, a.People)].Key
		}
	}
	for i := range m.Grounds {
		m.Grounds[i].Terrain = strings.ToLower(m.Grounds[i].Terrain)
	}
}

func (m *Map) audit(t tomlfile.Table, peoples []People) {
	note := func(err error) {
		if fault, ok := errors.AsType[mapFault](err); ok {
			t.Flaw(fault.key, "%v", err)
		} else if err != nil {
			t.Flaw("file", "%v", err)
		}
	}
	if m.File != "" || m.Level != "" || m.Kingdoms {
		note(m.Check(peoples))
		return
	}
	if note(m.checkFrame()); len(m.Areas) > mostMapAreas || m.positions() > mostMapPositions {
		return
	}
	for _, fault := range m.entryFaults(peoples) {
		if at := t.Under(fault.key); !t.Spoilt(strings.Split(fault.key, ".")[0]) && !at.Spoilt("name", "at", "holds", "along", "width", "lanes") {
			t.Fault(fault.key, "%v", fault)
			t.Spoil(fault.key)
		}
	}
}
