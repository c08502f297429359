package ledger

import (
	"fmt"
	"slices"
	"strconv"

	"triban/campaign/view"
	"triban/tui/internal/atlas"
	"triban/tui/internal/describe"
	"triban/tui/internal/session"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

func realmEntries(s *session.Snapshot) []entry {
	var entries []entry
	for _, r := range s.ByMight() {
		right := text.Line{describe.Toward(s, r.ID), text.Dim(fmt.Sprintf("%3d", r.Size))}
		entries = append(entries, entry{ui.Item{Line: describe.Realm(r), Right: right}, func() []ui.Item { return realmPage(s, r) }, lands(s, r), r.ID})
	}
	return entries
}

// lands lists the Tribans of some realms, the first one's capital first.
func lands(s *session.Snapshot, realms ...*view.Realm) func() []view.TribanID {
	return func() []view.TribanID {
		ids := []view.TribanID{realms[0].Capital}
		for i := range s.World.Tribans {
			t := &s.World.Tribans[i]
			if t.ID != ids[0] && slices.ContainsFunc(realms, func(r *view.Realm) bool { return r.ID == t.Realm }) {
				ids = append(ids, t.ID)
			}
		}
		return ids
	}
}

func realmHead(r *view.Realm) []ui.Item {
	return []ui.Item{ui.Words(text.Swatch(r.Colour), text.Strong(r.Title)), {}}
}

func realmPage(s *session.Snapshot, r *view.Realm) []ui.Item {
	return slices.Concat(realmHead(r),
		fact("Base", text.Capital(r.Base)),
		fact("Land", s.Worded(text.Count(r.Size, "Triban"))+", ruled from "+s.Triban(r.Capital).Name),
		fact(s.Worded("Kingdoms"), text.Join(r.KingdomNames)),
		fact("Strength", text.Dotted(text.Count(r.Strength, "unit"), some(r.SiegeTrains, "siege train"))),
		fact("Bank", s.Worded(describe.Cards(r))),
		fact("Aim", text.Capital(r.Aim)),
		fact("Homage", until("Safe from all", r.SafeUntil, s)),
		fact("Seat", describe.Seat(r.Seat)),
		ui.Section("Characters", court(r)),
		ui.Section("In the field", armies(s, r)),
		ui.Section(s.Worded("Tribans"), holdings(s, r)))
}

func some(n int, noun string) string {
	if n == 0 {
		return ""
	}
	return text.Count(n, noun)
}

func until(what string, turn int, s *session.Snapshot) string {
	if turn <= s.World.Turn {
		return ""
	}
	return what + " until " + s.World.Calendar.Date(turn)
}

func court(r *view.Realm) []ui.Item {
	var items []ui.Item
	for i := range r.Characters {
		c := &r.Characters[i]
		items = append(items, ui.Item{Line: characterName(c), Right: text.Line{text.Dim(text.Dotted(string(c.Role), strconv.Itoa(c.Points)))}, Clip: true})
	}
	return items
}

func armies(s *session.Snapshot, r *view.Realm) []ui.Item {
	var items []ui.Item
	for _, army := range s.World.Armies {
		if army.Realm == r.ID {
			items = append(items, ui.Item{Line: text.Line{text.Plain(describe.Army(army) + ", at " + s.Triban(army.At).Name)}, Below: unitNames(army.Units)})
		}
	}
	return items
}

func unitNames(units []view.Unit) text.Line {
	names := make([]string, len(units))
	for i, unit := range units {
		if names[i] = unit.Name; unit.Veteran {
			names[i] += " (veteran)"
		}
	}
	return text.Line{text.Dim(text.Join(names))}
}

func holdings(s *session.Snapshot, r *view.Realm) []ui.Item {
	var items []ui.Item
	for _, id := range lands(s, r)() {
		t := s.Triban(id)
		units := text.Count(t.Garrison, "unit")
		if !t.Seen {
			units = "about " + units
		}
		items = append(items, ui.Item{Line: text.Line{text.Plain(t.Name + " " + atlas.Marks(t, r) + " "), text.Accent(describe.Ills(t))},
			Right: text.Line{text.Dim(units)}, Below: unitNames(t.Units), Hang: 2})
		if len(t.Outlook) > 0 {
			items = append(items, ui.Item{Line: text.Line{text.Dim("  Unrest this winter: " + describe.Sum(t.Outlook))}, Hang: 2})
		}
	}
	return items
}

func characterName(c *view.Character) text.Line {
	return text.Line{text.Dim(describe.Sign(c.Type) + " "), text.Plain(c.Name)}
}

func characterEntries(s *session.Snapshot) []entry {
	var entries []entry
	for _, r := range s.ByMight() {
		if len(r.Characters) > 0 {
			entries = append(entries, entry{row: ui.Item{Line: text.Line{text.Swatch(r.Colour), text.Heading(r.Title)}, Clip: true}})
		}
		for i := range r.Characters {
			c := &r.Characters[i]
			entries = append(entries, entry{ui.Item{Line: characterName(c), Right: text.Line{text.Dim(string(c.Role))}},
				func() []ui.Item { return characterPage(r, c) }, lands(s, r), c.ID})
		}
	}
	return entries
}

func characterPage(r *view.Realm, c *view.Character) []ui.Item {
	var order view.Order
	if c.Order != nil {
		order = *c.Order
	}
	var memories []ui.Item
	for _, memory := range c.Memories {
		memories = append(memories, ui.Item{Line: text.Line{text.Dim("• "), text.Plain(text.Capital(memory))}, Hang: 2})
	}
	return slices.Concat([]ui.Item{ui.Words(text.Strong(c.Name), text.Dim(", "+string(c.Role)+" in "+r.Name)), {}},
		fact("Talent", text.Capital(describe.Talent(c))),
		fact("Age", strconv.Itoa(c.Age)),
		fact("House", c.House),
		fact("Traits", text.Capital(text.Join(c.Traits))),
		fact("Ambition", text.Capital(c.Ambition)),
		fact("Away", text.Capital(c.Absent)),
		fact("Order", text.Capital(order.Text)),
		fact("Why", text.Capital(order.Why)),
		ui.Section("Remembers", memories))
}
