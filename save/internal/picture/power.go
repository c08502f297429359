package picture

import (
	"cmp"
	"slices"
	"strings"

	"triban/campaign/view"
)

// A power holds land: a realm, or a faction where one realm is the whole world.
type power struct {
	id, name string
	// style goes before its name, as "Kingdom of" does, and note after it.
	style, note string
	colour      int
	areas       []int
	capital     int
}

func (p *power) title() string { return strings.TrimSpace(p.style + " " + p.name) }

// powersOf gives the greatest first.
func powersOf(f *view.Frame, words view.Words) (powers []power) {
	for _, faction := range f.Factions {
		powers = append(powers, power{id: faction.ID.String(), name: faction.Name, colour: faction.Colour, areas: areasOf(faction.Tribans), capital: nobody})
	}
	for i := 0; i < len(f.Realms) && len(f.Factions) == 0; i++ {
		r := &f.Realms[i]
		p := power{id: r.ID.String(), name: r.Name, style: words.Say(strings.TrimSpace(r.Rank.Title(""))), colour: r.Colour, areas: areasOf(r.Tribans), capital: int(r.Capital) - 1}
		if r.CrownWar {
			p.note = words.Say("in a crown war")
		}
		powers = append(powers, p)
	}
	slices.SortStableFunc(powers, func(p, q power) int { return cmp.Compare(len(q.areas), len(p.areas)) })
	return powers
}

func areasOf(tribans []view.TribanID) []int {
	areas := make([]int, len(tribans))
	for i, id := range tribans {
		areas[i] = int(id) - 1
	}
	return areas
}

// A scene is a frame, ready to be drawn.
type scene struct {
	*view.Frame
	powers []power
	// holders has each area's index in powers, or nobody.
	holders []int
}

const nobody = -1

func (a *Atlas) sceneOf(f *view.Frame) *scene {
	s := &scene{Frame: f, powers: powersOf(f, a.words), holders: slices.Repeat([]int{nobody}, len(a.areas))}
	for i, p := range s.powers {
		for _, area := range p.areas {
			s.holders[area] = i
		}
	}
	return s
}

func (s *scene) holder(region int) int {
	if region < 0 {
		return nobody
	}
	return s.holders[region]
}

// parts gives the stretches of a power's land that hang together, the largest first, and of equals that with its capital.
func (a *Atlas) parts(s *scene, holder int) (parts [][]int) {
	met := map[int]bool{}
	for _, start := range append([]int{s.powers[holder].capital}, s.powers[holder].areas...) {
		if met[start] || s.holder(start) != holder {
			continue
		}
		part := []int{start}
		met[start] = true
		for i := 0; i < len(part); i++ {
			for _, next := range a.areas[part[i]].beside {
				if s.holders[next] == holder && !met[next] {
					met[next], part = true, append(part, next)
				}
			}
		}
		slices.Sort(part)
		parts = append(parts, part)
	}
	slices.SortStableFunc(parts, func(p, q []int) int { return len(q) - len(p) })
	return parts
}
