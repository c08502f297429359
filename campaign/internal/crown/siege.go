package crown

import (
	"slices"

	"triban/campaign/internal/state"
	"triban/campaign/view"
	"triban/data"
)

// invested is the place that a noble who has arrived besieges, or 0: his errand's, or the one that his quarry is in.
func (b Board) invested(n *state.Noble) state.PlaceID {
	switch {
	case !b.arrived(n) || b.foe(n) != 0:
		return 0
	case n.Move.Kind == view.PursueNoble:
		return b.Noble(n.Move.Quarry).Inside
	}
	return n.Move.Place
}

// Besiege tries each siege that a faction has laid (crown.siege).
func (w War) Besiege(f *state.Faction) []Captive {
	var captives []Captive
	var tried []state.PlaceID
	for _, n := range w.NoblesOf(f.ID) {
		if place := w.invested(n); place != 0 && !slices.Contains(tried, place) && w.MayAttack(f.ID, w.Place(place).Holder) {
			tried, captives = append(tried, place), append(captives, w.storm(n, place)...)
		}
	}
	return captives
}

func (w War) storm(n *state.Noble, id state.PlaceID) []Captive {
	place := w.Place(id)
	host := state.Filter(w.Host(n.Faction, n.At), func(ally *state.Noble) bool { return w.MayAttack(ally.Faction, place.Holder) })
	chief := w.Chief(state.Filter(host, func(own *state.Noble) bool { return own.Faction == n.Faction }))
	event := about("crown.siege", "too-few", chief, w.Cause)
	event.Rival, event.Detail, event.Points, event.Reason = place.Holder, place.Name, []int{w.Troops(host...), w.Needs(id)}, n.Move.Reason
	if event.Points[0] < event.Points[1] {
		w.log(event)
		return nil
	}
	event.Rolls, event.Need, event.Outcome = []int{w.Throw("crown.siege", int(chief.ID), int(id)).D6()}, w.Rules().BadWeather+1, "weather"
	if event.Rolls[0] < event.Need {
		w.log(event)
		return nil
	}
	event.Outcome = "taken"
	cause := w.log(event)
	w.LayWaste(place.At, cause)
	captives := w.capture(w.Within(id), chief, cause)
	place.Holder = n.Faction
	for i := range w.Cards {
		if card := state.CardID(i + 1); w.Cards[i].Kind == data.TownCard && w.placeOf(card) == id && w.bearer(card) != nil {
			w.attach(card, chief)
		}
	}
	w.collect(n.Faction, cause)
	return captives
}
