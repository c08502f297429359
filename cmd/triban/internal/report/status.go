// Package report words the game's views for the command line.
package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"triban/campaign/view"
	"triban/cmd/triban/internal/page"
)

// Created tells of a new campaign, and how to go on.
func Created(p *page.Page, w *view.World, path string) {
	p.Linef("Created %s: %s, a world of %s (seed %d).", path, w.Name, w.Words.Say(page.Count(len(w.Tribans), "Triban")), w.Seed)
	role(p, w)
	p.Gap()
	var next page.Table
	next.Row("triban play "+page.Quote(path), "opens it on screen")
	if len(w.Players)+len(ledFactions(w)) == 0 {
		next.Row("triban run "+page.Quote(path)+" --years 20", "plays it on")
	} else {
		next.Row("triban prompt "+page.Quote(path), "shows your first decision")
	}
	p.Table(&next)
}

func role(p *page.Page, w *view.World) {
	led := ledFactions(w)
	switch {
	case w.Exile != nil:
		p.Linef("You are %s, the heir of %s, in hiding.", w.Exile.Heir.Name, w.Exile.Realm)
	case len(w.Players)+len(led) == 0 && !w.Over:
		p.Linef("You are the umpire.")
	case len(w.Players) > 0:
		p.Linef("You rule %s.", page.List(page.Each(w.Players, func(id view.RealmID) string { return fmt.Sprintf("%s (%s)", realmName(w, id), id) })))
	}
	if len(led) > 0 {
		p.Linef("You lead %s.", page.List(led))
	}
	if w.GoalText != "" {
		p.Linef("Your goal: %s", sentences(w.GoalText))
	}
}

// Status gives the whole world, with the player's realms last, where they stay on screen.
func Status(p *page.Page, w *view.World) {
	p.Linef("%s · %s", w.Name, when(w))
	if w.Over {
		p.Linef("%s", w.Ending)
	}
	role(p, w)
	if !crownOnly(w) {
		p.Section("Realms", realmTable(w))
	}
	p.Section("Wars", warTable(w))
	p.Section("Armies and sieges", armyTable(w))
	p.Section(w.Words.Say("Federations"), federationTable(w))
	p.Section("Trade routes", routeTable(w))
	for _, id := range w.Players {
		if realm, ok := w.Realm(id); ok {
			ownRealm(p, w, realm)
		}
	}
	for i := range w.CrownWars {
		crownWar(p, w, &w.CrownWars[i])
	}
}

func when(w *view.World) string {
	if w.Over {
		return "after turn " + fmt.Sprint(w.Turn)
	}
	return fmt.Sprintf("%s (turn %d)", w.Today(), w.Turn+1)
}

func realmName(w *view.World, id view.RealmID) string {
	if realm, ok := w.Realm(id); ok {
		return realm.Name
	}
	return "invaders"
}

func tribanName(w *view.World, id view.TribanID) string {
	if triban, ok := w.Triban(id); ok {
		return triban.Name
	}
	return id.String()
}

func greatestFirst(w *view.World) []view.Realm {
	return slices.SortedStableFunc(slices.Values(w.Realms), func(a, b view.Realm) int { return cmp.Compare(b.Size, a.Size) })
}

func realmTable(w *view.World) *page.Table {
	var t page.Table
	t.Row("Id", "Realm", "Base", w.Words.Say("Tribans"), "Units", w.Words.Say("Cards"), "Ruler")
	for _, realm := range greatestFirst(w) {
		cards, ruler := realm.Wealth, ""
		if realm.TradeCards != nil {
			cards = fmt.Sprint(*realm.TradeCards)
		}
		if at := slices.IndexFunc(realm.Characters, func(c view.Character) bool { return c.Role == view.Ruler }); at >= 0 {
			ruler = realm.Characters[at].Name
		}
		if slices.Contains(w.Players, realm.ID) {
			ruler += " (you)"
		}
		t.Row(realm.ID, realm.Title, realm.Base, realm.Size, realm.Strength, page.Figure(cards), ruler)
	}
	return &t
}

func warTable(w *view.World) *page.Table {
	var t page.Table
	for _, r := range w.Relations {
		if r.War {
			t.Row(realmName(w, r.A)+" against "+realmName(w, r.B), "since "+w.Calendar.Date(r.Since))
		}
	}
	return &t
}

func armyTable(w *view.World) *page.Table {
	var t page.Table
	for _, army := range w.Armies {
		t.Row(army.Name, page.Count(len(army.Units), "unit")+" at "+tribanName(w, army.At))
	}
	for i := range w.Tribans {
		if triban := &w.Tribans[i]; triban.Siege != nil {
			t.Row("Siege of "+triban.Name, fmt.Sprintf("by %s; the walls hold for %s", realmName(w, triban.Siege.By), page.Count(triban.Siege.Left, "more turn")))
		}
	}
	return &t
}

func federationTable(w *view.World) *page.Table {
	var t page.Table
	for _, f := range w.Federations {
		members := page.Each(f.Members, func(id view.RealmID) string { return realmName(w, id) })
		t.Row(f.Name, page.List(members)+"; led by "+realmName(w, f.Leader))
	}
	return &t
}

func routeTable(w *view.World) *page.Table {
	var t page.Table
	for _, route := range w.Routes {
		via := page.List(page.Each(route.Via, func(id view.TribanID) string { return tribanName(w, id) }))
		t.Row(tribanName(w, route.From)+" to "+tribanName(w, route.To), page.Join("; ", prefixed("by ", via), prefixed("shut: ", route.Shut)))
	}
	return &t
}

// prefixed puts a prefix before text that is not empty.
func prefixed(prefix, text string) string {
	if text == "" {
		return ""
	}
	return prefix + text
}

func only(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

func ownRealm(p *page.Page, w *view.World, realm *view.Realm) {
	var people, lands, others page.Table
	for i := range realm.Characters {
		c := &realm.Characters[i]
		people.Row(c.ID, c.Name, c.Role, w.Words.Say(string(c.Type)), fmt.Sprintf("%d points, aged %d, %s", c.Points, c.Age, page.List(c.Traits)))
	}
	lands.Row("Id", w.Words.Say("Triban"), "Value", "Units", "Unrest", "Blight", "")
	for i := range w.Tribans {
		if t := &w.Tribans[i]; t.Realm == realm.ID {
			lands.Row(t.ID, t.Name, t.Value, t.Garrison, t.Unrest, t.Blight, w.Words.Say(features(t, realm)))
		}
	}
	for _, r := range w.Relations {
		if r.A == realm.ID || r.B == realm.ID {
			other := r.A + r.B - realm.ID
			others.Row(other, realmName(w, other), page.Join(", ", r.Word, only(r.Married, "joined by marriage"),
				only(r.TruceUntil > w.Turn, "at peace until "+w.Calendar.Date(r.TruceUntil))))
		}
	}
	p.Section(realm.Title+": characters", &people)
	p.Section(realm.Title+": lands", &lands)
	p.Section(realm.Title+": relations", &others)
}

func features(t *view.Triban, realm *view.Realm) string {
	return page.Join(", ", strings.ToLower(t.Terrain), only(t.ID == realm.Capital, "capital"), only(t.City, "city"), only(t.Centre, "trade centre"),
		only(t.Walled, "walled"), only(t.RevoltChance > 0, fmt.Sprintf("%d%% chance of revolt", t.RevoltChance)))
}
