package crown

import (
	"slices"

	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// colours are the factions', in an order that tells the first few apart.
var colours = []int{0, 1, 3, 4, 2, 6, 7}

// ShowNoble leaves out his order.
func (b Board) ShowNoble(n *state.Noble) view.Noble {
	shown := view.Noble{ID: n.ID, Name: n.Name, Faction: n.Faction, Leader: n.Leader, Card: *b.Card(n.Card), Troops: b.Troops(n), At: n.At}
	for _, card := range n.Cards {
		shown.Cards = append(shown.Cards, *b.Card(card))
	}
	for _, h := range b.Escorted(n) {
		shown.Heirs = append(shown.Heirs, b.showHeir(h))
	}
	if n.Inside != 0 {
		shown.Inside = b.Place(n.Inside).Name
	}
	return shown
}

func (b Board) showHeir(h *state.Heir) view.Heir {
	shown := view.Heir{ID: h.Person.ID, Name: h.Person.Name, House: h.Person.House, Crowned: h.Crowned, Senior: b.Senior(h), Dead: h.Dead, With: h.With, Faction: b.Holder(h)}
	if n := b.Noble(h.With); n != nil {
		shown.At = n.At
	}
	if h.Place != 0 {
		shown.At, shown.Place = b.Place(h.Place).At, b.Place(h.Place).Name
	}
	return shown
}

// Show gives all that is open knowledge.
func (b Board) Show() view.CrownWar {
	w := view.CrownWar{Realm: b.Realm, Began: b.Began, TurnsLeft: b.Remaining(), Deck: len(b.Deck), Alliance: b.allianceSize(), Storm: b.Storm == b.Now()}
	if n := b.Convener(); n != nil {
		w.Convener = n.Faction
	}
	for _, h := range b.Heirs {
		w.Heirs = append(w.Heirs, b.showHeir(h))
	}
	for _, id := range b.PlacesWhere(Anywhere) {
		p := b.Place(id)
		w.Places = append(w.Places, view.Place{Name: p.Name, At: p.At, Kind: p.Kind, Cathedral: p.Cathedral, Needs: b.Needs(id), Holder: p.Holder})
	}
	for _, card := range b.Chancery {
		w.Chancery = append(w.Chancery, *b.Card(card))
	}
	for i, f := range b.Factions {
		shown := view.Faction{ID: f.ID, Name: f.Name, Colour: colours[i%len(colours)], Nobles: []view.Noble{},
			Troops: b.Troops(b.NoblesOf(f.ID)...), Votes: b.TotalVotes(f.ID), Allies: slices.Clone(f.Allies)}
		shown.Lords, shown.Commons = b.votes(f.ID)
		for _, n := range b.NoblesOf(f.ID) {
			shown.Nobles = append(shown.Nobles, b.ShowNoble(n))
		}
		w.Factions = append(w.Factions, shown)
	}
	return w
}
