package desk

import (
	"fmt"
	"maps"
	"slices"

	"triban/campaign/view"
	"triban/tui/internal/atlas"
	"triban/tui/internal/text"
)

// alarms are what a ruler must have in mind when giving orders, one row to each kind.
func (d *desk) alarms(width int) []text.Line {
	realm := d.s.Ruled()
	var lines []text.Line
	add := func(what string, names []string) {
		if len(names) > 0 {
			lines = append(lines, text.Line{text.Bad(what + someOf(names, width-text.Width(what)))})
		}
	}
	add("At war: ", d.realmNames(slices.Sorted(maps.Keys(atlas.Enemies(d.s.World, realm.ID)))))
	add("Declaring: ", d.realmNames(realm.Declaring))
	besieged, restless := troubled(d.s.World, realm.ID)
	add("Besieged: ", besieged)
	add("Revolt: ", restless)
	return lines
}

func (d *desk) realmNames(ids []view.RealmID) (names []string) {
	for _, id := range ids {
		names = append(names, d.s.Realm(id).Name)
	}
	return names
}

// troubled names a realm's Tribans that are under siege, and those that may rise, the likeliest first.
func troubled(w *view.World, realm view.RealmID) (besieged, restless []string) {
	var land []*view.Triban
	for i := range w.Tribans {
		if t := &w.Tribans[i]; t.Realm == realm {
			land = append(land, t)
		}
	}
	slices.SortStableFunc(land, func(a, b *view.Triban) int { return b.RevoltChance - a.RevoltChance })
	for _, t := range land {
		if t.Siege != nil {
			besieged = append(besieged, t.Name)
		}
		if t.RevoltChance > 0 {
			restless = append(restless, fmt.Sprintf("%s %d%%", t.Name, t.RevoltChance))
		}
	}
	return besieged, restless
}

// someOf lists as many names as fit a width, and counts the rest.
func someOf(names []string, width int) string {
	words := text.Join(names)
	for n := len(names) - 1; n > 0 && text.Width(words) > width; n-- {
		words = fmt.Sprintf("%s +%d", text.Join(names[:n]), len(names)-n)
	}
	return words
}
