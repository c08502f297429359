package report

import (
	"fmt"
	"slices"

	"triban/campaign/view"
	"triban/cmd/triban/internal/page"
	"triban/data"
)

// crownOnly reports whether the campaign is one crown war and nothing else. Its realm has no court.
func crownOnly(w *view.World) bool {
	return len(w.Realms) == 1 && len(w.CrownWars) == 1 && len(w.Realms[0].Characters) == 0
}

// factionOf gives a faction and its war. For an unknown id the faction has no name, and the war is nil.
func factionOf(w *view.World, id view.FactionID) (*view.Faction, *view.CrownWar) {
	for i := range w.CrownWars {
		war := &w.CrownWars[i]
		if at := slices.IndexFunc(war.Factions, func(f view.Faction) bool { return f.ID == id }); at >= 0 {
			return &war.Factions[at], war
		}
	}
	return &view.Faction{}, nil
}

func factionName(w *view.World, id view.FactionID) string {
	f, _ := factionOf(w, id)
	return f.Name
}

// ledFactions names the player's factions.
func ledFactions(w *view.World) (names []string) {
	for _, war := range w.CrownWars {
		for _, f := range war.Factions {
			if f.Seat != view.ByComputer {
				names = append(names, fmt.Sprintf("the %s faction (%s)", f.Name, f.ID))
			}
		}
	}
	return names
}

// crownWar gives the votes and the heirs, and every noble and held place if the player has a part in it or it is all there is.
func crownWar(p *page.Page, w *view.World, war *view.CrownWar) {
	p.Section(fmt.Sprintf("The crown war in %s: %s left", realmName(w, war.Realm), page.Count(war.TurnsLeft, "turn")), voteTable(w, war))
	p.Section("Heirs", heirTable(w, war))
	if !crownOnly(w) && !slices.ContainsFunc(war.Factions, func(f view.Faction) bool { return f.Seat != view.ByComputer }) {
		return
	}
	var chancery page.Table
	if len(war.Chancery) > 0 {
		chancery.Row(cardNames(war.Chancery))
	}
	p.Section("In Chancery", &chancery)
	for _, own := range []bool{false, true} {
		for i := range war.Factions {
			if f := &war.Factions[i]; own == (f.Seat != view.ByComputer) {
				faction(p, w, war, f)
			}
		}
	}
}

func cardNames(cards []data.CrownCard) string {
	return page.Join("; ", page.Each(cards, func(c data.CrownCard) string { return c.Name })...)
}

func voteTable(w *view.World, war *view.CrownWar) *page.Table {
	var t page.Table
	t.Row("Id", "Faction", "Troops", "Lords", "Commons", "Votes", "")
	for _, f := range slices.SortedStableFunc(slices.Values(war.Factions), func(a, b view.Faction) int { return b.Votes - a.Votes }) {
		lords := 0
		for _, vote := range f.Lords {
			lords += vote.Value
		}
		allies := page.List(page.Each(f.Allies, func(id view.FactionID) string { return factionName(w, id) }))
		t.Row(f.ID, f.Name+only(f.Seat != view.ByComputer, " (you)"), f.Troops, lords, f.Votes-lords, f.Votes,
			page.Join("; ", prefixed("allied with ", allies), only(war.Convener == f.ID, "may call parliament")))
	}
	return &t
}

func heirTable(w *view.World, war *view.CrownWar) *page.Table {
	var t page.Table
	for _, h := range war.Heirs {
		where := "waits in " + h.Place
		if h.Dead {
			where = "dead"
		} else if h.Faction != 0 {
			where = fmt.Sprintf("with the %s faction in %s", factionName(w, h.Faction), tribanName(w, h.At))
		}
		t.Row(h.ID, h.Name, h.House, page.Join("; ", only(h.Crowned && !h.Dead, "crowned"), only(h.Senior && !h.Crowned, "senior"), where))
	}
	return &t
}

func whereabouts(w *view.World, n *view.Noble) string {
	if n.Inside != "" {
		return "inside " + n.Inside
	}
	return "in " + tribanName(w, n.At)
}

func faction(p *page.Page, w *view.World, war *view.CrownWar, f *view.Faction) {
	var t page.Table
	for i := range f.Nobles {
		n := &f.Nobles[i]
		t.Row(n.ID, n.Name, n.Troops, whereabouts(w, n)+prefixed(", with ", cardNames(n.Cards)))
	}
	p.Heading("The " + f.Name + " faction")
	p.Table(&t)
	var held []string
	for _, place := range war.Places {
		if place.Holder == f.ID {
			held = append(held, place.Name)
		}
	}
	if c := f.Counsel; c != nil && c.Writs+c.FreeMoves > 0 {
		held = append(held, page.Count(c.Writs, "writ"), page.Count(c.FreeMoves, "free move"))
	}
	if len(held) > 0 {
		p.Hang("  ", "It holds "+page.List(held)+".")
	}
}

// errandTable gives each noble's order, and then the faction's drafts.
func errandTable(w *view.World, f *view.Faction) *page.Table {
	var t page.Table
	for i := range f.Nobles {
		n, order := &f.Nobles[i], "stays"
		if n.Order != nil {
			order = n.Order.Text
		}
		heirs := page.List(page.Each(n.Heirs, func(h view.Heir) string { return h.Name }))
		t.Row(n.ID, n.Name, n.Troops, page.Join("; ", whereabouts(w, n), prefixed("with ", heirs), order))
	}
	if f.Counsel != nil {
		for _, draft := range f.Counsel.Drafts {
			t.Row("", "", "", draft)
		}
	}
	return &t
}
