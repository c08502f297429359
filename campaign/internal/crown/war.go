package crown

import (
	"slices"

	"triban/campaign/internal/dice"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// Campaign is what a crown war needs of the campaign round it.
type Campaign interface {
	// Record logs an event. A secret one is known to its faction alone.
	Record(event view.Event, secret bool) view.EventID
	Throw(rule view.RuleID, subject ...int) *dice.Dice
	// Ennoble gives a new noble an id, and a place in history.
	Ennoble(name string) view.CharacterID
	// Bury takes a dead heir or noble out of the realm's court, if that is where he came from.
	Bury(view.CharacterID)
	// LayWaste blights an area that is fought over.
	LayWaste(view.TribanID, view.EventID)
}

// A War is a board that the rules can change.
type War struct {
	Board
	Campaign
}

func (w War) log(event view.Event) view.EventID {
	event.Realm = w.Realm
	return w.Record(event, false)
}

// about starts an event of which a noble is the subject.
func about(rule view.RuleID, outcome string, n *state.Noble, cause view.EventID) view.Event {
	return view.Event{Rule: rule, Outcome: outcome, Faction: n.Faction, Character: n.ID, Triban: n.At, Cause: cause}
}

// Join makes one alliance of two factions and their allies (crown.alliance).
func (w War) Join(x, y view.FactionID, reason *view.Reason, cause view.EventID) {
	members := slices.Concat([]view.FactionID{x, y}, w.Faction(x).Allies, w.Faction(y).Allies)
	slices.Sort(members)
	for _, id := range members {
		w.Faction(id).Allies = state.Without(members, id)
	}
	w.log(view.Event{Rule: "crown.alliance", Outcome: "allied", Faction: x, Rival: y, Reason: reason, Cause: cause})
}

// Part takes a faction out of its alliance. They keep the peace for the rest of this turn.
func (w War) Part(f *state.Faction) {
	for _, id := range f.Allies {
		w.Faction(id).Allies = state.Without(w.Faction(id).Allies, f.ID)
		w.log(view.Event{Rule: "crown.alliance", Outcome: "parted", Faction: f.ID, Rival: id})
	}
	f.Allies, f.Parted, f.PartedUntil = nil, f.Allies, w.Now()
	for _, n := range w.Nobles {
		if n.Inside != 0 && !w.Friends(n.Faction, w.Place(n.Inside).Holder) {
			n.Inside = 0
		}
	}
}

// slay logs the death of an heir.
func (w War) slay(h *state.Heir, event view.Event) {
	event.Character = h.Person.ID
	if n := w.Noble(h.With); n != nil && event.Triban == 0 {
		event.Triban = n.At
	}
	if event.Rule == "" {
		event.Rule = "crown.heirs"
	}
	w.log(event)
	h.Dead, h.With, h.Place = true, 0, 0
	w.Bury(h.Person.ID)
}

// Execute puts to death an heir that a faction holds (crown.heirs).
func (w War) Execute(h *state.Heir, reason *view.Reason) {
	w.slay(h, view.Event{Outcome: "executed", Faction: w.Holder(h), Reason: reason})
}

// secure puts an heir in a noble's keeping.
func (w War) secure(h *state.Heir, n *state.Noble, cause view.EventID) {
	from := w.Holder(h)
	if h.With, h.Place = n.ID, 0; from != n.Faction {
		w.log(view.Event{Rule: "crown.heirs", Outcome: "taken", Faction: n.Faction, Rival: from, Character: h.Person.ID, Subject: n.ID, Triban: n.At, Cause: cause})
	}
}

// strand leaves an heir whose keeper is gone to wait in the nearest place.
func (w War) strand(h *state.Heir, from view.TribanID) {
	h.With = 0
	for area := range w.Around(from, state.Anywhere, nil) {
		if places := w.PlacesWhere(func(p *state.Place) bool { return p.At == area }); len(places) > 0 {
			h.Place = places[0]
			return
		}
	}
	h.Place = 1
}

// Crown crowns an heir, for whom Minster has found a town (crown.coronation).
func (w War) Crown(h *state.Heir, reason *view.Reason) {
	town := w.Place(w.Minster(h))
	h.Crowned, h.Anointed = true, w.Now()
	w.log(view.Event{Rule: "crown.coronation", Faction: w.Holder(h), Character: h.Person.ID, Subject: h.With, Triban: town.At, Detail: town.Name, Reason: reason, Cause: w.Cause})
}

// Summon opens a parliament where the convener stands, and brings a rival noble to it by writ (crown.parliament).
func (w War) Summon(f *state.Faction, rival *state.Noble) view.EventID {
	caller := w.Convener()
	f.Secrets.Writs--
	w.Parliament = caller.At
	w.send(rival, caller.At)
	rival.Pinned, caller.Pinned = w.Now(), w.Now()
	event := about("crown.parliament", "called", caller, w.Cause)
	event.Rival, event.Subject, event.Detail = rival.Faction, rival.ID, w.Place(w.OpenTown(f.ID, caller.At, false)).Name
	return w.log(event)
}

// send puts a noble in an area at once. His heirs stay with another of his faction, if one is there.
func (w War) send(n *state.Noble, to view.TribanID) {
	if keeper := w.Chief(state.Without(w.Stack(n.Faction, n.At), n)); keeper != nil && to != n.At {
		for _, h := range w.Escorted(n) {
			h.With = keeper.ID
		}
	}
	n.At, n.Inside, n.Move = to, 0, nil
}

// Evict clears the places of areas that the realm has lost.
func (w War) Evict() {
	for i := range w.Places {
		place, id := &w.Places[i], state.PlaceID(i+1)
		if w.onBoard(place.At) {
			continue
		}
		place.Holder = 0
		for _, n := range w.Within(id) {
			n.Inside = 0
		}
		for _, h := range w.Waiting(id) {
			w.strand(h, place.At)
		}
	}
}
