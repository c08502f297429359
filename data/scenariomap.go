package data

import (
	"cmp"
	"errors"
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
		s.Map.audit(t, s.Peoples)
	}
	for path := range top.file.spoilt {
		if path == "map" || strings.HasPrefix(path, "map.") {
			s.Map, s.start.unmapped = nil, true
		}
	}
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
	note := func(key string, err error) {
		if fault, ok := errors.AsType[mapFault](err); ok {
			t.flaw(cmp.Or(key, fault.key), "%v", err)
		} else if err != nil {
			t.flaw("file", "%v", err)
		}
	}
	if m.File != "" || m.Level != "" || m.Kingdoms {
		note("", m.Check(peoples))
		return
	}
	if note("", m.checkFrame()); len(m.Areas) > mostMapAreas || m.positions() > mostMapPositions {
		return
	}
	note("", m.checkOutlines("coast", m.Coast))
	note("", m.checkOutlines("foreign", m.Foreign))
	entry := func(key string, i int, name string, err error) {
		if at := t.entry(key, i); !at.spoilt("name", "at", "holds", "along", "width", "lanes") {
			note(strings.TrimSuffix(strings.TrimPrefix(at.prefix, t.prefix), "."), entryFault(key, i, name, err))
		}
	}
	for i, a := range m.Areas {
		entry("area", i, a.Name, cmp.Or(m.checkArea(i, peoples), m.checkLanes(a)))
	}
	for i, g := range m.Grounds {
		entry("ground", i, g.Name, m.checkGround(g))
	}
	for i, r := range m.Rivers {
		entry("river", i, r.Name, m.checkLine(r.Along, 2))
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
