package data

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
)

// auditMap gives each fault in the scenario's map its line. A map that has any is dropped.
func (s *Scenario) auditMap(top tomlTable) {
	if s.Map != nil {
		t := tomlTable{top.file, "map.", nil}
		if s.MapSeed != nil {
			top.flaw("map_seed", "map_seed is for a generated world, and this scenario has a [map]: keep one")
		}
		if s.Map.File != "" && !filepath.IsAbs(s.Map.File) {
			s.Map.File = filepath.Join(filepath.Dir(top.file.path), strings.ReplaceAll(s.Map.File, `\`, "/"))
		}
		s.Map.tidy(s.Peoples)
		s.Map.origin = t
		s.Map.audit(t, s.Peoples)
		if s.Crown == nil && s.Map.Provinces < 2 && !t.spoilt("area", "file") {
			s.start.planned = s.Map.sites()
		}
	}
	for path := range top.file.spoilt {
		if path == "map" || strings.HasPrefix(path, "map.") {
			s.Map, s.start.unmapped = nil, true
		}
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
	if m.origin.file == nil || err == nil {
		return err
	}
	return fmt.Errorf("%s, line %d: %w", m.origin.file.path, m.origin.line(key), err)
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

func (m *Map) audit(t tomlTable, peoples []People) {
	note := func(err error) {
		if fault, ok := errors.AsType[mapFault](err); ok {
			t.flaw(fault.key, "%v", err)
		} else if err != nil {
			t.flaw("file", "%v", err)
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
		if at := (tomlTable{t.file, t.prefix + fault.key + ".", nil}); !t.spoilt(strings.Split(fault.key, ".")[0]) && !at.spoilt("name", "at", "holds", "along", "width", "lanes") {
			t.fault(fault.key, "%v", fault)
			t.file.spoil(t.prefix + fault.key)
		}
	}
}

// spoilt reports whether any of some keys has a fault.
func (t tomlTable) spoilt(keys ...string) bool {
	for _, key := range keys {
		if t.file.spoilt[t.prefix+key] {
			return true
		}
	}
	return false
}
