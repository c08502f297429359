package azgaar

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"triban/data"
	"triban/world/internal/chart"
)

// folk is a culture, and the areas in which it is the commonest.
type folk struct {
	culture
	areas []int
}

// haunts is the ground that each type of culture is known for.
var haunts = map[string]string{"naval": "coast", "highland": "mountain", "hunting": "forest", "nomadic": "plain", "lake": "marsh", "river": "plain"}

// settle plays each culture as one people: the people of that name, or else the
// one that best likes its ground. The largest chooses first, and a people
// already chosen is less likely to be chosen again.
func (r *reading) settle(peoples []data.People, grounds []chart.Ground) {
	cultures, warmth := r.census()
	chosen := make([]int, len(peoples))
	for _, f := range r.folks(cultures) {
		choice, best := 0, math.MinInt
		for p, people := range peoples {
			if fit := f.fit(people, grounds, warmth) - 25*chosen[p]; fit > best {
				choice, best = p, fit
			}
		}
		chosen[choice]++
		for _, area := range f.areas {
			r.Areas[area].People = peoples[choice].Key
		}
	}
}

func (f folk) fit(people data.People, grounds []chart.Ground, warmth []int) int {
	name := strings.TrimSpace(string(f.Name))
	if name != "" && slices.ContainsFunc([]string{people.Key, people.Name, people.Adjective}, func(own string) bool { return strings.EqualFold(own, name) }) {
		return math.MaxInt32
	}
	liking := 0
	for _, area := range f.areas {
		liking += chart.Liking(people, grounds[area], warmth[area])
	}
	return liking/len(f.areas) + 4*people.Likes[haunts[strings.ToLower(string(f.Type))]]
}

// census finds the culture of most of each area's people, and its mean warmth.
func (r *reading) census() (cultures []whole, warmth []int) {
	heads := make([]map[whole]int64, len(r.Areas))
	cells, warmth := make([]int, len(r.Areas)), make([]int, len(r.Areas))
	for i, c := range r.Pack.Cells {
		area := r.areaOf[i]
		if area == chart.NoArea {
			continue
		}
		if heads[area] == nil {
			heads[area] = map[whole]int64{}
		}
		heads[area][c.Culture] += 1 + int64(max(0, c.Population))
		cells[area]++
		warmth[area] += r.climate(c).warmth
	}
	for area, count := range heads {
		warmth[area] /= cells[area]
		cultures = append(cultures, slices.MaxFunc(slices.Sorted(maps.Keys(count)), func(a, b whole) int { return cmp.Compare(count[a], count[b]) }))
	}
	return cultures, warmth
}

// folks groups the areas by culture, the largest first.
func (r *reading) folks(cultures []whole) []folk {
	var folks []folk
	place := map[whole]int{}
	for area, id := range cultures {
		if _, known := place[id]; !known {
			place[id], folks = len(folks), append(folks, folk{culture: r.Pack.Cultures.at(id)})
		}
		folks[place[id]].areas = append(folks[place[id]].areas, area)
	}
	slices.SortStableFunc(folks, func(a, b folk) int { return len(b.areas) - len(a.areas) })
	return folks
}
