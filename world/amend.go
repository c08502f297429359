package world

import (
	"slices"

	"triban/world/internal/chart"
)

// Amended gives a copy of the map with its areas as amend leaves them. Amend may replace an area's
// lists, but not change them in place. An area whose terrain it changes is painted in that terrain.
func (m *Map) Amended(amend func(areas []Area)) *Map {
	amended := *m
	amended.Areas = slices.Clone(m.Areas)
	amend(amended.Areas)
	if slices.EqualFunc(m.Areas, amended.Areas, func(a, b Area) bool { return a.Terrain == b.Terrain }) {
		return &amended
	}
	amended.pixels = slices.Clone(m.pixels)
	for i := range amended.pixels {
		if p := &amended.pixels[i]; p.Area >= 0 && p.Terrain != chart.Water && amended.Areas[p.Area].Terrain != m.Areas[p.Area].Terrain {
			p.Terrain = chart.TerrainNamed(string(amended.Areas[p.Area].Terrain))
		}
	}
	return &amended
}
