package crown

import (
	"slices"

	"triban/campaign/internal/state"
	"triban/campaign/view"
	"triban/data"
)

func (b Board) heirsWhere(match func(*state.Heir) bool) []*state.Heir {
	return state.Filter(b.Heirs, func(h *state.Heir) bool { return !h.Dead && match(h) })
}

func (b Board) Living() []*state.Heir { return b.heirsWhere(func(*state.Heir) bool { return true }) }

// Holder is the faction that holds an heir, or 0.
func (b Board) Holder(h *state.Heir) view.FactionID {
	if n := b.Noble(h.With); n != nil {
		return n.Faction
	}
	return 0
}

func (b Board) HeirsOf(id view.FactionID) []*state.Heir {
	return b.heirsWhere(func(h *state.Heir) bool { return b.Holder(h) == id })
}

func (b Board) Escorted(nobles ...*state.Noble) []*state.Heir {
	return b.heirsWhere(func(h *state.Heir) bool {
		return slices.ContainsFunc(nobles, func(n *state.Noble) bool { return n.ID == h.With })
	})
}

// Waiting gives the heirs in a place who are with no noble.
func (b Board) Waiting(place state.PlaceID) []*state.Heir {
	return b.heirsWhere(func(h *state.Heir) bool { return h.Place == place })
}

// Senior reports whether an heir is the first living of a house.
func (b Board) Senior(h *state.Heir) bool {
	house := b.heirsWhere(func(other *state.Heir) bool { return other.Person.House == h.Person.House })
	return len(house) > 0 && house[0] == h
}

// Houses are those of which a faction holds heirs.
func (b Board) Houses(id view.FactionID) []string {
	var houses []string
	for _, h := range b.HeirsOf(id) {
		if !slices.Contains(houses, h.Person.House) {
			houses = append(houses, h.Person.House)
		}
	}
	return houses
}

// soleKing is the one crowned heir, if there is only one and a faction holds him.
func (b Board) soleKing() *state.Heir {
	if kings := b.heirsWhere(func(h *state.Heir) bool { return h.Crowned }); len(kings) == 1 && kings[0].With != 0 {
		return kings[0]
	}
	return nil
}

// Convener is the noble with a sole king, or else the Chancellor, or nil (crown.parliament).
func (b Board) Convener() *state.Noble {
	if king := b.soleKing(); king != nil {
		return b.Noble(king.With)
	}
	for _, n := range b.Nobles {
		if b.Count([]*state.Noble{n}, data.OfficeCard, data.Chancellor) > 0 {
			return n
		}
	}
	return nil
}

// OpenTown finds a town in an area that no enemy of a faction holds, or gives 0. With cathedral, it must have one.
func (b Board) OpenTown(id view.FactionID, area view.TribanID, cathedral bool) state.PlaceID {
	towns := b.PlacesWhere(func(p *state.Place) bool {
		return p.At == area && IsTown(p) && (p.Cathedral || !cathedral) && (p.Holder == 0 || b.Friends(id, p.Holder))
	})
	if len(towns) == 0 {
		return 0
	}
	return towns[0]
}

// BarredParliament says why a faction cannot call one now, or gives "".
func (b Board) BarredParliament(id view.FactionID) string {
	switch n := b.Convener(); {
	case n == nil || n.Faction != id:
		return "only a sole king calls it, or else the Chancellor"
	case b.Faction(id).Secrets.Writs == 0:
		return "you have no writ to summon a rival"
	case b.OpenTown(id, n.At, false) == 0:
		return n.Name + " is not at an open town"
	}
	return ""
}

// Anoint reports whether some nobles have the clergy to crown a king: an archbishop or two bishops (crown.coronation).
func (b Board) Anoint(nobles []*state.Noble) bool {
	return b.Count(nobles, data.ClergyCard, data.Archbishop) > 0 || b.Count(nobles, data.ClergyCard, "") > 1
}

// Minster is the cathedral town in which an heir can be crowned now, or 0.
func (b Board) Minster(h *state.Heir) state.PlaceID {
	n := b.Noble(h.With)
	if n == nil || h.Crowned || !b.Senior(h) {
		return 0
	}
	if !b.Anoint(b.NoblesWhere(func(other *state.Noble) bool { return other.At == n.At && b.Friends(n.Faction, other.Faction) })) {
		return 0
	}
	return b.OpenTown(n.Faction, n.At, true)
}
