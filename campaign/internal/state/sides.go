package state

import (
	"slices"

	"triban/campaign/view"
)

// A SideChange is a change in which realms are the player's. It holds from the event after After.
type SideChange struct {
	After view.EventID   `json:"after"`
	Took  []view.RealmID `json:"took,omitzero"`
	Left  []view.RealmID `json:"left,omitzero"`
}

// A Stint is a run of events, up to Until, in which the same realms were the player's. The last has no end.
type Stint struct {
	Until  view.EventID
	Realms []view.RealmID
}

// Side gives the player's realms, and the fallen one whose heir is in hiding.
func (s *State) Side() []view.RealmID {
	if s.Exile != nil {
		return append(s.Players(), s.Exile.Realm)
	}
	return s.Players()
}

// NoteSide records how the side has changed since an event. What has happened since belongs to both the old side and the new.
// A choice made before the first turn is over is the side with which the campaign began.
func (s *State) NoteSide(was []view.RealmID, since view.EventID) {
	now := s.Side()
	if s.Turn == 0 || slices.Equal(was, now) {
		return
	}
	if took := except(now, was); len(took) > 0 {
		s.Player.Sides = append(s.Player.Sides, SideChange{After: since, Took: took})
	}
	if left := except(was, now); len(left) > 0 {
		s.Player.Sides = append(s.Player.Sides, SideChange{After: s.Last.Event, Left: left})
	}
}

// Stints gives the sides that the player has had, the first first.
func (s *State) Stints() []Stint {
	side := s.Side()
	stints := []Stint{{Realms: side}}
	for _, change := range slices.Backward(s.Player.Sides) {
		side = append(except(side, change.Took), change.Left...)
		if next := &stints[len(stints)-1]; next.Until == change.After {
			next.Realms = side // nothing happened between the two changes
		} else {
			stints = append(stints, Stint{change.After, side})
		}
	}
	slices.Reverse(stints)
	return stints
}

func except(realms, others []view.RealmID) []view.RealmID {
	return Filter(realms, func(id view.RealmID) bool { return !slices.Contains(others, id) })
}
