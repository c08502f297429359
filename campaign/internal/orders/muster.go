package orders

import (
	"slices"

	"triban/campaign/internal/sight"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// A Draw is a unit called from a garrison.
type Draw struct {
	From view.TribanID
	Unit state.Unit
}

// Units gives the units of some draws.
func Units(draws []Draw) []state.Unit {
	units := make([]state.Unit, len(draws))
	for i, draw := range draws {
		units[i] = draw.Unit
	}
	return units
}

// Claims are the units that other orders have called on.
type Claims map[view.UnitID]bool

func (c Claims) Add(draws []Draw) {
	for _, draw := range draws {
		c[draw.Unit.ID] = true
	}
}

// Free reports whether a Triban is the realm's own, with no enemy in it.
func Free(s *sight.Sight, id view.TribanID) bool {
	return s.Owner(id) == s.Me.ID && len(s.Invaders(s.Triban(id))) == 0
}

// Muster calls up to room units to a Triban, from it and from the realm's free
// Tribans within reach. Mercenaries come first, and then the fullest garrisons give.
func Muster(s *sight.Sight, at view.TribanID, reach, room int, claimed Claims) []Draw {
	var draws []Draw
	var garrisons [][]Draw
	if !Free(s, at) {
		reach = 0
	}
	for id := range s.Around(at, reach, func(id view.TribanID) bool { return Free(s, id) }) {
		var garrison []Draw
		for _, u := range s.Triban(id).Units {
			switch {
			case claimed[u.ID]:
			case u.Service == view.Mercenary && len(draws) < room:
				draws = append(draws, Draw{id, u})
			default:
				garrison = append(garrison, Draw{id, u})
			}
		}
		garrisons = append(garrisons, garrison)
	}
	for len(draws) < room {
		fullest := 0
		for i := range garrisons {
			if len(garrisons[i]) > len(garrisons[fullest]) {
				fullest = i
			}
		}
		garrison := garrisons[fullest]
		if len(garrison) == 0 {
			break
		}
		// Taking a different slot each time gives an army of all arms.
		slot := len(draws) % len(garrison)
		draws = append(draws, garrison[slot])
		garrisons[fullest] = slices.Delete(garrison, slot, slot+1)
	}
	return draws
}

// musterPoint is where an army for a target gathers: the realm's nearest free
// Triban, the best manned of equals. If none is free it is the capital.
func musterPoint(s *sight.Sight, target view.TribanID) view.TribanID {
	best, most, nearest := s.Me.Capital(), -1, state.Anywhere
	if !slices.ContainsFunc(s.Me.Tribans(), func(id view.TribanID) bool { return Free(s, id) }) {
		return best
	}
	for id, steps := range s.Around(target, state.Anywhere, nil) {
		if steps > nearest {
			break
		}
		if !Free(s, id) {
			continue
		}
		if manned := manning(s, id, target); manned > most {
			best, most, nearest = id, manned, steps
		}
	}
	return best
}

func manning(s *sight.Sight, id, target view.TribanID) int {
	units := len(s.Triban(id).Units)
	for _, n := range s.Neighbours(id) {
		if s.Owner(n) == s.Me.ID {
			units += len(s.Triban(n).Units)
		}
	}
	if s.BySea(id, target) {
		return units / 2
	}
	return units
}

// A Host is the army that a march would set out with.
type Host struct {
	At view.TribanID
	// Units are those already in the field, and Draws those that it would call up.
	Units []state.Unit
	Draws []Draw
}

func (h Host) Size() int { return len(h.Units) + len(h.Draws) }

// Gather gives the army for a march. One that is in the field fills its ranks only in its own land.
func Gather(s *sight.Sight, c *state.Character, o *state.Order, claimed Claims) Host {
	rules := s.Numbers().Army
	var host Host
	if c.Camp != 0 {
		host = Host{At: c.Camp, Units: s.Triban(c.Camp).ArmyLedBy(c.ID).Units}
	} else {
		host.At = musterPoint(s, o.Triban)
	}
	room := rules.Size
	if o.Units > 0 {
		room = min(room, o.Units)
	}
	if s.Owner(host.At) == s.Me.ID {
		host.Draws = Muster(s, host.At, rules.MusterReach, room-len(host.Units), claimed)
	}
	return host
}

// Band gives the units for a raid: they come from the best manned free Triban next to the target.
func Band(s *sight.Sight, target view.TribanID, claimed Claims) []Draw {
	var band []Draw
	for _, n := range s.Neighbours(target) {
		if !Free(s, n) {
			continue
		}
		if draws := Muster(s, n, 0, s.Numbers().Raid.Band, claimed); len(draws) > len(band) {
			band = draws
		}
	}
	return band
}

// Claim adds the units that an order will call on.
func Claim(s *sight.Sight, c *state.Character, o *state.Order, claimed Claims) {
	switch o.Kind {
	case view.March:
		claimed.Add(Gather(s, c, o, claimed).Draws)
	case view.Raid:
		claimed.Add(Band(s, o.Triban, claimed))
	}
}

// Leg is how many steps of a path an army makes in one turn (army.march).
func Leg(p state.Public, realm view.RealmID, path []view.TribanID, look func(view.TribanID) *state.Triban) int {
	steps := 0
	for steps+1 < len(path) && steps < p.Numbers().Army.March {
		into := path[steps+1]
		if p.BySea(path[steps], into) {
			return max(steps, 1)
		}
		steps++
		if p.Hard(into) || p.AtWar(realm, p.Owner(into)) || Opposed(p, realm, look(into)) {
			break
		}
	}
	return steps
}

// Opposed reports whether an enemy's army is in the open in a Triban.
func Opposed(p state.Public, realm view.RealmID, t *state.Triban) bool {
	return slices.ContainsFunc(t.Armies, func(army *state.Army) bool { return !army.Sheltering && p.Hostile(realm, army.Realm) })
}
