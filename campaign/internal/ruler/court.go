package ruler

import (
	"slices"

	"triban/campaign/internal/sight"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// Heir picks a successor from the realm's colleagues and the conquered, or gives nil to dice for one.
func Heir(s *sight.Sight, candidates []*state.Character) (*state.Character, view.Reason) {
	c := convene(s, Usual)
	var chosen *state.Character
	best := c.Numbers().Character.Dice * 7 / 2
	for _, who := range candidates {
		merit := who.Points - max(c.Age(who)-c.Numbers().Character.Prime, 0)/4 + bonus(who.House == c.ruler.House, 2)
		if c.Me.Character(who.ID) == nil {
			merit += c.ifRuler(view.Forgiving, 3) - c.ifRuler(view.Vengeful, 6) - c.ifRuler(view.Cautious, 3)
		}
		if merit > best {
			chosen, best = who, merit
		}
	}
	if chosen == nil {
		return nil, view.Reason{Motive: freshHope}
	}
	return chosen, view.Reason{Motive: ablest}
}

// Retires picks who leaves a court that is too big: a captive, or else the least able.
func Retires(s *sight.Sight, candidates []*state.Character) (*state.Character, view.Reason) {
	merit := func(who *state.Character) int {
		alone := !slices.ContainsFunc(s.Me.Characters, func(other *state.Character) bool { return other != who && other.Type == who.Type })
		return who.Points + bonus(alone, 5) + bonus(who.Role == view.Successor, 3) - bonus(who.Captor != 0, 20)
	}
	return slices.MinFunc(candidates, func(a, b *state.Character) int { return merit(a) - merit(b) }), view.Reason{Motive: leastAble}
}

// Lacks is the type of which a court has fewest. Administrators come first among equals, as they keep a realm whole.
func Lacks(r *state.Realm) (view.CharacterType, view.Reason) {
	count := func(kind view.CharacterType) int {
		return len(state.Filter(r.Characters, func(c *state.Character) bool { return c.Type == kind }))
	}
	types := []view.CharacterType{view.Administrator, view.Warrior, view.Politician}
	return slices.MinFunc(types, func(a, b view.CharacterType) int { return count(a) - count(b) }), view.Reason{Motive: lacking}
}

// City picks a new kingdom's city: walls for a Triban that has none, and the chance of a centre where there is none.
func City(s *sight.Sight, candidates []view.TribanID) (view.TribanID, view.Reason) {
	c := convene(s, Usual)
	return c.bestPlace(candidates, func(t *state.Triban) int {
		return t.Value - bonus(t.Centre, 4) + bonus(t.ID == c.Me.Capital(), 3+c.ifRuler(view.Greedy, 3)) + bonus(!c.Walled(t.ID), c.ifRuler(view.Cautious, 5))
	})
}

// ImperialCapital picks the city that has most of the empire near it, and no enemy next door.
func ImperialCapital(s *sight.Sight, cities []view.TribanID) (view.TribanID, view.Reason) {
	c := convene(s, Usual)
	return c.bestPlace(cities, func(t *state.Triban) int {
		merit := bonus(c.Me.Lands[0] == c.Me.LandOf(t.ID), 3)
		for id, steps := range c.Around(t.ID, state.Far(c)-1, nil) {
			merit += bonus(c.Owner(id) == c.Me.ID, 2) - bonus(steps == 1 && c.Owner(id) != c.Me.ID, 1)
		}
		return merit
	})
}

func (c *council) bestPlace(candidates []view.TribanID, merit func(*state.Triban) int) (view.TribanID, view.Reason) {
	best := slices.MaxFunc(candidates, func(a, b view.TribanID) int { return merit(c.Triban(a)) - merit(c.Triban(b)) })
	return best, view.Reason{Motive: bestPlace, Triban: best}
}

// Seizes reports whether to try to carry a conquered centre's trade off to the capital.
func Seizes(s *sight.Sight) (bool, view.Reason) {
	c := convene(s, Usual)
	if c.ruler.Is(view.Cautious) {
		return false, c.because(sureTrade, 0, view.Cautious)
	}
	return true, c.because(worthRisk, 0, view.Bold, view.Greedy)
}

// Stirs picks the Triban in which an exile should work for a revolt.
func Stirs(s *sight.Sight, candidates []view.TribanID) (view.TribanID, view.Reason) {
	best := slices.MaxFunc(candidates, func(a, b view.TribanID) int { return s.Triban(a).Unrest - s.Triban(b).Unrest })
	return best, view.Reason{Motive: homeland, Triban: best}
}
