package table

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"triban/campaign/view"
	"triban/data"
)

// A company is a unit on the table.
type company struct {
	// members are the campaign's units that it stands for. It is named and armed as the first.
	members []view.Unit
	// part counts from 1 among the companies that share one unit, and is otherwise 0.
	part int
	// shift is the steps of quality by which it was raised or lowered.
	shift int
}

// A Roster is both sides of a battle as they stand on the table. It follows from the set-up and the scale alone.
type Roster struct {
	setup view.Setup
	scale [2]int
	sides [2][]*company
}

func ownCounts(setup view.Setup) [2]int {
	return [2]int{len(setup.Sides[0].Units), len(setup.Sides[1].Units)}
}

// scaleFor gives the units that each side has on a table, or zeros if they are the campaign's own.
func scaleFor(setup view.Setup, kit view.Kit) (scale [2]int) {
	own := ownCounts(setup)
	larger := max(own[0], own[1])
	if kit.Units == 0 || onHexes(setup) || !kit.Exact && larger <= kit.Units {
		return scale
	}
	for side, n := range own {
		switch {
		case n == 0:
		case kit.Exact:
			scale[side] = kit.Units
		default:
			scale[side] = max(nearest(n*kit.Units, larger), 1)
		}
	}
	if scale == own {
		return [2]int{}
	}
	return scale
}

// Muster draws up both sides at a scale, or gives false if no table could have that scale.
func Muster(setup view.Setup, scale [2]int) (*Roster, bool) {
	r, counts := &Roster{setup: setup, scale: scale}, cmp.Or(scale, ownCounts(setup))
	for side, count := range counts {
		units := setup.Sides[side].Units
		switch {
		case onHexes(setup) && r.scaled(), count < 0 || count > max(MostUnits, len(units)) || (count == 0) != (len(units) == 0):
			return nil, false
		case count > len(units):
			r.sides[side] = divide(units, count)
		default:
			r.sides[side] = combine(units, count)
		}
	}
	if r.scaled() {
		r.balance()
	}
	return r, true
}

func (r *Roster) scaled() bool { return r.scale != [2]int{} }

// divide gives each further company to the unit with the most points to each that it has.
func divide(units []view.Unit, count int) []*company {
	parts := slices.Repeat([]int{1}, len(units))
	for range count - len(units) {
		next := 0
		for i := range units {
			if units[i].Profile.Points*parts[next] > units[next].Profile.Points*parts[i] {
				next = i
			}
		}
		parts[next]++
	}
	var companies []*company
	for i := range units {
		for part := range parts[i] {
			companies = append(companies, &company{members: units[i : i+1], part: min(parts[i]-1, 1) * (part + 1)})
		}
	}
	return companies
}

// combine joins the likest and smallest pair of companies, until there are few enough.
func combine(units []view.Unit, count int) []*company {
	companies := make([]*company, len(units))
	for i, unit := range units {
		companies[i] = &company{members: []view.Unit{unit}}
	}
	for len(companies) > count {
		into, from := 0, 1
		for i := range companies {
			for j := i + 1; j < len(companies); j++ {
				if misfit(companies[i], companies[j]) < misfit(companies[into], companies[from]) {
					into, from = i, j
				}
			}
		}
		companies[into].absorb(companies[from])
		companies = slices.Delete(companies, from, from+1)
	}
	return companies
}

// misfit is how ill two companies would go together. Keeping sizes even keeps each loss on the table worth the same.
func misfit(a, b *company) int {
	const bySize, byArm, byRole, byService = 4, 6, 2, 1
	x, y := a.members[0], b.members[0]
	total := bySize * (len(a.members) + len(b.members))
	if armOf(x.Profile) != armOf(y.Profile) {
		total += byArm
	}
	if x.Profile.Role != y.Profile.Role {
		total += byRole
	}
	if x.Service != y.Service {
		total += byService
	}
	return total
}

func (c *company) absorb(other *company) {
	if cmp.Or(cmp.Compare(len(other.members), len(c.members)), cmp.Compare(other.members[0].Profile.Points, c.members[0].Profile.Points)) > 0 {
		c.members, other.members = other.members, c.members
	}
	c.members = append(c.members, other.members...)
}

type arm int

const (
	foot arm = iota
	shot
	horse
	rarity
)

func armOf(p data.Profile) arm {
	switch {
	case p.Type == data.WarEngine || p.Type == data.Monster:
		return rarity
	case p.Type == data.Cavalry || p.Type == data.LargeCavalry:
		return horse
	case p.Ranged > 0:
		return shot
	}
	return foot
}

// letters counts A to Z, and then AA.
func letters(n int) string {
	const alphabet = 26
	if n < alphabet {
		return string(rune('A' + n))
	}
	return letters(n/alphabet-1) + letters(n%alphabet)
}

func (c *company) id() string {
	const mostListed = 4
	var ids []string
	for _, unit := range c.members {
		ids = append(ids, unit.ID.String())
	}
	switch {
	case c.part > 0:
		return ids[0] + strings.ToLower(letters(c.part-1))
	case len(ids) > mostListed:
		return ids[0] + "+" + strconv.Itoa(len(ids)-1)
	}
	return strings.Join(ids, "+")
}

func (c *company) name() string {
	if c.part > 0 {
		return c.members[0].Name + " (" + strings.ToLower(letters(c.part-1)) + ")"
	}
	return c.members[0].Name
}

// key marks a side's nth company on a map. The commander's is keyOfCommander.
func key(side, n int) string { return "AD"[side:side+1] + strconv.Itoa(n+1) }

func keyOfCommander(side int) string { return "AD"[side:side+1] + "G" }

// Setup gives the battle as it stands on the table. A side too numerous for its zone is given small bases, so that it can deploy.
func (r *Roster) Setup() view.Setup {
	const roomFor = 16
	setup, next := r.setup, view.UnitID(0)
	setup.Sides = slices.Clone(setup.Sides)
	for side, companies := range r.sides {
		setup.Sides[side].Units = nil
		for _, c := range companies {
			next++
			unit := view.Unit{ID: next, Name: c.name(), Profile: c.profile()}
			if len(companies) > roomFor && (unit.Profile.Type == data.Infantry || unit.Profile.Type == data.Cavalry) {
				unit.Profile.Size = data.Troop
			}
			setup.Sides[side].Units = append(setup.Sides[side].Units, unit)
		}
	}
	return setup
}
