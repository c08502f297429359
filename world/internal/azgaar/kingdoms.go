package azgaar

import (
	"cmp"

	"triban/world/internal/chart"
	"triban/world/internal/names"
)

// crownStates puts each province in the realm of the state that has most of its cells.
func (r *reading) crownStates() {
	cells, stateOf := map[[2]int]int{}, make([]whole, len(r.Areas))
	for i, c := range r.Pack.Cells {
		if area := r.areaOf[i]; area != chart.NoArea && c.State > 0 && r.Pack.States.has(c.State) && !bool(r.Pack.States[c.State].Removed) {
			if cells[[2]int{area, int(c.State)}]++; cells[[2]int{area, int(c.State)}] > cells[[2]int{area, int(stateOf[area])}] {
				stateOf[area] = c.State
			}
		}
	}
	realms, taken := map[whole]string{0: ""}, names.Register{}
	for area, state := range stateOf {
		if _, named := realms[state]; !named {
			name := cmp.Or(names.Clean(string(r.Pack.States[state].Name)), r.Areas[area].Name)
			if !taken.Claim(name) {
				name = taken.ClaimNumbered(name)
			}
			realms[state] = name
		}
		r.Areas[area].Realm = realms[state]
	}
}
