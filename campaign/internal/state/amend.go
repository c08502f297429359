package state

import (
	"cmp"
	"slices"

	"triban/campaign/view"
	"triban/world"
)

// Terrains are the kinds of ground.
var Terrains = []world.Terrain{world.Plain, world.Wood, world.Forest, world.Hills, world.Marsh, world.Mountain, world.Desert}

// Amendments are the player's changes to the map.
type Amendments struct {
	Names    map[view.TribanID]string        `json:"names,omitempty"`
	Terrains map[view.TribanID]world.Terrain `json:"terrains,omitempty"`
	Borders  []Border                        `json:"borders,omitempty"`
}

// A Border is how two Tribans are joined, whatever the map says.
type Border struct {
	A    view.TribanID `json:"a"`
	B    view.TribanID `json:"b"`
	Kind BorderKind    `json:"kind"`
}

// BorderKind is what lies between two Tribans.
type BorderKind string

const (
	ByLand   BorderKind = "land"
	BySea    BorderKind = "sea"
	NoBorder BorderKind = "none"
)

// Charted is the setting before any amendment: the one that a save keeps.
func (s *State) Charted() *Setting { return s.charted }

// NameTribans gives Tribans other names.
func (s *State) NameTribans(names map[view.TribanID]string) {
	changed := false
	for id, name := range names {
		if s.TribanName(id) != name {
			s.Amendments.Names, changed = with(s.Amendments.Names, id, name), true
		}
	}
	if changed {
		s.remap()
	}
}

func (s *State) SetTerrain(id view.TribanID, terrain world.Terrain) {
	s.Amendments.Terrains = with(s.Amendments.Terrains, id, terrain)
	s.remap()
}

func (s *State) SetBorder(a, b view.TribanID, kind BorderKind) {
	border := Border{min(a, b), max(a, b), kind}
	s.Amendments.Borders = append(Filter(s.Amendments.Borders, func(other Border) bool { return other.A != border.A || other.B != border.B }), border)
	s.remap()
}

// BorderOf tells what lies between two Tribans.
func (s *State) BorderOf(a, b view.TribanID) BorderKind {
	switch {
	case s.BySea(a, b):
		return BySea
	case slices.Contains(s.Neighbours(a), b):
		return ByLand
	}
	return NoBorder
}

func with[V any](m map[view.TribanID]V, id view.TribanID, value V) map[view.TribanID]V {
	if m == nil {
		m = map[view.TribanID]V{}
	}
	m[id] = value
	return m
}

// remap makes the setting in force from the charted one.
func (s *State) remap() {
	a := &s.Amendments
	if len(a.Names)+len(a.Terrains)+len(a.Borders) == 0 {
		return
	}
	amended := *s.charted
	amended.Map, amended.neighbours = s.charted.Map.Amended(a.apply), nil
	for i := range amended.Map.Areas {
		amended.neighbours = append(amended.neighbours, TribanIDs(amended.Map.Areas[i].Neighbours))
	}
	s.setting = &amended
}

func (a *Amendments) apply(areas []world.Area) {
	for i := range areas {
		area, id := &areas[i], view.TribanID(i+1)
		area.Name, area.Terrain = cmp.Or(a.Names[id], area.Name), cmp.Or(a.Terrains[id], area.Terrain)
	}
	for _, border := range a.Borders {
		join(&areas[border.A-1], int(border.B-1), border.Kind)
		join(&areas[border.B-1], int(border.A-1), border.Kind)
	}
}

func join(area *world.Area, other int, kind BorderKind) {
	set := func(list []int, in bool) []int {
		if list = Without(list, other); in {
			list = append(list, other)
			slices.Sort(list)
		}
		return list
	}
	area.Neighbours, area.SeaLanes = set(area.Neighbours, kind != NoBorder), set(area.SeaLanes, kind == BySea)
}

func (a *audit) amendments() {
	for _, terrain := range a.Amendments.Terrains {
		a.need(slices.Contains(Terrains, terrain), "there is no terrain %q", terrain)
	}
	for _, border := range a.Amendments.Borders {
		a.need(a.onMap(border.A, border.B) && border.A < border.B, "a border joins nothing")
	}
}
