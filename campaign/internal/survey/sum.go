package survey

import (
	"maps"
	"slices"

	"triban/campaign/internal/chronicle"
	"triban/campaign/internal/orders"
	"triban/campaign/view"
	"triban/data"
)

// Sum puts the worlds' measurements together.
func Sum(worlds []*World, years int, news []data.News) view.Survey {
	if worlds[0].factions > 0 {
		return sumCrown(worlds, years)
	}
	s := view.Survey{Seeds: len(worlds), Years: years, Marks: marks(worlds, years), Figures: figures(worlds), Rules: ruleTallies(worlds)}
	for _, spec := range orders.Specs {
		s.Orders = append(s.Orders, tally(worlds, string(spec.Kind), func(w *World) map[string]int { return w.orders }))
	}
	for _, kind := range news {
		s.News = append(s.News, tally(worlds, kind.Key, func(w *World) map[string]int { return w.news }))
	}
	return s
}

func ruleTallies(worlds []*World) (tallies []view.Tally) {
	kinds := chronicle.Kinds()
	for _, w := range worlds {
		for key := range w.rules {
			kinds[key] = false
		}
	}
	for _, key := range slices.Sorted(maps.Keys(kinds)) {
		counted := tally(worlds, key, func(w *World) map[string]int { return w.rules })
		counted.PlayerOnly = kinds[key]
		tallies = append(tallies, counted)
	}
	return tallies
}

func tally(worlds []*World, name string, counts func(*World) map[string]int) view.Tally {
	t := view.Tally{Name: name}
	for _, w := range worlds {
		t.Count += counts(w)[name]
		t.Worlds += min(counts(w)[name], 1)
	}
	return t
}

func mark(worlds []*World, name string, holds func(*World) bool) view.Mark {
	m := view.Mark{Name: name}
	for _, w := range worlds {
		if holds(w) {
			m.Worlds++
		}
	}
	return m
}

type measure func(*World) int

func total(worlds []*World, of measure) int {
	sum := 0
	for _, w := range worlds {
		sum += of(w)
	}
	return sum
}

func marks(worlds []*World, years int) []view.Mark {
	decades := (years + 9) / 10
	return []view.Mark{
		mark(worlds, "The first kingdom forms by year 5", func(w *World) bool { return w.firstKingdom > 0 && w.firstKingdom <= 5 }),
		mark(worlds, "An empire forms by year 30", func(w *World) bool { return w.firstEmpire > 0 && w.firstEmpire <= 30 }),
		mark(worlds, "Some realm holds half the map", func(w *World) bool { return w.firstHalf > 0 }),
		mark(worlds, "An empire falls", func(w *World) bool { return w.rules["empire.falls/capital"]+w.rules["empire.falls/shrunk"] > 0 }),
		mark(worlds, "No realm holds over three quarters for over 30 years, and three stand at the end", func(w *World) bool { return w.yearsSupreme <= 30 && w.realmsLeft >= 3 }),
		mark(worlds, "Every decade has a battle and a change of borders", func(w *World) bool { return len(w.fought) == decades && len(w.changed) == decades }),
		mark(worlds, "There is a federation", func(w *World) bool { return w.rules["federation.formed"] > 0 }),
		mark(worlds, "There is a crown war", func(w *World) bool { return w.rules["crown.dispute/disputed"] > 0 }),
		mark(worlds, "A trader links to an imperial capital", func(w *World) bool { return w.rules["empire.trade-link/linked"] > 0 }),
		mark(worlds, "The largest realm at the end is trader-based", func(w *World) bool { return w.traderLeads }),
	}
}

func figures(worlds []*World) []view.Figure {
	median := func(name string, of measure) view.Figure {
		var values []int
		for _, w := range worlds {
			values = append(values, of(w))
		}
		slices.Sort(values)
		return view.Figure{Name: name, Value: values[len(values)/2]}
	}
	share := func(name string, part, whole measure) view.Figure {
		return view.Figure{Name: name, Value: total(worlds, part) * 100 / max(total(worlds, whole), 1), Unit: "%"}
	}
	tribans := func(w *World) int { return w.tribans }
	return []view.Figure{
		median("Field battles", func(w *World) int { return w.battles }),
		median("Raids", func(w *World) int { return w.raids }),
		median("Revolts", func(w *World) int { return w.rules["unrest.revolt/revolt"] }),
		median("Realms at the end", func(w *World) int { return w.realmsLeft }),
		median("Tribans of the largest at the end", func(w *World) int { return w.largest }),
		median("Tribans of the largest at any time", func(w *World) int { return w.peak }),
		median("Cards in the richest bank at the end", func(w *World) int { return w.richest }),
		share("Field battles within 3 to 2 on points", func(w *World) int { return w.closeBattles }, func(w *World) int { return w.battles }),
		share("Realms that see a battle by turn 3", func(w *World) int { delete(w.early, 0); return len(w.early) }, tribans),
		share("Realms gone by year 3", func(w *World) int { return w.goneEarly }, tribans),
	}
}
