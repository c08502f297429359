// Package crown is the rules of a crown war: its board, its cards, its heirs and
// its votes. The campaign's steps call on it, and put its choices to the factions.
package crown

import (
	"slices"

	"triban/campaign/internal/state"
	"triban/campaign/view"
	"triban/data"
)

// A Board answers questions about a crown war, and changes nothing.
type Board struct {
	state.Public
	*state.CrownWar
	// Realm is what is fought for.
	Realm view.RealmID
}

func (b Board) Rules() *data.CrownRules { return &b.Numbers().Crown }

// SeenBy is the board as one faction knows it.
func (b Board) SeenBy(id view.FactionID) Board {
	return Board{b.Public, b.CrownWar.SeenBy(id), b.Realm}
}

// Remaining counts the turns before the votes are counted, this one included (crown.length).
func (b Board) Remaining() int { return b.Began + b.Rules().Turns - b.Now() }

// onBoard is false for an area that the realm has lost, or never held.
func (b Board) onBoard(area view.TribanID) bool { return b.Owner(area) == b.Realm }

// PlacesWhere gives the places on the board that match.
func (b Board) PlacesWhere(match func(*state.Place) bool) []state.PlaceID {
	var ids []state.PlaceID
	for i := range b.Places {
		if b.onBoard(b.Places[i].At) && match(&b.Places[i]) {
			ids = append(ids, state.PlaceID(i+1))
		}
	}
	return ids
}

// placeOf is the place that comes with a card, or 0.
func (b Board) placeOf(card state.CardID) state.PlaceID {
	name := b.Card(card).Place
	return state.PlaceID(slices.IndexFunc(b.Places, func(p state.Place) bool { return p.Name == name }) + 1)
}

func Anywhere(*state.Place) bool { return true }

func IsTown(p *state.Place) bool { return p.Kind == data.Town || p.Kind == data.City }

func (b Board) NoblesWhere(match func(*state.Noble) bool) []*state.Noble {
	return state.Filter(b.Nobles, match)
}

func (b Board) NoblesOf(id view.FactionID) []*state.Noble {
	return b.NoblesWhere(func(n *state.Noble) bool { return n.Faction == id })
}

// Stack is a faction's nobles in an area.
func (b Board) Stack(id view.FactionID, area view.TribanID) []*state.Noble {
	return b.NoblesWhere(func(n *state.Noble) bool { return n.Faction == id && n.At == area })
}

// Host is the nobles in the open in an area who would fight on a faction's side (crown.alliance).
func (b Board) Host(id view.FactionID, area view.TribanID) []*state.Noble {
	return b.NoblesWhere(func(n *state.Noble) bool { return n.At == area && n.Inside == 0 && b.Friends(id, n.Faction) })
}

func (b Board) Within(place state.PlaceID) []*state.Noble {
	return b.NoblesWhere(func(n *state.Noble) bool { return n.Inside == place })
}

// TroopsAt counts what some nobles would have in an area, where an office may be on its own ground.
func (b Board) TroopsAt(area view.TribanID, nobles ...*state.Noble) int {
	troops := 0
	for _, n := range nobles {
		troops += b.Card(n.Card).Troops
		for _, id := range n.Cards {
			card := b.Card(id)
			if troops += card.Troops; slices.Contains(card.Ground, b.TribanName(area)) {
				troops += card.Bonus
			}
		}
	}
	return troops
}

// Troops counts what some nobles have where they stand.
func (b Board) Troops(nobles ...*state.Noble) int {
	troops := 0
	for _, n := range nobles {
		troops += b.TroopsAt(n.At, n)
	}
	return troops
}

// Chief is the one with most troops, or nil.
func (b Board) Chief(nobles []*state.Noble) *state.Noble {
	if len(nobles) == 0 {
		return nil
	}
	return slices.MaxFunc(nobles, func(x, y *state.Noble) int { return b.Troops(x) - b.Troops(y) })
}

// Count counts the cards of a kind that some nobles hold. With a mark, only those that bear it.
func (b Board) Count(nobles []*state.Noble, kind data.CardKind, mark data.CardMark) int {
	count := 0
	for _, n := range nobles {
		for _, id := range n.Cards {
			if card := b.Card(id); card.Kind == kind && (mark == "" || card.Mark == mark) {
				count++
			}
		}
	}
	return count
}

// Needs is the troops that a besieger must have (crown.siege).
func (b Board) Needs(place state.PlaceID) int {
	garrison := b.Rules().Town
	switch b.Place(place).Kind {
	case data.Castle:
		garrison = b.Rules().Castle
	case data.City:
		garrison = b.Rules().City
	}
	return garrison + b.Troops(b.Within(place)...)
}

// Friends reports whether two factions are one, or allied.
func (b Board) Friends(x, y view.FactionID) bool {
	return x == y || x != 0 && slices.Contains(b.Faction(x).Allies, y)
}

// MayAttack is false between allies, and for a turn after they part (crown.alliance). Faction 0 is nobody's garrison.
func (b Board) MayAttack(x, y view.FactionID) bool {
	peace := func(x, y view.FactionID) bool {
		return b.Faction(x).PartedUntil >= b.Now() && slices.Contains(b.Faction(x).Parted, y)
	}
	return y == 0 || !b.Friends(x, y) && !peace(x, y) && !peace(y, x)
}

// allianceSize is how many factions may be allied together (crown.alliance).
func (b Board) allianceSize() int { return max(len(b.Factions)/2, 1) }

// BarredAlliance says why two factions may not ally, or gives "".
func (b Board) BarredAlliance(x, y view.FactionID) string {
	switch {
	case b.allianceSize() == 1:
		return "there are too few factions for alliances"
	case b.Friends(x, y):
		return "you are allied already"
	case len(b.Faction(x).Allies)+len(b.Faction(y).Allies)+2 > b.allianceSize():
		return "the alliance would be too large"
	}
	return ""
}
