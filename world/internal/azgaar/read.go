// Package azgaar reads the "Full" JSON export of Azgaar's Fantasy Map Generator.
package azgaar

import (
	"cmp"
	"fmt"

	"triban/data"
	"triban/world/internal/chart"
	"triban/world/internal/names"
)

type Options struct {
	ByState  bool // rather than by province
	Kingdoms bool // of each state's provinces
	Peoples  []data.People
	Name     string // for a map that has none
}

// reading is an export on its way to being a chart.
type reading struct {
	*export
	*chart.Chart
	divisions []division // one for each area
	areaOf    []int      // for each cell
	climates  []climate  // for each biome
}

func Read(content []byte, o Options) (*chart.Chart, error) {
	e, err := parse(content)
	if err != nil {
		return nil, err
	}
	r := &reading{export: e, climates: e.climates()}
	if err := r.divide(o.ByState); err != nil {
		return nil, err
	}
	if err := r.draw(); err != nil {
		return nil, err
	}
	r.Name = cmp.Or(names.Clean(string(e.Info.MapName)), names.Clean(o.Name), "Unnamed Land")
	r.nameAreas()
	if o.Kingdoms {
		r.crownStates()
	}
	r.copyBorders()
	r.settle(o.Peoples, r.Survey())
	r.Appraise(r.populations())
	return r.Chart, nil
}

// divide makes an area of each state or province that has land, in the file's order.
func (r *reading) divide(byState bool) error {
	all, of := r.Pack.Provinces, func(c cell) whole { return c.Province }
	if byState {
		all, of = r.Pack.States, func(c cell) whole { return c.State }
	}
	landed := map[whole]bool{}
	for _, c := range r.Pack.Cells {
		if c.isLand() {
			landed[of(c)] = true
		}
	}
	numbers := map[whole]int{} // from 1
	for id := whole(1); all.has(id); id++ {
		if landed[id] && !bool(all[id].Removed) {
			r.divisions = append(r.divisions, all[id])
			numbers[id] = len(r.divisions)
		}
	}
	r.areaOf = make([]int, len(r.Pack.Cells))
	for i, c := range r.Pack.Cells {
		if r.areaOf[i] = chart.NoArea; c.isLand() {
			r.areaOf[i] = numbers[of(c)] - 1
		}
	}
	return checkCount(len(r.divisions), byState)
}

func checkCount(areas int, byState bool) error {
	level, other := "provinces", "state"
	if byState {
		level, other = "states", "province"
	}
	switch {
	case areas > chart.MaxAreas && byState:
		return fmt.Errorf("the map has %d states, and the limit is 1,000 Tribans: merge some", areas)
	case areas > chart.MaxAreas:
		return fmt.Errorf("the map has %d provinces, and the limit is 1,000 Tribans: merge some, or use --level state", areas)
	case areas < 2:
		return fmt.Errorf("a campaign needs at least 2 %s with land, and the map has %d: add some, or try --level %s", level, areas, other)
	}
	return nil
}

// nameAreas leaves each name with its first bearer. Another takes its full name, or else a number.
func (r *reading) nameAreas() {
	taken := names.Register{}
	for i, d := range r.divisions {
		if name := names.Clean(string(d.Name)); taken.Claim(name) {
			r.Areas[i].Name = name
		}
	}
	for i, d := range r.divisions {
		if r.Areas[i].Name != "" {
			continue
		}
		name := cmp.Or(names.Clean(string(d.FullName)), names.Clean(string(d.Name)), "Nameless")
		if !taken.Claim(name) {
			name = taken.ClaimNumbered(cmp.Or(names.Clean(string(d.Name)), name))
		}
		r.Areas[i].Name = name
	}
}

// copyBorders trusts the cells rather than the pixels, which can miss a short border.
func (r *reading) copyBorders() {
	for i, c := range r.Pack.Cells {
		for _, other := range c.Neighbours {
			r.Border(r.areaOf[i], r.areaOf[other])
		}
	}
}

// populations counts country and town together.
func (r *reading) populations() []int64 {
	people := make([]int64, len(r.Areas))
	add := func(cell whole, count hundredths) {
		if r.Pack.Cells.has(cell) && r.areaOf[cell] != chart.NoArea {
			people[r.areaOf[cell]] += int64(count)
		}
	}
	for i, c := range r.Pack.Cells {
		add(whole(i), c.Population)
	}
	for _, b := range r.Pack.Burgs {
		if !b.Removed {
			add(b.Cell, b.Population)
		}
	}
	return people
}
