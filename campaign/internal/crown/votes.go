package crown

import (
	"triban/campaign/internal/state"
	"triban/campaign/view"
	"triban/data"
)

// PlaceVotes are what a place has in the Commons.
func (b Board) PlaceVotes(p *state.Place) int {
	return map[data.PlaceKind]int{data.City: b.Rules().CityVotes, data.Town: b.Rules().TownVotes}[p.Kind]
}

// votes gives a faction's votes in the two Houses, by source. Allies count apart (crown.victory).
func (b Board) votes(id view.FactionID) (lords, commons []view.Modifier) {
	add := func(name string, inLords, inCommons int) {
		if inLords > 0 {
			lords = append(lords, view.Modifier{Name: name, Value: inLords})
		}
		if inCommons > 0 {
			commons = append(commons, view.Modifier{Name: name, Value: inCommons})
		}
	}
	switch n, king := b.Convener(), b.soleKing(); {
	case n == nil || n.Faction != id:
	case king != nil:
		add("the sole king", 0, b.Rules().KingVotes)
	default:
		add("the Chancellor", 0, b.Rules().KingVotes)
	}
	for _, h := range b.HeirsOf(id) {
		if b.Senior(h) {
			add(h.Person.Name, b.Rules().HeirVotes, b.Rules().HeirVotes)
		}
	}
	for _, n := range b.NoblesOf(id) {
		add(n.Name, b.Card(n.Card).Lords, b.Card(n.Card).Commons)
		for _, card := range n.Cards {
			add(b.Card(card).Name, b.Card(card).Lords, b.Card(card).Commons)
		}
	}
	for _, place := range b.PlacesWhere(func(p *state.Place) bool { return p.Holder == id }) {
		add(b.Place(place).Name, 0, b.PlaceVotes(b.Place(place)))
	}
	return lords, commons
}

func (b Board) TotalVotes(id view.FactionID) int {
	lords, commons := b.votes(id)
	return state.Sum(lords) + state.Sum(commons)
}

// The outcomes of crown.victory.
const (
	byLastHeir = "last-heir"
	byVotes    = "votes"
)

// Decided gives the winner, once there is one, and logs the victory. Final is true at the end of a turn.
func (w War) Decided(final bool) (winner *state.Faction, cause view.EventID) {
	living := w.Living()
	event := view.Event{Rule: "crown.victory", Outcome: byVotes, Cause: w.Cause}
	switch {
	case len(living) == 1 && living[0].Crowned && living[0].With != 0:
		winner, event.Outcome = w.Faction(w.Holder(living[0])), byLastHeir
	case len(living) == 0 || final && w.Remaining() <= 1:
		winner = w.count(&event)
	default:
		return nil, 0
	}
	if event.Faction = winner.ID; w.Claimant(winner.ID) != nil {
		event.Character = w.Claimant(winner.ID).Person.ID
	}
	return winner, w.log(event)
}

// count finds the faction with most votes. A tie goes to troops, and then to dice.
func (w War) count(event *view.Event) *state.Faction {
	for _, f := range w.Factions {
		event.Modifiers = append(event.Modifiers, view.Modifier{Name: f.Name, Value: w.TotalVotes(f.ID)})
	}
	tied := best(w.Factions, func(f *state.Faction) int { return w.TotalVotes(f.ID) })
	tied = best(tied, func(f *state.Faction) int { return w.Troops(w.NoblesOf(f.ID)...) })
	for d := w.Throw("crown.victory", int(w.Realm)); len(tied) > 1; {
		tied = best(tied, func(*state.Faction) int {
			event.Rolls = append(event.Rolls, d.D6())
			return event.Rolls[len(event.Rolls)-1]
		})
	}
	event.Count = new(w.TotalVotes(tied[0].ID))
	return tied[0]
}

func best(factions []*state.Faction, score func(*state.Faction) int) []*state.Faction {
	var top []*state.Faction
	most := -1
	for _, f := range factions {
		n := score(f)
		if n > most {
			top, most = nil, n
		}
		if n == most {
			top = append(top, f)
		}
	}
	return top
}

// Claimant is the heir that a faction would put on the throne: the last to be crowned, or else the first. It is nil if it holds none.
func (b Board) Claimant(id view.FactionID) *state.Heir {
	var claimant *state.Heir
	for _, h := range b.HeirsOf(id) {
		if claimant == nil || h.Crowned && (!claimant.Crowned || h.Anointed > claimant.Anointed) {
			claimant = h
		}
	}
	return claimant
}
