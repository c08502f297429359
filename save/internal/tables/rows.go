package tables

import (
	"fmt"
	"slices"
	"strings"

	"triban/campaign/view"
)

// All are the tables, the usual one first.
var All = []Table{
	{"events", "id turn year season rule outcome weight text why realm realm_name other other_name triban triban_name " +
		"character character_name faction battle rolls need count cause", eventRows},
	{"battles", "id turn year season triban place resolver objective winner " +
		"attacker attacker_name attacker_leaders attacker_points attacker_units attacker_lost " +
		"defender defender_name defender_leaders defender_points defender_units defender_lost moments report", battleRows},
	{"realms", "turn year realm name rank tribans cities centres capital capital_name federation wars", realmRows},
	{"tribans", "turn year triban name realm realm_name faction capital city centre", tribanRows},
	{"rulers", "realm realm_name ruler name house from_turn from_year to_turn to_year end", rulerRows},
	{"notes", "id kind turn year season subject about text answer photos done astray written", noteRows},
}

func (h *History) year(turn int) int { return h.World.Calendar.Number(view.DateOf(turn).Year) }

func (h *History) season(turn int) string { return h.World.Calendar.Season(view.DateOf(turn).Season) }

func (h *History) name(id fmt.Stringer) string { return h.entry(id.String()).Name }

func eventRows(h *History, row func(...any)) error {
	lines, err := h.Annals.Lines(h.Span)
	for i := range lines {
		l := &lines[i]
		row(l.ID, l.Turn, h.year(l.Turn), h.season(l.Turn), l.Rule, l.Outcome, l.Weight, l.Text, l.Why,
			some(l.Realm), h.name(l.Realm), some(l.Other), h.name(l.Other), some(l.Triban), h.tribanName(l.Triban),
			some(l.Character), h.name(l.Character), some(l.Faction), some(l.Battle), l.Rolls, some(l.Need), l.Count, some(l.Cause))
	}
	return err
}

func battleRows(h *History, row func(...any)) error {
	lines, err := h.Annals.Lines(h.Span)
	if err != nil {
		return err
	}
	battles, err := h.battles(lines)
	for _, b := range battles {
		row(slices.Concat([]any{b.ID, b.Turn, h.year(b.Turn), h.season(b.Turn), some(b.Triban), b.Place, b.Resolver, b.Objective, b.Winner},
			b.Sides[0].cells(), b.Sides[1].cells(), []any{strings.Join(b.Moments, " "), b.Report})...)
	}
	return err
}

func (s side) cells() []any {
	id, lost := some(s.Realm), 0
	if s.Faction != 0 {
		id = s.Faction
	}
	var leaders []string
	for _, l := range s.Leaders {
		leaders = append(leaders, fmt.Sprintf("%s (%s)", l.Name, l.Fate))
	}
	for _, u := range s.Units {
		if u.State == view.Routed || u.State == view.Destroyed {
			lost++
		}
	}
	return []any{id, s.Name, strings.Join(leaders, "\n"), s.Points, len(s.Units), lost}
}

// yearOf dates a frame. The start belongs to the year before the first, so that no year has two frames.
func (h *History) yearOf(f *view.Frame) int {
	return h.World.Calendar.Number((f.Turn + view.TurnsInYear - 1) / view.TurnsInYear)
}

func realmRows(h *History, row func(...any)) error {
	frames, err := h.Frames(view.TurnsInYear)
	for _, f := range frames {
		for _, r := range f.Realms {
			var foes []string
			for _, war := range f.Wars {
				if war[0] == r.ID || war[1] == r.ID {
					foes = append(foes, (war[0] + war[1] - r.ID).String())
				}
			}
			row(f.Turn, h.yearOf(&f), r.ID, r.Name, r.Rank, len(r.Tribans), shared(r.Tribans, f.Cities), shared(r.Tribans, f.Centres),
				r.Capital, h.tribanName(r.Capital), some(r.Federation), strings.Join(foes, " "))
		}
	}
	return err
}

func shared(some, others []view.TribanID) (count int) {
	for _, id := range some {
		if slices.Contains(others, id) {
			count++
		}
	}
	return count
}

func tribanRows(h *History, row func(...any)) error {
	frames, err := h.Frames(view.TurnsInYear)
	for _, f := range frames {
		factions := map[view.TribanID]view.FactionID{}
		for _, faction := range f.Factions {
			for _, id := range faction.Tribans {
				factions[id] = faction.ID
			}
		}
		for _, r := range f.Realms {
			for _, id := range r.Tribans {
				row(f.Turn, h.yearOf(&f), id, h.tribanName(id), r.ID, r.Name, some(factions[id]), id == r.Capital, slices.Contains(f.Cities, id), slices.Contains(f.Centres, id))
			}
		}
	}
	return err
}

func rulerRows(h *History, row func(...any)) error {
	realms, err := h.subjects(view.RealmPage)
	for _, realm := range realms {
		for _, r := range realm.Reigns {
			var last any = ""
			if r.To > 0 {
				last = h.year(r.To)
			}
			row(realm.ID, realm.Name, some(r.Ruler), r.Name, r.House, r.From, h.year(r.From), some(r.To), last, r.End)
		}
	}
	return err
}

func noteRows(h *History, row func(...any)) error {
	notes, err := h.notes()
	for _, n := range notes {
		row(n.ID, n.Kind, n.Turn, h.year(n.Turn), h.season(n.Turn), n.Subject, n.About, n.Text, n.Answer, len(n.Photos), n.Done, n.Astray, n.Written)
	}
	return err
}
