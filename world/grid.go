package world

import (
	"encoding/json"
	"fmt"

	"triban/data"
)

// Generate makes a world of exactly the given number of areas.
func Generate(seed uint64, areas int, peoples []data.People) (*Map, error) {
	if areas < MinAreas || areas > MaxAreas {
		return nil, fmt.Errorf("a world has %d to %d Tribans, not %d", MinAreas, MaxAreas, areas)
	}
	cols := 1
	for cols*cols*3 < areas*4 {
		cols++
	}
	m := &Map{Name: "Aldland", Width: cols*30 + 20, Height: (areas+cols-1)/cols*30 + 20}
	kinds := []Terrain{Plain, Wood, Plain, Hills, Plain, Forest, Plain, Marsh, Plain, Mountain, Desert}
	for i := range areas {
		p := peoples[i*min(4, len(peoples))/areas]
		h := int((seed+uint64(i)+1)*0x9E3779B97F4A7C15>>40) & 0xffffff
		a := Area{Name: p.Stems[i%len(p.Stems)] + p.Endings["any"][(i+i/len(p.Stems))%10], People: p.Key,
			Terrain: kinds[h%11], Value: 4 + h%5, Seat: Point{i%cols*30 + 25, i/cols*30 + 25}}
		for _, j := range []int{i - cols, i - 1, i + 1, i + cols} {
			if j >= 0 && j < areas && (j/cols == i/cols || j%cols == i%cols) {
				a.Neighbours = append(a.Neighbours, j)
			}
		}
		a.Coastal = len(a.Neighbours) < 4
		m.Areas = append(m.Areas, a)
	}
	return m, nil
}

// Load reads an Azgaar Full export.
func Load(path string, _ Level, _ []data.People) (*Map, error) {
	return nil, fmt.Errorf("%s: maps cannot be imported yet", path)
}

// At tells what lies at a pixel. Outside the map is sea.
func (m *Map) At(x, y int) Ground {
	cols := (m.Width - 20) / 30
	i := (y-10)/30*cols + (x-10)/30
	if x < 10 || y < 10 || x >= m.Width-10 || i >= len(m.Areas) {
		return Ground{Area: -1, Water: true}
	}
	return Ground{Area: i, Terrain: m.Areas[i].Terrain, Height: 30}
}

// MarshalBinary encodes the map.
func (m *Map) MarshalBinary() ([]byte, error) { return json.Marshal(m) }

// UnmarshalBinary decodes a map.
func (m *Map) UnmarshalBinary(b []byte) error { return json.Unmarshal(b, m) }
