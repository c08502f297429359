package orders

import (
	"triban/campaign/internal/battle"
	"triban/campaign/internal/field"
	"triban/campaign/internal/raid"
	"triban/campaign/internal/sight"
	"triban/campaign/internal/state"
	"triban/campaign/view"
	"triban/data"
)

// What is guessed of an enemy who cannot be counted.
const (
	unitPoints = 145
	heroPoints = 115
	// The percent chance that a character stands guard over a Triban, in war and in peace.
	guardInWar, guardInPeace = 55, 35
)

// A Forecast is what a realm expects of a fight that it starts.
type Forecast struct {
	Objective view.Objective
	// Units is the size of its own force, and Ours and Theirs the sides in points, its own leader left out.
	Units, Ours, Theirs int
	// Turns is how long the march takes, this turn included.
	Turns int
	Path  []view.TribanID

	// squares is true of a raid by its own rules, whose sides are purses of gold, and captain is then its leader.
	squares bool
	captain *view.Commander
}

// Led gives the forecast with a character at the head of the army.
func (f Forecast) Led(p state.Public, c *state.Character) Forecast {
	if f.squares {
		f.captain = &view.Commander{Points: c.Points}
	} else if f.Units > 0 {
		f.Ours += p.Hero(c).Points
	}
	return f
}

// With gives the forecast with so many more units, or fewer, of so many points each.
func (f Forecast) With(units, points int) Forecast {
	f.Units, f.Ours = f.Units+units, f.Ours+units*points
	return f
}

func (f Forecast) strengths() (ours, theirs int) {
	if f.squares {
		return raid.Resolver{}.Estimate(view.Setup{Sides: []view.Side{{Purse: f.Ours, Commander: f.captain}, {Purse: f.Theirs}}})
	}
	side := func(points int) view.Side {
		return view.Side{Units: []view.Unit{{Profile: data.Profile{Points: points}}}}
	}
	return field.Resolver{}.Estimate(view.Setup{Objective: f.Objective, Sides: []view.Side{side(f.Ours), side(f.Theirs)}})
}

// Odds is its strength as a percentage of the enemy's.
func (f Forecast) Odds() int { return Odds(f.strengths()) }

// Odds is one strength as a percentage of another.
func Odds(ours, theirs int) int { return ours * 100 / max(theirs, 1) }

// Chance is the percent chance of winning.
func (f Forecast) Chance() int {
	win, _ := battle.Chance(f.strengths())
	return win
}

// March forecasts the battle at the end of a march, with the realm's other orders as they are.
func March(s *sight.Sight, c *state.Character, o *state.Order, claimed Claims) Forecast {
	var standing []state.Order
	for _, other := range s.Me.Characters {
		if other.Order != nil {
			standing = append(standing, *other.Order)
		}
	}
	return MarchBeside(s, c, o, claimed, standing)
}

// MarchBeside forecasts it as if the realm's other orders were these.
func MarchBeside(s *sight.Sight, c *state.Character, o *state.Order, claimed Claims, others []state.Order) Forecast {
	host := Gather(s, c, o, claimed)
	f := Forecast{Objective: view.Pitched, Units: host.Size(), Ours: s.Points(host.Units) + s.Points(Units(host.Draws))}
	hired, points := hiring(s, others, host.At, s.Numbers().Army.Size-f.Units)
	f.Units, f.Ours = f.Units+hired, f.Ours+points
	f.Path = s.MarchPath(s.Me.ID, host.At, o.Triban)
	for rest := f.Path; len(rest) > 1; f.Turns++ {
		rest = rest[Leg(s, s.Me.ID, rest, s.Triban):]
	}
	t := s.Triban(o.Triban)
	if t.Realm != s.Me.ID {
		f.Theirs = defence(s, t)
		return f
	}
	for _, army := range s.Invaders(t) {
		f.Theirs += s.Points(army.Units) + heroPoints
	}
	if host.At != t.ID {
		f.Ours += s.Points(t.Units[:min(len(t.Units), max(s.Numbers().Army.Side-f.Units, 0))])
	}
	return f
}

// hiring counts the mercenaries, and their points, that some orders will hire in time for a muster.
func hiring(s *sight.Sight, given []state.Order, at view.TribanID, room int) (units, points int) {
	for _, o := range given {
		if o.Kind != view.Hire || s.Owner(at) != s.Me.ID {
			continue
		}
		for id := range s.Around(at, s.Numbers().Army.MusterReach, func(id view.TribanID) bool { return Free(s, id) }) {
			if id == o.Triban {
				count := max(min(max(o.Units, 1), room-units), 0)
				units, points = units+count, points+count*MercenaryPoints(s, id)
			}
		}
	}
	return units, points
}

// MercenaryPoints are those of a unit hired in a Triban.
func MercenaryPoints(p state.Public, id view.TribanID) int {
	return p.Profile(state.Unit{Home: id, Service: view.Mercenary}).Points
}

// Storm forecasts an assault on a Triban's walls by an army of so many points.
func Storm(s *sight.Sight, units, points int, target view.TribanID) Forecast {
	_, theirs := holders(s, s.Triban(target))
	return Forecast{Objective: view.Storm, Units: units, Ours: points, Theirs: theirs}
}

func militiaPoints(s *sight.Sight, id view.TribanID) int {
	return s.Profile(state.Unit{Home: id, Service: view.Militia}).Points
}

// holders counts the troops that are in a Triban now, and their points with the militia.
func holders(s *sight.Sight, t *state.Triban) (units, points int) {
	units = s.Garrison(t.ID)
	points = s.Points(t.Units) + (units-len(t.Units))*unitPoints
	for _, army := range t.Armies {
		if army.Realm == t.Realm {
			units += len(army.Units)
			points += s.Points(army.Units) + heroPoints
		}
	}
	militia := min(s.MilitiaCount(t.ID), max(s.Numbers().Army.Side-units, 0))
	return units, points + militia*militiaPoints(s, t.ID)
}

// defence is what an invader may expect to meet: the holders, a guard from next door, and allies.
func defence(s *sight.Sight, t *state.Triban) int {
	units, points := holders(s, t)
	near := 0
	for _, n := range s.Neighbours(t.ID) {
		if s.Owner(n) == t.Realm {
			near += s.Garrison(n)
		}
	}
	guard := guardInPeace
	if s.AtWar(s.Me.ID, t.Realm) {
		guard = guardInWar
	}
	points += (heroPoints + min(near, max(s.Numbers().Army.Size-units, 0))*unitPoints) * guard / 100
	for _, relation := range s.Ties(t.Realm) {
		if ally := relation.Other(t.Realm); s.Touches(t.ID, ally) {
			points += s.Numbers().Diplomacy.Contingent * unitPoints * HelpQuarters(s, ally, t.Realm, s.Me.ID) / 4
		}
	}
	return points
}

// HelpQuarters is how many times in four an ally sends a contingent to a friend against an enemy (diplomacy.help).
func HelpQuarters(p state.Public, ally, friend, enemy view.RealmID) int {
	switch score := p.Score(ally, friend); {
	case ally == enemy || enemy != 0 && p.Sworn(ally, enemy):
		return 0
	case p.Sworn(ally, friend):
		return 4
	case score > state.FairAlly || p.Score(ally, enemy) <= score:
		return 0
	default:
		return 4 - score
	}
}
