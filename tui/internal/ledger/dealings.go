package ledger

import (
	"cmp"
	"slices"

	"triban/campaign/view"
	"triban/tui/internal/atlas"
	"triban/tui/internal/describe"
	"triban/tui/internal/session"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// relationsByRealm lists each realm's relations, the worst first, with that realm as A.
func relationsByRealm(w *view.World) map[view.RealmID][]view.Relation {
	byRealm := map[view.RealmID][]view.Relation{}
	worstFirst := slices.Clone(w.Relations)
	slices.SortStableFunc(worstFirst, func(a, b view.Relation) int { return cmp.Compare(b.Score, a.Score) })
	for _, r := range worstFirst {
		byRealm[r.A] = append(byRealm[r.A], r)
		r.A, r.B = r.B, r.A
		byRealm[r.A] = append(byRealm[r.A], r)
	}
	return byRealm
}

func diplomacyEntries(s *session.Snapshot) []entry {
	var entries []entry
	byRealm := relationsByRealm(s.World)
	for _, r := range s.ByMight() {
		concerned := []*view.Realm{r}
		for _, relation := range byRealm[r.ID] {
			if relation.War {
				concerned = append(concerned, s.Realm(relation.B))
			}
		}
		if len(byRealm[r.ID]) > 0 || s.Owns(r.ID) {
			entries = append(entries, entry{ui.Item{Line: describe.Realm(r), Right: text.Line{text.Bad(some(len(concerned)-1, "war"))}},
				func() []ui.Item { return diplomacyPage(s, r, byRealm[r.ID]) }, lands(s, concerned...), r.ID})
		}
	}
	return entries
}

func diplomacyPage(s *session.Snapshot, r *view.Realm, relations []view.Relation) []ui.Item {
	const war = 7
	items := append(realmHead(r), ui.Item{Line: text.Line{text.Heading("Relations")}, Right: text.Line{text.Dim("ally … war")}})
	for _, relation := range relations {
		word := describe.Standing(relation)
		right := append(text.Line{word, text.Plain(" ")}, describe.Bar(relation.Score, war, war, word.Tone)...)
		items = append(items, ui.Item{Line: describe.Realm(s.Realm(relation.B)), Right: right, Below: text.Line{text.Dim(terms(s, r, relation))}, Clip: true})
	}
	for _, f := range s.World.Federations {
		if slices.Contains(f.Members, r.ID) {
			items = append(items, ui.Section(f.Name, federation(s, f))...)
		}
	}
	return items
}

func terms(s *session.Snapshot, r *view.Realm, relation view.Relation) string {
	words := []string{until("at peace", relation.TruceUntil, s)}
	if relation.War {
		words = append(words, "since "+s.World.Calendar.Date(relation.Since))
	}
	if relation.Married {
		words = append(words, "joined by marriage")
	}
	if slices.Contains(r.Declaring, relation.B) {
		words = append(words, "war will be declared this turn")
	}
	return text.Dotted(words...)
}

func federation(s *session.Snapshot, f view.Federation) []ui.Item {
	var members []string
	for _, id := range f.Members {
		members = append(members, s.Realm(id).Name)
	}
	return slices.Concat(fact("Leader", s.Realm(f.Leader).Name), fact("Members", text.Join(members)), fact("Sworn", s.Date(f.Since)))
}

func tradeEntries(s *session.Snapshot) []entry {
	var banks, routes []entry
	for _, r := range s.ByMight() {
		if s.Owns(r.ID) || len(s.World.Players) == 0 && r.Size > 1 {
			banks = append(banks, entry{ui.Item{Line: describe.Realm(r), Right: text.Line{text.Dim(s.Worded(describe.Cards(r)))}},
				func() []ui.Item { return bankPage(s, r) }, lands(s, r), r.ID})
		}
	}
	for _, route := range s.World.Routes {
		state := text.Dim("open")
		if route.Shut != "" {
			state = text.Bad("shut")
		}
		routes = append(routes, entry{ui.Item{Line: text.Line{text.Plain(routeName(s, route))}, Right: text.Line{state}},
			func() []ui.Item { return routePage(s, route) }, func() []view.TribanID { return atlas.Stops(route) }, route.From})
	}
	return slices.Concat(headed("Banks", banks), headed("Routes", routes))
}

func headed(title string, entries []entry) []entry {
	if len(entries) == 0 {
		return nil
	}
	return append([]entry{{row: ui.Title(title)}}, entries...)
}

func routeName(s *session.Snapshot, route view.Route) string {
	return s.Triban(route.From).Name + " – " + s.Triban(route.To).Name
}

func bankPage(s *session.Snapshot, r *view.Realm) []ui.Item {
	var centres []string
	for _, id := range lands(s, r)() {
		if t := s.Triban(id); t.Centre {
			centres = append(centres, t.Name)
		}
	}
	var routes []ui.Item
	for _, route := range s.World.Routes {
		if slices.ContainsFunc(atlas.Stops(route), func(id view.TribanID) bool { return s.Triban(id).Realm == r.ID }) {
			routes = append(routes, ui.Item{Line: text.Line{text.Plain(routeName(s, route))}, Below: text.Line{text.Bad(route.Shut)}})
		}
	}
	return slices.Concat(realmHead(r), fact("Bank", s.Worded(describe.Cards(r))),
		fact("Reckoning", text.Capital(describe.Reckoning(s.World))),
		fact("Trade adds", cmp.Or(describe.Sum(r.Income), "nothing, as things stand")),
		fact("Centres", cmp.Or(text.Join(centres), "none")), ui.Section("Its routes", routes))
}

func routePage(s *session.Snapshot, route view.Route) []ui.Item {
	state := text.Good("Open")
	if route.Shut != "" {
		state = text.Bad("Shut: " + route.Shut)
	}
	items := []ui.Item{ui.Words(text.Strong(routeName(s, route))), ui.Words(state), {}}
	for _, id := range atlas.Stops(route) {
		t, sign := s.Triban(id), "│ "
		if t.Centre {
			sign = "◆ "
		}
		items = append(items, ui.Item{Line: text.Line{text.Accent(sign), text.Plain(t.Name)}, Right: text.Line{text.Dim(s.Realm(t.Realm).Title)}, Clip: true})
	}
	return items
}
