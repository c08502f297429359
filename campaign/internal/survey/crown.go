package survey

import (
	"fmt"
	"slices"
	"strings"

	"triban/campaign/view"
)

// sumCrown measures games that are one crown war and nothing else.
func sumCrown(worlds []*World, years int) view.Survey {
	longest := slices.MaxFunc(worlds, func(a, b *World) int { return a.turns - b.turns }).turns
	s := view.Survey{Seeds: len(worlds), Years: min(years, view.DateOf(longest).Year), Marks: crownMarks(worlds), Figures: crownFigures(worlds), News: []view.Tally{}}
	s.Rules = slices.DeleteFunc(ruleTallies(worlds), func(t view.Tally) bool {
		return t.Count == 0 && (!strings.HasPrefix(t.Name, "crown.") || strings.HasPrefix(t.Name, "crown.dispute"))
	})
	for _, kind := range []view.OrderKind{view.MoveNoble, view.PursueNoble, view.BesiegePlace, view.ShelterNoble} {
		s.Orders = append(s.Orders, tally(worlds, string(kind), func(w *World) map[string]int { return w.orders }))
	}
	return s
}

func crownMarks(worlds []*World) []view.Mark {
	had := func(name string, keys ...string) view.Mark {
		return mark(worlds, name, func(w *World) bool {
			return slices.ContainsFunc(keys, func(key string) bool { return w.rules[key] > 0 })
		})
	}
	marks := []view.Mark{
		had("There is a coronation or a parliament", "crown.coronation", "crown.parliament/called"),
		had("There is an alliance", "crown.alliance/allied"),
		had("The war is won by holding the last heir", "crown.victory/last-heir"),
		had("The war is won on votes", "crown.victory/votes"),
	}
	for seat := 1; seat <= worlds[0].factions; seat++ {
		marks = append(marks, mark(worlds, fmt.Sprintf("Seat %d wins", seat), func(w *World) bool { return int(w.winner) == seat }))
	}
	return marks
}

func crownFigures(worlds []*World) []view.Figure {
	mean := func(name string, of measure) view.Figure {
		return view.Figure{Name: name + " a game, on average, rounded down", Value: total(worlds, of) / len(worlds)}
	}
	return []view.Figure{
		mean("Lore battles", func(w *World) int { return w.loreBattles }),
		mean("Armies overwhelmed", func(w *World) int { return w.rules["crown.battle/overwhelmed"] }),
		mean("Places taken", func(w *World) int { return w.rules["crown.siege/taken"] }),
		mean("Turns", func(w *World) int { return w.turns }),
	}
}
