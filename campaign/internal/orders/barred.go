package orders

import (
	"slices"

	"triban/campaign/internal/sight"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// Absent says why a character can give no order, or gives "".
func Absent(p state.Public, c *state.Character) string {
	switch {
	case c.Captor != 0:
		return "held by " + p.RealmName(c.Captor)
	case !p.Able(c):
		return "wounded"
	}
	return ""
}

// Barred says why an order cannot be carried out as things stand, or gives "". It leaves cards aside.
func Barred(s *sight.Sight, c *state.Character, o *state.Order) string {
	switch spec, _ := SpecOf(o.Kind); {
	case o.Kind == view.Raid && !s.Numbers().Play.Raids:
		return "raids are switched off"
	case spec.Aim == AtRealm:
		return barredEnvoy(s, o)
	case spec.Aim == AtNothing:
		return when(s.Me.Counsel.Trains >= len(s.Me.Lands), "a siege train is waiting already")
	case spec.Type == view.Administrator && o.Kind != view.Trade, o.Kind == view.Defend:
		return barredAtHome(s, o)
	}
	return barredAbroad(s, c, o)
}

func when(holds bool, bar string) string {
	if holds {
		return bar
	}
	return ""
}

func barredAtHome(s *sight.Sight, o *state.Order) string {
	t := s.Triban(o.Triban)
	switch {
	case t.Realm != s.Me.ID:
		return "the realm does not hold it"
	case o.Kind == view.Defend:
		return ""
	case t.Siege != nil:
		return "it is besieged"
	case o.Kind == view.BuildWalls:
		return when(s.Walled(t.ID), "it has walls")
	case o.Kind == view.BuildValue:
		return when(t.Value >= s.Numbers().Land.MostValue, "its value can rise no further")
	case o.Kind == view.BuildRelief:
		return when(t.Blight == 0, "it is not blighted")
	}
	return ""
}

func barredAbroad(s *sight.Sight, c *state.Character, o *state.Order) string {
	t := s.Triban(o.Triban)
	switch o.Kind {
	case view.March:
		if t.Realm == s.Me.ID {
			return ""
		}
		return BarredWar(s, t.Realm)
	case view.Assault:
		return when(c.Camp != t.ID || t.Siege == nil || t.Siege.By != s.Me.ID, "this character leads no siege")
	case view.Trade:
		return barredTrade(s, t)
	}
	switch {
	case t.Realm == s.Me.ID:
		return "the realm holds it"
	case !s.Touches(t.ID, s.Me.ID):
		return "it is not next to the realm"
	case o.Kind == view.Incite:
		return when(s.Realm(t.Realm).Seated(t.ID), "a capital has no unrest")
	}
	return BarredWar(s, t.Realm)
}

func barredTrade(s *sight.Sight, t *state.Triban) string {
	switch {
	case !slices.Contains(Markets(s), t.ID):
		return "it is no centre within reach"
	case s.Joined(s.Me.Capital(), t.ID):
		return "the capital has a route to it"
	}
	return when(t.Realm != s.Me.ID && s.Score(s.Me.ID, t.Realm) >= state.Provocative, "its ruler turns the merchants away")
}

// BarredWar says why a realm may not make war on another, or gives "".
func BarredWar(s *sight.Sight, other view.RealmID) string {
	switch {
	case s.AtWar(s.Me.ID, other):
		return ""
	case s.Safe(other):
		return "its homage keeps it safe"
	case s.Safe(s.Me.ID):
		return "homage binds the realm to peace"
	}
	return when(s.Sworn(s.Me.ID, other), "it is of the same federation")
}

func barredEnvoy(s *sight.Sight, o *state.Order) string {
	relation := s.Relation(s.Me.ID, o.Realm)
	if relation == nil {
		return "the two are not in contact"
	}
	war := relation.Score == state.War
	switch o.Kind {
	case view.OfferPeace:
		return when(!war, "the two are not at war")
	case view.OfferTribute:
		return when(s.Truce(s.Me.ID, o.Realm), "a peace already holds")
	case view.DemandSubmission:
		return barredSubmission(s, o.Realm)
	}
	if war {
		return "the two are at war"
	}
	switch o.Kind {
	case view.Court:
		return when(relation.Score == state.StrongAlly, "it is a strong ally already")
	case view.Provoke:
		return when(relation.Score == state.Provocative, "only war is worse")
	case view.OfferMarriage:
		if relation.Married {
			return "the houses are joined already"
		}
		return when(relation.Score >= state.Unfriendly, "it is too unfriendly")
	case view.OfferFederation:
		return barredFederation(s, o.Realm)
	}
	if s.Truce(s.Me.ID, o.Realm) {
		return "a peace holds"
	}
	return BarredWar(s, o.Realm)
}

func barredSubmission(s *sight.Sight, id view.RealmID) string {
	switch rank := s.Realm(id).Rank(); {
	case !s.Borders(s.Me.ID, id):
		return "it is no neighbour"
	case s.Realm(id).War != nil:
		return "its throne is in dispute"
	case rank == view.Empire:
		return "an empire submits to nobody"
	case rank == view.Kingdom && s.Me.Rank() == view.Lone:
		return "a kingdom submits only to a crown"
	}
	return BarredWar(s, id)
}

// barredFederation says why two realms may not federate, or gives "" (federation.terms).
func barredFederation(s *sight.Sight, id view.RealmID) string {
	other := s.Realm(id)
	switch {
	case s.Me.Federation != 0 && other.Federation != 0:
		return "both are federated already"
	case !s.Borders(s.Me.ID, id):
		return "it is no neighbour"
	case s.Score(s.Me.ID, id) > s.Numbers().Federation.Relation:
		return "it is not yet a close enough ally"
	}
	f, joiner := s.Federation(s.Me.Federation), id
	if f == nil {
		f, joiner = s.Federation(other.Federation), s.Me.ID
	}
	return when(f != nil && slices.ContainsFunc(f.Members, func(m view.RealmID) bool { return s.AtWar(m, joiner) }),
		"a member is at war with the newcomer")
}
