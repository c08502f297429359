package state

import (
	"slices"

	"triban/campaign/view"
	"triban/data"
)

func (a *audit) crownWars() {
	var factions []view.FactionID
	for _, r := range a.Divided() {
		w := r.War
		if !a.need(len(w.Factions) > 1 && len(w.Places) > 0 && !slices.Contains(w.Factions, nil) && !slices.Contains(w.Nobles, nil) &&
			!slices.ContainsFunc(w.Heirs, func(h *Heir) bool { return h == nil || h.Person == nil }), "the crown war of %v has a gap", r.ID) {
			return
		}
		a.onMapOrNone(w.Parliament)
		for _, f := range w.Factions {
			factions = append(factions, f.ID)
			a.faction(w, f)
		}
		for _, p := range w.Places {
			a.need(a.onMap(p.At) && (p.Holder == 0 || w.Faction(p.Holder) != nil), "%s has no such holder", p.Name)
		}
		a.crownCards(w)
		a.crownPeople(w)
	}
	for _, e := range a.Wave {
		a.need(e == nil || e.Crown == 0 || a.Stands(e.Crown) && a.Realm(e.Crown).War != nil, "a lore battle is in no crown war")
	}
	for id := range a.Player.Factions {
		a.need(slices.Contains(factions, id), "the player's faction %v is in no war", id)
	}
}

func (a *audit) faction(w *CrownWar, f *Faction) {
	drafts := f.Secrets.Drafts
	others := Without(append(slices.Clone(f.Allies), drafts.Ally), 0)
	a.need(f.ID > 0 && w.Faction(f.ID) == f, "%v is in its war twice", f.ID)
	a.need(!slices.ContainsFunc(others, func(id view.FactionID) bool { return id == f.ID || w.Faction(id) == nil }), "%v has an ally outside its war", f.ID)
	a.need((drafts.Summon == 0 || w.Noble(drafts.Summon) != nil) && !slices.ContainsFunc(drafts.Execute, func(id view.CharacterID) bool { return w.Heir(id) == nil }),
		"%v has drafts for someone outside its war", f.ID)
}

// crownCards checks that every card is in exactly one place.
func (a *audit) crownCards(w *CrownWar) {
	all := slices.Concat(w.Deck, w.Chancery)
	for _, n := range w.Nobles {
		all = append(append(all, n.Card), n.Cards...)
	}
	slices.Sort(all)
	whole := len(all) == len(w.Cards)
	for i, id := range all {
		whole = whole && int(id) == i+1
	}
	a.need(whole, "a crown card is lost, or held twice")
	a.need(!slices.ContainsFunc(w.Cards, func(c data.CrownCard) bool { return min(c.Troops, c.Bonus) < 0 }), "a crown card has fewer than no troops")
}

func (a *audit) crownPeople(w *CrownWar) {
	place := func(id PlaceID) bool { return id >= 0 && int(id) <= len(w.Places) }
	for _, n := range w.Nobles {
		a.need(a.onMap(n.At) && w.Faction(n.Faction) != nil && place(n.Inside), "%s is nowhere", n.Name)
		if n.Move != nil {
			a.onMapOrNone(n.Move.Area)
			a.need(place(n.Move.Place), "%s is sent nowhere", n.Name)
		}
	}
	for _, h := range w.Heirs {
		a.character(h.Person)
		a.need(place(h.Place) && (h.Dead || (h.Place == 0) == (w.Noble(h.With) != nil)), "%s is nowhere", h.Person.Name)
	}
}

// wholeWar holds between turns (crown.length, crown.deck, crown.heirs).
func (a *audit) wholeWar(w *CrownWar) {
	a.need(a.Now()-w.Began < a.Rules.Crown.Turns, "a crown war has outlasted its turns")
	for _, n := range w.Nobles {
		count := func(kind data.CardKind) int {
			return len(Filter(n.Cards, func(id CardID) bool { return w.Card(id).Kind == kind }))
		}
		titles := count(data.TitleCard)
		if w.Card(n.Card).Mark != "" {
			titles++
		}
		a.need(titles <= 1 && count(data.OfficeCard) <= titles, "%s holds %d titles and %d offices", n.Name, titles, count(data.OfficeCard))
		a.need(n.Inside == 0 || w.Place(n.Inside).At == n.At, "%s is inside a place elsewhere", n.Name)
	}
	for _, f := range w.Factions {
		a.need(f.Torn < a.Rules.Crown.BothHouses, "%v has held heirs of both houses too long", f.ID)
	}
}
