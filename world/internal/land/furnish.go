package land

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"triban/data"
	"triban/world/internal/chart"
	"triban/world/internal/grid"
	"triban/world/internal/names"
)

// furnishing is a seed whose north is cold.
const furnishing = 1

// Furnish finishes a chart that has its coasts, areas and borders. It raises the
// ground, and gives each area whatever it lacks of name, people, terrain and value.
func Furnish(c *chart.Chart, peoples []data.People) {
	given := slices.Clone(c.Areas)
	l := onChart(c)
	l.raiseGround()
	l.setClimate()
	l.runRivers()
	l.coverGround()
	l.clothe()
	grounds := l.Survey()
	l.Appraise(wealth(grounds))
	l.settle(peoples, grounds)
	for i, a := range given {
		l.Areas[i].Terrain, l.Areas[i].Value = cmp.Or(a.Terrain, l.Areas[i].Terrain), cmp.Or(a.Value, l.Areas[i].Value)
	}
	l.keepPeoples(given, peoples, grounds)
	l.nameTheRest(peoples)
}

// onChart takes up a chart whose coasts are drawn.
func onChart(c *chart.Chart) *land {
	l := &land{Chart: c, seed: furnishing}
	held := 0
	for at := range c.Pixels {
		if !c.IsWater(at) {
			l.dry = append(l.dry, at)
		}
		if c.AreaAt(at) != chart.NoArea {
			held++
		}
	}
	l.pitch = min(max(8, grid.Sqrt(held/len(c.Areas))), max(8, c.W/6))
	l.inland = l.Distance(func(at int) bool { return l.IsWater(at) || at == 0 })
	return l
}

// levels are the heights at which each terrain is most at home.
var levels = [chart.Terrains]int{
	chart.Plain: 30, chart.Wood: 34, chart.Forest: 38, chart.Hills: 60, chart.Marsh: 22, chart.Mountain: 84, chart.Desert: 32,
}

// clothe covers most of each area with its given terrain, and lets it fade towards the borders.
func (l *land) clothe() {
	fromEdge := l.Distance(func(at int) bool {
		return at == 0 || at >= l.W && (l.kindAt(at) != l.kindAt(at-1) || l.kindAt(at) != l.kindAt(at-l.W))
	})
	crags := l.noise(l.luck("clothes"), l.pitch/2, 3, 65)
	for _, at := range l.dry {
		terrain, p := l.kindAt(at), &l.Pixels[at]
		if terrain == chart.Water {
			continue
		}
		depth := fromEdge[at]*one*5/(l.pitch*grid.Step) + one/4 + crags[at]
		level := levels[terrain] + (levels[terrain]-chart.Shore)*crags[at]/one/2
		p.Height = uint8(min(max(blend(l.height(at), level, ease(depth)), chart.Shore), chart.Summit))
		switch high := terrain == chart.Hills || terrain == chart.Mountain; {
		case p.Height >= mountainFoot:
			p.Terrain = chart.Mountain
		case p.Height >= hillFoot:
			p.Terrain = chart.Hills
		case !high && depth > one/4 && crags[at] < one*2/5:
			p.Terrain = terrain
		case p.Terrain == chart.Hills || p.Terrain == chart.Mountain || p.Terrain == chart.Desert && terrain != chart.Desert:
			p.Terrain = chart.Plain
		}
	}
}

// kindAt gives the terrain of the area that has a pixel, or Water if it has none yet.
func (l *land) kindAt(at int) chart.Terrain {
	if area := l.AreaAt(at); area != chart.NoArea {
		return l.Areas[area].Terrain
	}
	return chart.Water
}

// keepPeoples puts back the peoples that were given. An area with none has that of its realm.
func (l *land) keepPeoples(given []chart.Area, peoples []data.People, grounds []chart.Ground) {
	playedAs := l.castStrangers(given, peoples, grounds)
	ofRealm := map[string]string{}
	for i, a := range given {
		if a.People != "" {
			l.Areas[i].People = cmp.Or(playedAs[strings.ToLower(a.People)], a.People)
			ofRealm[a.Realm] = cmp.Or(ofRealm[a.Realm], l.Areas[i].People)
		}
	}
	for i, a := range given {
		if a.People == "" && a.Realm != "" {
			ofRealm[a.Realm] = cmp.Or(ofRealm[a.Realm], l.Areas[i].People)
			l.Areas[i].People = ofRealm[a.Realm]
		}
	}
}

// castStrangers plays each unknown people as the one that best likes its ground, and is least used.
func (l *land) castStrangers(given []chart.Area, peoples []data.People, grounds []chart.Ground) map[string]string {
	playedAs, used := map[string]string{}, map[string]int{}
	var keys, told []string
	for _, p := range peoples {
		keys = append(keys, p.Key)
		if slices.ContainsFunc(given, func(a chart.Area) bool { return a.People == p.Key }) {
			used[p.Key]++
		}
	}
	for _, first := range given {
		if first.People == "" || slices.Contains(keys, first.People) || playedAs[strings.ToLower(first.People)] != "" {
			continue
		}
		fit := func(p data.People) (sum int) {
			for i, a := range given {
				if strings.EqualFold(a.People, first.People) {
					sum += chart.Liking(p, grounds[i], l.warmth[l.Areas[i].Seat]) - 40*used[p.Key]
				}
			}
			return sum
		}
		key := slices.MaxFunc(peoples, func(p, q data.People) int { return fit(p) - fit(q) }).Key
		playedAs[strings.ToLower(first.People)], told = key, append(told, first.People+" as "+key)
		used[key]++
	}
	if len(told) > 0 {
		l.Remarks = append(l.Remarks, fmt.Sprintf("a people that triban does not know is played as one that suits its ground: %s. "+
			"To choose, write one of %s. For names and armies of their own, describe them under [[people]] in a scenario, and add --scenario",
			someOf(told, ", "), strings.Join(keys, ", ")))
	}
	return playedAs
}

// nameTheRest calls each nameless area after its ground, in its people's tongue.
func (l *land) nameTheRest(peoples []data.People) {
	luck := l.luck("names")
	mint := names.NewMint(luck.below)
	for _, a := range l.Areas {
		mint.Reserve(a.Name, a.Realm)
	}
	for i, a := range l.Areas {
		if a.Name != "" {
			continue
		}
		people := peoples[slices.IndexFunc(peoples, func(p data.People) bool { return p.Key == a.People })]
		stems := slices.DeleteFunc(slices.Clone(people.Stems), func(stem string) bool { return names.Clean(stem) == "" })
		if len(stems) == 0 {
			stems = []string{"Land"}
		}
		l.Areas[i].Name = mint.Coin(stems, endings(people, namedFor(luck, a)))
	}
}
