package crown

import (
	"slices"

	"triban/campaign/internal/dice"
	"triban/campaign/internal/state"
	"triban/campaign/view"
	"triban/data"
)

// titled reports whether a noble has a title, by birth or by a card.
func (b Board) titled(n *state.Noble) bool {
	return b.Card(n.Card).Mark != "" || b.Count([]*state.Noble{n}, data.TitleCard, "") > 0
}

// MayHold: one title for an untitled noble, one office for a titled one, and the rest freely (crown.deck).
func (b Board) mayHold(n *state.Noble, card state.CardID) bool {
	switch b.Card(card).Kind {
	case data.TitleCard:
		return !b.titled(n)
	case data.OfficeCard:
		return b.titled(n) && b.Count([]*state.Noble{n}, data.OfficeCard, "") == 0
	}
	return true
}

// loose reports whether a card passes from noble to noble: a town, a bishop, a ship or mercenaries.
func (b Board) loose(card state.CardID) bool {
	kind := b.Card(card).Kind
	return kind != data.TitleCard && kind != data.OfficeCard
}

// bearer is the noble to whom a card is attached, or nil.
func (b Board) bearer(card state.CardID) *state.Noble {
	if at := slices.IndexFunc(b.Nobles, func(n *state.Noble) bool { return slices.Contains(n.Cards, card) }); at >= 0 {
		return b.Nobles[at]
	}
	return nil
}

// BarredGift says why a card cannot go from its bearer to another noble of the faction, or gives "".
func (b Board) BarredGift(card state.CardID, to *state.Noble) string {
	from := b.bearer(card)
	fresh := slices.Contains(b.Faction(from.Faction).Fresh, card)
	switch {
	case from == to:
		return to.Name + " has it"
	case !b.mayHold(to, card):
		return to.Name + " cannot hold it"
	case b.Card(card).Kind == data.TitleCard && b.Count([]*state.Noble{from}, data.OfficeCard, "") > 0:
		return "the office of " + from.Name + " needs it"
	case !fresh && !b.loose(card):
		return "it has been held too long to pass"
	case !fresh && from.At != to.At:
		return "they are not in one area"
	}
	return ""
}

// Pass moves a card to a noble.
func (w War) Pass(card state.CardID, n *state.Noble) {
	if from := w.bearer(card); from != nil {
		from.Cards = state.Without(from.Cards, card)
	}
	n.Cards = append(n.Cards, card)
}

// attach gives a card to a noble, and its place to his faction, unless someone is inside.
func (w War) attach(card state.CardID, n *state.Noble) {
	w.Pass(card, n)
	w.claim(w.placeOf(card), n.Faction)
}

func (w War) claim(place state.PlaceID, id view.FactionID) {
	if place != 0 && w.onBoard(w.Place(place).At) && len(w.Within(place)) == 0 {
		w.Place(place).Holder = id
	}
}

// fittest is the noble who should have a card: the strongest who may hold it, or nil.
func (b Board) fittest(nobles []*state.Noble, card state.CardID) *state.Noble {
	return b.Chief(state.Filter(nobles, func(n *state.Noble) bool { return b.mayHold(n, card) }))
}

// Raise brings a noble's card into play for a faction, at his seat.
func (w War) Raise(f *state.Faction, card state.CardID, id view.CharacterID, name string) *state.Noble {
	n := &state.Noble{ID: id, Name: name, Faction: f.ID, Card: card, Leader: len(w.NoblesOf(f.ID)) == 0}
	w.Nobles = append(w.Nobles, n)
	w.claim(w.placeOf(card), f.ID)
	w.goHome(n)
	return n
}

// goHome puts a noble at his seat, or else at a place of his faction's, or else at any.
func (w War) goHome(n *state.Noble) {
	homes := slices.Concat(
		w.PlacesWhere(func(p *state.Place) bool { return p.Name == w.Card(n.Card).Place && p.At != n.At }),
		w.PlacesWhere(func(p *state.Place) bool { return p.Holder == n.Faction && p.At != n.At }),
		w.PlacesWhere(func(p *state.Place) bool { return p.At != n.At }), w.PlacesWhere(Anywhere), []state.PlaceID{1})
	n.At, n.Inside, n.Move = w.Place(homes[0]).At, 0, nil
}

// receive puts a drawn card into play. A title or an office that nobody can hold goes to Chancery.
func (w War) receive(f *state.Faction, card state.CardID) view.Event {
	name := w.Card(card).Name
	event := view.Event{Rule: "crown.deck", Outcome: "drawn", Faction: f.ID, Detail: name}
	switch n := w.fittest(w.NoblesOf(f.ID), card); {
	case w.Card(card).Kind == data.NobleCard:
		n = w.Raise(f, card, w.Ennoble(name), name)
		event.Outcome, event.Character, event.Triban = "noble", n.ID, n.At
	case n == nil:
		w.Chancery, event.Outcome = append(w.Chancery, card), "chancery"
	default:
		w.attach(card, n)
		f.Fresh, event.Character = append(f.Fresh, card), n.ID
	}
	return event
}

// take removes the next card from the deck, the next noble if noble is true. It gives 0 if there is none.
func (w War) take(noble bool) state.CardID {
	for _, card := range slices.Backward(w.Deck) {
		if !noble || w.Card(card).Kind == data.NobleCard {
			w.Deck = state.Without(w.Deck, card)
			return card
		}
	}
	return 0
}

// Draw gives a faction a card. One with no noble left draws until it has one (crown.deck).
func (w War) Draw(f *state.Faction, cause view.EventID) {
	if card := w.take(len(w.NoblesOf(f.ID)) == 0); card != 0 {
		event := w.receive(f, card)
		event.Cause = cause
		w.log(event)
	}
}

// Deal shuffles the deck and deals part of it evenly, with a noble for every faction (crown.deck).
func (w War) Deal() {
	dice.Shuffle(w.Throw("crown.deck", int(w.Realm)), w.Deck)
	each := max(len(w.Cards)*w.Rules().Dealt/100/len(w.Factions), 1)
	hands := make([][]state.CardID, len(w.Factions))
	for round := range each {
		for i, f := range w.Factions {
			if held := len(w.NoblesOf(f.ID)); round >= held {
				hands[i] = append(hands[i], w.take(round == 0))
			}
		}
	}
	order := []data.CardKind{data.NobleCard, data.TitleCard, data.OfficeCard}
	rank := func(card state.CardID) int {
		if at := slices.Index(order, w.Card(card).Kind); at >= 0 {
			return at*1000 - w.Card(card).Troops
		}
		return len(order) * 1000
	}
	for i, f := range w.Factions {
		hand := state.Without(hands[i], 0)
		slices.SortStableFunc(hand, func(x, y state.CardID) int { return rank(x) - rank(y) })
		for _, card := range hand {
			w.receive(f, card)
		}
	}
}

// discard puts a card back somewhere in the deck. Titles and offices go to Chancery, and their places are given up.
func (w War) discard(card state.CardID, from view.FactionID) {
	if place := w.placeOf(card); place != 0 && w.Place(place).Holder == from && len(w.Within(place)) == 0 {
		w.Place(place).Holder = 0
	}
	if !w.loose(card) {
		w.Chancery = append(w.Chancery, card)
		return
	}
	w.Deck = slices.Insert(slices.Clone(w.Deck), w.Throw("crown.deck", int(w.Realm), int(card)).Pick(len(w.Deck)+1), card)
}

// despoil gives a noble's heirs, towns, bishops, ships and mercenaries to another. With nil, the heirs are stranded.
func (w War) despoil(n, to *state.Noble, cause view.EventID) {
	for _, h := range w.Escorted(n) {
		if to == nil {
			w.strand(h, n.At)
		} else {
			w.secure(h, to, cause)
		}
	}
	for _, card := range n.Cards {
		if to != nil && w.loose(card) {
			w.attach(card, to)
		}
	}
}

// fell logs a noble's death. His card goes back to the deck, where another of his name waits.
func (w War) fell(n, heir *state.Noble, event view.Event) {
	event.Character, event.Triban = n.ID, n.At
	w.remove(n, heir, w.log(event))
}

// Lose takes out of the war an heir or a noble who has died as one of the realm's court.
func (w War) Lose(id view.CharacterID, cause view.EventID) {
	if h := w.Heir(id); h != nil {
		h.Dead, h.With, h.Place = true, 0, 0
	}
	if n := w.Noble(id); n != nil {
		w.remove(n, w.Chief(state.Without(w.Stack(n.Faction, n.At), n)), cause)
	}
}

func (w War) remove(n, heir *state.Noble, cause view.EventID) {
	w.despoil(n, heir, cause)
	w.Nobles = state.Without(w.Nobles, n)
	for _, card := range append(n.Cards, n.Card) {
		w.discard(card, n.Faction)
	}
	if next := w.Chief(w.NoblesOf(n.Faction)); n.Leader && next != nil {
		next.Leader = true
	}
	w.Bury(n.ID)
}

// Grant hands out a Chancery card at a parliament.
func (w War) Grant(card state.CardID, n *state.Noble, by view.FactionID, cause view.EventID) {
	w.Chancery = state.Without(w.Chancery, card)
	w.attach(card, n)
	w.log(view.Event{Rule: "crown.parliament", Outcome: "granted", Faction: by, Rival: n.Faction, Character: n.ID, Triban: n.At, Detail: w.Card(card).Name, Cause: cause})
}

// A Grant is a Chancery card, and a noble at the parliament who could hold it.
type Grant struct {
	Card  state.CardID
	Noble *state.Noble
}

// Present are the nobles at this turn's parliament.
func (b Board) Present() []*state.Noble {
	return b.NoblesWhere(func(n *state.Noble) bool { return n.At == b.Parliament })
}

func (b Board) Grants(nobles []*state.Noble) []Grant {
	var grants []Grant
	for _, card := range b.Chancery {
		for _, n := range nobles {
			if b.mayHold(n, card) {
				grants = append(grants, Grant{card, n})
			}
		}
	}
	return grants
}
