package crown

import (
	"slices"

	"triban/campaign/internal/dice"
	"triban/campaign/internal/state"
	"triban/campaign/view"
	"triban/data"
)

// eventDeck has each kind of event as often as it comes (crown.events).
var eventDeck = slices.Concat(
	slices.Repeat([]string{"plague"}, 2), slices.Repeat([]string{"revolt"}, 3), slices.Repeat([]string{"raid"}, 2),
	[]string{"embassy"}, slices.Repeat([]string{"storms"}, 2), slices.Repeat([]string{"writ"}, 6), slices.Repeat([]string{"free-move"}, 4))

// DrawEvents draws the events of a turn, before its orders are given.
func (w War) DrawEvents(turn int) {
	var stricken []state.PlaceID
	for i := range w.Rules().Events {
		d := w.Throw("crown.events", int(w.Realm), turn, i)
		event := view.Event{Rule: "crown.events", Outcome: eventDeck[d.Die(len(eventDeck))-1], Realm: w.Realm}
		switch event.Outcome {
		case "plague":
			stricken = append(stricken, w.plague(event, d, stricken))
		case "storms":
			w.Storm = turn
			w.log(event)
		case "writ", "free-move":
			w.favour(event, dice.One(d, w.Factions))
		default:
			w.callAway(event, d)
		}
	}
}

func (w War) favour(event view.Event, f *state.Faction) {
	if event.Faction = f.ID; event.Outcome == "writ" {
		f.Secrets.Writs++
	} else {
		f.Secrets.FreeMoves++
	}
	w.Record(event, true)
}

// plague kills all inside one town that is not yet stricken, and gives the town.
func (w War) plague(event view.Event, d *dice.Dice, stricken []state.PlaceID) state.PlaceID {
	towns := slices.DeleteFunc(w.PlacesWhere(IsTown), func(id state.PlaceID) bool { return slices.Contains(stricken, id) })
	if len(towns) == 0 {
		return 0
	}
	town := dice.One(d, towns)
	event.Triban, event.Detail = w.Place(town).At, w.Place(town).Name
	cause, inside := w.log(event), w.Within(town)
	for _, h := range slices.Concat(w.Waiting(town), w.Escorted(inside...)) {
		w.slay(h, view.Event{Outcome: "plague", Faction: w.Holder(h), Triban: event.Triban, Cause: cause})
	}
	for _, n := range inside {
		w.fell(n, nil, view.Event{Rule: "crown.events", Outcome: "plague-death", Faction: n.Faction, Cause: cause})
	}
	return town
}

// callAway sends a named noble and an officer to a revolt or a raid, or a sole king to an embassy.
func (w War) callAway(event view.Event, d *dice.Dice) {
	places := w.PlacesWhere(func(p *state.Place) bool { return event.Outcome == "revolt" || w.Area(p.At).Coastal })
	if len(places) == 0 {
		return
	}
	event.Triban = w.Place(dice.One(d, places)).At
	cause := w.log(event)
	for _, n := range w.called(event.Outcome, d) {
		if n.At == event.Triban || !w.reaches(n, event.Triban) {
			continue
		}
		w.send(n, event.Triban)
		if king := w.soleKing(); event.Outcome == "embassy" {
			king.With = n.ID
		}
		w.log(about("crown.events", "called", n, cause))
	}
}

// reaches keeps an event from marooning a noble where he has no way back.
func (b Board) reaches(n *state.Noble, area view.TribanID) bool {
	return b.Turns([]*state.Noble{n}, area) < Never
}

func (w War) called(kind string, d *dice.Dice) []*state.Noble {
	if kind == "embassy" {
		if king := w.soleKing(); king != nil {
			return []*state.Noble{w.Noble(king.With)}
		}
		return nil
	}
	var named []state.CardID
	for _, kind := range []data.CardKind{data.NobleCard, data.OfficeCard} {
		var cards []state.CardID
		for i := range w.Cards {
			if w.Cards[i].Kind == kind {
				cards = append(cards, state.CardID(i+1))
			}
		}
		if len(cards) > 0 {
			named = append(named, dice.One(d, cards))
		}
	}
	return w.NoblesWhere(func(n *state.Noble) bool {
		return slices.ContainsFunc(named, func(card state.CardID) bool { return n.Card == card || slices.Contains(n.Cards, card) })
	})
}
