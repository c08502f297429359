package world

import (
	"slices"

	"triban/world/internal/chart"
	"triban/world/internal/grid"
)

// MarshalBinary returns the map in the compact form that a save keeps. It
// refuses a map whose fields have been changed so that they no longer agree.
func (m *Map) MarshalBinary() ([]byte, error) { return m.chart().Encode() }

// UnmarshalBinary reads what MarshalBinary wrote. It refuses anything damaged,
// and then leaves the map as it was.
func (m *Map) UnmarshalBinary(stored []byte) error {
	c, err := chart.Decode(stored)
	if err != nil {
		return err
	}
	*m = *fromChart(c)
	return nil
}

func fromChart(c *chart.Chart) *Map {
	m := &Map{Name: c.Name, Width: c.W, Height: c.H, Areas: make([]Area, len(c.Areas)), Remarks: c.Remarks, pixels: c.Pixels}
	for i, a := range c.Areas {
		x, y := c.XY(a.Seat)
		m.Areas[i] = Area{
			Name: a.Name, People: a.People, Terrain: Terrain(a.Terrain.String()), Value: a.Value,
			Neighbours: a.Neighbours(), SeaLanes: a.Lanes, Seat: Point{x, y}, Coastal: a.Coastal, River: a.River,
			Realm: a.Realm, Centre: a.Centre,
		}
	}
	return m
}

func (m *Map) chart() *chart.Chart {
	c := &chart.Chart{Grid: grid.Grid{W: m.Width, H: m.Height}, Name: m.Name, Pixels: m.pixels}
	for _, a := range m.Areas {
		borders := slices.DeleteFunc(slices.Clone(a.Neighbours), func(n int) bool { return slices.Contains(a.SeaLanes, n) })
		c.Areas = append(c.Areas, chart.Area{
			Name: a.Name, People: a.People, Terrain: chart.TerrainNamed(string(a.Terrain)), Value: a.Value,
			Borders: borders, Lanes: a.SeaLanes, Seat: c.Index(a.Seat.X, a.Seat.Y), Coastal: a.Coastal, River: a.River,
			Realm: a.Realm, Centre: a.Centre,
		})
	}
	return c
}
